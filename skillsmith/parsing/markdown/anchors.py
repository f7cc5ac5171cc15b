"""Heading text, and the anchors that renderers make of it."""

import re
import unicodedata
from collections.abc import Iterable

from skillsmith.core.patterns import pattern

_CODE = pattern(r"(`+[^`]*`+)")
_LINK = pattern(r"!?\[([^\[\]]*)\](?:\([^()]*\)|\[[^\[\]]*\])")
_MAY_BE_MARKUP = pattern(r"[`\[<*~_\\&\n]")
_NOT_PLAIN = pattern(r"[^a-z0-9_ -]")
_MARKUP = pattern(r"</?[A-Za-z][^<>]*>|\*+|~~|(?<!\w)_+|(?<!_)_+(?!\w)|\\(?=\W|_)")


def title_of(text: str) -> str:
    """A heading's text without closing hashes, links, tags or emphasis."""
    text = text.strip()
    unclosed = text.rstrip("#")
    if not unclosed or unclosed[-1] in " \t":
        text = unclosed.rstrip()
    if not _MAY_BE_MARKUP.search(text):
        return text
    import html

    parts = _CODE.split(_LINK.sub(r"\1", text))
    parts[::2] = [html.unescape(_MARKUP.sub("", prose)) for prose in parts[::2]]
    parts[1::2] = [code.strip("`") for code in parts[1::2]]
    return "".join(parts).replace("\n", " ")


def slug(title: str) -> str:
    """GitHub's anchor for a heading, in any script."""
    kept = _NOT_PLAIN.sub(_if_kept, title.lower())
    return unicodedata.normalize("NFC", kept.replace(" ", "-"))


def _if_kept(found: re.Match[str]) -> str:
    """Letters, marks, digits and connectors stay, but not numbers such as ² and ①."""
    category = unicodedata.category(found[0])
    return found[0] if category[0] in "LM" or category in ("Nd", "Nl", "Pc") else ""


def slugs(titles: Iterable[str]) -> list[str]:
    """One anchor for each heading. A repeated one gets the first free -1, -2 and so on."""
    repeats: dict[str, int] = {}
    for title in titles:
        anchor = base = slug(title)
        while anchor in repeats:
            repeats[base] += 1
            anchor = f"{base}-{repeats[base]}"
        repeats[anchor] = 0
    return list(repeats)


def loosely(anchor: str) -> str:
    """Renderers differ on punctuation, emoji and accents, so anchors are compared without them."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", anchor).casefold()))
