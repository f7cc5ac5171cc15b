"""Reads `<name>.yaml`. docs/hosts.md describes its keys."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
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
    types: tuple[str, ...] = ("core",)
    """`core` for YAML 1.2's, and the kinds of YAML 1.1 value that it knows. None: all is text."""
    forgives: tuple[str, ...] = ()
    second_try: SecondTry | None = None


@dataclass(frozen=True)
class Cut:
    keys: tuple[str, ...]
    over: int
    where: str


@dataclass(frozen=True)
class Host:
    name: str
    title: str
    package: str
    version: str
    reading: Reading
    refuses: tuple[str, ...]
    notes: Mapping[str, str]
    """By trait, what follows from it in a skill that loads."""
    cuts: tuple[Cut, ...]
    keys: tuple[str, ...]


@cache
def load_host(name: str) -> Host:
    root = parse(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8")).root
    data = to_data(root) if root else {}
    return Host(
        name,
        data["title"],
        data["package"],
        data["version"],
        _reading(data["reading"]),
        tuple(data["refuses"]),
        data.get("notes", {}),
        tuple(Cut(tuple(c["keys"]), c["over"], c["where"]) for c in data.get("cuts", ())),
        tuple(data.get("keys", ())),
    )


def _reading(data: dict[str, Any]) -> Reading:
    return Reading(
        re.compile(data["opening"]),
        re.compile(data["closing"]),
        tuple(data["types"]),
        tuple(data.get("forgives", ())),
        _second_try(data["second-try"]) if "second-try" in data else None,
    )


def _second_try(data: dict[str, Any]) -> SecondTry:
    values = re.compile(data["values"], re.M) if "values" in data else None
    return SecondTry(data["after"], data["how"], values, data.get("if-starts", "").encode())
