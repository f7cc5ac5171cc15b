"""The phrases that say how a document means a path, a command or a flag: one file a language.

docs/drift.md describes the files. All languages are tried on every text, since documents mix them.
"""

import os
import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal

from skillsmith.parsing.yaml.nodes import to_data
from skillsmith.parsing.yaml.parse import parse
from skillsmith.workspace import bundled

Scope = Literal["before", "after", "label", "heading"]
Vocabulary = Mapping[str, Mapping[str, list[str]]]
"""By meaning and scope, the phrases."""

_LETTER = "[a-z0-9_\u00df-\u024f\u0400-\u04ff-]"
_GAP = r"(?:[^.,;:!?。，；：]|(?<=\w)\.(?=\w)){0,50}?"
_BETWEEN = r"""[\s:：,，、()（）\[\]"'“”„«»「」|=>→—–-]"""


@cache
def vocabularies() -> dict[str, Vocabulary]:
    texts = bundled.data_files(os.path.dirname(__file__))
    return {tag: to_data(root) for tag, text in texts.items() if (root := parse(text).root)}


def covers(language: str) -> bool:
    """Whether we know how the language says that a file is only an example or an output."""
    return "output" in vocabularies().get(language, {})


def find(meaning: str, scope: Scope, text: str) -> str | None:
    """The phrase that ends the text (`before`), starts it (`after`), or is all of it."""
    is_reversed = scope == "before"
    found = _matcher(meaning, scope).match(text[::-1] if is_reversed else text)
    return found and (found["phrase"][::-1] if is_reversed else found["phrase"]).strip()


def expression(meaning: str, scope: str, backwards: bool = False) -> str:
    """A regular expression for any of the phrases, the longest first."""
    phrases = sorted(set(_phrases(meaning, scope)), key=lambda phrase: (-len(phrase), phrase))
    return "|".join(_phrase(phrase, scope, backwards) for phrase in phrases) or "(?!)"


def _phrases(meaning: str, scope: str) -> Iterator[str]:
    for vocabulary in vocabularies().values():
        yield from vocabulary.get(meaning, {}).get(scope, ())


@cache
def _matcher(meaning: str, scope: Scope) -> re.Pattern[str]:
    """`before` runs on the reversed text, so that every match is anchored and quick."""
    backwards = scope == "before"
    phrase = f"(?P<phrase>{expression(meaning, scope, backwards)})"
    if scope in ("label", "heading"):
        return re.compile(rf"{phrase}$")
    return re.compile(f"(?:{_BETWEEN}|{expression('filler', scope, backwards)})*?{phrase}")


def _phrase(phrase: str, scope: str, backwards: bool) -> str:
    slots = phrase.split()
    parts = (_slot(slot, scope, backwards) for slot in (slots[::-1] if backwards else slots))
    return r"\s*".join(parts)


def _slot(slot: str, scope: str, backwards: bool) -> str:
    if slot == "…":
        return _GAP if scope in ("before", "after") else ".*"
    if slot == "NAME":
        not_a_name = "|".join(expression(kind, "before", backwards) for kind in ("filler", "this"))
        return rf"(?<!{_LETTER})(?!{not_a_name})[\w:-]++"
    words = (word[::-1] if backwards else word for word in slot.split("|"))
    return f"(?:{'|'.join(map(_word, words))})"


def _word(word: str) -> str:
    """Only alphabets have word boundaries."""
    start = f"(?<!{_LETTER})" if _is_letter(word[0]) else ""
    return start + re.escape(word) + (f"(?!{_LETTER})" if _is_letter(word[-1]) else "")


def _is_letter(character: str) -> bool:
    return character.isalnum() and character < "\u0500"
