"""Documents that are checked against a program, outside any skill."""

import glob
import os
from pathlib import Path

from skillsmith.core.errors import SkillsmithError, SourceError
from skillsmith.core.location import display_path
from skillsmith.subjects.document_set import DocumentSet
from skillsmith.subjects.folder import MARKDOWN
from skillsmith.workspace.files import Workspace
from skillsmith.workspace.settings import Settings
from skillsmith.workspace.textfile import read_text


def named_set(
    workspace: Workspace, paths: list[str], program: str, command: str | None
) -> DocumentSet:
    documents = [document for path in paths for document in _markdown_in(path)]
    if not documents:
        raise SkillsmithError("--against needs a document to check, such as README.md")
    return _document_set(workspace, documents, os.path.realpath(program), command)


def settings_sets(workspace: Workspace, settings: Settings, paths: list[str]) -> list[DocumentSet]:
    """The sets of which a document or the program lies at or under `paths`."""
    base = settings.path.parent if settings.path else Path()
    sets = []
    for entry in settings.docs:
        documents = []
        for pattern in entry.paths:
            names = sorted(glob.glob(pattern, root_dir=base, recursive=True))
            if not names:
                raise SourceError([settings.problem(pattern, f"no document matches {pattern}")])
            documents += [d for name in names for d in _markdown_in(os.path.realpath(base / name))]
        program = os.path.realpath(base / entry.against)
        if any(Path(file).is_relative_to(path) for file in (*documents, program) for path in paths):
            sets.append(_document_set(workspace, documents, program, entry.command))
    return sets


def _markdown_in(path: str) -> list[str]:
    if not os.path.isdir(path):
        return [path]
    found = glob.glob("**/*", root_dir=path, recursive=True)
    names = (name for name in found if name.lower().endswith(MARKDOWN))
    return sorted(os.path.join(path, name) for name in names if "node_modules" not in name)


def _document_set(
    workspace: Workspace, documents: list[str], program: str, command: str | None
) -> DocumentSet:
    for path in (*documents, program):
        if not path.endswith((".txt", ".json")) or not os.path.isfile(path):
            read_text(Path(path))  # names the cause if it cannot be read
    root = os.path.commonpath([os.path.dirname(path) for path in (*documents, program)])
    package = os.path.dirname(program)
    while os.path.exists(os.path.join(package, "__init__.py")):
        package = os.path.dirname(package)
    root = os.path.commonpath([root, package])
    *names, name = (Path(path).relative_to(root).as_posix() for path in (*documents, program))
    found = DocumentSet(workspace, root, names, name, command)
    if not (interface := found.interface(name)) or (interface.root is None and interface.gap):
        advice = "give its source, its saved --help text, or an MCP tools/list reply"
        raise SkillsmithError(f"cannot tell what {display_path(program)} accepts; {advice}")
    return found
