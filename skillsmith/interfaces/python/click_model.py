"""An imitation of click that records what it is told."""

from __future__ import annotations

from dataclasses import replace

from skillsmith.interfaces.model import Command, Option, Position
from skillsmith.interfaces.python.click_parameters import (
    PRESETS,
    Choice,
    Parameter,
    is_standard,
    read_choice,
    read_parameter,
)
from skillsmith.interfaces.python.parsers import Parser
from skillsmith.interfaces.python.trace import Call, Model, Native
from skillsmith.interfaces.python.values import (
    MORE,
    UNKNOWN,
    Function,
    escape,
    items,
    strings,
    truth,
)

_SIMPLE_TYPES = {"Path", "File", "IntRange", "FloatRange", "DateTime"}
_SUFFIXES = ("command", "cmd", "group", "grp")
Settings = dict[object, object]


def click_call(name: str, call: Call) -> object:
    if name in ("command", "group"):
        return _decorator(call, name == "group", None)
    if name in ("Command", "Group"):
        return _construct(call, name == "Group")
    if name in ("option", "argument", *PRESETS):
        parameter = read_parameter(name, call.args, call)
        return Native(lambda inner: _attach(inner.get("f", 0), parameter))
    if name in ("Option", "Argument"):
        return read_parameter(name.lower(), items(call.get("param_decls", 0)) or [UNKNOWN], call)
    if name == "Choice":
        return read_choice(call)
    if name in _SIMPLE_TYPES:
        return Choice(None)
    if name in ("pass_context", "pass_obj"):
        return call.get("f", 0)
    if name == "make_pass_decorator":
        return Native(lambda inner: inner.get("f", 0))
    return UNKNOWN if name in ("echo", "secho", "style") else NotImplemented


class ClickCommand(Parser):
    kind = "click"
    takes_plugins = True

    def __init__(self, call: Call, name: object, place: Position, is_group: bool) -> None:
        self.names: tuple[str, ...] = (name,) if isinstance(name, str) else ()
        self.place = place
        self.is_group = is_group
        self.parameters: list[Option] = []
        self.children: list[tuple[tuple[str, ...], ClickCommand]] = []
        self.children_complete = True
        self.escaped = not is_standard(call.get("cls"))
        self.chained = truth(call.get("chain")) is not False
        self.hidden = call.get("hidden") is True
        self.has_help = call.get("add_help_option") is not False
        self.settings = settings(call.get("context_settings"))
        given = call.get("params", default=())
        for parameter in [] if given == () else items(given) or [UNKNOWN]:
            _attach(self, parameter if isinstance(parameter, Parameter) else Parameter(None))
        self.add_all(call.get("commands"))

    def escape(self) -> None:
        self.escaped = True

    def attribute(self, name: str) -> object:
        return self.names[0] if name == "name" and self.names else super().attribute(name)

    def add_all(self, commands: object) -> None:
        if commands is None:
            return
        for item in items(commands) or [UNKNOWN]:
            if isinstance(commands, dict):
                self.add(commands.get(item), item)
            else:
                self.add(item, None)

    def add(self, child: object, name: object) -> None:
        if not isinstance(child, ClickCommand):
            self.children_complete = False
            return
        child.attached = True
        names = child.names if name is None else (name,) if isinstance(name, str) else ()
        if names:
            # Of two commands with one name, either may be the one that stays.
            for other_names, other in self.children:
                other.escaped |= other is not child and other_names[0] == names[0]
            self.children.append((names, child))
        else:
            self.children_complete = False

    def method(self, name: str, call: Call) -> object:
        if name in ("command", "group"):
            return _decorator(call, name == "group", self)
        if name == "add_command":
            self.add(call.get("cmd", 0), call.get("name", 1))
        elif name in ("__call__", "main"):
            self.settings = self.settings | settings(dict(call.keywords))
            self.parse(call.get("args", 0), call)
        elif name == "result_callback":
            return Native(lambda inner: inner.get("f", 0))
        else:
            self.escape()
        return UNKNOWN

    def command(self, names: tuple[str, ...] = ("",), outer: Settings | None = None) -> Command:
        inherited = (outer or {}) | self.settings
        children = tuple(child.command(title, inherited) for title, child in self.children)
        if self.chained:
            children = tuple(child.opened() for child in children)
        command = Command(
            names[0],
            self.place,
            names[1:],
            subcommands=children,
            subcommands_complete=self.children_complete,
            complete=bool(children) or not self.is_group,
            hidden=self.hidden,
        )
        command = finish(command, self.parameters, inherited, self.has_help)
        return command.opened() if self.escaped else command


def settings(value: object) -> Settings:
    if value is None:
        return {}
    return dict(value) if isinstance(value, dict) else {MORE: UNKNOWN}


def finish(command: Command, parameters: list[Option], given: Settings, has_help: bool) -> Command:
    """Give `command` its parameters under the context settings that apply to it."""
    options = [one for one in parameters if one.names[0].startswith("-")]
    if "auto_envvar_prefix" in given or "default_map" in given:
        options = [replace(option, required=False, default=None) for option in options]
    help_names = strings(given.get("help_option_names", ("--help",)))
    taken = {name for option in options for name in option.names}
    free = tuple(name for name in help_names or () if name not in taken)
    if has_help and free:
        options.append(Option(free, command.place, builtin=True, exits=True))
    command = replace(
        command,
        options=tuple(options),
        positionals=tuple(one for one in parameters if not one.names[0].startswith("-")),
        interspersed=given.get("allow_interspersed_args", True) is True,
    )
    lenient = any(
        truth(given.get(key)) is not False
        for key in ("ignore_unknown_options", "token_normalize_func", "resilient_parsing", MORE)
    )
    lenient |= bool(command.subcommands) and bool(given.get("allow_interspersed_args"))
    return command.opened() if lenient or help_names is None else command


def _decorator(call: Call, is_group: bool, parent: ClickCommand | None) -> object:
    first = call.get("name", 0)

    def decorate(function: object, name: object) -> object:
        if not isinstance(function, Function):
            if parent:
                parent.children_complete = False
            return UNKNOWN
        original = function.wrapped or function
        made = ClickCommand(call, name, original.scope.module.place(original.node), is_group)
        if name is None and function.name:
            full = function.name.lower().replace("_", "-")
            stem, dash, suffix = full.rpartition("-")
            # click drops these suffixes from 8.2 on.
            made.names = (stem, full) if dash and suffix in _SUFFIXES else (full,)
        made.parameters += function.parameters
        made.escaped |= function.opaque or len(call.args) > 1
        if parent:
            parent.add(made, None)
        return call.trace.add(made)

    if isinstance(first, Function):
        return decorate(first, None)
    return Native(lambda inner: decorate(inner.get("f", 0), first))


def _construct(call: Call, is_group: bool) -> Model:
    made = ClickCommand(call, call.get("name", 0), call.place, is_group)
    made.escaped |= len(call.args) > 1
    return call.trace.add(made)


def _attach(target: object, parameter: Parameter) -> object:
    if parameter.option is None or not isinstance(target, Function | ClickCommand):
        escape(target)
    elif isinstance(target, Function):
        # Decorators apply from the bottom up.
        target.parameters.insert(0, parameter.option)
    else:
        target.parameters.append(parameter.option)
    return target
