"""mistune's block parser, taught to remember lines."""

import re
from functools import cache
from typing import Any

from mistune import BlockParser, BlockState

from skillsmith.core.patterns import pattern
from skillsmith.parsing.markdown.fences import language_of
from skillsmith.parsing.markdown.model import Block

_EMPTY_ITEM = pattern(r"[ \t]*(?:[-*+]|\d+[.)])[ \t]*$", re.M)
_DELIMITER_ROW = pattern(r" *\|? *:?-+:? *(?:\| *:?-+:? *)*\|? *")
_PLAIN_LINES = pattern(r"(.*\n?(?:(?:[^\W\d_]|\||\*\*\w).*\n?)*+)(\n++(?=\S))?")
_GAP = pattern(r"\n++(?=\S)")
_TEXT_LINE = (
    r"""(?:[^\0-\x7f\s\d]|[A-Za-z("'/$]|\d+[ a-z]|\*\*?[\w`\[]|`(?!``)|\[[^][\n\\]*\](?!:)).*\n"""
)
# One paragraph after a marker, and then another item or an unindented block.
_SIMPLE_ITEM = pattern(
    rf"(?:[-*+] ({_TEXT_LINE}(?:(?:  )?{_TEXT_LINE})*+)|\d\. ({_TEXT_LINE}(?:   {_TEXT_LINE})*+))"
    r"(?:\n++(?![ \t])|(?=[-*+] \S|\d\. \S)|\Z)"
)


class _State(BlockState):
    def __init__(self, parent: "_State | None" = None) -> None:
        super().__init__(parent)
        self.known_offset = 0
        self.known_line = 1
        self.opened: list[tuple[int, bool]] = []
        """For each open container, where its next child starts and whether it is a list."""
        self.start = 0

    def line_at(self, offset: int) -> int:
        if offset >= self.known_offset:
            self.known_line += self.src.count("\n", self.known_offset, offset)
        else:
            self.known_line -= self.src.count("\n", offset, self.known_offset)
        self.known_offset = offset
        return self.known_line

    def child_state(self, src: str, lazy_line_starts: set[int] | None = None) -> BlockState:
        child = _State(self)
        child.process(src)
        child.lazy_line_starts = lazy_line_starts or child.lazy_line_starts
        start, is_list = self.opened[-1]
        child.known_line = self.line_at(start) + bool(
            is_list and _EMPTY_ITEM.match(self.src, start)
        )
        # mistune has already consumed the next item's first line.
        self.opened[-1] = (self.src.rfind("\n", 0, self.cursor - 1) + 1, is_list)
        return child

    def append_token(self, token: dict[str, Any]) -> None:
        if "raw" in token or "text" in token:
            token["line"] = self.line_at(self.start)
        self.tokens.append(token)

    def add_paragraph(self, text: str) -> None:
        if self.tokens and self.tokens[-1]["type"] == "paragraph":
            self.tokens[-1]["text"] += text
        else:
            line = self.line_at(self.cursor)
            self.tokens.append({"type": "paragraph", "text": text, "line": line})


class _Parser(BlockParser):
    def parse_method(self, m: re.Match[str], state: Any) -> int | None:
        kind = m.lastgroup
        state.start = m.start()
        if kind not in ("list", "block_quote"):
            return super().parse_method(m, state)
        if kind == "block_quote" and state.opened:
            # Leave it to the main loop, or alternating lists and quotes recurse without end.
            return m.start()
        if kind == "list" and (end := _take_simple_items(state, m.start())):
            return end
        state.opened.append((m.start(), kind == "list"))
        end = super().parse_method(m, state)
        state.opened.pop()
        return end

    def _parse_indent_code_fast(self, state: Any) -> int | None:
        if state.src[state.cursor] not in " \t":
            return None
        state.start = state.cursor
        return super()._parse_indent_code_fast(state)

    def _parse_plain_paragraph(self, state: BlockState, sc: re.Pattern[str]) -> bool:
        # No block starts on this line. mistune would now search for one at every character.
        lines = _PLAIN_LINES.match(state.src, state.cursor)
        assert lines  # the cursor is before the end
        state.add_paragraph(lines[1])
        state.tokens += [{"type": "blank_line"}] if lines[2] else []
        state.cursor = lines.end()
        return True

    def parse_atx_heading(self, m: re.Match[str], state: BlockState) -> int:
        # The text stays whole: mistune's trimming of closing hashes is quadratic.
        attrs = {"level": len(m["atx_1"])}
        state.append_token({"type": "heading", "text": m["atx_2"].lstrip(), "attrs": attrs})
        return gap.end() if (gap := _GAP.match(state.src, m.end())) else m.end() + 1

    def parse_ref_link(self, m: re.Match[str], state: Any) -> int | None:
        last = state.last_token()
        continues = last and last["type"] == "paragraph"
        end = super().parse_ref_link(m, state)
        if end and not continues:
            state.append_token({"type": "definition", "text": state.src[m.start() : end]})
        return end


def _take_simple_items(state: _State, start: int) -> int | None:
    """Most items are one paragraph, for which mistune's list parser is five times too slow."""
    items, end = [], start
    in_paragraph = state.tokens and state.tokens[-1]["type"] == "paragraph"
    # Only a list that starts at 1 may interrupt a paragraph.
    while not (in_paragraph and state.src[start] in "023456789") and (
        item := _SIMPLE_ITEM.match(state.src, end)
    ):
        text = (item[1] or "").replace("\n  ", "\n") or item[2].replace("\n   ", "\n")
        items.append({"type": "paragraph", "text": text, "line": state.line_at(end)})
        end = item.end()
    if items:
        state.tokens.append({"type": "list", "children": [{"children": items}], "tight": False})
    return end if items else None


_parser = cache(_Parser)


def parse_blocks(text: str, first_line: int) -> tuple[list[Block], dict[str, Any]]:
    """The leaf blocks in reading order, and the link definitions that inline parsing needs."""
    state = _State()
    state.known_line = first_line
    state.process(text if text.endswith("\n") else text + "\n")
    _parser().parse(state)
    blocks: list[Block] = []
    _flatten(state.tokens, 0, blocks)
    return blocks, {"ref_links": state.env["ref_links"]}


def _flatten(tokens: list[dict[str, Any]], depth: int, blocks: list[Block]) -> None:
    for token in tokens:
        match token["type"]:
            case "paragraph" | "block_text":
                text = token["text"].rstrip("\n")
                block = Block("paragraph", token["line"], text, 0, "", depth)
                blocks += _split_table(block) if "|" in text and "\n" in text else [block]
            case "list":
                for item in token["children"]:
                    _flatten(item["children"], depth + 1, blocks)
            case "block_quote":
                _flatten(token["children"], depth + 1, blocks)
            case "heading":
                text, level = token["text"].rstrip("\n"), token["attrs"]["level"]
                blocks.append(Block("heading", token["line"], text, level, "", depth))
            case "block_code":
                fenced = token["style"] == "fenced"
                info = token.get("attrs", {}).get("info", "") if fenced else "indented"
                line, language = token["line"] + fenced, language_of(info)
                blocks.append(Block("code", line, token["raw"], 0, language, depth))
            case "block_html":
                blocks.append(Block("html", token["line"], token["raw"], 0, "", depth))
            case "definition":
                blocks.append(Block("definition", token["line"], token["text"], 0, "", depth))


def _split_table(paragraph: Block) -> list[Block]:
    """Each row becomes a block, so that a stray backtick cannot reach into the next one."""
    lines = paragraph.text.split("\n")
    rule = next((n for n in range(1, len(lines)) if _is_delimiter_row(lines[n])), None)
    if rule is None:
        return [paragraph]
    blocks = [paragraph._replace(text="\n".join(lines[: rule - 1]))] if rule > 1 else []
    for place, row in enumerate([rule - 1, *range(rule + 1, len(lines))]):
        blocks.append(Block("row", paragraph.line + row, lines[row], place, "", paragraph.depth))
    return blocks


def _is_delimiter_row(line: str) -> bool:
    if "|" not in line or line.strip("|-: "):
        return False
    return _DELIMITER_ROW.fullmatch(line.replace(" ", "")) is not None
