"""The pack job, from a folder of skills to a folder to upload from or to host."""

import os
import shlex
from collections.abc import Iterable, Iterator, Mapping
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
from skillsmith.jobs.packing.stock import find_stock
from skillsmith.jobs.packing.uploads import upload_faults
from skillsmith.jobs.packing.verdicts import lint_verdicts
from skillsmith.source.model import SOURCES_FOLDER
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.ignore import ignored_among

_MOST_ERRORS = 5


@dataclass(frozen=True)
class PackResult:
    zips: tuple[Path, ...]
    refused: Mapping[Path, str]
    """The cause, by the skill's folder."""
    notices: tuple[str, ...]


def pack(out: Path, names: Iterable[str], folder: Path | None = None) -> PackResult:
    """Pack the skills in `folder`; by default, those of the project at or above here."""
    stock = find_stock(folder)
    home, skills = stock.home, stock.skills
    target = out_folder(out, [home if stock.is_project else home / SOURCES_FOLDER, *skills])
    wanted = [Path(name).name for name in names]
    present = {name for skill in skills.values() for name in (skill.name, skill.folder_name)}
    for name in wanted:
        if name not in present:
            advice = "; run `skillsmith build`" if name in stock.unbuilt else hint(name, present)
            raise SkillsmithError(f"{display_path(home)} has no skill {name}{advice}")
    chosen = [r for r, skill in skills.items() if not wanted or {skill.name, r.name} & set(wanted)]
    packages: dict[str, Package] = {}
    refused: dict[Path, str] = {}
    notices = []
    if stock.unbuilt and not wanted:
        notices.append(f"not built, so not packed: {listed(stock.unbuilt)}")
    for root, verdict in lint_verdicts(chosen).items():
        skill = skills[root]
        same_name = [display_path(other) for other in chosen if skills[other].name == skill.name]
        try:
            _check(verdict.errors, same_name)
            packages[skill.name] = package(skill)
        except Refusal as error:
            refused[root] = str(error)
        else:
            notices += _notices(skill, packages[skill.name], verdict.outside)
    if packages:
        origin = None if stock.is_project else _relative(home, target)
        with locked(target, create=True):
            notices += publish(target, packages, None if wanted else present, origin)
    return PackResult(tuple(target / f"{name}.zip" for name in packages), refused, tuple(notices))


def _relative(folder: Path, start: Path) -> str:
    is_on_one_drive = folder.drive == start.drive
    return Path(os.path.relpath(folder, start) if is_on_one_drive else folder).as_posix()


def _notices(skill: Skill, packed: Package, outside: list[Finding]) -> Iterator[str]:
    if outside:
        fault = f"its zip lacks files outside its folder, named in {counted(len(outside), 'place')}"
        rules = "".join(f" --select {rule}" for rule in sorted({one.rule for one in outside}))
        command = f"skillsmith lint {shlex.quote(display_path(skill.root))} --standard{rules}"
        yield f"{skill.name}: {fault}; `{command}` lists them"
    if packed.left_out:
        yield f"{skill.name}: left out {listed(packed.left_out)}"
    # Such a file may be a build product that the skill needs, or may be private.
    if ignored := ignored_among(skill.root, packed.entry["files"]):
        yield f"{skill.name}: packed, though git ignores it: {listed(ignored)}"
    for fault in upload_faults(skill, packed.size):
        yield f"{skill.name}: an upload to Claude will refuse it, since {fault}"


def _check(errors: list[Finding], same_name: list[str]) -> None:
    if errors:
        shown = [f"\n  {f.location}: {f.message} [{f.rule}]" for f in errors[:_MOST_ERRORS]]
        raise Refusal(f"lint finds {counted(len(errors), 'error')}:{''.join(shown)}")
    if len(same_name) > 1:
        raise Refusal(f"{listed(same_name)} have the same name; rename all but one")
