"""Moves sections of a router to references/ until it fits its budget."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import count

from skillsmith.build.locales import Locale, say
from skillsmith.build.render import line_ending
from skillsmith.core.tokens import estimate
from skillsmith.jobs.importing.original import Original
from skillsmith.jobs.importing.relink import REFERENCES, Move, Relinker
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.cost import Part, sections
from skillsmith.subjects.folder import MARKDOWN
from skillsmith.workspace.contents import Content
from skillsmith.workspace.discovery import ENTRY
from skillsmith.workspace.settings import Budgets
from skillsmith.workspace.textfile import decode

# Hosts fill these in, or run them, in SKILL.md and nowhere else.
_ROUTER_ONLY = re.compile(
    r"\$ARGUMENTS\b|\$\{(?:CLAUDE|HERMES)_\w+\}|(?<!\S)!`[^`\n]+`|^ *```!", re.M
)
# A blank line or an HTML anchor just above a heading. It stays with that heading.
_BETWEEN = re.compile(r"\s*(?:<a\s+(?:id|name)=[^<>]*>\s*(?:</a>)?)?\s*", re.I)
_FILE_WIDE = re.compile(r"^<!--[ \t]*skillsmith:[ \t]*ignore-file\b[^\n]*?-->", re.M)
_LONGEST_NAME = 48

Words = Callable[[], Locale]
"""Called only when a section moves, since not every language has generated words."""


@dataclass(frozen=True)
class Split:
    skill: Original
    moved: tuple[str, ...]
    tokens_before: int
    tokens_after: int
    obstacle: str | None = None
    """Why the router is still over its budget."""


def split(skill: Original, head: str, budgets: Budgets, words: Words) -> Split:
    """`head` is the built frontmatter, which counts toward the budget."""
    router = _parsed(skill.body)
    taken = {path.casefold() for path in skill.files} | {f"{REFERENCES}/skill.md"}
    parts = _sections(router)
    free = [p for p in parts if not _ROUTER_ONLY.search(_text(router, p.line, p.end_line))]
    pinned = len(parts) - len(free)
    moves: list[Move] = []
    before = size = _size(head, skill.body)
    result = skill
    locale: Locale = {}
    while free and (size[0] > budgets.router_tokens or size[1] > budgets.router_lines):
        by_tokens = size[0] > budgets.router_tokens
        part = max(free, key=lambda part: part.tokens if by_tokens else part.end_line - part.line)
        free.remove(part)
        locale = locale or words()
        move = _move(router, part, _file_name(part.title, taken))
        tried = _apply(skill, router, sorted([*moves, move], key=lambda move: move.line), locale)
        after = _size(head, tried.body)
        if after[0] < size[0] if by_tokens else after[1] < size[1]:
            moves.append(move)
            taken.add(move.path)
            result, size = tried, after
    obstacle = None
    if size[0] > budgets.router_tokens or size[1] > budgets.router_lines:
        obstacle = "what remains is in no section that is worth moving"
        if pinned:
            obstacle = "sections with $ARGUMENTS, a host's variable or a !`command` must stay in it"
    return Split(result, tuple(move.path for move in moves), before[0], size[0], obstacle)


def split_alike(
    skill: Original, head: str, model: str, files: Collection[str], words: Words
) -> Split:
    """Move the sections that `model`, which `skill` translates, has moved to `files`.

    Sections are matched by their order, so nothing moves unless both have equally many.
    """
    theirs, router = _parsed(model), _parsed(skill.body)
    moves: list[Move] = []
    if len(_sections(theirs)) == len(_sections(router)):
        for stub, part in zip(_sections(theirs), _sections(router), strict=True):
            cue = _text(theirs, _heading_end(theirs, stub), stub.end_line).strip().split("\n")[0]
            named = re.search(rf"`({REFERENCES}/[^`/]+\.md)`", cue)
            if named and named[1] in files and all(move.path != named[1] for move in moves):
                moves.append(_move(router, part, named[1]))
    result = _apply(skill, router, moves, words()) if moves else skill
    before, after = _size(head, skill.body), _size(head, result.body)
    return Split(result, tuple(move.path for move in moves), before[0], after[0])


def _parsed(text: str, body_start: int | None = 0) -> Document:
    return Document(ENTRY, re.sub(r"\r\n?", "\n", text), body_start)


def _size(head: str, body: str) -> tuple[int, int]:
    """Tokens and lines."""
    text = decode((head + body).encode()).text
    return estimate(text), text.count("\n") + (not text.endswith("\n"))


def _sections(router: Document) -> list[Part]:
    """A heading inside a list item starts no section."""
    parts: list[Part] = []
    for part in sections(router):
        block = router.block_at(part.line)
        if block and not block.depth:
            parts.append(part)
        elif parts:
            last = parts.pop()
            parts.append(last._replace(end_line=part.end_line, tokens=last.tokens + part.tokens))
    return parts


def _text(router: Document, line: int, end: int) -> str:
    return "\n".join(router.lines[line - 1 : end - 1])


def _heading_end(router: Document, part: Part) -> int:
    block = router.block_at(part.line)
    is_underlined = block and not re.match(r"#{1,6}(?:\s|$)", router.lines[part.line - 1])
    return part.line + (block.text.count("\n") + 2 if block and is_underlined else 1)


def _move(router: Document, part: Part, path: str) -> Move:
    heading_end, end = _heading_end(router, part), part.end_line
    while end > heading_end and _BETWEEN.fullmatch(router.lines[end - 2]):
        end -= 1
    return Move(part.title, part.line, heading_end, end, path)


def _file_name(title: str, taken: Collection[str]) -> str:
    """ASCII, since not every installer finds other paths in SKILL.md."""
    letters = unicodedata.normalize("NFKD", title.casefold()).encode("ascii", "ignore").decode()
    words = "-".join(re.findall("[a-z0-9]+", letters))
    if len(words) > _LONGEST_NAME:
        words = words[: _LONGEST_NAME + 1].rsplit("-", 1)[0]
    stem = words if re.search("[a-z]", words) else f"section-{words}".rstrip("-")
    paths = (f"{REFERENCES}/{stem}{f'-{n}' if n > 1 else ''}.md" for n in count(1))
    return next(path for path in paths if path not in taken)


def _apply(skill: Original, router: Document, moves: Sequence[Move], locale: Locale) -> Original:
    relinker = Relinker(router, moves, skill.files)
    lines = relinker.relinked(skill.body, router, ENTRY)
    in_place = relinker.relinked(skill.body, router, ENTRY, to=ENTRY)
    ending = line_ending(skill.body)

    def completed(text: str, file: str) -> str:
        # A comment that silences a rule for the whole file must still cover the moved text.
        silenced = [found for found in _FILE_WIDE.findall(router.text) if found not in text]
        for extra in (*relinker.definitions(text, file), *silenced):
            text = text.rstrip("\r\n") + f"\n\n{extra}\n".replace("\n", ending)
        return text

    files = {path: _inbound(relinker, path, content) for path, content in skill.files.items()}
    kept = "".join(line for n, line in enumerate(lines, 1) if relinker.home(n) == ENTRY)
    unnamed = [path for path in skill.files if path not in kept]
    pieces, position = [], 0
    for move in moves:
        text = "".join(lines[move.line - 1 : move.end - 1])
        files[move.path] = Content(completed(text, move.path).encode())
        needed = [path for path in unnamed if _names(_text(router, move.line, move.end), path)]
        unnamed = [path for path in unnamed if path not in needed]
        pieces += in_place[position : move.heading_end - 1]
        pieces.append(ending + _cue(move, needed, locale) + ending)
        position = move.end - 1
        if position < len(lines) and lines[position].strip():
            pieces.append(ending)
    return replace(skill, body=completed("".join(pieces + lines[position:]), ENTRY), files=files)


def _names(text: str, path: str) -> bool:
    pattern = rf"(?<![\w/.-])(?:\./|\{{\w+\}}/)?{re.escape(path)}(?![\w/-])"
    looks_like_path = "/" in path or "." in path
    return looks_like_path and path in text and re.search(pattern, text, re.A) is not None


def _cue(move: Move, needed: list[str], locale: Locale) -> str:
    """The line that replaces a section. It lists the section's files, or Hermes omits them."""
    title = re.sub(r"([\\<\[*`])", r"\\\1", move.title.rstrip(":：").strip())
    topic = say(locale, "topic", title=title)
    cue = say(locale, "read_when", path=f"`{move.path}`", when=topic)
    paths = locale["comma"].join(f"`{path}`" for path in needed)
    return cue + locale["space"] + say(locale, "supporting", paths=paths) if needed else cue


def _inbound(relinker: Relinker, path: str, content: Content) -> Content:
    """A support file changes only where it links to an anchor that has moved."""
    if not path.lower().endswith(MARKDOWN) or f"{ENTRY}#".encode() not in content.data:
        return content
    if decode(content.data).encoding:
        return content
    text = content.data.decode()
    lines = relinker.relinked(text, _parsed(text, None), path)
    return content._replace(data="".join(lines).encode())
