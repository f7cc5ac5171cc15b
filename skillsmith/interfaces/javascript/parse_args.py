"""Read the configuration of Node's `util.parseArgs`."""

from __future__ import annotations

from dataclasses import replace

from skillsmith.interfaces.javascript.blocks import is_forgiven
from skillsmith.interfaces.javascript.constants import Record, arguments, shown
from skillsmith.interfaces.javascript.tokens import Source
from skillsmith.interfaces.model import Command, Option


def read_parse_args(source: Source) -> Command | None:
    names = ["parseArgs"]
    names += [
        source.at(use + 2) for use in source.uses("parseArgs") if source.at(use + 1) in ("as", ":")
    ]
    calls = [use + 1 for use in source.uses(names[-1]) if source.callee(use + 1)]
    calls = [opener for opener in calls if source.at(opener - 2) != "function"]
    if any(source.at(opener - 2) == "." for opener in calls):
        # A function of the same name may wrap `util.parseArgs`.
        calls = [opener for opener in calls if source.at(opener - 2) == "."]
    if not calls:
        return None
    options: list[Option] = []
    whole = True
    for opener in calls:
        config = [*arguments(source, opener), Record()][0]
        declared = (config.get("options") or Record()) if isinstance(config, Record) else None
        if not isinstance(config, Record) or not isinstance(declared, Record):
            whole = False
            continue
        whole &= declared.whole and config.get("strict") in (None, True)
        whole &= not is_forgiven(source, opener)
        for name, settings in declared.values.items():
            settings = settings if isinstance(settings, Record) else Record(whole=False)
            short, kind = settings.get("short"), settings.get("type")
            whole &= short is None or isinstance(short, str)
            spellings = [f"--{name}", *([f"-{short}"] if isinstance(short, str) else [])]
            if len(name) == 1:
                spellings.append(f"-{name}")
            if kind != "string" and config.get("allowNegative") not in (None, False):
                spellings.append(f"--no-{name}")
            count = int(kind == "string")
            option = Option(tuple(spellings), source.place(declared.tokens[name]), count, count)
            default = shown(settings.get("default"))
            options.append(replace(option, default=default, builtin=name == "help"))
    if len(calls) > 1:
        options = [replace(option, default=None) for option in options]
    place = source.place(calls[0])
    return Command("", place, options=tuple(options), complete=whole, declared=len(calls) == 1)
