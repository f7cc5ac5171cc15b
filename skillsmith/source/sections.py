"""Reads sections and their rules, shared ones included."""

import re
from collections.abc import Mapping
from dataclasses import replace

from skillsmith.core.suggest import hint
from skillsmith.parsing.yaml.nodes import Node
from skillsmith.source import keys
from skillsmith.source.model import SHARED_FOLDER, Rule, Section, Table, Unit
from skillsmith.source.reader import Fields, Reader
from skillsmith.source.units import Units

_CUES = {"read_when": "references", "copy_when": "templates"}


def read_sections(units: Units, node: Node | None, tables: Mapping[str, Table]) -> list[Section]:
    entries = units.reader.named(node, "sections")
    return [_section(units, name, entry, tables) for name, entry in entries.items()]


def _section(units: Units, name: str, node: Node, tables: Mapping[str, Table]) -> Section:
    reader, what, prefix = units.reader, f"section {name}", f"section.{name}"
    found = reader.fields(node, what, keys.SECTION)
    reader.require(found, node, what, "title")
    for one, other in (("text", "file"), ("read_when", "copy_when")):
        if one in found and other in found:
            reader.report_key(found[other], f"{what} has both {one} and {other}; keep one")
    title = units.optional(f"{prefix}.title", found, "title")
    title = title or Unit(f"{prefix}.title", "", units.lang, reader.at(node))
    cue_key = next((key for key in _CUES if key in found), None)
    cue = units.text(f"{prefix}.{cue_key}", found[cue_key]) if cue_key else None
    parts: list[Unit | Table | tuple[Rule, ...]] = []
    for key, value in found.items():
        if key == "text":
            parts.append(units.text(f"{prefix}.text", value))
        elif key == "file":
            parts.append(units.named_file(f"{prefix}.file", value))
        elif key == "rules":
            entries = reader.named(value, f"the rules of {what}")
            read = (_rule(units, rule_id, entry) for rule_id, entry in entries.items())
            parts.append(tuple(rule for rule in read if rule))
        elif key == "table":
            parts += _shown_table(reader, value, tables)
    path = f"{_CUES[cue_key]}/{name}.md" if cue_key else None
    export = units.export(f"{prefix}.export", found, may_be_empty=True)
    return Section(title, tuple(parts), reader.flag(found, "ordered"), cue, path, export)


def _shown_table(reader: Reader, node: Node, tables: Mapping[str, Table]) -> list[Table]:
    name = reader.prose(node, "table")
    if name and name not in tables:
        reader.report(node, f"unknown table {name}{hint(name, tables)}")
    elif name and not tables[name].headers:
        reader.report(node, f"table {name} lists no columns, so there is nothing to show")
    return [tables[name]] if name in tables else []


def _rule(units: Units, rule_id: str, node: Node) -> Rule | None:
    reader, what = units.reader, f"rule {rule_id}"
    before = len(reader.problems)
    found = reader.fields(node, what, keys.RULE)
    if "use" not in found:
        quiet = len(reader.problems) > before
        return _inline_rule(units, rule_id, f"rule.{rule_id}", node, found, quiet)
    for key in found.keys() - {"use"}:
        reader.report_key(found[key], f"{what} uses a shared rule, so it takes no {key}")
    return _shared(units, rule_id, found["use"])


def _inline_rule(
    units: Units, name: str, unit_id: str, node: Node | None, found: Fields, quiet: bool
) -> Rule | None:
    levels = [key for key in keys.LEVELS if key in found]
    if len(levels) != 1:
        if not quiet:
            units.reader.report_key(node, f"rule {name} needs exactly one of must, should and may")
        return None
    text = units.text(unit_id, found[levels[0]])
    why = units.optional(f"{unit_id}.why", found, "why")
    return Rule(levels[0], text, why, units.export(f"{unit_id}.export", found))


def _shared(units: Units, rule_id: str, node: Node) -> Rule | None:
    name = units.reader.prose(node, "use")
    folder = units.reader.path.parent.parent / SHARED_FOLDER
    known = [path.stem for path in folder.glob("*.yaml") if re.fullmatch(keys.ID, path.stem)]
    if name not in known:
        advice = hint(name, known) or f"; write it as {SHARED_FOLDER}/{name}.yaml"
        units.reader.report(node, f"unknown shared rule {name}{advice}")
        return None
    reader = Reader(folder / f"{name}.yaml", units.reader.problems)
    if reader.broken or not reader.check_format():
        return None
    found = reader.fields(reader.root, f"shared rule {name}", keys.SHARED_RULE)
    own = Units(reader, reader.language(found.get("lang"), units.lang), units.names)
    rule = _inline_rule(own, name, "rule", reader.root, found, quiet=False)
    if rule is None:
        return None

    def inlined(unit: Unit) -> Unit:
        unit_id = unit.id.replace("rule", f"rule.{rule_id}", 1)
        return units.add(replace(unit, id=unit_id, shared=(name, unit.id)), node)

    text, why = inlined(rule.text), rule.why and inlined(rule.why)
    return Rule(rule.level, text, why, rule.export and inlined(rule.export))
