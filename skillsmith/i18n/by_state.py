"""The translations that lint looks at."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from skillsmith.source.model import Source
    from skillsmith.source.side_files import Translation


def in_state(
    translations: Iterable[tuple[Source, str, Translation]], state: str
) -> Iterator[tuple[Source, str, Translation]]:
    """Yields a shared rule once, however many skills use it."""
    seen = set()
    for source, lang, item in translations:
        if item.state == state and (item.path, item.key) not in seen:
            seen.add((item.path, item.key))
            yield source, lang, item
