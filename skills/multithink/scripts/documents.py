"""Opens the local documents that the records name, and finds text in them."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

import inputs
import storage
from console import InputError

# Chinese and Japanese wrap without a space, so a break between their characters is no gap.
WIDE = (
    "[\u3000-\u30ff"  # punctuation and kana
    "\u3400-\u9fff"  # Han
    "\uff00-\uffef]"  # full-width forms
)
WIDE_GAP = re.compile(f"(?<={WIDE}) (?={WIDE})")
# Byte order marks, and the colour codes of a saved log, which no reader sees or quotes.
UNSEEN = re.compile("\ufeff|\x1b\\[[0-9;]*m")
LEGACY_ENCODINGS = ("cp1252", "gb18030")
MAX_OCCURRENCES = 1000


@dataclass(frozen=True)
class Document:
    # More than one where the encoding is in doubt.
    readings: list[str]
    is_text: bool
    sha256: str

    @cached_property
    def flattened(self) -> list[str]:
        return [flatten(reading) for reading in self.readings]

    @property
    def line_count(self) -> int:
        text = self.readings[0]
        return text.count("\n") + (bool(text) and not text.endswith("\n"))

    def occurrences(self, quote: str) -> list[tuple[int, int]]:
        """The first and the last line of each occurrence of a flattened quotation."""
        found = (text for text, flat in zip(self.readings, self.flattened) if quote in flat)
        text, lines, line, offset = next(found, ""), [], 1, 0
        pattern = r"\s*".join(map(re.escape, quote.replace(" ", "")))
        for match in islice(re.finditer(pattern, text), MAX_OCCURRENCES):
            line += text.count("\n", offset, match.start())
            offset = match.start()
            lines.append((line, line + match[0].count("\n")))
        return lines

    def has_once(self, quote: str) -> bool:
        """Whether the quotation occurs exactly once, and cuts no word there."""
        start = r"(?<!\w)" if re.match(r"\w", quote, re.ASCII) else ""
        end = r"(?!\w)" if re.match(r"\w", quote[-1], re.ASCII) else ""
        whole = re.compile(start + re.escape(quote) + end, re.ASCII)
        return any(flat.count(quote) == 1 and whole.search(flat) for flat in self.flattened)

    def has_line(self, quote: str) -> bool:
        return any(quote == flatten(line) for text in self.readings for line in text.split("\n"))


def flatten(text: str) -> str:
    return WIDE_GAP.sub("", " ".join(_visible(text).split()))


def _visible(text: str) -> str:
    return unicodedata.normalize("NFC", UNSEEN.sub("", text))


def length(text: str) -> int:
    """Characters without spaces. A Chinese or Japanese one says more, and counts twice."""
    return len("".join(text.split())) + len(re.findall(WIDE, text))


def parse(data: bytes) -> Document:
    marked = next((codec for mark, codec in inputs.MARKS if data.startswith(mark)), None)
    try:
        decoded = [data.decode(marked or "utf-8")]
    except UnicodeDecodeError:
        encodings = [marked] if marked else ["utf-8", *LEGACY_ENCODINGS]
        decoded = [data.decode(encoding, "replace") for encoding in encodings]
    # A PDF or an archive may hold the quotation compressed, so a miss there proves nothing.
    is_text = "\0" not in decoded[0] and not data.startswith(b"%PDF-")
    readings = [re.sub("\r\n?", "\n", _visible(text)) for text in decoded]
    return Document(readings, is_text, storage.digest(data))


class Library:
    """The documents that a records file cites, each read once."""

    def __init__(self, records_path: Path) -> None:
        self.records_path = records_path
        self._documents: dict[Path, Document | None] = {}

    def locate(self, name: str, folder: Path | None = None) -> Path | None:
        """The file or folder of that name, by default from the folder of the records."""
        for spelling in (name, name.replace("\\", "/")):
            path = (folder or self.records_path.parent) / spelling
            try:
                if path.is_file() or path.is_dir():
                    return path.resolve()
            except (OSError, ValueError):
                continue
        return None

    def read(self, path: Path | None) -> Document | None:
        if path is None:
            return None
        if path not in self._documents:
            try:
                self._documents[path] = parse(storage.read_bytes(path))
            except InputError:
                self._documents[path] = None
        return self._documents[path]
