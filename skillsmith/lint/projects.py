"""Gathers the sources and manifests that a run reached, and compares them with their output."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from skillsmith.build import manifest
from skillsmith.build.compare import Difference, compare, compare_with_record
from skillsmith.build.journal import current_manifest
from skillsmith.build.plan import make_plan
from skillsmith.build.render import Output
from skillsmith.build.request import Request
from skillsmith.core.errors import Problem, SourceError
from skillsmith.lint.registry import OF_PROJECTS, families
from skillsmith.lint.scopes import Project
from skillsmith.lint.suppressions import Suppression, read_suppressions
from skillsmith.source.folders import source_folders
from skillsmith.source.load import read_source
from skillsmith.source.model import SOURCES_FOLDER, Source
from skillsmith.source.side_files import translations
from skillsmith.workspace import bundled
from skillsmith.workspace.discovery import Discovery
from skillsmith.workspace.textfile import Unreadable, decode, read_bytes, read_text

_Scope = dict[tuple[Path, Path], set[str] | None]
"""By sources and output folder: the names of the sources in reach, or None for all of them."""


def read_project(found: Discovery, built: Iterable[str]) -> tuple[Project, dict[str, Output]]:
    """The project, and what should stand in each generated folder. `built` hold a manifest."""
    project = Project([], [], {}, [], [])
    outputs: dict[str, Output] = {}
    upstream: list[Problem] = []
    scope, unsourced = _scope(found, built)
    for (sources, out), names in scope.items():
        folders = [f for f in source_folders(sources) if names is None or f.name in names]
        problems: list[Problem] = []
        loaded = [source for folder in folders if (source := read_source(folder, problems))]
        if not problems and (folders or names is None):
            chosen = () if names is None else tuple(folder.name for folder in folders)
            is_whole = names is None and sources.parent == out
            request = Request(sources, out, chosen, as_recorded=True, marketplace=is_whole)
            try:
                plan = make_plan(request, loaded)
            except SourceError as error:
                problems += error.problems
            else:
                outputs |= {str(request.folder(name)): one for name, one in plan.outputs.items()}
                upstream += plan.upstream
                project.differences.extend(_in_reach(plan.all_differences, request, found))
        project.problems.extend(problems)
        if not problems and (sources != bundled.SOURCES or sources.parent == out):
            project.sources.extend(source for source in loaded if source not in project.sources)
    project.differences.extend(unsourced)
    project.translations.extend(
        (source, lang, item)
        for source in project.sources
        for lang in source.languages
        for item in translations(source, lang)
        if not item.inherited
    )
    scripts = {source.name: _scripts(source) for source in project.sources}
    return project._replace(scripts=scripts, upstream=tuple(upstream)), outputs


def _scope(found: Discovery, built: Iterable[str]) -> tuple[_Scope, list[Difference]]:
    """Also what differs in generated folders whose sources are deleted or not at hand."""
    scope: _Scope = {}
    unsourced = []

    def add(sources: Path, out: Path, name: str | None) -> None:
        names = scope.setdefault((sources, out), set())
        scope[sources, out] = None if name is None or names is None else names | {name}

    for path in map(Path, sorted(found.sources)):
        sources = path if path.name == SOURCES_FOLDER else path.parent
        add(sources, sources.parent, None if sources == path else path.name)
    for out in map(Path, sorted(built)):
        for name, record in current_manifest(out).skills.items():
            folder = manifest.folder_of(out, name)
            if str(out) not in found.manifests and str(folder) not in found.skills:
                continue
            is_ours = record.sources == manifest.BUNDLED
            sources = bundled.SOURCES if is_ours else Path(os.path.normpath(out / record.sources))
            if (sources / record.source / "skill.yaml").exists():
                add(sources, out, record.source)
            elif scope.get((sources, out), set()) is not None:
                if sources.parent == out and sources.is_dir():  # the source was deleted
                    unsourced += compare(folder, None, record)
                else:
                    unsourced += compare_with_record(folder, record)
    return scope, unsourced


def _in_reach(
    differences: list[Difference], request: Request, found: Discovery
) -> list[Difference]:
    """A folder that was never built is missing only where the sources' own output belongs."""
    sources = (request.sources, *(request.sources / name for name in request.names))
    if request.sources.parent == request.out and any(str(s) in found.sources for s in sources):
        return differences
    recorded = current_manifest(request.out).skills if str(request.out) in found.manifests else {}
    folders = set(map(request.folder, recorded)) | set(map(Path, found.skills))
    return [d for d in differences if not folders.isdisjoint((d.path, *d.path.parents))]


def _scripts(source: Source) -> str:
    texts = []
    for file in source.files:
        if file.path.startswith("scripts/"):
            with suppress(Unreadable):
                texts.append(decode(read_bytes(file.origin)).text)
    return "\n".join(texts)


def source_suppressions(project: Project) -> list[Suppression]:
    """Only YAML comments count: one in prose is meant for the generated skill."""
    paths = {source.path for source in project.sources}
    paths |= {item.path for _, _, item in project.translations}
    texts = {str(path): read_text(path) for path in sorted(paths) if path.exists()}
    found = [item for path, text in texts.items() for item in read_suppressions(path, text)]
    return [item for item in found if families().get(item.rule) in OF_PROJECTS]
