"""Whether a skill's layout makes it likely that a missing path means a bundled file."""

import posixpath
import re

from skillsmith.analysis import context
from skillsmith.analysis.mention_claims import is_run
from skillsmith.analysis.mentions import CONVENTIONAL, Mention, mentions
from skillsmith.patterns import pattern
from skillsmith.skill.folder import MARKDOWN, SCRIPTS, Skill, once_per_folder

_POINTER = pattern(r"(?i)(?:\b(?:see|refer to|siehe)|参见|详见)\W{0,4}$")
_INVENTORY = pattern(
    r"(?i)(?:(?:bundled|included|available|additional|helper|utility|supporting) )?"
    r"(?:resources|reference files|scripts|assets|templates|ressourcen|资源|脚本)"
)
_NEARBY_LINES = 8


def has_standing(skill: Skill, mention: Mention) -> bool:
    if mention.target.anchored:
        return True
    if context.teaches_skills(skill):
        return False
    folder, base = posixpath.split(mention.target.name)
    stem, suffix = posixpath.splitext(base)
    layout = _stems_and_suffixes(skill)
    if kin := layout.get(folder) or layout.get(f"{folder}s"):
        return (
            suffix in SCRIPTS or suffix in kin or stem in kin or _is_among_real_ones(skill, mention)
        )
    if folder.partition("/")[0] in ("references", "reference"):
        return suffix in MARKDOWN
    # With no such folder of its own, only the router speaks for the skill.
    if folder not in CONVENTIONAL or mention.document is not skill.router:
        return False
    return _is_offered(mention) or (
        folder == "scripts" and suffix in SCRIPTS and is_run(skill, mention)
    )


@once_per_folder
def _stems_and_suffixes(skill: Skill) -> dict[str, set[str]]:
    layout: dict[str, set[str]] = {}
    for folder, base in map(posixpath.split, skill.files):
        layout.setdefault(folder, set()).update(posixpath.splitext(base))
    return layout


def _is_offered(mention: Mention) -> bool:
    """As in "See `assets/x`", or heading an item under "Resources"."""
    is_item = re.fullmatch(r"[-*|] +[*`]*", mention.line_before) is not None
    heading = context.heading_above(mention.document, mention.location.line)
    return bool(_POINTER.search(mention.line_before) or (is_item and _INVENTORY.fullmatch(heading)))


def _is_among_real_ones(skill: Skill, mention: Mention) -> bool:
    path, line, *_ = mention.location
    steps = range(-_NEARBY_LINES, _NEARBY_LINES + 1)
    return any((path, line + step) in _lines_with_real_ones(skill) for step in steps)


@once_per_folder
def _lines_with_real_ones(skill: Skill) -> set[tuple[str, int]]:
    places = (mention.location for mention in mentions(skill) if mention.target.state == "found")
    return {(place.path, place.line) for place in places}
