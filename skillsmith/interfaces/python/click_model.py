"""A model of click that records the commands and options that a program declares."""

from dataclasses import replace

from skillsmith.interfaces.model import Command, Gap, Option, Position
from skillsmith.interfaces.python import click_parameters, parsers
from skillsmith.interfaces.python.click_parameters import PRESETS, ParameterType, read_parameter
from skillsmith.interfaces.python.definitions import Class, Function
from skillsmith.interfaces.python.operations import escape, items, strings, truth
from skillsmith.interfaces.python.trace import Call, Model
from skillsmith.interfaces.python.values import MORE, UNKNOWN, External

_SIMPLE_TYPES = {
    **dict.fromkeys(("Path", "File", "DateTime"), ParameterType()),
    "IntRange": ParameterType(value_type="integer"),
    "FloatRange": ParameterType(value_type="number"),
}
_SUFFIXES = ("command", "cmd", "group", "grp")
_LENIENT = ("ignore_unknown_options", "token_normalize_func", "resilient_parsing")
_OWN_SETTINGS = ("ignore_unknown_options", "allow_extra_args", "allow_interspersed_args")
_DEFAULT_GROUP = External("click_default_group.DefaultGroup")
CHAINS = "chains its subcommands"
NO_COMMANDS = "has a command group whose commands skillsmith cannot find"
Settings = dict[object, object]


def click_call(name: str, call: Call) -> object:
    if name in ("command", "group"):
        return _decorator(call, name == "group", None)
    if name in ("Command", "Group"):
        return call.trace.add(ClickCommand(call, call.get("name", 0), call.place, name == "Group"))
    if name in ("option", "argument", *PRESETS):
        parameter = read_parameter(name, call.args, call)
        return lambda inner: _attach(inner.get("f", 0), parameter)
    if name in ("Option", "Argument"):
        declarations = items(call.get("param_decls", 0)) or [UNKNOWN]
        return read_parameter(name.lower(), declarations, call) or UNKNOWN
    if name == "Choice":
        return click_parameters.read_choice(call)
    if name in _SIMPLE_TYPES:
        return _SIMPLE_TYPES[name]
    if name in ("pass_context", "pass_obj"):
        return call.get("f", 0)
    if name == "make_pass_decorator":
        return lambda inner: inner.get("f", 0)
    return UNKNOWN if name in ("echo", "secho", "style") else NotImplemented


class ClickParser(parsers.Parser):
    """What the models of click and typer share."""

    takes_plugins = True

    def expose(self, reason: str) -> None:
        """A plugin adds subcommands, but hardly ever a flag to a command that is already there."""
        self.is_certain = False
        self.miss_subcommand(reason)

    def take_class(self, kind: object) -> None:
        """For the `cls` of a command or a group."""
        bases = (
            [External(base) for base in kind.foreign_bases()] if isinstance(kind, Class) else [kind]
        )
        self.escape_if(not all(map(click_parameters.is_standard, bases)), parsers.CUSTOM_CLASS)
        if isinstance(kind, Class):
            self.use_class(kind)


class ClickCommand(ClickParser):
    def __init__(self, call: Call, name: object, place: Position, is_group: bool) -> None:
        super().__init__(call)
        self.names: tuple[str, ...] = (name,) if isinstance(name, str) else ()
        self.place = place
        self.is_group = is_group
        self.parameters: list[Option] = []
        self.children: list[tuple[tuple[str, ...], ClickCommand]] = []
        self.give_up_if(call.vague_keywords, parsers.COMPUTED_SETTINGS)
        self.default = call.get("default", default="")
        if call.get("cls") != _DEFAULT_GROUP or not isinstance(self.default, str):
            self.take_class(call.get("cls"))
        self.escape_if(len(call.args) > 1, "passes the settings of a command by position")
        self.chain_gap = None if truth(call.get("chain")) is False else self.trace.here(CHAINS)
        self.hidden = call.get("hidden") is True
        self.has_help = call.get("add_help_option") is not False
        self.settings = settings(call.get("context_settings"))
        given = call.get("params", default=())
        for parameter in [] if given == () else items(given) or [UNKNOWN]:
            _attach(self, parameter)
        commands = call.get("commands")
        for item in [] if commands is None else items(commands) or [UNKNOWN]:
            child, key = (commands.get(item), item) if isinstance(commands, dict) else (item, None)
            self.add(child, key)

    def attribute(self, name: str) -> object:
        if name == "params":
            return Parameters(self)
        return self.names[0] if name == "name" and self.names else super().attribute(name)

    def add(self, child: object, name: object) -> None:
        if not isinstance(child, ClickCommand):
            self.miss_subcommand()
            return
        child.attached = True
        names = child.names if name is None else (name,) if isinstance(name, str) else ()
        if not names:
            self.miss_subcommand()
            return
        # Of two commands with one name, either may be the one that stays.
        for other_names, other in self.children:
            other.give_up_if(other is not child and other_names[0] == names[0], parsers.TWICE)
        self.children.append((names, child))

    def method(self, name: str, call: Call) -> object:
        if name in ("command", "group"):
            return _decorator(call, name == "group", self)
        if name == "add_command":
            self.add(call.get("cmd", 0), call.get("name", 1))
        elif name in ("__call__", "main"):
            self.settings |= settings(call.keywords)
            self.parse(call.get("args", 0))
        elif name == "result_callback":
            return lambda inner: inner.get("f", 0)
        else:
            super().method(name, call)
        return UNKNOWN

    def command(self, names: tuple[str, ...] = ("",), outer: Settings | None = None) -> Command:
        inherited = (outer or {}) | self.settings
        below = handed_down(inherited)
        children = tuple(child.command(title, below) for title, child in self.children)
        more = self.children_gap if self.is_group else None
        empty = Gap(NO_COMMANDS, self.place) if self.is_group and not children else None
        command = Command(
            names[0],
            self.place,
            names[1:],
            subcommands=tuple(child.opened_by(self.chain_gap) for child in children),
            default=self.default if isinstance(self.default, str) else "",
            subcommands_complete=not more,
            complete=not empty,
            gap=more or empty,
            hidden=self.hidden,
        )
        return self.settle(finish(command, self.parameters, inherited, self.has_help))


class Parameters(Model):
    """The list `params` of a command."""

    def __init__(self, owner: ClickCommand) -> None:
        self.owner = owner

    def escape(self, reason: str) -> None:
        self.owner.escape(reason)

    def method(self, name: str, call: Call) -> object:
        given = call.args[-1] if call.args else UNKNOWN
        added = items(given) if name == "extend" else [given]
        is_flag = all(isinstance(one, Option) and one.name[0] == "-" for one in added or [UNKNOWN])
        if name not in ("append", "insert", "extend") or not is_flag:
            return super().method(name, call)
        for option in added or ():
            _attach(self.owner, option)
        return None


def handed_down(given: Settings) -> Settings:
    """The context settings that a subcommand takes from its group."""
    return {key: value for key, value in given.items() if key not in _OWN_SETTINGS}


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
        refuses_extra=truth(given.get("allow_extra_args")) is False,
    )
    if "default_map" in given:
        command = command.optional()
    lenient = [key for key in _LENIENT if truth(given.get(key)) is not False]
    if command.subcommands and given.get("allow_interspersed_args"):
        lenient.append("allow_interspersed_args")
    if MORE in given or help_names is None:
        return command.opened_by(Gap(parsers.COMPUTED_SETTINGS, command.place))
    gap = Gap(f"sets {lenient[0]}", command.place) if lenient else None
    command = replace(command, ignores_unknown="ignore_unknown_options" in lenient)
    is_own = lenient == ["ignore_unknown_options"]
    return command.partly_opened_by(gap) if is_own else command.opened_by(gap)


def _decorator(call: Call, is_group: bool, parent: ClickCommand | None) -> object:
    first = call.get("name", 0)

    def decorate(function: object, name: object) -> object:
        if not isinstance(function, Function):
            if parent:
                parent.miss_subcommand()
            return UNKNOWN
        made = ClickCommand(call, name, function.place, is_group)
        if name is None and function.name:
            full = function.name.lower().replace("_", "-")
            stem, dash, suffix = full.rpartition("-")
            # click drops these suffixes from 8.2 on.
            made.names = (stem, full) if dash and suffix in _SUFFIXES else (full,)
        made.parameters += function.parameters
        made.escape_if(function.opaque, function.opaque)
        if parent:
            parent.add(made, None)
            if call.get("default") is True and made.names:
                parent.default = made.names[0]
        return call.trace.add(made)

    if isinstance(first, Function):
        return decorate(first, None)
    return lambda inner: decorate(inner.get("f", 0), first)


def _attach(target: object, parameter: object) -> object:
    if not isinstance(parameter, Option):
        escape(target, parsers.COMPUTED_NAME)
    elif isinstance(target, Function):
        # Decorators apply from the bottom up.
        target.parameters.insert(0, parameter)
    elif isinstance(target, ClickCommand):
        target.parameters.append(parameter)
    else:
        escape(target)
    return target
