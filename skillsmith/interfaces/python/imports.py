"""Find the files behind a program's imports."""

import posixpath
import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from skillsmith.core.location import locate
from skillsmith.core.patterns import pattern
from skillsmith.interfaces.model import Files, Gap, Position

MAX_MODULES = 300
_LIBRARIES = sys.stdlib_module_names | {"click", "typer", "mcp", "fastmcp"}
_IMPORT = pattern(r"import[ \t]+(\([^()]*\)|[^\n#;]*)")
_FROM = pattern(r"(?:.*[:;])?[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]*)?")


class Finder:
    def __init__(self, entry: str, files: Files) -> None:
        self.entry = entry
        self.files = files
        self.roots: list[str] = []
        # Scripts put their parent folders on sys.path, and packages are imported from above.
        folder = entry
        while (parent := posixpath.dirname(folder)) != folder:
            folder = parent
            self.roots.append(folder)
        self._found: dict[str, str | None] = {}

    def find(self, name: str, level: int, importer: str) -> str | None:
        if not level:
            if name not in self._found:
                roots = [] if name.partition(".")[0] in _LIBRARIES else self.roots
                paths = (self.at(posixpath.join(root, name.replace(".", "/"))) for root in roots)
                self._found[name] = next(filter(None, paths), None)
            return self._found[name]
        parts = [posixpath.dirname(importer), *[".."] * (level - 1), *name.split(".")]
        stem = posixpath.normpath(posixpath.join(*parts))
        return self.at("" if stem == "." else stem)

    def at(self, stem: str) -> str | None:
        paths = (posixpath.join(stem, "__init__.py"), f"{stem}.py")
        return next((path for path in paths if self.files.exists(path)), None)


class ProgramSources(NamedTuple):
    """A program's own files, and the packages outside them that it imports."""

    texts: dict[str, str]
    packages: dict[str, tuple[str, int]]
    """The file and offset of each one's first import. "." is an unresolved relative import."""


def gap_at(reason: str, path: str, text: str, offset: int) -> Gap:
    return Gap(reason, Position(*locate(path, text, offset)[:3]))


def program_sources(entry: str, text: str, finder: Finder) -> ProgramSources:
    """Gather imports from the text alone, so that a plain script needs no syntax tree."""
    texts, packages, pending = {entry: text}, dict[str, tuple[str, int]](), [entry]
    while pending and len(texts) < MAX_MODULES:
        importer = pending.pop()
        for level, module, names, offset in _imports(texts[importer]):
            wanted = [module, *(f"{module}.{name}".lstrip(".") for name in names)]
            paths = [path for name in wanted if (path := finder.find(name, level, importer))]
            if not paths:
                packages.setdefault("." if level else module.partition(".")[0], (importer, offset))
            for path in paths:
                if path not in texts and (found := finder.files.text(path)) is not None:
                    texts[path] = found
                    pending.append(path)
    return ProgramSources(texts, packages)


def _imports(text: str) -> Iterator[tuple[int, str, list[str], int]]:
    for match in _IMPORT.finditer(text):
        before = text[max(0, match.start() - 120) : match.start()].rpartition("\n")[2]
        head = _FROM.fullmatch(before)
        if head is None or "#" in before:
            continue
        parts = re.sub(r"#.*", "", match[1]).strip("()").split(",")
        names = [words[0] for part in parts[:MAX_MODULES] if (words := part.split())]
        names = [name for name in names if name.replace(".", "_").isidentifier()]
        if head[1] is None:
            yield from ((0, name, [], match.start()) for name in names)
        else:
            yield len(head[1]), head[2], names, match.start()
