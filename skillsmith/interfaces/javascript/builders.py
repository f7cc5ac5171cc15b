"""Follow chains of method calls on the builder objects of commander and yargs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from skillsmith.interfaces.javascript import scopes
from skillsmith.interfaces.javascript.tree import CONTAINERS, JsFile, JsNode
from skillsmith.interfaces.model import Command, Gap, Option, Position

COMPUTED_COMMANDS = "computes the names of its subcommands"
DEFAULT_COMMAND = "has a default subcommand"
_LOST = "uses its parser in a way that could not be followed"
_REGISTERS = ("option", "options", "requiredOption", "addOption", "command", "addCommand")
_MAX_STEPS = 3000
_MAX_LEVELS = 20


@dataclass(eq=False)
class CommandBuilder:
    """A command under construction."""

    place: Position
    names: list[str] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    positionals: list[Option] = field(default_factory=list)
    children: list[CommandBuilder] = field(default_factory=list)
    called: set[str] = field(default_factory=set)
    """The methods that were called on it."""
    level: int = 0
    hidden: bool = False
    gap: Gap | None = None
    """Why it may accept anything."""
    subcommands_gap: Gap | None = None
    """Why it may have more subcommands."""

    def give_up(self, reason: str, node: JsNode) -> None:
        self.gap = self.gap or node.gap(reason)

    def adopt(self, child: CommandBuilder, call: JsNode) -> None:
        child.level = self.level + 1
        if child.level > _MAX_LEVELS:
            self.give_up(_LOST, call)
        else:
            self.children.append(child)

    def command(self) -> Command:
        name, *aliases = self.names or [""]
        children = [child.command() for child in self.children]
        if children:
            children.append(Command("help", self.place, hidden=True).opened())
        made = Command(
            name,
            self.place,
            tuple(aliases),
            tuple(self.options),
            () if children else tuple(self.positionals),
            tuple(children),
            complete=bool(children) or self.subcommands_gap is None,
            subcommands_complete=self.subcommands_gap is None,
            interspersed="passThroughOptions" not in self.called,
            hidden=self.hidden,
            gap=self.gap or (None if children else self.subcommands_gap),
        )
        return made.opened() if self.gap else made


Method = Callable[["ChainReader", CommandBuilder, JsNode], CommandBuilder | None]
"""Does what a call does to a builder, and gives the builder that it returns, if any."""


class ChainReader:
    """Finds every expression that holds a builder."""

    def __init__(self, apply: Method) -> None:
        self.apply = apply
        self.holders: dict[JsNode, list[CommandBuilder]] = {}
        self._pending: list[tuple[JsNode, CommandBuilder]] = []
        self._steps = 0
        self._passed: dict[tuple[JsNode, CommandBuilder], list[JsNode]] = {}
        """The calls in which a function was given a builder."""
        self._returned: set[tuple[JsNode, CommandBuilder]] = set()

    def follow(self, builder: CommandBuilder, nodes: list[JsNode]) -> None:
        self._add(builder, nodes)
        while self._pending:
            node, holder = self._pending.pop()
            if holder not in self.holders.setdefault(node, []):
                self.holders[node].append(holder)
                self._step(holder, node)

    def bind(self, builder: CommandBuilder, name: JsNode) -> None:
        variable = scopes.variable(name)
        initialized = [one for one in variable.declarations if one.parent.child("value")]
        if name.kind != "identifier" or len(initialized + variable.writes) > 1:
            # A variable that holds several builders in turn would give each the others' options.
            builder.give_up(_LOST, name)
        else:
            self._add(builder, variable.reads)

    def check_nothing_missed(self, file: JsFile, root: CommandBuilder) -> None:
        """Give up if anything is registered on an object that is not known to be a builder."""
        for call in file.calls(*_REGISTERS):
            if call.receiver and call.receiver not in self.holders:
                root.give_up(_LOST, call.at(0).child("property"))

    def _add(self, builder: CommandBuilder, nodes: list[JsNode]) -> None:
        self._steps += len(nodes)
        if self._steps <= _MAX_STEPS:
            self._pending += [(node, builder) for node in reversed(nodes)]
        elif nodes:
            builder.give_up(_LOST, nodes[0])

    def _step(self, builder: CommandBuilder, node: JsNode) -> None:
        if call := node.method_call:
            builder.called.add(call.callee)
            if result := self.apply(self, builder, call):
                self._add(result, [call])
        elif node.role == "object" and node.parent.last_name in ("commands", "options"):
            builder.give_up(_LOST, node.parent)
        elif node.assigned_to.kind == "identifier":
            self.bind(builder, node.assigned_to)
        elif function := scopes.returned_by(node):
            # A helper that returns what it was given returns another builder at each call.
            self._returned.add((function, builder))
            self._add(builder, self._passed.get((function, builder)) or scopes.calls_of(function))
        elif node.passed_to and node.parent.callee != "addCommand":
            function = scopes.function_of(node.parent.at(0))
            self._passed.setdefault((function, builder), []).append(node.parent)
            if (function, builder) in self._returned:
                self._add(builder, [node.parent])
            self.bind(builder, scopes.parameter_for(node) or node.parent)
        elif node.parent.kind in CONTAINERS:
            builder.give_up(_LOST, node)
        elif scopes.is_alternative(node):
            self._add(builder, [node.parent])
