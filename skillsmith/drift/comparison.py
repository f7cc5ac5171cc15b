"""Whether anything in a set of documents was compared with their program."""

from skillsmith.drift.documented import is_mentioned
from skillsmith.drift.flag_evidence import flag_verdicts
from skillsmith.drift.tools import tool_verdicts
from skillsmith.drift.usage import Use, commands_of, uses, why_incomplete
from skillsmith.interfaces.model import Interface
from skillsmith.subjects.folder import Folder

_CAPTURE = "run `skillsmith capture {}-- COMMAND > FILE`, and check against that file"


def why_nothing_compared(folder: Folder) -> str:
    """A message with the reason and the remedy. Empty if something was compared."""
    program, interface = folder.program, folder.interface(folder.program) or Interface()
    root = interface.root
    if root and (any(map(_is_compared, uses(folder))) or _compares_prose(folder)):
        return ""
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
