"""A model of typer, which makes click commands out of function signatures."""

import ast
import contextlib
from dataclasses import dataclass, replace

from skillsmith.interfaces.model import Command, Gap, Option
from skillsmith.interfaces.python.click_model import CHAINS, NO_COMMANDS, Settings, finish, settings
from skillsmith.interfaces.python.click_parameters import common_option, flag_names
from skillsmith.interfaces.python.expressions import evaluate
from skillsmith.interfaces.python.parsers import CUSTOM_CLASS, UNKNOWN_COMMAND, Parser
from skillsmith.interfaces.python.trace import Call, Native
from skillsmith.interfaces.python.values import (
    UNKNOWN,
    Class,
    External,
    Function,
    Instance,
    shown,
    strings,
)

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
        app = App(call)
        app.commands.append((call.given(), call.get("function", 0)))
        call.trace.add(app)
        app.parse(None, call)
        return UNKNOWN
    return UNKNOWN if name in ("echo", "secho") else NotImplemented


class App(Parser):
    kind = "typer"
    takes_plugins = True

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self.call = call
        self.commands: list[tuple[Call, object]] = []
        self.groups: list[tuple[Call, App]] = []
        self.callback = call.get("callback")
        self.settings: Settings = {}
        self.configure(call)

    def configure(self, call: Call) -> None:
        self.settings |= settings(call.get("context_settings"))
        self.escape_if(call.get("cls") is not None, CUSTOM_CLASS)
        self.escape_if(call.get("chain"), CHAINS)

    def method(self, name: str, call: Call) -> object:
        if name in ("command", "callback"):
            return Native(lambda inner: self.register(name, call, inner.get("f", 0)))
        child = call.get("typer_instance", 0)
        if name == "add_typer" and isinstance(child, App):
            child.attached = True
            for key in ("cls", "callback", "context_settings"):
                child.escape_if(call.get(key), f"overrides the {key} of a command group")
            self.groups.append((call, child))
        elif name == "__call__":
            self.parse(call.get("args", 0), call)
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
        if len(self.commands) == 1 and not self.groups and self.callback is None:
            root = replace(_leaf(*self.commands[0], self.settings), name="").opened_by(self.gap)
        else:
            root = self.group("", {})
        if self.call.get("add_completion") is False:
            return root
        extra = (Option((name,), root.place, builtin=True, exits=True) for name in _COMPLETION)
        return replace(root, options=(*root.options, *extra))

    def group(self, name: str, outer: Settings) -> Command:
        inherited = outer | self.settings
        children = [_leaf(call, function, inherited) for call, function in self.commands]
        whole = all(child.name for child in children)
        for call, app in self.groups:
            title = call.get("name") or app.call.get("name")
            inner = app.group(title if isinstance(title, str) else "", inherited)
            # Without a name its commands join ours, or in old releases take the callback's name.
            children += [inner] if inner.name else inner.subcommands
            whole &= bool(inner.name) or (
                title is None and app.callback is None and inner.subcommands_complete
            )
        named = tuple(child for child in children if child.name)
        gap = None if whole else Gap(UNKNOWN_COMMAND, self.place)
        command = Command(name, self.place, subcommands=named, subcommands_complete=whole, gap=gap)
        parameters = [] if self.callback is None else _parameters(self.callback, self.call)
        command = _finish(command, parameters, inherited).opened_by(self.gap)
        return command.opened_by(None if named else Gap(NO_COMMANDS, self.place))


def _finish(command: Command, parameters: list[Option] | None, given: Settings) -> Command:
    command = finish(command, parameters or [], given, has_help=True)
    return command.opened_by(Gap(_UNREADABLE, command.place) if parameters is None else None)


def _leaf(call: Call, function: object, outer: Settings) -> Command:
    name, place = call.get("name", 0), call.place
    if isinstance(function, Function):
        place = function.place
        name = name or function.name.lower().replace("_", "-")
    command = Command(name if isinstance(name, str) else "", place, hidden=bool(call.get("hidden")))
    given = outer | settings(call.get("context_settings"))
    command = _finish(command, _parameters(function, call), given)
    return command.opened_by(None if call.get("cls") is None else Gap(CUSTOM_CLASS, call.place))


def _parameters(function: object, call: Call) -> list[Option] | None:
    if not isinstance(function, Function) or function.opaque:
        return None
    function = function.wrapped or function
    signature = function.node.args
    if signature.vararg or signature.kwarg:
        return None
    missing: list[ast.expr | None] = [None] * (len(signature.args) - len(signature.defaults))
    defaults = [*missing, *signature.defaults, *signature.kw_defaults]
    found = []
    for argument, node in zip((*signature.args, *signature.kwonlyargs), defaults, strict=False):
        kind: object = External("str")
        if argument.annotation:
            kind = evaluate(_unquoted(argument.annotation), function.scope, call.trace)
        if isinstance(kind, External) and kind.name.endswith(".Context"):
            continue
        default = evaluate(node, function.scope, call.trace) if node else ...
        if node and _is_plain_value(node, function, call):
            default = None
        option = _parameter(argument.arg, kind, default, call)
        if option is None:
            return None
        found.append(replace(option, place=function.scope.module.place(argument)))
    return found


def _unquoted(annotation: ast.expr) -> ast.expr:
    if isinstance(annotation, ast.Constant) and isinstance(annotation.value, str):
        with contextlib.suppress(SyntaxError, ValueError):
            return ast.parse(annotation.value, mode="eval").body
    return annotation


def _is_plain_value(node: ast.expr, function: Function, call: Call) -> bool:
    """Whether the default comes from the standard library, like `Path("out")`, and not typer."""
    if not isinstance(node, ast.Call):
        return False
    maker = evaluate(node.func, function.scope, call.trace)
    return isinstance(maker, External) and maker.name.partition(".")[0] in _VALUE_MAKERS


def _parameter(name: str, kind: object, default: object, call: Call) -> Option | None:
    info = default if isinstance(default, Info) else None
    declarations = info.call.args[1:] if info else []
    if info:
        default = info.call.get("default", 0, ...)
    elif _generic(kind) == "annotated" and isinstance(kind, tuple):
        info = next((extra for extra in kind[2:] if isinstance(extra, Info)), None)
        declarations, kind = info.call.args if info else [], kind[1]
        if info is None:
            return None
    elif default is UNKNOWN or isinstance(default, External) or not _is_known(kind):
        # Either may be a typer.Option that is defined where we cannot see it.
        return None
    given = info.call if info else call.given()
    names = flag_names(declarations)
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
    option = common_option(names, given)
    if is_switch:
        return replace(option, exits=option.exits or given.get("callback") is not None)
    supplied = any(given.get(key) is not None for key in ("envvar", "prompt", "default_factory"))
    if isinstance(default, Instance):
        default = default.names.get("value")
    option = replace(option, default=shown(default), required=default is ... and not supplied)
    return _with_values(option, kind, given, is_option)


def _generic(kind: object) -> str | None:
    if isinstance(kind, tuple) and len(kind) > 1 and isinstance(kind[0], External):
        return kind[0].name
    return None


def _is_known(kind: object) -> bool:
    if isinstance(kind, External):
        return kind.name.rpartition(".")[2] in (*_SCALARS, "bool")
    return isinstance(kind, Class) or _generic(kind) is not None


def _with_values(option: Option, kind: object, given: Call, is_option: bool) -> Option:
    count: int | None = 1
    if isinstance(kind, tuple) and _generic(kind) == "list":
        count, kind = 1 if is_option else None, kind[1]
    elif isinstance(kind, tuple) and _generic(kind) == "tuple":
        count = len(kind) - 1
    choices = None
    if isinstance(kind, tuple) and _generic(kind) == "literal":
        choices = strings(kind[1:])
    elif isinstance(kind, Class) and "_missing_" not in kind.names:
        choices = strings([member.names["value"] for member in kind.members() or ()])
    converted = given.get("parser") is not None or given.get("click_type") is not None
    return replace(
        option,
        min_values=(count or 0) if is_option or option.required else 0,
        max_values=count,
        counted=_is_known(kind),
        choices=None if converted else choices,
        ignore_case=given.get("case_sensitive", default=True) is not True,
    )
