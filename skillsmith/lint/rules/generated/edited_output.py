"""A generated skill was changed by hand.

`build` refuses to overwrite the edit, so the skill stops following its source. Make the change in
the source, then build with `--force`.

Failing:
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Greet, summary: Greets people.}
    $ skillsmith build
    --- /skills/greet/agents/openai.yaml
    interface: {display_name: Hello}

Passing:
    --- /skills/_src/greet/skill.yaml
    {format: 1, lang: en, title: Hello, summary: Greets people.}
    $ skillsmith build
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.location import Location
from skillsmith.lint.scopes import Project

SEVERITY = "error"
SCOPE = "project"


def check(project: Project) -> Hits:
    for difference in project.differences:
        name, where = difference.path.name, Location(str(difference.path), difference.line)
        if difference.kind == "edited":
            advice = "make the change in the source, then run `skillsmith build --force`"
            yield Hit(where, f"{name} is generated, but was edited by hand; {advice}")
        elif difference.kind == "foreign":
            advice = "list it under files in the source, or delete it"
            yield Hit(where, f"{name} was added by hand to a generated skill; {advice}", "warning")
        elif difference.kind == "hand-written":
            advice = "move it away, or delete the source and import the folder"
            found = f"the hand-written folder {name} stands where this source is built"
            yield Hit(difference.origin or where, f"{found}; {advice}")
