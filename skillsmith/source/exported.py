"""A source as `export` prints it."""

from dataclasses import replace

from skillsmith.source.model import Part, Rule, Section, Source, Table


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
    parts: list[Part] = []
    for part in section.parts:
        if isinstance(part, tuple):
            parts.append(tuple(_rule(rule) for rule in part if rule.export is not False))
        elif not section.export or isinstance(part, Table):
            parts.append(part)
        elif section.export not in parts:
            parts.append(section.export)
    if section.export and section.export not in parts:
        parts.insert(0, section.export)
    return replace(section, parts=tuple(parts), sections=_sections(section.sections))


def _rule(rule: Rule) -> Rule:
    return replace(rule, text=rule.export, why=None) if rule.export else rule
