"""Turns a translated document into side-file entries of a structured source."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from skillsmith.core.suggest import counted, listed
from skillsmith.i18n.splice import Change
from skillsmith.jobs.importing.align import align
from skillsmith.source import pieces, prose
from skillsmith.source.model import Blocks, Section, Source, Unit

BODY = "SKILL.md"


class Translated(NamedTuple):
    path: str
    """The file that it translates; BODY for the body."""
    text: str
    is_stale: bool = False
    made_from: str | None = None
    """The text that a stale translation was made from, if that is known."""


def entries_for(
    source: Source, lang: str, document: Translated, taken: Collection[str]
) -> tuple[list[Change], list[str]]:
    """The entries, and notices. What has no partner gets an entry that is not among `taken`."""
    ours = list(_blocks_of(source, document.path))
    theirs = [piece for piece in pieces.cut(document.text)[0] if _counts(piece.written)]
    written = [piece.written for piece in theirs]
    pairs = align([text for text, _ in ours], written)
    earlier = _earlier_texts(document, written)
    changes, placed, missing = [], set(), []
    for index, (_, unit) in enumerate(ours):
        if unit and index in pairs:
            text, origin = pieces.bare(written[pairs[index]]), unit.text
            escape = prose.escaped if unit.templated else str
            if document.is_stale:
                origin = escape(earlier.get(pairs[index], ""))
            changes.append(Change(unit.id, origin, escape(text)))
            placed.add(pairs[index])
        elif unit:
            missing.append(unit.id)
    left = [piece for index, piece in enumerate(theirs) if index not in placed]
    keys, note = set(taken), "Found no partner. Move this text to its unit, or delete it."
    for piece in left:
        name = f"unaligned.{document.path}.line-{piece.line}"
        while name in keys:
            name += "-again"
        changes.append(Change(name, "", piece.written.lstrip(), (note,)))
    notices = []
    if left:
        what = f"{counted(len(left), 'block')} of {document.path} ({lang})"
        names = listed(change.key for change in changes[-len(left) :])
        notices.append(f"could not align {what}; kept in skill.{lang}.yaml as {names}")
    if missing:
        what = f"{counted(len(missing), 'unit')} of {document.path} without a translation ({lang})"
        notices.append(f"{what}, to be built from the source text: {listed(missing)}")
    return changes, notices


def _counts(written: str) -> bool:
    return pieces.has_words(pieces.bare(written)) or "#" in pieces.marker_of(written)


def _earlier_texts(document: Translated, written: list[str]) -> dict[int, str]:
    """What each block of a stale translation was made from; only changed ones stay stale."""
    old = [p.written for p in pieces.cut(document.made_from or "")[0] if _counts(p.written)]
    return {theirs: pieces.bare(old[ours]) for ours, theirs in align(old, written).items()}


def _blocks_of(source: Source, path: str) -> Iterator[tuple[str, Unit | None]]:
    """Each block as it is written, with its unit if one block of a translation can stand for it."""
    files = (file.blocks for file in source.files if file.path == path and file.blocks)
    found = _in_sections(source.sections, 2) if path == BODY else _in_blocks(next(files))
    for written, unit in found:
        if _counts(written):
            yield written, unit if unit and unit.id in source.units else None


def _in_blocks(blocks: Blocks) -> Iterator[tuple[str, Unit | None]]:
    return ((block.written, block.text) for block in blocks.items)


def _in_sections(sections: Iterable[Section], level: int) -> Iterator[tuple[str, Unit | None]]:
    for section in (section for section in sections if section.path is None):
        own = section.level or level
        if section.title:
            yield f"{'#' * own} {section.title.text}", section.title
        for part in section.parts:
            if isinstance(part, Blocks):
                yield from _in_blocks(part)
            elif isinstance(part, Unit):
                yield from ((piece.written, None) for piece in pieces.cut(part.text)[0])
            elif isinstance(part, tuple):
                marker = "1. " if section.ordered else "- "
                yield from ((marker + rule.text.text, None) for rule in part)
        yield from _in_sections(section.sections, own + bool(section.title))
