"""The build job, from a request to its result."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from skillsmith.build import journal
from skillsmith.build.compare import Difference
from skillsmith.build.guard import guard
from skillsmith.build.lock import locked
from skillsmith.build.plan import Plan, make_plan
from skillsmith.build.request import Request
from skillsmith.build.write import write
from skillsmith.core.errors import SkillsmithError
from skillsmith.core.location import display_path
from skillsmith.core.suggest import counted, listed
from skillsmith.source.folders import find_project, require_project
from skillsmith.source.model import SOURCES_FOLDER
from skillsmith.source.side_files import recorded
from skillsmith.source.tags import language_tag
from skillsmith.workspace import atomic
from skillsmith.workspace import bundled as shipped


@dataclass(frozen=True)
class BuildResult:
    out: Path
    skills: tuple[str, ...]
    """The folders of all the skills that the build covers, relative to `out`."""
    changed: tuple[str, ...]
    """The folders that were written or removed; with `check`, those that would be."""
    differences: tuple[Difference, ...]
    """How the disk differed from the sources before the build."""
    notices: tuple[str, ...]
    updated: tuple[Path, ...] = ()
    """The README and the versioned manifests, where they were behind."""


def build(
    project: str | Path = ".",
    names: Iterable[str] = (),
    *,
    languages: Iterable[str] = (),
    out: str | Path | None = None,
    overrides: Mapping[str, str] | None = None,
    bundled: bool = False,
    check: bool = False,
    force: bool = False,
    parallel: bool = False,
    accept_upstream: bool = False,
) -> BuildResult:
    """Render the sources of the project at or above `project`, as `skillsmith build` does.

    `parallel` forks for a large project, which is not safe in a program that has threads.
    """
    root, sources = locate(project, bundled)
    target = root / "skills" if out is None else out_folder(out, [sources])
    request = Request(
        sources,
        target,
        tuple(names),
        tuple(map(language_tag, languages)),
        overrides or {},
        as_recorded=check and not overrides,
        marketplace=out is None and sources.parent == target,
        parallel=parallel,
        accept_upstream=accept_upstream,
    )
    with locked(target, create=not check):
        if not check:
            journal.put_back(target)
            for folder in (target, *([sources, *sources.iterdir()] if request.marketplace else ())):
                atomic.remove_leftovers(folder)
        plan = make_plan(request)
        notices = _notices(plan)
        if not check:
            notices += guard(plan, force)
            write(plan)
    skills, changed = tuple(plan.outputs), tuple(plan.changed)
    differences, updated = tuple(plan.all_differences), tuple(d.path for d in plan.others)
    return BuildResult(target, skills, changed, differences, tuple(notices), updated)


def locate(project: str | Path, bundled: bool) -> tuple[Path, Path]:
    """The folder that holds skills/, and the sources. The bundled sources need no project."""
    start = Path(project).resolve()
    if bundled:
        return find_project(start) or start, shipped.SOURCES
    root = require_project(start)
    return root, root / "skills" / SOURCES_FOLDER


def out_folder(out: str | Path, inputs: Iterable[Path]) -> Path:
    """Resolve and check `--out`. `inputs` are the folders that the job reads."""
    target = Path(os.path.realpath(out))
    nearest = next(place for place in (target, *target.parents) if os.path.lexists(place))
    if not nearest.is_dir():
        raise SkillsmithError(f"--out must be a folder, and {display_path(nearest)} is none")
    for folder in inputs:
        if target.is_relative_to(os.path.realpath(folder)):
            shown = display_path(target)
            raise SkillsmithError(f"--out {shown} must be a folder outside {display_path(folder)}/")
    return target


def _notices(plan: Plan) -> list[str]:
    remarks = {remark for output in plan.outputs.values() for remark in output.source.notices}
    notices = list(map(str, [*sorted(remarks), *plan.upstream]))
    for folder, output in plan.outputs.items():
        name = output.name
        for state in ("stale", "missing"):
            units = [found.unit for found in output.behind if found.state == state]
            if ids := [f"{u.id} ({recorded(u)})" if u.file else u.id for u in units]:
                count = counted(len(ids), f"{state} translation")
                notices.append(f"{name}: {count}, built from the source text: {listed(ids)}")
        record = plan.before.skills.get(folder)
        if record and record.sources != plan.request.label and folder in plan.changed:
            notices.append(f"{name}: replaces a skill of that name that other sources built")
        if dropped := record and sorted(record.overrides.keys() - output.overrides.keys()):
            fact = f"no --set for {listed(dropped)} this time"
            notices.append(f"{name}: {fact}, so the source's value holds")
    return notices
