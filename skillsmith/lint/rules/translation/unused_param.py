"""Neither prose nor a script uses a param.

Changing it changes nothing, which usually means that its value is written out somewhere. A param
counts as used when a script or a table's data names it.

Failing:
    --- /skills/_src/greet/skill.yaml
    format: 1
    lang: en
    title: Greeting
    summary: Greets up to 3 people.
    params: {most: 3}

Passing:
    --- /skills/_src/greet/skill.yaml
    format: 1
    lang: en
    title: Greeting
    summary: "Greets up to {{ most }} people."
    params: {most: 3}
"""

import re

from skillsmith.core.finding import Hit, Hits
from skillsmith.lint.scopes import Project

SEVERITY = "warning"
SCOPE = "project"


def check(project: Project) -> Hits:
    for source in project.sources:
        from skillsmith.source.model import Unit
        from skillsmith.source.prose import names

        in_prose = {name for u in source.units.values() if u.templated for name in names(u.text)}
        code = project.scripts.get(source.name, "")
        rows = [row for table in source.tables.values() for row in table.rows.items() if code]
        data = [(key, [c for c in row.values() if not isinstance(c, Unit)]) for key, row in rows]
        code += f"\n{data}"
        for name, param in source.own_params.items():
            if name not in in_prose and not _is_named(name, code):
                advice = f"write {{{{ {name} }}}} where its value belongs, or delete it"
                yield Hit(param.location, f"nothing uses the param {name}; {advice}")


def _is_named(name: str, code: str) -> bool:
    """Also where a script puts the name together, as in `f"max_{kind}"`."""
    patterns = [rf"\b{name}\b"]
    for joint in re.finditer("(?<=.)_(?=.)", name):
        patterns.append(rf"""["'`]{name[: joint.end()]}["'{{$%]""")
        patterns.append(rf"""(?:["'}}]|%s){name[joint.start() :]}["'`]""")
    return re.search("|".join(patterns), code) is not None
