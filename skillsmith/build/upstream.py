"""Names what changed in an extended source under the text that an extending source replaces."""

from collections.abc import Iterator, Mapping

from skillsmith.build.manifest import Record
from skillsmith.core.errors import Problem
from skillsmith.source import prose
from skillsmith.source.inheritance import replaced_texts
from skillsmith.source.model import Source


def reviewed_texts(source: Source, earlier: Record | None) -> dict[str, str]:
    """What each of the source's own units replaced when it was first built, or last accepted."""
    known = earlier.replaces if earlier else {}
    return {name: known.get(name, text) for name, text in replaced_texts(source).items()}


def upstream_changes(source: Source, reviewed: Mapping[str, str]) -> Iterator[Problem]:
    if source.base is None:
        return
    for name, now in replaced_texts(source).items():
        if prose.same(was := reviewed.get(name, now), now):
            continue
        old, new = (" ".join(text.split()) for text in (was, now))
        change = f'changed {name}, which this text replaces, from "{old}" to "{new}"'
        if not old:
            change = f'added {name}, which this text now replaces: "{new}"'
        elif not new:
            change = f'removed {name}, which this text replaced: "{old}"'
        advice = "review it, then run `skillsmith build --accept-upstream`"
        yield Problem(source.units[name].location, f"{source.base.name} {change}; {advice}")
