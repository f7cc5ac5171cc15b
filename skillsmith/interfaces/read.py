"""Pick the reader for a file."""

import importlib
import posixpath
import re
from dataclasses import replace

from skillsmith.interfaces.model import Files, Gap, Interface, InterfaceReader, Position

MAX_CHARACTERS = 2_000_000

# The keys are modules that follow the InterfaceReader protocol. Each is imported on first use.
_SUFFIXES = {
    "python.reader": (".py", ".pyw"),
    "javascript.reader": (".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx"),
    "shell.reader": (".sh", ".bash", ".zsh", ".ksh"),
    "powershell": (".ps1",),
    "tools_list": (".json",),
}
_INTERPRETERS = {
    "python.reader": r"python[\d.]*|pypy3?|uv|pipx",
    "javascript.reader": r"node|bun|deno|tsx|ts-node",
    "shell.reader": r"(?:ba|da|z|k)?sh",
    "powershell": r"pwsh",
}
_HELP_SUFFIXES = ("", ".txt", ".text", ".help", ".out", ".log", ".usage")


def read_interface(path: str, files: Files) -> Interface | None:
    """Return what the program at `path` accepts, or None if no reader understands the file."""
    if (text := files.text(path)) is None:
        return None
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    if (module := reader_for(path, text)) is None:
        return None
    if len(text) > MAX_CHARACTERS:
        return Interface(gap=Gap("is too large to read", Position(path)))
    reader: InterfaceReader = importlib.import_module(f"skillsmith.interfaces.{module}")
    try:
        found = reader.read(path, text, files)
    except RecursionError:
        return Interface(gap=Gap("is too deeply nested", Position(path)))
    if found is None or found.root is None or found.gap:
        return found
    return replace(found, gap=next((one.gap for one in found.root.walk() if one.gap), None))


def reader_for(path: str, text: str) -> str | None:
    if re.match(r"\s*\{", text) and '"skillsmith-capture"' in text:
        return "capture_file"
    suffix = posixpath.splitext(path)[1].lower()
    for module, suffixes in _SUFFIXES.items():
        if suffix in suffixes:
            return module
    if text.startswith("#!"):
        shebang = text[:200].partition("\n")[0]
        for module, pattern in _INTERPRETERS.items():
            if re.search(rf"[/ ](?:{pattern})(?:\s|$)", shebang):
                return module
        return None
    if text.lstrip().startswith(("{", "[", "event:", "data:")):
        return "tools_list"
    return "help_text.reader" if suffix in _HELP_SUFFIXES else None
