"""Split JavaScript or TypeScript into tokens with matched brackets."""

from __future__ import annotations

import re
from collections import defaultdict

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.literals import Lines
from skillsmith.interfaces.model import Position

Span = tuple[int, int]

_TOKEN = pattern(
    r"""\s*+(?:
      (?P<word>[\w$]+)
    | (?P<comment>//[^\n]*|\#![^\n]*|/\*(?s:.*?)(?:\*/|\Z))
    | (?P<string>"(?:[^"\\\n]|\\(?s:.))*+"?|'(?:[^'\\\n]|\\(?s:.))*+'?)
    | (?P<mark>\.\.\.|=>|[=!]==?|[<>+|?&-]=|\?\?|\?\.|&&|\|\||\S)
    )""",
    re.VERBOSE,
)
_REGEX = pattern(r"/(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*+\]?)*+(/[a-z]*)?")
_TEMPLATE = pattern(r"(?:[^`\\$]|\\(?s:.)|\$(?!\{))*+(`|\$\{)?")
_BEFORE_REGEX = {"return", "typeof", "case", "in", "of", "void", "await", "yield", "else"}
_BEFORE_REGEX |= {"throw", "do", "default", "instanceof", "delete", "new", "extends"}
_CLOSERS = {"(": ")", "[": "]", "{": "}", "${": "}"}


class Source:
    """Parallel lists, one entry per token. The text of a string or pattern is its delimiter."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.lines = Lines(path, text)
        self.texts: list[str] = []
        self.offsets: list[int] = []
        self.parents: list[int] = []
        """The bracket that each token stands in, or -1."""
        self.partners: dict[int, int] = {}
        self.contents: dict[int, str] = {}
        self.words: dict[str, list[int]] = defaultdict(list)
        self.named: dict[int, object] = {}
        """The values of the constants that have been looked up."""
        self.functions: list[tuple[str, Span] | None] | None = None
        """The named function around each token, once that has been asked for."""
        self.definitions: dict[str, int | None] = {}
        self.variables: dict[int, list[int]] = {}
        self.unmatched: int | None = None
        """The offset of the first bracket that has no partner."""
        self._open = [-1]
        self._plain_until = 0
        self._scan(text)

    @property
    def balanced(self) -> bool:
        return self.unmatched is None

    def at(self, index: int) -> str:
        return self.texts[index] if 0 <= index < len(self.texts) else ""

    def joined(self, start: int, end: int) -> str:
        return " ".join(self.texts[start:end])

    def place(self, index: int) -> Position:
        return self.lines.place(self.offsets[index])

    def is_word(self, index: int) -> bool:
        return self.at(index).replace("$", "_").isidentifier()

    def uses(self, word: str) -> list[int]:
        return self.words.get(word, [])

    def after(self, index: int) -> int:
        """The next token, past the whole group if `index` opens one."""
        return max(index, self.partners.get(index, index)) + 1

    def parts(self, opener: int) -> list[Span]:
        """The comma-separated parts inside a bracket."""
        found, start, end = [], opener + 1, self.after(opener) - 1
        index = start
        while index < end:
            if self.texts[index] == ",":
                found.append((start, index))
                start = index + 1
            index = self.after(index)
        return [*found, (start, end)] if start < end else found

    def position_in(self, opener: int, index: int) -> int:
        """Which of a bracket's parts holds a token, counted from 0."""
        return sum(end <= index for _, end in self.parts(opener))

    def callee(self, opener: int) -> str | None:
        """The name before a `(`, if that starts the arguments of a call."""
        if self.at(opener) != "(" or not self.is_word(opener - 1):
            return None
        name = self.texts[opener - 1]
        keywords = ("if", "for", "while", "switch", "return", "await", "of", "async", "function")
        return None if name in keywords else name

    def _add(self, text: str, offset: int) -> int:
        self.texts.append(text)
        self.offsets.append(offset)
        self.parents.append(self._open[-1])
        return len(self.texts) - 1

    def _scan(self, text: str) -> None:
        position = 0
        while match := _TOKEN.match(text, position):
            kind, position = match.lastgroup or "", match.end()
            token, start = match[kind], match.start(kind)
            if kind == "word":
                self.words[token].append(self._add(token, start))
            elif kind == "string":
                self.contents[self._add('"', start)] = token[1:-1]
            elif kind == "mark":
                position = self._mark(token, start, text)
        if len(self._open) > 1 and self.unmatched is None:
            self.unmatched = self.offsets[self._open[-1]]

    def _mark(self, token: str, start: int, text: str) -> int:
        if token == "`":
            return self._template(start, text, is_first=True)
        if token == "/" and start >= self._plain_until and self._expects_value(start):
            match = _REGEX.match(text, start)
            assert match is not None
            if match[1]:
                self.contents[self._add("/", start)] = text[start + 1 : match.start(1)]
                return match.end()
            # A pattern ends on its own line, so this was a division.
            self._plain_until = match.end()
        if token in ")]}":
            opener = self._open[-1]
            if _CLOSERS.get(self.at(opener)) != token:
                if self.unmatched is None:
                    self.unmatched = self.offsets[opener] if opener >= 0 else start
                return start + 1
            self._open.pop()
            closer = self._add(token, start)
            self.partners[opener], self.partners[closer] = closer, opener
            if self.texts[opener] == "${":
                return self._template(start, text, is_first=False)
        else:
            index = self._add("." if token == "?." else token, start)
            if token in _CLOSERS:
                self._open.append(index)
        return start + len(token)

    def _template(self, start: int, text: str, *, is_first: bool) -> int:
        match = _TEMPLATE.match(text, start + 1)
        assert match is not None
        ending = match[1] or ""
        index = self._add('"' if is_first and ending == "`" else "`", start)
        self.contents[index] = match[0].removesuffix(ending)
        if ending == "${":
            self._open.append(self._add("${", match.end() - 2))
        return match.end()

    def _expects_value(self, start: int) -> bool:
        index = len(self.texts) - 1
        last, before = self.at(index), self.at(index - 1)
        if last[:1].isalnum() or last[:1] in ("_", "$"):
            return (last in _BEFORE_REGEX and before not in (".", "#")) or last == "${"
        if last == ")":
            head = self.partners[index] - 1
            head -= self.at(head) == "await" and self.at(head - 1) == "for"
            return self.at(head) in ("if", "while", "for", "with") and self.at(head - 1) != "."
        if last in ("+", "-", "!") and self.offsets[index - 1] + len(before) == self.offsets[index]:
            # `i++ / 2`, and TypeScript's `n! / 2`.
            is_value = self.is_word(index - 1) and before not in _BEFORE_REGEX
            return not (is_value or before in (")", "]")) if last == "!" else before != last
        if last in ("<", "}"):
            # Neither `</tag>` nor `{a} / b` starts a pattern.
            return start > self.offsets[index] + 1 if last == "<" else self._starts_line(start)
        return last not in (".", "]", '"', "`")

    def _starts_line(self, offset: int) -> bool:
        return self.lines.place(offset).line > self.place(len(self.texts) - 1).line
