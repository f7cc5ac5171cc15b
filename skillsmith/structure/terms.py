"""The words that the checks of samples and of names depend on, from terms.toml."""

import os
import re
from functools import cache

from skillsmith.workspace.textfile import read_bytes


@cache
def _all() -> dict[str, list[str]]:
    import tomllib

    data = read_bytes(os.path.join(os.path.dirname(__file__), "terms.toml"))
    return tomllib.loads(data.decode())


def terms(meaning: str) -> list[str]:
    return _all()[meaning]


def any_of(meaning: str) -> str:
    """A regular expression for the terms as whole words, in lower-case text."""
    words = sorted(terms(meaning), key=len, reverse=True)
    return f"(?<![a-z])(?:{'|'.join(map(re.escape, words))})(?![a-z])"


def says(meaning: str, text: str) -> bool:
    return re.search(any_of(meaning), text.lower()) is not None
