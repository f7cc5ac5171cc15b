"""A model of typer, which makes click commands out of function signatures."""

import ast
import contextlib
from dataclasses import dataclass, replace

from skillsmith.interfaces.model import Command, Gap, Option
from skillsmith.interfaces.python.click_model import (
    CHAINS,
    NO_COMMANDS,
    ClickParser,
    Settings,
    finish,
    handed_down,
    settings,
)
from skillsmith.interfaces.python.click_parameters import common_option, flag_names, is_standard
from skillsmith.interfaces.python.definitions import Class, Function, Instance
from skillsmith.interfaces.python.expressions import Evaluator
from skillsmith.interfaces.python.operations import shown, strings
from skillsmith.interfaces.python.parsers import CUSTOM_CLASS, UNKNOWN_COMMAND, value_type
from skillsmith.interfaces.python.trace import Call
from skillsmith.interfaces.python.values import UNKNOWN, External

_COMPLETION = ("--install-completion", "--show-completion")
_UNREADABLE = "has a command with a parameter that skillsmith cannot read"
_VALUE_MAKERS = ("pathlib", "os", "datetime", "tempfile", "str", "int", "float")
_SCALARS = ("str", "int", "float", "Path", "UUID", "datetime", "FileText", "FileTextWrite")


@dataclass(frozen=True)
class Info:
    """A `typer.Option(...)` or `typer.Argument(...)`."""

    is_option: bool
    call: Call


def typer_call(name: str, call: Call) -> object:
    if name == "Typer":
        return call.trace.add(App(call))
    if name in ("Option", "Argument"):
        return Info(name == "Option", call)
    if name == "run":
        call.trace.add(app := App(call))
        app.commands.append((call.bare(), call.get("function", 0)))
        app.parse(None)
        return UNKNOWN
    return UNKNOWN if name in ("echo", "secho") else NotImplemented


class App(ClickParser):
    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self.call = call
        self.commands: list[tuple[Call, object]] = []
        self.groups: list[tuple[Call, App]] = []
        self.has_unread_group = False
        self.callback = call.get("callback")
        self.settings: Settings = {}
        self.configure(call)

    def configure(self, call: Call) -> None:
        self.settings |= settings(call.get("context_settings"))
        self.take_class(call.get("cls"))
        self.give_up_if(call.get("chain"), CHAINS)

    def method(self, name: str, call: Call) -> object:
        if name in ("command", "callback"):
            return lambda inner: self.register(name, call, inner.get("f", 0))
        child = call.get("typer_instance", 0)
        if name == "add_typer" and isinstance(child, App):
            child.attached = True
            child.configure(call)
            child.escape_if(call.has("callback"), "overrides the callback of a command group")
            self.groups.append((call, child))
        elif name == "add_typer":
            self.miss_subcommand()
            self.has_unread_group = True
        elif name == "__call__":
            self.parse(call.get("args", 0))
        else:
            super().method(name, call)
        return UNKNOWN

    def register(self, role: str, call: Call, function: object) -> object:
        if role == "command":
            self.commands.append((call, function))
        else:
            self.callback = function
            self.configure(call)
        return function

    def command(self) -> Command:
        is_group = self.groups or self.has_unread_group or self.callback is not None
        if len(self.commands) == 1 and not is_group:
            # With a second command from a plugin, the first would need its name.
            root = replace(_leaf(*self.commands[0], self.settings), name="")
            root = self.settle(root.opened_by(self.children_gap))
        else:
            root = self.group("", {})
        if self.call.get("add_completion") is False:
            return root
        extra = (Option((name,), root.place, builtin=True, exits=True) for name in _COMPLETION)
        return replace(root, options=(*root.options, *extra))

    def group(self, name: str, outer: Settings) -> Command:
        inherited = outer | self.settings
        below = handed_down(inherited)
        children = [_leaf(call, function, below) for call, function in self.commands]
        whole = all(child.name for child in children) and not self.children_gap
        for call, app in self.groups:
            title = call.get("name") or app.call.get("name")
            inner = app.group(title if isinstance(title, str) else "", below)
            # Without a name its commands join ours, or in old releases take the callback's name.
            children += [inner] if inner.name else inner.subcommands
            whole &= bool(inner.name) or (
                title is None and app.callback is None and inner.subcommands_complete
            )
        named = tuple(child for child in children if child.name)
        gap = None if whole else self.children_gap or Gap(UNKNOWN_COMMAND, self.place)
        command = Command(name, self.place, subcommands=named, subcommands_complete=whole, gap=gap)
        parameters = [] if self.callback is None else _parameters(self.callback, self.call)
        command = self.settle(_finish(command, parameters, inherited))
        return command.opened_by(None if named else Gap(NO_COMMANDS, self.place))


def _finish(command: Command, parameters: list[Option] | None, given: Settings) -> Command:
    command = finish(command, parameters or [], given, has_help=True)
    return command.partly_opened_by(Gap(_UNREADABLE, command.place) if parameters is None else None)


def _leaf(call: Call, function: object, outer: Settings) -> Command:
    name, place = call.get("name", 0), call.place
    if isinstance(function, Function):
        place = function.place
        name = name or function.name.lower().replace("_", "-")
    command = Command(name if isinstance(name, str) else "", place, hidden=bool(call.get("hidden")))
    given = outer | settings(call.get("context_settings"))
    command = _finish(command, _parameters(function, call), given)
    is_custom = not is_standard(call.get("cls"))
    return command.opened_by(Gap(CUSTOM_CLASS, call.place) if is_custom else None)


def _parameters(function: object, call: Call) -> list[Option] | None:
    if not isinstance(function, Function) or function.opaque:
        return None
    function = function.wrapped or function
    signature = function.node.args
    if signature.vararg or signature.kwarg:
        return None
    evaluator, found = Evaluator(function.scope, call.trace), []
    for argument in (*signature.args, *signature.kwonlyargs):
        annotation = argument.annotation
        kind = evaluator.value(_unquoted(annotation)) if annotation else External("str")
        if isinstance(kind, External) and kind.name.endswith(".Context"):
            continue
        default = _default(function.defaults.get(argument.arg), evaluator)
        if (option := _parameter(argument.arg, kind, default, call)) is None:
            return None
        found.append(replace(option, place=function.scope.module.place(argument)))
    return found


def _unquoted(annotation: ast.expr) -> ast.expr:
    if isinstance(annotation, ast.Constant) and isinstance(annotation.value, str):
        with contextlib.suppress(SyntaxError, ValueError):
            return ast.parse(annotation.value, mode="eval").body
    return annotation


def _default(node: ast.expr | None, evaluator: Evaluator) -> object:
    """`...` if there is none, and None for a plain value such as `Path("out")`."""
    value = evaluator.value(node) if node else ...
    maker = evaluator.value(node.func) if isinstance(node, ast.Call) else None
    is_plain = isinstance(maker, External) and maker.name.partition(".")[0] in _VALUE_MAKERS
    return None if is_plain else value


def _parameter(name: str, kind: object, default: object, call: Call) -> Option | None:
    info = default if isinstance(default, Info) else None
    # As a default, it takes the real default as its first argument.
    skipped = 1 if info else 0
    if info:
        default = info.call.get("default", 0, ...)
    elif parts := _generic(kind, "annotated"):
        kind, *extras = parts
        if (info := next((one for one in extras if isinstance(one, Info)), None)) is None:
            return None
    elif default is UNKNOWN or isinstance(default, External) or not _is_known(kind):
        # Either may be a typer.Option that is defined where we cannot see it.
        return None
    given = info.call if info else call.bare()
    names = flag_names(given.args[skipped:])
    if names is None or given.vague_keywords:
        return None
    is_option = info.is_option if info else default is not ...
    is_switch = is_option and (kind == External("bool") or given.get("count") is True)
    if not is_option:
        names = (name,)
    elif not names:
        stem = name.replace("_", "-")
        spellings = dict.fromkeys((stem.lower(), stem))
        may_be_switch = kind == External("bool") or not _is_known(kind)
        prefixes = ("--", "--no-") if may_be_switch else ("--",)
        names = tuple(prefix + spelling for spelling in spellings for prefix in prefixes)
    option = common_option(names, given, is_switch=is_switch)
    if is_switch:
        return option
    supplied = given.has("envvar", "prompt", "default_factory")
    if isinstance(default, Instance):
        default = default.names.get("value")
    option = replace(option, default=shown(default), required=default is ... and not supplied)
    return _with_values(option, kind, given, is_option)


def _generic(kind: object, name: str) -> tuple[object, ...]:
    """The parameters of `kind`, if it is the generic type of that name."""
    return kind[1:] if isinstance(kind, tuple) and kind[:1] == (External(name),) else ()


def _is_known(kind: object) -> bool:
    if isinstance(kind, External):
        return kind.name.rpartition(".")[2] in (*_SCALARS, "bool")
    is_generic = isinstance(kind, tuple) and len(kind) > 1 and isinstance(kind[0], External)
    return is_generic or isinstance(kind, Class)


def _with_values(option: Option, kind: object, given: Call, is_option: bool) -> Option:
    count: int | None = len(_generic(kind, "tuple")) or 1
    if item := _generic(kind, "list"):
        count, kind = 1 if is_option else None, item[0]
    choices = strings(_generic(kind, "literal")) or None
    if isinstance(kind, Class) and "_missing_" not in kind.names:
        choices = strings([member.names["value"] for member in kind.members() or ()])
    is_custom = given.has("parser", "click_type")
    return replace(
        option,
        min_values=(count or 1) if is_option or option.required else 0,
        max_values=count,
        counted=_is_known(kind),
        choices=None if is_custom else choices,
        value_type="text" if is_custom else value_type(kind),
        ignore_case=given.get("case_sensitive", default=True) is not True,
    )
