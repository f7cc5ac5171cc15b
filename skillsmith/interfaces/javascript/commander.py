"""Read a program built with commander."""

from __future__ import annotations

import re
from dataclasses import replace

from skillsmith.interfaces.javascript import blocks, scopes
from skillsmith.interfaces.javascript.chains import Builder, Chains
from skillsmith.interfaces.javascript.constants import UNKNOWN, Record, arguments, shown, strings
from skillsmith.interfaces.javascript.tokens import Source
from skillsmith.interfaces.model import Command, Option, Position

_NEUTRAL = {
    "description", "summary", "usage", "action", "hook", "addHelpText", "configureHelp",
    "configureOutput", "showHelpAfterError", "showSuggestionAfterError", "exitOverride",
    "allowExcessArguments", "storeOptionsAsProperties", "enablePositionalOptions",
    "passThroughOptions", "helpGroup", "optionsGroup", "commandsGroup", "executableDir", "parse",
    "parseAsync",
}  # fmt: skip
_ENDS_CHAIN = {
    "opts", "optsWithGlobals", "help", "outputHelp", "error", "getOptionValue", "catch", "then",
}  # fmt: skip


def read_commander(source: Source) -> Command | None:
    reader = _Commander(source)
    made = []
    for use in (*source.uses("Command"), *source.uses("createCommand")):
        start = use - 2 * (source.at(use - 1) == ".")
        if source.at(use + 1) == "(" and (
            source.at(start - 1) == "new" or source.at(use) != "Command"
        ):
            builder = Builder(source.place(use), list(strings(arguments(source, use + 1)) or ()))
            made.append(builder)
            reader.follow(builder, start - (source.at(start - 1) == "new"), source.after(use + 1))
    for name in ("program", "commander"):
        uses = source.uses(name)
        if uses and not any(key in uses for key, _ in reader.bound):
            made.append(Builder(source.place(uses[0])))
            for use in scopes.same_variable(source, uses[0])[1:]:
                reader.follow(made[-1], use, use + 1)
    for parent, start in reader.adopted:
        child = reader.results.get(start)
        if child and child.names:
            parent.children.append(child)
            child.marks.add("adopted")
        else:
            parent.marks.add("more-commands")
    roots = [
        one
        for one in made
        if "adopted" not in one.marks and (one.options or one.marks or one.children)
    ]
    parsed = [one for one in roots if one.marks & {"parse", "parseAsync"}]
    if not roots:
        return None
    root = (parsed or roots)[0]
    _finish(root)
    command = replace(root.command(), name="", aliases=())
    # One option may supply another.
    command = command.optional() if source.uses("implies") else command
    return command.opened() if len(parsed) != 1 or reader.missed_something() else command


def _finish(builder: Builder) -> None:
    for child in builder.children:
        _finish(child)
    if "enablePositionalOptions" in builder.marks:
        builder.options = [replace(option, inherited=False) for option in builder.options]
    taken = {name for option in builder.options for name in option.names}
    if "helpOption" not in builder.marks and (free := {"-h", "--help"} - taken):
        builder.options.append(Option(tuple(sorted(free)), builder.place, builtin=True, exits=True))
    if builder.children:
        if builder.positionals or "action" in builder.marks:
            builder.marks.add("more-commands")
        builder.children.append(Builder(builder.place, ["help"], marks={"open", "hidden"}))


def _declare(spec: str, place: Position) -> Option:
    """An option or an argument from a text such as `-p, --port <number>`."""
    head, *value = re.split(r"(?=[<\[])", spec, maxsplit=1)
    names = tuple(re.findall(r"--?[^\s,|]+", head)) or (spec.strip("<>[].") or "argument",)
    if not value and names[0].startswith("-"):
        return Option(names, place, inherited=True)
    low = 0 if "[" in spec else 1
    return Option(names, place, low, None if "..." in spec else 1, inherited=True)


class _Commander(Chains):
    def apply(self, builder: Builder, method: str, opener: int) -> Builder | None:
        given = arguments(self.source, opener)
        first = given[0] if given else None
        place = self.source.place(min(opener + 1, len(self.source.texts) - 1))
        if method in _ENDS_CHAIN or (method in ("name", "version") and not given):
            return None
        if method == "command":
            return self.subcommand(builder, given, place)
        if method in ("option", "requiredOption") and isinstance(first, str):
            default = given[-1] if len(given) > 2 else None
            required = method == "requiredOption" and default is None and "--no-" not in first
            required = required and not blocks.is_conditional(self.source, opener)
            option = replace(_declare(first, place), default=shown(default), required=required)
            builder.options.append(option)
        elif method in ("addOption", "addArgument"):
            self.add_object(builder, opener, is_option=method == "addOption")
        elif method in ("argument", "arguments"):
            specs = first.split() if isinstance(first, str) else ["[values...]"]
            builder.positionals += [_declare(spec, place) for spec in specs]
        elif method in ("version", "helpOption"):
            self.add_builtin(builder, method, given, place)
        elif method in ("name", "alias", "aliases") and (names := strings(first)):
            builder.names = (
                [*names, *builder.names[1:]] if method == "name" else [*builder.names, *names]
            )
        elif method == "addCommand":
            self.adopted.append((builder, opener + 1))
            builder.marks |= {"open"} if len(given) > 1 and _is_default(given[1]) else set()
        elif method in ("on", "helpCommand", "addHelpCommand"):
            builder.marks |= set() if first in ("--help", True, False) else {"more-commands"}
        else:
            builder.marks.add(method if method in _NEUTRAL or method == "name" else "open")
        return builder

    def subcommand(self, parent: Builder, given: list[object], place: Position) -> Builder:
        spec = given[0].split() if given and isinstance(given[0], str) else []
        child = Builder(place, spec[:1], positionals=[_declare(part, place) for part in spec[1:]])
        child.marks |= parent.marks & {"helpOption", "enablePositionalOptions"}
        if not spec or spec[0] == "*" or any(_is_default(one) for one in given[1:]):
            parent.marks.add("open")
        if spec:
            parent.children.append(child)
        if any(isinstance(one, Record) and one.get("hidden") is True for one in given):
            child.marks.add("hidden")
        if len(given) > 1 and isinstance(given[1], str):
            # With a description, the subcommand is a separate executable.
            child.marks.add("open")
            return parent
        return child

    def add_builtin(
        self, builder: Builder, method: str, given: list[object], place: Position
    ) -> None:
        builder.marks.add(method)
        spec = (
            (given[1:] or ["-V, --version"])[0] if method == "version" else (given or [UNKNOWN])[0]
        )
        if isinstance(spec, str):
            builder.options.append(replace(_declare(spec, place), builtin=True, exits=True))
        elif spec is not False:
            builder.marks.add("open")

    def add_object(self, builder: Builder, opener: int, *, is_option: bool) -> None:
        source, index = self.source, opener + 1
        while source.at(index) == "." or source.is_word(index):
            index += 1
        given = arguments(source, index) if source.at(index) == "(" else []
        known = source.at(index - 1) in ("Option", "Argument", "createOption", "createArgument")
        if not known or not given or not isinstance(given[0], str):
            builder.marks.add("open")
            return
        option = _declare(given[0], source.place(index + 1))
        index, supplied = source.after(index), False
        while source.at(index) == "." and source.at(index + 2) == "(":
            method, first = source.at(index + 1), [*arguments(source, index + 2), None][0]
            supplied |= method in ("default", "env")
            if method in ("choices", "argParser"):
                option = replace(option, choices=strings(first))
            elif method == "default":
                option = replace(option, default=shown(first))
            elif method == "makeOptionMandatory":
                option = replace(option, required=first is None)
            elif method == "hideHelp":
                option = replace(option, hidden=True)
            index = source.after(index + 2)
        if option.required and (supplied or blocks.is_conditional(source, opener)):
            option = replace(option, required=False)
        (builder.options if is_option else builder.positionals).append(option)


def _is_default(settings: object) -> bool:
    return settings is UNKNOWN or (isinstance(settings, Record) and bool(settings.get("isDefault")))
