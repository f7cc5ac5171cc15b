"""Guesses the name by which documents call a program, where nothing declares it."""

from collections import Counter
from collections.abc import Iterable

from skillsmith.parsing.command_lines.runners import Program
from skillsmith.subjects.document_set import DocumentSet

_WELL_KNOWN = frozenset(
    (
        "apt apt-get brew cargo cat cd cp curl docker gh git go grep install "
        "ls make mkdir npm pip pip3 pytest rm tar tool"
    ).split()
)


def guess_command(documents: DocumentSet, shown: Iterable[Program]) -> str | None:
    """The command that is given most of the program's own flags and subcommands."""
    root = interface.root if (interface := documents.interface(documents.program)) else None
    commands = list(root.walk()) if root else []
    own = {command.name for command in commands[1:]}
    own |= {
        name
        for command in commands
        for o in command.options
        if not o.builtin
        for name in o.names
        if len(name) > 2
    }
    fitting: Counter[str] = Counter()
    foreign: Counter[str] = Counter()
    for program in shown:
        words = [word.text.partition("=")[0] for word in program.arguments]
        if program.word.text not in _WELL_KNOWN:
            fitting[program.word.text] += sum(word in own for word in words)
            foreign[program.word.text] += sum(
                word.startswith("--") and word not in own for word in words
            )
    return next(
        (name for name, count in fitting.most_common(1) if count and count * 2 >= foreign[name]),
        None,
    )
