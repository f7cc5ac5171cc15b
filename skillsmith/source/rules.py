"""Reads rules, shared ones included."""

from dataclasses import replace

from skillsmith.parsing.yaml.nodes import Node
from skillsmith.source import keys
from skillsmith.source.model import Rule
from skillsmith.source.reader import Fields
from skillsmith.source.shared import open_shared
from skillsmith.source.units import Units


def read_rule(units: Units, name: str, node: Node, old: Rule | None) -> Rule | None:
    """New wording replaces the whole of an inherited rule, since its reason may no longer hold."""
    reader, what = units.reader, f"rule {name}"
    before = len(reader.problems)
    found = reader.fields(node, what, keys.RULE)
    if "use" in found:
        for key in found.keys() - {"use", *keys.CHANGE}:
            reader.report_key(found[key], f"{what} uses a shared rule, so it takes no {key}")
        return _shared(units, name, found["use"])
    if old and found and found.keys().isdisjoint(keys.LEVELS):
        why = units.optional(f"rule.{name}.why", found, "why") or old.why
        export = units.export(f"rule.{name}.export", found) if "export" in found else old.export
        return replace(old, why=why, export=export)
    return _inline(units, name, f"rule.{name}", node, found, len(reader.problems) > before)


def _inline(
    units: Units, name: str, key: str, node: Node | None, found: Fields, quiet: bool
) -> Rule | None:
    levels = [level for level in keys.LEVELS if level in found]
    if len(levels) != 1:
        if not quiet:
            units.reader.report_key(node, f"rule {name} needs exactly one of must, should and may")
        return None
    text, why = units.text(key, found[levels[0]]), units.optional(f"{key}.why", found, "why")
    return Rule(name, levels[0], text, why, units.export(f"{key}.export", found))


def _shared(units: Units, rule_id: str, node: Node) -> Rule | None:
    if (reader := open_shared(units, node, "rule")) is None:
        return None
    name = reader.path.stem
    found = reader.fields(reader.root, f"shared rule {name}", keys.SHARED_RULE)
    own = units.shared(reader, reader.language(found.get("lang"), units.lang), f"rule.{rule_id}")
    own.by_id = {}  # so that a duplicate id is reported where the rule is used
    rule = _inline(own, name, "rule", reader.root, found, quiet=False)
    for unit in own.by_id.values():
        units.add(unit, node)
    return replace(rule, id=rule_id) if rule else None
