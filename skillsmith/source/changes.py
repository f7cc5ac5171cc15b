"""Applies a source's entries to those that it inherits: adding, replacing, moving and dropping."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from skillsmith.core.suggest import hint
from skillsmith.parsing.yaml.nodes import Mapping, Node, find
from skillsmith.source import keys
from skillsmith.source.model import Rule, Section, TextBlock
from skillsmith.source.reader import Reader

_Item = TypeVar("_Item", TextBlock, Rule, Section)


def merged(
    reader: Reader,
    node: Node | None,
    what: str,
    inherited: Iterable[_Item],
    read: Callable[[str, Node, _Item | None], _Item | None],
) -> tuple[_Item, ...]:
    """`read` is given an entry's id, its node and the item that it changes, if any."""
    old = {item.id: item for item in inherited}
    items, order = dict(old), list(old)
    for name, entry in reader.named(node, what).items():
        if is_dropped(reader, name, entry):
            if items.pop(name, None) is None:
                reader.report_key(entry, nothing_to_drop(name, what, old))
            continue
        if (item := read(name, entry, old.get(name))) is None:
            continue
        items[name] = item
        order += [] if name in old else [name]
        if (place := find(entry, "before")) is not None:
            other = reader.prose(place, "before")
            order.remove(name)
            if other not in order:
                reader.report(place, f"unknown id {other} in {what}{hint(other, order)}")
            order.insert(order.index(other) if other in order else len(order), name)
    return tuple(items[name] for name in order if name in items)


def is_dropped(reader: Reader, name: str, entry: Node) -> bool:
    switch = find(entry, "drop")
    if switch is None or not reader.flag({"drop": switch}, "drop"):
        return False
    for key, _ in entry.pairs if isinstance(entry, Mapping) else ():
        if key.text != "drop":
            reader.report(key, f"{name} is dropped, so it takes no {key.text}")
    return True


def nothing_to_drop(name: str, what: str, known: Iterable[str]) -> str:
    advice = hint(name, known) or f"; only what comes from `{keys.EXTENDING[0]}` can be dropped"
    return f"unknown id {name} in {what}{advice}"
