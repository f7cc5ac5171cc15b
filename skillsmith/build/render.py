"""Renders one source in one language into files, in memory."""

import json
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from skillsmith.build.locales import Locale, say
from skillsmith.build.pages import Pages
from skillsmith.build.wording import Wording, values_of
from skillsmith.core.errors import Problem, SourceError
from skillsmith.core.location import Location
from skillsmith.core.tokens import is_cjk
from skillsmith.parsing.frontmatter import NOTICE, SPEC_LENGTHS
from skillsmith.parsing.yaml.emit import dump
from skillsmith.source import prose
from skillsmith.source.assemble import mentioned_by_scripts
from skillsmith.source.frontmatter import filled_in
from skillsmith.source.model import OPENAI_FILE, PARAMS_FILE, Source, SupportFile, Unit
from skillsmith.source.side_files import Translation
from skillsmith.workspace.checkout import Checkout
from skillsmith.workspace.textfile import Unreadable, read_bytes

MAX_FILE_BYTES = 100 * 1024 * 1024
_PARAMS_VERSION = 1


@dataclass(frozen=True)
class File:
    data: bytes
    origin: Location
    mode: int = 0o644
    copied: bool = False

    @property
    def executable(self) -> bool:
        return bool(self.mode & 0o100)


@dataclass(frozen=True)
class Output:
    name: str
    source: Source
    lang: str
    files: Mapping[str, File]
    behind: tuple[Translation, ...]
    overrides: Mapping[str, str]


def render(
    source: Source, lang: str, locale: Locale, overrides: Mapping[str, str], checkout: Checkout
) -> Output:
    """`source` already has `overrides` applied; they are only recorded. Raises SourceError."""
    name, wording = source.skill_name(lang), Wording(source, lang)
    pages = Pages(source, wording, locale)
    home = Location(str(source.path_for(lang)))
    has_params = _has_params(source)
    description = _description(source, wording, locale)
    problems = _check_lengths(source, name, description, home)
    body = _body(source, wording, pages, [PARAMS_FILE] if has_params else [])
    more = filled_in(dict(source.frontmatter), values_of(source, lang))
    head = frontmatter_of(source.name, name, description, more)
    head = head.replace("\n", line_ending(body) if source.verbatim else source.newline)
    files = [("SKILL.md", File((head + body).encode(), home))]
    name = source.output_folder(lang).name
    files += [
        (section.path, File(pages.moved(section).encode(), (section.title or section).location))
        for section in source.sections
        if section.path
    ]
    if has_params:
        files.append((PARAMS_FILE, File(_params(source, lang, wording).encode(), home)))
    if source.openai and all(file.path != OPENAI_FILE for file in source.files):
        files.append((OPENAI_FILE, File(_openai(source, name, wording, locale).encode(), home)))
    files += _support_files(source, lang, wording, checkout, problems)
    problems += _clashes(files, source)
    if problems:
        raise SourceError(problems)
    behind = tuple(wording.behind)
    return Output(source.output_name(lang), source, lang, dict(sorted(files)), behind, overrides)


def _has_params(source: Source) -> bool:
    """An imported skill's scripts get params.json only once they ask for it."""
    if source.verbatim or not any(file.path.startswith("scripts/") for file in source.files):
        return False
    if not source.structured and (source.params or source.tables or source.words):
        return True
    has_values = source.all_params or source.tables or source.words
    is_shipped = any(file.path == PARAMS_FILE for file in source.files)
    return bool(has_values) and not is_shipped and mentioned_by_scripts(source, "params.json")


def _description(source: Source, wording: Wording, locale: Locale) -> str:
    if source.as_written:
        return wording.of(source.units["description"])
    summary = wording.line(source.units["summary"])
    if "use_when" not in source.units:
        return summary
    gap = locale["space"] if is_cjk(summary[-1:]) else " "
    return summary + gap + wording.line(source.units["use_when"])


def _check_lengths(source: Source, name: str, description: str, home: Location) -> list[Problem]:
    """Check the lengths of name and description. For an imported source, `lint` does that."""
    return [
        Problem(home, f"the {what} of {name} has {len(text)} characters; the limit is {most}")
        for what, text in (("name", name), ("description", description))
        if len(text) > (most := SPEC_LENGTHS[what]) and not source.as_written
    ]


def frontmatter_of(source: str, name: str, description: str, more: Mapping[str, Any]) -> str:
    folder = source.replace("---", "-")
    fields = dump({"name": name, "description": description, **more})
    return f"---\n{NOTICE} from skills/_src/{folder}; edit it there.\n{fields}---\n"


def _body(source: Source, wording: Wording, pages: Pages, extra_files: list[str]) -> str:
    if not source.verbatim:
        return pages.router(extra_files).replace("\n", source.newline)
    stored = wording.origin(source.units["body"])[0] if "body" in source.units else source.body_file
    body = read_bytes(stored).decode("utf-8-sig") if stored else ""
    if files := pages.file_list(extra_files):
        listing = f"\n\n## {pages.locale['files']}\n\n{files}\n"
        return body.rstrip() + listing.replace("\n", line_ending(body))
    return body


def line_ending(text: str) -> str:
    """The line ending of the text's first line."""
    return "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"


def _params(source: Source, lang: str, wording: Wording) -> str:
    def cells(row: Mapping[str, Any]) -> dict[str, Any]:
        return {k: wording.of(cell) if isinstance(cell, Unit) else cell for k, cell in row.items()}

    values = values_of(source, source.lang)
    data = {
        "version": _PARAMS_VERSION,
        "skill": source.name,
        "lang": lang,
        "params": {name: param.value for name, param in source.all_params.items()},
        "tables": {
            name: {key: cells(row) for key, row in table.rows.items()}
            for name, table in source.tables.items()
        },
        "words": wording.words,
        "source_words": {
            name: prose.fill(word.text, values) for name, word in source.words.items()
        },
    }
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def _openai(source: Source, name: str, wording: Wording, locale: Locale) -> str:
    title = wording.line(source.units["title"]) if "title" in source.units else name
    summary = source.units.get("summary") or source.units["description"]
    interface = {
        # Codex drops a display name that is longer than a skill's name may be.
        "display_name": title if len(title) <= SPEC_LENGTHS["name"] else name,
        "short_description": wording.line(summary),
        "default_prompt": say(locale, "prompt", skill=f"${name}"),
    }
    return dump({"interface": interface})


def _support_files(
    source: Source, lang: str, wording: Wording, checkout: Checkout, problems: list[Problem]
) -> list[tuple[str, File]]:
    files = []
    for file in source.files:
        origin = wording.origin(file.content)[0] if file.content else str(file.origin)
        try:
            data = read_bytes(origin, MAX_FILE_BYTES)
        except Unreadable as error:
            problems.append(Problem(file.location, f"{file.path} {error}"))
            continue
        if _is_rewritten(source, file, lang):
            ending = line_ending(data.decode()) if source.as_written else "\n"
            data = wording.document(file).replace("\n", ending).encode()
        mode = checkout.mode(file.origin, file.origin.stat().st_mode & 0o777)
        # An imported file keeps all its permissions, so that a private one stays private.
        if not (source.as_written and mode):
            mode = 0o755 if mode & 0o100 else 0o644
        copied = not (file.blocks and _is_rewritten(source, file, lang))
        files.append((file.path, File(data, Location(origin), mode, copied)))
    return files


def _is_rewritten(source: Source, file: SupportFile, lang: str) -> bool:
    if file.blocks:
        return any(block.text.lang != lang for block in file.blocks.items)
    return file.content is not None and file.content.lang != lang and not source.as_written


def _clashes(files: list[tuple[str, File]], source: Source) -> list[Problem]:
    """Report output paths that collide, including on a case-insensitive file system."""
    declared = {file.path: file.location for file in source.files}
    folders = {posixpath.dirname(path).casefold() for path, _ in files}
    seen: dict[str, str] = {}
    problems = []
    for path, file in files:
        key = path if source.as_written else path.casefold()
        if key in seen or key in folders:
            other = seen.get(key, "a folder")
            message = f"{path} would overwrite {other} in the built skill; rename one"
            problems.append(Problem(declared.get(path, file.origin), message))
        seen[key] = path
    return problems
