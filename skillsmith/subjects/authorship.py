"""Tells a skill that is rendered from rules from one whose text is its author's own."""

import os

from skillsmith.core.patterns import pattern
from skillsmith.parsing.frontmatter import NOTICE
from skillsmith.workspace.files import Workspace

_SOURCE_NAME = pattern(rf"{NOTICE} from skills/_src/([^/\n]+); edit")
_TRUE = ("true", "yes", "on")
_LONGEST_CHAIN = 20


def is_rendered_from_rules(workspace: Workspace, root: str, entry_text: str) -> bool:
    """An imported skill has the same notice, so its source decides, wherever that can be found."""
    if NOTICE not in entry_text[:200]:
        return False
    if named := _SOURCE_NAME.search(entry_text, 0, 500):
        for folder in workspace.upwards(root):
            sources = os.path.join(folder, "skills", "_src")
            if workspace.exists(os.path.join(sources, named[1], "skill.yaml")):
                return not _is_imported(workspace, sources, named[1])
    return True


def _is_imported(workspace: Workspace, sources: str, name: str) -> bool:
    """Whether the source, or one that it extends, is verbatim or structured."""
    from skillsmith.parsing.yaml.nodes import Scalar, find
    from skillsmith.parsing.yaml.parse import YamlError, parse

    for _ in range(_LONGEST_CHAIN):
        text = workspace.text(os.path.join(sources, name, "skill.yaml"))
        if not any(key in text for key in ("verbatim", "structured", "extends")):
            return False
        try:
            root = parse(text).root
        except YamlError:
            return False
        if not isinstance(base := find(root, "extends"), Scalar):
            switches = (find(root, key) for key in ("verbatim", "structured"))
            return any(isinstance(s, Scalar) and s.text.lower() in _TRUE for s in switches)
        name = base.text
    return False
