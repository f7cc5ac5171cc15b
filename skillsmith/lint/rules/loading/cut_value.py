"""An unquoted ` #` cuts a frontmatter value short.

YAML takes the rest of the line for a comment, so agents see half a description.

Failing:
    --- SKILL.md (frontmatter)
    description: Greets people. Use when somebody joins the #welcome channel.

Passing:
    --- SKILL.md (frontmatter)
    description: "Greets people. Use when somebody joins the #welcome channel."
    license: MIT  # keep in step with the repository
"""

import re

from skillsmith.core.finding import Fix, Hit, Hits
from skillsmith.parsing.frontmatter import PROSE_KEYS
from skillsmith.parsing.yaml.emit import quote
from skillsmith.parsing.yaml.nodes import Scalar, descend
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"
FIXABLE = True

_COMMENT = r"([ \t]+)(#(?:.*\S)?)"


def check(skill: Skill) -> Hits:
    head, text = skill.frontmatter, skill.text(skill.entry) or ""
    if not head or not head.root or "#" not in text[head.start : head.end]:
        return
    for path, node in descend(head.root):
        if not isinstance(node, Scalar) or node.style:
            continue
        is_prose = path[-1] in PROSE_KEYS
        comment = re.compile(_COMMENT).match(text, node.end)
        if not comment or "skillsmith:" in comment[2] or not (is_prose or " " in node.text):
            continue
        attached = comment[2][1:2].strip() != ""
        runs_on = is_prose and len(comment[1]) == 1 and not node.text.endswith(tuple(".。!?"))
        if not (attached or runs_on):
            continue
        fix = None
        if attached and runs_on and text[node.start : node.end] == node.text != "":
            written = text[node.start : comment.end(2)]
            fix = Fix("replace", skill.at(skill.entry, node.start), written, quote(written))
        where = skill.at(skill.entry, comment.start(2), len(comment[2]))
        message = f"YAML reads ' #' as a comment and cuts {path[-1]} off here; quote the value"
        # Outside prose, it is as likely to be a comment that lacks its space.
        yield Hit(where, message, None if is_prose else "info", fix)
