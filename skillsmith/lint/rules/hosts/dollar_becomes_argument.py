"""Claude Code puts an argument in the place of `$1`, even in a price or a code block.

It replaces `$0`, `$1` and so on in the body of SKILL.md. In a skill that declares arguments or uses
`$ARGUMENTS`, only amounts such as `$1.50` are reported, and longer names such as `$ARGUMENTS_FILE`.
One backslash before the `$` keeps it, and two do not.

Failing:
    --- SKILL.md
    Each call costs $1.50.

Passing:
    --- SKILL.md
    Each call costs 1.50 USD.
"""

from itertools import islice

from skillsmith.core.finding import Hit, Hits
from skillsmith.hosts.expansion import stray_arguments
from skillsmith.subjects.skill import Skill

SEVERITY = "info"
HOSTS = ("claude",)

_MOST = 20


def check(skill: Skill) -> Hits:
    for found in islice(stray_arguments(skill), _MOST):
        written = found[0][:20]
        where = skill.at(skill.entry, found.start(), len(found[0]))
        advice = f"write \\{written}, or move the text to another file"
        yield Hit(where, f"Claude Code puts an argument into {written}; {advice}")
