"""Plants errors in the commands of a program's docs, and has the program confirm each.

Commands are found by plain text search, so that our own readers have no say in the choice.
"""

import random
import re
import shlex
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from real_programs.install import Program, run_isolated

KINDS = ("flag", "subcommand", "choice")
_MOST_OF_A_KIND, _MOST_TRIALS = 15, 60
# One letter stands for a typing mistake, and six for a name that has changed.
_ADDED = ("x", "-quark")
_UNRELATED = {"flag": "--frobnicate", "subcommand": "frobnicate", "choice": "bogus"}
_WORD = re.compile(r"""(?:[^\s'"\\]|'[^']*'|"(?:[^"\\]|\\.)*")+""")
_REFUSALS = {
    "flag": r"no such option|unrecognized (?:arguments|flag)|unknown (?:option|flag|argument)"
    r"|unexpected argument",
    "choice": r"is not one of|invalid choice|possible values|choices|is unrecognized",
}


class Planted(NamedTuple):
    kind: str
    document: str
    line: int
    end: int
    """The offset in the document at which letters are added."""
    added: str
    word: str
    """As it reads with those letters."""
    arguments: list[str]
    removed: int = 0
    """How many letters before `end` give way to the added ones."""


def plant(program: Program) -> list[Planted]:
    """Up to 15 of each kind, each in another command and in another word."""
    candidates = [one for path in program.documents() for one in _candidates(program, path)]
    random.Random(0).shuffle(candidates)
    planted: dict[tuple[str, int], Planted] = {}
    for kind in reversed(KINDS):
        free = ((at, one) for at, one in candidates if one.kind == kind and at not in planted)
        distinct = {one.word: (at, one) for at, one in free}
        most = len(planted) + _MOST_OF_A_KIND
        for at, one in list(distinct.values())[:_MOST_TRIALS]:
            if len(planted) < most and at not in planted and _is_refused(program, one):
                planted[at] = one
    return with_unrelated_words(program, sorted(planted.values()))


def with_unrelated_words(program: Program, planted: list[Planted]) -> list[Planted]:
    """Every third error becomes a word unlike the real one, if that is refused too."""
    found = planted.copy()
    for index, one in list(enumerate(planted))[::3]:
        word, removed = _UNRELATED[one.kind], len(one.word) - len(one.added)
        arguments = [argument.replace(one.word, word) for argument in one.arguments]
        new = one._replace(added=word, word=word, arguments=arguments, removed=removed)
        found[index] = new if _is_refused(program, new) else one
    return found


def with_errors(text: str, planted: list[Planted]) -> str:
    for one in sorted(planted, key=lambda one: -one.end):
        text = text[: one.end - one.removed] + one.added + text[one.end :]
    return text


def _candidates(program: Program, path: Path) -> Iterator[tuple[tuple[str, int], Planted]]:
    """Each with the place of its command."""
    text, name = path.read_text("utf-8"), path.relative_to(program.project).as_posix()
    rest = r"""( (?:\\\n|'[^'`]*'|"[^"`]*"|[^`|;&<>#\n'"])*)"""
    # A backtick after `:ref:` or `{ref}` starts a link's title, and one after `_` a label.
    start = r"(?m)(^ *[$%] |^ *|(?<![:}_])`)"
    for found in re.finditer(start + re.escape(program.name) + rest, text):
        is_fenced = len(re.findall(r"(?m)^ *```", text[: found.start()])) % 2
        if not (found[1] or is_fenced):
            continue
        words = list(_WORD.finditer(text, *found.span(2)))
        arguments = ["".join(shlex.split(word[0])) for word in words]
        for index, word in enumerate(words):
            for kind, old in _kinds(word[0], arguments[:index]):
                changed, end = arguments.copy(), word.start() + len(old)
                added = _ADDED[zlib.crc32(old.encode()) % 2]
                changed[index] = old + added + word[0][len(old) :]
                shown = (old.partition("=")[2] or old) + added
                line = text.count("\n", 0, end) + 1
                yield (name, found.start()), Planted(kind, name, line, end, added, shown, changed)


def _kinds(word: str, before: list[str]) -> Iterator[tuple[str, str]]:
    """What a word may be, with the part of it that gets the letters."""
    if flag := re.fullmatch(r"(--[a-z][a-z-]+)(=[\w./-]*)?", word):
        yield "flag", flag[1]
    if re.fullmatch(r"--[a-z-]+=[a-z][a-z-]+", word):
        yield "choice", word
    if re.fullmatch(r"[a-z][a-z-]+", word):
        if before and before[-1].startswith("-"):
            yield "choice", word
        elif len(before) < 3:
            yield "subcommand", word


def _is_refused(program: Program, one: Planted) -> bool:
    if one.kind == "subcommand":
        before = one.arguments[: one.arguments.index(one.word)]
        was_real = one.removed or _has(program, before, one.word.removesuffix(one.added))
        return bool(was_real) and not _has(program, before, one.word)
    done = run_isolated([str(program.executable), *one.arguments], 5)
    output = (done.stdout + done.stderr).decode(errors="replace")
    is_named = one.word.lstrip("-") in output and re.search(_REFUSALS[one.kind], output, re.I)
    return bool(is_named and done.exit_code and not done.limit)


def _has(program: Program, before: list[str], word: str) -> bool:
    """Whether the word has help of its own. A program with a default subcommand refuses no word."""
    done = run_isolated([str(program.executable), *before, word, "--help"], 30)
    usage = (
        rf"(?im)(?:^ *usage(?::|\n=+)\s*|\A){re.escape(program.name)}(?: [\w-]+)* {word}(?![\w.-])"
    )
    return not done.exit_code and bool(re.search(usage, done.stdout.decode(errors="replace")))
