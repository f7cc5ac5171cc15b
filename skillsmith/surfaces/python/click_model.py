"""An imitation of click that records what it is told."""

from __future__ import annotations

from dataclasses import dataclass, replace

from skillsmith.surfaces.model import Command, Option, Place
from skillsmith.surfaces.python.calls import only_changes_output
from skillsmith.surfaces.python.parsers import Parser
from skillsmith.surfaces.python.values import (
    MORE,
    UNKNOWN,
    Call,
    Class,
    External,
    Function,
    Instance,
    Model,
    Native,
    escape,
    items,
    shown,
    strings,
    truth,
)

_PRESETS = {
    "version_option": "--version",
    "help_option": "--help",
    "confirmation_option": "--yes",
    "password_option": "--password",
}
_SIMPLE_TYPES = {"Path", "File", "IntRange", "FloatRange", "DateTime"}
_SUFFIXES = ("command", "cmd", "group", "grp")
Settings = dict[object, object]


@dataclass(frozen=True)
class Choice:
    values: tuple[str, ...] | None
    ignore_case: bool = False


@dataclass(frozen=True)
class Parameter:
    option: Option | None
    """None when its names are not known."""


def click_call(name: str, call: Call) -> object:
    if name in ("command", "group"):
        return _decorator(call, name == "group", None)
    if name in ("Command", "Group"):
        return _construct(call, name == "Group")
    if name in ("option", "argument", *_PRESETS):
        parameter = _parameter(name, call.args, call)
        return Native(lambda inner: _attach(inner.get("f", 0), parameter))
    if name in ("Option", "Argument"):
        return _parameter(name.lower(), items(call.get("param_decls", 0)) or [UNKNOWN], call)
    if name == "Choice":
        return _choice(call)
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

    def __init__(self, call: Call, name: object, place: Place, is_group: bool) -> None:
        self.names: tuple[str, ...] = (name,) if isinstance(name, str) else ()
        self.place = place
        self.is_group = is_group
        self.parameters: list[Option] = []
        self.children: list[tuple[tuple[str, ...], ClickCommand]] = []
        self.children_complete = True
        self.escaped = not _is_standard(call.get("cls"))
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


def _is_standard(kind: object) -> bool:
    if isinstance(kind, Class):
        bases = kind.foreign_bases()
        return all(_is_standard(External(base)) for base in bases) and only_changes_output(kind)
    if isinstance(kind, External):
        return kind.name.startswith(("click.", "rich_click.", "typer."))
    return kind is None


def _decorator(call: Call, is_group: bool, parent: ClickCommand | None) -> object:
    first = call.get("name", 0)

    def decorate(function: object, name: object) -> object:
        if not isinstance(function, Function):
            if parent:
                parent.children_complete = False
            return UNKNOWN
        original = function.wrapped or function
        made = ClickCommand(call, name, original.scope.module.place(original.node), is_group)
        if name is None:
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


def _choice(call: Call) -> Choice:
    given = call.get("choices", 0)
    names = [
        one.names.get("name") if isinstance(one, Instance) else one for one in items(given) or ()
    ]
    return Choice(strings(names), call.get("case_sensitive", 1, True) is not True)


def flag_names(declarations: list[object]) -> tuple[str, ...] | None:
    """The flags among click's declarations, with `--on/--off` split."""
    if not all(isinstance(declaration, str) for declaration in declarations):
        return None
    parts = (part.strip() for declaration in declarations for part in str(declaration).split("/"))
    return tuple(part for part in parts if part.startswith("-"))


def _parameter(kind: str, declarations: list[object], call: Call) -> Parameter:
    if kind == "version_option":
        declarations = declarations[1:]
    if kind in _PRESETS:
        declarations = declarations or [_PRESETS[kind]]
    names = (str(call.get("name", 0)),) if kind == "argument" else flag_names(declarations)
    if not names:
        return Parameter(None)
    if kind in _PRESETS and kind != "password_option":
        exits = kind != "confirmation_option"
        return Parameter(Option(names, call.place, builtin=exits, exits=exits))
    option = common_option(names, call)
    if not _is_standard(call.get("cls")) or call.vague_keywords:
        return Parameter(Option(names, call.place, max_values=None, counted=False))
    is_switch = call.get("is_flag")
    if is_switch is None:
        paired = any("/" in str(declaration) for declaration in declarations)
        is_switch = paired or call.get("count") or "flag_value" in call.keywords
    if is_switch is True:
        exits = option.exits or call.get("callback") is not None
        return Parameter(replace(option, default=None, required=False, exits=exits))
    return Parameter(_with_values(option, call, is_argument=kind == "argument", sure=not is_switch))


def common_option(names: tuple[str, ...], call: Call) -> Option:
    """The part of a declaration that click and typer share."""
    supplied = any(call.get(key) is not None for key in ("default", "envvar", "prompt"))
    return Option(
        names,
        call.place,
        default=shown(call.get("default")),
        required=call.get("required") is True and not supplied and not call.trace.doubt,
        hidden=call.get("hidden") is True,
        exits=truth(call.get("is_eager")) is not False,
    )


def _with_values(option: Option, call: Call, *, is_argument: bool, sure: bool) -> Option:
    kind = call.get("type")
    count = call.get("nargs", default=len(kind) if isinstance(kind, tuple | list) else 1)
    if not sure or not isinstance(count, int):
        return replace(option, max_values=None, counted=False)
    low, high = (0, None) if count < 0 else (count, count)
    if is_argument:
        needed = call.get("required", default=call.get("default") is None)
        low = low if needed is True and call.get("envvar") is None else 0
    elif call.get("is_flag") is False or call.get("prompt_required") is False:
        low = 0
    choice = kind if isinstance(kind, Choice) else Choice(None)
    return replace(
        option,
        min_values=low,
        max_values=high,
        # A type that we cannot read may be a tuple.
        counted=kind is not UNKNOWN or "nargs" in call.keywords,
        choices=choice.values,
        ignore_case=choice.ignore_case,
    )
