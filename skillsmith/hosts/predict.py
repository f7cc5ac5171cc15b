"""Whether a host will load a skill, and what it will lose on the way."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skillsmith.hosts.profiles import Host
from skillsmith.hosts.reading import View, first_view, second_view
from skillsmith.hosts.traits import TRAITS
from skillsmith.hosts.traits.model import Seen
from skillsmith.subjects.skill import Skill


class Prediction(NamedTuple):
    loads: bool
    notes: tuple[str, ...]
    """Why it does not load, or else what gets cut or changed."""


def predict(skill: Skill, host: Host) -> Prediction:
    view, refused = view_of(skill, host)
    if refused:
        return Prediction(False, tuple(dict.fromkeys(seen.text for seen in refused.values())))
    seen = _seen(view, host.notes)
    notes = [f"{seen[trait].text}; {host.notes[trait]}" for trait in seen]
    return Prediction(True, (*_cuts(view, host), *notes))


def refusals(skill: Skill, host: Host) -> dict[str, Seen]:
    """By trait, what keeps the host from loading the skill."""
    return view_of(skill, host)[1]


def view_of(skill: Skill, host: Host) -> tuple[View, dict[str, Seen]]:
    """The frontmatter as the host finally reads it, and its refusals."""
    view = first_view(skill, host.reading)
    if fault := skill.why_unreadable(skill.entry):
        return view, {"unreadable": Seen(f"{skill.entry} {fault}")}
    if view.error and view.error.limit:
        return view, {"unreadable": Seen(f"the frontmatter is past a limit: {view.error}")}
    refused, attempt = _seen(view, host.refuses), host.reading.second_try
    if attempt and (view.error or (refused and attempt.after == "refusal")):
        view = second_view(view, attempt)
        refused = _seen(view, host.refuses)
    return view, refused


def _seen(view: View, traits: Iterable[str]) -> dict[str, Seen]:
    firsts = {trait: next(TRAITS[trait](view), None) for trait in traits}
    return {trait: seen for trait, seen in firsts.items() if seen}


def _cuts(view: View, host: Host) -> Iterator[str]:
    for cut in host.cuts:
        texts = {key: view.text(key).strip() for key in cut.keys if view.text(key)}
        length = sum(map(len, texts.values()))
        if length > cut.over:
            what = " with ".join(texts)
            yield f"{what} is cut from {length:,} to {cut.over:,} characters in {cut.where}"
