"""Reads the list of files that a skill ships."""

import os
import posixpath
import re
from collections import abc
from dataclasses import replace
from pathlib import Path

from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar, is_null
from skillsmith.source import keys, pieces
from skillsmith.source.changes import is_dropped, nothing_to_drop
from skillsmith.source.model import SHARED_FOLDER, SideFile, Source, SupportFile
from skillsmith.source.paragraphs import paragraphs_of
from skillsmith.source.reader import Fields, Reader
from skillsmith.source.side_files import sibling
from skillsmith.source.units import Units
from skillsmith.workspace import bundled
from skillsmith.workspace.editor_files import is_editor_file

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_SCRATCH = re.compile(r"\..+\.sw[m-px]|.+~|\.#.+|#.+#")
_TAG = re.compile(r"([a-z]{2})(?:-[A-Z][A-Za-z]{1,3})*")


def is_scratch(name: str) -> bool:
    """Whether this is an editor's temporary swap, lock or backup file."""
    return _SCRATCH.fullmatch(name) is not None


def is_utf8(name: str) -> bool:
    """Python shows the other bytes of a file name as surrogates."""
    return name.isascii() or not any("\ud800" <= character <= "\udfff" for character in name)


def is_markdown(path: Path) -> bool:
    return path.suffix.lower() in (".md", ".markdown", ".mdx")


def read_files(
    units: Units,
    node: Node | None,
    side_files: abc.Mapping[str, SideFile],
    structured: bool,
    base: Source | None,
) -> list[SupportFile]:
    """An entry for one file wins over the entry for its folder, and both over an inherited one."""
    inherited = {file.path: file for file in base.files} if base else {}
    named: list[SupportFile] = []
    in_folders: list[SupportFile] = []
    for name, entry in units.reader.fields(node, "files").items():
        if is_dropped(units.reader, name, entry):
            _drop(units.reader, name, entry, inherited)
            continue
        found, is_folder = _entry(units, name, entry, side_files, structured)
        (in_folders if is_folder else named).extend(found)
    taken = {file.path for file in named} | {file.origin for file in named}
    # Translated files may exist without a side file for their language.
    suffixes = {suffix for file in in_folders for suffix in file.origin.name.split(".")[1:]}
    tags = {*side_files, *filter(_is_a_shipped_language, suffixes)}
    translated = [unit.file for unit in units.by_id.values() if unit.file]
    translated += [file.origin for file in named if file.blocks]
    taken |= {sibling(file, tag) for file in translated for tag in tags}
    for file in in_folders:
        if file.path not in taken and file.origin not in taken:
            named.append(file)
            taken.add(file.path)
    if base is None:
        return named
    for file in named:
        old = inherited.get(file.path)
        inherited[file.path] = replace(file, about=file.about or (old.about if old else None))
    return list(inherited.values())


def _drop(reader: Reader, name: str, node: Node, inherited: dict[str, SupportFile]) -> None:
    folder = posixpath.normpath(name) + "/"
    paths = [path for path in inherited if f"{path}/".startswith(folder)]
    if not paths:
        reader.report_key(node, nothing_to_drop(name, "files", inherited))
    for path in paths:
        del inherited[path]


def _is_a_shipped_language(piece: str) -> bool:
    """Only known languages count, since setup.go.md is about Go and not a translation."""
    tag = _TAG.fullmatch(piece)
    return tag is not None and (bundled.TEMPLATES / "locales" / f"{tag[1]}.yaml").is_file()


def _entry(
    units: Units, name: str, node: Node, side_files: abc.Mapping[str, SideFile], structured: bool
) -> tuple[list[SupportFile], bool]:
    reader, key = units.reader, units.reader.key_of(node)
    found = {} if is_null(node) else {"about": node}
    if isinstance(node, Mapping):
        found = reader.fields(node, f"file {name}", keys.FILE)
    path = posixpath.normpath(name)
    if path.split("/")[0] in ("", ".", "..") or _CONTROL.search(path) or path[1:3] == ":/":
        reader.report(key, f"{name} leaves the source folder; name a file inside the skill")
        return [], False
    if "use" in found and "from" in found:
        reader.report(key, f"file {name} has both use and from; keep one")
    folder = units.sources / SHARED_FOLDER if "use" in found else reader.path.parent
    stored = found.get("use") or found.get("from")
    origin = reader.inside(stored or key, reader.prose(stored, name) if stored else name, folder)
    if origin is None:
        return [], False
    about = units.optional(f"file.{path}", found, "about")
    translate = _how_translated(reader, found, structured and is_markdown(origin))
    where = reader.at(key)
    if not origin.is_dir() and translate == "paragraphs":
        text, prefix = units.read(origin), f"content.{path}."
        blocks = paragraphs_of(text, origin, prefix, units.lang, side_files.values())
        for block in (block for block in blocks.items if pieces.has_words(block.text.text)):
            units.add(block.text, node)
        return [SupportFile(path, origin, where, about, blocks=blocks)], False
    if not origin.is_dir():
        content = units.file(f"content.{path}", node, origin) if translate else None
        return [SupportFile(path, origin, where, about, content)], False
    if translate:
        reader.report(key, f"{name} is a folder; set translate on each of its files")
    below = {f.relative_to(origin).as_posix(): f for f in _files_under(reader, key, origin, folder)}
    return [SupportFile(f"{path}/{inner}", f, where, about) for inner, f in below.items()], True


def _how_translated(reader: Reader, found: Fields, by_paragraph: bool) -> str | None:
    node = found.get("translate")
    if isinstance(node, Scalar) and node.text in keys.TRANSLATE:
        return node.text
    if node is not None and not (isinstance(node, Scalar) and node.legacy_type == "boolean"):
        reader.report(node, "translate must be true or false, or else whole or paragraphs")
    elif reader.flag(found, "translate"):
        return "paragraphs" if by_paragraph else "whole"
    return None


def _files_under(reader: Reader, key: Node | None, start: Path, folder: Path) -> list[Path]:
    files: list[Path] = []
    for name in sorted(os.listdir(start)):
        path = start / name
        if is_editor_file(name) or is_scratch(name):
            continue
        if not is_utf8(name):
            shown = path.relative_to(folder).as_posix()
            reader.report(key, f"the file name {os.fsencode(shown)!r} is not UTF-8; rename it")
            continue
        if not reader.inside(key, path.relative_to(folder).as_posix(), folder):
            continue
        if not path.is_dir():
            files.append(path)
        elif start.resolve().is_relative_to(path.resolve()):
            reader.report(key, f"{path.relative_to(folder).as_posix()} is a symlink loop")
        else:
            files += _files_under(reader, key, path, folder)
    return files
