"""The inspect job: what each skill costs, and what each host will make of it."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from skillsmith.core.location import display_path
from skillsmith.core.tokens import estimate
from skillsmith.hosts import host_names
from skillsmith.hosts.listing import Listed, ListLine, by_name_only, list_line
from skillsmith.hosts.openai_yaml import PATH as OPENAI_YAML
from skillsmith.hosts.predict import Prediction, predict
from skillsmith.hosts.profiles import Host, load_host
from skillsmith.structure.cost import catalog_tokens, router_tokens
from skillsmith.subjects.shipping import shipping_finder
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.discovery import discover, no_skill_found
from skillsmith.workspace.files import Workspace
from skillsmith.workspace.ignore import Patterns
from skillsmith.workspace.settings import Budgets, Settings, find_settings

VERSION = 1
_NAME_ONLY = "a small window lists it by name only, so it will seldom trigger"


class InspectedFile(NamedTuple):
    path: str
    tokens: int
    script: bool = False
    """A script is run, so no budget for reading applies to it."""
    note: str = ""
    """Why it counts for nothing."""


@dataclass(frozen=True)
class Inspected:
    root: str
    entry: str
    name: str
    catalog: int
    router: int
    files: tuple[InspectedFile, ...]
    budgets: Budgets
    hosts: Mapping[str, Prediction]
    lines: Mapping[str, ListLine | None]
    """For the hosts whose list is known."""
    listed: Mapping[str, Listed] = field(default_factory=dict)
    """How each of those lists it, if all the inspected skills are installed together."""

    @property
    def on_demand(self) -> int:
        return sum(file.tokens for file in self.files)


@dataclass(frozen=True)
class Inspection:
    skills: tuple[Inspected, ...]
    faults: Mapping[str, str]
    """Broken links and closed folders that stand where a skill might."""


def inspect(
    paths: Iterable[str | Path], progress: Callable[[int, int], None] | None = None
) -> Inspection:
    given = [str(path) for path in paths] or ["."]
    found = discover(given)
    settings_of = cache(find_settings)
    skills = []
    shipping_of = shipping_finder(Workspace())
    for done, place in enumerate(found.skills.values(), 1):
        settings = settings_of(Path(place.root))
        if not _is_excluded(place.root, settings):
            skills.append(_inspected(Skill(place, None, shipping_of(place)), settings.budgets))
        if progress:
            progress(done, len(found.skills))
    if not skills:
        raise no_skill_found(given, found)
    for host in (host for host in map(load_host, host_names()) if host.room is not None):
        skills = _with_listing(skills, host)
    return Inspection(tuple(skills), found.faults)


def _with_listing(skills: list[Inspected], host: Host) -> list[Inspected]:
    lines = {skill.root: line for skill in skills if (line := skill.lines[host.name])}
    bare = set(by_name_only(lines, host.room or 0))
    found = []
    for skill in skills:
        verdict = skill.hosts[host.name]
        state: Listed = "with description" if skill.root in lines else "not at first"
        state = "by name only" if skill.root in bare else state
        # A host that shows no description at all is named once, under the totals.
        if skill.root in bare and host.room:
            verdict = verdict._replace(notes=(*verdict.notes, _NAME_ONLY))
        listed = {**skill.listed, host.name: state} if verdict.loads else skill.listed
        found.append(replace(skill, hosts={**skill.hosts, host.name: verdict}, listed=listed))
    return found


def _is_excluded(root: str, settings: Settings) -> bool:
    if settings.path is None or not settings.exclude:
        return False
    return bool(Patterns(str(settings.path.parent), settings.exclude).verdict(root, True))


def _inspected(skill: Skill, budgets: Budgets) -> Inspected:
    names = (name for name in sorted(skill.files) if name != skill.entry and skill.owns(name))
    hosts = [load_host(name) for name in host_names()]
    return Inspected(
        skill.root,
        skill.entry,
        skill.name,
        catalog_tokens(skill),
        router_tokens(skill),
        tuple(_file(skill, name) for name in names),
        budgets,
        {host.name: predict(skill, host) for host in hosts},
        {host.name: list_line(skill, host) for host in hosts if host.room is not None},
    )


def _file(skill: Skill, name: str) -> InspectedFile:
    info = skill.files[name]
    if name == OPENAI_YAML:
        return InspectedFile(name, 0, note="is for the host")
    if info.is_folder and not info.fault:
        return InspectedFile(name, 0, note="is a link to a folder")
    if fault := info.fault or skill.why_unreadable(name):
        return InspectedFile(name, 0, note=fault)
    text = skill.text(name) or ""
    if "\0" in text:
        return InspectedFile(name, 0, note="is binary")
    return InspectedFile(name, estimate(text), name in skill.scripts)


def render_json(inspection: Inspection) -> str:
    data = {"version": VERSION, "skills": [_as_data(skill) for skill in inspection.skills]}
    return json.dumps(data, indent=2) + "\n"


def _as_data(skill: Inspected) -> dict[str, Any]:
    return {
        "path": display_path(skill.root),
        "name": skill.name,
        "tokens": {"catalog": skill.catalog, "router": skill.router, "on_demand": skill.on_demand},
        "budgets": {
            "catalog": skill.budgets.description_tokens,
            "router": skill.budgets.router_tokens,
            "file": skill.budgets.reference_tokens,
        },
        "files": [{"path": file.path, "tokens": file.tokens} for file in skill.files],
        "hosts": {name: verdict._asdict() for name, verdict in skill.hosts.items()},
        "listed": skill.listed,
    }
