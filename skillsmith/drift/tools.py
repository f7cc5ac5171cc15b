"""The verdict on each MCP tool that a document names, for the servers that a folder bundles."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.drift import vocabulary, wording
from skillsmith.drift.decision import Claim, Evidence, Verdict, decide, when
from skillsmith.drift.passage import passage_at
from skillsmith.interfaces.model import Interface
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Block, Span
from skillsmith.subjects.document_set import DocumentSet
from skillsmith.subjects.folder import Folder, once_per_folder

_QUALIFIED = pattern(
    r"mcp__(?P<long>[A-Za-z0-9-]+(?:_[A-Za-z0-9-]+)*)__(?P<tool>[A-Za-z][A-Za-z0-9_-]*)(?![*<{])"
    r"|(?<![\w/.:@-])(?P<short>[A-Za-z][\w-]*):(?P<name>[A-Za-z][A-Za-z0-9_-]*)(?![*<{/:@]|\.\w)",
    re.ASCII,
)
_HOST_TOOLS = frozenset(
    """read write edit bash shell grep glob task terminal fetch search browser memory todo read_file
    write_file edit_file web_search web_fetch web_extract apply_patch delegate_task execute_code
    run_in_terminal update_plan tool_name""".split()
)


class Server(NamedTuple):
    script: str
    interface: Interface
    names: frozenset[str]
    """What documents call it, in `_plain` form."""


class _ToolMention(NamedTuple):
    location: Location
    tool: str
    server: Server
    qualified: bool


@once_per_folder
def servers(folder: Folder) -> list[Server]:
    found = []
    for script in folder.programs:
        text = folder.text(script) or ""
        is_about_mcp = "mcp" in text or "modelcontextprotocol" in text
        if folder.commands_for(script) or (is_about_mcp and not folder.is_sample(script)):
            interface = folder.interface(script)
            if interface and interface.tools:
                found.append(Server(script, interface, _names(folder, script, interface)))
    return found


def _plain(name: str) -> str:
    return re.sub(r"[\W_]|mcp|server", "", name.lower())


def _names(folder: Folder, script: str, interface: Interface) -> frozenset[str]:
    """Users register a server under any name, so a prefix before one of its tools counts too."""
    tools = {tool.name for tool in interface.tools}
    written = [found for one in folder.documents for found in _QUALIFIED.finditer(one.text)]
    names = {f["long"] or f["short"] for f in written if (f["tool"] or f["name"]) in tools}
    names |= {interface.server_name or "", posixpath.splitext(posixpath.basename(script))[0]}
    if not folder.program:
        names |= set(folder.commands_for(script))
    elif isinstance(folder, DocumentSet):
        prefixes = {found["long"] for found in written if found["long"]}
        names |= {folder.command} if folder.command else prefixes if len(prefixes) == 1 else set()
    return frozenset(filter(None, map(_plain, names)))


def tool_verdicts(folder: Folder) -> Iterator[tuple[Server, Verdict]]:
    real = {tool.name for server in servers(folder) for tool in server.interface.tools}
    for mention in _tool_mentions(folder):
        claim = Claim("tool", mention.location, mention.tool)
        if mention.tool in real:
            yield mention.server, Verdict(claim)
        else:
            yield mention.server, decide(claim, "unknown-tool", _evidence(folder, mention))


def _evidence(folder: Folder, mention: _ToolMention) -> Iterator[Evidence | None]:
    where, server = mention.location, mention.server
    yield when(not server.interface.tools_complete, "excuse", "the server may have more tools")
    yield Evidence("strong", f"it is given as a tool of {server.script}")
    yield when(mention.qualified, "proof", "it has the server's full prefix")
    document = folder.document(folder.relative(where.path))
    if document and (passage := passage_at(document, where)):
        yield wording.marked_wrong(passage)
        yield from wording.contrary(passage, "absent", "past")


def _tool_mentions(folder: Folder) -> Iterator[_ToolMention]:
    known = servers(folder)
    for document in folder.documents if known else ():
        for found in _QUALIFIED.finditer(document.text):
            group = "tool" if found["long"] else "name"
            is_code = document.text[found.start() - 1 : found.start()] == "`"
            looks_so = found["long"] or is_code or "_" in found["name"]
            for server in known if looks_so else ():
                if _plain(found["long"] or found["short"]) in server.names:
                    where = document.at(found.start(group), len(found[group]))
                    yield _ToolMention(where, found[group], server, bool(found["long"]))
        if len(known) == 1:
            yield from _in_prose(folder, document, known[0])


def _in_prose(folder: Folder, document: Document, server: Server) -> Iterator[_ToolMention]:
    tools = {tool.name for tool in server.interface.tools}
    file_name, source = posixpath.basename(server.script), folder.text(server.script) or ""
    for section in _sections(document):
        spans = [s for block in section if block.kind != "code" for s in document.inlines(block)[0]]
        text = "\n".join(block.text for block in section)
        prefixes = {_plain(found["long"]) for found in _QUALIFIED.finditer(text) if found["long"]}
        named = file_name in text or any(_tool_name(span) in tools for span in spans)
        if prefixes - server.names or not (named or folder.program or "MCP" in section[0].text):
            continue
        for span in spans:
            name = _tool_name(span)
            if not name or name in _HOST_TOOLS or re.search(rf"\b{name}\b *[:=,)]", source):
                continue
            if _is_called_a_tool(span) or _is_listed_with(span, spans, tools):
                where = document.locate(span.block, span.start, len(name))
                yield _ToolMention(where, name, server, False)


def _sections(document: Document) -> list[list[Block]]:
    sections: list[list[Block]] = []
    for block in document.blocks:
        if block.kind == "heading" or not sections:
            sections.append([])
        sections[-1].append(block)
    return sections


def _tool_name(span: Span) -> str:
    found = re.fullmatch(r"([a-z][A-Za-z0-9_-]*)(?:\(.*\))?", span.text)
    return found[1] if found else ""


def _is_called_a_tool(span: Span) -> bool:
    text, end = span.block.text, span.start + len(span.text)
    before = text[max(span.start - 30, 0) : span.start].rstrip("`*:： ").lower()
    after = text[end : end + 30].lstrip("`*").lower()
    if (word := vocabulary.find("tool", "before", before)) and before.endswith(word):
        return True
    is_a_tool = vocabulary.find("tool", "after", after)
    return bool(is_a_tool and not vocabulary.find("argument", "after", after))


def _is_listed_with(span: Span, spans: list[Span], tools: set[str]) -> bool:
    """It heads a row or item, in a table or list most of whose entries are real tools."""

    def shape(other: Span) -> tuple[str, int] | None:
        block = other.block
        heads = not block.text[: other.start].strip("|*` ") and (block.kind == "row" or block.depth)
        return (block.kind, block.depth) if heads and _tool_name(other) else None

    entries = [other for other in spans if shape(other) == shape(span)] if shape(span) else []
    real = [other.block.line for other in entries if _tool_name(other) in tools]
    return len(real) * 2 >= len(entries) and any(abs(line - span.block.line) <= 3 for line in real)
