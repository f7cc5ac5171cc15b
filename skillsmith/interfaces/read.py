"""Pick the reader for a file."""

import importlib
import posixpath
import re
from dataclasses import replace

from skillsmith.interfaces.model import Files, Gap, Interface, InterfaceReader, Position

MAX_CHARACTERS = 2_000_000

# Modules that follow the InterfaceReader protocol. Each is imported on first use.
_READERS = {
    "python": "python.reader",
    "javascript": "javascript.reader",
    "shell": "shell.reader",
    "powershell": "powershell",
    "json": "tools_list",
    "help": "help_text.reader",
}
_SUFFIXES = {
    "python": (".py", ".pyw"),
    "javascript": (".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx"),
    "shell": (".sh", ".bash", ".zsh", ".ksh"),
    "powershell": (".ps1",),
    "json": (".json",),
}
_INTERPRETERS = {
    "python": r"python[\d.]*|pypy3?|uv|pipx",
    "javascript": r"node|bun|deno|tsx|ts-node",
    "shell": r"(?:ba|da|z|k)?sh",
    "powershell": r"pwsh",
}


def read_interface(path: str, files: Files) -> Interface | None:
    """Return what the program at `path` accepts, or None if no reader understands the file."""
    text = files.text(path)
    if text is None:
        return None
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    if (language := _language(path, text)) is None:
        return None
    if len(text) > MAX_CHARACTERS:
        return Interface("unreadable", gap=Gap("is too large to read", Position(path, 1, 1)))
    reader: InterfaceReader = importlib.import_module(f"skillsmith.interfaces.{_READERS[language]}")
    try:
        found = reader.read(path, text, files)
    except RecursionError:
        return Interface("unreadable", gap=Gap("is too deeply nested", Position(path, 1, 1)))
    if found is None or found.root is None or found.gap:
        return found
    return replace(found, gap=next((one.gap for one in found.root.walk() if one.gap), None))


def _language(path: str, text: str) -> str | None:
    suffix = posixpath.splitext(path)[1].lower()
    for language, suffixes in _SUFFIXES.items():
        if suffix in suffixes:
            return language
    if text.startswith("#!"):
        shebang = text[:200].partition("\n")[0]
        for language, pattern in _INTERPRETERS.items():
            if re.search(rf"[/ ](?:{pattern})(?:\s|$)", shebang):
                return language
        return None
    if text.lstrip().startswith(("{", "[", "event:", "data:")):
        return "json"
    return "help" if suffix in ("", ".txt", ".text", ".help", ".out", ".log", ".usage") else None
