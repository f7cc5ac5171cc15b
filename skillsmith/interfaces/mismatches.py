"""What a parser would reject in a command line, how sure that is, and what was probably meant."""

from dataclasses import dataclass
from typing import Literal

from skillsmith.interfaces.model import Named, Option

MismatchKind = Literal[
    "unknown-flag",
    "misplaced-flag",
    "unknown-subcommand",
    "invalid-choice",
    "invalid-value",
    "missing-option",
    "missing-argument",
    "extra-argument",
    "takes-no-arguments",
]


@dataclass(frozen=True)
class Mismatch:
    kind: MismatchKind
    index: int
    """The index of the wrong argument; -1 for something that is missing."""
    word: str
    """The flag without its value, the subcommand, the value, or the name of what is missing."""
    option: Option | None = None
    """The option whose value is invalid, or that is missing."""
    offset: int = 0
    """Where `word` starts in the argument's text, as the value does in `--format=xml`."""
    path: tuple[str, ...] = ()
    """The subcommands that lead to the command concerned."""
    candidates: tuple[Named, ...] = ()
    """The valid names. For a misplaced flag, its owners: "db init", or "" for the program.

    For a missing argument, the flag that may have taken it as one of its values.
    """
    certain: bool = False
