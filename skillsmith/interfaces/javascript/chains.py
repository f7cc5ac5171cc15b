"""Follow chains of method calls on the builder objects of commander and yargs."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from skillsmith.interfaces.javascript import scopes
from skillsmith.interfaces.javascript.tokens import Source
from skillsmith.interfaces.model import Command, Option, Position

_REGISTERS = ("option", "options", "requiredOption", "addOption", "command", "addCommand")


@dataclass(eq=False)
class Builder:
    """A command under construction."""

    place: Position
    names: list[str] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    positionals: list[Option] = field(default_factory=list)
    children: list[Builder] = field(default_factory=list)
    marks: set[str] = field(default_factory=set)
    """The methods without a lasting value that were called, and "open" or "more-commands"."""

    def command(self) -> Command:
        name, *aliases = self.names or [""]
        children = tuple(child.command() for child in self.children)
        made = Command(
            name,
            self.place,
            tuple(aliases),
            tuple(self.options),
            () if children else tuple(self.positionals),
            children,
            subcommands_complete="more-commands" not in self.marks,
            interspersed="passThroughOptions" not in self.marks,
            hidden="hidden" in self.marks,
        )
        if "more-commands" in self.marks and not children:
            made = replace(made, complete=False)
        return made.opened() if "open" in self.marks else made


class Chains:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.visited: set[int] = set()
        self.results: dict[int, Builder] = {}
        """The builder that each followed expression ends with, by its first token."""
        self.adopted: list[tuple[Builder, int]] = []
        self.bound: set[tuple[int, Builder]] = set()

    def apply(self, builder: Builder, method: str, opener: int) -> Builder | None:
        """Call a method. The result is the builder that it returns, if it returns one."""
        raise NotImplementedError

    def follow(self, builder: Builder, start: int, end: int) -> None:
        """Follow the calls after the expression from `start` to `end`, which gives `builder`."""
        source = self.source
        while source.at(end) == ".":
            if source.at(end + 2) != "(":
                if source.at(end + 1) in ("commands", "options"):
                    builder.marks.add("open")
                return
            self.visited.add(end + 1)
            result = self.apply(builder, source.at(end + 1), end + 2)
            if result is None:
                return
            builder, end = result, source.after(end + 2)
        self.results[start] = builder
        self.hand_on(builder, start - (source.at(start - 1) == "await"))

    def hand_on(self, builder: Builder, start: int) -> None:
        source, parent = self.source, self.source.parents[start]
        before, callee = source.at(start - 1), source.callee(parent)
        if before == "=":
            name = start - 4 if source.at(start - 3) == ":" else start - 2
            if source.is_word(name) and source.at(name - 1) != ".":
                self.bind(name, builder)
        elif before in ("return", "=>"):
            self.follow_calls(builder, start)
        elif callee and callee != "addCommand" and before in ("(", ","):
            if (parameter := scopes.parameter_for(source, start)) is not None:
                self.bind(parameter, builder)
            else:
                builder.marks.add("open")
        elif source.at(parent) == "[" or (source.at(parent) == "{" and before in (":", ",")):
            builder.marks.add("open")

    def follow_calls(self, builder: Builder, index: int) -> None:
        """Carry on after the calls of the function that returns `builder`."""
        source = self.source
        function = scopes.enclosing_function(source, index)
        if function is None or (function[1][0], builder) in self.bound:
            return
        self.bound.add((function[1][0], builder))
        for call in scopes.calls_of(source, function[0]):
            # A helper that returns what it was given returns another builder at each call.
            given = [self.results[a] for a, _ in source.parts(call) if a in self.results]
            if builder in given or not any(key == function[1][0] + 1 for key, _ in self.bound):
                self.follow(builder, call - 1, source.after(call))

    def bind(self, name: int, builder: Builder) -> None:
        if (name, builder) in self.bound:
            return
        self.bound.add((name, builder))
        if len(self.bound) > 2000:
            builder.marks.add("open")
            return
        uses = scopes.same_variable(self.source, name)
        if sum(self.source.at(use + 1) == "=" for use in uses) > 1:
            # The variable holds several builders in turn, and each would get the others' options.
            builder.marks.add("open")
            return
        for use in uses:
            if use != name and self.source.at(use + 1) != "=":
                self.follow(builder, use, use + 1)

    def missed_something(self) -> bool:
        """Whether anything is registered on a receiver that we did not recognise."""
        source = self.source
        return any(
            source.at(use - 1) == "." and source.at(use + 1) == "(" and use not in self.visited
            for method in _REGISTERS
            for use in source.uses(method)
        )
