"""Finds the commands that differ between a translation and its source."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache
from typing import NamedTuple

from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.parsing.command_lines.lexer import Word, split_commands
from skillsmith.structure.translation_pairs import without_tags
from skillsmith.structure.translations.editions import Edition
from skillsmith.subjects.folder import SCRIPTS

_SHELLS = ("bash", "sh", "shell", "zsh", "console", "powershell", "pwsh")
_SPAN = pattern(r"`((?:[\w./-]+ )[^`\n]*)`")
_SIGN = pattern(rf" --?[^\W\d]|(?:{'|'.join(map(re.escape, SCRIPTS))})\b")
_COMMENT = pattern(r"# .*")
_FLAG = pattern(r"--?[^\W\d_][\w-]*(?==|$)")
_PROGRAM = pattern(r"(?:[\w./~${}-]*/)?[a-z/][\w.-]*\w", re.A)
_SUBCOMMAND = pattern(r"[^\W\d_][\w:-]*")
_FURTHEST = 0.34
_MOST_COMPARISONS = 10_000
_TAKE_TEXT = ("echo", "printf", "cd", "cat", "ls", "mkdir", "touch", "cp", "mv", "rm", "grep")


class ChangedCommand(NamedTuple):
    location: Location
    text: str
    original: str
    original_line: int
    lost: list[str]
    gained: list[str]


class _Sample(NamedTuple):
    line: int
    text: str
    is_shell: bool


class _Command(NamedTuple):
    line: int
    place: float
    """How far down the document's samples it is, from 0 to 1."""
    seat: tuple[int, int]
    """Its index among its sample's commands, and their number."""
    text: str
    words: tuple[str, ...]
    """Those that a translator must not change: the program, its subcommand, a script, flags
    and their numbers."""
    arguments: frozenset[str]


def changed_commands(source: Edition, translation: Edition) -> Iterator[ChangedCommand]:
    """Commands of the translation that its source has in a slightly different form."""
    theirs, ours = _samples(source), _samples(translation)
    if ours.keys() <= theirs.keys() or theirs.keys() <= ours.keys():
        return
    originals, present = _commands(theirs, ours), _commands(ours, theirs)
    unmatched = [one for words, one in originals.items() if words not in present]
    changed = [one for words, one in present.items() if words not in originals]
    if len(unmatched) * len(changed) > _MOST_COMPARISONS:
        return  # the two texts have little in common
    for command in changed:
        original = _counterpart(command, unmatched)
        if original is None or _counterpart(original, changed) != command:
            continue
        lost = _only_in(original, command, translation.text)
        gained = _only_in(command, original, source.text)
        # A translation with samples of its own may show more flags.
        if lost or (gained and len(ours) == len(theirs)):
            where = Location(translation.path, command.line)
            yield ChangedCommand(where, command.text, original.text, original.line, lost, gained)


def _samples(edition: Edition) -> dict[str, _Sample]:
    """Shell blocks and code spans that may hold commands, by their text without comments."""
    prose, samples, line, done = edition.outline.prose, [], 0, 0
    for found in _SPAN.finditer(prose):
        line, done = line + prose.count("\n", done, found.start()), found.start()
        samples.append(_Sample(line, found[1], is_shell=False))
    blocks = (block for block in edition.outline.code if block.info in _SHELLS or not block.info)
    samples += [_Sample(block.line, block.text, bool(block.info)) for block in blocks]
    likely = (one for one in sorted(samples) if one.is_shell or _SIGN.search(one.text))
    return {_COMMENT.sub("", one.text): one for one in likely}


def _commands(
    samples: dict[str, _Sample], unchanged: Container[str]
) -> dict[tuple[str, ...], _Command]:
    commands: dict[tuple[str, ...], _Command] = {}
    for place, (key, sample) in enumerate(samples.items()):
        for one in () if key in unchanged else _read(sample.text, sample.is_shell):
            placed = one._replace(line=sample.line + one.line, place=place / len(samples))
            commands.setdefault(one.words, placed)
    return commands


@lru_cache(maxsize=1024)
def _read(text: str, is_shell: bool) -> list[_Command]:
    """A shell block may hold prose too. There only a flag or a script shows what is a command."""
    found = [(words, _fixed_words(text, words)) for words in split_commands(text)]
    is_all_shell = is_shell and all(fixed for _, fixed in found)
    commands, line, done = [], 0, 0
    for index, (words, fixed) in enumerate(found):
        if len(fixed) > 1 and (is_all_shell or _SIGN.search(" ".join(fixed))):
            written = text[words[0].start : words[-1].end] + "]" * words[-1].optional
            shown = " ".join(written.replace("\\\n", " ").split())
            rest = frozenset(word.text for word in words[1:] if word.text[:1] != "-")
            line, done = line + text.count("\n", done, words[0].start), words[0].start
            commands.append(_Command(line, 0, (index, len(found)), shown, fixed, rest))
    return commands


def _fixed_words(text: str, words: list[Word]) -> tuple[str, ...]:
    program = words[0].text
    if not _PROGRAM.fullmatch(program):
        return ()
    fixed = [_file_name(program)]
    for place, word in enumerate(words[1:]):
        is_bare = word.literal and text[word.start] not in "\"'" and not word.optional
        if flag := _FLAG.match(word.text):
            fixed.append(flag[0])
        elif word.text.isdigit() and fixed[-1] == words[place].text and fixed[-1][0] == "-":
            fixed.append(f"{fixed[-1]} {word.text}")
        elif place == 0 and word.text.endswith(SCRIPTS):
            fixed.append(_file_name(word.text))
        elif is_bare and _SUBCOMMAND.fullmatch(word.text) and _takes_a_subcommand(fixed, place):
            fixed.append(word.text)
    return tuple(fixed)


def _takes_a_subcommand(before: list[str], place: int) -> bool:
    follows_a_script = place == 1 and len(before) == 2 and before[1].endswith(SCRIPTS)
    return before[0] not in _TAKE_TEXT and (place == 0 or follows_a_script)


def _file_name(path: str) -> str:
    """Each edition may have its own folder, and its own copy of a script."""
    stem, dot, suffix = re.split(r"[/\\]", path)[-1].partition(".")
    return without_tags(stem) + dot + suffix


def _counterpart(command: _Command, others: list[_Command]) -> _Command | None:
    near = (one for one in others if abs(one.place - command.place) <= _FURTHEST)
    return max(
        (one for one in near if _is_same_command(one, command)),
        key=lambda one: (_overlap(one.words, command.words), -abs(one.place - command.place)),
        default=None,
    )


def _is_same_command(one: _Command, other: _Command) -> bool:
    """Whether they stand in like samples, and differ only in one word or only in their flags."""
    if one.seat != other.seat or bool(one.arguments) != bool(other.arguments):
        return False
    if len(one.words) == len(other.words) and sum(map(str.__ne__, one.words, other.words)) == 1:
        return True
    first, second = ([word for word in c.words if word[0] != "-"] for c in (one, other))
    flags = set(one.words) ^ set(other.words)
    # A flag of one letter often goes with the arguments, as grep's do with a pattern.
    fits = one.arguments == other.arguments or any(flag.startswith("--") for flag in flags)
    return first == second and fits


def _overlap(one: tuple[str, ...], other: tuple[str, ...]) -> float:
    return len({*one} & {*other}) / len({*one, *other})


def _only_in(command: _Command, counterpart: _Command, other_text: str) -> list[str]:
    """A word that the other document has elsewhere may only have moved."""
    own = (word for word in dict.fromkeys(command.words) if word not in counterpart.words)
    return [word for word in own if word not in other_text]
