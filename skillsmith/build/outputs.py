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
from skillsmith.source.load import HOW_TO_START, read_source, source_folders
from skillsmith.source.model import Source
from skillsmith.source.params import overridden


def render_all(
    request: Request, before: Manifest, loaded: Mapping[Path, Source]
) -> tuple[list[Source], dict[str, Output]]:
    """Raises one SourceError with the problems of all sources."""
    folders = source_folders(request.sources, request.names)
    work = partial(_render_folders, request, before, loaded)
    shares = in_shares(work, folders) if request.parallel else [work(folders)]
    sources = [source for found, _, _ in shares for source in found]
    problems = [problem for _, _, found in shares for problem in found]
    problems += _name_clashes(request, sources)
    if problems:
        raise SourceError(problems)
    _check_request(request, sources, bool(before.skills))
    return sources, {output.name: output for _, found, _ in shares for output in found}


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
            record = before.skills.get(source.output_name(lang))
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
        for lang, side in source.side_files.items():
            if (name := source.output_name(lang)) in taken:
                message = f"{name} is also built from another source; rename one"
                yield Problem(Location(str(side.path)), message)
            taken.add(name)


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
    return render(source, lang, locale, dict(sorted(values.items())))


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
