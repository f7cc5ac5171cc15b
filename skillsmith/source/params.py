"""Reads params, and checks a value against its bounds and choices."""

import math
from collections import abc
from dataclasses import replace
from pathlib import Path

from skillsmith.core.errors import Problem, SkillsmithError, SourceError
from skillsmith.core.suggest import hint
from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar, to_data
from skillsmith.source import keys
from skillsmith.source.model import Param, Source, Value
from skillsmith.source.prose import spell
from skillsmith.source.reader import Reader
from skillsmith.workspace import bundled
from skillsmith.workspace.settings import find_settings

_TYPES = {bool: "true or false", int: "a whole number", float: "a number"}


def read_params(reader: Reader, node: Node | None) -> dict[str, Param]:
    entries = reader.named(node, "params", keys.VARIABLE)
    return {name: _read(reader, name, entry) for name, entry in entries.items()}


def with_values(
    reader: Reader, node: Node | None, declared: abc.Mapping[str, Param]
) -> dict[str, Param]:
    """Like `read_params`, where a param that is `declared` elsewhere keeps its type and bounds."""
    given = read_params(reader, node)
    for name in given.keys() & declared.keys():
        given[name] = _changed(name, declared[name], given[name], reader.problems)
    return given


def _changed(name: str, old: Param, new: Param, problems: list[Problem]) -> Param:
    if new == Param(new.value, new.location):
        new = replace(old, value=new.value, location=new.location)
    kind = type(old.value)
    if kind is str:
        new = replace(new, value=spell(new.value))
    fits = type(new.value) in ((int, float) if kind is float else (kind,))
    if fault := _fault(new) if fits else f"must be {_TYPES[kind]}, not '{spell(new.value)}'":
        problems.append(Problem(new.location, f"param {name} {fault} ({old.location})"))
    return new


def project_params(sources: Path, problems: list[Problem]) -> dict[str, Param]:
    """The version and params of the settings. An installed skillsmith has none of its own."""
    if sources == bundled.SOURCES:
        return {}
    try:
        settings = find_settings(sources.parent.parent)
    except SourceError as error:
        problems += error.problems
        return {}
    version, params = settings.build.version, settings.build.params
    values = {**({"version": version} if version else {}), **params}
    return {name: Param(v, settings.problem(name, "").location) for name, v in values.items()}


def inherited_params(
    base: Source | None, project: abc.Mapping[str, Param], problems: list[Problem]
) -> dict[str, Param]:
    """The project's values replace the defaults of a shipped skill."""
    params = dict(base.params) if base else {}
    if base and base.sources == bundled.SOURCES:
        for name in params.keys() & project.keys():
            params[name] = _changed(name, params[name], project[name], problems)
    return params


def _read(reader: Reader, name: str, node: Node) -> Param:
    what, where = f"param {name}", reader.at(reader.key_of(node))
    if not isinstance(node, Mapping):
        return Param(_value(reader, node, what), where)
    found = reader.fields(node, what, keys.PARAM)
    reader.require(found, node, what, "value")
    if "value" not in found:
        return Param("", where)
    param = Param(
        _value(reader, found["value"], what),
        where,
        _bound(reader, found.get("min"), f"min of {what}"),
        _bound(reader, found.get("max"), f"max of {what}"),
        tuple(_value(reader, item, what) for item in reader.items(found.get("choices"))),
    )
    if fault := _fault(param):
        reader.report(found["value"], f"{what} {fault}")
    return param


def _value(reader: Reader, node: Node, what: str) -> Value:
    text = reader.prose(node, what, may_be_empty=isinstance(node, Scalar) and bool(node.style))
    if not isinstance(node, Scalar) or node.type in ("string", "null"):
        return text
    return typed(reader, node, what)


def typed(reader: Reader, node: Scalar, what: str) -> Value:
    """Read a number or boolean, and report it if the output would spell it differently."""
    value: Value = to_data(node)
    if not _is_finite(value):
        reader.report(node, f"{what} must be a finite number")
    elif spell(value) != node.text.lower():
        advice = "write it that way, or put it in quotes to keep it as text"
        reader.report(node, f"{what} would be shown as {spell(value)}, not {node.text}; {advice}")
    return value


def _is_finite(value: Value) -> bool:
    return not isinstance(value, float) or math.isfinite(value)


def _bound(reader: Reader, node: Node | None, what: str) -> float | None:
    if node is None:
        return None
    if isinstance(node, Scalar) and node.type in ("integer", "number"):
        bound: float = to_data(node)
        return bound
    reader.report(node, f"{what} must be a number")
    return None


def _fault(param: Param) -> str | None:
    value = param.value
    if param.choices and value not in param.choices:
        return f"cannot be {spell(value)}{hint(spell(value), map(spell, param.choices))}"
    if param.minimum is None and param.maximum is None:
        return None
    if isinstance(value, str | bool):
        return f"has bounds, so it must be a number, not '{spell(value)}'"
    if param.minimum is not None and value < param.minimum:
        return f"is {value}, below its min of {param.minimum}"
    if param.maximum is not None and value > param.maximum:
        return f"is {value}, above its max of {param.maximum}"
    return None


def overridden(source: Source, key: str, text: str) -> Param:
    """The param with the value that `--set` gives it, which must be of the same type."""
    if key not in (params := source.all_params):
        raise SkillsmithError(f"--set: {source.name} has no param {key}{hint(key, params)}")
    param, name = params[key], f"{source.name}.{key}"
    value: Value = text
    if not isinstance(param.value, str):
        given, kind = Scalar(text.strip(), 0, 0), type(param.value)
        accepted = {bool: ("boolean",), int: ("integer",), float: ("integer", "number")}[kind]
        if given.type not in accepted or not _is_finite(to_data(given)):
            raise SkillsmithError(f"--set {name} must be {_TYPES[kind]}, not '{text}'")
        value = to_data(given)
    elif not text.replace("\n", "").isprintable():
        raise SkillsmithError(f"--set {name} holds a character that cannot be printed")
    changed = replace(param, value=value)
    if fault := _fault(changed):
        raise SkillsmithError(f"--set {name} {fault} ({param.location})")
    return changed
