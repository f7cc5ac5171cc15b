"""Pick the reader for a file."""

from __future__ import annotations

import posixpath
import re

from skillsmith.surfaces.model import Files, Surface

__all__ = ["MAX_CHARACTERS", "Files", "read_surface"]

MAX_CHARACTERS = 2_000_000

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


def read_surface(path: str, files: Files) -> Surface | None:
    """Return what the program at `path` accepts, or None if no reader understands the file."""
    text = files.text(path)
    if text is None or len(text) > MAX_CHARACTERS:
        return None
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    try:
        return _read(_language(path, text), path, text, files)
    except RecursionError:
        return None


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


def _read(language: str | None, path: str, text: str, files: Files) -> Surface | None:
    match language:
        case "python":
            from skillsmith.surfaces.python.reader import read_python

            return read_python(path, text, files)
        case "javascript":
            from skillsmith.surfaces.javascript.reader import read_javascript

            return read_javascript(path, text, files)
        case "shell":
            from skillsmith.surfaces.shell.reader import read_shell

            return read_shell(path, text, files)
        case "powershell":
            from skillsmith.surfaces.powershell import read_powershell

            return read_powershell(path, text)
        case "json":
            from skillsmith.surfaces.tools_list import read_tools_list

            return read_tools_list(path, text)
        case "help":
            from skillsmith.surfaces.help_text.reader import read_help

            return read_help(path, text)
    return None
