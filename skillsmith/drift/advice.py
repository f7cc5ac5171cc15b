"""Finds the valid name that an author most likely meant."""

from collections.abc import Iterable

from skillsmith.core.suggest import listed, nearest
from skillsmith.interfaces.model import Position

_STOCK_FLAGS = "--json --verbose --quiet --debug --dry-run --version --force --output".split()


def advice(
    word: str,
    candidates: Iterable[tuple[str, Position]],
    documented: frozenset[str] | None = None,
) -> str:
    """A message's ending: the likeliest real name with its place, or else all the real names.

    Given the `documented` flags, a lone flag that no document knows is taken for a renaming.
    """
    places = dict(candidates)
    names = [name for name in places if name not in ("-h", "--help")]
    bare = {name.lstrip("-"): name for name in names if len(name) > 2 or len(word) <= 2}
    close = bare.get(nearest(word.lstrip("-"), bare, cutoff=0.62) or "")
    if close and _differ_in_a_word(word, close):
        close = None
    if close is None and documented is not None:
        known = {places[name] for name in names if name in documented}
        new = [name for name in names if places[name] not in known and len(name) > 2]
        close = new[0] if len(new) == 1 and new[0] not in _STOCK_FLAGS else None
    if close is not None:
        return f"; did you mean {close}? ({places[close].file}:{places[close].line})"
    if not names:
        return "; remove it"
    first = places[names[0]]
    return f"; it has {listed(bare.values() or names)} ({first.file}:{first.line})"


def _differ_in_a_word(one: str, other: str) -> bool:
    """`--check-syntax` is no misspelling of `--check-dois`, however much they share."""
    ours, theirs = (set(name.strip("-").split("-")) for name in (one, other))
    own, their_own = "".join(sorted(ours - theirs)), "".join(sorted(theirs - ours))
    return bool(ours & theirs and own and their_own) and nearest(own, [their_own]) is None
