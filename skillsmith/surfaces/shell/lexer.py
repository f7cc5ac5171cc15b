"""Split a shell script into simple commands, and find its functions, loops and `case` arms."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from skillsmith.patterns import pattern

_SPACE = pattern(r"(?:[ \t]|\\\n)*+(?:#[^\n]*)?")
_OPERATOR = pattern(r";;&?|;&|&&|\|\||<<<|<<-?|[<>]&|[\n;&|()]")
_PLAIN = pattern(r"""(?:[^\s;&|()<'"`$\\]|\\(?s:.)?|<(?![<(]))++""")
_QUOTED = pattern(r"""'[^']*+'?|\$'(?:[^'\\]|\\(?s:.))*+'?|`(?:[^`\\]|\\(?s:.))*+`?""")
_IN_QUOTES = pattern(r"""\\(?s:.)|`(?:[^`\\]|\\(?s:.))*+`|\$[({]|\"""")
_IN_BRACKETS = pattern(r"""\\(?s:.)|'[^']*+'|(?<=\s)#[^\n]*|<<-?[ ]*['"]?(\w+)['"]?|[(){}"]""")
_CLOSERS = {"if": "fi", "do": "done", "case": "esac", "{": "}"}
_LEADERS = {"if", "then", "else", "elif", "do", "while", "until", "!", "time", "{"}
_ENDS = {"}", "done", "esac", "fi"}


class Word(NamedTuple):
    text: str
    offset: int


@dataclass(eq=False)
class Arm:
    patterns: list[Word]
    statements: list[Statement] = field(default_factory=list)
    is_conditional: bool = False


@dataclass(eq=False)
class Case:
    subject: str
    function: str
    in_loop: bool
    is_conditional: bool
    offset: int
    arms: list[Arm] = field(default_factory=list)


@dataclass(eq=False)
class Statement:
    words: list[Word]
    function: str
    """Empty at the top level."""
    arm: Arm | None
    in_loop: bool = False
    is_conditional: bool = False


@dataclass
class Script:
    statements: list[Statement] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)
    functions: set[str] = field(default_factory=set)
    balanced: bool = True
    unmatched: int | None = None
    """The offset of the first keyword or brace that has no partner."""

    def top_level_words(self) -> list[str]:
        """The words and `case` subjects outside any function."""
        words = [word.text for one in self.statements if not one.function for word in one.words]
        return words + [case.subject for case in self.cases if not case.function]


def parse(text: str) -> Script:
    return _Parser(list(_tokens(text))).run()


def _tokens(text: str, position: int = 0) -> Iterator[Word]:
    previous = ""
    delimiters: list[str] = []
    while (position := _end(_SPACE, text, position)) < len(text):
        is_arithmetic = text.startswith("((", position)
        end = position if is_arithmetic else _end(_OPERATOR, text, position)
        end = end if end > position else max(_word_end(text, position), position + 1)
        token = text[position:end]
        # A bracket shows a shift, as in `a[1<<2]`.
        if previous in ("<<", "<<-") and "]" not in token:
            delimiters.append(re.sub(r"""[\\'"]""", "", token.partition(">")[0]))
        yield Word(token, position)
        previous, position = token, end
        while token == "\n" and delimiters:
            position = _skip_heredoc(text, position, delimiters.pop(0))


def _substitution_end(text: str, position: int) -> int:
    """The end of a `$(`, inside which the `)` of a `case` pattern closes nothing."""
    if text.startswith("(", position):
        return _bracket_end(text, position)
    opened: list[str] = []
    starts_command = True
    for word, offset in _tokens(text, position):
        if word == "(" or (word == "case" and starts_command):
            opened.append(word)
        elif word == ")" and not opened:
            return offset + 1
        elif (*opened[-1:], word) in (("(", ")"), ("case", "esac")):
            opened.pop()
        starts_command = word in _LEADERS or word in _ENDS or bool(_OPERATOR.fullmatch(word))
    return len(text)


def _expansion_end(text: str, position: int) -> int:
    is_command = text[position - 1] == "("
    return _substitution_end(text, position) if is_command else _bracket_end(text, position)


def _end(regex: re.Pattern[str], text: str, position: int) -> int:
    match = regex.match(text, position)
    return match.end() if match else position


def _skip_heredoc(text: str, position: int, delimiter: str) -> int:
    while position < len(text):
        end = text.find("\n", position) + 1 or len(text)
        line = text[position:end]
        if line.startswith(f"{delimiter})"):
            return position + len(delimiter)
        position = end
        if line.lstrip("\t").rstrip() == delimiter:
            break
    return position


def _word_end(text: str, position: int) -> int:
    start = position
    while position < len(text):
        pair = text[position : position + 2]
        if pair in ("$(", "${", "<("):
            position = _expansion_end(text, position + 2)
        elif pair[0] == "(" and (text[position - 1] in "=@?+*!" or position == start):
            position = _bracket_end(text, position + 1)
        elif pair[0] == '"':
            position = _quote_end(text, position + 1)
        elif (end := max(_end(_QUOTED, text, position), _end(_PLAIN, text, position))) > position:
            position = end
        elif pair[0] == "$":
            position += 1
        else:
            break
    return position


def _quote_end(text: str, position: int) -> int:
    while match := _IN_QUOTES.search(text, position):
        if match[0] == '"':
            return match.end()
        position = _expansion_end(text, match.end()) if match[0][0] == "$" else match.end()
    return len(text)


def _bracket_end(text: str, position: int) -> int:
    opener = text[position - 1]
    closer, depth = ")" if opener == "(" else "}", 1
    while match := _IN_BRACKETS.search(text, position):
        position = match.end()
        if match[0] == '"':
            position = _quote_end(text, position)
        elif match[0][0] == "#" and opener == "{":
            position = match.start() + 1
        elif match[1] and not match[1].isdigit() and text[match.start() - 1] != "<":
            position = _skip_heredoc(text, position, match[1])
        nests = match[0] == opener and (opener == "(" or text[match.start() - 1] == "$")
        depth += nests - (match[0] == closer)
        if not depth:
            return position
    return len(text)


class _Parser:
    def __init__(self, tokens: list[Word]) -> None:
        self.tokens = tokens
        self.index = 0
        self.script = Script()
        self.braces = [""]
        """The function that each open brace lies in."""
        self.defining = ""
        self.cases: list[Case] = []
        self.loops = 0
        self.conditions = 0
        self.open: list[Word] = []

    def peek(self, ahead: int = 0) -> str:
        index = self.index + ahead
        return self.tokens[index].text if index < len(self.tokens) else ""

    def run(self) -> Script:
        while self.index < len(self.tokens):
            self.step()
        self.script.balanced &= not self.cases and len(self.braces) == 1
        if self.open and self.script.unmatched is None:
            self.script.unmatched = self.open[-1].offset
        return self.script

    def pair_up(self, token: Word) -> None:
        token = token._replace(text=token.text.partition(">")[0])  # as in `done>log`
        if token.text in _CLOSERS:
            self.open.append(token)
        elif token.text in _CLOSERS.values() and self.script.unmatched is None:
            opener = self.open.pop() if self.open else token
            if _CLOSERS.get(opener.text) != token.text:
                self.script.unmatched = opener.offset

    def step(self) -> None:
        word = self.peek()
        is_bare_loop = word in ("for", "select") and self.peek(2) == "do"
        self.pair_up(self.tokens[self.index + 2 * is_bare_loop])
        if word == "function" or (self.peek(1), self.peek(2)) == ("(", ")"):
            self.index += word == "function"
            self.defining = self.peek()
            self.script.functions.add(self.defining)
            self.index += 3 if self.peek(1) == "(" else 1
        elif word in ("coproc", "time") and self.peek(2) == "{":
            self.index += 2
        elif word == "coproc":
            self.index += 1
        elif word == "case":
            is_conditional = self.conditions > 0 or bool(self.cases)
            offset, function = self.tokens[self.index].offset, self.braces[-1]
            self.cases.append(Case(self.peek(1), function, self.loops > 0, is_conditional, offset))
            self.script.cases.append(self.cases[-1])
            self.index += 2
            self.start_arm()
        elif word in (";;", ";&", ";;&"):
            self.index += 1
            self.start_arm()
        elif word in _LEADERS or word in _ENDS or _OPERATOR.fullmatch(word):
            self.keyword(word)
            self.index += 1
        else:
            self.statement()

    def keyword(self, word: str) -> None:
        self.loops += (word == "do") - (word == "done")
        self.conditions += (word == "if") - (word == "fi")
        if word == "{":
            self.braces.append(self.defining or self.braces[-1])
            self.defining = ""
        elif word == "}" and len(self.braces) > 1:
            self.braces.pop()
        elif word == "esac" and self.cases:
            self.cases.pop()
        elif word in ("if", "&&", "||") and self.cases and self.cases[-1].arms:
            self.cases[-1].arms[-1].is_conditional = True

    def start_arm(self) -> None:
        while self.peek() in ("in", "\n", "("):
            self.index += 1
        if self.peek() == "esac" or not self.cases:
            return
        arm = Arm([])
        while self.peek() not in (")", "", "\n"):
            if self.peek() != "|":
                arm.patterns.append(self.tokens[self.index])
            self.index += 1
        if len(self.cases) > 1 and self.cases[-2].arms:
            self.cases[-2].arms[-1].is_conditional = True
        self.cases[-1].arms.append(arm)

    def statement(self) -> None:
        start, in_test = self.index, self.peek() == "[["
        while (word := self.peek()) and (
            in_test or word[0] in "<>" or not _OPERATOR.fullmatch(word)
        ):
            in_test &= word != "]]"
            self.index += 1
        arm = self.cases[-1].arms[-1] if self.cases and self.cases[-1].arms else None
        is_chained = start > 0 and self.tokens[start - 1].text in ("&&", "||")
        is_conditional = is_chained or self.conditions > 0 or arm is not None
        words = self.tokens[start : self.index]
        statement = Statement(words, self.braces[-1], arm, self.loops > 0, is_conditional)
        self.script.statements.append(statement)
        if arm:
            arm.statements.append(statement)
