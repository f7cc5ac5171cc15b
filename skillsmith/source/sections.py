"""Reads sections: nested, shared, and changed from those that a source inherits."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from skillsmith.core.suggest import hint
from skillsmith.parsing.yaml.nodes import Node
from skillsmith.source import keys, prose
from skillsmith.source.blocks import read_block, read_gap
from skillsmith.source.changes import merged
from skillsmith.source.model import Blocks, Part, Section, Table, Unit
from skillsmith.source.params import read_params, with_values
from skillsmith.source.reader import Fields
from skillsmith.source.rules import read_rule
from skillsmith.source.shared import open_shared
from skillsmith.source.units import Units

_CUES = {"read_when": "references", "copy_when": "templates"}
_KINDS = {"text": Unit, "file": Unit, "blocks": Blocks, "rules": tuple, "table": Table}
_DEEPEST_HEADING = 6


@dataclass(frozen=True)
class SectionReader:
    units: Units
    tables: Mapping[str, Table]
    needs_titles: bool
    depth: int = 0

    def sections(
        self, node: Node | None, inherited: Iterable[Section], what: str = "sections"
    ) -> tuple[Section, ...]:
        return merged(self.units.reader, node, what, inherited, partial(self._section, inherited))

    def _section(
        self, others: Iterable[Section], name: str, node: Node, old: Section | None
    ) -> Section | None:
        reader, what = self.units.reader, f"section {name}"
        found = reader.fields(node, what, keys.SECTION)
        section: Section | None = old or Section(name, reader.at(reader.key_of(node)))
        if "use" in found:
            for key in [key for key in found if key not in keys.BESIDE_USE]:
                message = f"{what} uses a shared section, so it takes no {key}"
                reader.report_key(found.pop(key), message)
            section = self._shared(name, found)
        elif "params" in found:
            reader.report_key(found["params"], f"{what} has params, which only go with use")
        elif not old and "title" not in found:
            if advice := hint(name, (other.id for other in others)):
                fault = f"unknown section {name}, and a new one needs the key title"
                reader.report_key(node, fault + advice)
            elif self.needs_titles:
                reader.require(found, node, what, "title")
        return section and self._filled(section, f"section.{name}.", found)

    def _filled(self, section: Section, prefix: str, found: Fields) -> Section:
        """The section with each key that `found` gives. `prefix` starts the ids of its units."""
        units, reader, what = self.units, self.units.reader, f"section {section.id}"
        for one, other in (("text", "file"), keys.CUES):
            if one in found and other in found:
                reader.report_key(found.pop(other), f"{what} has both {one} and {other}; keep one")
        given: dict[str, Any] = {}
        if "title" in found:
            given["title"] = units.text(f"{prefix}title", found["title"])
        for key in _CUES.keys() & found.keys():
            if self.depth:
                reader.report_key(found[key], f"only a top-level section can have {key}")
            given["cue"] = units.text(prefix + key, found[key])
            given["path"] = f"{_CUES[key]}/{section.id}.md"
        parts = {type(part): part for part in section.parts}
        for key in (key for key in found if key in _KINDS):
            old = parts.get(_KINDS[key])
            if (part := self._part(what, prefix, key, found[key], old)) is not None:
                parts[_KINDS[key]] = part
        if "export" in found:
            given["export"] = units.export(f"{prefix}export", found, may_be_empty=True)
        if "ordered" in found:
            given["ordered"] = reader.flag(found, "ordered")
        if "level" in found:
            given["level"] = reader.whole_number(found["level"], "level", 1, _DEEPEST_HEADING)
        if "gap" in found:
            given["gap"] = read_gap(reader, found["gap"])
        if "sections" in found:
            inner, where = replace(self, depth=self.depth + 1), f"the sections of {what}"
            given["sections"] = inner.sections(found["sections"], section.sections, where)
        return replace(section, parts=tuple(parts.values()), **given)

    def _part(self, what: str, prefix: str, key: str, node: Node, old: Part | None) -> Part | None:
        units, reader, what = self.units, self.units.reader, f"the {key} of {what}"
        if key == "text":
            return units.text(f"{prefix}text", node)
        if key == "file":
            return units.named_file(f"{prefix}file", node)
        if key == "rules":
            rules = old if isinstance(old, tuple) else ()
            return merged(reader, node, what, rules, partial(read_rule, units))
        if key == "blocks":
            blocks = old.items if isinstance(old, Blocks) else ()
            return Blocks(merged(reader, node, what, blocks, partial(read_block, units)))
        name = reader.prose(node, "table")
        if name and name not in self.tables:
            reader.report(node, f"unknown table {name}{hint(name, self.tables)}")
        elif name and not self.tables[name].headers:
            reader.report(node, f"table {name} lists no columns, so there is nothing to show")
        return self.tables.get(name)

    def _shared(self, name: str, use: Fields) -> Section | None:
        """A value beside `use` comes first, then the skill's or project's, then the default."""
        units = self.units
        if (reader := open_shared(units, use["use"], "section")) is None:
            return None
        what = f"shared section {reader.path.stem}"
        found = reader.fields(reader.root, what, keys.SHARED_SECTION)
        defaults = read_params(reader, found.get("params"))
        given = with_values(units.reader, use.get("params"), defaults)
        bound = {key: p.value for key, p in defaults.items() if key not in units.declared}
        bound |= {key: param.value for key, param in given.items()}
        lang = reader.language(found.get("lang"), units.lang)
        own = units.shared(reader, lang, f"section.{name}.", bound)
        count = len(units.by_id)
        inner = replace(self, units=own, needs_titles=False)
        section = inner._filled(Section(name, reader.at(reader.root)), "", found)
        texts = [unit.text for unit in list(units.by_id.values())[count:]]
        known = {*defaults, *(used for text in texts for used in prose.names(text))}
        for key in given.keys() - known:
            message = f"{what} has no param {key}{hint(key, known)}"
            units.reader.report_at(given[key].location, message)
        return section
