"""Adds a hand-written translation to a verbatim source, as a side file and sibling files."""

from pathlib import Path

from skillsmith.build.render import Output
from skillsmith.core.errors import Refusal
from skillsmith.core.location import display_path
from skillsmith.core.suggest import listed
from skillsmith.i18n.rewrite import changed_side_file
from skillsmith.i18n.splice import Change
from skillsmith.jobs.importing.amend import amended
from skillsmith.jobs.importing.draft import built, prove
from skillsmith.jobs.importing.original import Original
from skillsmith.jobs.new import drafted, schema_comment
from skillsmith.parsing.yaml import emit
from skillsmith.source import schema
from skillsmith.source.load import load_source
from skillsmith.source.model import FORMAT, SHARED_FOLDER, Source, SupportFile
from skillsmith.source.side_files import digest, recorded, sibling
from skillsmith.workspace import atomic
from skillsmith.workspace.contents import Content
from skillsmith.workspace.textfile import decode, read_text


def check_target(source: Source, lang: str) -> None:
    if not source.verbatim:
        advice = f"start the language with `skillsmith i18n sync --lang {lang}`"
        raise Refusal(f"{source.name} is built from rules, which no body can stand for; {advice}")
    if lang.lower() == source.lang.lower():
        advice = "name its language with --lang"
        raise Refusal(f"it seems to be in {lang}, like {source.name}; {advice}")
    if lang.lower() in map(str.lower, source.side_files):
        fault = f"{source.name} is already translated into {lang}"
        raise Refusal(f"{fault}, and nothing is overwritten")


def add_translation(source: Source, skill: Original, lang: str, project: Path) -> list[str]:
    """Changes nothing unless every language then builds as it should. Returns notices."""
    before = {own: built(source, own, project) for own in source.languages}
    differing = _differing(source, before[source.lang], skill)
    changes = _changes(source, skill, lang, differing)
    files = filter(Path.is_file, source.folder.rglob("*"))
    present = {file.relative_to(source.folder).as_posix(): _content(file) for file in files}
    amendable = {"skill.yaml", *(side.path.name for side in source.side_files.values())}
    for path, content in changes.items():
        if path not in amendable and present.get(path, content).data != content.data:
            raise Refusal(f"{display_path(source.folder / path)} exists, and is never overwritten")
    with drafted(source.folder.parent, present | changes, source.name) as draft:
        shared = source.folder.with_name(SHARED_FOLDER)
        if shared.is_dir():
            draft.with_name(shared.name).symlink_to(shared, target_is_directory=True)
        tried = load_source(draft)
        output = built(tried, lang, project)
        prove(output, skill)
        for own, old in before.items():
            if _bytes(built(tried, own, project)) != _bytes(old):
                raise Refusal(f"its files' translations would clash with files of {old.name}")
    for path, content in changes.items():
        mode = None if path in present else content.mode
        atomic.write_file(source.folder / path, content.data, mode)
    return _notices(source, skill, output)


def _content(path: Path) -> Content:
    return Content(path.read_bytes(), path.stat().st_mode & 0o777)


def _bytes(output: Output) -> dict[str, bytes]:
    return {path: file.data for path, file in output.files.items()}


def _differing(source: Source, output: Output, skill: Original) -> list[SupportFile]:
    """The source's files whose text differs in this translation."""
    shared = f"all languages of {source.name} share"
    if keys := [k for k, value in skill.frontmatter.items() if source.frontmatter.get(k) != value]:
        advice = "make the frontmatter agree"
        raise Refusal(f"its {listed(keys)} is not the one that {shared}; {advice}")
    files = {file.path: file for file in source.files}
    if extra := [path for path in skill.files if path not in files]:
        raise Refusal(f"{shared} their file names, and only this one has {listed(extra)}")
    if "body" not in source.units and skill.body.strip():
        raise Refusal(f"it has a body, and {source.name} has none to translate")
    differing = []
    for path, content in skill.files.items():
        if content.data == output.files[path].data:
            continue
        both = (content.data, output.files[path].data)
        if any(decode(data).encoding or b"\0" in data or not data.strip() for data in both):
            raise Refusal(f"its {path} differs, and only UTF-8 text is translated; make them agree")
        if not files[path].origin.is_relative_to(source.folder):
            raise Refusal(f"its {path} differs from a file that several sources share")
        differing.append(files[path])
    return differing


def _changes(
    source: Source, skill: Original, lang: str, differing: list[SupportFile]
) -> dict[str, Content]:
    """New and rewritten files, in an order that lets a killed import be run again."""
    newly = [file for file in differing if not file.content]
    changes: dict[str, Content] = {}

    def add_sibling(file: Path, tag: str, content: Content) -> None:
        changes[sibling(file, tag).relative_to(source.folder).as_posix()] = content

    # The existing languages used the source's version of these files, so give them a copy.
    for other, side in source.side_files.items():
        for file in newly:
            add_sibling(file.origin, other, _content(file.origin))
        if newly:
            entries, known = _file_entries(newly), tuple(side.entries)
            added = [Change(key, entry["from"], after=known) for key, entry in entries.items()]
            changes[side.path.name] = Content(changed_side_file(side.path, added))
    folder = None if skill.digest in source.imported else skill.digest
    stored = {file.path: file.origin.relative_to(source.folder).as_posix() for file in newly}
    changes["skill.yaml"] = Content(amended(source.path, stored, folder))
    translated = [f for f in source.files if (f.content or f in newly) and f.path in skill.files]
    for file in translated:
        add_sibling(file.origin, lang, skill.files[file.path])
    entries = {"description": {"from": source.units["description"].text, "text": skill.description}}
    if (body := source.units.get("body")) and body.file:
        add_sibling(body.file, lang, Content(skill.body.encode()))
        entries["body"] = {"from": recorded(body)}
    comments = "".join(f"{line}\n" for lines in skill.comments.values() for line in lines)
    head = {"format": FORMAT, "lang": emit.Plain(emit.key(lang))}
    data = head | entries | _file_entries(translated)
    text = schema_comment(schema.SIDE_FILE) + comments + emit.dump(data)
    return changes | {f"skill.{lang}.yaml": Content(text.encode())}


def _file_entries(files: list[SupportFile]) -> dict[str, dict[str, str]]:
    return {f"content.{file.path}": {"from": digest(read_text(file.origin))} for file in files}


def _notices(source: Source, skill: Original, output: Output) -> list[str]:
    gained = [name for name in source.frontmatter if name not in skill.frontmatter]
    gained += [path for path in output.files if path not in (*skill.files, "SKILL.md")]
    notices = [f"it gains from {source.name}: {listed(gained)}"] if gained else []
    if skill.name != output.name:
        notices.append(f"its name becomes {output.name}")
    return notices
