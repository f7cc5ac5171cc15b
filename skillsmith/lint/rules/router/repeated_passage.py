"""A passage stands in both SKILL.md and a reference.

It is paid for twice, and the copies drift apart. Code, tables, lists and quotes are often repeated
on purpose, as is a text in several references. Where several passages are shared, each document is
meant to be read alone. All those are info, except under `--standard`, and so is a passage that is
less than a twentieth of SKILL.md.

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

Repaired:
    --- SKILL.md
    Read `references/manners.md` when a guest arrives.
"""

import re
from collections import Counter

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.location import Location
from skillsmith.core.tokens import estimate
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.references import references
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"

_LEAST_PROSE_TOKENS = 40
_LEAST_CODE_TOKENS = 120
_COSTLY_SHARE = 0.05
_ASCII_IGNORED = b"> \t\n\v\f\r\x1c\x1d\x1e\x1f"


def check(skill: Skill) -> Hits:
    router, known = skill.router, references(skill)
    if router is None or not known:
        return
    own = _passages(router)
    shared = {name: own.keys() & _passages(page).keys() for name, page in known.items() if own}
    copies = Counter(key for keys in shared.values() for key in keys)
    for name, keys in shared.items():
        places = {k: at for k in own if k in keys and (at := _if_substantial(router, own[k]))}
        if places:
            first, others = next(iter(places.values())), len(places) - 1
            more = f", as {'is' if others == 1 else 'are'} {others} more" * bool(others)
            message = f"this passage is repeated in {name}{more}; keep it in one place"
            slips = (_is_prose(router, at, own[k]) for k, at in places.items() if copies[k] == 1)
            # Where much is repeated, each document is meant to be read without the other.
            is_slip = len(keys) == 1 and any(slips) and _is_much_of(router, own[next(iter(places))])
            yield Hit(first, message, None if skill.standard or is_slip else "info")


def _is_much_of(router: Document, passage: str) -> bool:
    return len(passage) >= _COSTLY_SHARE * (len(router.text) - router.body_start)


def _is_prose(router: Document, where: Location, passage: str) -> bool:
    block = router.block_at(where.line)
    is_paragraph = block is not None and block.kind == "paragraph" and not block.depth
    is_sentence = passage.rstrip().endswith(tuple(".!?。！？"))
    return is_paragraph and is_sentence and not re.search(r"\n\s*(?:[-*|]|\d+\.|```)", passage)


def _passages(document: Document) -> dict[str, str]:
    """By their text without white space or quote marks, so that wrapping does not matter."""
    passages = re.split(r"\n(?:[ \t]*\n|#{1,6} .*\n)+", document.text[document.body_start :])
    long_ones = (passage for passage in passages if len(passage) >= 45)
    return {_squeezed(text): text for text in long_ones}


def _squeezed(text: str) -> str:
    short = text.encode(errors="replace").translate(None, _ASCII_IGNORED).decode()
    return short if short.isascii() else "".join(short.split())


def _if_substantial(router: Document, passage: str) -> Location | None:
    tokens = estimate(passage)
    if tokens < _LEAST_PROSE_TOKENS:
        return None
    text = passage.strip()
    where = router.at(router.text.find(text, router.body_start), len(text.partition("\n")[0]))
    block = router.block_at(where.line)
    is_code = "```" in passage or "://" in passage or block is None or block.kind == "code"
    return where if not is_code or tokens >= _LEAST_CODE_TOKENS else None
