"""Reads the list of files that a skill ships."""

import os
import posixpath
import re
from collections.abc import Collection
from pathlib import Path

from skillsmith.parsing.yaml.nodes import Mapping, Node, is_null
from skillsmith.source import keys
from skillsmith.source.model import SHARED_FOLDER, SupportFile
from skillsmith.source.reader import Reader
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


def read_files(units: Units, node: Node | None, languages: Collection[str]) -> list[SupportFile]:
    """An entry for one file wins over the entry for its folder."""
    named: list[SupportFile] = []
    in_folders: list[SupportFile] = []
    for name, entry in units.reader.fields(node, "files").items():
        found, is_folder = _entry(units, name, entry)
        (in_folders if is_folder else named).extend(found)
    taken = {file.path for file in named} | {file.origin for file in named}
    # Translated files may exist without a side file for their language.
    pieces = (piece for file in in_folders for piece in file.origin.name.split(".")[1:])
    tags = {*languages, *filter(_is_a_shipped_language, set(pieces))}
    taken |= {sibling(u.file, tag) for u in units.by_id.values() if u.file for tag in tags}
    for file in in_folders:
        if file.path not in taken and file.origin not in taken:
            named.append(file)
            taken.add(file.path)
    return named


def _is_a_shipped_language(piece: str) -> bool:
    """Only known languages count, since setup.go.md is about Go and not a translation."""
    tag = _TAG.fullmatch(piece)
    return tag is not None and (bundled.TEMPLATES / "locales" / f"{tag[1]}.yaml").is_file()


def _entry(units: Units, name: str, node: Node) -> tuple[list[SupportFile], bool]:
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
    folder = reader.path.parent.parent / SHARED_FOLDER if "use" in found else reader.path.parent
    stored = found.get("use") or found.get("from")
    origin = reader.inside(stored or key, reader.prose(stored, name) if stored else name, folder)
    if origin is None:
        return [], False
    about = units.optional(f"file.{path}", found, "about")
    translate, where = reader.flag(found, "translate"), reader.at(key)
    if not origin.is_dir():
        content = units.file(f"content.{path}", node, origin) if translate else None
        return [SupportFile(path, origin, where, about, content)], False
    if translate:
        reader.report(key, f"{name} is a folder; set translate on each of its files")
    below = {f.relative_to(origin).as_posix(): f for f in _files_under(reader, key, origin, folder)}
    return [SupportFile(f"{path}/{inner}", f, where, about) for inner, f in below.items()], True


def _files_under(reader: Reader, key: Node | None, start: Path, folder: Path) -> list[Path]:
    files: list[Path] = []
    for name in sorted(os.listdir(start)):
        path = start / name
        if is_editor_file(name) or is_scratch(name):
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
