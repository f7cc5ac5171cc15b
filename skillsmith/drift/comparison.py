"""Whether enough in a set of documents was compared with their program."""

from itertools import takewhile

from skillsmith.drift.documented import is_mentioned
from skillsmith.drift.flag_evidence import flag_verdicts
from skillsmith.drift.tools import tool_verdicts
from skillsmith.drift.usage import Use, commands_of, uses, why_incomplete
from skillsmith.interfaces.model import Interface
from skillsmith.subjects.folder import Folder

_CAPTURE = "run `skillsmith capture {}-- COMMAND > FILE`, and check against that file"
_LEAST_SHARE, _FEWEST_COMMANDS = 0.25, 5


def why_nothing_compared(folder: Folder) -> str:
    """A message with the reason and the remedy. Empty if enough was compared."""
    program, interface = folder.program, folder.interface(folder.program) or Interface()
    root = interface.root
    if root and (any(map(_is_compared, uses(folder))) or _compares_prose(folder)):
        return _why_little_compared(folder)
    if interface.tools or interface.tools_complete:
        return _why_no_tool(folder, interface)
    capture = _CAPTURE.format("")
    if root is None:
        return f"{program} shows no command line, so nothing was compared; {capture}"
    if uses(folder):
        return f"{why_incomplete(folder, program)}, so nothing was compared; {capture}"
    names = " or ".join(dict.fromkeys(folder.command_names(program)))
    advice = f"name it with --command, or {capture}"
    return f"no command here runs {names}, so nothing was compared; {advice}"


def _why_little_compared(folder: Folder) -> str:
    """A bare command, or one with only file names, has nothing to compare."""
    from skillsmith.drift.hidden_names import is_capture

    given = [use for use in uses(folder) if use.match and use.invocation.line.program.arguments]
    compared = sum(map(_is_settled, given))
    if len(given) < _FEWEST_COMMANDS or compared >= len(given) * _LEAST_SHARE:
        return ""
    share = f"only {compared} of {len(given)} commands could be compared with its parser"
    is_captured = is_capture(folder, folder.program)
    advice = "capture one subcommand at a time" if is_captured else _CAPTURE.format("")
    return f"{why_incomplete(folder, folder.program)}, so {share}; {advice}"


def _is_settled(use: Use) -> bool:
    """A search of the package's words may find a fault in any other, but confirms none."""
    if not (match := use.match) or not (command := match.command):
        return False
    if command.complete or command.verbs or (match.mismatches and command.subcommands):
        return True
    words = takewhile("--".__ne__, (word.text for word in use.invocation.line.program.arguments))
    flags = {word.partition("=")[0] for word in words if word.startswith("-")}
    known = {name for option in match.options for name in option.names}
    return bool(flags or match.path) and flags <= known


def _is_compared(use: Use) -> bool:
    if not (match := use.match) or not (command := match.command):
        return False
    is_known = match.path or any(not option.builtin for option in match.options)
    return bool(match.mismatches or is_known or command.complete or command.verbs)


def _compares_prose(folder: Folder) -> bool:
    is_closed = all(one.complete or one.hidden for one in commands_of(folder, folder.program))
    return is_closed and any(verdict.state != "skipped" for _, verdict in flag_verdicts(folder))


def _why_no_tool(folder: Folder, interface: Interface) -> str:
    capture = _CAPTURE.format("--mcp ")
    if not interface.tools_complete:
        return f"{folder.program} may not list every tool, so nothing was compared; {capture}"
    if any(tool_verdicts(folder)) or any(is_mentioned(folder, one.name) for one in interface.tools):
        return ""
    return f"no document names a tool of {folder.program}, so nothing was compared; {capture}"
