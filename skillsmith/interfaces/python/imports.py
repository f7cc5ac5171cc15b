"""Find the files behind a program's imports."""

from __future__ import annotations

import posixpath
import re
import sys
from dataclasses import dataclass

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.model import Files

MAX_MODULES = 300
_LIBRARIES = sys.stdlib_module_names | {"click", "typer", "mcp", "fastmcp"}
_IMPORT = pattern(r"import[ \t]+(\([^()]*\)|[^\n#;]*)")
_FROM = pattern(r"(?:.*[:;])?[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]*)?")


class Finder:
    def __init__(self, entry: str, files: Files) -> None:
        self.files = files
        self.roots: list[str] = []
        # Scripts put their parent folders on sys.path, and packages are imported from above.
        folder = entry
        while (parent := posixpath.dirname(folder)) != folder:
            folder = parent
            self.roots.append(folder)
        self._found: dict[str, str | None] = {}

    def absolute(self, name: str) -> str | None:
        if name not in self._found:
            stem = name.replace(".", "/")
            roots = [] if name.partition(".")[0] in _LIBRARIES else self.roots
            paths = (self.at(posixpath.join(root, stem)) for root in roots)
            self._found[name] = next(filter(None, paths), None)
        return self._found[name]

    def find(self, name: str, level: int, importer: str) -> str | None:
        if not level:
            return self.absolute(name)
        parts = [posixpath.dirname(importer), *[".."] * (level - 1), *name.split(".")]
        stem = posixpath.normpath(posixpath.join(*parts))
        return self.at("" if stem == "." else stem)

    def at(self, stem: str) -> str | None:
        paths = (posixpath.join(stem, "__init__.py"), f"{stem}.py")
        return next((path for path in paths if self.files.exists(path)), None)


@dataclass(frozen=True, slots=True)
class ProgramSources:
    """A program's own files, and the packages outside them that it imports."""

    texts: dict[str, str]
    packages: frozenset[str]


def program_sources(entry: str, text: str, finder: Finder) -> ProgramSources:
    """Gather imports from the text alone, so that a plain script needs no syntax tree."""
    texts, packages, pending = {entry: text}, set(), [entry]
    while pending and len(texts) < MAX_MODULES:
        importer = pending.pop()
        for level, module, names in _imports(texts[importer]):
            wanted = [module, *(f"{module}.{name}".lstrip(".") for name in names)]
            paths = [path for name in wanted if (path := finder.find(name, level, importer))]
            if not paths:
                packages.add("." if level else module.partition(".")[0])
            for path in paths:
                if path not in texts and (found := finder.files.text(path)) is not None:
                    texts[path] = found
                    pending.append(path)
    return ProgramSources(texts, frozenset(packages))


def _imports(text: str) -> list[tuple[int, str, list[str]]]:
    found = []
    for match in _IMPORT.finditer(text):
        before = text[max(0, match.start() - 120) : match.start()].rpartition("\n")[2]
        head = _FROM.fullmatch(before)
        if head is None or "#" in before:
            continue
        parts = re.sub(r"#.*", "", match[1]).strip("()").split(",")
        names = [words[0] for part in parts[:MAX_MODULES] if (words := part.split())]
        names = [name for name in names if name.replace(".", "_").isidentifier()]
        if head[1] is None:
            found += [(0, name, list[str]()) for name in names]
        else:
            found.append((len(head[1]), head[2], names))
    return found
