"""Chooses the name of each new source."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from skillsmith.source import keys
from skillsmith.source.tags import usual_spelling


def assign_names(roots: Sequence[Path], skills: Path) -> dict[Path, str]:
    """Each skill keeps its folder's name. Duplicates get a parent folder's name as a prefix.

    Existing sources are ignored here, so that importing again does not create a second copy.
    """
    ranked = sorted(roots, key=lambda root: (root.parent != skills, root.name != _plain(root.name)))
    names: dict[Path, str] = {}
    taken: set[str] = set()
    for root in ranked:
        if _plain(root.name).casefold() not in taken:
            names[root] = _plain(root.name)
            taken.add(names[root].casefold())
    for root in (root for root in ranked if root not in names):
        namesakes = [r for r in roots if r != root and r.name.casefold() == root.name.casefold()]
        names[root] = next(name for name in _alternatives(root, namesakes) if name not in taken)
        taken.add(names[root])
    return names


def _plain(name: str) -> str:
    """`build` skips source folders that start with `_` or `.`."""
    return (name.lstrip("_.") if name.isprintable() else _slug(name)) or "skill"


def _slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", text.casefold()))


def _alternatives(root: Path, namesakes: Sequence[Path]) -> Iterator[str]:
    shared = {part for other in namesakes for part in other.parts}
    for part in (part for part in root.parts[:-1] if part not in shared and _slug(part)):
        if len(name := _slug(f"{part}-{root.name}")) <= keys.MAX_NAME:
            yield name
    yield from (_slug(f"{root.name}-{number}") for number in count(2))


def split_suffix(name: str) -> Iterator[tuple[str, str]]:
    """The ways to read `pdf-pt-br` as a skill's name and a language tag."""
    words = name.split("-")
    for length in (1, 2):
        base, tag = "-".join(words[:-length]), usual_spelling("-".join(words[-length:]))
        if base and re.fullmatch(keys.LANGUAGE, tag):
            yield base, tag
