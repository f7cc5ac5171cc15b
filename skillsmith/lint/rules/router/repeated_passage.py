"""A passage stands in both SKILL.md and a reference.

It is paid for twice, and the copies drift apart.

Failing:
    --- SKILL.md
    Read `references/manners.md` when a guest arrives.

    Greet each guest by name at the door, take their coat, and offer them something to drink before
    you show them to a seat. Introduce them to at least one other guest, and mention something that
    the two have in common, so that nobody is left standing alone.
    --- references/manners.md
    Greet each guest by name at the door, take their coat, and offer them something to drink before
    you show them to a seat. Introduce them to at least one other guest, and mention something that
    the two have in common, so that nobody is left standing alone.

Passing:
    --- SKILL.md
    Read `references/manners.md` when a guest arrives.
    --- references/manners.md
    Greet each guest by name at the door.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from skillsmith.core.finding import Hit
from skillsmith.core.location import Location
from skillsmith.core.tokens import estimate
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.references import references
from skillsmith.subjects.folder import Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"

_LEAST_PROSE_TOKENS = 40
_LEAST_CODE_TOKENS = 120


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    router, known = skill.router, references(skill)
    if router is None or not known:
        return
    own = _passages(router)
    for name, document in known.items():
        shared = (
            [passage for key, passage in own.items() if key in _passages(document)] if own else []
        )
        places = [where for passage in shared if (where := _if_substantial(router, passage))]
        if places:
            more = (
                f", as are {len(places) - 1} more"
                if len(places) > 2
                else ", as is 1 more" * (len(places) - 1)
            )
            yield Hit(places[0], f"this passage is repeated in {name}{more}; keep it in one place")


@lru_cache(maxsize=2)
def _passages(document: Document) -> dict[str, str]:
    """By their text without white space or quote marks, so that wrapping does not matter."""
    passages = re.split(r"\n(?:[ \t]*\n|#{1,6} .*\n)+", document.text[document.body_start :])
    long_ones = (passage for passage in passages if len(passage) >= 45)
    return {"".join(passage.replace(">", "").split()): passage for passage in long_ones}


def _if_substantial(router: Document, passage: str) -> Location | None:
    tokens = estimate(passage)
    if tokens < _LEAST_PROSE_TOKENS:
        return None
    text = passage.strip()
    where = router.at(router.text.find(text, router.body_start), len(text.partition("\n")[0]))
    block = router.block_at(where.line)
    is_code = "```" in passage or "://" in passage or block is None or block.kind == "code"
    return where if not is_code or tokens >= _LEAST_CODE_TOKENS else None
