"""YAML turns a value that should be text into a number, a boolean or a date.

`1.10` becomes 1.1, a name of `on` shows as True in Hermes, and a date breaks hosts that turn
metadata into JSON. The installer refuses a name or description that is no string. A date is info
where the repository has a README that does not name Hermes.

Failing:
    --- SKILL.md (frontmatter)
    metadata:
      version: 1.10

Passing:
    --- SKILL.md (frontmatter)
    metadata:
      version: "1.10"
"""

import re

from skillsmith.core.finding import Fix, Hit, Hits, Severity
from skillsmith.parsing.yaml.emit import quote
from skillsmith.parsing.yaml.nodes import Scalar, descend
from skillsmith.subjects.folder import readmes_around
from skillsmith.subjects.skill import Skill

SEVERITY = "error"
FIXABLE = True


def check(skill: Skill) -> Hits:
    head, text = skill.frontmatter, skill.text(skill.entry) or ""
    for path, node in descend(head.root) if head and head.root else ():
        if not isinstance(node, Scalar) or node.legacy_type in ("string", "null"):
            continue
        if not (severity := _severity(path, node)):
            continue
        if path[0] == "metadata" and not _is_minded(skill, node):
            severity = "info"
        kind = "number" if node.legacy_type == "integer" else node.legacy_type
        reader = "YAML" if node.type != "string" else "YAML 1.1"
        where = skill.at(skill.entry, node.start, node.end - node.start)
        # A host may rely on a boolean or a count in metadata, so quoting those is not certain.
        is_version = kind == "number" and path[-1].lower() == "version"
        is_text = path[0] != "metadata" or kind == "date" or is_version
        certain = is_text and text[node.start : node.end] == node.text
        found = f"{reader} reads {'.'.join(path)} as a {kind}, not a string"
        fix = Fix("replace", where, node.text, quote(node.text)) if certain else None
        yield Hit(where, f"{found}; write {quote(node.text)}", severity, fix)


def _severity(path: tuple[str, ...], node: Scalar) -> Severity | None:
    if path in (("name",), ("description",)):
        return "error" if node.type != "string" else "warning"
    if path in (("license",), ("compatibility",)):
        return "warning"
    if path[0] != "metadata" or len(path) == 1 or path == ("metadata", "internal"):
        return None
    if node.legacy_type == "date":
        return "warning"
    if len(path) > 2:
        return None  # a host's own settings, in the types that it wants
    # A fraction is no safe version, since 1.9 is followed by 1.10.
    fraction = "" if "version" in path[-1].lower() else r"(?:\.\d{,8}[1-9])?"
    reads_the_same = re.fullmatch(rf"(?i:true|false)|-?(?:0|[1-9]\d{{,14}}){fraction}", node.text)
    return "info" if reads_the_same else "warning"


def _is_minded(skill: Skill, node: Scalar) -> bool:
    """A date keeps its value, so it matters less where the README has other hosts in mind."""
    if skill.standard or "hermes" in skill.settings.hosts:
        return True
    readme = readmes_around(skill) if node.legacy_type == "date" else ""
    return skill.is_shipped_to("hermes") and (not readme or "hermes" in readme)
