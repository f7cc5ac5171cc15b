"""Reads `<name>.yaml`. docs/hosts.md describes its keys."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

from skillsmith.parsing.yaml.nodes import to_data
from skillsmith.parsing.yaml.parse import parse


@dataclass(frozen=True)
class SecondTry:
    """What a host does when the first reading fails."""

    after: Literal["bad-yaml", "refusal"]
    how: Literal["quote", "lines", "lines-in-any-case"]
    values: re.Pattern[str] | None = None
    """Its group `value` is what gets quoted."""
    if_starts: bytes = b""
    """A pattern for the first bytes of the file, where the second try is fussier than the first."""


@dataclass(frozen=True)
class Reading:
    """How a host finds and parses the frontmatter."""

    opening: re.Pattern[str]
    closing: re.Pattern[str]
    types: Sequence[str]
    """`core` for YAML 1.2's, and the kinds of YAML 1.1 value that it knows. None: all is text."""
    forgives: Sequence[str] = ()
    second_try: SecondTry | None = None


@dataclass(frozen=True)
class Cut:
    keys: Sequence[str]
    over: int
    where: str


@dataclass(frozen=True)
class Host:
    name: str
    title: str
    package: str
    version: str
    reading: Reading
    cuts: Sequence[Cut]
    refuses: Sequence[str]
    notes: Mapping[str, str] = field(default_factory=dict)
    """By trait, what follows from it in a skill that loads."""
    keys: Sequence[str] = ()
    unlisted: Sequence[str] = ()
    """The traits that keep a loaded skill out of the model's first list."""
    room: int | None = None
    """How many columns of that list it gives to the user's skills. None if it is not known."""


@cache
def load_host(name: str) -> Host:
    root = parse(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8")).root
    data = to_data(root) if root else {}
    del data["format"]
    cuts = [Cut(**cut) for cut in data.pop("cuts", ())]
    room = data.pop("catalog", {}).get("room")
    return Host(name, reading=_reading(data.pop("reading")), cuts=cuts, room=room, **data)


def _reading(data: dict[str, Any]) -> Reading:
    opening, closing = re.compile(data.pop("opening")), re.compile(data.pop("closing"))
    second_try = _second_try(data.pop("second-try")) if "second-try" in data else None
    return Reading(opening, closing, second_try=second_try, **data)


def _second_try(data: dict[str, Any]) -> SecondTry:
    values = re.compile(data["values"], re.M) if "values" in data else None
    return SecondTry(data["after"], data["how"], values, data.get("if-starts", "").encode())
