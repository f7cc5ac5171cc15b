"""Documents that are checked against a program, and the files that describe such programs."""

import glob
import os
from pathlib import Path

from skillsmith.core.errors import SkillsmithError, SourceError
from skillsmith.core.location import display_path
from skillsmith.parsing.restructured_text import SUFFIX
from skillsmith.subjects.document_set import DocumentSet
from skillsmith.subjects.folder import MARKDOWN, Folder
from skillsmith.workspace.files import Workspace
from skillsmith.workspace.settings import Settings
from skillsmith.workspace.textfile import read_text

_CAPTURE = "run `skillsmith capture -- COMMAND > FILE`, and check against that file"
_UNREAD_SOURCE = """.c .cc .cpp .cs .dart .ex .go .hs .java .kt .lua .php .pl .rb .rs .scala .swift
    .zig""".split()


def named_set(
    workspace: Workspace, settings: Settings, paths: list[str], program: str, command: str | None
) -> DocumentSet:
    documents = [document for path in paths for document in _documents_in(path)]
    if not documents:
        raise SkillsmithError("--against needs a document to check, such as README.md")
    return _document_set(workspace, settings, documents, os.path.realpath(program), command)


def settings_sets(workspace: Workspace, settings: Settings, paths: list[str]) -> list[DocumentSet]:
    """The sets of which a document or the program lies at or under `paths`."""
    _check_outside_programs(workspace, settings)
    base = settings.path.parent if settings.path else Path()
    sets = []
    for entry in settings.docs:
        documents = []
        for pattern in entry.paths:
            names = sorted(glob.glob(pattern, root_dir=base, recursive=True))
            if not names:
                raise SourceError([settings.problem(pattern, f"no document matches {pattern}")])
            documents += [d for name in names for d in _documents_in(os.path.realpath(base / name))]
        program = os.path.realpath(base / entry.against)
        if any(Path(file).is_relative_to(path) for file in (*documents, program) for path in paths):
            sets.append(_document_set(workspace, settings, documents, program, entry.command))
    return sets


def _check_outside_programs(workspace: Workspace, settings: Settings) -> None:
    """A file that cannot be read would let every skill pass."""
    problems = []
    for entry in settings.programs:
        root, name = os.path.split(entry.file(settings.path))
        if fault := _why_unusable(Folder(root, {}, workspace), name):
            problems.append(settings.problem(entry.against, fault))
    if problems:
        raise SourceError(problems)


def _why_unusable(folder: Folder, name: str) -> str:
    """Empty if the file says what a program accepts."""
    shown, suffix = display_path(folder.path(name)), os.path.splitext(name)[1].lower()
    if cause := folder.why_unreadable(name):
        return f"{shown} {cause}; {_CAPTURE}"
    interface = folder.interface(name)
    if interface and (interface.root or not interface.gap):
        return ""
    if interface and interface.gap:
        reason = f"it {interface.gap.reason}"
    elif suffix in _UNREAD_SOURCE:
        reason = f"source in {suffix} files is not read"
    elif not (folder.text(name) or "").strip():
        reason = "it is empty"
    else:
        reason = "it is not source that can be read, saved --help text or an MCP tools/list reply"
    return f"cannot tell what {shown} accepts: {reason}; {_CAPTURE}"


def _documents_in(path: str) -> list[str]:
    if not os.path.isdir(path):
        return [path]
    found = glob.glob("**/*", root_dir=path, recursive=True)
    names = (name for name in found if name.lower().endswith((*MARKDOWN, SUFFIX)))
    return sorted(os.path.join(path, name) for name in names if "node_modules" not in name)


def _document_set(
    workspace: Workspace,
    settings: Settings,
    documents: list[str],
    program: str,
    command: str | None,
) -> DocumentSet:
    for path in documents:
        if not path.endswith((".txt", ".json")) or not os.path.isfile(path):
            read_text(Path(path))  # names the cause if it cannot be read
    try:
        root = os.path.commonpath([os.path.dirname(path) for path in (*documents, program)])
    except ValueError:
        cause = f"{display_path(program)} and its documents are on different drives"
        raise SkillsmithError(f"{cause}; copy them to one") from None
    package = os.path.dirname(program)
    while os.path.exists(os.path.join(package, "__init__.py")):
        package = os.path.dirname(package)
    root = os.path.commonpath([root, package])
    *names, name = (Path(path).relative_to(root).as_posix() for path in (*documents, program))
    entries = [
        one for one in settings.programs if os.path.realpath(one.file(settings.path)) == program
    ]
    found = DocumentSet(workspace, root, names, name, command, entries)
    if fault := _why_unusable(found, name):
        raise SkillsmithError(fault)
    return found
