"""What we have learnt so far from following a program's start-up code.

Nothing is executed: this is abstract interpretation. It takes both branches of any condition
that is not constant, and stops when the program parses its arguments.
"""

from __future__ import annotations

import ast
from collections.abc import Callable
from dataclasses import dataclass, field

from skillsmith.interfaces.model import Gap, Position
from skillsmith.interfaces.python.definitions import Function, Instance, Method, Module
from skillsmith.interfaces.python.imports import Finder
from skillsmith.interfaces.python.operations import Tracked, escape
from skillsmith.interfaces.python.values import UNKNOWN, Argv

MAX_STEPS = 100_000
MAX_DEPTH = 20


class Finished(Exception):
    """The arguments are parsed or MAX_STEPS is reached, so the rest of the program is skipped."""


@dataclass(eq=False)
class Trace:
    finder: Finder
    invoke: Callable[[object, Call], object]
    modules: dict[str, Module] = field(default_factory=dict)
    models: list[Model] = field(default_factory=list)
    parsed: list[Model] = field(default_factory=list)
    """The parsers that were given the command line."""
    stack: list[Function] = field(default_factory=list)
    called: set[Function] = field(default_factory=set)
    idle: set[Function] = field(default_factory=set)
    """Functions that did nothing of interest when they were followed."""
    effects: int = 0
    visited: set[tuple[str, int | None]] = field(default_factory=set)
    """The lines on which a method of a model was used."""
    holders: set[str] = field(default_factory=set)
    """The variables and attributes that have held a model."""
    shared: list[object] = field(default_factory=list)
    """The mutable globals, which any other module could change."""
    steps: int = 0
    doubt: int = 0
    """How many undecided conditions the current statement depends on."""
    at: tuple[Module, ast.stmt | ast.expr] | None = None
    """The current statement or decorator."""
    gap: Gap | None = None
    """The first thing that may have changed any parser."""
    commands_gap: Gap | None = None
    """The first thing that may have added a subcommand to any group."""
    argv_readers: dict[str, Position] = field(default_factory=dict)
    """By file, where its code first fetched `sys.argv`."""
    guessed_entry: bool = False
    """The parser was found in a function that the program may never call."""
    catching: int = 0
    """How many enclosing blocks catch the parser's error and continue."""
    serves: bool = False
    """The program imports an MCP library, and may add tools after it has parsed its arguments."""
    counts_argv: bool = False
    inspects_argv: bool = False
    argv_change: Gap | None = None
    skipped_import: Gap | None = None

    def here(self, reason: str) -> Gap:
        place = self.at[0].place(self.at[1]) if self.at else Position(self.finder.entry)
        return Gap(reason, place)

    def give_up(self, reason: str) -> None:
        self.gap = self.gap or self.here(reason)

    def miss(self, method: str, gap: Gap) -> None:
        """Note a call of `method` on some parser or server, which we could not follow."""
        if method in ("add_command", "add_typer", "command", "group"):
            self.commands_gap = self.commands_gap or gap
        else:
            self.gap = self.gap or gap

    def change_argv(self, reason: str = "changes sys.argv before it parses it") -> None:
        self.argv_change = self.argv_change or self.here(reason)

    def step(self) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS:
            self.give_up("runs too much code before it parses its arguments")
            raise Finished

    def skip_code(self, reason: str = "loads code at run time that may change its parser") -> None:
        """A module runs that we do not follow. It can reach globals, but no local parser."""
        self.effects += 1
        for value in self.shared:
            if isinstance(value, Model):
                value.expose(reason)
            else:
                escape(value, reason)
        self.shared.clear()

    def add(self, model: Model) -> Model:
        self.models.append(model)
        return model


@dataclass
class Call:
    trace: Trace
    module: Module
    node: ast.expr | ast.stmt
    args: list[object]
    keywords: dict[str, object] = field(default_factory=dict)
    vague_args: bool = False
    vague_keywords: bool = False
    spread: Argv | None = None
    """Set for a call such as `main(*sys.argv[1:])`."""

    def get(self, name: str, position: int | None = None, default: object = None) -> object:
        if position is not None and position < len(self.args):
            return self.args[position]
        vague = self.vague_keywords or (self.vague_args and position is not None)
        return self.keywords.get(name, UNKNOWN if vague else default)

    def has(self, *names: str) -> bool:
        """Whether any of these keywords may be given, as something other than None."""
        return any(self.get(name) is not None for name in names)

    def bare(self) -> Call:
        """A call at the same place, without arguments."""
        return Call(self.trace, self.module, self.node, [])

    @property
    def place(self) -> Position:
        node = self.node
        return self.module.place(node.args[0] if isinstance(node, ast.Call) and node.args else node)


class Model(Tracked):
    """A library object that we simulate, such as a parser."""

    takes_plugins = False
    """Other modules commonly import it to register themselves."""
    cosmetic = frozenset(
        {"required", "dest", "description", "epilog", "usage", "prog", "help", "title"}
    )
    """The attributes that can be set without changing what it accepts."""

    settable = frozenset(
        """params commands context_settings allow_extra_args ignore_unknown_options prefix_chars
        fromfile_prefix_chars allow_interspersed_args chain""".split()
    )
    """The library's own attributes that change what it accepts."""
    instance: Instance | None = None
    """Holds the methods and attributes that a subclass in the program adds."""

    def expose(self, reason: str) -> None:
        """Code that we cannot read could import this object, though it is not given it."""
        self.escape(reason)

    def attribute(self, name: str) -> object:
        return UNKNOWN if name in self.cosmetic else Method(self, name)

    def method(self, name: str, call: Call) -> object:
        self.escape(f"calls {name}(), whose effect on the parser skillsmith does not know")
        return UNKNOWN
