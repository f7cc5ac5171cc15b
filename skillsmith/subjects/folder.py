"""A folder of documents and scripts, each read and parsed on first use."""

import ast
import os
import posixpath
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property, lru_cache, wraps
from typing import Any, TypeVar

from skillsmith.core.location import Location, locate
from skillsmith.interfaces.model import Interface
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.python_source import parse_python
from skillsmith.subjects.file_roles import (
    is_maintainers_note,
    is_record,
    is_written_elsewhere,
    needs_no_mention,
)
from skillsmith.subjects.shipping import Shipping
from skillsmith.workspace.discovery import FileInfo
from skillsmith.workspace.files import Workspace
from skillsmith.workspace.textfile import Decoded, Unreadable, decode

MARKDOWN = (".md", ".markdown")
SHELL = (".sh", ".bash", ".zsh")
JAVASCRIPT = (".js", ".mjs", ".cjs", ".ts", ".mts", ".cts")
SCRIPTS = (".py", *SHELL, *JAVASCRIPT, ".ps1", ".rb", ".pl")

_MAX_PYTHON = 500_000  # a syntax tree takes some 400 times the memory of its source

# Sibling skills link into the same pages, which are then parsed once.
_shared_document = lru_cache(maxsize=100)(Document)

_T = TypeVar("_T")
_F = TypeVar("_F", bound="Folder")


class Folder:
    """What all subjects share. Methods take paths relative to `root`, written with `/`."""

    entry = ""
    """The file that an agent reads first. Only a skill has one."""
    program = ""
    """The one program that all the documents describe. Only a set of documents has one."""
    nested: Sequence[str] = ()
    standard = False
    """Whether the authoring standard applies."""

    def __init__(
        self, root: str, files: dict[str, FileInfo], workspace: Workspace | None = None
    ) -> None:
        self.root = self.top = root
        """`top` differs in a nested skill, where it is the root of the outermost one."""
        self.files = files
        self.folder_name = os.path.basename(root)
        self.workspace = workspace.view() if workspace else Workspace()
        self.shipping = Shipping("collection", root)
        self._derived: dict[Hashable, Any] = {}
        self._paths: dict[str, str] = {}
        self._names: dict[str, str] = {}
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

    @cached_property
    def documents_and_scripts(self) -> list[str]:
        return [*(self.relative(document.path) for document in self.documents), *self.scripts]

    @cached_property
    def top_folders(self) -> set[str]:
        return {name.partition("/")[0] for name in self.files if "/" in name}

    def contains(self, path: str) -> bool:
        """Whether a file counts as part of the subject. Only a skill has an outside."""
        return True

    def travels_with(self, path: str) -> bool:
        """Whether a file is there wherever the subject is used."""
        return True

    @cached_property
    def is_repository_root(self) -> bool:
        return any(self.workspace.exists(self.path(sign)) for sign in (".git", ".github"))

    def is_note(self, name: str) -> bool:
        """A maintainers' plan or log, or a page of the project at whose root the skill lies."""
        return self.remember(("note", name), lambda: self._is_note(name))

    def _is_note(self, name: str) -> bool:
        router = self.text(self.entry) or ""
        is_the_projects = self.is_repository_root and not name.startswith((self.entry, "reference"))
        is_aside = is_the_projects or (is_record(name) and name != self.entry)
        if name != self.entry and name.endswith(MARKDOWN) and not self.standard:
            is_aside = is_aside or is_written_elsewhere(self.text(name) or "")
        return is_maintainers_note(name, router) or (is_aside and name not in router)

    def is_for_browsing(self, name: str) -> bool:
        """A README, a contributors' guide or a hidden note, to which no agent is sent."""
        router = self.text(self.entry) or ""
        return name != self.entry and needs_no_mention(name) and name not in router

    @cached_property
    def router(self) -> Document | None:
        return self.document(self.entry) if self.entry else None

    @property
    def programs(self) -> list[str]:
        """The scripts that the documents may run."""
        return self.scripts

    def commands_for(self, script: str) -> list[str]:
        """The commands, of one word or more, of a program that is run by name and not by path."""
        return []

    def command_names(self, script: str) -> list[str]:
        """The words by which a document may call a script."""
        return [posixpath.basename(script)]

    def display_name(self, script: str) -> str:
        return script

    def interface(self, script: str) -> Interface | None:
        from skillsmith.interfaces.read import read_interface

        return self.remember(("interface", script), lambda: read_interface(script, self))

    def remember(self, key: Hashable, derive: Callable[[], _T]) -> _T:
        if key not in self._derived:
            self._derived[key] = derive()
        found: _T = self._derived[key]
        return found

    def link_roots(self, document: Document) -> list[str]:
        """The folders at which a link of the document may start."""
        return [os.path.dirname(document.path)]

    def is_sample(self, name: str) -> bool:
        """Whether a document is a template or an example, whose paths are not about this folder."""
        return False

    def _has_bare_shebang(self, name: str) -> bool:
        return "." not in name.rpartition("/")[2] and (self.data(name) or b"").startswith(b"#!")

    def path(self, name: str) -> str:
        if name not in self._paths:
            self._paths[name] = os.path.normpath(os.path.join(self.root, name))
        return self._paths[name]

    def relative(self, path: str) -> str:
        if path not in self._names:
            inside = path.startswith(self.root + os.sep)
            name = path[len(self.root) + 1 :] if inside else os.path.relpath(path, self.root)
            self._names[path] = name.replace(os.sep, "/")
        return self._names[path]

    def exists(self, name: str) -> bool:
        found = self.workspace.find(self.root, name)
        return found is not None and found.exact

    def data(self, name: str) -> bytes | None:
        data = self.workspace.read(self.path(name))
        return data if isinstance(data, bytes) else None

    def why_unreadable(self, name: str) -> str | None:
        data = self.workspace.read(self.path(name))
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
            self._documents[name] = _shared_document(self.path(name), text, self._body_start(name))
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
                is_left_out = text is None or len(text) > _MAX_PYTHON
                self._trees[name] = None if is_left_out else parse_python(text or "")
            except SyntaxError as error:
                self._trees[name] = error
            except (ValueError, RecursionError, MemoryError):
                self._trees[name] = None
        return self._trees[name]

    def at(self, name: str, offset: int = 0, length: int = 0) -> Location:
        """The place of an offset in a file's text."""
        return locate(self.path(name), (self.text(name) or "") if offset else "", offset, length)


def once_per_folder(derive: Callable[[_F], _T]) -> Callable[[_F], _T]:
    """Lets several rules share one analysis."""

    @wraps(derive)
    def shared(folder: _F) -> _T:
        if derive not in folder._derived:
            folder._derived[derive] = derive(folder)
        found: _T = folder._derived[derive]
        return found

    return shared


@once_per_folder
def readmes_around(folder: Folder) -> str:
    """What the folders above a skill tell its users, in lower case."""
    readmes = (os.path.join(root, "README.md") for root in folder.shipping.roots)
    return "".join(map(folder.workspace.text, readmes)).lower()
