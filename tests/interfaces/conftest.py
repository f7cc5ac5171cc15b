import ast
import shlex
import textwrap

import pytest

from skillsmith.interfaces.match import Argument, match
from skillsmith.interfaces.read import read_interface


class Memory:
    def __init__(self, files):
        self.files = {name: textwrap.dedent(text) for name, text in files.items()}

    def text(self, path):
        return self.files.get(path)

    def exists(self, path):
        return path in self.files

    def syntax_error(self, path):
        try:
            ast.parse(self.files[path].removeprefix("\ufeff"))
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return error if isinstance(error, SyntaxError) else None
        return None

    def python(self, path):
        try:
            return (
                ast.parse(self.files[path].removeprefix("\ufeff")) if path in self.files else None
            )
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def argument(word):
    optional = word.startswith("[") and word.endswith("]")
    text = word[1:-1] if optional else word
    spread = text in ("...", "$@", "options")
    return Argument(text, not spread and not set(text) & set("<$"), optional, spread)


class Program:
    """The first of `files`, as read."""

    def __init__(self, files):
        self.interface = read_interface(next(iter(files)), Memory(files))

    def match(self, line, complete=False):
        words = shlex.split(line) if isinstance(line, str) else line
        return match(self.interface, [argument(word) for word in words], complete=complete)

    def check(self, line, complete=False):
        """The problems as `kind word`, with `?` after one that is not certain."""
        problems = self.match(line, complete).mismatches
        return [f"{one.kind} {one.word}{'' if one.certain else '?'}" for one in problems]

    def option(self, name):
        options = (option for command in self.interface.root.walk() for option in command.options)
        return next(option for option in options if name in option.names)

    @property
    def flags(self):
        """What the docs ought to mention."""
        commands = self.interface.root.walk() if self.interface.root else ()
        options = (option for command in commands for option in command.options)
        return sorted({one.name for one in options if not one.builtin and not one.hidden})

    @property
    def gap(self):
        """As `reason (file:line)`, or None."""
        gap = self.interface.gap
        return gap and f"{gap.reason} ({gap.place.file}:{gap.place.line})"

    @property
    def tools(self):
        return [tool.name for tool in self.interface.tools]


@pytest.fixture
def program():
    return lambda name, text, others=None: Program({name: text, **(others or {})})
