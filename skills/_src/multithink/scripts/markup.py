"""Puts other people's text into Markdown, or on a terminal, so that it stays text."""

from __future__ import annotations

import re

CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
SPECIAL = re.compile(r"[\\`*_\[\]<>|&~#$]")
SHORTEST_FENCE = 3


def visible(value: str) -> str:
    return CONTROLS.sub(lambda match: match[0].encode("unicode_escape").decode(), value)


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
