"""Heading text, and the anchors that renderers make of it."""

import html
import unicodedata
from collections import Counter
from collections.abc import Iterable

from skillsmith.core.patterns import pattern

_CODE = pattern(r"(`+[^`]*`+)")
_LINK = pattern(r"!?\[([^\[\]]*)\](?:\([^()]*\)|\[[^\[\]]*\])")
_SYMBOL = pattern(r"[^\w -]")
_MARKUP = pattern(r"</?[A-Za-z][^<>]*>|\*+|~~|(?<!\w)_+|(?<!_)_+(?!\w)|\\(?=\W|_)")


def title_of(text: str) -> str:
    """A heading's text without closing hashes, links, tags or emphasis."""
    text = text.strip()
    unclosed = text.rstrip("#")
    if not unclosed or unclosed[-1] in " \t":
        text = unclosed.rstrip()
    parts = _CODE.split(_LINK.sub(r"\1", text))
    parts[::2] = [html.unescape(_MARKUP.sub("", prose)) for prose in parts[::2]]
    parts[1::2] = [code.strip("`") for code in parts[1::2]]
    return "".join(parts).replace("\n", " ")


def slug(title: str) -> str:
    """GitHub's anchor for a heading, in any script."""
    text = title.lower()
    kept = _SYMBOL.sub(lambda c: c[0] if unicodedata.category(c[0])[0] == "M" else "", text)
    return unicodedata.normalize("NFC", kept.replace(" ", "-"))


def slugs(titles: Iterable[str]) -> list[str]:
    """One anchor for each heading of a file; a repeated heading gets -1, -2 and so on."""
    seen: Counter[str] = Counter()
    anchors = []
    for title in titles:
        base = slug(title)
        anchors.append(f"{base}-{seen[base]}" if seen[base] else base)
        seen[base] += 1
    return anchors


def loosely(anchor: str) -> str:
    """Renderers differ on punctuation, emoji and accents, so anchors are compared without them."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", anchor).casefold()))
