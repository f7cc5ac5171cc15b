"""The words that the checks of samples and of names depend on, from terms.yaml."""

import os
import re
from functools import cache

from skillsmith.parsing.yaml.word_lists import read_word_lists
from skillsmith.workspace import bundled


@cache
def _all() -> dict[str, list[str]]:
    return dict(read_word_lists(bundled.data_files(os.path.dirname(__file__))["terms"]))


def terms(meaning: str) -> list[str]:
    return _all()[meaning]


@cache
def any_of(meaning: str) -> str:
    """A regular expression for the terms as whole words, in lower-case text."""
    words = sorted(terms(meaning), key=len, reverse=True)
    return f"(?<![a-z])(?:{'|'.join(map(re.escape, words))})(?![a-z])"


def says(meaning: str, text: str) -> bool:
    return re.search(any_of(meaning), text.lower()) is not None
