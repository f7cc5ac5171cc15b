"""Read a program built with yargs."""

import re
from dataclasses import replace

from skillsmith.interfaces.javascript import builders, constants, scopes
from skillsmith.interfaces.javascript.builders import ChainReader, CommandBuilder
from skillsmith.interfaces.javascript.constants import ObjectLiteral, arguments, constant, strings
from skillsmith.interfaces.javascript.tree import NOTHING, JsFile, JsNode
from skillsmith.interfaces.model import Command, Interface, Option, Position

_NEUTRAL = """scriptName usage example epilog epilogue wrap demandCommand check fail showHelpOnFail
    recommendCommands locale detectLocale group implies conflicts exitProcess strict strictOptions
    strictCommands middleware env""".split()
_NAMES_KEYS = """alias boolean string number array count default describe choices nargs demandOption
    demand coerce normalize requiresArg hide positional help version""".split()
_ENDS_CHAIN = ("parse", "parseSync", "parseAsync", "showHelp", "terminalWidth", "getHelp")
_MODULES = ("yargs", "yargs/yargs")
_BUILT_IN = {"--help", "--version"}
_COMPLETION = "--get-yargs-completions"
_HIDDEN = ObjectLiteral({"hidden": True})


def read(file: JsFile) -> Interface | None:
    required = [one for one in file.calls("require") if one.at(1).string in _MODULES]
    uses = [use for use in (*file.names["yargs"], *required) if use.role in ("function", "object")]
    # The function that builds a subcommand often calls its parameter `yargs` too.
    names = {use: scopes.variable(use).declaration for use in uses}
    uses = [use for use, name in names.items() if "parameter" not in (name.role, name.parent.role)]
    if not uses:
        return None
    reader, root = ChainReader(_apply), CommandBuilder(uses[0].place)
    for use in uses:
        reader.follow(root, [use.parent if use.role == "function" else use])
    reader.check_nothing_missed(file, root)
    is_strict = bool(root.called & {"strict", "strictOptions"})
    known = {name for option in root.options for name in option.names}
    for name in sorted(_BUILT_IN - known):
        root.options.append(Option((name,), root.place, builtin=True, exits=True, inherited=True))
    completion = Option((_COMPLETION,), root.place, builtin=True, hidden=True, exits=True)
    root.options.append(replace(completion, inherited=True, remainder=True))
    # Without `strict`, any flag becomes a property, so each property that is read may be a flag.
    for key, node in () if is_strict else _properties(file).items():
        if f"--{key}" not in known and f"--{key}" not in _BUILT_IN:
            root.options.append(_option([key], node.place, _HIDDEN))
    command = _settle(root.command(), is_strict, bool(root.called & {"strict", "strictCommands"}))
    is_supplied = file.names["middleware"] or "env" in root.called
    return Interface(command.optional() if is_supplied else command)


def _properties(file: JsFile) -> dict[str, JsNode]:
    names = file.find("property_identifier", "shorthand_property_identifier_pattern")
    found = [name for name in names if name.parent.role != "function"]
    texts = file.find("string")
    found += [one for one in texts if one.role in ("index", "key") or one.parent.kind == "array"]
    return {node.name or node.string or "": node for node in reversed(found)}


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
    inner = (option for sub in below for option in sub.options)
    early = [replace(option, hidden=True, required=False, inherited=False) for option in inner]
    return replace(
        command,
        options=(*command.options, *variants, *early),
        subcommands=below,
        subcommands_complete=command.subcommands_complete and (checks_commands or not below),
        declared=is_strict,
        syntax="loose",
    )


def _option(keys: list[str], place: Position, settings: ObjectLiteral) -> Option:
    names: list[str] = []
    for key in (*keys, *(strings(settings.get("alias") or []) or ())):
        camel = re.sub(r"-(\w)", lambda match: match[1].upper(), key)
        kebab = re.sub(r"(?<=[a-z])[A-Z]", lambda match: f"-{match[0].lower()}", key)
        names += [f"-{key}"] if len(key) == 1 else []
        names += [f"--{key}", f"--{kebab}", f"--{camel}"]
    kind, choices = settings.get("type"), settings.get("choices")
    is_switch = kind in ("boolean", "count") or settings.get("boolean") is True
    is_single = kind in ("string", "number") or (kind is None and choices is not None)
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
        choices=strings(choices) if settings.get("coerce") is None else None,
        default=constants.shown(settings.get("default")),
        required=demanded,
        hidden=settings.get("hidden") is True,
        inherited=True,
    )


def _apply(reader: ChainReader, builder: CommandBuilder, call: JsNode) -> CommandBuilder | None:
    method, given = call.callee, arguments(call)
    if method in _ENDS_CHAIN:
        return None
    if method == "command":
        _subcommand(reader, builder, call)
    elif method in ("option", "options") and given and isinstance(key := given[0], str):
        settings = given[1] if len(given) > 1 else ObjectLiteral()
        _declare(builder, ObjectLiteral({key: settings}, {key: call.at(1)}), call.at(1))
    elif method in ("option", "options") and given:
        _declare(builder, given[0], call.at(1))
    elif method in _NAMES_KEYS:
        _mention(builder, call, given)
    elif method not in _NEUTRAL:
        builder.give_up(f"may accept more through `.{method}()`", call.at(0).at(1))
    elif method.startswith("strict") and given[:1] == [False]:
        builder.called.discard(method)
        builder.give_up("accepts unknown flags", call.at(1))
    return builder


def _subcommand(reader: ChainReader, parent: CommandBuilder, call: JsNode) -> None:
    where, options = call.at(1) or call, call.at(3)
    first = constant(where)
    aliases: tuple[str, ...] | None = ()
    if isinstance(first, ObjectLiteral) and first.whole:
        options = constants.value_of(first.entries.get("builder", NOTHING))
        aliases, first = strings(first.get("aliases") or []), first.get("command")
    specs = strings(first)
    if not specs or aliases is None or not all(spec.strip() for spec in specs):
        parent.give_up(builders.COMPUTED_COMMANDS, where)
        return
    names = [spec.split()[0] for spec in (*specs, *aliases)]
    child = parent if {"$0", "*"} & set(names) else CommandBuilder(where.place, names)
    if child is parent:
        parent.called.add("$0")
    else:
        parent.adopt(child, call)
    if "$0" in parent.called and (parent.children or len(names) > 1):
        parent.give_up(builders.DEFAULT_COMMAND, where)
    for word in re.findall(r"(?<=[<\[|])\w[\w-]*", specs[0]):
        child.options.append(_option([word], child.place, _HIDDEN))
    if function := scopes.function_of(options):
        if parameter := function.child("parameter"):
            reader.bind(child, scopes.without_default(parameter))
    elif options:
        _declare(child, constant(options), options)


def _declare(builder: CommandBuilder, options: object, where: JsNode) -> None:
    if not isinstance(options, ObjectLiteral) or not options.whole:
        builder.give_up(constants.COMPUTED_FLAGS, where)
        return
    for key, settings in options.values.items():
        if isinstance(settings, ObjectLiteral) and strings(settings.get("alias") or []) is not None:
            builder.options.append(_option([key], options.entries[key].place, settings))
        else:
            builder.give_up(constants.COMPUTED_FLAGS, options.entries[key])


def _mention(builder: CommandBuilder, call: JsNode, given: list[object]) -> None:
    """The older style, in which each method says one thing about some keys."""
    # With fewer arguments, `version` is given the version itself.
    if len(given) < (2 if call.callee == "version" else 1) or given[0] is False:
        return
    first, second = [*given, None][:2]
    pairs = first.values.items() if isinstance(first, ObjectLiteral) else [(first, second)]
    for key, value in pairs:
        keys, aliases = strings(key), strings(value) if call.callee == "alias" else ()
        if keys is None or aliases is None:
            builder.give_up(constants.COMPUTED_FLAGS, call.at(1))
            return
        for one in keys:
            _merge(builder, _option([one, *aliases], call.at(1).place, ObjectLiteral()))


def _merge(builder: CommandBuilder, new: Option) -> None:
    for position, old in enumerate(builder.options):
        if set(old.names) & set(new.names):
            names = tuple(dict.fromkeys((*old.names, *new.names)))
            builder.options[position] = replace(old, names=names, required=False, choices=None)
            return
    exits = bool(_BUILT_IN & set(new.names))
    builder.options.append(replace(new, builtin=exits, exits=exits))
