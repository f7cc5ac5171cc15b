"""Evidence that a program takes a flag or a subcommand which its capture lacks."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from skillsmith.drift.decision import Evidence, when
from skillsmith.drift.own_commands import own_flag_evidence
from skillsmith.interfaces.hidden_declarations import (
    commands_that_take_the_rest,
    declares,
    hidden_names,
    passing_commands,
)
from skillsmith.interfaces.mismatches import Mismatch
from skillsmith.interfaces.model import Command
from skillsmith.structure.terms import any_of
from skillsmith.subjects.folder import Folder, once_per_folder

_SOURCES = (".py", ".rs", ".go", ".js", ".mjs", ".cjs", ".ts")
_MANIFESTS = ("pyproject.toml", "setup.py", "Cargo.toml", "go.mod", "package.json")
_NOT_THE_PROGRAM = frozenset(
    "test tests testdata fixtures examples vendor node_modules site-packages target venv".split()
)
_MOST_FILES, _NEARBY = 5000, 300


def hidden_evidence(folder: Folder, script: str, name: str) -> Iterator[Evidence | None]:
    """How often documents use a name is no evidence, since a removed one stands in many."""
    yield own_flag_evidence(folder, name)
    interface = folder.interface(script)
    if not (interface and interface.root and is_capture(folder, script)):
        return
    options = [option for command in interface.root.walk() for option in command.options]
    own = [option for option in options if name in option.names]
    is_mentioned = own and all(one.hidden and not (one.counted or one.inherited) for one in own)
    yield when(is_mentioned, "contrary", "the help mentions it, but lists it on no screen")
    # Only a program's own documents stand in its repository. A skill drives somebody else's.
    if not folder.program:
        return
    if source := _hidden_in_source(folder).get(name):
        yield Evidence("excuse", f"{folder.relative(source)} keeps it out of the help")
    yield when(
        name in _called_hidden(folder), "contrary", "the documents say why the help lacks it"
    )
    if _is_only_in_source(folder, interface.root, name):
        yield Evidence("contrary", "the source declares it, so a plugin or a setting may add it")


def source_evidence(folder: Folder, script: str, mismatch: Mismatch) -> Iterator[Evidence | None]:
    """What a program's source shows about a line that its help refutes."""
    if not (folder.program and is_capture(folder, script)):
        return
    if mismatch.kind.endswith("-flag") and mismatch.path:
        is_passed_on = mismatch.path[-1] in _passing_in_source(folder)
        yield when(is_passed_on, "contrary", "the source lets this subcommand take unknown flags")
    if mismatch.kind == "unknown-subcommand":
        has_file = _has_a_file_like_the_others(folder, mismatch)
        yield when(has_file, "contrary", "the source has a file for it, so some builds may have it")
    if mismatch.kind == "invalid-choice":
        is_listed = _is_among_the_choices(folder, mismatch)
        yield when(is_listed, "contrary", "the source has it among the choices of some systems")


def passed_on_evidence(
    folder: Folder, script: str, mismatch: Mismatch, before: Sequence[str]
) -> Evidence | None:
    """`before` has the words that precede the flag."""
    if not (folder.program and mismatch.kind.endswith("-flag") and mismatch.path):
        return None
    name = mismatch.path[-1]
    own = before[before.index(name) :] if name in before else ()
    # A word after a flag may be its value.
    has_positional = any("-" not in (one[:1], word[:1]) for one, word in pairwise(own))
    is_passed_on = has_positional and is_capture(folder, script) and name in _taking_rest(folder)
    return when(is_passed_on, "excuse", "the source passes on all that follows the first argument")


def _is_only_in_source(folder: Folder, root: Command, name: str) -> bool:
    """A name that the help shows in another place has moved there."""
    commands = list(root.walk())
    shown = {one for command in commands for one in (command.name, *command.aliases)}
    shown |= {one for command in commands for option in command.options for one in option.names}
    is_new = len(name) > 2 and name not in shown
    return is_new and any(declares(text, name) for text in _sources(folder).values())


def _has_a_file_like_the_others(folder: Folder, mismatch: Mismatch) -> bool:
    """A folder has a file for it, and for half or more of the subcommands that the help lists."""
    listed = {one.name for one in mismatch.candidates}
    stems: dict[str, set[str]] = {}
    # Only compiled programs have builds that differ. Elsewhere, such a file is a leftover.
    compiled = (path for path in _sources(folder) if path.endswith((".rs", ".go")))
    for place, name in map(os.path.split, compiled):
        stems.setdefault(place, set()).add(name.partition(".")[0].replace("_", "-"))
    fewest = max(2, len(listed) / 2)
    return any(mismatch.word in one and len(one & listed) >= fewest for one in stems.values())


def _is_among_the_choices(folder: Folder, mismatch: Mismatch) -> bool:
    """The source quotes the value, and close by most of the choices that the help shows."""
    quoted = re.compile(rf"""["']{re.escape(mismatch.word)}["']""")
    choices = {choice.name for choice in mismatch.candidates}
    for text in _sources(folder).values():
        for found in quoted.finditer(text):
            around = text[max(found.start() - _NEARBY, 0) : found.end() + _NEARBY]
            beside = choices.intersection(re.findall(r"""["']([\w.+-]+)["']""", around))
            if len(beside) > max(1, len(choices) / 2):
                return True
    return False


def is_capture(folder: Folder, script: str) -> bool:
    return '"skillsmith-capture"' in (folder.text(script) or "")


@once_per_folder
def _called_hidden(folder: Folder) -> set[str]:
    """As in "the hidden `--x` flag" and "`tool x` is experimental"."""
    term, name = any_of("unlisted"), r"`(?:[\w-]+ )*([\w-]+)`"
    said = re.compile(rf"{term} (?:\w+ )?{name}|{name} (?:\w+ ){{0,3}}\(?{term}")
    texts = (document.text.replace("``", "`").lower() for document in folder.documents)
    return {found[1] or found[2] for text in texts for found in said.finditer(text)}


@once_per_folder
def _hidden_in_source(folder: Folder) -> dict[str, str]:
    """Each name with a file that declares it."""
    texts = _sources(folder).items()
    return {name: path for path, text in texts for name in hidden_names(path, text)}


@once_per_folder
def _passing_in_source(folder: Folder) -> set[str]:
    return {name for text in _sources(folder).values() for name in passing_commands(text)}


@once_per_folder
def _taking_rest(folder: Folder) -> set[str]:
    texts = _sources(folder).values()
    return {name for text in texts for name in commands_that_take_the_rest(text)}


@once_per_folder
def _sources(folder: Folder) -> dict[str, str]:
    return {path: folder.workspace.text(path) for path in _source_files(folder)}


def _source_files(folder: Folder) -> list[str]:
    """Of the repository around the documents, or else of the nearest package."""
    workspace = folder.workspace
    above = list(workspace.upwards(os.path.dirname(folder.documents[0].path)))
    tops = (
        at
        for signs in ((".git",), _MANIFESTS)
        for at in above
        if any(workspace.exists(os.path.join(at, sign)) for sign in signs)
    )
    paths, pending = list[str](), list(filter(None, [next(tops, None)]))
    while pending and len(paths) < _MOST_FILES:
        here = pending.pop(0)
        names = (name for name in workspace.names(here) or () if name.endswith(_SOURCES))
        paths += (os.path.join(here, name) for name in names if not _is_test(name))
        # In a package, a folder of that name may hold the subcommand `test`.
        kept = {"test"} if workspace.exists(os.path.join(here, "__init__.py")) else set()
        inner = sorted(workspace.subfolders(here) - (_NOT_THE_PROGRAM - kept))
        pending += (os.path.join(here, name) for name in inner if not name.startswith("."))
    return paths


def _is_test(name: str) -> bool:
    return bool(re.search(r"^test_|[_.](?:test|spec)\.", name))
