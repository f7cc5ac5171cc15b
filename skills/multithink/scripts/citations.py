"""Looks up quotations in local documents."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import inputs
import storage
from console import InputError, settings
from punctuation import labelled
from records import Citation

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


@dataclass(frozen=True)
class Document:
    readings: list[str]
    is_text: bool
    sha256: str


@dataclass(frozen=True)
class Lookup:
    """A citation with what became of it, and the record that gave it."""

    citation: Citation
    record: str
    result: str

    @property
    def stands(self) -> bool:
        return bool(settings().tables["citation"][self.result]["stands"])

    @property
    def text(self) -> str:
        outcome = settings().tables["citation"][self.result]["text"]
        reason = self.citation.rejected
        return labelled(outcome, reason) if reason else str(outcome)


def flatten(text: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", UNSEEN.sub("", text)).split())
    return WIDE_GAP.sub("", spaced)


class Library:
    """The documents that a records file cites, each read once."""

    def __init__(self, records_path: Path) -> None:
        self.records_path = records_path
        self._documents: dict[str, Document | None] = {}

    def look_up(self, citation: Citation, record: str) -> Lookup:
        return Lookup(citation, record, self._result(citation))

    def document(self, name: str) -> Document | None:
        if name not in self._documents:
            path = self._locate(name)
            self._documents[name] = _read(path) if path else None
        return self._documents[name]

    def _locate(self, name: str) -> Path | None:
        for spelling in (name, name.replace("\\", "/")):
            path = self.records_path.parent / spelling
            try:
                if path.is_file():
                    return path
            except (OSError, ValueError):
                continue
        return None

    def _result(self, citation: Citation) -> str:
        if citation.rejected is not None:
            return "rejected"
        quote = flatten(citation.quote)
        if not quote or not citation.document:
            return "blank"
        path = self._locate(citation.document)
        if path and storage.same_file(path, self.records_path):
            return "circular"
        document = self.document(citation.document)
        if document and any(quote in reading for reading in document.readings):
            return "found"
        if document and document.is_text:
            return "not-found"
        return "checked" if citation.checked else "unopened"


def _read(path: Path) -> Document | None:
    try:
        data = storage.read_bytes(path)
    except InputError:
        return None
    marked = next((codec for mark, codec in inputs.MARKS if data.startswith(mark)), None)
    try:
        readings = [data.decode(marked or "utf-8")]
    except UnicodeDecodeError:
        encodings = [marked] if marked else ["utf-8", *LEGACY_ENCODINGS]
        readings = [data.decode(encoding, "replace") for encoding in encodings]
    # A PDF or an archive may hold the quotation compressed, so a miss there proves nothing.
    is_text = "\0" not in readings[0] and not data.startswith(b"%PDF-")
    return Document([flatten(reading) for reading in readings], is_text, storage.digest(data))
