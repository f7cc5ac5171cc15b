"""Commands that the comments of a shell block quote."""

import re
from collections.abc import Container

from skillsmith.core.patterns import pattern

_COMMENT = pattern(r"(?m)^[ \t]*# .*`.*")
_SPAN = pattern(r"`(([\w-]+) [^`]*)`")


def quoted_in_comments(text: str, programs: Container[str]) -> str:
    """`text` with all else blanked, so that offsets hold. Empty if it quotes none of `programs`."""
    kept = ""
    for comment in _COMMENT.finditer(text):
        for span in _SPAN.finditer(text, *comment.span()):
            if span[2] in programs:
                kept += re.sub(r"[^\n]", " ", text[len(kept) : span.start(1)]) + f"{span[1]}\n"
    return kept
