"""A file is in a folder that is meant for another kind.

What is run belongs in scripts/, what is read in references/, and what is copied in templates/ or
assets/. Hosts and readers look there.

Failing:
    --- SKILL.md
    Run `python references/greet.py`.
    --- references/greet.py
    print("Hello")

Passing:
    --- SKILL.md
    Run `python scripts/greet.py`.
    --- scripts/greet.py
    print("Hello")
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.structure.commands import invocations
from skillsmith.subjects.file_roles import needs_no_mention
from skillsmith.subjects.folder import MARKDOWN
from skillsmith.subjects.skill import Skill

SEVERITY = "info"


def check(skill: Skill) -> Hits:
    run = {item.script for item in invocations(skill) if item.line.program.runner}
    for name in skill.own:
        folder = name.partition("/")[0] if "/" in name else ""
        is_run = name in run or (skill.files[name].executable and name in skill.scripts)
        is_page = name.count("/") == 1 and name.endswith(MARKDOWN)
        if folder == "references" and is_run:
            yield Hit(skill.at(name), f"{name} is run, not read; move it to scripts/")
        elif folder == "scripts" and is_page and not needs_no_mention(name):
            yield Hit(skill.at(name), f"{name} is read, not run; move it to references/")
        elif folder in ("references", "scripts") and name.endswith((".tmpl", ".template")):
            yield Hit(skill.at(name), f"{name} is copied and edited; move it to templates/")
