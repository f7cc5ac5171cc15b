"""The nearest valid name, for messages."""

from collections.abc import Iterable

_MOST_LISTED = 8


def nearest(word: str, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    import difflib

    by_folded = {name.casefold(): name for name in sorted(names)}
    close = difflib.get_close_matches(word.casefold()[:200], by_folded, n=1, cutoff=cutoff)
    return by_folded[close[0]] if close else None


def hint(word: str, names: Iterable[str]) -> str:
    """A message's ending: the likely intended name, or else the valid ones."""
    known = sorted(set(names))
    if (close := nearest(word, known)) is not None:
        return f"; did you mean {close}?"
    return f"; choose from {listed(known)}" if known else ""


def listed(names: Iterable[str], most: int = _MOST_LISTED) -> str:
    items = list(names)
    rest = f" and {len(items) - most} more" if len(items) > most else ""
    return ", ".join(items[:most]) + rest


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
