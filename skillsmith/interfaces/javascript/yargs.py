"""Read a program built with yargs."""

from __future__ import annotations

import re
from dataclasses import replace

from skillsmith.interfaces.javascript import scopes
from skillsmith.interfaces.javascript.chains import Builder, Chains
from skillsmith.interfaces.javascript.constants import Record, arguments, constant, shown, strings
from skillsmith.interfaces.javascript.tokens import Source, Span
from skillsmith.interfaces.model import Command, Option, Position

_NEUTRAL = {
    "scriptName", "usage", "example", "epilog", "epilogue", "wrap", "demandCommand", "check",
    "fail", "showHelpOnFail", "recommendCommands", "locale", "detectLocale", "group", "implies",
    "conflicts", "exitProcess", "strict", "strictOptions", "strictCommands", "middleware", "env",
}  # fmt: skip
_NAMES_KEYS = {
    "boolean", "string", "number", "array", "count", "default", "describe", "choices", "nargs",
    "demandOption", "demand", "coerce", "normalize", "requiresArg", "hide", "positional", "help",
    "version",
}  # fmt: skip
_ENDS_CHAIN = {"parse", "parseSync", "parseAsync", "showHelp", "terminalWidth", "getHelp"}


def read_yargs(source: Source) -> Command | None:
    reader = _Yargs(source)
    uses = [use for use in source.uses("yargs") if source.at(use + 1) in ("(", ".")]
    spans = [(use, use + 1) for use in uses]
    for index, text in source.contents.items():
        required = text in ("yargs", "yargs/yargs") and source.callee(index - 1) == "require"
        if required and source.at(index + 2) in ("(", "."):
            spans.append((index - 2, index + 2))
    if not spans:
        return None
    root = Builder(source.place(spans[0][0]))
    for start, end in spans:
        if start not in reader.results and start + 2 not in reader.visited:
            reader.follow(root, start, source.after(end) if source.at(end) == "(" else end)
    root.options += [
        Option((name,), root.place, builtin=True, exits=True, inherited=True)
        for name in ("--help", "--version")
        if not any(name in option.names for option in root.options)
    ]
    if root.children:
        root.children.append(Builder(root.place, ["help"], marks={"open", "hidden"}))
    is_strict = bool(root.marks & {"strict", "strictOptions"})
    if not is_strict:
        # Any flag becomes a property, so each property that the program reads may be a flag.
        known = {name for option in root.options for name in option.names}
        read = {word: uses for word, uses in source.words.items() if _is_read(source, uses)}
        read |= {key: [at] for at, key in source.contents.items() if source.at(at - 1) == "["}
        root.options += [
            _option([key], source.place(uses[0]), Record({"hidden": True}))
            for key, uses in read.items()
            if f"--{key}" not in known
        ]
    command = _settle(root.command(), is_strict, bool(root.marks & {"strict", "strictCommands"}))
    if source.uses("middleware") or "env" in root.marks:
        command = command.optional()
    return command.opened() if reader.missed_something() else command


def _is_read(source: Source, uses: list[int]) -> bool:
    return any(
        source.at(use + 1) != "("
        if source.at(use - 1) == "."
        else source.at(use - 1) in ("{", ",") and source.at(use + 1) in (",", "}", "=", ":")
        for use in uses
    )


def _variants(option: Option) -> list[Option]:
    """yargs also takes any option negated, and `--db.host` for `--db`."""
    keys = [name.lstrip("-") for name in option.names]
    free = Option((), option.place, counted=False, hidden=True, inherited=option.inherited)
    negations = tuple(f"--no-{key}" for key in keys if f"--no-{key}" not in option.names)
    dotted = replace(free, names=tuple(f"--{key}." for key in keys), is_stem=True)
    return [replace(free, names=negations), dotted] if negations else [dotted]


def _settle(command: Command, is_strict: bool, checks_commands: bool) -> Command:
    below = tuple(_settle(sub, is_strict, checks_commands) for sub in command.subcommands)
    variants = [one for option in command.options for one in _variants(option)]
    # A command's flags may also stand before its name.
    early = [
        replace(option, hidden=True, required=False, inherited=False)
        for sub in below
        for option in sub.options
    ]
    return replace(
        command,
        options=(*command.options, *variants, *early),
        subcommands=below,
        subcommands_complete=command.subcommands_complete and (checks_commands or not below),
        declared=is_strict,
        syntax="loose",
    )


def _option(keys: list[str], place: Position, settings: Record) -> Option:
    names: list[str] = []
    for key in (*keys, *(strings(settings.get("alias") or []) or ())):
        camel = re.sub(r"-(\w)", lambda match: match[1].upper(), key)
        kebab = re.sub(r"(?<=[a-z])[A-Z]", lambda match: f"-{match[0].lower()}", key)
        names += (
            [f"-{key}", f"--{key}"]
            if len(key) == 1
            else [f"--{one}" for one in (key, kebab, camel)]
        )
    kind = settings.get("type")
    is_switch = kind in ("boolean", "count") or settings.get("boolean") is True
    is_single = kind in ("string", "number") or (
        kind is None and settings.get("choices") is not None
    )
    is_single &= settings.get("array") is None and settings.get("nargs") is None
    demanded = settings.get("demandOption") is True and settings.get("default") is None
    demanded &= kind != "count" and settings.get("global") is not False
    if demanded and not is_single:
        # Negating it gives it a value too.
        names += [f"--no-{name[2:]}" for name in names if len(name) > 3]
    return Option(
        tuple(dict.fromkeys(names)),
        place,
        max_values=0 if is_switch else 1,
        counted=is_switch or is_single,
        choices=strings(settings.get("choices")) if settings.get("coerce") is None else None,
        default=shown(settings.get("default")),
        required=demanded,
        hidden=settings.get("hidden") is True,
        inherited=True,
    )


class _Yargs(Chains):
    def apply(self, builder: Builder, method: str, opener: int) -> Builder | None:
        given = arguments(self.source, opener)
        if method in _ENDS_CHAIN:
            return None
        if method == "command":
            self.subcommand(builder, opener)
        elif method in ("option", "options") and given:
            single = (
                Record({given[0]: [*given, Record()][1]}, {given[0]: opener + 1})
                if isinstance(given[0], str)
                else given[0]
            )
            self.declare(builder, single)
        elif method == "alias" or method in _NAMES_KEYS:
            self.mention(builder, method, given, opener)
        elif method in _NEUTRAL:
            is_off = given[:1] == [False]
            # A command may opt out of its program's strictness.
            builder.marks |= {"open" if is_off and method.startswith("strict") else method}
        else:
            builder.marks.add("open")
        return builder

    def declare(self, builder: Builder, options: object) -> None:
        if not isinstance(options, Record) or not options.whole:
            builder.marks.add("open")
            return
        for key, settings in options.values.items():
            if isinstance(settings, Record) and strings(settings.get("alias") or []) is not None:
                place = self.source.place(options.tokens[key])
                builder.options.append(_option([key], place, settings))
            else:
                builder.marks.add("open")

    def mention(self, builder: Builder, method: str, given: list[object], opener: int) -> None:
        """The older style, in which each method says one thing about some keys."""
        # With fewer arguments, `version` is given the version itself.
        if len(given) < (2 if method == "version" else 1):
            return
        first = given[0]
        pairs = first.values.items() if isinstance(first, Record) else [(first, [*given, None][1])]
        for key, value in pairs:
            keys = strings(key)
            others = strings(value) if method == "alias" else ()
            if keys is None or others is None:
                builder.marks |= set() if key is False else {"open"}
                continue
            for one in keys:
                self.merge(
                    builder, _option([one, *others], self.source.place(opener + 1), Record())
                )

    def merge(self, builder: Builder, new: Option) -> None:
        for position, old in enumerate(builder.options):
            if set(old.names) & set(new.names):
                names = tuple(dict.fromkeys((*old.names, *new.names)))
                builder.options[position] = replace(old, names=names, required=False, choices=None)
                return
        exits = bool({"--help", "--version"} & set(new.names))
        builder.options.append(replace(new, builtin=exits, exits=exits))

    def subcommand(self, parent: Builder, opener: int) -> None:
        source, spans = self.source, self.source.parts(opener)
        first = constant(source, spans[0]) if spans else None
        options: Span | None = spans[2] if len(spans) > 2 else None
        aliases: tuple[str, ...] | None = ()
        if isinstance(first, Record) and first.whole:
            key = first.tokens.get("builder")
            parts = [] if key is None else source.parts(source.parents[key])
            options = next(
                ((a + 2 * (source.at(a + 1) == ":"), b) for a, b in parts if a == key), None
            )
            aliases = strings(first.get("aliases") or [])
            first = first.get("command")
        specs = strings(first)
        if not specs or aliases is None or not all(spec.strip() for spec in specs):
            parent.marks.add("open")
            return
        names = [spec.split()[0] for spec in (*specs, *aliases)]
        child = Builder(source.place(opener + 1), names)
        if {"$0", "*"} & set(names):
            child = parent
            parent.marks.add("open" if len(names) > 1 else "default")
        else:
            parent.children.append(child)
        if parent.children and "default" in parent.marks:
            parent.marks.add("open")
        for word in re.findall(r"(?<=[<\[|])\w[\w-]*", specs[0]):
            child.options.append(_option([word], child.place, Record({"hidden": True})))
        if options:
            self.build(child, options)

    def build(self, builder: Builder, span: Span) -> None:
        source, start = self.source, span[0]
        if source.at(start + 1) == "=>":
            self.bind(start, builder)
            return
        opener = next(
            (i for i in range(start, min(start + 3, span[1])) if source.at(i) == "("), None
        )
        if opener is None and source.is_word(start):
            opener = scopes.parameters_of(source, source.at(start))
        if opener is None or not scopes.function_body(source, opener):
            self.declare(builder, constant(source, span))
        elif source.is_word(opener + 1):
            self.bind(opener + 1, builder)
