"""Makes a source of one skill.yaml, on top of the source that it extends, if any."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from skillsmith.core.suggest import hint
from skillsmith.parsing.yaml import nodes
from skillsmith.parsing.yaml.nodes import Node, find
from skillsmith.source import keys, prose
from skillsmith.source.blocks import read_end
from skillsmith.source.files import read_files
from skillsmith.source.frontmatter import names_in, overlaid, read_frontmatter_keys
from skillsmith.source.inheritance import all_units, with_tables
from skillsmith.source.model import Editions, Param, SideFile, Source, Unit
from skillsmith.source.near_ids import near_ids
from skillsmith.source.params import inherited_params, project_params, read_params, with_values
from skillsmith.source.reader import Fields, Reader
from skillsmith.source.sections import SectionReader
from skillsmith.source.tables import read_tables
from skillsmith.source.units import Units
from skillsmith.workspace.textfile import Unreadable, read_bytes


class _Kind(NamedTuple):
    verbatim: bool
    structured: bool


def assemble(
    reader: Reader, editions: Editions, side_files: Mapping[str, SideFile], base: Source | None
) -> Source:
    kind = _Kind(base.verbatim, base.structured) if base else _kind(reader)
    found = _fields(reader, kind, extends=base is not None)
    project = project_params(editions.sources, reader.problems)
    inherited = inherited_params(base, project, reader.problems)
    node = found.get("params")
    given = with_values(reader, node, inherited) if base else read_params(reader, node)
    params = inherited | given
    names = {*project, *params}
    units = Units(reader, editions.sources, editions.lang, None if kind.verbatim else names)
    words = _words(units, found.get("words"), params, base.words if base else {})
    units.declared = units.names or ()
    for key in ("title", "summary", "use_when", "intro", "description"):
        units.optional(key, found, key)
    export = units.export("export", found, may_be_empty=True)
    body = units.named_file("body", found["body"]) if "body" in found else None
    tables = {**(base.tables if base else {}), **read_tables(units, found.get("tables"))}
    sections = SectionReader(units, tables, needs_titles=not kind.structured).sections(
        found.get("sections"), with_tables(base.sections, tables) if base else ()
    )
    files = read_files(units, found.get("files"), side_files, kind.structured, base)
    frontmatter, notices = read_frontmatter_keys(
        units, found.get("frontmatter"), names, imported=any(kind), strict=any((*kind, base))
    )
    elsewhere = {*inherited, *names_in(frontmatter)}
    end = read_end(reader, found["end"]) if "end" in found else base.end if base else "\n"
    source = Source(
        **vars(editions),
        **kind._asdict(),
        folder=reader.path.parent,
        units=dict(sorted(units.by_id.items(), key=lambda item: item[0].startswith("word."))),
        frontmatter=overlaid(dict(base.frontmatter), frontmatter) if base else frontmatter,
        params=params,
        own_params={name: param for name, param in given.items() if name not in elsewhere},
        project_params=project,
        words=words,
        tables=tables,
        sections=sections,
        files=tuple(files),
        export=base.export if base and not found.keys() & {"export", "intro"} else export,
        openai=reader.flag(found, "openai", base.openai if base else not any(kind)),
        list_files=reader.flag(found, "list_files", base.list_files if base else not any(kind)),
        body_file=body.file if body else base.body_file if base else None,
        newline=_newline(reader, found.get("newline"), base.newline if base else "\n"),
        end=end,
        imported=tuple(reader.prose(n, "imported") for n in reader.items(found.get("imported"))),
        base=base,
        side_files=side_files,
        notices=tuple(notices),
    )
    _check(source, reader)
    if base is None:
        return source
    notices = [*notices, *near_ids(source, base)]
    return replace(source, units=all_units(source, base, reader.problems), notices=tuple(notices))


def _kind(reader: Reader) -> _Kind:
    switches = {key: node for key in _Kind._fields if (node := find(reader.root, key))}
    kind = _Kind(*(reader.flag(switches, key) for key in _Kind._fields))
    if all(kind):
        reader.report_key(switches["structured"], "a source is verbatim or structured, not both")
    return _Kind(kind.verbatim, kind.structured and not kind.verbatim)


def _fields(reader: Reader, kind: _Kind, extends: bool) -> Fields:
    allowed: tuple[str, ...] = keys.RENDERED
    needed: tuple[str, ...] = ("lang", "title", "summary")
    if kind.verbatim:
        allowed, needed = keys.VERBATIM, ("lang", "description", "body")
    elif kind.structured:
        allowed, needed = keys.STRUCTURED, ("lang", "description")
    elif not re.fullmatch(keys.SKILL_NAME, name := reader.path.parent.name):
        advice = "use lower-case ASCII letters, digits and single hyphens"
        reader.report(0, f"the folder's name, {name}, is the skill's name; {advice}")
    misplaced = {} if extends else {"languages": "goes with extends; a side file adds a language"}
    if kind.verbatim:
        way = "`skillsmith import --structured` converts it"
        others = (key for key in keys.STRUCTURED if key not in allowed)
        misplaced |= dict.fromkeys(others, f"has no place in a verbatim source; {way}")
    root, what = reader.root, "skill.yaml"
    if isinstance(root, nodes.Mapping):
        for key in (key for key, _ in root.pairs if key.text in misplaced):
            reader.report(key, f"{key.text} {misplaced[key.text]}")
        root = root._replace(pairs=tuple(p for p in root.pairs if p[0].text not in misplaced))
    found = reader.fields(root, what, (*allowed, *keys.EXTENDING))
    reader.require(found, root, what, "format", *(() if extends else needed))
    return found


def _words(
    units: Units, node: Node | None, params: Mapping[str, Param], inherited: Mapping[str, Unit]
) -> dict[str, Unit]:
    """Words may use params; all later prose may use the words as well."""
    entries = units.reader.named(node, "words", keys.VARIABLE)
    words = {**inherited, **{name: units.text(f"word.{name}", e) for name, e in entries.items()}}
    for name in words.keys() & params.keys():
        if name in entries:
            units.reader.report_key(entries[name], f"{name} is already a param")
        else:
            units.reader.report_at(params[name].location, f"{name} is already a word")
    if units.names is not None:
        units.names = {*units.names, *words}
    return words


def _newline(reader: Reader, node: Node | None, default: str) -> str:
    name = reader.prose(node, "newline") if node else ""
    if name and name not in keys.NEWLINES:
        reader.report(node, f"newline cannot be {name}{hint(name, keys.NEWLINES)}")
    return keys.NEWLINES.get(name, default)


def _check(source: Source, reader: Reader) -> None:
    """`source` has only its own units so far."""
    for section in source.sections if source.structured and not source.list_files else ():
        if section.cue:
            message = f"SKILL.md would not mention {section.path}; set list_files: true"
            reader.report_at(section.cue.location, message)
    if (base := source.base) is None:
        return
    # A misspelt name would otherwise pass for a new param or word, and change nothing.
    new = {name: param.location for name, param in source.own_params.items()}
    new |= {name: word.location for name, word in source.words.items() if name not in base.words}
    used = {name for unit in source.units.values() for name in prose.names(unit.text)}
    for name in new.keys() - used - source.project_params.keys():
        if not mentioned_by_scripts(source, name, but=base):
            what, known = ("word", base.words) if name in source.words else ("param", base.params)
            fault = f"{base.name} has no {what} {name}, and nothing here uses it"
            reader.report_at(new[name], fault + hint(name, known))


def mentioned_by_scripts(source: Source, text: str, but: Source | None = None) -> bool:
    """Whether a script of `source`, other than one of `but`, has the text."""
    for file in source.files:
        if file.path.startswith("scripts/") and not (but and file in but.files):
            with suppress(Unreadable):
                if text.encode() in read_bytes(file.origin):
                    return True
    return False
