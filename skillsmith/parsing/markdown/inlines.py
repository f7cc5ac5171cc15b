"""mistune's inline parser, taught to remember offsets."""

import html
import re
from functools import cache
from typing import Any
from urllib.parse import unquote

from mistune import InlineParser, InlineState

from skillsmith.core.patterns import pattern
from skillsmith.parsing.markdown.model import Block, Link, Span

_SIMPLE_PIECE = pattern(
    r"`(?P<code>[^`]+)`|\]\((?P<target>[^\s()<>`]+)\)|\]\(|\[|\]|<(?![ =\d]|br>)"
)
_DESTINATION = pattern(r"\s*(?:<([^<>\n]*)>|((?:[^\s()\\]|\\.|\([^\s()]*\))*))")
_DEFINITION = pattern(r"\s*(\[)(?!\^)(?:[^\\\]]|\\.)*\]:")
_HTML_LINK = pattern(r"""<(?:a|img)\s[^<>]{0,500}?\b(?:href|src)=["']([^"'<>]*)["']""", re.I)
_COMMENT = pattern(r"<!--.*?(?:-->|\Z)", re.S)


class _State(InlineState):
    def __init__(self, env: Any, block: Block) -> None:
        super().__init__(env)
        self.src = block.text
        self.block = block
        self.match_start = self.match_end = 0
        self.openers: dict[int, int] = {}
        """Where each `[` began, by the index that the finished link's token will take."""
        self.spans: list[Span] = []
        self.links: list[Link] = []

    def append_token(self, token: dict[str, Any]) -> None:
        kind = token["type"]
        if kind == "codespan":
            code = token["raw"]
            unpadded = self.src[self.match_end : self.match_end + len(code)]
            padded = unpadded.replace("\n", " ") != code
            self.spans.append(Span(self.block, self.match_end + padded, code))
        elif kind in ("link", "image") and "_autolink" not in token and "ref" not in token:
            start = self.openers[len(self.tokens)]
            self.links.append(_link(self.block, start, self.match_end + 1))
        elif kind == "inline_html":
            self.links += _html_links(self.block, token["raw"], self.match_start)
        super().append_token(token)


class _Parser(InlineParser):
    def __init__(self) -> None:
        super().__init__()
        for rule in ("emphasis", "linebreak", "softbreak"):
            self.rules.remove(rule)

    def parse_method(self, m: re.Match[str], state: Any) -> int | None:
        state.match_start, state.match_end = m.span()
        if m.lastgroup == "link":
            state.openers[len(state.tokens)] = m.start()
        return super().parse_method(m, state)

    def finalize_tokens(self, tokens: list[dict[str, Any]], depth: int) -> list[dict[str, Any]]:
        return tokens


_parser = cache(_Parser)


def parse_inlines(block: Block, env: dict[str, Any]) -> tuple[list[Span], list[Link]]:
    """A link by reference counts once, at its definition."""
    text = block.text
    if block.kind == "code":
        return [], []
    if block.kind == "html":
        uncommented = _COMMENT.sub(lambda found: " " * len(found[0]), text)
        return [], _html_links(block, uncommented, 0)
    if block.kind == "definition":
        found = _DEFINITION.match(text)
        return [], [_link(block, found.start(1), found.end())] if found else []
    if "``" not in text and "\\" not in text and (simple := _simple_inlines(block)):
        return simple
    state = _State(env, block)
    _parser().parse(state)
    return state.spans, state.links


def _simple_inlines(block: Block) -> tuple[list[Span], list[Link]] | None:
    """Most blocks hold only plain code spans and links. Anything else is left to mistune."""
    spans, links, opened = [], [], []
    for found in _SIMPLE_PIECE.finditer(block.text):
        if found["code"]:
            spans.append(_simple_span(block, found))
        elif found[0] == "[":
            opened.append(found.start())
        elif found["target"] and len(opened) == 1 and block.text[opened[0] - 1] not in "!]":
            links.append(_resolved(block, opened.pop(), found["target"], found.span("target")))
        elif found[0] == "]":
            opened[-1:] = []
        else:
            return None
    return spans, links


def _simple_span(block: Block, found: re.Match[str]) -> Span:
    code = found[1].replace("\n", " ")
    if code[0] == " " == code[-1] and code.strip(" "):
        return Span(block, found.start(1) + 1, code[1:-1])
    return Span(block, found.start(1), code)


def _link(block: Block, start: int, destination: int) -> Link:
    found = _DESTINATION.match(block.text, destination)
    assert found  # the pattern also matches nothing
    group = 1 if found[1] is not None else 2
    written = re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", found[group])
    return _resolved(block, start, written, found.span(group))


def _html_links(block: Block, text: str, offset: int) -> list[Link]:
    return [
        _resolved(block, offset + tag.start(), tag[1], (offset + tag.start(1), offset + tag.end(1)))
        for tag in _HTML_LINK.finditer(text)
    ]


def _resolved(block: Block, start: int, written: str, place: tuple[int, int]) -> Link:
    target, _, fragment = (html.unescape(written) if ";" in written else written).partition("#")
    return Link(block, start, unquote(target), *place, unquote(fragment))
