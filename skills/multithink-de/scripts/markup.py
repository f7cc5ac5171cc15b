"""Puts other people's text into Markdown, or on a terminal, so that it stays text."""

from __future__ import annotations

import re
import unicodedata

# The bidirectional classes of the characters that reorder the text around them.
REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
SPECIAL = re.compile(r"[\\`*_\[\]<>|&~#$]")
SHORTEST_FENCE = 3


def visible(value: str) -> str:
    if value.isprintable():
        return value
    return "".join(ascii(char)[1:-1] if _is_control(char) else char for char in value)


def _is_control(char: str) -> bool:
    if char in "\t\n\r":
        return False
    return unicodedata.category(char) == "Cc" or unicodedata.bidirectional(char) in REORDERING


def line(value: str) -> str:
    return visible(" ".join(value.split()))


def prose(value: str) -> str:
    """Text for the middle of a line. At a line's start it could still open a list."""
    return SPECIAL.sub(r"\\\g<0>", line(value))


def code(value: str) -> str:
    """A code span. Line breaks are shown, because they matter in a command."""
    content = " ↵ ".join(visible(value).splitlines()) or " "
    ticks = "`" * (max(map(len, re.findall("`+", content)), default=0) + 1)
    padding = " " if "`" in (content[0], content[-1]) else ""
    return f"{ticks}{padding}{content}{padding}{ticks}"


def fences(data: bytes, language: str = "text") -> tuple[bytes, bytes]:
    """What goes before and after `data` to make it a code block that it cannot close."""
    longest = max(map(len, re.findall(b"`+", data)), default=0)
    fence = b"`" * max(longest + 1, SHORTEST_FENCE)
    newline = b"" if data.endswith(b"\n") else b"\n"
    return fence + language.encode() + b"\n", newline + fence + b"\n"


def block(data: bytes, language: str = "text") -> bytes:
    opening, closing = fences(data, language)
    return opening + data + closing
