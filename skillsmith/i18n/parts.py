"""The parts of a unit's Markdown that a translation must leave as they are."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.core.printable import one_line
from skillsmith.core.suggest import listed

if TYPE_CHECKING:
    from skillsmith.source.model import Unit

_PARAM = pattern(r"\{\{\s*([\w.-]+)\s*\}\}")
_SLOT = pattern(r"(?<!\{)\{(\w*)(?:[.\[!:][^{}\s]*)?\}(?!\})", re.A)
_URL = pattern(r"https?://[!#-&(-;=?-\[\]-_a-~]+")
_DESTINATION = pattern(r"\]\([^()\s]*")
_SPAN = pattern(r"(?<!`)(`+)(?!`).{1,2000}?(?<!`)\1(?!`)", re.S)
_PLACEHOLDER = pattern(r"<[^<>\s][^<>]{0,60}>")
_FLAG = pattern(r"(?<![\w-])--[a-z][a-z0-9-]*", re.A)


class Parts(NamedTuple):
    prose: str
    """Without code, addresses, params and list markers."""
    code: frozenset[str]
    """Code spans, and the long flags in code blocks, whose comments and samples may differ."""
    links: frozenset[str]


@lru_cache(maxsize=4096)
def parts(text: str) -> Parts:
    from skillsmith.parsing.markdown.document import Document

    document = Document("", _PARAM.sub(r"{{\1}}", text), body_start=0)
    # A placeholder such as <file> may be translated.
    code = {" ".join(_PLACEHOLDER.sub("<…>", span.text).split()) for span in document.spans}
    paragraphs = []
    for block in document.blocks:
        if block.kind == "code":
            code.update(_FLAG.findall(block.text))
        elif block.kind != "definition":
            paragraphs.append(_DESTINATION.sub("] ", _SPAN.sub(" ", block.text)))
    prose = "\n".join(paragraphs)
    links = {_address(url) for url in _URL.findall(prose)}
    for link in document.links:
        # Within a skill, an anchor changes with its translated heading.
        anchor = f"#{link.fragment}" if link.fragment and "://" in link.target else ""
        links.add(_address(link.target + anchor))
    prose = _SLOT.sub(" ", _PARAM.sub(" ", _URL.sub(" ", prose)))
    return Parts(prose, frozenset(code), frozenset(links - {""}))


def _address(written: str) -> str:
    from urllib.parse import unquote

    return unquote(written).rstrip(".,;:!?)]*_")


def slots(unit: "Unit", text: str) -> set[str]:
    """The `{name}` fields that a script fills in. Only units under `words` have them."""
    names = _SLOT.findall(text) if unit.id.startswith("word.") else []
    return {f"{{{name}}}" for name in names}


def contrast(lost: Collection[str], gained: Collection[str]) -> str:
    """How a translation differs from its source, as in "lacks A and adds B"."""
    sides = (("lacks", lost), ("adds", gained))
    return " and ".join(f"{verb} {listed(sorted(map(one_line, s)))}" for verb, s in sides if s)
