"""Adds a hand-written translation to an imported source, as a side file and sibling files."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from skillsmith.build.render import Output
from skillsmith.build.wording import values_of
from skillsmith.core.errors import Refusal
from skillsmith.core.location import display_path
from skillsmith.core.suggest import listed
from skillsmith.i18n.rewrite import changed_side_file
from skillsmith.i18n.splice import Change
from skillsmith.jobs.importing.amend import amended
from skillsmith.jobs.importing.draft import body_of, built, prove
from skillsmith.jobs.importing.entries import BODY, Translated, entries_for
from skillsmith.jobs.importing.original import Original
from skillsmith.jobs.new import drafted, schema_comment
from skillsmith.parsing.markdown.outline import cut_short
from skillsmith.parsing.yaml import emit
from skillsmith.source import prose, schema
from skillsmith.source.files import is_markdown
from skillsmith.source.frontmatter import filled_in
from skillsmith.source.load import load_source
from skillsmith.source.model import FORMAT, Source, SupportFile
from skillsmith.source.side_files import digest, recorded, sibling
from skillsmith.workspace import atomic
from skillsmith.workspace.contents import Content
from skillsmith.workspace.textfile import decode, read_text


def check_target(source: Source, lang: str) -> None:
    if not source.as_written or source.base:
        fault = f"{source.name} is built from {'another source' if source.base else 'rules'}"
        advice = f"start the language with `skillsmith i18n sync --lang {lang}`"
        raise Refusal(f"{fault}, which no body can stand for; {advice}")
    if lang.lower() == source.lang.lower():
        advice = "name its language with --lang"
        raise Refusal(f"it seems to be in {lang}, like {source.name}; {advice}")
    if lang.lower() in map(str.lower, source.side_files):
        fault = f"{source.name} is already translated into {lang}"
        raise Refusal(f"{fault}, and nothing is overwritten")


def add_translation(
    source: Source, skill: Original, lang: str, outputs: Mapping[str, str]
) -> list[str]:
    """Changes nothing unless every language then builds as it should. Returns notices.

    `outputs` are the folders to record for all languages, if any.
    """
    before = {own: built(source, own) for own in source.languages}
    differing = _differing(source, before[source.lang], skill)
    changes = _changes(source, skill, lang, differing, outputs)
    files = filter(Path.is_file, source.folder.rglob("*"))
    present = {file.relative_to(source.folder).as_posix(): _content(file) for file in files}
    amendable = {"skill.yaml", *(side.path.name for side in source.side_files.values())}
    for path, content in changes.items():
        if path not in amendable and present.get(path, content).data != content.data:
            raise Refusal(f"{display_path(source.folder / path)} exists, and is never overwritten")
    with drafted(source.folder.parent, present | changes, source.name) as draft:
        tried = load_source(draft, source.sources)
        notices: list[str] = []
        if source.structured:
            sides, notices = _aligned(source, tried, skill, lang)
            changes |= sides
            tried = load_source(draft, source.sources)
        output = built(tried, lang)
        prove(output, _as_stored(skill, output))
        for own, old in before.items():
            if _bytes(built(tried, own)) != _bytes(old):
                raise Refusal(f"its files' translations would clash with files of {old.name}")
    # The new side file comes last, since it is what adds the language.
    for path in sorted(changes, key=lambda path: path == f"skill.{lang}.yaml"):
        mode = None if path in present else changes[path].mode
        atomic.write_file(source.folder / path, changes[path].data, mode)
    return notices + _notices(source, skill, output)


def _aligned(
    source: Source, draft: Source, skill: Original, lang: str
) -> tuple[dict[str, Content], list[str]]:
    """Adds an entry for each block to the draft's side files. Returns those, and notices."""
    known = {file.path for file in source.files if file.blocks}
    sides, notices = {}, []
    for tag, side in draft.side_files.items():
        files = [file for file in draft.files if file.blocks]
        # The existing languages used the source's version of a file that is translated only now.
        texts = {f.path: f.origin.read_bytes() for f in files if f.path not in known}
        if tag == lang:
            texts = {f.path: skill.files[f.path].data for f in files if f.path in skill.files}
            texts = {BODY: skill.body.encode()} | texts
        changes = []
        for path, data in texts.items():
            entries, remarks = entries_for(draft, tag, Translated(path, decode(data).text), ())
            changes += [replace(entry, after=tuple(side.entries)) for entry in entries]
            notices += remarks
        if changes:
            sides[side.path.name] = Content(changed_side_file(side.path, changes))
            side.path.write_bytes(sides[side.path.name].data)
    return sides, notices


def _as_stored(skill: Original, output: Output) -> Original:
    """The skill, with the output's text where that is not meant to be built as it was written."""
    if output.source.verbatim and not any(found.state == "stale" for found in output.behind):
        return skill
    reworded = {file.path for file in output.source.files if file.blocks}
    reworded |= {found.unit.id.removeprefix("content.") for found in output.behind}
    files = {
        path: content._replace(data=output.files[path].data) if path in reworded else content
        for path, content in skill.files.items()
    }
    return replace(skill, body=body_of(output), files=files)


def _content(path: Path) -> Content:
    return Content(path.read_bytes(), path.stat().st_mode & 0o777)


def _bytes(output: Output) -> dict[str, bytes]:
    return {path: file.data for path, file in output.files.items()}


def _differing(source: Source, output: Output, skill: Original) -> list[SupportFile]:
    """The source's files whose text differs in this translation."""
    shared = f"all languages of {source.name} share"
    frontmatter = filled_in(dict(source.frontmatter), values_of(source, source.lang))
    if keys := [k for k, value in skill.frontmatter.items() if frontmatter.get(k) != value]:
        advice = "make the frontmatter agree"
        raise Refusal(f"its {listed(keys)} is not the one that {shared}; {advice}")
    files = {file.path: file for file in source.files}
    if extra := [path for path in skill.files if path not in files]:
        raise Refusal(f"{shared} their file names, and only this one has {listed(extra)}")
    if "body" not in source.units and not source.sections and skill.body.strip():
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
    source: Source,
    skill: Original,
    lang: str,
    differing: list[SupportFile],
    outputs: Mapping[str, str],
) -> dict[str, Content]:
    """New and rewritten files, in an order that lets a killed import be run again."""
    newly = [file for file in differing if not file.content and not file.blocks]
    whole = [file for file in newly if not (source.structured and is_markdown(file.origin))]
    changes: dict[str, Content] = {}

    def add_sibling(file: Path, tag: str, content: Content) -> None:
        changes[sibling(file, tag).relative_to(source.folder).as_posix()] = content

    # The existing languages used the source's version of these files, so give them a copy.
    for other, side in source.side_files.items():
        for file in whole:
            add_sibling(file.origin, other, _content(file.origin))
        if whole:
            entries, known = _file_entries(whole), tuple(side.entries)
            added = [Change(key, entry["from"], after=known) for key, entry in entries.items()]
            changes[side.path.name] = Content(changed_side_file(side.path, added))
    folder = None if skill.digest in source.imported else skill.digest
    stored = {file.path: file.origin.relative_to(source.folder).as_posix() for file in newly}
    changes["skill.yaml"] = Content(amended(source.path, stored, folder, outputs))
    translated = [f for f in source.files if (f.content or f in whole) and f.path in skill.files]
    for file in translated:
        add_sibling(file.origin, lang, skill.files[file.path])
    description = prose.escaped(skill.description) if source.structured else skill.description
    entries = {"description": {"from": source.units["description"].text, "text": description}}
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
    if skill.name != (name := output.source.skill_name(output.lang)):
        notices.append(f"its name becomes {name}")
    for found in (found for found in output.behind if found.state == "stale"):
        if fault := cut_short(found.unit.text, found.text):
            notices.append(f"its {found.unit.id} has only {fault}, so the source text is built")
    return notices
