"""The frontmatter is not valid YAML, or is past a limit.

The usual cause is a description with a colon and no quotes. The installer and the reference
validator refuse the skill.

Failing:
    --- SKILL.md (frontmatter)
    description: Greets in two ways: a nod or a wave.

Passing:
    --- SKILL.md (frontmatter)
    description: "Greets in two ways: a nod or a wave."
"""

import re

from skillsmith.core.finding import Fix, Hit, Hits
from skillsmith.parsing.frontmatter import PROSE_KEYS, SPEC_KEYS, Frontmatter, FrontmatterFault
from skillsmith.parsing.yaml.emit import quote
from skillsmith.parsing.yaml.nodes import Scalar
from skillsmith.subjects.skill import Skill

SEVERITY = "error"
FIXABLE = True

_MESSAGES = {
    "colon": (
        "{key} has a colon and a space but no quotes, which is not valid YAML; quote the value"
    ),
    "separator": "YAML needs an ASCII colon and a plain space after {key}; write `{key}: `",
    "indent": (
        "the key {key} is indented, so YAML takes it for part of the value above; unindent it"
    ),
    "hash": "' #' starts a comment inside {key}, so the rest is not valid YAML; quote the value",
    "tab": "{key} is indented with a tab, which is not valid YAML; use spaces",
    "sign": (
        "{key} starts with {detail} and has no quotes, which is not valid YAML; "
        "put the whole value in quotes"
    ),
    "quote": (
        "{key} starts with a quote but is not one quoted text, which is not valid YAML; "
        "put the whole value in quotes, and escape those in it"
    ),
    "backslash": (
        "in the double quotes of {key}, this backslash starts no valid YAML escape; "
        "double it, or use single quotes"
    ),
    "stray-line": (
        "this line has no key and is not indented, which is not valid YAML; "
        "indent it to continue {key}, or start it with # for a comment"
    ),
    "limit": "the YAML frontmatter is past a limit: {detail}",
    "not-a-mapping": (
        "the YAML frontmatter has no keys; write `name: ...` with a space after the colon"
    ),
    "syntax": "the frontmatter is not valid YAML: {detail}",
}


def check(skill: Skill) -> Hits:
    head = skill.frontmatter
    for fault in head.faults if head else ():
        message = _MESSAGES[fault.cause].format(key=fault.key, detail=fault.detail)
        fix = _quoted(skill, head, fault) if head and _is_text(fault) else None
        # Claude Code quotes such a value itself.
        loads = fault.cause in ("colon", "sign") and skill.is_shipped_only_to("claude")
        where = skill.at(skill.entry, fault.offset, 1)
        yield Hit(where, message, "warning" if loads else None, fix)


def _is_text(fault: FrontmatterFault) -> bool:
    """Elsewhere the author may have meant a mapping or a list, which quotes would destroy."""
    if fault.cause == "sign":
        return fault.key in PROSE_KEYS and fault.detail in "[*@`"
    return fault.cause == "colon" and fault.key not in ("name", "metadata", "hooks")


def _quoted(skill: Skill, head: Frontmatter, fault: FrontmatterFault) -> Fix | None:
    """Certain only for prose: no line of it could be a comment or a key of its own."""
    node = head.get(fault.key or "")
    if not isinstance(node, Scalar):
        return None
    written = (skill.text(skill.entry) or "")[node.start : node.end]
    if re.search(r"\s#|\n[^\S\n]*+(?:\n|[\w-]+:|- )|\n\S|^\s|^[\w-]+: \S+$", written):
        return None
    if any(head.get(key) is None and f" {key}: " in written for key in SPEC_KEYS):
        return None  # two lines may have run together
    value = " ".join(line.strip() for line in written.split("\n"))
    return Fix("replace", skill.at(skill.entry, node.start), written, quote(value))
