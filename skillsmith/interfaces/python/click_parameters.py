"""The options and arguments that click's declarations stand for."""

from dataclasses import dataclass, replace

from skillsmith.interfaces.model import Option, ValueType
from skillsmith.interfaces.python.definitions import Class, Instance
from skillsmith.interfaces.python.operations import items, shown, strings, truth
from skillsmith.interfaces.python.parsers import only_changes_output, value_type
from skillsmith.interfaces.python.trace import Call
from skillsmith.interfaces.python.values import UNKNOWN, External

PRESETS = {
    "version_option": "--version",
    "help_option": "--help",
    "confirmation_option": "--yes",
    "password_option": "--password",
}


@dataclass(frozen=True)
class ParameterType:
    choices: tuple[str, ...] | None = None
    ignore_case: bool = False
    value_type: ValueType = "text"


def is_standard(kind: object) -> bool:
    if isinstance(kind, Class):
        bases = kind.foreign_bases()
        return all(is_standard(External(base)) for base in bases) and only_changes_output(kind)
    if isinstance(kind, External):
        return kind.name.startswith(("click.", "rich_click.", "typer."))
    return kind is None


def read_choice(call: Call) -> ParameterType:
    given = items(call.get("choices", 0)) or ()
    names = [one.names.get("name") if isinstance(one, Instance) else one for one in given]
    return ParameterType(strings(names), call.get("case_sensitive", 1, True) is not True)


def flag_names(declarations: list[object]) -> tuple[str, ...] | None:
    """The flags among click's declarations, with `--on/--off` split."""
    if not all(isinstance(declaration, str) for declaration in declarations):
        return None
    parts = (part.strip() for declaration in declarations for part in str(declaration).split("/"))
    return tuple(part for part in parts if part.startswith("-"))


def read_parameter(kind: str, declarations: list[object], call: Call) -> Option | None:
    """None when its names are not known."""
    if kind == "version_option":
        declarations = declarations[1:]
    if kind in PRESETS:
        declarations = declarations or [PRESETS[kind]]
    names = (str(call.get("name", 0)),) if kind == "argument" else flag_names(declarations)
    if not names:
        return None
    if kind in PRESETS and kind != "password_option":
        exits = kind != "confirmation_option"
        return Option(names, call.place, builtin=exits, exits=exits)
    if not is_standard(call.get("cls")) or call.vague_keywords:
        return Option(names, call.place, max_values=None, counted=False)
    if (is_switch := call.get("is_flag")) is None:
        paired = any("/" in str(declaration) for declaration in declarations)
        is_switch = paired or call.get("count") or "flag_value" in call.keywords
    option = common_option(names, call, is_switch=is_switch is True)
    if is_switch is True:
        return replace(option, default=None, required=False)
    return _with_values(option, call, is_argument=kind == "argument", sure=not is_switch)


def common_option(names: tuple[str, ...], call: Call, *, is_switch: bool) -> Option:
    """The part of a declaration that click and typer share."""
    # Some releases of click take `default=None` for a value.
    supplied = call.has("default", "envvar", "prompt") or "default" in call.keywords
    return Option(
        names,
        call.place,
        default=shown(call.get("default")),
        required=call.get("required") is True and not supplied and not call.trace.doubt,
        hidden=call.get("hidden") is True,
        exits=truth(call.get("is_eager")) is not False or (is_switch and call.has("callback")),
        metavar=shown(call.get("metavar")),
    )


def _with_values(option: Option, call: Call, *, is_argument: bool, sure: bool) -> Option:
    kind = call.get("type")
    count = call.get("nargs", default=len(kind) if isinstance(kind, tuple | list) else 1)
    if not sure or not isinstance(count, int):
        return replace(option, max_values=None, counted=False)
    low, high = (0, None) if count < 0 else (count, count)
    if is_argument:
        needed = call.get("required", default=count > 0) is True
        needed &= "default" not in call.keywords and not call.has("envvar") and not call.trace.doubt
        option, low = replace(option, required=needed), max(low, 1) if needed else 0
    elif call.get("is_flag") is False or call.get("prompt_required") is False:
        low = 0
    if kind is None and type(default := call.get("default")) in (int, float):
        kind = External(type(default).__name__)  # click takes the type from the default
    known = kind if isinstance(kind, ParameterType) else ParameterType(value_type=value_type(kind))
    return replace(
        option,
        min_values=low,
        max_values=high,
        # A type that we cannot read may be a tuple.
        counted=kind is not UNKNOWN or "nargs" in call.keywords,
        choices=known.choices,
        ignore_case=known.ignore_case,
        value_type=known.value_type,
    )
