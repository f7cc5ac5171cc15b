"""Opens the file in `_shared/` that `use` names."""

import re

from skillsmith.core.suggest import hint
from skillsmith.parsing.yaml.nodes import Mapping, Node, find
from skillsmith.source import keys
from skillsmith.source.model import SHARED_FOLDER
from skillsmith.source.reader import Reader
from skillsmith.source.units import Units


def open_shared(units: Units, node: Node, kind: str) -> Reader | None:
    """`kind` is `rule` or `section`."""
    name, folder = units.reader.prose(node, "use"), units.sources / SHARED_FOLDER
    known = [path.stem for path in folder.glob("*.yaml") if re.fullmatch(keys.ID, path.stem)]
    if name not in known:
        advice = hint(name, known) or f"; write it as {SHARED_FOLDER}/{name}.yaml"
        units.reader.report(node, f"unknown shared {kind} {name}{advice}")
        return None
    if name in units.inside:
        units.reader.report(node, f"`use` forms a cycle: {' -> '.join([*units.inside, name])}")
        return None
    reader = Reader(folder / f"{name}.yaml", units.reader.problems)
    if reader.broken or not reader.check_format():
        return None
    if not isinstance(reader.root, Mapping):
        reader.report(reader.root, f"a shared {kind} must be a mapping of keys to values")
        return None
    is_rule = any(find(reader.root, level) for level in keys.LEVELS)
    is_section = any(find(reader.root, key) for key in ("title", "rules", "blocks", "sections"))
    if is_rule != is_section and is_rule != (kind == "rule"):
        held = "rule" if is_rule else "section"
        units.reader.report(node, f"{reader.path.name} holds a {held}; use it under {held}s")
        return None
    return reader
