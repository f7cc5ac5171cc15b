"""`agents/openai.yaml`. Codex reports no fault in it: it drops the value, or the whole file."""

import re
from collections.abc import Iterator
from typing import Any

from skillsmith.core.suggest import nearest
from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar, Sequence, describe, find, is_null
from skillsmith.parsing.yaml.parse import YamlError, try_parse
from skillsmith.subjects.folder import once_per_folder
from skillsmith.subjects.skill import Skill

PATH = "agents/openai.yaml"

_LONGEST = {"display_name": 64, "short_description": 1024, "default_prompt": 1024}
_ICONS = ("icon_small", "icon_large")
_TOOL = dict.fromkeys(("type", "value", "description", "transport", "command", "url"), str)
_SHAPE: dict[str, dict[str, Any]] = {
    "interface": dict.fromkeys((*_LONGEST, *_ICONS, "brand_color"), str),
    "policy": {"allow_implicit_invocation": bool, "products": [str]},
    "dependencies": {"tools": [_TOOL]},
}
_DISCARDED = "so Codex discards the whole file"

Faults = Iterator[tuple[int, str]]
"""Offsets in the file, each with a message."""


@once_per_folder
def _root(skill: Skill) -> Node | YamlError | None:
    if PATH not in skill.files or not (text := skill.text(PATH)):
        return None
    result = try_parse(text)
    return result if isinstance(result, YamlError) else result.root


def forbids_implicit_use(skill: Skill) -> bool:
    root = _root(skill)
    node = find(root, "policy", "allow_implicit_invocation") if isinstance(root, Mapping) else None
    return isinstance(node, Scalar) and node.type == "boolean" and node.text.lower() == "false"


def faults(skill: Skill) -> Faults:
    root = _root(skill)
    decoded = skill.decoded(PATH) if root else None
    if decoded and decoded.encoding:
        yield 0, f"the text is in {decoded.encoding}, {_DISCARDED}; save it as UTF-8"
    elif isinstance(root, YamlError):
        verdict = "is past a limit" if root.limit else f"does not parse, {_DISCARDED}"
        yield root.offset, f"the YAML {verdict}; {root}"
    elif root:
        yield from _shape_faults(root, _SHAPE, "")
        yield from _interface_faults(skill, find(root, "interface"))
        yield from _tool_faults(find(root, "dependencies", "tools"))


def _shape_faults(node: Node, shape: Any, name: str) -> Faults:
    if is_null(node):
        return
    fits = isinstance(node, Scalar) and (shape is str or (shape, node.type) == (bool, "boolean"))
    if isinstance(shape, dict) and isinstance(node, Mapping):
        yield from _key_faults(node, shape, name)
    elif isinstance(shape, list) and isinstance(node, Sequence):
        for item in node.items:
            yield from _shape_faults(item, shape[0], f"{name}[]")
    elif not fits:
        kinds = {dict: "a mapping", list: "a list", str: "text", bool: "true or false, unquoted"}
        wanted = kinds[shape if isinstance(shape, type) else type(shape)]
        found = f"{name or 'the top level'} is {describe(node)}"
        yield node.start, f"{found}, {_DISCARDED}; make it {wanted}"


def _key_faults(node: Mapping, shape: dict[str, Any], name: str) -> Faults:
    seen = set()
    for key, value in node.pairs:
        path = f"{name}.{key.text}".lstrip(".")
        if key.text in seen:
            yield key.start, f"{path} is given twice, {_DISCARDED}; keep one"
        elif key.text in shape:
            seen.add(key.text)
            yield from _shape_faults(value, shape[key.text], path)
        elif not name and key.text in _SHAPE["interface"]:
            yield key.start, f"{path} is ignored at the top level; move it under interface"
        elif close := nearest(key.text, shape, 0.8):
            yield key.start, f"the unknown key {path} is ignored; did you mean {close}?"


def _interface_faults(skill: Skill, interface: Node | None) -> Faults:
    for key, node in interface.pairs if isinstance(interface, Mapping) else ():
        if isinstance(node, Scalar) and (message := _value_fault(skill, key, node)):
            yield key.start, f"interface.{key.text} {message}"


def _value_fault(skill: Skill, key: Scalar, node: Scalar) -> str | None:
    value = "" if is_null(node) else " ".join(node.text.split())
    if key.text in _LONGEST and len(value) > _LONGEST[key.text]:
        return f"has {len(value):,} characters and is dropped; keep to {_LONGEST[key.text]:,}"
    if key.text == "brand_color":
        is_comment = re.compile(r":[ \t]+#[0-9a-fA-F]{3}").match(skill.text(PATH) or "", key.end)
        if (value or is_comment) and not re.fullmatch(r"#[0-9a-fA-F]{6}", value):
            return 'is dropped; write six hex digits in quotes, as in "#1A2B3C"'
    if key.text in _ICONS and value:
        parts = [part for part in node.text.split("/") if part != "."]
        if parts[:1] != ["assets"] or ".." in parts:
            return "is dropped, since it is not under assets/; move the icon there"
        if not skill.exists(node.text):
            return f"names {value}, which does not exist; add the file or remove the key"
    return None


def _tool_faults(tools: Node | None) -> Faults:
    for tool in tools.items if isinstance(tools, Sequence) else ():
        for key in ("type", "value"):
            if isinstance(tool, Mapping) and is_null(tool.get(key)):
                yield tool.start, f"a tool without {key} is dropped; add {key}"
