"""SKILL.md names a reference, but says nothing about when to read it.

Without a cue, an agent reads it always or never.

Failing:
    --- SKILL.md
    ## Files

    - `references/manners.md`
    --- references/manners.md
    Bow.

Repaired:
    --- SKILL.md
    ## Files

    - Read `references/manners.md` when the guest is royalty.
"""

import posixpath
import re

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.location import Location
from skillsmith.core.tokens import estimate
from skillsmith.structure.references import references
from skillsmith.subjects.skill import Skill

SEVERITY = "info"

_LEAST_TOKENS = 2


def check(skill: Skill) -> Hits:
    router = skill.router
    if router is None or not references(skill):
        return
    named: dict[str, list[Location]] = {}
    for found in re.finditer(r"\.md\b", router.text[router.body_start :]):
        end = router.body_start + found.end()
        base = re.split(r"[^\w.-]", router.text[max(end - 100, 0) : end], flags=re.ASCII)[-1]
        named.setdefault(base, []).append(router.at(end - len(base), len(base)))
    for name in references(skill):
        places = named.get(base := posixpath.basename(name), [])
        if places and not any(_has_cue(router.lines, place.line - 1, base) for place in places):
            yield Hit(places[0], f"nothing says when to read {name}; add a cue to this line")


def _has_cue(lines: list[str], number: int, base: str) -> bool:
    """Any words beside the path count, in any language; so does a line that leads in or on."""
    own_words = set(re.findall(r"[^\W\d_]+", base.lower()))
    line = re.sub(r"[A-Za-z0-9_./{}$#-]*\.md[\w#-]*", " ", lines[number][:500], flags=re.ASCII)
    words = [word for word in re.findall(r"[^\W\d_]+", line) if word.lower() not in own_words]
    following = next((text for text in lines[number + 1 : number + 3] if text.strip()), "")
    is_item = re.match(r"\s*(?:[-*+|]|\d+\.)", lines[number]) is not None
    continues = following.startswith("  ") or (not is_item and following and following[0] != "#")
    wrapped = not is_item and lines[number - 1].strip() and lines[number - 1][0] != "#"
    return bool(continues or wrapped) or estimate(" ".join(words)) >= _LEAST_TOKENS
