"""Group a shell script's words into simple commands, functions, loops and `case` arms."""

from __future__ import annotations

from dataclasses import dataclass, field

from skillsmith.interfaces.shell.lexer import ENDS, LEADERS, Word, is_separator, tokens

_CLOSERS = {"if": "fi", "do": "done", "case": "esac", "{": "}"}


@dataclass(eq=False)
class Arm:
    patterns: list[Word]
    statements: list[Statement] = field(default_factory=list)
    is_conditional: bool = False
    has_loop: bool = False


@dataclass(eq=False)
class Case:
    subject: str
    function: str
    loop_offset: int
    """Of the `do` around it, or -1."""
    is_conditional: bool
    offset: int
    arms: list[Arm] = field(default_factory=list)

    @property
    def in_loop(self) -> bool:
        return self.loop_offset >= 0


@dataclass(eq=False)
class Statement:
    words: list[Word]
    function: str
    """Empty at the top level."""
    arm: Arm | None
    in_loop: bool = False
    is_conditional: bool = False
    in_group: bool = False


@dataclass
class Script:
    statements: list[Statement] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)
    functions: set[str] = field(default_factory=set)
    balanced: bool = True
    unmatched: int | None = None
    """The offset of the first keyword or brace that has no partner."""

    def end(self) -> int | None:
        """The offset of the first command that always exits or turns into another program."""
        for one in self.statements:
            head, *rest = (word.text.replace("'", "").replace('"', "") for word in one.words)
            starts_program = bool(rest) and not rest[0].isdigit() and rest[0][:1] not in "<>&{"
            is_last = head == "exit" or (head == "exec" and starts_program)
            if is_last and not (one.function or one.in_loop or one.is_conditional or one.in_group):
                return one.words[0].offset
        return None

    def top_level_words(self) -> list[str]:
        """The words and `case` subjects outside any function."""
        words = [word.text for one in self.statements if not one.function for word in one.words]
        return words + [case.subject for case in self.cases if not case.function]


def parse(text: str) -> Script:
    return _Parser(list(tokens(text))).run()


class _Parser:
    def __init__(self, tokens: list[Word]) -> None:
        self.tokens = tokens
        self.index = 0
        self.script = Script()
        self.braces = [""]
        """The function that each open brace lies in."""
        self.defining = ""
        self.cases: list[Case] = []
        self.loops: list[int] = []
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
        if token.text in _CLOSERS:
            self.open.append(token)
        elif token.text in _CLOSERS.values() and self.script.unmatched is None:
            opener = self.open.pop() if self.open else token
            if _CLOSERS.get(opener.text) != token.text:
                self.script.unmatched = opener.offset

    def step(self) -> None:
        word = self.peek()
        self.pair_up(self.tokens[self.index])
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
            loop = self.loops[-1] if self.loops else -1
            self.cases.append(Case(self.peek(1), function, loop, is_conditional, offset))
            self.script.cases.append(self.cases[-1])
            self.index += 2
            self.start_arm()
        elif word in (";;", ";&", ";;&"):
            self.index += 1
            self.start_arm()
        elif word in LEADERS or word in ENDS or is_separator(word):
            self.keyword(word)
            self.index += 1
        else:
            self.statement()

    def keyword(self, word: str) -> None:
        if word == "do":
            self.loops.append(self.tokens[self.index].offset)
        elif word == "done" and self.loops:
            self.loops.pop()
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
        elif word == "do" and self.cases and self.cases[-1].arms:
            self.cases[-1].arms[-1].has_loop = True

    def start_arm(self) -> None:
        while self.peek() in ("in", "\n"):
            self.index += 1
        if self.peek() == "esac" or not self.cases:
            return
        self.index += self.peek() == "("
        arm = Arm([])
        while self.peek() not in (")", "", "\n"):
            if self.peek() != "|":
                arm.patterns.append(self.tokens[self.index])
            self.index += 1
        if len(self.cases) > 1 and self.cases[-2].arms:
            self.cases[-2].arms[-1].is_conditional = True
        self.cases[-1].arms.append(arm)

    def skip_command(self) -> None:
        """A keyword may follow `]]`, `))` and `for name` with no separator between."""
        if self.peek() in ("for", "select") and self.peek(2) == "do":
            self.index += 2
            return
        in_test = self.peek() == "[["
        while (word := self.peek()) and (in_test or not is_separator(word)):
            self.index += 1
            if word == "]]" if in_test else word.startswith("(("):
                return

    def statement(self) -> None:
        start = self.index
        self.skip_command()
        arm = self.cases[-1].arms[-1] if self.cases and self.cases[-1].arms else None
        is_chained = start > 0 and self.tokens[start - 1].text in ("&&", "||")
        is_conditional = is_chained or self.conditions > 0 or arm is not None
        words = self.tokens[start : self.index]
        statement = Statement(
            words, self.braces[-1], arm, bool(self.loops), is_conditional, len(self.braces) > 1
        )
        self.script.statements.append(statement)
        if arm:
            arm.statements.append(statement)
