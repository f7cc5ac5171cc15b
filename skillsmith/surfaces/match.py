"""Check one command line against a surface."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from skillsmith.surfaces.model import Command, Option, Place, Surface

ProblemKind = Literal[
    "unknown-flag",
    "misplaced-flag",
    "unknown-subcommand",
    "invalid-choice",
    "missing-option",
    "takes-no-arguments",
]


@dataclass(frozen=True, slots=True)
class Argument:
    """One word of a documented command line, without its quotes."""

    text: str
    literal: bool = True
    """False for a placeholder or a shell variable. The flag of `--out=<file>` is still read."""
    optional: bool = False
    """Inside the brackets of a synopsis."""
    spread: bool = False
    """May stand for any number of words."""


@dataclass(frozen=True, slots=True)
class Candidate:
    """A valid name that the author may have meant."""

    name: str
    place: Place


@dataclass(frozen=True, slots=True)
class Problem:
    kind: ProblemKind
    index: int
    """Of the argument at fault; -1 for a missing option."""
    word: str
    """The flag without its value, the subcommand, the value, or the name of the missing option."""
    path: tuple[str, ...]
    """The subcommands that lead to the command concerned."""
    candidates: tuple[Candidate, ...]
    """For a misplaced flag, the commands that own it: "db init", or "" for the program itself."""
    certain: bool
    option: Option | None = None
    """The option whose choice is invalid, or that is missing."""
    offset: int = 0
    """Where `word` starts in the argument's text, as the value does in `--format=xml`."""


@dataclass(frozen=True, slots=True)
class Match:
    command: Command | None
    path: tuple[str, ...]
    options: tuple[Option, ...]
    problems: tuple[Problem, ...]


def match(surface: Surface, arguments: Sequence[Argument], *, complete: bool) -> Match:
    """Follow `arguments` as the program would. `complete` says that no required word is left out."""
    return Match(surface.root, (), (), ())
