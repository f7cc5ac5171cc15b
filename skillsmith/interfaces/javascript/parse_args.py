"""Read the configuration of Node's `util.parseArgs`."""

from dataclasses import replace

from skillsmith.interfaces.javascript import blocks, constants, scopes
from skillsmith.interfaces.javascript.constants import as_object, constant, shown
from skillsmith.interfaces.javascript.tree import JsFile, JsNode
from skillsmith.interfaces.model import Command, Gap, Interface, Option

_MAX_PARSERS = 50


def read(file: JsFile) -> Interface | None:
    calls = scopes.imported_calls(file, "parseArgs")
    # A function of the same name may wrap `util.parseArgs`.
    calls = [call for call in calls if call.receiver] or calls
    if not calls:
        return None
    read = [_read_call(call) for call in calls[:_MAX_PARSERS]]
    options = [option for found, _ in read for option in found]
    gap = next((gap for _, gap in read if gap), None)
    if len(calls) > _MAX_PARSERS:
        gap = calls[_MAX_PARSERS].gap("has several parsers")
    if len(calls) > 1:
        options = [replace(option, default=None) for option in options]
    root = Command("", calls[0].place, options=tuple(options), complete=gap is None)
    return Interface(replace(root, declared=len(calls) == 1), gap=gap)


def _read_call(call: JsNode) -> tuple[list[Option], Gap | None]:
    config = as_object(constant(call.at(1)) if call.at(1) else None)
    declared = as_object(config.get("options"))
    options, is_whole = [], declared.whole
    for name, entry in declared.entries.items():
        settings = as_object(declared.values[name])
        short, count = settings.get("short"), int(settings.get("type") == "string")
        is_whole &= short is None or isinstance(short, str)
        names = [f"--{name}"]
        names += [f"-{short}"] if isinstance(short, str) else []
        names += [f"-{name}"] if len(name) == 1 else []
        names += [f"--no-{name}"] if config.get("allowNegative") and not count else []
        option = Option(tuple(names), entry.place, count, count, builtin=name == "help")
        options.append(replace(option, default=shown(settings.get("default"))))
    if not is_whole:
        return options, call.gap(constants.COMPUTED_FLAGS)
    if config.get("strict") not in (None, True):
        return options, call.gap("accepts unknown flags")
    is_caught = blocks.continues_after_error(call)
    return options, call.gap("catches the parser's error and continues") if is_caught else None
