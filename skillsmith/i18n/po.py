"""Reads and writes gettext PO. This module is the only user of polib."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, NoReturn

import polib

from skillsmith.core.errors import Problem, SourceError
from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.i18n.splice import trimmed
from skillsmith.workspace.atomic import write_file
from skillsmith.workspace.textfile import Unreadable, decode, read_bytes

FORMAT = 1
FOLDER = "po"
MAX_BYTES = 32 * 1024 * 1024

_COMMENT = "Exported by skillsmith; `skillsmith i18n import` reads it back."
_FORMAT_FIELD, _LANGUAGE_FIELD = "X-Skillsmith-Format", "X-Skillsmith-Language"
_EXPORTED, _IMPORTED = "skillsmith-export", "skillsmith-import"
_STAMP = pattern(r"(skillsmith-\w+): ([0-9a-f]{8}) (fuzzy|plain) ([0-9a-f]{8})")
_STRING = pattern(r'(msgctxt|msgid|msgstr|)\s*("(?:[^"\\]++|\\.)*+")')
_ESCAPES = pattern(r"\\(.)")
_BYTE = pattern(rb"\\(?:([23][0-7]{2})|x([89a-fA-F][0-9a-fA-F])|.)")
_STRICT_PLACE = pattern(r"# ?File: (.+), line(?: number)?: \d+")
_CHARSET = pattern(rb"charset=([\w-]+)")
_CONTROL = pattern("[\x00-\x08\x0b-\x1f\x7f]")


class Stamp(NamedTuple):
    """A message's fingerprints at an export or import. They show which side was edited since."""

    text: str
    state: str
    comments: str


@dataclass(frozen=True)
class Message:
    address: str
    source: str
    text: str
    fuzzy: bool
    old_source: str | None
    comments: tuple[str, ...]
    """The translator's comments."""
    location: Location
    notes: tuple[str, ...] = ()
    """Our notes for the translator."""
    base: Stamp | None = None
    """The state to detect edits against: the export, unless `against` picks a later import."""
    imported: Stamp | None = None

    def against(self, side_text: str) -> "Message":
        """The last import is the base, unless the side file is back at the exported text."""
        is_undone = self.base is not None and fingerprint(side_text) == self.base.text
        return replace(self, base=self.imported) if self.imported and not is_undone else self

    @property
    def stamp(self) -> Stamp:
        words = " ".join(self.comments).split()  # some tools wrap comments anew
        state = "fuzzy" if self.fuzzy else "plain"
        return Stamp(fingerprint(self.text), state, fingerprint("".join(words)))

    @property
    def was_edited(self) -> bool:
        return self.base is None or self.base[:2] != self.stamp[:2]

    @property
    def was_commented(self) -> bool:
        return self.base is None or self.base.comments != self.stamp.comments


@dataclass(frozen=True)
class PoCatalog:
    path: Path
    language: str
    exported_language: str
    messages: list[Message]
    comment: str
    header: Mapping[str, str]


def fingerprint(text: str) -> str:
    return hashlib.sha256(trimmed(text).encode()).hexdigest()[:8]


def new_comments(message: Message, known: Iterable[str]) -> tuple[str, ...]:
    """The message's comment lines that `known` lacks, however either is wrapped."""
    present = f" {' '.join(' '.join(known).split())} "
    lines = (line.strip() for line in message.comments)
    return tuple(line for line in lines if line and f" {' '.join(line.split())} " not in present)


def render(lang: str, messages: Iterable[Message], earlier: PoCatalog | None = None) -> bytes:
    """What translators wrote at the top of the `earlier` file stays."""
    catalog = polib.POFile(wrapwidth=0)
    catalog.header = (earlier and earlier.comment) or _COMMENT
    catalog.metadata = {
        "Project-Id-Version": "skills",
        # Left empty, so that the same sources always give the same bytes.
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        **(earlier.header if earlier else {}),
        "Language": lang.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        _FORMAT_FIELD: str(FORMAT),
        _LANGUAGE_FIELD: lang,
    }
    catalog.extend(
        polib.POEntry(
            msgctxt=message.address,
            msgid=message.source,
            msgstr=message.text,
            flags=["fuzzy"] if message.fuzzy else [],
            previous_msgid=message.old_source,
            tcomment="\n".join(message.comments),
            comment="\n".join([*message.notes, _note(_EXPORTED, message.stamp)]),
            occurrences=[(message.location.path, str(message.location.line))],
        )
        for message in messages
    )
    return str(catalog).encode()


def _note(event: str, stamp: Stamp) -> str:
    return f"{event}: {' '.join(stamp)}"


def mark_imported(path: Path, taken: Mapping[str, Stamp]) -> None:
    """Stamp the messages in `taken`, by address, so that the file can be imported again."""
    messages = read(path).messages
    lines = path.read_bytes().splitlines(keepends=True)
    ends = [*(message.location.line for message in messages[1:]), len(lines) + 1]
    for message, end in zip(messages, ends, strict=True):
        if taken.get(message.address) != message.stamp:
            continue
        for index in range(message.location.line - 1, end - 1):
            line = lines[index]
            if line.startswith(f"#. {_IMPORTED}:".encode()):
                lines[index] = b""
            elif line.startswith(f"#. {_EXPORTED}:".encode()):
                ending = line.removeprefix(line.rstrip(b"\r\n"))
                lines[index] += f"#. {_note(_IMPORTED, message.stamp)}".encode() + ending
    write_file(path, b"".join(lines))


class _Lines(str):
    """polib would also break lines at characters that a text may contain, such as U+2028."""

    def splitlines(self, keepends: bool = False) -> list[str]:
        return self.split("\n")


def read(path: Path) -> PoCatalog:
    """Raises SourceError."""
    text = _text(path)
    declared = _CHARSET.search(text.encode())
    charset = declared[1].decode() if declared else "utf-8"
    lines = [_tidy(path, n, line, charset) for n, line in enumerate(text.split("\n"), start=1)]
    # polib drops the last entry when a comment follows it.
    while lines and (not lines[-1] or lines[-1].startswith("#")):
        lines.pop()
    _check_order(path, lines)
    try:
        catalog = polib.pofile(_Lines("\n".join([*lines, ""])), encoding="utf-8")
    except OSError as error:
        line = re.search(r"\(line (\d+)\)", str(error))
        fail(path, "not valid PO: this line is out of place", int(line[1]) if line else 1)
    header = {name.lower(): value for name, value in catalog.metadata.items()}
    if header.get(_FORMAT_FIELD.lower(), str(FORMAT)) != str(FORMAT):
        fail(path, f"this skillsmith reads PO exports of format {FORMAT}; upgrade skillsmith")
    entries = [entry for entry in catalog if not entry.obsolete]
    if entries and entries[-1].msgstr.endswith("\n") and not entries[-1].msgid.endswith("\n"):
        message = "the last msgstr ends in \\n and its msgid does not; is it cut off?"
        fail(path, message, len(lines))
    stated, exported = header.get("language", ""), header.get(_LANGUAGE_FIELD.lower(), "")
    messages = [_message(path, entry) for entry in entries]
    return PoCatalog(path, stated, exported, messages, catalog.header, catalog.metadata)


def _text(path: Path) -> str:
    try:
        data = read_bytes(path, MAX_BYTES)
    except Unreadable as error:
        fail(path, f"{path.name} {error}")
    if data[:4] in (b"\xde\x12\x04\x95", b"\x95\x04\x12\xde"):
        fail(path, f"{path.name} is a compiled MO file; import the PO file instead")
    decoded = decode(data)
    if decoded.encoding is None:
        return decoded.text
    declared = _CHARSET.search(data)
    try:
        return decode(data.decode(declared[1].decode() if declared else "utf-8").encode()).text
    except (LookupError, UnicodeError):
        message = f"{path.name} is saved in {decoded.encoding}; save it as UTF-8"
        fail(path, message, decoded.bad_line)


def _tidy(path: Path, number: int, line: str, charset: str) -> str:
    """polib takes a string's first and last character for quotes, whatever they are."""
    line = line.strip()
    if line.startswith("#~"):
        return ""
    if place := _STRICT_PLACE.fullmatch(line):
        return f"#: {place[1]}"
    if line.startswith("#") and line[1:2] != "|":
        mark = line[:2] if line[1:2] in (".", ":", ",") else "#"
        return f"{mark} {line[len(mark) :].removeprefix(' ')}"
    if not line:
        return line
    prefix = "#| " if line.startswith("#|") else ""
    found = _STRING.fullmatch(line.removeprefix("#|").strip())
    if found is None:
        fail(path, f"not valid PO: {_why_invalid(line)}", number)
    try:
        string = _without_byte_escapes(found[2], charset)
    except (LookupError, UnicodeError):
        fail(path, f"the escaped bytes on this line are not valid {charset}", number)
    if unknown := set(_ESCAPES.findall(string)) - set('ntrvbf"\\'):
        message = f"\\{min(unknown)} is no escape that we read; write a backslash as \\\\"
        fail(path, message, number)
    return f"{prefix}{found[1]} {string}".strip()


def _without_byte_escapes(string: str, charset: str) -> str:
    """`msgcat --escape` writes each byte outside ASCII as an escape, which polib does not read."""

    def byte(found: re.Match[bytes]) -> bytes:
        octal, hexadecimal = found.groups()
        return (
            bytes([int(octal, 8) if octal else int(hexadecimal, 16)])
            if found.lastindex
            else found[0]
        )

    if not any(found.lastindex for found in _BYTE.finditer(string.encode())):
        return string
    return _BYTE.sub(byte, string.encode(charset)).decode(charset)


def _why_invalid(line: str) -> str:
    if "msgid_plural" in line[:20] or line.startswith("msgstr["):
        return "units have no plural forms"
    if line.startswith(("msg", '"')):
        return 'write each string between two " on one line, and a " inside it as \\"'
    return "a line must hold a comment, msgctxt, msgid, msgstr or a quoted string"


def _check_order(path: Path, lines: list[str]) -> None:
    """polib accepts an entry without a msgstr, and merges it into the next."""
    waiting = 0
    keywords = [(n, line.split()[0]) for n, line in enumerate(lines, 1) if line.startswith("msg")]
    previous = "msgstr"
    for number, keyword in keywords:
        if previous == "msgid" and keyword != "msgstr":
            break
        previous, waiting = keyword, 0 if keyword == "msgstr" else number
    if waiting:
        fail(path, "not valid PO: this entry has no msgstr", waiting)
    if not keywords:
        fail(path, f"{path.name} holds no PO entries")


def _message(path: Path, entry: polib.POEntry) -> Message:
    where = Location(str(path), entry.linenum or 1)
    text = trimmed(entry.msgstr.replace("\r\n", "\n"))
    notes = _STAMP.findall(" ".join(entry.comment.split()))
    stamps = {event: Stamp(*fields) for event, *fields in notes}
    message = Message(
        entry.msgctxt or "",
        trimmed(entry.msgid),
        text,
        "fuzzy" in entry.flags and bool(text),
        entry.previous_msgid,
        tuple(entry.tcomment.splitlines()),
        where,
        base=stamps.get(_EXPORTED),
        imported=stamps.get(_IMPORTED),
    )
    written = "".join([text * message.was_edited, *message.comments])
    if control := _CONTROL.search(written):
        escaped = control[0] in "\b\f\r\v"
        advice = "a backslash starts an escape, so write it as \\\\" if escaped else "delete it"
        fail(path, f"this entry holds the character U+{ord(control[0]):04X}; {advice}", where.line)
    return message


def fail(path: Path, message: str, line: int = 1) -> NoReturn:
    raise SourceError([Problem(Location(str(path), line), message)]) from None
