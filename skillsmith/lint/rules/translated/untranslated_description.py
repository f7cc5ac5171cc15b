"""A hand-kept translation still has its source's description.

The description is all that a host shows of a skill, and what it matches requests against. A
description in both languages is not reported. Where the translations into a language keep the
source's description as a rule, this is info.

Failing:
    --- SKILL.md (frontmatter)
    description: Greets people. Use when the user says hello.
    --- SKILL.ja.md
    ---
    description: Greets people. Use when the user says hello.
    ---
    ユーザーに挨拶してください。

Repaired:
    --- SKILL.ja.md
    ---
    description: 挨拶をします。ユーザーが声をかけたときに使います。
    ---
    ユーザーに挨拶してください。
"""

import re

from skillsmith.core.finding import Hit, Hits, Level
from skillsmith.structure.translation_pairs import is_translated, language_of
from skillsmith.structure.translations.editions import (
    EditionPair,
    is_custom,
    translated_instructions,
)
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"

_MOST_NEW_WORDS = 0.2
_FEWEST_WORDS = 4


def check(tree: Tree) -> Hits:
    by_language: dict[str, dict[EditionPair, bool]] = {}
    for one in translated_instructions(tree):
        if one.translation.frontmatter.text("description"):
            by_language.setdefault(one.pair.lang, {})[one] = _is_left(tree, one)
    for lang, is_left in by_language.items():
        for source, translation, _ in filter(is_left.__getitem__, is_left):
            found = f"this {lang} translation keeps the description of {source.name}"
            level: Level | None = "info" if is_custom(is_left.values()) else None
            yield Hit(translation.at_key("description"), f"{found}; translate it", level)


def _is_left(tree: Tree, one: EditionPair) -> bool:
    from skillsmith.parsing.language import detect_language

    original, own = (edition.frontmatter.text("description") for edition in one[:2])
    words, known = _words(own), set(_words(original))
    new = [word for word in words if word not in known]
    if len(words) < _FEWEST_WORDS or len(new) > _MOST_NEW_WORDS * len(words):
        return False
    language = detect_language(own)
    # In an English description, other letters are there for the requests of other users.
    if language == "en" and not "".join(words).isascii():
        return False
    return language == language_of(tree, one.source.name) and is_translated(tree, one.pair)


def _words(text: str) -> list[str]:
    """Outside ASCII each letter counts as a word, since some scripts have no spaces."""
    return re.findall(r"[a-z]+|[^\W\d_]", text.lower())
