"""Reads what a report states: one value of a table, its branch, and its changed files."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Collection

import phrases
from sections import Line, Section


def stated_value(lines: list[Line], values: Collection[str]) -> tuple[str, str] | None:
    """The one value that opens a section, and the rest of its line. A menu is no value."""
    first = phrases.plain(lines[0].text)
    found = _leading(first, values) or _leading(first.partition(":")[2], values)
    if found is None:
        return None
    value, rest = found
    alternative = re.sub(rf"^\W*{phrases.any_of('says_joiner')}", "", rest, flags=re.IGNORECASE)
    for text in (alternative, *(phrases.plain(line.text) for line in lines[1:2])):
        other = _leading(text, values)
        if other and other[0] != value and not re.match(r"\s*[^\W\d]", other[1]):
            return None
    return value, rest


def _leading(text: str, values: Collection[str]) -> tuple[str, str] | None:
    names = {
        name: value for value in values for name in (value, *phrases.wordings(f"also_{value}"))
    }
    for name in sorted(names, key=len, reverse=True):
        spelled = "[-_ –]".join(map(re.escape, re.split("[- ]", name)))
        found = re.match(rf"\W*{spelled}(?![{phrases.LETTER}]|-\w)", text, re.IGNORECASE)
        if found:
            return names[name], text[found.end() :]
    return None


def branch(lines: list[Line]) -> str | None:
    if phrases.says_none(lines[0].text):
        return None
    return _name(lines[0].text).removeprefix("refs/heads/") or None


def _name(text: str) -> str:
    """The name that a line starts with or sets in backticks, without the remark behind it."""
    bare = phrases.LIST_MARKER.sub("", text)
    marked = re.search(r"`([^`]+)`|^\[([^\]]+)\]\(", bare)
    if marked and not re.search(r"\w/\w", bare[: marked.start()]):
        return (marked[1] or marked[2]).strip()
    return re.split(r"[\s（，：；。]", bare.strip("*\"' "))[0].rstrip(".,:;*\"'")


def changed_files(sections: list[Section]) -> list[str] | None:
    """The paths in the report's list or table of files, or None where it has neither."""
    listed: list[str] | None = None
    headers = {phrases.key(name) for name in phrases.wordings("says_path")}
    for section in sections:
        if section.part not in ("files", "summary", None):
            continue
        column = None
        for line in section.lines:
            row = phrases.cells(line.text)
            header = [index for index, cell in enumerate(row or []) if phrases.key(cell) in headers]
            if row is None:
                column = None
            if header and column is None:
                column = header[0]
            elif row and (column is not None or section.part == "files"):
                cell = "".join(row[column or 0 :][:1])
                listed = [*(listed or []), *_paths(cell, sure=column is not None)]
            elif section.part == "files":
                listed = [*(listed or []), *_listed_paths(line)]
    return listed


def mentioned_files(lines: list[Line]) -> list[str]:
    """Whatever reads like a file's name in running text."""
    text = re.sub(r"\w+://\S+", "", " ".join(line.text for line in lines))
    return [name.rstrip(".") for name in re.findall(r"[\w./-]+", text, re.ASCII) if "." in name[1:]]


def _listed_paths(line: Line) -> list[str]:
    text = phrases.LIST_MARKER.sub("", line.text)
    if text == line.text and " " in text and not text.startswith("`"):
        return []
    entry = re.split(r":\s|：|\s[-–—]\s|\s[(（]", text)[0]
    found = _paths(entry if "`" in entry else _name(entry), sure=False)
    return found or _paths(_name(text), sure=False)


def _paths(cell: str, sure: bool) -> list[str]:
    if phrases.says_none(cell):
        return []
    names = re.findall(r"`([^`]+)`", cell)
    quoted = bool(names)
    if not quoted:
        unlinked = re.sub(r"^\[([^\]]+)\]\(.*\)$", r"\1", cell.replace("\\_", "_"))
        names = re.split(r"[,，、]|<br\s*/?>", re.sub(r"\s[(（].*[)）]$", "", unlinked))
    paths = []
    for name in names:
        for side in re.split("→|->|=>", name):
            path = re.sub(r"^\*\*(.+)\*\*$", r"\1", side.strip()).replace("\\", "/")
            if path and (sure or quoted or re.search(r"\w[./]|[./]\w", path)):
                paths.append(posixpath.normpath(re.sub(r":\d+(?:-\d+)?$", "", path)))
    return paths
