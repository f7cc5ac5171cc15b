"""What the models of argparse, click and typer have in common."""

import ast

from skillsmith.interfaces.model import Command, Gap
from skillsmith.interfaces.python.definitions import Class, Function
from skillsmith.interfaces.python.operations import strings
from skillsmith.interfaces.python.syntax import stored_names
from skillsmith.interfaces.python.trace import Call, Finished, Model
from skillsmith.interfaces.python.values import Argv

# Overriding these changes what a parser prints or does afterwards, not what it accepts.
_HARMLESS_METHODS = {
    "error", "exit", "print_help", "print_usage", "_print_message", "invoke", "main", "get_help",
    "get_usage", "list_commands", "get_help_record", "get_short_help_str",
}  # fmt: skip
CUSTOM_CLASS = "uses a custom parser class, which may accept more"
COMPUTED_SETTINGS = "computes the settings of its parser at run time"
UNKNOWN_COMMAND = "adds a subcommand that skillsmith cannot read"
TWICE = "defines a subcommand twice"
COMPUTED_NAME = "computes the name of an option at run time"


class Parser(Model):
    attached = False
    """Serves as a subcommand or a parent of another parser."""

    def __init__(self, call: Call) -> None:
        self.trace = call.trace
        self.place = call.place
        self.gap: Gap | None = None
        """Why it may accept anything, whatever it declares."""
        self.children_gap: Gap | None = None
        """Why it may have more subcommands than we saw."""

    def escape(self, reason: str) -> None:
        self.gap = self.gap or self.trace.here(reason)

    def escape_if(self, condition: object, reason: str) -> None:
        if condition:
            self.escape(reason)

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
        if final and not self.trace.doubt and not self.trace.serves:
            raise Finished


def only_changes_output(kind: Class) -> bool:
    """Whether a subclass of a library's class accepts just what its base does."""
    methods = (name for name in kind.defined() if not name.startswith("format_"))
    if not all(name in _HARMLESS_METHODS for name in methods):
        return False
    if not isinstance(main := kind.find("main"), Function):
        return True
    # Its `main` may edit the command line, as it does to insert a default command.
    attributes = {node.attr for node in ast.walk(main.node) if isinstance(node, ast.Attribute)}
    return not attributes & {"argv", "insert"} and "args" not in stored_names(main.node)
