"""The import job, from a path to one outcome for each skill."""

import os
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from skillsmith.build.compare import was_generated
from skillsmith.build.journal import current_manifest
from skillsmith.build.locales import Locale, load_locale, locale_files
from skillsmith.build.lock import locked
from skillsmith.build.manifest import files_in, folder_digest, folder_of
from skillsmith.build.render import frontmatter_of
from skillsmith.core.errors import Refusal, SkillsmithError, SourceError, os_message
from skillsmith.core.location import Location, display_path
from skillsmith.core.suggest import hint
from skillsmith.jobs.importing.convert import convert
from skillsmith.jobs.importing.draft import body_of, built, prove, source_files
from skillsmith.jobs.importing.names import assign_names, split_suffix
from skillsmith.jobs.importing.original import Original, link_bounds, read_original
from skillsmith.jobs.importing.split import Split, split, split_alike
from skillsmith.jobs.importing.translation import add_translation, check_target
from skillsmith.jobs.new import check_free, check_name, drafted, sources_folder, write_schemas
from skillsmith.parsing.language import detect_language
from skillsmith.source.editions import output_fault
from skillsmith.source.folders import source_folders, source_names
from skillsmith.source.load import load_source, read_source
from skillsmith.source.tags import language_tag
from skillsmith.workspace.checkout import read_checkout
from skillsmith.workspace.discovery import SkillFolder, discover
from skillsmith.workspace.editor_files import is_editor_file
from skillsmith.workspace.settings import Budgets, find_settings


@dataclass(frozen=True)
class Options:
    lang: str | None = None
    name: str | None = None
    split: bool = False
    translation_of: str | None = None
    translations: bool = False
    """Treat `NAME-<tag>` as a translation of NAME."""
    structured: bool = False
    in_place: bool = False


@dataclass(frozen=True)
class Imported:
    original: Path
    path: Path
    """The source folder, or the side file."""
    lang: str
    split: Split | None
    notices: tuple[str, ...]
    converted: bool = False
    """It was a verbatim source already, and is structured now."""


@dataclass(frozen=True)
class NotImported:
    original: Path
    cause: str
    refused: bool = True
    """False for a skill that needs no import."""


def import_skills(
    path: str | Path, options: Options, start: str | Path = "."
) -> Iterator[Imported | NotImported]:
    """Import the skills at or under `path` into the project at or above `start`."""
    if options.lang:
        options = replace(options, lang=language_tag(options.lang))
    sources = sources_folder(start)
    found = discover([path])
    places = {Path(root): place for root, place in found.skills.items()}
    # A skill inside another is one of its files, unless the outer one is the repository itself.
    outer = {root for root in places if not (options.in_place and sources.is_relative_to(root))}
    places = {root: one for root, one in places.items() if outer.isdisjoint(root.parents)}
    reached = [Path(one) for one in sorted(found.sources) if Path(one).is_relative_to(sources)]
    reached = source_folders(sources) if sources in reached else reached
    _check(options, path, len(places) or len(reached) * options.structured, sources)
    job = _Importer(sources, Path(os.path.realpath(path)), options)
    yield from (NotImported(Path(at), f"it {fault}") for at, fault in found.faults.items())
    names = assign_names(list(places), sources.parent)
    done = _imported_before(sources, places, names, options)
    for root, (folder, cause) in done.items():
        del places[root]
        reached.append(folder)
        if not options.structured:
            yield NotImported(root, cause, refused=job.given.is_relative_to(root))
    if done:
        write_schemas(sources)
    for folder in dict.fromkeys(reached) if options.structured else ():
        named = len(reached) == 1 and not places
        yield job.guarded(folder, partial(job.converted, folder, named))
    known = {*names.values(), *source_names(sources)}
    # In this order, a source comes before its translations.
    for root in sorted(places, key=names.__getitem__):
        yield job.guarded(root, partial(job.one, places[root], options.name or names[root], known))


def _built_from(sources: Path) -> dict[Path, Path]:
    """The source folder that the manifest records for each generated folder."""
    records = current_manifest(sources.parent).skills.items()
    return {folder_of(sources.parent, name): sources / record.source for name, record in records}


def _imported_before(
    sources: Path, roots: Collection[Path], names: dict[Path, str], options: Options
) -> dict[Path, tuple[Path, str]]:
    """The skills that have a source, each with that source and the reason to pass it over."""
    built_from, done = _built_from(sources), {}
    for root in roots:
        if (folder := built_from.get(root)) and folder.is_dir() and was_generated(root):
            done[root] = folder, f"it is built from {display_path(folder)}"
        elif not (options.name or options.translation_of):
            # An import that was killed, or not yet built, can be run again.
            stems = (names[root], *(base for base, _ in split_suffix(names[root])))
            for folder in (sources / stem for stem in stems if (sources / stem).is_dir()):
                source = read_source(folder, [])
                editions = map(source.output_name, source.languages) if source else ()
                if source and names[root] in editions and folder_digest(root) in source.imported:
                    fault = "exists, and a source is never overwritten"
                    done[root] = folder, f"it is imported already: {display_path(folder)} {fault}"
    return done


def _check(options: Options, path: str | Path, count: int, sources: Path) -> None:
    shown = display_path(path)
    if not count:
        raise SkillsmithError(f"no skill found in {shown}: a skill is a folder with a SKILL.md")
    if count > 1 and (options.name or options.translation_of):
        flag = "--name" if options.name else "--translation-of"
        raise SkillsmithError(f"{flag} takes one skill, and {shown} holds {count}")
    if options.name is not None:
        check_name(options.name)
    known = source_names(sources)
    if (wanted := options.translation_of) is not None and wanted not in known:
        advice = hint(wanted, known) or "; import it first"
        raise SkillsmithError(f"--translation-of: there is no source {wanted}{advice}")


def _cause(error: SkillsmithError | OSError) -> str:
    if isinstance(error, SourceError):
        # The draft folder is already deleted, so leave out locations inside it.
        return "; ".join(
            problem.message
            if any(map(is_editor_file, Path(problem.location.path).parts))
            else str(problem)
            for problem in error.problems
        )
    return os_message(error) if isinstance(error, OSError) else str(error)


class _Importer:
    def __init__(self, sources: Path, given: Path, options: Options) -> None:
        self.sources = sources
        self.project = sources.parent.parent
        self.given = given
        self.options = options
        self.checkout = read_checkout(given if given.is_dir() else given.parent)
        self.budgets = find_settings(self.project).budgets if options.split else Budgets()

    def one(self, place: SkillFolder, name: str, known: Collection[str]) -> Imported:
        root = Path(place.root)
        if self.sources.is_relative_to(root):
            advice = "run import from the folder that is to hold skills/"
            if self.options.in_place:
                advice = "a skill at the project's root stays hand-written"
            raise Refusal(f"its source would lie inside it; {advice}")
        skill = read_original(
            root, place.entry, link_bounds(root, self.given, self.project), self.checkout
        )
        lang = detect_language(f"{skill.description}\n{skill.body}")
        suffixed = [
            (base, tag)
            for base, tag in split_suffix(name)
            if base in known and (tag.partition("-")[0] == lang or locale_files(tag, self.project))
        ]
        if base := self.options.translation_of:
            tags = (tag for stem, tag in suffixed if stem == base)
            outcome = self._translation(skill, base, self.options.lang or next(tags, lang))
        elif suffixed and self.options.translations:
            outcome = self._translation(skill, *suffixed[0])
        else:
            outcome = self._source(skill, name, self.options.lang or lang)
            if suffixed:
                advice = f"--translations would have made it a translation of {suffixed[0][0]}"
                outcome = replace(outcome, notices=(*outcome.notices, advice))
        return outcome

    def converted(self, folder: Path, named: bool) -> Imported | NotImported:
        source = load_source(folder)
        if not source.verbatim or source.base:
            cause = "it is structured already" if source.structured else "it has no body to convert"
            return NotImported(folder, cause, refused=named and not source.structured)
        notices = convert(source)
        write_schemas(self.sources)
        return Imported(folder, folder, source.lang, None, tuple(notices), converted=True)

    def guarded(
        self, path: Path, work: Callable[[], Imported | NotImported]
    ) -> Imported | NotImported:
        try:
            with locked(self.sources.parent):
                return work()
        except (SkillsmithError, OSError) as error:
            return NotImported(path, _cause(error))

    def _place(self, skill: Original, usual: Path) -> str | None:
        """The `output` that keeps the skill in its folder, if `--in-place` needs one."""
        if not self.options.in_place or skill.root == Path(os.path.realpath(usual)):
            return None
        if not skill.root.is_relative_to(self.project):
            raise Refusal(f"--in-place takes only skills inside {display_path(self.project)}/")
        path = skill.root.relative_to(self.project).as_posix()
        if fault := output_fault(self.project, path):
            raise Refusal(f"it cannot be built in place: {path} {fault}")
        return path

    def _source(self, skill: Original, name: str, lang: str) -> Imported:
        target = self.sources / name
        place = self._place(skill, output := self.sources.parent / name)
        if self.options.name and not place:
            skill = replace(skill, name=name)
        try:
            check_free(target)
            notices = [*skill.notices, *self._check_output(skill, skill.root if place else output)]
        except Refusal as error:
            if skill.root == self.sources.parent / name:
                raise
            raise Refusal(f"{error}; --name gives it another name") from None
        if name != skill.root.name and not self.options.name:
            notices.append(f"its folder's name is taken or cannot be a source's, so it is {name}")
        if skill.name is None:
            notices.append(f"it has no name, and gets {skill.root.name if place else name}")
        result = None
        if self.options.split:
            head = frontmatter_of(name, skill.name or name, skill.description, skill.frontmatter)
            result = split(skill, head, self.budgets, lambda: self._words(lang, skill))
            skill = result.skill
        files = source_files(skill, name, lang, result.moved if result else (), place)
        with drafted(self.sources, files, name) as draft:
            source = load_source(draft, self.sources)
            prove(built(source, lang), skill)
            notices += convert(source) if self.options.structured else ()
            # First, so that a kill never leaves a source without its schemas.
            write_schemas(self.sources)
            draft.rename(target)
        return Imported(skill.root, target, lang, result, tuple(notices))

    def _translation(self, skill: Original, base: str, lang: str) -> Imported:
        if not (self.sources / base).is_dir():
            raise Refusal(f"it translates {base}, which was not imported")
        source = load_source(self.sources / base)
        check_target(source, lang)
        name = source.output_name(lang)
        check_free(self.sources / name)
        place = self._place(skill, output := source.output_folder(lang))
        notices = [*skill.notices, *self._check_output(skill, skill.root if place else output)]
        if self.options.structured and source.verbatim:
            notices += convert(source)
            source = load_source(source.folder)
        head = frontmatter_of(base, name, skill.description, source.frontmatter)
        model = source.units["body"].text if "body" in source.units else ""
        if source.structured:
            model = body_of(built(source, source.lang))
        lacking = [file.path for file in source.files if file.path not in skill.files]
        result = split_alike(skill, head, model, lacking, lambda: self._words(lang, skill))
        write_schemas(self.sources)
        outputs = {**source.outputs, lang: place} if place else {}
        notices += add_translation(source, result.skill, lang, outputs)
        side_file = source.folder / f"skill.{lang}.yaml"
        outcome = result if result.moved else None
        return Imported(skill.root, side_file, lang, outcome, tuple(notices))

    def _words(self, lang: str, skill: Original) -> Locale:
        return load_locale(lang, self.project, Location(str(skill.root / "SKILL.md")), split=True)

    def _check_output(self, skill: Original, output: Path) -> list[str]:
        """Refuse an import that would make every later build fail. Returns notices."""
        shown = display_path(output)
        if output.is_symlink():
            raise Refusal(f"{shown} is a symlink, which no build replaces; remove the link first")
        is_same = output.is_dir() and folder_digest(output) == skill.digest
        if is_same and skill.left_out:
            fault = f"a build would take over {shown}, which holds {skill.left_out[0]}"
            raise Refusal(f"{fault}; move that out first")
        is_empty = not output.exists() or (output.is_dir() and not files_in(output))
        is_ours = output in _built_from(self.sources) and was_generated(output)
        if not (is_same or is_empty or is_ours):
            raise Refusal(f"{shown}, where it would be built, holds something else")
        if skill.root != output and skill.root.is_relative_to(self.project):
            advice = "delete the original then, or hosts find both (--in-place keeps its folder)"
            return [f"it is built as {shown}; {advice}"]
        return []
