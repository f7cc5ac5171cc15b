"""The command lines of a folder's documents, and which of them run its own scripts."""

import os
import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from skillsmith.core.location import Location
from skillsmith.parsing.command_lines.lexer import Word, split_commands
from skillsmith.parsing.command_lines.runners import Program, programs_of, shorthands
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Block
from skillsmith.structure.instructions import instructions
from skillsmith.structure.paths import by_file_name, is_placeholder, resolve, split_prefix
from skillsmith.subjects.document_set import DocumentSet
from skillsmith.subjects.folder import Folder, once_per_folder
from skillsmith.workspace.files import nfc

SHELL_LANGUAGES = frozenset(
    """bash sh shell zsh fish console terminal shell-session shellsession sh-session powershell pwsh
    ps1 ps cmd bat batch text txt plain plaintext indented""".split()
) | {""}
_MAY_QUOTE_COMMANDS = SHELL_LANGUAGES | {"markdown", "md", "yaml", "yml", "makefile", "make"}
_ANYBODYS = frozenset(
    "main app server index script run test setup cli train build install deploy".split()
)
_WELL_KNOWN = frozenset(
    """apt apt-get brew cargo cat cd cp curl docker gh git go grep install ls make mkdir npm pip
    pip3 pytest rm tar tool""".split()
)
_MAX_BLOCK = 100_000
_MOST_SHORTHANDS = 100


class CommandLine(NamedTuple):
    document: Document
    block: Block
    offset: int
    """Of the lexed text in the block: 0 for a code block, or where a code span starts."""
    program: Program
    folder: str
    """Where an earlier `cd` in the block went, as written."""

    @property
    def key(self) -> tuple[int, int]:
        """Tells it from the document's other command lines."""
        return self.block.line, self.offset + self.program.word.start

    @property
    def has_flags(self) -> bool:
        return any(re.match(r"--?[A-Za-z]", word.text) for word in self.program.arguments)

    def at(self, word: Word, skip: int = 0, length: int | None = None) -> Location:
        quote = self.block.text[self.offset + word.start] in "'\"" and length is not None
        start = self.offset + word.start + quote + skip
        length = word.end - word.start if length is None else length
        return self.document.locate(self.block, start, length)


class Invocation(NamedTuple):
    line: CommandLine
    script: str
    sure: bool
    """False where a name that any project might have was matched without its folder."""


def command_lines(folder: Folder, document: Document, block: Block) -> list[CommandLine]:
    """Those of a code block, or of the code spans in any other block."""
    return folder.remember((document.path, block.line), lambda: list(_lex(folder, document, block)))


@once_per_folder
def _named_programs(folder: Folder) -> dict[str, list[tuple[str, list[str]]]]:
    """By their first word, the programs that are run by name, with the words that must follow."""
    found: dict[str, list[tuple[str, list[str]]]] = {}
    commands = (
        (one.split(), script) for script in folder.programs for one in folder.commands_for(script)
    )
    for words, script in sorted(commands, key=lambda pair: -len(pair[0])):
        if words:
            found.setdefault(words[0], []).append((script, words[1:]))
    return found


def _lex(folder: Folder, document: Document, block: Block) -> Iterator[CommandLine]:
    if block.kind != "code":
        for span in document.inlines(block)[0]:
            yield from _lines(folder, document, block, span.start, span.text)
    elif block.info in _MAY_QUOTE_COMMANDS or (folder.program and block.text.startswith("$ ")):
        is_note = block.info == "indented" and "```" in block.text
        text = _without_prose_quotes(block.text) if is_note else block.text
        yield from _lines(folder, document, block, 0, text)
        if folder.program and "`" in text:
            from skillsmith.parsing.command_lines.comments import quoted_in_comments

            text = quoted_in_comments(block.text, _named_programs(folder))
            yield from _lines(folder, document, block, 0, text)


def _without_prose_quotes(text: str) -> str:
    """Site generators indent a note or a tab, with its sentences and fences. Offsets hold."""
    lines, is_fenced = text.split("\n"), False
    for index, line in enumerate(lines):
        if line.lstrip().startswith("```"):
            lines[index], is_fenced = " " * len(line), not is_fenced
        elif not is_fenced:
            lines[index] = re.sub(r"""(`[^`]*`)|['"`]""", lambda found: found[1] or " ", line)
    return "\n".join(lines)


def _lines(
    folder: Folder, document: Document, block: Block, offset: int, text: str
) -> Iterator[CommandLine]:
    if block.kind == "row":
        text = text.replace(" \\| ", "  | ")  # A table escapes its pipes. The offsets must hold.
    where = ""
    for words in split_commands(text[:_MAX_BLOCK]):
        if words[0].text in ("cd", "pushd") and words[1:]:
            where = words[1].text
        else:
            for program in programs_of(words, _named_programs(folder)):
                yield CommandLine(document, block, offset, program, where)


@once_per_folder
def invocations(folder: Folder) -> list[Invocation]:
    names = [name for script in folder.programs for name in folder.command_names(script)]
    needles = {posixpath.splitext(name)[0] for name in names}
    needles |= {"-m "} if "__main__" in needles or "__init__" in needles else set()
    found: list[Invocation] = []
    for document in instructions(folder) if needles else ():
        present = [needle for needle in needles if needle in document.text]
        short = _shorthands_in(document, present)
        if folder.program:
            # After `alias tool=tool3`, the name still stands for the program.
            short = {name: text for name, text in short.items() if name not in names}
        present += short
        calls = [_folded(name) for name in (*names, *short)] if present else []
        for block in document.blocks if calls and _may_call(document.text, calls) else ():
            has_code = block.kind == "code" or "`" in block.text
            if has_code and any(n in block.text for n in present) and _may_call(block.text, calls):
                lines = command_lines(folder, document, block)
                found += filter(None, (_invocation(folder, line, short) for line in lines))
    if not found and isinstance(folder, DocumentSet) and not folder.command:
        return _guessed(folder)
    return found


def _folded(text: str) -> str:
    return nfc(text.replace("\\", "").replace("'", "").replace('"', "")).lower()


def _may_call(text: str, calls: list[str]) -> bool:
    """A stem such as `run` is everywhere, but a call has the whole name, or else `-m`."""
    text = _folded(text)
    return any(call in text for call in calls) or bool(re.search(r"-m\b", text))


def _shorthands_in(document: Document, needles: list[str]) -> dict[str, str]:
    """Those that may stand for one of the scripts."""
    found = shorthands(document.text) if needles else {}
    ours = (item for item in found.items() if any(needle in item[1] for needle in needles))
    return dict(islice(ours, _MOST_SHORTHANDS))


def is_invoked(folder: Folder, script: str) -> bool:
    """Whether some document runs it, as against only naming it."""
    lines = (item.line for item in invocations(folder) if item.script == script)
    return any(line.program.runner or line.program.arguments for line in lines)


def _guessed(documents: DocumentSet) -> list[Invocation]:
    blocks = ((document, block) for document in documents.documents for block in document.blocks)
    lines = [line for pair in blocks for line in command_lines(documents, *pair)]
    name = _guess_command(documents, [line.program for line in lines])
    ours = (line for line in lines if line.program.word.text == name)
    return [Invocation(line, documents.program, True) for line in ours]


def _guess_command(documents: DocumentSet, shown: list[Program]) -> str | None:
    """The command that is given most of the program's own flags and subcommands."""
    root = interface.root if (interface := documents.interface(documents.program)) else None
    commands = list(root.walk()) if root else []
    options = (option for command in commands for option in command.options if not option.builtin)
    own = {name for option in options for name in option.names if len(name) > 2}
    own |= {command.name for command in commands[1:]}
    fitting: Counter[str] = Counter()
    foreign: Counter[str] = Counter()
    for program in shown:
        if (name := program.word.text) not in _WELL_KNOWN:
            words = [word.text.partition("=")[0] for word in program.arguments]
            fitting[name] += sum(word in own for word in words)
            foreign[name] += sum(word.startswith("--") and word not in own for word in words)
    best = fitting.most_common(1)
    return next((name for name, count in best if count and count * 2 >= foreign[name]), None)


@once_per_folder
def _script_set(folder: Folder) -> set[str]:
    return set(folder.scripts)


def _invocation(folder: Folder, line: CommandLine, short: dict[str, str]) -> Invocation | None:
    written = short.get(line.program.word.text, line.program.word.text).replace("\\", "/")
    if (found := _by_name(folder, line, written)) or folder.program:
        return found or _as_module(folder, line, written)
    if _is_in_another_skill(folder, line) and split_prefix(folder, written)[1] is None:
        return None
    module = written.replace(".", "/")
    for path in (f"{module}.py", f"{module}/__main__.py") if line.program.module else (written,):
        namesakes = by_file_name(folder).get(posixpath.basename(path).lower(), ())
        if not (same_name := [name for name in namesakes if name in _script_set(folder)]):
            continue
        for attempt in ([f"{line.folder.rstrip('/')}/{path}"] if line.folder else []) + [path]:
            target = resolve(folder, line.document, attempt)
            if target.state in ("found", "wrong-case") and target.name in same_name:
                return Invocation(line, target.name, True)
        rest = re.sub(r"^(?:\./|(?:/?\.\.\.|/?path/to)/)", "", split_prefix(folder, path)[0])
        ends_so = [name for name in same_name if f"/{name}".endswith(f"/{rest}")]
        is_bare_module = line.program.module and rest == path and "/" not in rest
        if len(ends_so) == 1 and (line.folder or not is_bare_module):
            sure = posixpath.splitext(rest)[0] not in _ANYBODYS and ("." in rest or "/" in path)
            return Invocation(line, ends_so[0], sure)
        if len(same_name) == 1 and _is_where_installed(folder, path, same_name[0]):
            return Invocation(line, same_name[0], False)
    return None


def _is_in_another_skill(folder: Folder, line: CommandLine) -> bool:
    """Whether a `cd` has led to a neighbour, which may have a script of the same name."""
    around, name = posixpath.split(line.folder.rstrip("/"))
    if not name or name == os.path.basename(folder.root) or is_placeholder(name):
        return False
    entry = os.path.join(os.path.dirname(folder.root), name, "SKILL.md")
    is_beside = folder.workspace.exists(entry) and not folder.exists(name)
    return is_beside or posixpath.basename(around) == "skills"


def _is_where_installed(folder: Folder, path: str, script: str) -> bool:
    """As `$(dirname "$0")/scripts/x`, or under a name that the skill had or is installed by."""
    before, found, rest = path.rpartition(f"/{script}")
    if not found or rest or "/" not in script:
        return False
    around, _, name = before.rpartition("/")
    is_a_sibling = folder.workspace.exists(os.path.join(os.path.dirname(folder.root), name))
    return before.startswith("$(") or (around.endswith("skills") and not is_a_sibling)


def _as_module(folder: Folder, line: CommandLine, written: str) -> Invocation | None:
    path = "/" + written.replace(".", "/")
    endings = (f"{path}.py", f"{path}/__main__.py", f"{path}/__init__.py")
    is_ours = folder.path(folder.program).replace(os.sep, "/").endswith(endings)
    return Invocation(line, folder.program, True) if line.program.module and is_ours else None


def _by_name(folder: Folder, line: CommandLine, written: str) -> Invocation | None:
    program, name = line.program, posixpath.basename(written).removesuffix(".exe")
    # A skill may wrap an outside program in a script of the same name.
    if "/" in written and any(posixpath.basename(one) == name for one in folder.scripts):
        return None
    # A command such as `gh extension` has words of its own before the program's arguments.
    for script, own in _named_programs(folder).get(name, ()):
        if [word.text for word in program.arguments[: len(own)]] == own:
            shorter = program._replace(arguments=program.arguments[len(own) :])
            return Invocation(line._replace(program=shorter), script, True)
    return None
