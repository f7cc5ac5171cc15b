"""The Markdown of a skill: its router's body, references and templates."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from skillsmith.build.layouts import lay_out
from skillsmith.build.locales import Locale, say
from skillsmith.build.wording import Wording
from skillsmith.source.model import Blocks, Part, Rule, Section, Source, Table, Unit
from skillsmith.source.pieces import usual_gap


class _Chunk(NamedTuple):
    text: str
    gap: str | None = None
    """The whitespace before it, by default one blank line."""


def _joined(chunks: Iterable[_Chunk]) -> str:
    return "".join((chunk.gap or "\n\n") + chunk.text for chunk in chunks)


class Pages:
    def __init__(self, source: Source, wording: Wording, locale: Locale) -> None:
        self.source = source
        self.wording = wording
        self.locale = locale

    def router(self, extra_files: list[str]) -> str:
        source, units = self.source, self.source.units
        page: list[_Chunk] = []
        if not source.structured:
            page.append(_Chunk(f"# {self._title(units['title'])}"))
        if "intro" in units:
            page.append(_Chunk(self.wording.of(units["intro"])))
        for section in source.sections:
            page += self._section(section, 2) if section.path is None else ()
        if files := self.file_list(extra_files):
            page += [_Chunk(f"## {self.locale['files']}"), _Chunk(files)]
        # The first line break of the first gap is the one that ends the frontmatter.
        return (_joined(page) + source.end).partition("\n")[2]

    def moved(self, section: Section) -> str:
        first = section.parts[0] if section.parts else None
        has_title = isinstance(first, Unit) and first.file and first.text.lstrip().startswith("# ")
        page = list(self._section(replace(section, level=None, gap=None), 1))
        # An included file brings its own title.
        return _joined(page[1:] if has_title and section.title else page).lstrip("\n") + "\n"

    def _section(self, section: Section, level: int) -> Iterator[_Chunk]:
        level = section.level or level
        if section.title:
            yield _Chunk(f"{'#' * min(level, 6)} {self._title(section.title)}", section.gap)
        for part in section.parts:
            yield from (chunk for chunk in self._part(section, part) if chunk.text)
        for inner in section.sections:
            yield from self._section(inner, level + bool(section.title))

    def file_list(self, extra_files: list[str]) -> str:
        if not self.source.list_files:
            return ""
        items = []
        for section in self.source.sections:
            if section.cue and section.path:
                key = "copy_when" if section.path.startswith("templates/") else "read_when"
                when = self.wording.line(section.cue).rstrip(".。")
                items.append(say(self.locale, key, path=_code(section.path), when=when))
        described: dict[Unit, list[str]] = {}
        for file in self.source.files:
            if file.about:
                described.setdefault(file.about, []).append(file.path)
        for about, paths in described.items():
            text = self.wording.of(about)
            items.append(say(self.locale, "about", path=self._paths(paths), about=text))
        if rest := [file.path for file in self.source.files if not file.about] + extra_files:
            items.append(say(self.locale, "supporting", paths=self._paths(rest)))
        return lay_out("list", items=items, ordered=False)

    def _paths(self, paths: list[str]) -> str:
        return self.locale["comma"].join(map(_code, paths))

    def _title(self, unit: Unit) -> str:
        # Markdown takes trailing hashes for the heading's closing mark.
        return re.sub(r"(?<!\S)(?=#+$)", r"\\", self.wording.line(unit))

    def _part(self, section: Section, part: Part) -> Iterator[_Chunk]:
        if isinstance(part, Unit):
            yield _Chunk(self.wording.of(part).strip("\n"))
        elif isinstance(part, Table):
            yield _Chunk(self._table(part))
        elif isinstance(part, Blocks):
            before = ""
            for block in part.items:
                yield _Chunk(
                    self.wording.block(block), block.gap or usual_gap(before, block.written)
                )
                before = block.written
        else:
            items = [self._rule(rule) for rule in part]
            yield _Chunk(lay_out("list", items=items, ordered=section.ordered))

    def _rule(self, rule: Rule) -> str:
        text = self.wording.of(rule.text)
        if rule.level != "must":
            text = say(self.locale, rule.level, rule=text)
        if rule.why is None:
            return text
        # After a code block or a list, the reason needs a paragraph of its own.
        gap = "\n\n" if "\n" in text else self.locale["space"] or " " * text[-1:].isascii()
        return text + gap + say(self.locale, "why", why=self.wording.of(rule.why))

    def _table(self, table: Table) -> str:
        headers = [self._cell(header) for header in table.headers.values()]
        rows = [
            [self._cell(key if column == "key" else row[column]) for column in table.headers]
            for key, row in table.rows.items()
        ]
        return lay_out("table", headers=headers, rows=rows)

    def _cell(self, value: Any) -> str:
        if isinstance(value, Unit):
            text = self.wording.of(value).replace("\n", "<br>")
        elif isinstance(value, list):
            return self.locale["comma"].join(map(self._cell, value))
        elif value is None or value == "":
            return ""
        else:
            text = _code(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
        return re.sub(r"(?<!\\)\|", r"\|", text)


def _code(text: str) -> str:
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    pad = " " if "`" in text else ""
    return fence + pad + text.replace("\n", " ") + pad + fence
