"""Turns flaws in a document's text into hits, unless the document shows them on purpose."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice

from skillsmith.core.finding import Fix, Hit
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.samples.flaw import Flaw
from skillsmith.subjects.file_roles import is_test_material
from skillsmith.subjects.folder import Folder

_MOST_PER_DOCUMENT = 20
_NEARBY = 200


def flaw_hits(folder: Folder, find: Callable[[Document], Iterable[Flaw]]) -> Iterator[Hit]:
    for document in folder.documents:
        for flaw in islice(find(document), _MOST_PER_DOCUMENT):
            yield _hit(folder, document, flaw)


def _hit(folder: Folder, document: Document, flaw: Flaw) -> Hit:
    from skillsmith.drift.link_evidence import not_kept_current
    from skillsmith.structure.instructions import instructions

    old = document.text[flaw.start : flaw.start + flaw.length]
    place = document.at(flaw.start, len(old.partition("\n")[0]))
    is_left_alone = not_kept_current(folder, document) or document not in instructions(folder)
    is_left_alone = is_left_alone or is_test_material(folder.relative(document.path))
    if flaw.is_harmless or is_left_alone:
        return Hit(place, flaw.message, "info")
    fix = None if flaw.repair is None else Fix("replace", place, old, flaw.repair)
    return Hit(place, flaw.message, fix=fix)


def sample_hits(
    folder: Folder, languages: Collection[str], find: Callable[[str, str], Iterable[Flaw | None]]
) -> Iterator[Hit]:
    """`find` is given the text and the language of each fenced block in one of the languages."""

    def in_samples(document: Document) -> Iterator[Flaw]:
        for block in document.fenced:
            opening = block.opening
            # A block in a quote has markers in its lines, and one with a fence in it is broken.
            if not (opening.info and block.closing) or block.inner or ">" in opening.margin:
                continue
            if (language := opening.language) in languages:
                start = opening.end + 1
                for flaw in filter(None, find(document.text[start : block.end], language)):
                    if _is_meant_to_work(document, start, start + flaw.start):
                        yield flaw._replace(start=start + flaw.start)

    return flaw_hits(folder, in_samples)


def _is_meant_to_work(document: Document, start: int, offset: int) -> bool:
    from skillsmith.drift.passage import passage_at
    from skillsmith.drift.wording import marked_wrong

    first, passage = document.at(start), passage_at(document, document.at(offset, 1))
    if passage is None or (passage.block.kind, passage.block.line) != ("code", first.line):
        return False
    # A comment that marks a command as wrong stands above its first line.
    lines = document.lines[first.line - 1 : passage.line - 1]
    comments = [n for n, line in enumerate(lines, first.line) if line.lstrip().startswith("#")]
    below = [passage_at(document, first._replace(line=line + 1)) for line in comments[-1:]]
    return not any(marked_wrong(one) for one in (passage, *below) if one)


def damage_hits(folder: Folder, find: Callable[[str], Iterable[Flaw]]) -> Iterator[Hit]:
    """A file in another encoding is reported as that, and a passage about encodings shows some."""

    def unmeant(document: Document) -> Iterator[Flaw]:
        for flaw in find(document.text):
            decoded = folder.decoded(folder.relative(document.path))
            if decoded and decoded.encoding:
                return
            if not _is_shown(document, flaw):
                yield flaw

    for hit in flaw_hits(folder, unmeant):
        yield hit._replace(cause=hit.location.path)


def _is_shown(document: Document, flaw: Flaw) -> bool:
    from skillsmith.structure.terms import says

    text, end = document.text, flaw.start + flaw.length
    if text[flaw.start - 1 : flaw.start] == "`" == text[end : end + 1]:
        return True
    return says("encoding", text[max(flaw.start - _NEARBY, 0) : end + _NEARBY])
