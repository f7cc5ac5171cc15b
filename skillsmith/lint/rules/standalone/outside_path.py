"""A link or path leads out of the skill's folder.

It works in the repository, and breaks once the skill is installed alone. Skills nested in one outer
skill may link to each other.

Failing:
    --- SKILL.md
    Follow the [house style](../common/style.md).
    --- /skills/common/style.md
    Be brief.

Passing:
    --- SKILL.md
    Follow the [house style](references/style.md).
    --- references/style.md
    Be brief.
"""

import re
from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.drift.link_claims import link_is_claim
from skillsmith.drift.links import local_links
from skillsmith.drift.mention_claims import mention_is_claim
from skillsmith.drift.mentions import mentions
from skillsmith.structure.paths import Target, found_above, is_inside
from skillsmith.subjects.folder import Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"

_MESSAGE = (
    "{} is outside the skill, so it is gone once the skill is installed alone; "
    "bundle it, or give a URL"
)


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    for local in local_links(skill):
        if local.target.state == "outside" and link_is_claim(skill, local):
            yield Hit(local.location, _MESSAGE.format(local.written))
    reported = set()
    for mention in mentions(skill):
        target, key = mention.target, (mention.document, mention.written)
        # `{baseDir}/x` means the skill's folder, even where only the plugin around it has an x.
        is_above = target.state == "missing" and target.anchored and found_above(skill, target.name)
        if (
            target.state == "outside"
            or _is_in_another_skill(skill, target)
            or (is_above and key not in reported)
        ) and mention_is_claim(skill, mention):
            reported.add(key)
            yield Hit(mention.location, _MESSAGE.format(mention.written))


def _is_in_another_skill(skill: Skill, target: Target) -> bool:
    """That other skill may be absent here, as it will be for users."""
    looks_so = re.search(r"\.\./(?:[\w-]+/)*(?:SKILL\.md|(?:scripts|references)/)", target.name)
    return (
        target.state == "missing"
        and bool(looks_so)
        and not is_inside(skill, skill.path(target.name))
    )
