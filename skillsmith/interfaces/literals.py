"""Collect the flags of a program that parses by comparing arguments with string literals."""

import re
from bisect import bisect_right
from dataclasses import replace

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.model import Command, Gap, Named, Option, Position, WordLimits

_FLAG = pattern(r"(--?[A-Za-z0-9?][\w.-]*)(?:=[\w.-]*)?", re.ASCII)
_QUOTED_FLAG = pattern(r"""(["'])(--?[A-Za-z][\w-]*+)=?\1""", re.ASCII)
_FLAGS_IN_REGEX = pattern(r"(?<![\w\]\[-])--(?:\((?:\?:)?([\w|-]{1,300})\)|([A-Za-z][\w-]*))?")
_DECLARATIONS = ("add_argument(", "option(")
_REFUSAL = pattern(r"(?i)unknown|unrecogni|invalid|usage|help|__doc__")
_COMPLAINS = pattern(
    r"(?i)_*(?:(?:print|show|log|display)_?)?"
    r"(?:usage|help|err|error|warn|warning|info|log|die|fail|fatal|abort)"
    r"|echo|printf?|write|dumps|stringify|join|format|exit|SystemExit|\w*Error"
)


def flags_in(literal: str) -> list[str]:
    """The flags of a string that holds nothing else: `--out`, `--out=no` or `-h --help`."""
    if not literal.startswith("-") or len(literal) > 300:
        return []
    matches = [_FLAG.fullmatch(word) for word in re.split(r"[ ,|]+", literal.strip())]
    names = [match[1] for match in matches if match]
    return names if len(names) == len(matches) and not literal[1:2].isdigit() else []


def flags_in_pattern(regex: str) -> list[str] | None:
    """The flags that a regular expression spells out, or None if it takes any flag."""
    found: list[str] = []
    if "---" in regex:
        return found
    for match in _FLAGS_IN_REGEX.finditer(regex):
        names = match[1] or match[2]
        if not names or regex[match.end() : match.end() + 1] in ("?", "(", "[", "*"):
            return None
        found += [f"--{name}" for name in names.split("|")]
    return found + re.findall(r"(?<=[(|^:])-[A-Za-z](?=[)|$])", regex)


def only_complains(function: str) -> bool:
    """Whether the name of a function says that it prints a message or ends the run."""
    return _COMPLAINS.fullmatch(function) is not None


def says_refused(code: str) -> bool:
    """Whether a branch that does nothing but print tells the user that the command is wrong."""
    return _REFUSAL.search(code) is not None


def with_flags_quoted_in(texts: dict[str, str], command: Command) -> Command:
    """Also accept every flag that is quoted in `texts`, since that code may check for it."""
    options = {option.names: option for option in command.options}
    for path, text in texts.items():
        matches = list(_QUOTED_FLAG.finditer(text))
        lines = Lines(path, text if matches else "")
        for match in matches:
            if not text.endswith(_DECLARATIONS, 0, match.start()):
                found = Option((match[2],), lines.place(match.start()), counted=False, hidden=True)
                options.setdefault(found.names, found)
    return replace(command, options=tuple(options.values()))


def verbs_among(compared: list[Named]) -> tuple[Named, ...]:
    """The subcommands among the words that the first argument is compared with, if two or more."""
    verbs = {verb.name: verb for verb in reversed(compared) if verb.name[:1] not in ("", "-")}
    return tuple(reversed(verbs.values())) if len(verbs) > 1 else ()


def limits_of(operator: str, count: int, place: Position) -> WordLimits | None:
    """What is left once a script refuses a number of arguments that is `<`, `!=`... `count`."""
    limits: dict[str, tuple[int, int | None]] = {
        "<": (count, None),
        "<=": (count + 1, None),
        "!=": (count, count),
        ">": (0, count),
        ">=": (0, count - 1),
    }
    if operator == "==" and count == 0:
        operator = "<="
    return WordLimits(*limits[operator], place) if operator in limits and count >= 0 else None


class Gathered:
    """The flags found so far. One that is mentioned but never compared is accepted, but hidden."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.options: dict[str, Option] = {}

    def add(self, name: str, place: Position, *, compared: bool, is_stem: bool = False) -> None:
        known = self.options.get(name)
        if known is None or (known.hidden and compared):
            is_help = name in ("-h", "--help")
            known = Option((name,), place, counted=False, hidden=not compared, builtin=is_help)
        self.options[name] = replace(known, is_stem=True) if is_stem else known

    def has_flags(self) -> bool:
        return any(not one.hidden and not one.builtin for one in self.options.values())

    def command(self, gap: Gap | None = None) -> Command:
        options = sorted(self.options.values(), key=lambda one: (one.place.line, one.place.column))
        found = Command("", Position(self.path), options=tuple(options), syntax="loose")
        return replace(found, declared=False, complete=gap is None, gap=gap)


class Lines:
    """Turns offsets in a text into places."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.starts = [0, *(match.end() for match in re.finditer("\n", text))]

    def place(self, offset: int) -> Position:
        line = bisect_right(self.starts, offset)
        return Position(self.path, line, offset - self.starts[line - 1] + 1)
