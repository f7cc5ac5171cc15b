"""Hermes shows the model only the first 57 characters of a description over 60.

The model chooses a skill from that index. A longer description is fine if its first sentence fits,
so only one that is cut in the middle of that sentence is reported.

Failing:
    --- SKILL.md (frontmatter)
    description: Use this skill whenever the user asks about anything to do with watering plants.

Passing:
    --- SKILL.md (frontmatter)
    description: Waters plants. Use when the user asks about dry soil, hoses or wilting leaves.
"""

import re

from skillsmith.core.finding import Hit, Hits
from skillsmith.subjects.skill import Skill

SEVERITY = "info"
HOSTS = ("hermes",)

LIMIT = 60
_KEPT = LIMIT - len("...")
_SENTENCE_END = r"(?<!\be\.g)(?<!\bi\.e)[.!?]\s|[。！？؟।]"


def check(skill: Skill) -> Hits:
    description = skill.description
    if len(description) > LIMIT and not re.search(_SENTENCE_END, description[: LIMIT + 1]):
        shown = " ".join(description[:_KEPT].split())
        found = f'Hermes\'s index cuts the description to "{shown}..."'
        advice = f"open with a sentence of at most {LIMIT} characters"
        yield Hit(skill.at_key("description"), f"{found}; {advice}")
