"""The commands, flags and tools of a program, whichever reader found them."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Protocol

Syntax = Literal["argparse", "getopt", "loose", "powershell"]
"""How words become flags.

argparse: values never start with a dash, and positionals may precede a subcommand.
getopt: a flag takes the next words whatever they look like, and `-abc` is three flags.
loose: we know the names, but not how many values each flag takes.
powershell: one dash, any case, any unique prefix, and `-Name:value`.
"""

ValueType = Literal["text", "integer", "number", "numeral"]
"""What a parser converts a value to.

integer, number: whatever Python's `int` and `float` take.
numeral: a number in any notation of PowerShell, such as `0x10` or `2kb`.
"""


class Files(Protocol):
    """The only way in which a reader reaches files. Paths are POSIX and relative to one root."""

    def text(self, path: str) -> str | None: ...

    def python(self, path: str) -> ast.Module | None: ...

    def syntax_error(self, path: str) -> SyntaxError | None: ...

    def exists(self, path: str) -> bool: ...


class Position(NamedTuple):
    """Where a name is defined. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1


class Named(NamedTuple):
    """A name that a program defines, such as that of a subcommand or of an MCP tool."""

    name: str
    place: Position


class EnvironmentVariable(NamedTuple):
    """An environment variable that a program reads."""

    name: str
    place: Position
    required: bool = False
    """The read itself fails when it is not set, as `os.environ[name]` and `${name:?}` do."""


@dataclass(frozen=True)
class Option:
    """A flag with all its spellings, or a positional, whose one name has no dash."""

    names: tuple[str, ...]
    place: Position
    min_values: int = 0
    max_values: int | None = 0
    """None when there is no upper limit."""
    counted: bool = True
    """False when the number of values is not known."""
    choices: tuple[str, ...] | None = None
    ignore_case: bool = False
    """Applies to the choices."""
    separator: str = ""
    """One word may hold several values, with this between them."""
    value_type: ValueType = "text"
    default: str | None = None
    """Set only for a known constant, written as a user would type it."""
    required: bool = False
    """For a positional, that the parser refuses a line with fewer than `min_values` for it."""
    hidden: bool = False
    builtin: bool = False
    """Supplied by the parser library, such as --help, so that no doc needs to mention it."""
    exits: bool = False
    """Exits at once, as --help and --version do."""
    inherited: bool = False
    """Also accepted after any subcommand below."""
    remainder: bool = False
    """Takes the rest of the line, flags included."""
    is_stem: bool = False
    """Its names are prefixes: it matches every flag that starts with one of them."""
    metavar: str | None = None
    choices_in_prose: bool = False
    """They come from a sentence of its help, so the program may take more."""

    @property
    def name(self) -> str:
        """The spelling to show: the first long one, if there is any."""
        return next((one for one in self.names if one[:2] == "--" and len(one) > 3), self.names[0])

    def opened(self) -> "Option":
        """A copy that takes any value, and may be left out."""
        return replace(self, choices=None, value_type="text", required=False)


class Gap(NamedTuple):
    """Why a reader could not list everything that a program accepts."""

    reason: str
    """Follows the program's name in a message: "passes its arguments to another program"."""
    place: Position


class WordLimits(NamedTuple):
    """How many arguments, flags included, a script insists on before it does anything else."""

    least: int
    most: int | None
    place: Position


@dataclass(frozen=True)
class Command:
    """A program or one of its subcommands. The name of the program itself is empty."""

    name: str
    place: Position
    aliases: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    positionals: tuple[Option, ...] = ()
    subcommands: tuple["Command", ...] = ()
    default: str = ""
    """The subcommand that is given a line which names none."""
    complete: bool = True
    """`options` lists every flag that this command accepts."""
    subcommands_complete: bool = True
    hides_subcommands: bool = False
    """Its first word may be a positional, or else a subcommand that is listed nowhere."""
    refuses_extra: bool = False
    """It refuses a word for which `positionals` has no place."""
    ignores_unknown: bool = False
    """It runs even with a flag that it does not know."""
    limits: WordLimits | None = None
    file_prefixes: str = ""
    """A word that starts with one of these characters names a file with more arguments."""
    declared: bool = True
    """Read from a parser's declaration, not gathered from the literals of hand-written parsing."""
    abbreviations: bool = False
    interspersed: bool = True
    """False when the parser stops reading flags at the first positional."""
    syntax: Syntax = "getopt"
    hidden: bool = False
    verbs: tuple[Named, ...] = ()
    """The first arguments that a hand-written dispatch accepts. They share the same flags."""
    gap: Gap | None = None
    """Why its flags or subcommands are incomplete. The first one becomes `Interface.gap`."""

    def walk(self) -> Iterator["Command"]:
        """Yield this command and all below it, parents first."""
        return (command for _, command in self.paths())

    def paths(self) -> Iterator[tuple[tuple[str, ...], "Command"]]:
        """Like `walk`, with the subcommand names that lead from here to each command."""
        pending: list[tuple[tuple[str, ...], Command]] = [((), self)]
        while pending:
            path, command = pending.pop()
            yield path, command
            pending.extend(((*path, sub.name), sub) for sub in reversed(command.subcommands))

    def undeclared(self) -> "Command":
        """A copy whose mismatches are uncertain, as code may read argv before the parser does."""
        subcommands = tuple(sub.undeclared() for sub in self.subcommands)
        return replace(self, declared=False, subcommands=subcommands)

    def optional(self) -> "Command":
        """A copy in which nothing is required, here or in any subcommand."""
        return replace(
            self,
            options=tuple(replace(one, required=False) for one in self.options),
            positionals=tuple(replace(one, required=False) for one in self.positionals),
            subcommands=tuple(sub.optional() for sub in self.subcommands),
        )

    def accepting(self, extra: Iterable[Option]) -> "Command":
        """A copy with extra flags that the program checks, and may exit on, before it parses."""
        known = {name for one in self.walk() for option in one.options for name in option.names}
        new = (replace(one, inherited=True, exits=True) for one in extra if one.name not in known)
        return replace(self, options=(*self.options, *new))

    def opened(self) -> "Command":
        """A copy that accepts any flag, subcommand or value, and requires nothing."""
        return replace(
            self,
            options=tuple(one.opened() for one in self.options),
            positionals=tuple(one.opened() for one in self.positionals),
            subcommands=tuple(sub.opened() for sub in self.subcommands),
            complete=False,
            subcommands_complete=False,
            refuses_extra=False,
            limits=None,
            verbs=(),
        )

    def opened_by(self, gap: Gap | None) -> "Command":
        """Like `opened`, and records the cause. Without a gap, the command is unchanged."""
        return replace(self.opened(), gap=self.gap or gap) if gap else self

    def with_more_subcommands(self, gap: Gap | None) -> "Command":
        """A copy in which any group may have further subcommands."""
        if gap is None or not (self.subcommands or self.name):
            return self.opened_by(gap)
        if not self.subcommands:
            return self
        below = tuple(sub.with_more_subcommands(gap) for sub in self.subcommands)
        return replace(self, subcommands=below, subcommands_complete=False, gap=self.gap or gap)

    def partly_opened_by(self, gap: Gap | None) -> "Command":
        """Like `opened_by`, but the subcommands that it has are only made uncertain."""
        if gap is None:
            return self
        below = tuple(sub.undeclared() for sub in self.subcommands)
        return replace(replace(self, subcommands=()).opened_by(gap), subcommands=below)


@dataclass(frozen=True)
class Interface:
    """Everything that one program accepts.

    A program that never looks at its arguments has `reads_arguments` false and an empty root. A
    root of None means that the source says nothing about a command line, or that it could not be
    read at all; the gap then says why.
    """

    root: Command | None = None
    reads_arguments: bool = True
    tools: tuple[Named, ...] = ()
    tools_complete: bool = False
    server_name: str | None = None
    gap: Gap | None = None
    """Set when the root is missing or incomplete, and the reader knows the cause."""


class InterfaceReader(Protocol):
    """A module that reads the programs of one language."""

    def read(self, path: str, text: str, files: Files) -> Interface | None:
        """`text` has LF line endings and no byte order mark. None if it is not understood."""
