"""Each trial puts one question to a real host and to skillsmith, and gives both answers."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from hosts import probes
from hosts.probes import Probes

from real_hosts.observe import OBSERVERS, ask_hermes, claude_validates, codex_skills
from skillsmith.api import lint
from skillsmith.hosts import fetching, guard, openai_yaml
from skillsmith.hosts.predict import predict
from skillsmith.hosts.profiles import load_host
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.discovery import ENTRY, discover


class Answer(NamedTuple):
    subject: str
    seen: Any
    predicted: Any


def _skill(folder: Path) -> Skill:
    return Skill(discover([folder]).skills[str(folder.resolve())])


def gather(paths: list[Path], work: Path) -> list[dict[str, Path]]:
    """Copy skills side by side, as they get installed. A name that is taken starts a new batch.

    A SKILL.md that is a symlink would dangle in the copy, so only regular files are tried.
    """
    batches: list[dict[str, Path]] = []
    for root, place in discover(paths).skills.items():
        entry = place.files.get(ENTRY)
        if place.top != root or entry is None or entry.link or entry.fault:
            continue
        name = Path(root).name
        index = sum(name in batch for batch in batches)
        if index == len(batches):
            batches.append({})
        batches[index][name] = Path(shutil.copytree(root, work / str(index) / name, symlinks=True))
    return batches


def _parent(folders: dict[str, Path]) -> Path:
    return next(iter(folders.values())).parent


def loading(host: str, folders: dict[str, Path], home: Path) -> Iterator[Answer]:
    loaded = OBSERVERS[host](_parent(folders), home)
    for name, folder in folders.items():
        yield Answer(name, folder.name in loaded, predict(_skill(folder), load_host(host)).loads)


def blocking(folders: dict[str, Path], home: Path) -> Iterator[Answer]:
    found = ask_hermes("guard", _parent(folders), home)
    for name, folder in folders.items():
        yield Answer(name, bool(found[folder.name]), any(guard.alarms(_skill(folder))))


def fetches(folders: dict[str, Path], home: Path) -> Iterator[Answer]:
    found = ask_hermes("fetches", _parent(folders), home)
    for name, folder in folders.items():
        paths = sorted(mention.path for mention in fetching.mentions(_skill(folder)))
        gives_up = any(".." in path.split("/") for path in paths)
        yield Answer(name, found[folder.name], None if gives_up else paths)


def _guard_probes(chosen: Probes, work: Path) -> Iterator[Answer]:
    return blocking(probes.lay_out_lines(chosen, work / "probes"), work / "home")


def _fetch_probes(chosen: Probes, work: Path) -> Iterator[Answer]:
    return fetches(probes.lay_out_lines(chosen, work / "probes"), work / "home")


def _openai_probes(chosen: Probes, work: Path) -> Iterator[Answer]:
    folders = probes.lay_out_openai(chosen, work / "probes")
    records = codex_skills(work / "probes", work / "home")
    for name, folder in folders.items():
        kept = (records[name].get("interface") or {}) | (records[name].get("dependencies") or {})
        dropped = not all(kept.get(field) for field in chosen[name]["meant"])
        yield Answer(name, dropped, any(openai_yaml.faults(_skill(folder))))


def _marketplace_probes(chosen: Probes, work: Path) -> Iterator[Answer]:
    for name, root in probes.lay_out_marketplaces(chosen, work / "probes").items():
        refused = not claude_validates(root, work / "home")["success"]
        report = lint([root], select=["invalid-marketplace"], allow_empty=True, cache=False)
        yield Answer(name, refused, bool(report.findings))


class Special(NamedTuple):
    """Probes for one host alone."""

    host: str
    kind: str
    verdict: str
    run: Callable[[Probes, Path], Iterator[Answer]]


SPECIALS = (
    Special("hermes", "guard", "blocked", _guard_probes),
    Special("hermes", "fetches", "paths", _fetch_probes),
    Special("codex", "openai", "dropped", _openai_probes),
    Special("claude", "marketplaces", "refused", _marketplace_probes),
)
