"""Generated output is behind its source: outdated, missing or left over.

Users install the committed output, so they get the old rules until somebody builds again.

Failing:
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Greet, summary: Greets people.}
    $ skillsmith build
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Greet, summary: Greets people warmly.}

Repaired:
    $ skillsmith build
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.location import Location
from skillsmith.lint.scopes import Project

SEVERITY = "error"
SCOPE = "project"

_MESSAGES = {
    "outdated": "{} is out of date, since its source has changed; run `skillsmith build`",
    "missing": "the generated file {} is missing; run `skillsmith build`",
    "leftover": "{} is left over from an earlier build; run `skillsmith build`",
}


def check(project: Project) -> Hits:
    behind = [difference for difference in project.differences if difference.kind in _MESSAGES]
    unbuilt = {d.path.parent for d in behind if d.kind == "missing" and d.path.name == "SKILL.md"}
    for difference in behind:
        path = difference.path
        if path.name == "SKILL.md" or unbuilt.isdisjoint(path.parents):
            yield Hit(Location(str(path)), _MESSAGES[difference.kind].format(path.name))
