"""`argument-hint` has bare brackets, so YAML reads a list and Copilot CLI drops the skill.

Claude Code does not mind, so this is info in a skill that is not shipped to Copilot.

Failing:
    --- SKILL.md (frontmatter)
    argument-hint: [guest]

Passing:
    --- SKILL.md (frontmatter)
    argument-hint: "[guest]"
"""

import json

from skillsmith.core.finding import Fix, Hit, Hits
from skillsmith.parsing.yaml.nodes import Mapping, Sequence, describe
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"
FIXABLE = True

_KEY = "argument-hint"


def check(skill: Skill) -> Hits:
    head = skill.frontmatter
    node = head.get(_KEY) if head and not head.is_faulty(_KEY) else None
    if not isinstance(node, Sequence | Mapping):
        return
    written = (skill.text(skill.entry) or "")[node.start : node.end]
    fix = None
    if node.flow and "\n" not in written and not {'"', "'"} & set(written):
        at = skill.at(skill.entry, node.start, len(written))
        fix = Fix("replace", at, written, json.dumps(written, ensure_ascii=False))
    found = f"YAML reads {_KEY} as {describe(node)}, and Copilot CLI then drops the skill"
    severity = skill.severity_for("copilot")
    fix = None if severity == "info" else fix
    yield Hit(skill.at_key(_KEY), f"{found}; write it as one string, in quotes", severity, fix)
