"""The Markdown of a skill: its router's body, references and templates."""

import json
import re
from typing import Any

from skillsmith.build.layouts import lay_out
from skillsmith.build.locales import Locale, say
from skillsmith.build.wording import Wording
from skillsmith.source.model import Rule, Section, Source, Table, Unit


class Pages:
    def __init__(self, source: Source, wording: Wording, locale: Locale) -> None:
        self.source = source
        self.wording = wording
        self.locale = locale

    def router(self, extra_files: list[str]) -> str:
        units = self.source.units
        kept = [section for section in self.source.sections if section.path is None]
        sections = [{"title": self._title(s.title), "blocks": self._blocks(s)} for s in kept]
        if files := self.file_list(extra_files):
            sections.append({"title": self.locale["files"], "blocks": [files]})
        intro = [self.wording.of(units["intro"])] if "intro" in units else []
        page = lay_out("page", title=self._title(units["title"]), blocks=intro, sections=sections)
        return f"\n{page}\n"

    def moved(self, section: Section) -> str:
        blocks = self._blocks(section)
        first = section.parts[0] if section.parts else None
        if isinstance(first, Unit) and first.file and first.text.lstrip().startswith("# "):
            return "\n\n".join(blocks) + "\n"  # an included file brings its own title
        return lay_out("page", title=self._title(section.title), blocks=blocks, sections=[]) + "\n"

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

    def _blocks(self, section: Section) -> list[str]:
        blocks = []
        for part in section.parts:
            if isinstance(part, Unit):
                blocks.append(self.wording.of(part).strip("\n"))
            elif isinstance(part, Table):
                blocks.append(self._table(part))
            else:
                items = [self._rule(rule) for rule in part]
                blocks.append(lay_out("list", items=items, ordered=section.ordered))
        return [block for block in blocks if block]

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
