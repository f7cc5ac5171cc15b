"""Finds the text files that git writes in place of symlinks where it cannot make any."""

import os
import posixpath
import re
from collections.abc import Iterator

from skillsmith.subjects.tree import Tree

_LONGEST = 300
_INSTRUCTIONS = ("AGENTS.md", "CLAUDE.md", "GEMINI.md", "copilot-instructions.md")
_HOLD_LINKS = ("skills", "agents", "commands", "hooks", "rules")


def text_symlinks(tree: Tree) -> Iterator[tuple[str, str]]:
    """Each such file, and the path that it holds."""
    for name in _candidates(tree):
        data = tree.data(name) or b""
        target = data.decode("utf-8-sig", "replace").strip() if len(data) <= _LONGEST else ""
        if not re.fullmatch(r"[\w.@ /-]*\w/?", target) or target.startswith("/"):
            continue
        path = os.path.normpath(os.path.join(os.path.dirname(tree.path(name)), target))
        base, other = posixpath.basename(name), os.path.basename(path)
        # A file such as `.active` may hold a path as its data. A link is named like its target.
        is_named_alike = base == other or base in (*_INSTRUCTIONS, *_HOLD_LINKS)
        if is_named_alike and path != tree.path(name) and tree.workspace.exists(path):
            yield name, target


def _candidates(tree: Tree) -> Iterator[str]:
    """Sizes are known only inside skills. Elsewhere, reading every file would take too long."""
    for name, info in tree.files.items():
        if info.size > _LONGEST or info.link or info.fault or info.is_folder:
            continue
        folder, _, base = name.rpartition("/")
        is_likely = "." not in base or base in _INSTRUCTIONS or folder.endswith("skills")
        if info.size or is_likely:
            yield name
