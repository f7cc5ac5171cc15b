"""Two skills have the same description, or nearly.

An agent cannot choose between them. Translations and copies of one skill are not reported. A near
match is only advice, and so is a match between plugins, whose names tell the skills apart.

Failing:
    --- /skills/greet/SKILL.md
    ---
    name: greet
    description: Greets people by name. Use when somebody new arrives at the door.
    ---
    Say hello.
    --- /skills/welcome/SKILL.md
    ---
    name: welcome
    description: Greets people by name. Use when somebody new arrives at the door.
    ---
    Say welcome.

Passing:
    --- /skills/greet/SKILL.md
    Say hello.
    --- /skills/welcome/SKILL.md
    Say welcome.
"""

import os

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.patterns import pattern
from skillsmith.core.tokens import estimate
from skillsmith.structure.similarity import near_repeats
from skillsmith.subjects.repository import Repository

SEVERITY = "warning"
SCOPE = "repository"

_FEWEST_TOKENS = 14
_LANGUAGE_SUFFIX = pattern(
    r"-(?:en|zh|de|ja|ko|es|fr|pt|ru|it|nl|pl|tr|ar|fa|hi|vi|th|id|uk|sv|cs|he|el|cn|tw|jp|kr)(?:-[a-z]{2,4})?$"
)


def check(repository: Repository) -> Hits:
    skills = repository.skills
    for later, earlier in near_repeats([skill.description for skill in skills]):
        one, other = skills[later], skills[earlier]
        stems = {_LANGUAGE_SUFFIX.sub("", skill.name) for skill in (one, other)}
        folders = {os.path.basename(skill.root) for skill in (one, other)}
        if len(stems) > 1 and len(folders) > 1:
            same = one.description.split() == other.description.split()
            together = one.installed_with == other.installed_with
            # A short text that several skills share is a notice, such as "Deprecated".
            is_notice = estimate(one.description) < _FEWEST_TOKENS
            verb = "repeats" if same else "nearly repeats"
            message = f"the description {verb} that of {other.name}; say what sets each apart"
            # Names such as `sms-send-java` and `sms-send-go` say what sets the two apart.
            family = one.name.rpartition("-")[0]
            is_variant = "-" in family and family == other.name.rpartition("-")[0]
            is_mistake = same and together and not (is_notice or is_variant)
            yield Hit(one.description_at, message, None if is_mistake else "info")
