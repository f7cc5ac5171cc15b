"""The frontmatter keys that a source passes through, and the params in them."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from skillsmith.core.errors import Problem
from skillsmith.core.suggest import nearest
from skillsmith.parsing.yaml.emit import as_written
from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar, descend
from skillsmith.source import prose
from skillsmith.source.model import Template, Value
from skillsmith.source.units import Units

_MISSPELT = 0.8


def read_frontmatter_keys(
    units: Units, root: Node | None, params: Collection[str], *, imported: bool, strict: bool
) -> tuple[dict[str, Any], list[Problem]]:
    """The keys, and notices. Unless `strict`, braces that name no param are kept as text."""
    reader = units.reader
    entries = reader.fields(root, "frontmatter")
    origins = {"name": "the folder's name", "description": "summary and use_when"}
    for key in entries.keys() & origins.keys():
        origin = f"the top-level key {key}" if imported else origins[key]
        reader.report_key(entries.pop(key), f"the frontmatter's {key} comes from {origin}")
    filled, notices = set(), []
    for path, node in (pair for key, value in entries.items() for pair in descend(value, (key,))):
        if isinstance(node, Mapping):
            reader.fields(node, ".".join(path))
        if not isinstance(node, Scalar):
            continue
        if not node.style:
            reader.prose(node, ".".join(path), may_be_empty=True)
        if units.names is None or "{" not in node.text:
            continue
        if strict or _is_meant_to_be_filled(node.text, params):
            units.check_names(node.text, node, params)
            filled.add(node.text)
        elif names := prose.names(node.text):
            message = f"{names[0]} is no param, so {'.'.join(path)} is built with its braces"
            notices.append(Problem(reader.at(node), message))
    written = as_written(root, legacy=imported) if isinstance(root, Mapping) else {}
    kept = {key: value for key, value in written.items() if key in entries}
    return map_texts(kept, lambda text: Template(text) if text in filled else text), notices


def _is_meant_to_be_filled(text: str, params: Collection[str]) -> bool:
    return prose.has_literal(text) or any(
        name.startswith(prose.SIBLING) or nearest(name, params, _MISSPELT)
        for name in prose.names(text)
    )


def map_texts(data: Any, change: Callable[[str], Any]) -> Any:
    if isinstance(data, dict):
        return {key: map_texts(value, change) for key, value in data.items()}
    if isinstance(data, list):
        return [map_texts(item, change) for item in data]
    return change(data) if isinstance(data, str) else data


def names_in(data: Any) -> Iterator[str]:
    """The params and siblings that frontmatter names."""
    if isinstance(data, Template):
        yield from prose.names(data)
    elif isinstance(data, dict | list):
        for inner in data.values() if isinstance(data, dict) else data:
            yield from names_in(inner)


def filled_in(frontmatter: dict[str, Any], values: dict[str, Value]) -> dict[str, Any]:
    """A filled value is text, as hosts want a version to be. Only a switch stays a boolean."""

    def text(value: str) -> str:
        return prose.fill(value, values) if isinstance(value, Template) else value

    def top(value: Any) -> Any:
        names = prose.names(value) if isinstance(value, Template) else ()
        only = values[names[0]] if len(names) == 1 else None
        is_switch = isinstance(only, bool) and text(value) == prose.spell(only)
        return only if is_switch else map_texts(value, text)

    return {key: top(value) for key, value in frontmatter.items()}


def overlaid(inherited: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """Mappings such as `metadata` are merged key by key."""
    both = (k for k in own if isinstance(own[k], dict) and isinstance(inherited.get(k), dict))
    return inherited | own | {key: overlaid(inherited[key], own[key]) for key in both}
