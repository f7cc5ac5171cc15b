"""Text that was damaged when it was converted, though the file is valid UTF-8."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from skillsmith.core.patterns import pattern
from skillsmith.structure.samples.flaw import Flaw

_ASCII = bytes(range(128))
# What a byte of UTF-8 is: ASCII, the end of a character or its middle, or its first byte.
_PLACE_IN_CHARACTER = b"a" * 128 + b"e" * 64 + b"f" * 64
_BEYOND_ASCII = pattern(r"[^\0-\x7f]{2,}")
# UTF-8 for accented Latin letters, Greek and Cyrillic, punctuation and symbols, CJK, and emoji.
_ANY_CHARACTER = (
    rb"[\xc2-\xc5\xce-\xd1][\x80-\xbf]|[\xe2-\xed\xef][\x80-\xbf]{2}|\xf0\x9f[\x80-\xbf]{2}"
)
_SYMBOLS = rb"\xe2[\x80\x86\x94\x9c][\x80-\xbf]"
_CJK_RUN = rb"(?:[\xe3-\xe9\xef][\x80-\xbf]{2}){4}"
# By codec: its name, and bytes that are UTF-8 and that real text in that codec hardly ever has.
_MISREADINGS = {
    "cp1252": ("Windows-1252", pattern(rb"[\xc2\xc3][\x80-\xbf]|" + _ANY_CHARACTER)),
    "cp1251": ("Windows-1251", pattern(rb"(?:[\xd0\xd1][\x80-\xbf]){4}|\xe2\x80[\x93-\x9d]")),
    "cp437": ("code page 437", pattern(_SYMBOLS)),
    "mac_roman": ("Mac Roman", pattern(_SYMBOLS)),
    "gbk": ("GBK", pattern(_CJK_RUN + rb"|^\xe2\x80")),
    "cp932": ("Shift JIS", pattern(_CJK_RUN)),
}


def double_encodings(text: str) -> Iterator[Flaw]:
    """Each run of characters whose bytes in another encoding are UTF-8."""
    if text.isascii():
        return
    data = text.encode(errors="replace")
    if b"ef" not in data.translate(_PLACE_IN_CHARACTER):
        return  # as in most English: no two characters beyond ASCII stand together
    rare = data.translate(None, _ASCII).decode()
    suspects = [
        codec for codec, (_, sign) in _MISREADINGS.items() if sign.search(_bytes(rare, codec))
    ]
    for run in _BEYOND_ASCII.finditer(text) if suspects else ():
        for codec in suspects:
            if flaw := _misread(run, codec):
                yield flaw
                break


def _misread(run: re.Match[str], codec: str) -> Flaw | None:
    name, sign = _MISREADINGS[codec]
    data = _bytes(run[0], codec)
    if not sign.search(data):
        return None
    meant = data.decode(errors="replace")
    lost = meant.count("\ufffd") + meant.count("?")
    # A conversion drops the bytes that the other encoding lacks, but most of the text survives.
    if lost * 3 > len(meant) or any(unicodedata.category(c) in ("Cc", "Cn") for c in meant):
        return None
    # A capital with an accent before a closing quote or a dash is ordinary text.
    before = run.string[max(run.start() - 1, 0) : run.start()]
    if len(run[0]) == 2 and run[0][0] not in "ÂÃ" and not before.islower():
        return None
    if len(run[0]) == 2 and before.isupper() and run[0][1] in "”’»…—–\xa0":
        return None
    found = f"{run[0][:12]} is UTF-8 that was read as {name} and encoded again"
    advice = "restore the text from an earlier version" if lost else f"write {meant[:12]}"
    return Flaw(run.start(), len(run[0]), f"{found}; {advice}", None if lost else meant)


def _bytes(text: str, codec: str) -> bytes:
    if codec == "cp1252":
        return codecs.charmap_encode(text, "replace", _windows_latin())[0]
    return text.encode(codec, "replace")


@cache
def _windows_latin() -> dict[int, int]:
    """Windows-1252 and Latin-1 together, since converters pass on bytes that the first lacks."""
    high = {bytes([byte]).decode("cp1252", "ignore"): byte for byte in range(0x80, 0xA0)}
    return {byte: byte for byte in range(256)} | {ord(c): byte for c, byte in high.items() if c}


def replacement_characters(text: str) -> Iterator[Flaw]:
    for run in re.finditer("\ufffd+|(?:锟斤拷)+", text) if "\ufffd" in text or "锟" in text else ():
        found = "a replacement character (U+FFFD) stands where a conversion lost text"
        yield Flaw(run.start(), len(run[0]), f"{found}; restore what was written here")
