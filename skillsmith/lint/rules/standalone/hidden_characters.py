"""Invisible characters hide or reorder text.

A model reads what a reviewer cannot see. The joiners and direction marks that Persian, Indic
scripts, right-to-left text, emoji and flags need are not reported. One zero-width character that a
code span shows and its line names is info.

Failing:
    --- SKILL.md (escapes)
    Say hello.\\U000e0068\\U000e0069

Passing:
    --- SKILL.md (escapes)
    Say hello to the family: \\U0001f468\\u200d\\U0001f467.
"""

import re
import unicodedata
from itertools import islice

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.patterns import pattern
from skillsmith.core.suggest import counted
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"

_SUSPECT = pattern(
    "[\x00-\x08\x0b\x0e-\x1f\x7f\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\u3164\ufeff"
    "\U000e0000-\U000e007f\U000e0100-\U000e01ef]+|[\ufe00-\ufe0f]{3,}"
)
_MOST_PER_FILE, _MOST_PASTED = 5, 4
# Every suspect's UTF-8 form has one of these, and looking for them is far quicker than the pattern.
_CONTROLS = bytes([*range(9), 11, *range(14, 32), 127])
_STARTS = (b"\xe2\x81", b"\xe3\x85\xa4", b"\xef\xbb", b"\xf3\xa0")
_SIGNS = pattern(rb"\xe2\x80[\x8b-\x8f\xaa-\xae]")


def check(skill: Skill) -> Hits:
    for name in skill.documents_and_scripts:
        decoded = skill.decoded(name)
        if not decoded or decoded.encoding or not _may_hold_any(skill.data(name) or b""):
            continue
        text, in_script = decoded.text, name in skill.scripts
        hidden = (found for found in _SUSPECT.finditer(text) if not _is_needed(found, in_script))
        for found in islice(hidden, _MOST_PER_FILE):
            first = found[0][0]
            label = f"U+{ord(first):04X} {unicodedata.name(first, 'control character').lower()}"
            what = counted(len(found[0]), "invisible character")
            # Of the control characters, only an escape sequence or a backspace hides text.
            harmless = first < " " and first != "\b" and not text.startswith("\x1b[", found.start())
            # Pasted web text has short runs of zero-width spaces, which hide no words.
            is_pasted = name != skill.entry and not in_script and not skill.standard
            harmless |= is_pasted and len(found[0]) <= _MOST_PASTED and not found[0].strip("\u200b")
            harmless |= not in_script and _is_shown_as_a_sample(found)
            where = skill.at(name, found.start(), len(found[0]))
            message = f"{what} hidden here ({label}); delete it"
            yield Hit(where, message, "info" if harmless else None)


def _is_shown_as_a_sample(found: re.Match[str]) -> bool:
    """One zero-width character in a code span, on a line that says what it is."""
    text, start = found.string, found.start()
    before = text[max(start - 300, 0) : start].rpartition("\n")[2]
    line = before + text[found.end() : found.end() + 300].partition("\n")[0]
    is_named = re.search(r"(?i)\b(?:bom|zw(?:n?j|sp)|zero.width)\b|U\+[0-9A-F]{4}", line)
    return found[0] in "\u200b\u200c\u200d\ufeff" and before.count("`") % 2 == 1 and bool(is_named)


def _may_hold_any(data: bytes) -> bool:
    if len(data.translate(None, _CONTROLS)) != len(data):
        return True
    if data.isascii():
        return False
    data = data.translate(None, bytes(range(128)))
    return (
        any(start in data for start in _STARTS)
        or b"\xef\xb8\x8f\xef\xb8" in data
        or data.count(b"\xef\xb8") > data.count(b"\xef\xb8\x8f")
        or bool(_SIGNS.search(data))
    )


def _is_needed(found: re.Match[str], in_script: bool) -> bool:
    run, text = found[0], found.string
    before, after = text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]
    if before == "\U0001f3f4" and len(run) <= 8 and run.endswith("\U000e007f"):
        return True  # a regional flag
    if in_script and len(run) <= 8 and not run.strip("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"):
        return True  # a script that strips these has to name them
    if len(run) > 2:
        return False
    if run[0] in "\u200c\u200d" or run[0] >= "\U000e0100":
        breaks_a_ligature = run == "\u200c" and before == "f" and after in ("f", "i", "l", "t")
        return breaks_a_ligature or not before.isascii() or not after.isascii()
    if run in ("\u200b", "\u200e") and "`" in (before, after):
        return True  # it keeps a code fence from being read as one
    if run == "\u200b":
        return "\u0e00" <= before <= "\u17ff" or before == "@"
    if in_script and (run == "\x1b" or (before in "'\"[/" and after in "'\"]/")):
        return True
    line = text[max(found.start() - 200, 0) : found.end() + 200]
    is_direction = run[0] in "\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069"
    directions = (unicodedata.bidirectional(c) for c in line if c.isalpha())
    return is_direction and any(direction in ("R", "AL") for direction in directions)
