"""A folder of documents and scripts, each read and parsed on first use."""

import ast
import os
import warnings
from collections.abc import Callable
from functools import cached_property, wraps
from typing import Any, TypeVar, cast

from skillsmith.core.location import Location, locate
from skillsmith.parsing.frontmatter import Frontmatter, read_frontmatter
from skillsmith.parsing.markdown.document import Document
from skillsmith.workspace.discovery import FileInfo, SkillFolder
from skillsmith.workspace.disk import Disk
from skillsmith.workspace.textfile import Decoded, Unreadable, decode

MARKDOWN = (".md", ".markdown")
SHELL = (".sh", ".bash", ".zsh")
JAVASCRIPT = (".js", ".mjs", ".cjs", ".ts", ".mts", ".cts")
SCRIPTS = (".py", *SHELL, *JAVASCRIPT, ".ps1", ".rb", ".pl")

_MAX_PYTHON = 500_000  # a syntax tree takes some 400 times the memory of its source

_T = TypeVar("_T")
_F = TypeVar("_F", bound="Folder")


class Folder:
    """Methods take paths relative to `root`, written with `/`."""

    def __init__(self, root: str, files: dict[str, FileInfo]) -> None:
        self.root = root
        self.files = files
        self.disk = Disk()
        self.derived: dict[object, Any] = {}
        self._decoded: dict[str, Decoded | None] = {}
        self._documents: dict[str, Document] = {}
        self._trees: dict[str, ast.Module | SyntaxError | None] = {}

    @cached_property
    def own(self) -> list[str]:
        """The readable files on which this folder's findings may fall."""
        return sorted(
            name for name, info in self.files.items() if not info.fault and not info.is_folder
        )

    @cached_property
    def documents(self) -> list[Document]:
        found = (self.document(name) for name in self.own if name.lower().endswith(MARKDOWN))
        return [document for document in found if document]

    @cached_property
    def scripts(self) -> list[str]:
        """Own files in a known script language, or with a shebang and no suffix."""
        return [name for name in self.own if name.endswith(SCRIPTS) or self._has_bare_shebang(name)]

    @property
    def documents_and_scripts(self) -> list[str]:
        return [*(self.relative(document.path) for document in self.documents), *self.scripts]

    @cached_property
    def top_folders(self) -> set[str]:
        return {name.partition("/")[0] for name in self.files if "/" in name}

    def _has_bare_shebang(self, name: str) -> bool:
        return "." not in name.rpartition("/")[2] and (self.data(name) or b"").startswith(b"#!")

    def path(self, name: str) -> str:
        return os.path.normpath(os.path.join(self.root, name))

    def relative(self, path: str) -> str:
        inside = path.startswith(self.root + os.sep)
        name = path[len(self.root) + 1 :] if inside else os.path.relpath(path, self.root)
        return name.replace(os.sep, "/")

    def exists(self, name: str) -> bool:
        found = self.disk.find(self.root, name)
        return found is not None and found.exact

    def data(self, name: str) -> bytes | None:
        data = self.disk.read(self.path(name))
        return data if isinstance(data, bytes) else None

    def why_unreadable(self, name: str) -> str | None:
        data = self.disk.read(self.path(name))
        return str(data) if isinstance(data, Unreadable) else None

    def decoded(self, name: str) -> Decoded | None:
        if name not in self._decoded:
            data = self.data(name)
            self._decoded[name] = None if data is None else decode(data)
        return self._decoded[name]

    def text(self, name: str) -> str | None:
        decoded = self.decoded(name)
        return decoded.text if decoded else None

    def document(self, name: str) -> Document | None:
        if name not in self._documents and (text := self.text(name)) is not None:
            self._documents[name] = Document(self.path(name), text, self._body_start(name))
        return self._documents.get(name)

    def _body_start(self, name: str) -> int | None:
        return None

    def python(self, name: str) -> ast.Module | None:
        tree = self._parse(name)
        return tree if isinstance(tree, ast.Module) else None

    def syntax_error(self, name: str) -> SyntaxError | None:
        tree = self._parse(name)
        return tree if isinstance(tree, SyntaxError) else None

    def _parse(self, name: str) -> ast.Module | SyntaxError | None:
        if name not in self._trees:
            text = self.text(name)
            try:
                with warnings.catch_warnings(action="ignore"):
                    is_left_out = text is None or len(text) > _MAX_PYTHON
                    self._trees[name] = None if is_left_out else ast.parse(text or "")
            except SyntaxError as error:
                self._trees[name] = error
            except (ValueError, RecursionError, MemoryError):
                self._trees[name] = None
        return self._trees[name]

    def at(self, name: str, offset: int = 0, length: int = 0) -> Location:
        """The place of an offset in a file's text."""
        return locate(self.path(name), (self.text(name) or "") if offset else "", offset, length)


class Skill(Folder):
    def __init__(self, place: SkillFolder) -> None:
        super().__init__(place.root, place.files)
        self.entry = place.entry
        self.top = place.top
        self.nested = place.nested
        self.folder_name = os.path.basename(place.root)

    @cached_property
    def own(self) -> list[str]:
        return [name for name in super().own if self.owns(name)]

    def owns(self, name: str) -> bool:
        return not any(name.startswith(f"{folder}/") for folder in self.nested)

    @cached_property
    def frontmatter(self) -> Frontmatter | None:
        """None when the entry file cannot be read."""
        text = self.text(self.entry)
        return None if text is None else read_frontmatter(text)

    @property
    def router(self) -> Document | None:
        return self.document(self.entry)

    @property
    def written_name(self) -> str:
        """Empty where the frontmatter has none that can be read."""
        head = self.frontmatter
        return head.text("name").strip() if head and not head.is_faulty("name") else ""

    @property
    def name(self) -> str:
        return self.written_name or self.folder_name

    @property
    def description(self) -> str:
        return self.frontmatter.text("description").strip() if self.frontmatter else ""

    @property
    def is_repository_root(self) -> bool:
        return any(self.disk.exists(self.path(sign)) for sign in (".git", ".github"))

    def at_key(self, key: str) -> Location:
        """The place of a frontmatter key, or else the top of the file."""
        offset = self.frontmatter.key_offset(key) if self.frontmatter else 0
        return self.at(self.entry, offset, len(key) if offset else 0)

    def _body_start(self, name: str) -> int | None:
        return self.frontmatter.body_start if name == self.entry and self.frontmatter else None


def once_per_folder(derive: Callable[[_F], _T]) -> Callable[[_F], _T]:
    """Lets several rules share one analysis."""

    @wraps(derive)
    def shared(folder: _F) -> _T:
        if derive not in folder.derived:
            folder.derived[derive] = derive(folder)
        return cast("_T", folder.derived[derive])

    return shared
