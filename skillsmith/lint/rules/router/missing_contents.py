"""A long reference has no contents list at its top.

An agent that previews the first lines cannot tell what else is there. The limit is the budget
`contents-lines`.

Failing:
    --- SKILL.md
    Read `references/codes.md` when a code is unknown.
    --- references/codes.md (x60)
    ## A code
    It means that all is well.

Repaired:
    --- references/codes.md (x10)
    ## A code
    It means that all is well.
"""

import re

from skillsmith.core.finding import Hit, Hits
from skillsmith.structure.references import references
from skillsmith.subjects.skill import Skill

SEVERITY = "info"

_LEAST_ENTRIES = 3
_TOP_LINES = 50


def check(skill: Skill) -> Hits:
    for name, document in references(skill).items():
        count = document.text.count("\n")
        if count <= skill.settings.budgets.contents_lines:
            continue
        headings = re.findall(r"\n#{2,3} (.+)", document.text)
        titles = [title.strip("#*`0123456789. ").lower() for title in headings]
        first_lines = document.text.split("\n", _TOP_LINES)[:_TOP_LINES]
        top = [line for line in first_lines if line.lstrip()[:1] != "#"]
        items = "\n".join(line for line in top if re.match(r"\s*(?:[-*+|\[]|\d+\.)", line)).lower()
        links = "".join(top).count("](#")
        entries = max(links, sum(title in items for title in set(titles) if title))
        if len(titles) > _LEAST_ENTRIES > entries:
            message = f"{name} has {count:,} lines and no contents list; add one at the top"
            yield Hit(skill.at(name), message)
