"""Read the `param(...)` block of a PowerShell script."""

from __future__ import annotations

import re

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.literals import Lines
from skillsmith.interfaces.model import Command, Files, Interface, Option, Position

_TOKEN = pattern(
    r"""<\#(?s:.*?)(?:\#>|\Z)|\#[^\n]*|'[^']*+'?|"(?:[^"`]|`(?s:.))*+"?|\$?[\w.:]+|\S""",
)
_COMMON = (
    "Verbose", "Debug", "ErrorAction", "WarningAction", "InformationAction", "ProgressAction",
    "ErrorVariable", "WarningVariable", "InformationVariable", "OutVariable", "OutBuffer",
    "PipelineVariable", "WhatIf", "Confirm", "vb", "db", "ea", "wa", "infa", "ev", "wv", "iv", "ov",
    "ob", "pv", "wi", "cf",
)  # fmt: skip
Token = tuple[str, int]


def read(path: str, text: str, files: Files) -> Interface:
    tokens = [(m[0], m.start()) for m in _TOKEN.finditer(text) if not m[0].startswith(("#", "<#"))]
    words = [word.lower() for word, _ in tokens]
    lines, place = Lines(path, text), Position(path, 1, 1)
    start = _block_start(words)
    end = start if start is None else _group_end(words, start)
    uses_rest = bool(re.search(r"(?i)[$@]args\b|\$MyInvocation\.(?:Unbound|Line)", text))
    if start is None or end is None:
        is_open = uses_rest or "param" in words
        root = Command(
            "",
            place,
            complete=not is_open,
            declared=False,
            syntax="powershell",
        )
        return Interface("powershell", root, reads_arguments=is_open)
    options = [
        one for part in _split(tokens, words, start, end) if (one := _parameter(part, lines))
    ]
    is_advanced = "cmdletbinding" in words[:start] or "parameter" in words[start:end]
    if is_advanced:
        options += [
            Option((f"-{name}",), place, counted=False, builtin=True, hidden=True)
            for name in _COMMON
        ]
    is_open = "dynamicparam" in words or "valuefromremainingarguments" in words[start:end]
    root = Command(
        "",
        lines.place(tokens[start][1]),
        options=tuple(options),
        complete=not is_open and (is_advanced or not uses_rest),
        abbreviations=True,
        syntax="powershell",
    )
    return Interface("powershell", root)


def _group_end(words: list[str], start: int) -> int:
    depth = 0
    for index in range(start, len(words)):
        depth += (words[index] in ("(", "[", "{")) - (words[index] in (")", "]", "}"))
        if depth <= 0:
            return index
    return len(words)


def _block_start(words: list[str]) -> int | None:
    """The `(` of the script's own block, which only attributes and `using` lines may precede."""
    index = 0
    while index < len(words):
        if words[index] == "[":
            index = _group_end(words, index) + 1
        elif words[index] == "using":
            index += 3
        else:
            return index + 1 if words[index : index + 2] == ["param", "("] else None
    return None


def _split(tokens: list[Token], words: list[str], start: int, end: int) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    index = start + 1
    while index < end:
        last = _group_end(words, index)
        if words[index] == ",":
            parts.append([])
        else:
            parts[-1] += tokens[index : last + 1]
        index = last + 1
    return parts


def _parameter(tokens: list[Token], lines: Lines) -> Option | None:
    words = [word.lower() for word, _ in tokens]
    index = 0
    attributes: dict[str, list[str]] = {}
    while index < len(words) - 1 and words[index] == "[":
        last = _group_end(words, index)
        given = [word for word, _ in tokens[index + 2 : last] if word not in ("(", ")", ",")]
        attributes[words[index + 1]] = given
        index = last + 1
    if index >= len(words) or not words[index].startswith("$"):
        return None
    name, offset = tokens[index]
    aliases = (f"-{_unquote(alias)}" for alias in attributes.get("alias", ()))
    choices = attributes.get("validateset", [])
    is_listed = (
        bool(choices)
        and all(map(_is_constant, choices))
        and "[" not in attributes.get("string", ())
    )
    default = [word for word, _ in tokens[index + 2 :]]
    count = int("switch" not in attributes)
    return Option(
        (f"-{name[1:]}", *aliases),
        lines.place(offset),
        count,
        count,
        choices=tuple(map(_unquote, choices)) if is_listed else None,
        ignore_case=True,
        default=_unquote(default[0]) if len(default) == 1 and _is_constant(default[0]) else None,
    )


def _is_constant(word: str) -> bool:
    return word.isdecimal() or (word[0] in "'\"" and "$" not in word)


def _unquote(word: str) -> str:
    return word.strip("'\"")
