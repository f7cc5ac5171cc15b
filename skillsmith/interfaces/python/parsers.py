"""What the models of argparse, click and typer have in common."""

import ast
import re
from dataclasses import replace

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.model import Command, Gap, Option, ValueType
from skillsmith.interfaces.python.definitions import Class, Function, Instance
from skillsmith.interfaces.python.operations import strings
from skillsmith.interfaces.python.syntax import stored_names
from skillsmith.interfaces.python.trace import Call, Finished, Model
from skillsmith.interfaces.python.values import Argv, External

# Overriding these changes what a parser prints or does afterwards, not what it accepts.
_HARMLESS_METHODS = {
    "error", "exit", "print_help", "print_usage", "_print_message", "invoke", "get_help",
    "get_usage", "list_commands", "get_help_record", "get_short_help_str",
}  # fmt: skip
# The methods through which a subclass sees the command line, or changes what is declared.
_TAKES_PART = pattern(
    r"_?parse\w*|main|__call__|make_(?:context|parser)|get_params|resolve_command|_?add_a\w+"
    r"|_get_(?:option|value)\w*|_check_value|_match\w+"
)
_FINDS_COMMANDS = pattern(r"get_command|command|group|add_command|add_subparsers")
_LENIENT = pattern(
    r"ignore_unknown_options|token_normalize_func|\.parse_known_args\(|prefix_chars|parents="
    r"|context_class|command_class"
)
CUSTOM_CLASS = "uses a custom parser class, which may accept more"
COMPUTED_SETTINGS = "computes the settings of its parser at run time"
UNKNOWN_COMMAND = "adds a subcommand that skillsmith cannot read"
TWICE = "defines a subcommand twice"
COMPUTED_NAME = "computes the name of an option at run time"
_VALUE_TYPES: dict[str, ValueType] = {
    "int": "integer",
    "float": "number",
    "INT": "integer",
    "FLOAT": "number",
}


class Parser(Model):
    attached = False
    """Serves as a subcommand or a parent of another parser."""
    is_preliminary = False
    """It was run so as to leave the words that it does not know to others."""
    always_runs = False

    def __init__(self, call: Call) -> None:
        self.trace = call.trace
        self.place = call.place
        self.gap: Gap | None = None
        """Why it may accept anything itself, whatever it declares."""
        self.deep_gap: Gap | None = None
        """Why its subcommands may accept anything too."""
        self.is_certain = True
        self.quoted: list[Option] = []
        """The flags that the code of its class mentions."""
        self.children_gap: Gap | None = None
        """Why it may have more subcommands than we saw."""

    def escape(self, reason: str) -> None:
        self.gap = self.gap or self.trace.here(reason)

    def escape_if(self, condition: object, reason: str) -> None:
        if condition:
            self.escape(reason)

    def give_up_if(self, condition: object, reason: str) -> None:
        if condition:
            self.deep_gap = self.deep_gap or self.trace.here(reason)

    def subclass(self, kind: Class, call: Call) -> None:
        """Make this an instance of a class that the program derives from the library's."""
        self.instance = Instance(kind)
        self.use_class(kind)
        if isinstance(initializer := kind.find("__init__"), Function):
            given = replace(call, args=[self, *call.args])
            self.trace.invoke(initializer, given)

    def use_class(self, kind: Class) -> None:
        """Account for the methods of a subclass that the library calls by itself."""
        methods = [one for name in kind.defined() if isinstance(one := kind.find(name), Function)]
        risky = [one for one in methods if not _only_changes_output(one)]
        self.is_certain &= only_changes_output(kind)
        self.give_up_if(any(map(_LENIENT.fullmatch, kind.defined())), CUSTOM_CLASS)
        self.escape_if("allow_extra_args" in kind.defined(), CUSTOM_CLASS)
        for method in risky:
            module = method.scope.module
            source = module.source(method.node)
            self.give_up_if(_LENIENT.search(source), CUSTOM_CLASS)
            self.escape_if(_TAKES_PART.fullmatch(method.name), CUSTOM_CLASS)
            names = re.findall(r"""["'/](--?[A-Za-z][\w-]*)""", source)
            self.quoted += [
                Option((one,), method.place, counted=False, hidden=True) for one in names
            ]
            if _FINDS_COMMANDS.fullmatch(method.name):
                self.miss_subcommand(CUSTOM_CLASS)

    def settle(self, command: Command) -> Command:
        """What is left of `command`, given all that we could not follow."""
        command = command.accepting(self.quoted).opened_by(self.deep_gap)
        return (command if self.is_certain else command.undeclared()).partly_opened_by(self.gap)

    def miss_subcommand(self, reason: str = UNKNOWN_COMMAND) -> None:
        self.children_gap = self.children_gap or self.trace.here(reason)

    def command(self) -> Command:
        raise NotImplementedError

    def parse(self, given: object, *, final: bool = True) -> None:
        """Note that this parser is run on `given`, which is None for the command line itself."""
        if isinstance(given, list | tuple) and (given == [] or strings(given) is not None):
            return
        if given is not None and given != Argv(1):
            self.trace.change_argv("parses a list that may differ from its command line")
        if self.trace.catching:
            self.trace.give_up("catches the parser's error and continues")
        if self not in self.trace.parsed:
            self.trace.parsed.append(self)
        self.is_preliminary, self.always_runs = not final, not self.trace.doubt
        if final and not self.trace.doubt and not self.trace.serves:
            raise Finished


def value_type(converter: object) -> ValueType:
    """For a builtin such as `int`, or click's name for it."""
    name = converter.name if isinstance(converter, External) else ""
    return _VALUE_TYPES.get(name.rpartition("click.")[2], "text")


def only_changes_output(kind: Class) -> bool:
    """Whether a subclass of a library's class accepts just what its base does."""
    members = map(kind.find, kind.defined())
    return all(isinstance(one, Function) and _only_changes_output(one) for one in members)


def _only_changes_output(method: Function) -> bool:
    if method.name != "main":
        return method.name in _HARMLESS_METHODS or method.name.startswith("format_")
    # It may edit the command line, as it does to insert a default command.
    attributes = {node.attr for node in ast.walk(method.node) if isinstance(node, ast.Attribute)}
    return not attributes & {"argv", "insert"} and "args" not in stored_names(method.node)
