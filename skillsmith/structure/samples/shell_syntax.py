"""Open quotes and lost line continuations in a sample for a POSIX shell or PowerShell."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.structure.samples.flaw import Flaw

POSIX = ("bash", "sh", "shell", "zsh", "console", "shell-session")
POWERSHELL = ("powershell", "pwsh", "ps1")

_LONGEST_SAMPLE = 30_000
_PROMPT = pattern(r"(?m)^[ \t]*(?:\$|PS[^>\n]*>) ")
_SIGNS = pattern(r"""['"`\\#()\n]|<<|<#|@['"]\n|\$'""")
_SIGNS_IN_QUOTES = pattern(r"""["`\\]|\$\(""")
# By escape character: a quick test that most samples pass.
_QUOTES_PAIR = {
    sign: pattern(
        rf"""(?:[^'"#\{sign}]++|\{sign}.|'[^']*'|"(?:[^"\{sign}]++|\{sign}.)*+"|(?<!\S)#[^\n]*|#)*+""",
        re.S,
    )
    for sign in "\\`"
}
_HEREDOC = pattern(r"""<<-?[ \t]*\\?(['"]?)([\w-]+)\1""")
_ESCAPING_QUOTES = pattern(r"\$'(?:[^'\\]|\\.)*+'", re.S)
_COMMAND = pattern(
    r"[ \t]*(?:\$ )?(?:[a-z_.~$&\"][\w./~$@{}\\\"-]*|[A-Z][a-z]+-[A-Z]\w+|\w+=\S*)(?: |$)"
)
_FLAG_LINE = pattern(r"[ \t]*(--?[A-Za-z][\w-]*)(?=[ =]|$)")
_UNCONTINUED_FLAG = pattern(r"\n(?<! \\\n)[ \t]*--?[A-Za-z]|\\[ \t]+[\n#]")
# What a list of options has and a command has not: a description, a synonym or alternatives.
_LISTING = pattern(r"\S(?:  |\t)+[^\s\\#'\"<$]|^\s*-[\w-]+ ?[,|/] ?-|\s(?:\[|\.\.\.|…|[-–—→] )|:$")
_CONTINUED = ("\\", "`", "^", "|", "&&", ",", "(", "{")
_STRAY_END = pattern(r"(?<=\s)\\(?:[ \t]+(#.*)?|\\)$")


class _Reading(NamedTuple):
    starts: list[int]
    """Of the lines that begin outside any quote, parenthesis and here-document."""
    spanning: list[int]
    """The quotes that are not closed on their own line."""
    is_open: bool


def _read(text: str, escape: str) -> _Reading:
    starts, at = [0], 0
    spanning: list[int] = []
    heredocs: list[str] = []
    stack: list[int] = []
    while True:
        in_quotes = bool(stack) and text[stack[-1]] == '"'
        if not (found := (_SIGNS_IN_QUOTES if in_quotes else _SIGNS).search(text, at)):
            quotes = [start for start in stack if text[start] == '"']
            return _Reading(starts, sorted(spanning + quotes), bool(quotes))
        sign, start, at = found[0], found.start(), found.end()
        if sign == escape:
            at += text[at : at + 1] != "\n"
        elif in_quotes and sign == '"':
            opened = stack.pop()
            spanning += [opened] * ("\n" in text[opened:at])
        elif sign in ('"', "(", "$("):
            stack.append(at - 1)
        elif sign == ")":
            del stack[-1:]
        elif sign == "'":
            at = text.find("'", at) + 1
            spanning += [start] * (not at or "\n" in text[start:at])
            if not at:
                return _Reading(starts, sorted(spanning), True)
        elif sign == "\n":
            at = _after_heredocs(text, at, heredocs)
            starts += [at] * (not stack)
        elif not in_quotes:
            at = _skipped(text, sign, start, heredocs) or at


def _skipped(text: str, sign: str, start: int, heredocs: list[str]) -> int | None:
    """The end of the comment or the literal text that starts here."""
    if sign == "#" and (start == 0 or text[start - 1] in " \t\n;("):
        return _end_of(text, "\n", start) - 1
    if sign == "<<" and (heredoc := _HEREDOC.match(text, start)):
        heredocs.append(heredoc[2])
        return heredoc.end()
    if sign == "$'" and (quoted := _ESCAPING_QUOTES.match(text, start)):
        return quoted.end()
    if sign == "<#" or sign[0] == "@":
        return _end_of(text, "#>" if sign == "<#" else f"{sign[1]}@", start + 2)
    return None


def _end_of(text: str, ending: str, start: int) -> int:
    at = text.find(ending, start)
    return (at if at >= 0 else len(text)) + len(ending)


def _after_heredocs(text: str, at: int, names: list[str]) -> int:
    while names:
        end = re.compile(rf"(?m)^[ \t>]*{re.escape(names.pop(0))}\b").search(text, at)
        at = end.end() if end else len(text)
    return at


def _commands_only(text: str, language: str) -> str:
    """In a session with prompts, blanks take the place of the output."""
    if not _PROMPT.search(text):
        return "" if language in ("console", "shell-session") else text
    rows, is_continued = [], False
    for row in text.split("\n"):
        is_command = is_continued or bool(_PROMPT.match(row))
        rows.append(row if is_command else " " * len(row))
        is_continued = is_command and row.rstrip().endswith("\\")
    return "\n".join(rows)


def open_quote(text: str, language: str) -> Flaw | None:
    escape = "`" if language in POWERSHELL else "\\"
    if _QUOTES_PAIR[escape].fullmatch(text) or not _read(text, escape).is_open:
        return None
    reading = _read(_commands_only(text, language), escape)
    if not reading.is_open:
        return None
    # A quote that ends its line, or a bracket after it, starts a text of several lines on purpose.
    deliberate = re.compile(r"""['"][ \t]*[{\[(]?[ \t]*\\?\n""")
    meant = (
        at for at in reading.spanning if not (text[at - 1] in " =" and deliberate.match(text, at))
    )
    at = next(meant, reading.spanning[-1])
    command = text[max(start for start in reading.starts if start <= at) : at + 1]
    is_apostrophe = text[at] == "'" and text[at - 1].isalnum() and text[at + 1 : at + 2].isalpha()
    is_cut_short = re.search(r"\.\.\.|…", text[at : _end_of(text, "\n", at)])
    first = command.partition("\n")[0]
    # A quote that is a word of its own at the start of a line is a key or a symbol.
    is_a_symbol = text[at - 1] == "\n" and text[at + 1 : at + 2] == " "
    if (
        is_apostrophe
        or is_a_symbol
        or is_cut_short
        or not (_COMMAND.match(first) or _FLAG_LINE.match(first))
    ):
        return None
    return Flaw(at, 1, f"this {text[at]} has no partner, so the command does not run; add it")


def lost_continuations(text: str, language: str) -> Iterator[Flaw]:
    if len(text) > _LONGEST_SAMPLE or not _UNCONTINUED_FLAG.search(text):
        return
    escape = "`" if language in POWERSHELL else "\\"
    reading = _read(text, escape)
    if reading.is_open:
        return
    rows = [(start, text[start : _end_of(text, "\n", start) - 1]) for start in reading.starts]
    for index, (start, row) in enumerate(rows):
        below = rows[index + 1][1] if rows[index + 1 :] else ""
        is_code = not row.lstrip().startswith("#")
        if escape == "\\" and is_code and below.strip() and (end := _STRAY_END.search(row)):
            if not re.search(r"\s#", row[: end.start()]):
                yield _stray_end(start, end)
                return
        elif row.count(")") > row.count("("):
            continue  # a pattern of a case statement
        elif (flag := _FLAG_LINE.match(row)) and _is_cut_off(text, rows, index):
            name = "backtick" if escape == "`" else "backslash"
            found = f"the shell runs {flag[1]} as a command of its own"
            advice = f"continue the command with a {name} at the end of the line directly above"
            yield Flaw(start + flag.start(1), len(flag[1]), f"{found}; {advice}")
            return


def _stray_end(start: int, end: re.Match[str]) -> Flaw:
    if end[1]:
        what, advice, repair = "a comment", "move the comment above the command", None
    else:
        what = "a second one" if end[0] == "\\\\" else "a space"
        advice, repair = "delete that", "\\"
    message = f"{what} after this backslash keeps it from continuing the line; {advice}"
    return Flaw(start + end.start(), len(end[0]), message, repair)


def _is_cut_off(text: str, rows: list[tuple[int, str]], index: int) -> bool:
    """Whether a line that starts with a flag was meant to be part of the command above it."""
    row = rows[index][1]
    above = index - 1
    while above > 0 and rows[above][1].lstrip().startswith("#"):
        above -= 1
    if above < index - 1 and not _code(rows[above][1]).endswith("\\"):
        return False
    above -= above > 0 and not rows[above][1].strip()
    if above < 0:
        return False
    last, is_directly_above = _code(rows[above][1]), above == index - 1
    line_above = text[: rows[index][0]].rstrip().rpartition("\n")[2]
    if is_directly_above and _code(line_above).endswith(_CONTINUED):
        return False
    first = above
    while first and _code(rows[first - 1][1]).endswith(("\\", "`")):
        first -= 1
    command = _code(rows[first][1])
    if not _COMMAND.match(command) or _LISTING.search(command) or not last:
        return False
    run = [row]
    for _, later in rows[index + 1 :]:
        if not _FLAG_LINE.match(later):
            break
        run.append(later)
    if any(_LISTING.search(_code(one)) for one in run):
        return False
    is_chain = first < above or _code(row).endswith(("\\", "`")) or last.endswith("\\")
    has_remarks = any(_code(one) != one.rstrip() for one in run)
    if is_directly_above:
        is_indented = len(row) - len(row.lstrip()) > len(command) - len(command.lstrip())
        is_synopsis = has_remarks or any("<" in one for one in run) or _PROMPT.match(command)
        return (is_chain and not has_remarks) or (is_indented and not is_synopsis)
    has_value = len(run) == 1 and re.search(r"""[ =]["']""", row) is not None
    return not has_remarks and (last.endswith("\\") or (has_value and " -" in last))


def _code(row: str) -> str:
    return re.sub(r"""(?:^|\s)#[^'"]*$|^\s*#.*""", "", row).rstrip()
