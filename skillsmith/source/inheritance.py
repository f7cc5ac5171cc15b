"""What a source with `extends` keeps of the source that it extends."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from skillsmith.core.errors import Problem
from skillsmith.source.model import Blocks, Rule, Section, Source, Table, Unit, nested
from skillsmith.source.side_files import recorded


def with_tables(sections: Iterable[Section], tables: Mapping[str, Table]) -> tuple[Section, ...]:
    """The sections, showing the tables that have replaced theirs."""
    return tuple(
        replace(
            section,
            parts=tuple(tables[p.id] if isinstance(p, Table) else p for p in section.parts),
            sections=with_tables(section.sections, tables),
        )
        for section in sections
    )


def all_units(source: Source, base: Source, problems: list[Problem]) -> dict[str, Unit]:
    """The source's own units, and those of `base` that it has neither dropped nor replaced."""
    before, after = ({id(unit) for unit in _placed(one)} for one in (base, source))
    for name, unit in source.units.items():
        if (other := base.units.get(name)) is not None and id(other) in after:
            advice = "change it in the section that has it, or choose another id"
            message = f"{base.name} has {name} in another place, at {other.location}; {advice}"
            problems.append(Problem(unit.location, message))
    gone = {name for name, unit in base.units.items() if id(unit) in before - after}
    units = {**base.units, **source.units}
    return {name: u for name, u in units.items() if name in source.units or name not in gone}


def _placed(source: Source) -> Iterator[object]:
    """Everything that may be a unit of a section, table or file."""
    yield source.export
    for section in nested(source.sections):
        yield from (section.title, section.cue, section.export)
        for part in section.parts:
            if isinstance(part, tuple):
                yield from (unit for rule in part for unit in (rule.text, rule.why, rule.export))
            else:
                yield from (b.text for b in part.items) if isinstance(part, Blocks) else (part,)
    for table in source.tables.values():
        yield from table.headers.values()
        yield from (cell for row in table.rows.values() for cell in row.values())
    for file in source.files:
        yield from (file.about, file.content)
        yield from (block.text for block in (file.blocks.items if file.blocks else ()))


def replaced_texts(source: Source) -> dict[str, str]:
    """For each of an extending source's own units, what it replaces; empty if it is an addition."""
    if source.base is None:
        return {}
    upstream = {name: recorded(unit) for name, unit in source.base.units.items()}
    for section in nested(source.base.sections):
        rules = (rule for part in section.parts if isinstance(part, tuple) for rule in part)
        for rule in rules:
            # In a shared section, a rule's unit has another id than the one that replaces it.
            upstream[rule.text.id] = _spelt_out(rule)
            upstream.setdefault(f"rule.{rule.id}", _spelt_out(rule))
    own = (name for name, unit in source.units.items() if not source.inherits(unit))
    return {name: upstream.get(name, "") for name in own}


def _spelt_out(rule: Rule) -> str:
    return f"{rule.level}: {rule.text.text}" + (f" why: {rule.why.text}" if rule.why else "")
