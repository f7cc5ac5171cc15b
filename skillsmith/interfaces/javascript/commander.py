"""Read a program built with commander."""

import re
from dataclasses import replace

from skillsmith.interfaces.javascript import blocks, builders, constants, scopes
from skillsmith.interfaces.javascript.builders import ChainReader, CommandBuilder
from skillsmith.interfaces.javascript.constants import ObjectLiteral, arguments, constant, strings
from skillsmith.interfaces.javascript.tree import JsFile, JsNode
from skillsmith.interfaces.model import Gap, Interface, Option, Position

_NEUTRAL = """description summary usage action hook addHelpText configureHelp configureOutput name
    parse parseAsync showHelpAfterError showSuggestionAfterError exitOverride allowExcessArguments
    storeOptionsAsProperties enablePositionalOptions passThroughOptions helpGroup optionsGroup
    commandsGroup executableDir addCommand""".split()
_ENDS_CHAIN = "opts optsWithGlobals help outputHelp error getOptionValue catch then".split()
_FACTORIES = ("Option", "Argument", "createOption", "createArgument")


def read(file: JsFile) -> Interface | None:
    reader, made = ChainReader(_apply), []
    for call in (*scopes.imported_calls(file, "Command"), *file.calls("createCommand")):
        made.append(CommandBuilder(call.at(0).place, list(strings(arguments(call)) or ())))
        reader.follow(made[-1], [call])
    for name in (*file.names["program"], *file.names["commander"]):
        variable = scopes.variable(name)
        if name is variable.declaration and reader.holders.keys().isdisjoint(variable.reads):
            gap = None if _is_from_package(name) else name.gap("gets its parser from other code")
            made.append(CommandBuilder(name.place, gap=gap))
            reader.follow(made[-1], variable.reads)
    added = _attach_added_commands(file, reader)
    if not (roots := [one for one in made if one not in added and one.called]):
        return None
    parsed = [one for one in roots if one.called & {"parse", "parseAsync"}]
    root = (parsed or roots)[0]
    reader.check_nothing_missed(file, root)
    if len(parsed) != 1:
        reason = "has several parsers" if parsed else "does not run its parser in this file"
        root.gap = root.gap or Gap(reason, (parsed or roots)[-1].place)
    _finish(root)
    command = replace(root.command(), name="", aliases=())
    # One option may supply another.
    return Interface(command.optional() if file.names["implies"] else command)


def _is_from_package(name: JsNode) -> bool:
    """Whether a name is declared for the command that commander itself exports."""
    statement = name.around("program", "statement_block", "import_statement", "variable_declarator")
    value = statement.child("value")
    value = value.child("object") or value
    return "commander" in (statement.child("source").string or value.at(1).string or value.name)


def _attach_added_commands(file: JsFile, reader: ChainReader) -> set[CommandBuilder]:
    added: set[CommandBuilder] = set()
    for call in file.calls("addCommand"):
        for parent in reader.holders.get(call.receiver, ()):
            children = reader.holders.get(call.at(1), [])
            # One builder that is added twice stands for several commands from one factory.
            new = [one for one in children if one.names and one not in added and one is not parent]
            if not new or new != children:
                parent.subcommands_gap = call.at(1).gap(builders.COMPUTED_COMMANDS)
            for child in new:
                parent.adopt(child, call)
            added.update(new)
    return added


def _finish(builder: CommandBuilder) -> None:
    for child in builder.children:
        _finish(child)
    if "enablePositionalOptions" in builder.called:
        builder.options = [replace(option, inherited=False) for option in builder.options]
    taken = {name for option in builder.options for name in option.names}
    if "helpOption" not in builder.called and (free := {"-h", "--help"} - taken):
        helps = Option(tuple(sorted(free)), builder.place, builtin=True, exits=True, inherited=True)
        builder.options.append(helps)
    if builder.children and (builder.positionals or "action" in builder.called):
        builder.subcommands_gap = Gap(builders.DEFAULT_COMMAND, builder.place)


def _declare(spec: str, place: Position) -> Option:
    """An option or an argument from a text such as `-p, --port <number>`."""
    head, *value = re.split(r"(?=[<\[])", spec, maxsplit=1)
    names = tuple(re.findall(r"--?[^\s,|]+", head)) or (spec.strip("<>[].") or "argument",)
    if not value and names[0].startswith("-"):
        return Option(names, place, inherited=True)
    low = 0 if "[" in spec else 1
    return Option(names, place, low, None if "..." in spec else 1, inherited=True)


def _argument(spec: str, place: Position, *, is_needed: bool = True) -> Option:
    """Older releases accept more arguments than are declared, so only the least is known."""
    return replace(_declare(spec, place), required=is_needed and "[" not in spec)


def _apply(_: ChainReader, builder: CommandBuilder, call: JsNode) -> CommandBuilder | None:
    method, given = call.callee, arguments(call)
    first, where = given[0] if given else None, call.at(1) or call.at(0).at(1)
    if method in _ENDS_CHAIN or (method in ("name", "version") and not given):
        return None
    if method == "command":
        return _subcommand(builder, call, given)
    if method in ("option", "requiredOption", "version", "helpOption"):
        _add_option(builder, call, given)
    elif method in ("addOption", "addArgument"):
        _add_object(builder, call)
    elif method in ("argument", "arguments"):
        specs = first.split() if isinstance(first, str) else ["[values...]"]
        is_needed = not blocks.is_conditional(call)
        builder.positionals += [_argument(one, where.place, is_needed=is_needed) for one in specs]
    elif method == "name" and isinstance(first, str):
        builder.names[:1] = [first]
    elif method in ("alias", "aliases") and (names := strings(first)):
        builder.names += names
    elif method == "addCommand" and _sets_default(given):
        builder.give_up(builders.DEFAULT_COMMAND, where)
    elif method in ("on", "helpCommand", "addHelpCommand"):
        if first not in ("--help", True, False):
            builder.subcommands_gap = where.gap(f"may accept more through `.{method}()`")
    elif method not in _NEUTRAL:
        builder.give_up(f"may accept more through `.{method}()`", call.at(0).at(1))
    return builder


def _subcommand(parent: CommandBuilder, call: JsNode, given: list[object]) -> CommandBuilder:
    spec = given[0].split() if given and isinstance(given[0], str) else []
    where = call.at(1) or call
    child = CommandBuilder(where.place, spec[:1])
    child.positionals = [_argument(part, where.place) for part in spec[1:]]
    child.called = parent.called & {"helpOption", "enablePositionalOptions"}
    child.hidden = any(constants.as_object(one).get("hidden") is True for one in given)
    if not spec or spec[0] == "*" or _sets_default(given):
        parent.give_up(builders.DEFAULT_COMMAND if spec else builders.COMPUTED_COMMANDS, where)
    if spec:
        parent.adopt(child, call)
    if len(given) > 1 and isinstance(given[1], str):
        child.give_up("runs a subcommand as another program", where)
        return parent
    return child


def _add_option(builder: CommandBuilder, call: JsNode, given: list[object]) -> None:
    method, where = call.callee, call.at(1) or call
    spec = [*given[1:], "-V, --version"][0] if method == "version" else constant(where)
    if isinstance(spec, str) and method in ("version", "helpOption"):
        builder.options.append(replace(_declare(spec, where.place), builtin=True, exits=True))
    elif isinstance(spec, str):
        option, default = _declare(spec, where.place), given[-1] if len(given) > 2 else None
        required = method == "requiredOption" and default is None and "--no-" not in spec
        required = required and not blocks.is_conditional(call)
        builder.options.append(replace(option, default=constants.shown(default), required=required))
    elif spec is not False:
        builder.give_up(constants.COMPUTED_FLAGS, where)


def _add_object(builder: CommandBuilder, call: JsNode) -> None:
    """`.addOption(new Option("--kind <k>").choices([...]))`, and the same for an argument."""
    settings: dict[str, object] = {}
    made = call.at(1)
    while made.receiver and made.callee not in _FACTORIES:
        settings.setdefault(made.callee, constant(made.at(1)) if made.at(1) else None)
        made = made.receiver
    if made.callee not in _FACTORIES or not isinstance(spec := constant(made.at(1)), str):
        builder.give_up(constants.COMPUTED_FLAGS, made or call)
        return
    is_mandatory = settings.get("makeOptionMandatory", False) is None
    is_supplied = "default" in settings or "env" in settings
    option = replace(
        _declare(spec, made.at(1).place),
        choices=None if "argParser" in settings else strings(settings.get("choices")),
        default=constants.shown(settings.get("default")),
        required=is_mandatory and not is_supplied and not blocks.is_conditional(call),
        hidden="hideHelp" in settings,
    )
    (builder.options if call.callee == "addOption" else builder.positionals).append(option)


def _sets_default(given: list[object]) -> bool:
    """Whether the settings that follow a subcommand may make it the default one."""
    settings = (one for one in given[1:] if isinstance(one, ObjectLiteral))
    return constants.UNKNOWN in given[1:] or any(one.get("isDefault") for one in settings)
