"""Reads text as people save it."""

import codecs
import os
import stat
from pathlib import Path
from typing import NamedTuple

from skillsmith.core.errors import Problem, SourceError
from skillsmith.core.location import Location

MAX_BYTES = 2 * 1024 * 1024

_MARKS = {
    "UTF-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "UTF-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}


class Unreadable(Exception):
    """The message says why, and reads on from the file's name."""


class Decoded(NamedTuple):
    text: str
    """Without a byte order mark, and with LF line endings."""
    bom: bool = False
    encoding: str | None = None
    """A description of the encoding, when it is not UTF-8."""
    bad_line: int = 1


def read_bytes(path: str | Path, limit: int = MAX_BYTES) -> bytes:
    """Never blocks on a pipe, and never loads more than `limit`."""
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable(not_regular(status.st_mode))
        if status.st_size > limit:
            size, most = status.st_size / 2**20, limit / 2**20
            raise Unreadable(f"is too large to read: {size:.1f} MiB, and the limit is {most:g} MiB")
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except FileNotFoundError:
        dangling = os.path.islink(path)
        raise Unreadable("is a dangling symlink" if dangling else "does not exist") from None
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from None


def not_regular(mode: int) -> str:
    kinds = {stat.S_IFDIR: "a folder", stat.S_IFIFO: "a FIFO (named pipe)"}
    return f"is {kinds.get(stat.S_IFMT(mode), 'a socket or device')}, not a regular file"


def decode(data: bytes) -> Decoded:
    for codec, marks in _MARKS.items():
        if data.startswith(marks):
            return Decoded(_unix(data.decode(codec, "replace")), encoding=codec)
    if b"\0" in data[:2] and data[:64].count(0) >= min(len(data), 64) // 4:
        codec = "utf-16-be" if data[0] == 0 else "utf-16-le"
        return Decoded(_unix(data.decode(codec, "replace")), encoding="UTF-16")
    bom = data.startswith(codecs.BOM_UTF8)
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return Decoded(_unix(data.decode()), bom)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        return Decoded(_unix(data.decode(errors="replace")), bom, _legacy(data, error.start), line)


def _legacy(data: bytes, start: int) -> str:
    double_byte = min(data[start : start + 4].ljust(4)) >= 0x80
    guess = "GBK or another East Asian one" if double_byte else "Latin-1 or Windows-1252"
    return f"a legacy encoding, probably {guess} (byte 0x{data[start]:02X})"


def _unix(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """The text of an author's file, or a SourceError that names the cause."""
    try:
        decoded = decode(read_bytes(path, limit))
    except Unreadable as error:
        raise SourceError([Problem(Location(str(path)), f"{path.name} {error}")]) from None
    if decoded.encoding:
        message = f"{path.name} is saved in {decoded.encoding}; save it as UTF-8"
        raise SourceError([Problem(Location(str(path), decoded.bad_line), message)])
    return decoded.text


class FindingLines:
    """The lines on which findings fall. It keeps the last file, since findings come sorted."""

    def __init__(self) -> None:
        self._path = ""
        self._lines: list[str] = []

    def at(self, location: Location) -> str:
        if location.path != self._path:
            self._path = location.path
            try:
                self._lines = decode(read_bytes(location.path)).text.split("\n")
            except Unreadable:
                self._lines = []
        return self._lines[location.line - 1] if location.line <= len(self._lines) else ""
