"""The verdict on each `npm run` script and `make` target in a project's own documents."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.drift import wording
from skillsmith.drift.command_evidence import POSIX_SHELLS, passage_of, shown_to_fail
from skillsmith.drift.decision import Claim, Evidence, Verdict, decide, when
from skillsmith.drift.path_evidence import in_sample
from skillsmith.drift.project_paths import for_other_projects
from skillsmith.parsing.command_lines.lexer import Word
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.commands import SHELL_LANGUAGES, CommandLine, command_lines
from skillsmith.structure.instructions import instructions
from skillsmith.structure.project_files import project_files, starting_folders
from skillsmith.structure.task_files import MAKEFILES, PACKAGE_FILES, Tasks, tasks_in
from skillsmith.subjects.folder import Folder, once_per_folder

_MAY_CALL = pattern(r"\b(?:npm |pnpm |yarn |bun run |make )")
_NAME = pattern(r"[A-Za-z][\w:.-]*\w")
_NAMES_A_FOLDER = ("-C", "--directory", "--prefix", "--dir", "--cwd")
_TAKES_A_VALUE = (*_NAMES_A_FOLDER, "-w", "--workspace", "--filter", "-F", "-f", "--file", "-o")
_ANOTHER_PROJECTS = 3
_REACH = 200


class TaskCall(NamedTuple):
    line: CommandLine
    word: Word
    file: str
    """The nearest package.json or Makefile. Empty if the repository has none there."""
    kinds: tuple[str, ...]
    tasks: Tasks


@once_per_folder
def task_verdicts(folder: Folder) -> list[tuple[TaskCall, Verdict]]:
    found = []
    for document in instructions(folder) if folder.shipping.kind == "project" else ():
        calls = list(_calls(folder, document)) if _MAY_CALL.search(document.text) else []
        unknown = {call.word.text for call in calls if not call.tasks.accepts(call.word.text)}
        known = {call.word.text for call in calls} - unknown
        is_foreign = not known and len(unknown) >= _ANOTHER_PROJECTS
        for call in calls:
            claim = Claim("command", call.line.at(call.word), call.word.text)
            if call.word.text in call.tasks.names:
                found.append((call, Verdict(claim)))
            else:
                evidence = _evidence(folder, call, is_foreign)
                found.append((call, decide(claim, "unknown-target", evidence)))
    return found


def _calls(folder: Folder, document: Document) -> Iterator[TaskCall]:
    for block in document.blocks:
        is_shell = block.info in SHELL_LANGUAGES if block.kind == "code" else "`" in block.text
        may_call = is_shell and _MAY_CALL.search(block.text)
        for line in command_lines(folder, document, block) if may_call else ():
            kinds, words, where = _named(line)
            if words := [word for word in words if _NAME.fullmatch(word.text)]:
                file = _nearest(folder, document, where, kinds)
                tasks = _tasks(folder, file) if file else Tasks(frozenset())
                yield from (TaskCall(line, word, file, kinds, tasks) for word in words)


def _named(line: CommandLine) -> tuple[tuple[str, ...], list[Word], str]:
    """The files that define the tasks, the words that name some, and the command's folder."""
    program, where = line.program, line.folder
    if program.runner in ("pnpm", "yarn", "bun"):
        # They also run files and installed programs, whose names have no colon.
        end = line.offset + program.word.start
        before = line.block.text[max(end - _REACH, 0) : end].split()[-1:]
        is_task = ":" in program.word.text or (before == ["run"] and program.runner == "pnpm")
        return PACKAGE_FILES, [program.word] * is_task, where
    if program.runner or program.word.text not in ("npm", "make"):
        return (), [], where
    plain: list[Word] = []
    words = iter(program.arguments)
    for word in words:
        if word.text in ("--", "--if-present"):
            plain = plain if word.text == "--" else []
            break
        if word.text in _TAKES_A_VALUE:
            value = next(words, word).text
            where = os.path.join(where, value) if word.text in _NAMES_A_FOLDER else "?"
        elif not word.text.startswith("-") and "=" not in word.text:
            plain.append(word)
    if program.word.text == "npm":
        is_run = plain and plain[0].text in ("run", "run-script")
        return PACKAGE_FILES, plain[1:2] if is_run else [], where
    # Outside a shell block, a line that starts with "make" is as often a sentence.
    is_sure = line.block.info in POSIX_SHELLS or len(plain) == 1
    return MAKEFILES, plain if is_sure and len(plain) < 4 else [], where


def _nearest(folder: Folder, document: Document, where: str, kinds: tuple[str, ...]) -> str:
    bases = starting_folders(folder, document)
    folders = (os.path.normpath(os.path.join(base, where)) for base in bases)
    present = ((at, folder.workspace.names(at) or ()) for at in folders)
    return next(
        (os.path.join(at, kind) for at, names in present for kind in kinds if kind in names), ""
    )


def _tasks(folder: Folder, path: str) -> Tasks:
    return folder.remember(("tasks", path), lambda: tasks_in(folder.workspace, path))


def _evidence(folder: Folder, call: TaskCall, is_foreign: bool) -> Iterator[Evidence | None]:
    name, passage = call.word.text, passage_of(call.line)
    yield for_other_projects(folder)
    yield when(not call.file, "excuse", f"there is no {call.kinds[-1]} where it runs")
    yield when(call.tasks.accepts(name), "excuse", "the names are worked out when it runs")
    is_file = folder.workspace.exists(os.path.join(os.path.dirname(call.file), name))
    yield when(is_file and call.kinds == MAKEFILES, "excuse", "it is a file or a folder")
    yield in_sample(folder, passage) or wording.marked_wrong(passage) or shown_to_fail(call.line)
    yield when(is_foreign, "excuse", "none of the document's tasks is this repository's")
    if (files := project_files(folder)) is None:
        yield Evidence("excuse", "the repository is too large to search")
        return
    others = (path for kind in call.kinds for path in files.get(kind, ()))
    other = next((path for path in others if name in _tasks(folder, path).names), "")
    yield when(other, "excuse", f"{folder.relative(other or folder.root)} has it")
    yield Evidence("strong", f"it is a command, and the repository has a {call.kinds[-1]}")
    yield from wording.contrary(passage, "optional", "past", "absent")
    yield from wording.contrary(passage, "example") if call.line.block.kind != "code" else ()
