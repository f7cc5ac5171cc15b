"""A source as `export` prints it."""

from dataclasses import replace

from skillsmith.source.model import Rule, Section, Source, Table, Unit


def for_export(source: Source) -> Source:
    """The source with each `export` key applied."""
    units = dict(source.units)
    if source.export is not None:
        units.pop("intro", None)
        units |= {"intro": source.export} if source.export and source.export.text else {}
    return replace(source, units=units, sections=_sections(source.sections))


def _sections(sections: tuple[Section, ...]) -> tuple[Section, ...]:
    return tuple(_section(section) for section in sections if section.export is not False)


def _section(section: Section) -> Section:
    parts: list[Unit | Table | tuple[Rule, ...]] = []
    for part in section.parts:
        if isinstance(part, tuple):
            parts.append(tuple(_rule(rule) for rule in part if rule.export is not False))
        else:
            parts.append(section.export if section.export and isinstance(part, Unit) else part)
    if section.export and section.export not in parts:
        parts.insert(0, section.export)
    return replace(section, parts=tuple(parts))


def _rule(rule: Rule) -> Rule:
    return replace(rule, text=rule.export, why=None) if rule.export else rule
