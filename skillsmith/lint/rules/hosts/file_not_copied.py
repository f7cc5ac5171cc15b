"""`npx skills` leaves out every file named metadata.json.

It does so at any depth, and says nothing.

Failing:
    --- SKILL.md
    Take the units from `assets/metadata.json`.
    --- assets/metadata.json
    {"length": "m"}

Passing:
    --- SKILL.md
    Take the units from `assets/units.json`.
    --- assets/units.json
    {"length": "m"}
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.hosts.fetching import left_out_by_npx
from skillsmith.subjects.skill import Skill

SEVERITY = "info"
HOSTS = ("npx-skills",)


def check(skill: Skill) -> Hits:
    for name in left_out_by_npx(skill):
        yield Hit(skill.at(name), f"npx skills does not copy {name}; rename it if it is needed")
