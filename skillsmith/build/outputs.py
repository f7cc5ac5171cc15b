"""Reads and renders all the sources that a request covers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from skillsmith.build.cores import in_shares
from skillsmith.build.locales import Locale, load_locale
from skillsmith.build.manifest import Manifest, Record
from skillsmith.build.render import Output, render
from skillsmith.build.request import Request
from skillsmith.core.errors import Problem, SkillsmithError, SourceError
from skillsmith.core.location import Location, display_path
from skillsmith.core.suggest import hint
from skillsmith.source.folders import HOW_TO_START, source_folders
from skillsmith.source.load import read_source
from skillsmith.source.model import Source
from skillsmith.source.params import overridden
from skillsmith.workspace.checkout import PLACEHOLDER


def render_all(
    request: Request, before: Manifest, loaded: Mapping[Path, Source]
) -> tuple[list[Source], dict[str, Output]]:
    """Raises one SourceError with the problems of all sources."""
    folders = source_folders(request.sources, request.names)
    if placeholders := list(_placeholders(request, folders)):
        raise SourceError(placeholders)
    work = partial(_render_folders, request, before, loaded)
    shares = in_shares(work, folders) if request.parallel else [work(folders)]
    sources = [source for found, _, _ in shares for source in found]
    problems = [problem for _, _, found in shares for problem in found]
    problems += _name_clashes(request, sources)
    problems += () if problems else _folder_clashes(request, sources, before)
    if problems:
        raise SourceError(problems)
    _check_request(request, sources, bool(before.skills))
    outputs = (output for _, found, _ in shares for output in found)
    return sources, {request.name_of(output.source, output.lang): output for output in outputs}


def _placeholders(request: Request, folders: list[Path]) -> Iterator[Problem]:
    for path in request.checkout.placeholders:
        top = request.sources / path.relative_to(request.sources).parts[0]
        if not request.names or top in folders or top.name.startswith("_"):
            yield Problem(Location(str(path)), f"{path.name} {PLACEHOLDER}")


def _render_folders(
    request: Request, before: Manifest, loaded: Mapping[Path, Source], folders: Sequence[Path]
) -> tuple[list[Source], list[Output], list[Problem]]:
    sources, outputs, problems = [], [], []
    locales: dict[str, Locale] = {}
    for folder in folders:
        found: list[Problem] = []
        source = loaded.get(folder) or read_source(folder, found)
        problems.extend(found)
        if source is None or found:
            continue
        sources.append(source)
        for lang in filter(request.wants, source.languages):
            record = before.skills.get(request.name_of(source, lang))
            try:
                if source.needs_words and lang not in locales:
                    home = Location(str(source.path_for(lang)))
                    locales[lang] = load_locale(lang, request.project, home)
                outputs.append(_render(request, source, lang, locales.get(lang, {}), record))
            except SourceError as error:
                problems.extend(error.problems)
    return sources, outputs, problems


def _name_clashes(request: Request, sources: list[Source]) -> Iterator[Problem]:
    taken = {folder.name for folder in source_folders(request.sources)}
    for source in sources:
        for lang in (lang for lang in source.languages if lang != source.lang):
            if (name := source.output_name(lang)) in taken:
                message = f"{name} is also built from another source; rename one"
                yield Problem(Location(str(source.path_for(lang))), message)
            taken.add(name)


def _folder_clashes(request: Request, sources: list[Source], before: Manifest) -> Iterator[Problem]:
    """Each folder is replaced whole, so none may be, or lie in, another that a build writes."""
    if not any(source.outputs for source in sources) and not any("/" in n for n in before.skills):
        return
    wanted = [(request.name_of(s, lang), s) for s in sources for lang in s.languages]
    owners = [(name, source.name) for name, source in wanted]
    building = {source.name for source in sources}
    for name, record in before.skills.items():
        is_kept = record.source not in building and (request.sources / record.source).is_dir()
        if is_kept or all(name != other for other, _ in wanted):
            owners.append((name, record.source))
    paths = [f"{request.folder(name).as_posix().casefold()}/" for name, _ in owners]
    for index, (name, source) in enumerate(wanted):
        for place, other in enumerate(paths):
            if place != index and (
                other.startswith(paths[index]) or paths[index].startswith(other)
            ):
                ours, theirs = (display_path(request.folder(n)) for n in (name, owners[place][0]))
                fault = f"{ours} overlaps {theirs}, which is built from {owners[place][1]}"
                yield Problem(Location(str(source.path)), f"{fault}; change output")


def _render(
    request: Request, source: Source, lang: str, locale: Locale, record: Record | None
) -> Output:
    prefix = f"{source.name}."
    given = request.overrides.items()
    values = {key.removeprefix(prefix): value for key, value in given if key.startswith(prefix)}
    if request.as_recorded and record:
        values = {key: text for key, text in record.overrides.items() if _fits(source, key, text)}
    params = {name: overridden(source, name, text) for name, text in values.items()}
    source = replace(source, params={**source.params, **params})
    return render(source, lang, locale, dict(sorted(values.items())), request.checkout)


def _fits(source: Source, name: str, value: str) -> bool:
    """Whether a recorded --set value is still valid. If not, the output counts as outdated."""
    try:
        overridden(source, name, value)
    except SkillsmithError:
        return False
    return True


def _check_request(request: Request, sources: list[Source], built_before: bool) -> None:
    if not sources and not built_before:
        raise SkillsmithError(f"{display_path(request.sources)} holds no source; {HOW_TO_START}")
    names = [source.name for source in sources]
    for skill in (key.rpartition(".")[0] for key in request.overrides):
        if skill not in names:
            raise SkillsmithError(f"--set: {skill} is not being built{hint(skill, names)}")
    languages = {lang for source in sources for lang in source.languages}
    for lang in request.languages:
        if lang.lower() not in map(str.lower, languages):
            advice = hint(lang, languages)
            raise SkillsmithError(f"--lang: no source has the language {lang}{advice}")
