"""Fences that end a block too early, or not at all."""

from collections.abc import Iterator
from functools import lru_cache

from skillsmith.core.patterns import pattern
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.fences import Fenced, FenceLine
from skillsmith.structure.samples.flaw import Flaw

_MOST_FENCES = 1000
_MARKDOWN = ("markdown", "md", "mdx")
_PROSE = pattern(r"\n\n(?:#{2,6} \S|\*\*\w|\| .* \|\n\| ?:?--)")
_LANGUAGE_ALONE = pattern(r"\S+(?: \w+| .*=.*)?")
_STRAY = (
    "no code block is open here, so this fence starts one and what follows becomes code; "
    "if it ends a block inside another, give the outer one longer fences, or else delete it"
)


def fence_flaws(document: Document) -> Iterator[Flaw]:
    """The first fault turns code into prose and prose into code, so only that one is certain.

    The search goes on after a block whose intended end is clear.
    """
    blocks, resume = document.fenced, 0
    for index, block in enumerate(blocks):
        if block.opening.start < resume:
            continue
        inner = next((one for one in block.inner if one.could_close(block.opening)), None)
        if not inner and block.closing and _closes_on_an_opening(document, blocks, index):
            inner = block.closing
        if inner and _shows_fences(document, inner):
            continue
        if (block.closing and not inner) or not _is_parsed_alike(document, block):
            continue
        if not inner:
            yield _never_closed(document, block)
            return
        lines = [line for one in blocks[index:] for line in _lines_of(one)]
        closing = _intended_closing(document, lines)
        yield _ends_wrongly(document, block, inner, closing, lines)
        later = (one for one in blocks[index:] if closing and closing == one.closing)
        if closing is None or next(later, None) is None:
            return
        resume = closing.end


def follows_a_broken_fence(document: Document, offset: int) -> bool:
    """Between such a fence and the last one, code and prose may have changed places."""
    first = _first_flaw(document)
    return first is not None and first.start < offset < document.fenced[-1].opening.start


@lru_cache(maxsize=4)
def _first_flaw(document: Document) -> Flaw | None:
    return next(fence_flaws(document), None)


def _lines_of(block: Fenced) -> list[FenceLine]:
    return [block.opening, *block.inner, *filter(None, [block.closing])]


def _shows_fences(document: Document, inner: FenceLine) -> bool:
    """A block may list opening fences, one below the other."""
    below = _around(document, inner)[1]
    return bool(inner.info and below.startswith(inner.marks) and below.strip("`~"))


def _is_parsed_alike(document: Document, block: Fenced) -> bool:
    line = document.at(block.opening.start).line + 1
    index = document.index_at(line)
    if index < 0 or (parsed := document.blocks[index]).kind != "code" or parsed.line != line:
        return False
    last = document.at(len(document.text[: block.end].rstrip())).line
    return parsed.info != "indented" and document.last_line(parsed) >= last


def _closes_on_an_opening(document: Document, blocks: list[Fenced], index: int) -> bool:
    """In a sample of Markdown, an inner block without a language shows only by its spacing."""
    block, following = blocks[index], blocks[index + 1 : index + 2]
    if block.opening.language not in _MARKDOWN or not (block.closing and following):
        return False
    after = following[0].opening
    is_a_pair = not after.info and after.margin == block.closing.margin
    return is_a_pair and _opens(document, block.closing) and _closes(document, after)


def _around(document: Document, fence: FenceLine) -> tuple[str, str]:
    line = document.at(fence.start).line
    below = "".join(document.lines[line : line + 1])
    return document.lines[line - 2].strip(" \t>*"), below.strip(" \t>")


def _opens(document: Document, fence: FenceLine) -> bool:
    above, below = _around(document, fence)
    is_introduced = not above or above.endswith((":", "：")) or above.startswith("#")
    return bool(fence.info or (is_introduced and below and not below.startswith(fence.marks)))


def _closes(document: Document, fence: FenceLine) -> bool:
    above, below = _around(document, fence)
    return bool(above) and (not below or below.startswith(fence.marks))


def _is_a_stray_closing(document: Document, opening: FenceLine) -> bool:
    return not opening.info and not _around(document, opening)[1]


def _intended_closing(document: Document, lines: list[FenceLine]) -> FenceLine | None:
    """The fence that ends the first line's block, if blocks could hold one another."""
    opening, depth = lines[0], 1
    for line in lines[1:]:
        if line.could_close(opening):
            depth += 1 if line.info or (depth == 1 and _opens(document, line)) else -1
            if depth == 0:
                return line
            if depth > 2:
                break
    return None


def _never_closed(document: Document, block: Fenced) -> Flaw:
    opening = block.opening
    rest = document.text[opening.end :]
    if not rest.strip() or _is_a_stray_closing(document, opening):
        message = _STRAY
    else:
        message = "this code block is never closed, so the rest of the file is code; add its fence"
    return Flaw(opening.start, len(opening.marks), message, None, not _PROSE.search(rest))


def _ends_wrongly(
    document: Document,
    block: Fenced,
    inner: FenceLine,
    closing: FenceLine | None,
    lines: list[FenceLine],
) -> Flaw:
    opening, line = block.opening, document.at(inner.start).line
    if inner.info and not _LANGUAGE_ALONE.fullmatch(inner.info):
        message = "text after this fence keeps it from closing the code block; move the text down"
        return Flaw(inner.start, len(inner.marks), message)
    if _is_a_stray_closing(document, opening):
        return Flaw(opening.start, len(opening.marks), _STRAY)
    if closing is None:
        found = f"this code block is still open where the fence on line {line} starts another"
        advice = "close it first, or give it longer fences if it is meant to hold the other"
        return Flaw(opening.start, len(opening.marks), f"{found}; {advice}")
    held = [one.marks for one in lines if one.start <= closing.start]
    marks = opening.marks[0] * (max(map(len, held)) + 1)
    found = f"the block on line {line} has the same fence as this one around it, and ends it early"
    advice = f"write {marks} here and on line {document.at(closing.start).line}"
    whole = document.text[opening.start : closing.start + len(closing.marks)]
    repair = marks + whole[len(opening.marks) : -len(closing.marks)] + marks
    is_certain = opening.language in (*_MARKDOWN, "", "text") and not _opens_again(
        document, lines, closing
    )
    length = len(whole) if is_certain else len(opening.marks)
    return Flaw(opening.start, length, f"{found}; {advice}", repair if is_certain else None)


def _opens_again(document: Document, lines: list[FenceLine], closing: FenceLine) -> bool:
    """Whether a later fence is left without a partner, and so might be the intended end."""
    rest = [line for line in lines if line.start > closing.start]
    if len(rest) > _MOST_FENCES:
        return True
    while rest:
        if not _opens(document, rest[0]) or not (end := _intended_closing(document, rest)):
            return True
        rest = rest[rest.index(end) + 1 :]
    return False
