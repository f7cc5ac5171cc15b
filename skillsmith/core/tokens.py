"""Estimates tokens from character classes, fairly in any script.

A maker's tokenizer takes longer to load than a whole lint run, and characters / 4 is about half
the truth for Chinese. `scripts/fit_tokens.py` checks these weights against the o200k tokenizer.
"""

import math
import re
import string
from collections import Counter
from functools import cache

WEIGHTS = {
    "letter": 0.13,
    "digit": 1.65,
    "punctuation": 0.34,
    "newline": 0.68,
    "letter after a space": 0.44,
    "letter after punctuation": 1.02,
    # These two stand in for the long words of their languages as well.
    "umlaut": 3.86,
    "Central European Latin": 2.9,
    "accented Latin": 1.4,
    "Vietnamese": 0.2,
    "Hangul": 0.8,
    "Greek": 0.42,
    "Cyrillic": 0.32,
    "Arabic and Hebrew": 0.4,
    "Indic and Thai": 0.42,
    "kana and CJK punctuation": 0.74,
    "Han": 0.81,
    "other": 0.64,
}

_RANGES = (
    (0x00C0, 0x00FF, "accented Latin"),
    (0x0103, 0x0103, "Vietnamese"),
    (0x0110, 0x0111, "Vietnamese"),
    (0x0100, 0x017F, "Central European Latin"),
    (0x01A0, 0x01B0, "Vietnamese"),
    (0x1EA0, 0x1EFF, "Vietnamese"),
    (0xAC00, 0xD7AF, "Hangul"),
    (0x0370, 0x03FF, "Greek"),
    (0x0400, 0x052F, "Cyrillic"),
    (0x0530, 0x06FF, "Arabic and Hebrew"),
    (0x0900, 0x0E7F, "Indic and Thai"),
    (0x3000, 0x30FF, "kana and CJK punctuation"),
    (0xFF00, 0xFFEF, "kana and CJK punctuation"),
    (0x3400, 0x9FFF, "Han"),
)
_ASCII = bytes(range(128))
_SHAPES = bytes.maketrans(
    (string.ascii_letters + string.digits + string.punctuation).encode(),
    b"a" * 52 + b"0" * 10 + b"." * len(string.punctuation),
)
_CJK_CLASS = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef"


def estimate(text: str) -> int:
    # fsum, since `sum` rounds differently from one Python to the next.
    return round(math.fsum(WEIGHTS[name] * count for name, count in classes(text).items()))


def classes(text: str) -> Counter[str]:
    data = text.encode(errors="replace")
    shape = data.translate(_SHAPES)
    counts = Counter(
        {
            "letter": shape.count(b"a"),
            "digit": shape.count(b"0"),
            "punctuation": shape.count(b"."),
            "newline": shape.count(b"\n"),
            "letter after a space": shape.count(b" a"),
            "letter after punctuation": shape.count(b".a"),
        }
    )
    if len(data) != len(text):
        for character, count in Counter(data.translate(None, _ASCII).decode()).items():
            counts[_class_of(character)] += count
    return counts


@cache
def _class_of(character: str) -> str:
    if character in "äöüßÄÖÜ":
        return "umlaut"
    code = ord(character)
    return next((name for first, last, name in _RANGES if first <= code <= last), "other")


def is_cjk(character: str) -> bool:
    """Whether the character belongs to a script that puts no spaces between words."""
    return not character.isascii() and re.match(f"[{_CJK_CLASS}]", character) is not None
