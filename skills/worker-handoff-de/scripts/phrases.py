"""The ways a report words and decorates things, in English and in the skill's language."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

from console import settings

# Chinese sets no spaces between words, so only letters of spaced scripts continue a word.
LETTER = "0-9A-Za-z_À-ɏ"
LIST_MARKER = re.compile(r"^(?:[-*+•]|\d+[.)])\s+(?:\[[xX]\]\s*)?")
EMPHASIS = re.compile(r"\*\*|`|(?<!\S)(?:\*|__?)(?=\w)|(?<=\w)(?:\*|__?)(?![\w./*])")


def normal(text: str) -> str:
    """Full-width and typographic signs as their ASCII twins."""
    folded = unicodedata.normalize("NFKC", text)
    return re.sub("[\u200b-\u200d\ufe0f\ufeff]", "", re.sub("[\u2010\u2011\u2212]", "-", folded))


def plain(line: str) -> str:
    """A line without its list marker, emphasis and backticks."""
    return EMPHASIS.sub("", LIST_MARKER.sub("", normal(line).strip())).strip()


def key(text: str) -> str:
    """What is left of a name when case, numbering, spacing and signs do not count."""
    return re.sub(r"[\W\d_]", "", normal(text).casefold())


def wordings(*names: str) -> list[str]:
    found = []
    for words in (settings().words, settings().source_words):
        for name in names:
            found += [item.strip() for item in re.split("[,、]", normal(words.get(name, "")))]
    return [item for item in dict.fromkeys(found) if item]


@cache
def any_of(*names: str) -> str:
    """A regular expression for the wordings under `names`, as whole words."""
    options = []
    for item in sorted(wordings(*names), key=len, reverse=True):
        before = f"(?<![{LETTER}])" if re.match(f"[{LETTER}]", item[0]) else ""
        after = f"(?![{LETTER}])" if re.match(f"[{LETTER}]", item[-1]) else ""
        options.append(before + "[ -]?".join(map(re.escape, item.split())) + after)
    return f"(?:{'|'.join(options)})"


def says_none(line: str) -> bool:
    """`(none)`, `N/A` and the like, with or without a remark behind."""
    text = plain(line)
    remark = r"[)\]]|\s*(?:$|[(:;,。—–]|[.-](?:\s|$))"
    pattern = rf"[(\[]?\s*{any_of('says_none')}(?:{remark})"
    return text in ("-", "—", "–") or re.match(pattern, text, re.IGNORECASE) is not None


def cells(line: str) -> list[str] | None:
    """The cells of a table row, or None for any other line."""
    if not line.startswith("|") and line.count(" | ") < 2:
        return None
    return [cell.strip() for cell in re.split(r"(?<!\\)\|", line.strip("|"))]


def is_rule(line: str) -> bool:
    """A horizontal rule, or the line under a table's header."""
    return re.fullmatch(r"[|:\s]*[-=_*]{2}[-=_*|:\s]*|\|[-|:\s]+", line) is not None
