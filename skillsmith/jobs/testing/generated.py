"""Relates the tested skills to their sources: which are current, and where a failure is written."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from skillsmith.core.errors import Problem
from skillsmith.core.location import Location
from skillsmith.jobs.testing.results import ExampleResult
from skillsmith.parsing.frontmatter import NOTICE
from skillsmith.workspace.discovery import MANIFEST, Discovery, SkillFolder, discover
from skillsmith.workspace.files import Workspace
from skillsmith.workspace.settings import up_to_repository

if TYPE_CHECKING:
    from skillsmith.build.compare import Difference
    from skillsmith.build.render import Output


def with_their_output(found: Discovery) -> Discovery:
    """Adds the skills that were built from the sources that were found."""
    if not found.sources:
        return found
    from skillsmith.build.journal import current_manifest
    from skillsmith.build.manifest import folder_of
    from skillsmith.source.model import SOURCES_FOLDER

    built = []
    for source in map(Path, found.sources):
        is_all = source.name == SOURCES_FOLDER
        out = source.parent if is_all else source.parent.parent
        records = current_manifest(out).skills.items()
        names = (name for name, one in records if is_all or one.source == source.name)
        built += [folder_of(out, name) for name in names]
    missing = [folder for folder in built if folder.is_dir() and str(folder) not in found.skills]
    return replace(found, skills=found.skills | discover(missing).skills)


class GeneratedSkills:
    def __init__(self, found: Discovery) -> None:
        """Renders the sources of the skills that were found, without writing anything."""
        self._outputs: dict[str, Output] = {}
        self._differences: list[Difference] = []
        self.problems: tuple[Problem, ...] = ()
        """The mistakes in sources, whose output therefore cannot be compared."""
        parents = {os.path.dirname(skill.top) for skill in found.skills.values()}
        # A source may name another place for its output; the manifest stays in skills/.
        parents |= {os.path.join(at, "skills") for one in parents for at in up_to_repository(one)}
        built = [folder for folder in parents if os.path.lexists(os.path.join(folder, MANIFEST))]
        if built or found.sources:
            from skillsmith.lint.projects import read_project

            project, self._outputs = read_project(found, built)
            self._differences = project.differences
            self.problems = tuple(sorted(set(project.problems)))

    def behind(self, is_wanted: Callable[[str], bool]) -> tuple[str, ...]:
        """The folders that do not hold what their sources give, or were never built."""
        paths = (one.path for one in self._differences if one.kind != "foreign")
        around = {str(folder) for path in paths for folder in (path, *path.parents)}
        return tuple(filter(is_wanted, sorted(around & self._outputs.keys())))

    def holds(self, skill: SkillFolder) -> bool:
        head = Workspace().text(os.path.join(skill.top, skill.entry))[:200]
        return NOTICE in head or skill.top in self._outputs

    def traced(self, skill: SkillFolder, result: ExampleResult) -> ExampleResult:
        if not (result.failures and skill.top in self._outputs):
            return result
        from skillsmith.build.manifest import digest
        from skillsmith.build.origin import origin_of

        output, path = self._outputs[skill.top], result.location.path
        name = Path(path).relative_to(skill.top).as_posix()
        file, data = output.files.get(name), Workspace().read(path)
        if not (file and isinstance(data, bytes) and digest(file.data) == digest(data)):
            note = f"{name} is not what its source gives today; run `skillsmith build`"
            return replace(result, note=note)

        def origin(place: Location) -> Location | None:
            return origin_of(output, name, place.line, 1)

        failures = (replace(one, source=origin(one.location)) for one in result.failures)
        return replace(result, failures=tuple(failures))
