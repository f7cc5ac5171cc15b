"""The phrases that say how a document means a path, a command or a flag: one file a language.

docs/drift.md describes the files. All languages are tried on every text, since documents mix them.
"""

import os
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal

from skillsmith.core.patterns import pattern
from skillsmith.parsing.yaml.word_lists import read_word_lists
from skillsmith.workspace import bundled

Scope = Literal["before", "after", "label", "heading"]
Tokens = tuple[str, ...]
Phrase = tuple[tuple[Tokens, ...], ...]
"""For each of its slots, the alternatives."""

# A word of an alphabet, or any other single character. A file name counts as one word.
_TOKEN = pattern(r"[0-9a-z_ß-ɏЀ-ӿ]+(?:[./:-][0-9a-z_ß-ɏЀ-ӿ]+)*|NAME|\S")
_BETWEEN = frozenset(""":：,，、()（）[]"'“”„«»「」|=>→—–-""")
_CLAUSE_ENDS = frozenset(".,;:!?。，；：")
_MOST_IN_A_GAP = 10


@cache
def vocabularies() -> dict[str, dict[str, dict[str, list[str]]]]:
    """By language, meaning and scope, the phrases."""
    texts = bundled.data_files(os.path.dirname(__file__))
    return {tag: read_word_lists(text) for tag, text in texts.items()}


def covers(language: str) -> bool:
    """Whether we know how the language says that a file is only an example or an output."""
    return "output" in vocabularies().get(language, {})


@lru_cache(20_000)
def find(meaning: str, scope: Scope, text: str) -> str | None:
    """The phrase that ends the text (`before`), starts it (`after`), or is all of it."""
    tokens, start = _tokens(text, scope), 0
    is_whole = scope in ("label", "heading")
    while start < len(tokens):
        for end in _ends(meaning, scope, tokens, start):
            if end == len(tokens) or not is_whole:
                return _spelt(tokens[start:end][:: -1 if scope == "before" else 1])
        skipped = start + 1 if tokens[start] in _BETWEEN else 0
        start = skipped or next(_ends("filler", scope, tokens, start), 0)
        if is_whole or not start:
            break
    return None


@cache
def expression(meaning: str) -> str:
    """A regular expression for the phrases with the scope `before`, the longest first."""
    phrases = sorted(_written(meaning, "before"), key=lambda phrase: -len(phrase.split()))
    slots = ([sorted(slot.split("|"), key=len)[::-1] for slot in p.split()] for p in phrases)
    return "|".join(r"\s*".join(f"(?:{'|'.join(slot)})" for slot in phrase) for phrase in slots)


def _written(meaning: str, scope: Scope) -> list[str]:
    return [p for one in vocabularies().values() for p in one.get(meaning, {}).get(scope, ())]


@lru_cache(maxsize=64)
def _tokens(text: str, scope: Scope) -> Tokens:
    """In the order of reading away from the claim."""
    return tuple(_TOKEN.findall(text))[:: -1 if scope == "before" else 1]


def _spelt(tokens: Tokens) -> str:
    return re.sub(r" (?=[.'\u3000-\ud7af])|(?<=['\u3000-\ud7af]) ", "", " ".join(tokens))


@cache
def _phrases(meaning: str, scope: Scope) -> dict[str, list[Phrase]]:
    """By the token that stands nearest to the claim."""
    index: dict[str, list[Phrase]] = {}
    for written in _written(meaning, scope):
        slots = written.split()[:: -1 if scope == "before" else 1]
        phrase = tuple(tuple(_tokens(word, scope) for word in slot.split("|")) for slot in slots)
        for first in {word[0] for word in phrase[0]}:
            index.setdefault("" if first in ("…", "NAME") else first, []).append(phrase)
    return index


def _ends(meaning: str, scope: Scope, tokens: Tokens, start: int) -> Iterator[int]:
    index = _phrases(meaning, scope)
    for phrase in (*index.get(tokens[start], ()), *index.get("", ())):
        yield from _match(phrase, scope, tokens, start)


def _match(phrase: Phrase, scope: Scope, tokens: Tokens, at: int) -> Iterator[int]:
    if not phrase:
        yield at
        return
    for word in phrase[0]:
        for end in _word_ends(word, scope, tokens, at):
            yield from _match(phrase[1:], scope, tokens, end)


def _word_ends(word: Tokens, scope: Scope, tokens: Tokens, at: int) -> Iterator[int]:
    if word == ("…",):
        is_whole = scope in ("label", "heading")
        for end in range(at, (len(tokens) if is_whole else at + _MOST_IN_A_GAP) + 1):
            yield end
            if not is_whole and (end >= len(tokens) or tokens[end] in _CLAUSE_ENDS):
                break
    elif word == ("NAME",):
        name = "".join(tokens[at : at + 1])
        is_plain = any(name in _phrases(meaning, "before") for meaning in ("filler", "this"))
        yield from [at + 1] * (name[:1].isalnum() and name.isascii() and not is_plain)
    elif tokens[at : at + len(word)] == word:
        yield at + len(word)
