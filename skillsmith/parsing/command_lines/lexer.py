"""Splits documented shell text into simple commands, keeping each word's offsets.

Documents are not quite shell: `<file>` is a placeholder and not a redirection, `[--flag]` is an
optional part, and lines may start with a prompt. No input makes this raise.
"""

import re
from typing import NamedTuple

from skillsmith.core.patterns import pattern

_MAX_DEPTH = 20
_PROMPT = pattern(r"[ \t]*(?:\(\w[\w.-]*\) )?(?:[\w.-]+@[\w.:~/-]+ ?[$#%]|PS[^>\n]{0,80}>|[$%❯>]) ")
_GAP = pattern(r"(?:[ \t\u00a0]|\\[ \t]*(?:(?<=[ \t])#[^\n]*)?\n(?:> )?|(?<=[ \t])[`^][ \t]*\n)+")
# `<in.txt 2>log` holds two redirections, and `<name from step 2>` none.
_PLACEHOLDER = pattern(
    r"<(?![<(&\s])(?![^\s<>]{1,80} +\d>\s?\S)(?:[^<>\n]|<\w[\w -]{0,40}>){1,80}(?<!\s)>"
    r"|\{\{[^{}\n]{1,80}\}\}"
)
_BRACES = pattern(r"\$?\{(?!\s)[^{}\n]{1,200}\}")
_REDIRECT = pattern(r"(?:\d?>>?|&>>?|<<<|<)(&[\d-])?")
_HEREDOC = pattern(r"""<<-?[ \t]*\\?(['"]?)([\w-]+)\1""")
_PLAIN = pattern(r"""[^\s\\'"`$<>|&;(){}\[\]]+""")
# Most words are literal from start to end, and need no closer look.
_PLAIN_WORD = pattern(
    r"(?!(?:[a-z]+[_-])?(?:opt|flag|arg|param))(?:[\w/=:-]|\.(?!\.\.))++(?!\S)", re.I
)
_QUOTED = pattern(r"""(?:[^"\\$]|\\.|\$(?!\())*""", re.S)
_SPREAD = pattern(
    r"\.\.\.|…|\$[@*]|\[[@*]\]|^\$\{?[A-Z_]*(?:ARG|OPT|FLAG|PARAM)"
    r"|^[<{]?(?i:(?:[a-z]+[ _-])?(?:options?|opts|flags|args|arguments|params))[>}]?$"
)
_ALTERNATIVE = pattern(r"\|[ \t]*--?[A-Za-z]")
_SYNOPSIS_LINE = pattern(r"\n[ \t]+(?=\[?--?[A-Za-z])")


class Word(NamedTuple):
    text: str
    """Without its quotes."""
    start: int
    end: int
    literal: bool = True
    """False when a placeholder, a variable or a substitution is part of it."""
    optional: bool = False
    spread: bool = False
    """It may stand for any number of words."""


def split_commands(text: str) -> list[list[Word]]:
    """The commands in order of their start. A substitution counts as a separate command."""
    lexer = _Lexer(text)
    lexer.sequence("", 0)
    return sorted(lexer.commands, key=lambda words: words[0].start)


class _Lexer:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.commands: list[list[Word]] = []
        self.heredocs: list[str] = []

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.text, self.at)
        self.at = found.end() if found else self.at
        return found

    def sequence(self, closer: str, depth: int) -> None:
        if not closer:
            self.take(_PROMPT)
        while self.at < len(self.text):
            if words := self.command(closer, depth):
                self.commands.append(words)
            ending = self.text[self.at : self.at + 1]
            self.at += 1
            if ending == closer or (ending == "\n" and closer == "`"):
                return
            if ending == "\n":
                self.skip_heredocs()
                self.take(_PROMPT)

    def skip_heredocs(self) -> None:
        for name in self.heredocs:
            last_line = re.compile(rf"^[ \t>]*{re.escape(name)}[ \t)\"]*$", re.M)
            end = last_line.search(self.text, self.at)
            self.at = end.end() if end else len(self.text)
        self.heredocs = []

    def command(self, closer: str, depth: int) -> list[Word]:
        words: list[Word] = []
        brackets = 0
        while True:
            self.take(_GAP)
            sign = self.text[self.at : self.at + 1]
            if not brackets and (plain := self.take(_PLAIN_WORD)):
                words.append(Word(plain[0], *plain.span()))
            elif sign == "#":
                end = self.text.find("\n", self.at)
                self.at = end if end >= 0 else len(self.text)
            elif sign == "\n" and words and self.take(_SYNOPSIS_LINE):
                # Options on lines of their own, with no backslash, are a synopsis.
                words.append(Word("...", self.at, self.at, False, True, True))
                if self.text[self.at] != "[":
                    self.at -= 1
                    return words
            elif words and (sign == "[" or (sign == "(" and self.text.startswith("(-", self.at))):
                brackets, self.at = brackets + 1, self.at + 1
            elif sign and brackets and sign in "])|":
                brackets, self.at = brackets - (sign != "|"), self.at + 1
            elif sign == "|" and words and _ALTERNATIVE.match(self.text, self.at):
                words.append(Word("...", self.at, self.at, False, True, True))
                self.at += 1
            elif sign in ("", "\n") or not self.redirection(closer, depth):
                if sign in ("", "\n", ";", "|", "&", "(", ")", closer):
                    return words
                words.append(self.word(closer, depth, brackets > 0))

    def redirection(self, closer: str, depth: int) -> bool:
        if self.text.startswith(("<(", ">("), self.at) or _PLACEHOLDER.match(self.text, self.at):
            return False
        if heredoc := self.take(_HEREDOC):
            self.heredocs.append(heredoc[2])
            return True
        redirect = self.take(_REDIRECT)
        if redirect and not redirect[1]:
            self.take(_GAP)
            if self.text[self.at : self.at + 1] not in ("", "\n", ")", closer):
                self.word(closer, depth, False)
        return redirect is not None

    def word(self, closer: str, depth: int, optional: bool) -> Word:
        start, parts, literal = self.at, [], True
        while piece := self.piece(closer, depth, optional, self.at == start):
            parts.append(piece[0])
            literal = literal and piece[1]
        self.at = max(self.at, start + 1)
        text = "".join(parts)
        quoted_text = self.text[start] in "'\"" and "$" not in text
        bare_name = text.isalpha() and text.islower() and not optional
        spread = not quoted_text and not bare_name and _SPREAD.search(text[:200]) is not None
        literal = literal and not spread and not (optional and not text.startswith("-"))
        return Word(text, start, self.at, literal, optional, spread)

    def piece(
        self, closer: str, depth: int, optional: bool, first: bool
    ) -> tuple[str, bool] | None:
        """The next part of a word, and whether it is literal; None at the word's end."""
        start, sign = self.at, self.text[self.at : self.at + 1]
        if found := self.take(_PLAIN):
            return found[0], "*" not in found[0]
        if found := self.take(_PLACEHOLDER) or self.take(_BRACES):
            return found[0], False
        if self.text.startswith(("$(", "<(", ">("), start) or (sign == "`" and closer != "`"):
            self.substitution(depth)
            return self.text[start : self.at], False
        if sign and sign in "'\"":
            return self.quotation(sign, depth)
        if sign == "\\" and not _GAP.match(self.text, start):
            self.at = min(start + 2, len(self.text))
            escaped = self.text[start + 1 : self.at]
            # Before a letter it is a Windows path's separator.
            is_path = escaped.isalnum() or escaped in "._"
            return "\\" + escaped if is_path else escaped, escaped != "|"
        alternative = sign == "|" and not first and self.text[start + 1 : start + 2].isalnum()
        if alternative or (sign and sign in "${}") or (sign and sign in "[]" and not optional):
            self.at += 1
            return sign, False
        return None

    def substitution(self, depth: int) -> None:
        closer = "`" if self.text[self.at] == "`" else ")"
        self.at += 1 if closer == "`" else 2
        if depth < _MAX_DEPTH:
            self.sequence(closer, depth + 1)
        self.at = min(self.at, len(self.text))

    def quotation(self, quote: str, depth: int) -> tuple[str, bool]:
        start = self.at = self.at + 1
        if self.text.find(quote, start) < 0:
            return quote, False
        if quote == "'":
            self.at = self.text.index("'", start)
        else:
            while self.take(_QUOTED) and self.text.startswith("$(", self.at):
                self.substitution(depth)
        text = self.text[start : self.at]
        self.at = min(self.at + 1, len(self.text))
        return text, not re.search(r"[$<{]|\.\.\.|…|^\[.*\]$|\w\|\w", text[:500])
