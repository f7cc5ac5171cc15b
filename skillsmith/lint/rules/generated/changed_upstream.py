"""A source replaces text of the source that it extends, and that text has since changed.

The replacement hides the change, which may be a correction that it needs too. Review it, then run
`skillsmith build --accept-upstream`.

Failing:
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Greet, summary: Greets people.}
    --- /skills/_src/team/skill.yaml
    {format: 1, extends: greet, summary: Greets the team.}
    $ skillsmith build
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Greet, summary: Greets people by name.}
    $ skillsmith build

Passing:
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Greet, summary: Greets people.}
    --- /skills/_src/team/skill.yaml
    {format: 1, extends: greet, summary: Greets the team.}
    $ skillsmith build
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.lint.scopes import Project

SEVERITY = "warning"
SCOPE = "project"


def check(project: Project) -> Hits:
    for problem in project.upstream:
        yield Hit(problem.location, problem.message)
