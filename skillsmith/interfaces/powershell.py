"""Read the `param(...)` block of a PowerShell script."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.literals import Lines
from skillsmith.interfaces.model import Command, Files, Gap, Interface, Option, Position

_TOKEN = pattern(
    r"""@(["'])\n(?s:.*?)(?:\n\1@|\Z)|\$\{[^{}\n]+\}|"""
    r"""<\#(?s:.*?)(?:\#>|\Z)|\#[^\n]*|'(?:[^']|'')*+'?|"(?:[^"`]|`(?s:.))*+"?|\$?[\w.:]+|\S""",
)
_COMMON = """
    Verbose Debug ErrorAction WarningAction InformationAction ProgressAction ErrorVariable
    WarningVariable InformationVariable OutVariable OutBuffer PipelineVariable
    vb db ea wa infa proga ev wv iv ov ob pv""".split()
_SHOULD_PROCESS = ["WhatIf", "Confirm", "wi", "cf"]
_NUMBERS = set("byte int int16 int32 int64 long uint16 uint32 uint64 float double decimal".split())
_REST = pattern(r"(?i)[$@]args\b|\$MyInvocation\.(?:Unbound|Line)")
Token = tuple[str, int]


def read(path: str, text: str, files: Files) -> Interface:
    tokens = [(m[0], m.start()) for m in _TOKEN.finditer(text) if not m[0].startswith(("#", "<#"))]
    words = [word.lower() for word, _ in tokens]
    lines, place = Lines(path, text), Position(path)
    root = Command("", place, syntax="powershell")
    start = _block_start(words)
    rest = _REST.search(text)
    gap = Gap(f"takes any argument through {rest[0]}", lines.place(rest.start())) if rest else None
    if start is None:
        if not gap and "param" in words:
            reason = "has a param block that is not at the top of the script"
            gap = Gap(reason, lines.place(tokens[words.index("param")][1]))
        root = replace(root, complete=not gap, declared=False)
        return Interface(root, reads_arguments=bool(gap), gap=gap)
    end = _group_end(words, start)
    found = (_parameter(tokens[part], words[part], lines) for part in _split(words, start, end))
    options = [option for option in found if option]
    attributes = {_attribute_name(word) for before, word in pairwise(words[:end]) if before == "["}
    is_advanced = not attributes.isdisjoint(("cmdletbinding", "parameter"))
    if is_advanced:
        gap = None  # an advanced script rejects unknown parameters, whatever it does with $args
    # Any other script ignores what it does not know, so a common parameter does no harm there.
    names = _COMMON + _SHOULD_PROCESS * ("supportsshouldprocess" in words[:start])
    common = Option((), place, counted=False, builtin=True, hidden=True)
    options += [replace(common, names=(f"-{name}",)) for name in names]
    for index, word in enumerate(words):
        if word == "dynamicparam":
            gap = Gap("adds parameters at run time", lines.place(tokens[index][1]))
        elif word == "valuefromremainingarguments" and start <= index < end:
            gap = Gap("collects all remaining arguments", lines.place(tokens[index][1]))
    root = replace(root, place=lines.place(tokens[start][1]), options=tuple(options))
    root = replace(root, complete=not gap, ignores_unknown=not is_advanced, abbreviations=True)
    return Interface(root, gap=gap)


def _attribute_name(word: str) -> str:
    """`parameter` for `system.management.automation.parameterattribute` too."""
    return word.rpartition(".")[2].removesuffix("attribute")


def _group_end(words: list[str], start: int) -> int:
    depth = 0
    for index in range(start, len(words)):
        depth += (words[index] in ("(", "[", "{")) - (words[index] in (")", "]", "}"))
        if depth <= 0:
            return index
    return len(words)


def _block_start(words: list[str]) -> int | None:
    """The `(` of the script's param block, which only attributes and `using` lines may precede."""
    index = 0
    while index < len(words):
        if words[index] == "[":
            index = _group_end(words, index) + 1
        elif words[index] == "using":
            index += 3
        else:
            return index + 1 if words[index : index + 2] == ["param", "("] else None
    return None


def _split(words: list[str], start: int, end: int) -> Iterator[slice]:
    """The parts of the group from `start` to `end` that its own commas separate."""
    first = index = start + 1
    while index < end:
        if words[index] == ",":
            yield slice(first, index)
            first = index + 1
        index = _group_end(words, index) + 1
    yield slice(first, index)


def _parameter(tokens: list[Token], words: list[str], lines: Lines) -> Option | None:
    index = 0
    attributes: dict[str, list[str]] = {}
    while index < len(words) - 1 and words[index] == "[":
        last = _group_end(words, index)
        given = [word for word, _ in tokens[index + 2 : last] if word not in ("(", ")", ",")]
        attributes[_attribute_name(words[index + 1])] = given
        index = last + 1
    if index >= len(words) or not words[index].startswith("$"):
        return None
    name, offset = tokens[index]
    aliases = (f"-{_unquote(alias)}" for alias in attributes.get("alias", ()))
    choices = attributes.get("validateset", [])
    scalars = {kind for kind in ("string", *_NUMBERS) if attributes.get(kind) == []}
    is_listed = bool(choices) and all(map(_is_constant, choices))
    default = [word for word, _ in tokens[index + 2 :]]
    count = int(attributes.keys().isdisjoint(("switch", "switchparameter")))
    return Option(
        (f"-{name[1:].strip('{}')}", *aliases),
        lines.place(offset),
        count,
        count,
        choices=tuple(map(_unquote, choices)) if is_listed else None,
        ignore_case=True,
        separator="" if scalars else ",",
        value_type="numeral" if scalars & _NUMBERS else "text",
        default=_unquote(default[0]) if len(default) == 1 and _is_constant(default[0]) else None,
    )


def _is_constant(word: str) -> bool:
    return word.isdecimal() or (word[0] in "'\"" and "$" not in word)


def _unquote(word: str) -> str:
    return word.strip("'\"").replace("''", "'")
