"""Finds the skills that `pack` may take."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from skillsmith.build.journal import current_manifest
from skillsmith.build.manifest import folder_of
from skillsmith.core.errors import SkillsmithError
from skillsmith.core.location import display_path
from skillsmith.source.model import SOURCES_FOLDER
from skillsmith.subjects.selection import select_skills
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.discovery import discover
from skillsmith.workspace.files import Workspace
from skillsmith.workspace.settings import up_to_repository


class Stock(NamedTuple):
    home: Path
    is_project: bool
    """Whether `home` is the project's skills/."""
    skills: Mapping[Path, Skill]
    unbuilt: list[str]
    """The sources that have no output."""


def find_stock(folder: Path | None) -> Stock:
    """A skill inside another is one of that skill's files."""
    above = (Path(one, "skills") for one in up_to_repository(str(Path.cwd().resolve())))
    default = next((one.resolve() for one in above if one.is_dir()), None)
    if folder and not folder.is_dir():
        fault = "is not a folder" if folder.exists() else "does not exist"
        raise SkillsmithError(f"--from {display_path(folder)} {fault}")
    if (home := folder.resolve() if folder else default) is None:
        raise SkillsmithError("no skills/ folder here or above; name another with --from DIR")
    records = current_manifest(home).skills
    built = {name: at for name in records if (at := folder_of(home, name)).is_dir()}
    elsewhere = [at for at in built.values() if not at.is_relative_to(home) and not folder]
    found = discover([home, *elsewhere]).skills
    kept = found.values() if home == default else select_skills(Workspace(), found, [str(home)])[0]
    places = {Path(place.root): place for place in kept}
    skills = {r: Skill(place) for r, place in places.items() if places.keys().isdisjoint(r.parents)}
    sources = sorted(path.parent.name for path in home.glob(f"{SOURCES_FOLDER}/[!_.]*/skill.yaml"))
    if not skills:
        advice = "run `skillsmith build`" if sources else "a skill is a folder with a SKILL.md"
        raise SkillsmithError(f"no skill found in {display_path(home)}; {advice}")
    have_output = {records[name].source for name in built}
    unbuilt = [name for name in sources if name not in have_output and not (home / name).exists()]
    return Stock(home, home == default and not folder, skills, unbuilt)
