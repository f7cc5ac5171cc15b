"""A model of argparse that records the options and subcommands that a program declares."""

from dataclasses import replace

from skillsmith.interfaces.model import Command, Gap, Option
from skillsmith.interfaces.python import parsers
from skillsmith.interfaces.python.definitions import Class
from skillsmith.interfaces.python.operations import items, shown, strings
from skillsmith.interfaces.python.trace import Call, Model
from skillsmith.interfaces.python.values import UNKNOWN, External

_SWITCHES = {"store_true", "store_false", "store_const", "append_const", "count", "help", "version"}
_RANGES = {"?": (0, 1), "*": (0, None), "+": (1, None)}
_PRINTS = {"error", "exit", "print_help", "print_usage", "format_help", "format_usage"}
_SUPPRESS = External("argparse.SUPPRESS")
_CASE_FOLDS = (External("str.lower"), External("str.upper"), External("str.casefold"))


def argparse_call(name: str, call: Call) -> object:
    return call.trace.add(ArgumentParser(call)) if name == "ArgumentParser" else NotImplemented


class ArgumentParser(parsers.Parser):
    def __init__(self, call: Call, name: str = "", aliases: tuple[str, ...] = ()) -> None:
        super().__init__(call)
        self.name = name
        self.aliases = aliases
        self.doubt = call.trace.doubt
        self.options: list[Option] = []
        self.positionals: list[Option] = []
        self.children: list[ArgumentParser] = []
        self.destinations: dict[tuple[str, ...], object] = {}
        self.defaults: dict[str, object] = {}
        self.options_gap: Gap | None = None
        self.give_up_if(call.vague_args or call.vague_keywords, parsers.COMPUTED_SETTINGS)
        self.give_up_if(call.get("prefix_chars", default="-") != "-", "sets prefix_chars")
        prefixes = call.get("fromfile_prefix_chars") or ""
        self.file_prefixes = prefixes if isinstance(prefixes, str) else ""
        self.give_up_if(not isinstance(prefixes, str), parsers.COMPUTED_SETTINGS)
        self.abbreviations = call.get("allow_abbrev") is not False
        self.hidden = call.get("help") == _SUPPRESS
        self.overrides = call.has("conflict_handler")
        if call.get("add_help") is not False:
            self.options.append(Option(("-h", "--help"), self.place, builtin=True, exits=True))
        given = call.get("parents", default=())
        parents = () if given == [] else items(given)
        for parent in [UNKNOWN] if parents is None else parents:
            self.inherit(parent)

    def inherit(self, parent: object) -> None:
        if not isinstance(parent, ArgumentParser):
            self.escape("inherits from a parent parser that skillsmith cannot read")
            return
        parent.attached = True
        self.options += parent.options
        self.positionals += parent.positionals
        self.children += parent.children
        self.destinations |= parent.destinations
        self.defaults |= parent.defaults
        self.options_gap = self.options_gap or parent.options_gap
        self.children_gap = self.children_gap or parent.children_gap
        self.gap = self.gap or parent.gap
        self.deep_gap = self.deep_gap or parent.deep_gap
        self.is_certain &= parent.is_certain
        self.quoted += parent.quoted

    def attribute(self, name: str) -> object:
        return self if name in ("_optionals", "_positionals") else super().attribute(name)

    def method(self, name: str, call: Call) -> object:
        if name == "add_argument":
            return self.add_argument(call)
        if name in ("add_argument_group", "add_mutually_exclusive_group"):
            return self
        if name == "add_subparsers":
            self.escape_if(call.has("action"), parsers.CUSTOM_CLASS)
            return Subparsers(self, call.get("parser_class"))
        if name == "set_defaults":
            self.defaults |= call.keywords
            if call.vague_keywords:
                self.options = [replace(option, default=None) for option in self.options]
        elif name in ("parse_args", "parse_intermixed_args"):
            self.parse(call.get("args", 0))
        elif name in ("parse_known_args", "parse_known_intermixed_args"):
            self.give_up_if(True, f"accepts unknown flags with {name}()")
            self.parse(call.get("args", 0), final=False)
        elif name not in _PRINTS and name != "get_default":
            super().method(name, call)
        return UNKNOWN

    def add_argument(self, call: Call) -> object:
        names = tuple(name for name in call.args if isinstance(name, str))
        if not call.args and isinstance(destination := call.get("dest"), str):
            names = (destination,)
        if not names or len(names) < len(call.args):
            self.options_gap = self.options_gap or Gap(parsers.COMPUTED_NAME, call.place)
            self.positionals.append(Option(("...",), call.place, counted=False))
        if not names:
            return UNKNOWN
        is_sure = call.trace.doubt <= self.doubt
        option = _option(names, call, is_sure=is_sure)
        if not names[0].startswith("-"):
            counted = option.counted and is_sure
            self.positionals.append(replace(option, counted=counted, required=counted))
            return Action(self.positionals, names)
        derived = option.name.lstrip("-").replace("-", "_")
        self.destinations[option.names] = call.get("dest", default=derived)
        self.options.append(option)
        return Action(self.options, option.names)

    def command(self) -> Command:
        options = [self.with_default(option) for option in self.options]
        if self.overrides:
            options = [replace(option, required=False, default=None) for option in options]
        command = Command(
            self.name,
            self.place,
            self.aliases,
            tuple(options),
            tuple(self.positionals),
            tuple(child.command() for child in self.children),
            complete=not self.options_gap,
            subcommands_complete=not self.children_gap,
            gap=self.options_gap or self.children_gap,
            refuses_extra=True,
            ignores_unknown=any(
                one.is_preliminary
                for one in self.trace.parsed[-1:]
                if isinstance(one, parsers.Parser)
            ),
            file_prefixes=self.file_prefixes,
            abbreviations=self.abbreviations,
            syntax="argparse",
            hidden=self.hidden,
        )
        if not self.children and self.children_gap:
            command = replace(command, complete=False)
        return self.settle(command)

    def with_default(self, option: Option) -> Option:
        destination = self.destinations.get(option.names)
        if not isinstance(destination, str) or destination not in self.defaults:
            return option
        # Which of two defaults wins depends on the order of the calls.
        value = shown(self.defaults[destination])
        return replace(option, default=value if option.default in (None, value) else None)


class Subparsers(Model):
    def __init__(self, parent: ArgumentParser, parser_class: object) -> None:
        self.parent = parent
        inherited = parent.instance.of if parent.instance else None
        self.parser_class = inherited if parser_class is None else parser_class

    def escape(self, reason: str) -> None:
        self.parent.miss_subcommand(reason)
        for child in self.parent.children:
            child.is_certain = False

    def method(self, name: str, call: Call) -> object:
        if name != "add_parser":
            return super().method(name, call)
        title, given = call.get("name", 0), call.get("aliases", default=())
        aliases = () if given == [] else strings(given)
        child = ArgumentParser(call, title if isinstance(title, str) else "", aliases or ())
        if isinstance(self.parser_class, Class):
            child.subclass(self.parser_class, replace(call, args=[]))
        elif self.parser_class not in (None, External("argparse.ArgumentParser")):
            child.escape(parsers.CUSTOM_CLASS)
        if isinstance(title, str):
            for other in self.parent.children:
                other.give_up_if(other.name == title, parsers.TWICE)
            self.parent.children.append(child)
        if not isinstance(title, str) or aliases is None:
            self.parent.miss_subcommand()
        return child


class Action(Model):
    """What `add_argument` returns. Changing it can change all but its names."""

    cosmetic = Model.cosmetic - {"required"} | {"completer", "metavar"}

    def __init__(self, options: list[Option], names: tuple[str, ...]) -> None:
        self.options = options
        self.names = names

    def escape(self, reason: str) -> None:
        for index, option in enumerate(self.options):
            if option.names == self.names:
                self.options[index] = replace(option.opened(), default=None, counted=False)


def _option(names: tuple[str, ...], call: Call, *, is_sure: bool) -> Option:
    action, count = call.get("action", default="store"), call.get("nargs")
    place, hidden = call.place, call.get("help") == _SUPPRESS
    required = is_sure and call.get("required") is True
    if action == External("argparse.BooleanOptionalAction"):
        negated = (f"--no-{name[2:]}" for name in names if name.startswith("--"))
        return Option((*names, *negated), place, hidden=hidden, required=required)
    if isinstance(action, str) and action in _SWITCHES:
        exits = action in ("help", "version")
        return Option(names, place, hidden=hidden, required=required, exits=exits, builtin=exits)
    is_custom = action not in ("store", "append", "extend")
    limits: tuple[int, int | None] | None = (1, 1) if count is None and not is_custom else None
    if isinstance(count, int | str):
        limits = (count, count) if isinstance(count, int) else _RANGES.get(count)
    converter = call.get("type")
    value_type = parsers.value_type(converter)
    keeps_text = converter in (None, External("str"), *_CASE_FOLDS) or value_type != "text"
    return Option(
        names,
        place,
        *(limits or (0, None)),
        counted=limits is not None,
        choices=(strings(call.get("choices")) or None) if keeps_text and not is_custom else None,
        ignore_case=converter in _CASE_FOLDS,
        value_type=value_type,
        default=shown(call.get("default")) if is_sure else None,
        required=required,
        hidden=hidden,
        # A custom action is the usual way to write --list or --version.
        exits=is_custom and names[0].startswith("-"),
        remainder=count is not None and limits is None,
        metavar=shown(call.get("metavar") or call.get("dest")),
    )
