"""The mirrors and version groups that apply to a tree, from its settings and from those in it."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from skillsmith.core.errors import SourceError
from skillsmith.subjects.folder import once_per_folder
from skillsmith.subjects.tree import Tree
from skillsmith.workspace.agreement_settings import KEYS
from skillsmith.workspace.settings import load_settings, settings_file


class DeclaredGroup(NamedTuple):
    is_mirror: bool
    paths: tuple[str, ...]
    settings: str
    """The file that declares it, relative to the tree."""


@once_per_folder
def declared_groups(tree: Tree) -> list[DeclaredGroup]:
    found = [tree.settings]
    for name in tree.named("skillsmith.toml", "pyproject.toml"):
        path = Path(tree.path(name))
        if "/" in name and any(key in (tree.text(name) or "") for key in KEYS):
            # Broken settings stop the run elsewhere, if they apply to anything.
            with suppress(SourceError):
                found += (
                    [load_settings(path)] if settings_file(os.path.dirname(path)) == path else []
                )
    return [
        DeclaredGroup(is_mirror, paths, tree.relative(str(one.path)))
        for one in found
        for is_mirror in (True, False)
        for paths in (one.agreements.mirrors if is_mirror else one.agreements.version_groups)
    ]
