"""Reads a Markdown file that is translated by the paragraph.

The file holds no ids. Each paragraph gets the id under which the side files recorded it, so that it
keeps its translation when it is moved or edited.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from skillsmith.core.location import Location
from skillsmith.source import pieces, prose
from skillsmith.source.model import Blocks, SideFile, TextBlock, Unit

_LEAST_SIMILARITY = 0.5
_MOST_COMPARISONS = 250_000


def paragraphs_of(
    text: str, origin: Path, prefix: str, lang: str, side_files: Iterable[SideFile]
) -> Blocks:
    """`prefix` starts the id of each unit."""
    recorded: dict[str, set[str]] = defaultdict(set)
    for side in side_files:
        for key, entry in side.entries.items():
            if key.startswith(prefix) and "." not in key[len(prefix) :]:
                recorded[key[len(prefix) :]].add(prose.squeeze(entry.source))
    found = pieces.cut(text)[0]
    texts = [pieces.bare(piece.written) for piece in found]
    worded = [index for index, bare in enumerate(texts) if pieces.has_words(bare)]
    known = _recorded_ids([prose.squeeze(texts[index]) for index in worded], recorded)
    ids, taken = {worded[place]: name for place, name in known.items()}, set(recorded)
    blocks = []
    for index, (piece, bare) in enumerate(zip(found, texts, strict=True)):
        name = ids.get(index) or pieces.new_id(bare, piece.kind, taken)
        unit = Unit(prefix + name, bare, lang, Location(str(origin), piece.line), templated=False)
        blocks.append(TextBlock(name, piece.written, unit, piece.gap))
    return Blocks(tuple(blocks))


def _recorded_ids(texts: Sequence[str], recorded: dict[str, set[str]]) -> dict[int, str]:
    """By the same text, then by a similar one, then by the place after the same neighbour."""
    ids: dict[int, str] = {}
    free = dict(recorded)

    def assign(index: int, name: str | None) -> None:
        if name in free and index not in ids:
            ids[index] = name
            del free[name]

    by_text = defaultdict(list)
    for name, olds in recorded.items():
        for old in olds:
            by_text[old].append(name)
    for index, text in enumerate(texts):
        assign(index, next((name for name in by_text[text] if name in free), None))
    edited = {index: _pairs(text) for index, text in enumerate(texts) if free and index not in ids}
    if len(edited) * len(free) <= _MOST_COMPARISONS:
        earlier = [(name, _pairs(old)) for name, olds in free.items() for old in olds if old]
        scores = (
            (-len(new & old) / len(new | old), index, name)
            for index, new in edited.items()
            for name, old in earlier
        )
        for _, index, name in sorted(s for s in scores if -s[0] >= _LEAST_SIMILARITY):
            assign(index, name)
    following = dict(zip(["", *recorded], recorded, strict=False))
    for index in edited:
        if index == 0 or index - 1 in ids:
            assign(index, following.get(ids.get(index - 1, "")))
    return ids


def _pairs(text: str) -> set[str]:
    """Pairs of letters, which compare well in languages without spaces too."""
    return {text[start : start + 2] for start in range(len(text))}
