"""A source has a mistake, so it cannot be built.

These are the mistakes that `skillsmith build` reports. They end the run with exit code 2.

Failing:
    --- /skills/_src/greet/skill.yaml
    format: 1
    lang: en
    title: Greet
    sumary: Greets people.

Passing:
    --- /skills/_src/greet/skill.yaml
    format: 1
    lang: en
    title: Greet
    summary: Greets people.
    $ skillsmith build
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.lint.scopes import Project

SEVERITY = "error"
SCOPE = "project"


def check(project: Project) -> Hits:
    for problem in project.problems:
        yield Hit(problem.location, problem.message)
