"""The pack job, from the skills in skills/ to a folder to upload from or to host."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from skillsmith.build.lock import locked
from skillsmith.build.run import out_folder
from skillsmith.core.errors import Refusal, SkillsmithError
from skillsmith.core.finding import Finding
from skillsmith.core.location import display_path
from skillsmith.core.suggest import counted, hint, listed
from skillsmith.jobs.packing.package import Package, package
from skillsmith.jobs.packing.site import publish
from skillsmith.jobs.packing.verdicts import lint_errors
from skillsmith.source.model import SOURCES_FOLDER
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.discovery import discover
from skillsmith.workspace.ignore import ignored_among
from skillsmith.workspace.settings import up_to_repository

_MOST_ERRORS = 5


@dataclass(frozen=True)
class PackResult:
    zips: tuple[Path, ...]
    refused: Mapping[Path, str]
    """The cause, by the skill's folder."""
    notices: tuple[str, ...]


def pack(out: Path, names: Iterable[str]) -> PackResult:
    """Pack the skills of the project at or above the working directory."""
    home = _skills_folder(Path.cwd().resolve())
    skills = _skills_in(home)
    target = out_folder(out, [home, *skills])
    wanted = [Path(name).name for name in names]
    present = {name for skill in skills.values() for name in (skill.name, skill.folder_name)}
    for name in wanted:
        if name not in present:
            unbuilt = (home / SOURCES_FOLDER / name).is_dir()
            advice = "; run `skillsmith build`" if unbuilt else hint(name, present)
            raise SkillsmithError(f"{display_path(home)} has no skill {name}{advice}")
    chosen = [r for r, skill in skills.items() if not wanted or {skill.name, r.name} & set(wanted)]
    packages: dict[str, Package] = {}
    refused: dict[Path, str] = {}
    notices = [] if wanted else _unbuilt(home)
    for root, errors in lint_errors(home, chosen).items():
        skill = skills[root]
        same_name = [display_path(other) for other in chosen if skills[other].name == skill.name]
        try:
            _check(errors, same_name)
            packages[skill.name] = package(skill)
        except Refusal as error:
            refused[root] = str(error)
        else:
            if left_out := packages[skill.name].left_out:
                notices.append(f"{skill.name}: left out {listed(left_out)}")
            # Such a file may be a build product that the skill needs, or may be private.
            if ignored := ignored_among(str(root), packages[skill.name].entry["files"]):
                notices.append(f"{skill.name}: packed, though git ignores it: {listed(ignored)}")
    if packages:
        with locked(target, create=True):
            notices += publish(target, packages, None if wanted else present)
    return PackResult(tuple(target / f"{name}.zip" for name in packages), refused, tuple(notices))


def _skills_folder(start: Path) -> Path:
    for folder in map(Path, up_to_repository(str(start))):
        if (folder / "skills").is_dir():
            return (folder / "skills").resolve()
    raise SkillsmithError("no skills/ folder here or above; pack takes the skills in it")


def _skills_in(home: Path) -> dict[Path, Skill]:
    """A skill inside another is one of that skill's files."""
    places = {Path(root): place for root, place in discover([home]).skills.items()}
    skills = {r: Skill(place) for r, place in places.items() if places.keys().isdisjoint(r.parents)}
    if not skills:
        unbuilt = (home / SOURCES_FOLDER).is_dir()
        advice = "run `skillsmith build`" if unbuilt else "a skill is a folder with a SKILL.md"
        raise SkillsmithError(f"no skill found in {display_path(home)}; {advice}")
    return skills


def _unbuilt(home: Path) -> list[str]:
    names = sorted(path.parent.name for path in home.glob(f"{SOURCES_FOLDER}/[!_.]*/skill.yaml"))
    missing = [name for name in names if not (home / name).exists()]
    return [f"not built, so not packed: {listed(missing)}"] if missing else []


def _check(errors: list[Finding], same_name: list[str]) -> None:
    if errors:
        shown = [f"\n  {f.location}: {f.message} [{f.rule}]" for f in errors[:_MOST_ERRORS]]
        raise Refusal(f"lint finds {counted(len(errors), 'error')}:{''.join(shown)}")
    if len(same_name) > 1:
        raise Refusal(f"{listed(same_name)} have the same name; rename all but one")
