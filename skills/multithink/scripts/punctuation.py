"""Joins texts with the marks of the skill's language, which are full-width in Chinese."""

from __future__ import annotations

from collections.abc import Iterable

from console import word


def labelled(label: object, text: object) -> str:
    return word("with_colon", first=label, second=text)


def aside(text: str, remark: str) -> str:
    return word("with_brackets", first=text, second=remark)


def series(items: Iterable[str]) -> str:
    return _join("with_comma", items)


def clauses(items: Iterable[str]) -> str:
    return _join("with_semicolon", items)


def sentences(items: Iterable[str]) -> str:
    return _join("with_space", filter(None, items))


def _join(name: str, items: Iterable[str]) -> str:
    return word(name, first="", second="").join(items)
