"""Read an MCP server's reply to `tools/list`."""

import json
from typing import Any

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.literals import Lines
from skillsmith.interfaces.model import Files, Interface, Named

_NAME = pattern(r'"name"\s*+:\s*+"([^"\\\n]*+)"')


def read(path: str, text: str, files: Files) -> Interface | None:
    """Takes the JSON-RPC reply, its `result`, the bare list, or a log with one message a line."""
    whole = _decode(text)
    logged = (line.removeprefix("data:") for line in text.split("\n") if '"result"' in line)
    replies = [
        message.get("result", message) if isinstance(message, dict) else {"tools": message}
        for message in (map(_decode, logged) if whole is None else [whole])
    ]
    results: list[dict[str, Any]] = [result for result in replies if isinstance(result, dict)]
    pages = [result for result in results if isinstance(result.get("tools"), list)]
    entries = [entry for page in pages for entry in page["tools"]]
    is_named = (isinstance(one, dict) and isinstance(one.get("name"), str) for one in entries)
    if not pages or not all(is_named):
        return None
    offsets = {match[1]: match.start(1) for match in reversed(list(_NAME.finditer(text)))}
    lines = Lines(path, text)
    servers = [one["serverInfo"] for one in results if isinstance(one.get("serverInfo"), dict)]
    name = servers[0].get("name") if servers else None
    return Interface(
        tools=tuple(Named(e["name"], lines.place(offsets.get(e["name"], 0))) for e in entries),
        tools_complete=pages[-1].get("nextCursor") is None,
        server_name=name if isinstance(name, str) else None,
    )


def _decode(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return None
