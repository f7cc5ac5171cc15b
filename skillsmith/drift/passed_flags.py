"""Evidence that a flag is meant for an earlier word of its line, and not for the subcommand."""

from collections.abc import Iterator, Sequence

from skillsmith.core.suggest import nearest
from skillsmith.drift.decision import Evidence, when
from skillsmith.drift.hidden_names import is_capture
from skillsmith.interfaces.match import Match
from skillsmith.interfaces.mismatches import Mismatch
from skillsmith.interfaces.model import Option
from skillsmith.structure.commands import Invocation
from skillsmith.subjects.folder import Folder

_RUNNERS = frozenset("run exec execute x call invoke launch spawn shell ssh task".split())
_MANY_FLAGS, _ALIKE = 3, 0.8
_Lines = Sequence[tuple[Invocation, Match | None]]


def passed_flag_evidence(
    folder: Folder, invocation: Invocation, mismatch: Mismatch, lines: _Lines
) -> Iterator[Evidence | None]:
    """Help seldom shows where a command stops reading its own flags."""
    if not is_capture(folder, invocation.script):
        return
    if not (arguments := _arguments_before(folder, invocation, mismatch)):
        return
    siblings = {" ".join((*mismatch.path[:-1], word)) for word in arguments}
    is_chained = mismatch.path and not siblings.isdisjoint(dict(mismatch.candidates))
    yield when(is_chained, "contrary", "it follows a second subcommand, which has it")
    if _is_like_its_own(folder, invocation.script, mismatch):
        return
    is_runner = not _RUNNERS.isdisjoint(mismatch.path[-1:])
    yield when(is_runner, "contrary", f"it may be a flag of {arguments[0]}, which the line runs")
    foreign = folder.remember(("foreign flags",), lambda: _foreign_flags(folder, lines))
    is_usual = len(foreign.get(mismatch.path, ())) >= _MANY_FLAGS
    yield when(is_usual, "contrary", "many unknown flags follow this command's arguments")


def _arguments_before(folder: Folder, invocation: Invocation, mismatch: Mismatch) -> list[str]:
    """The words before a wrong flag that are no subcommand, flag or flag's value."""
    if mismatch.kind not in ("unknown-flag", "misplaced-flag"):
        return []
    options = _options(folder, invocation.script, mismatch)
    switches = {name for one in options if one.max_values == 0 for name in one.names}
    found, is_value = [], False
    for word in invocation.line.program.arguments[: mismatch.index]:
        is_flag = word.text.startswith("-")
        if not (is_flag or is_value):
            found.append(word.text)
        is_value = is_flag and word.text not in switches and "=" not in word.text
    return found[len(mismatch.path) :]


def _options(folder: Folder, script: str, mismatch: Mismatch) -> list[Option]:
    """Those of the command and of the commands above it."""
    interface = folder.interface(script)
    commands = interface.root.paths() if interface and interface.root else ()
    trail = (command for path, command in commands if path == mismatch.path[: len(path)])
    return [option for command in trail for option in command.options]


def _is_like_its_own(folder: Folder, script: str, mismatch: Mismatch) -> bool:
    """A flag that the program has elsewhere is spelt right, so it is no typing mistake."""
    names = (name for one in _options(folder, script, mismatch) for name in one.names)
    long = [name[2:] for name in names if name.startswith("--")]
    word = mismatch.word.lstrip("-")
    is_alike = any(word.startswith(name) for name in long) or nearest(word, long, _ALIKE)
    return mismatch.kind == "unknown-flag" and len(word) > 2 and bool(is_alike)


def _foreign_flags(folder: Folder, lines: _Lines) -> dict[tuple[str, ...], set[str]]:
    """For each command, the flags after its arguments that are unlike any of its own."""
    found: dict[tuple[str, ...], set[str]] = {}
    for invocation, match in lines:
        for one in match.mismatches if match else ():
            is_late = _arguments_before(folder, invocation, one)
            if is_late and not _is_like_its_own(folder, invocation.script, one):
                found.setdefault(one.path, set()).add(one.word)
    return found
