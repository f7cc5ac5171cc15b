"""Works out all that a build would change, without changing anything."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from skillsmith import bundled
from skillsmith.build import manifest, marketplace
from skillsmith.build.compare import Difference, compare, compare_file
from skillsmith.build.journal import current_manifest
from skillsmith.build.locales import Locale, load_locale
from skillsmith.build.manifest import Manifest, Record
from skillsmith.build.render import File, Output, render
from skillsmith.errors import Problem, SkillsmithError, SourceError
from skillsmith.location import Location, display_path
from skillsmith.settings import find_settings
from skillsmith.source.load import HOW_TO_START, read_source, source_folders
from skillsmith.source.model import Source
from skillsmith.source.params import overridden
from skillsmith.suggest import hint


@dataclass(frozen=True)
class Request:
    sources: Path
    """A `_src` folder."""
    out: Path
    names: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    overrides: Mapping[str, str] = field(default_factory=dict)
    """Values by `SKILL.PARAM`."""
    as_recorded: bool = False
    """Take each folder's overrides from the manifest."""
    marketplace: bool = False

    @property
    def project(self) -> Path:
        return self.sources.parent.parent

    @property
    def label(self) -> str:
        """How the manifest names the sources."""
        if self.sources == bundled.SOURCES and self.out != self.sources.parent:
            return manifest.BUNDLED
        home, out = map(os.path.realpath, (self.sources.parent, self.out))
        return Path(os.path.relpath(Path(home, self.sources.name), out)).as_posix()


@dataclass(frozen=True)
class Plan:
    request: Request
    outputs: Mapping[str, Output]
    differences: Mapping[str, list[Difference]]
    """By folder name, for the folders that differ."""
    before: Manifest
    after: Manifest
    marketplace: Difference | None

    @property
    def changed(self) -> list[str]:
        """The folders to write or remove."""
        return [
            name
            for name, found in self.differences.items()
            if any(difference.kind != "foreign" for difference in found)
        ]

    @property
    def all_differences(self) -> list[Difference]:
        in_folders = [difference for found in self.differences.values() for difference in found]
        return in_folders + ([self.marketplace] if self.marketplace else [])


def make_plan(request: Request, loaded: Iterable[Source] = ()) -> Plan:
    """`loaded` are sources that the caller has already read."""
    before = current_manifest(request.out)
    sources, outputs = _render_all(request, before, {s.folder: s for s in loaded})
    records = {name: _record(output, request) for name, output in outputs.items()}
    gone = [
        n for n, r in before.skills.items() if n not in outputs and _covers(request, r, sources)
    ]
    differences = {
        name: compare(request.out / name, outputs.get(name), before.skills.get(name))
        for name in [*outputs, *gone]
    }
    kept = {name: record for name, record in before.skills.items() if name not in gone}
    after = replace(before, skills=kept | records)
    change = None
    if request.marketplace:
        after, change = _plan_marketplace(request, after)
    changed = {name: found for name, found in differences.items() if found}
    return Plan(request, outputs, changed, before, after, change)


def _render_all(
    request: Request, before: Manifest, loaded: Mapping[Path, Source]
) -> tuple[list[Source], dict[str, Output]]:
    problems: list[Problem] = []
    sources = []
    locales: dict[str, Locale] = {}
    outputs: dict[str, Output] = {}
    folders = source_folders(request.sources, request.names)
    names = {folder.name for folder in source_folders(request.sources)}
    for folder in folders:
        found: list[Problem] = []
        source = loaded.get(folder) or read_source(folder, found)
        problems += found
        if source is None or found:
            continue
        sources.append(source)
        for lang in source.languages:
            name = source.output_name(lang)
            home = Location(str(source.path_for(lang)))
            if lang != source.lang and (name in names or name in outputs):
                problems.append(
                    Problem(home, f"{name} is also built from another source; rename one")
                )
            elif _wants(request, lang):
                try:
                    if source.needs_words and lang not in locales:
                        locales[lang] = load_locale(lang, request.project, home)
                    outputs[name] = _render(
                        request, source, lang, locales.get(lang, {}), before.skills.get(name)
                    )
                except SourceError as error:
                    problems += error.problems
    if problems:
        raise SourceError(problems)
    _check_request(request, sources, bool(before.skills))
    return sources, outputs


def _render(
    request: Request, source: Source, lang: str, locale: Locale, record: Record | None
) -> Output:
    prefix = f"{source.name}."
    values = {
        k.removeprefix(prefix): v for k, v in request.overrides.items() if k.startswith(prefix)
    }
    if request.as_recorded and record:
        values = {
            name: value for name, value in record.overrides.items() if _fits(source, name, value)
        }
    params = dict(source.params)
    for name, value in values.items():
        if name not in params:
            raise SkillsmithError(f"--set: {source.name} has no param {name}{hint(name, params)}")
        params[name] = overridden(params[name], prefix + name, value)
    return render(replace(source, params=params), lang, locale, dict(sorted(values.items())))


def _fits(source: Source, name: str, value: str) -> bool:
    """A value on record may not fit the source any more; the output is then merely outdated."""
    if name not in source.params:
        return False
    try:
        overridden(source.params[name], name, value)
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
            raise SkillsmithError(
                f"--lang: no source has the language {lang}{hint(lang, languages)}"
            )


def _wants(request: Request, lang: str) -> bool:
    return not request.languages or lang.lower() in map(str.lower, request.languages)


def _covers(request: Request, record: Record, sources: list[Source]) -> bool:
    """Whether this build would write the recorded folder, were it still generated."""
    named = not request.names or any(source.name == record.source for source in sources)
    return named and record.sources == request.label and _wants(request, record.lang)


def _record(output: Output, request: Request) -> Record:
    files = {name: manifest.digest(file.data) for name, file in output.files.items()}
    return Record(output.source.name, output.lang, request.label, files, output.overrides)


def _plan_marketplace(request: Request, after: Manifest) -> tuple[Manifest, Difference | None]:
    settings = find_settings(request.project)
    if not settings.marketplace.write:
        return replace(after, marketplace=None), None
    path = request.project / marketplace.PATH
    origin = Location(str(settings.path or request.project / "skillsmith.toml"))
    file = File(marketplace.render_marketplace(settings.marketplace, after.skills), origin)
    kind = compare_file(path if os.path.lexists(path) else None, file, after.marketplace)
    if kind == "edited" and after.marketplace is None:
        return after, None  # the project keeps its own
    change = Difference(kind, path, file, origin) if kind else None
    return replace(after, marketplace=manifest.digest(file.data)), change
