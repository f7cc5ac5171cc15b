"""List the tools of an MCP server that speaks over stdin and stdout."""

import io
import json
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import IO, Any, cast

from skillsmith import __version__
from skillsmith.core.errors import SkillsmithError
from skillsmith.interfaces.capture_file import server_file
from skillsmith.jobs.capturing.launch import environment, last_words, resolved
from skillsmith.jobs.capturing.program import Capture
from skillsmith.jobs.processes import PipeReader, started

MAX_BYTES, MAX_PAGES = 20_000_000, 1000
_POLL_SECONDS = 0.005
_HELLO = {
    "protocolVersion": "2025-06-18",
    "capabilities": {},
    "clientInfo": {"name": "skillsmith", "version": __version__},
}
_METHOD_NOT_FOUND = {"code": -32601, "message": "Method not found"}


def capture_server(command: Sequence[str], seconds: float) -> Capture:
    """It calls no tool."""
    with started(resolved(command), env=environment(), stdin=subprocess.PIPE) as tree:
        session = _Session(tree.root, seconds)
        info = session.ask("initialize", _HELLO).get("serverInfo")
        session.send({"method": "notifications/initialized"})
        tools = _all_tools(session)
    name = info.get("name") if isinstance(info, dict) else None
    return Capture(server_file(name if isinstance(name, str) else "", tools), len(tools))


def _all_tools(session: "_Session") -> dict[str, list[str]]:
    tools: dict[str, list[str]] = {}
    cursors: list[object] = []
    while len(cursors) < MAX_PAGES:
        page = session.ask("tools/list", {"cursor": cursors[-1]} if cursors else {})
        tools |= _tools_of(page)
        cursor = page.get("nextCursor")
        # An empty cursor is a cursor. A server that means "no more" by it gives it once again.
        if cursor is None or (cursor == "" and cursor in cursors):
            return tools
        if cursor in cursors:
            raise SkillsmithError("the server gave the same cursor twice, so its list has no end")
        cursors.append(cursor)
    raise SkillsmithError(f"the server has more than {MAX_PAGES:,} pages of tools")


def _tools_of(page: dict[str, Any]) -> dict[str, list[str]]:
    listed = page.get("tools")
    if not isinstance(listed, list) or not all(
        isinstance(tool, dict) and isinstance(tool.get("name"), str) for tool in listed
    ):
        raise SkillsmithError("the server's answer to tools/list is no list of named tools")
    return {
        tool["name"]: list(_member(_member(tool, "inputSchema"), "properties")) for tool in listed
    }


def _member(table: dict[str, Any], key: str) -> dict[str, Any]:
    return value if isinstance(value := table.get(key), dict) else {}


class _Session:
    """JSON-RPC, with one message to a line."""

    def __init__(self, process: "subprocess.Popen[bytes]", seconds: float) -> None:
        self._input, self._seconds = cast(IO[bytes], process.stdin), seconds
        self._output = PipeReader(cast(io.BufferedReader, process.stdout), MAX_BYTES)
        self._log = PipeReader(cast(io.BufferedReader, process.stderr), MAX_BYTES)
        self._read = self._last_id = 0

    def send(self, message: dict[str, Any]) -> None:
        # A server that has exited is noticed while waiting for its answer.
        with suppress(OSError):
            self._input.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
            self._input.flush()

    def ask(self, method: str, params: dict[str, Any]) -> dict[str, Any]:
        self._last_id += 1
        self.send({"id": self._last_id, "method": method, "params": params})
        deadline = time.monotonic() + self._seconds
        while True:
            message = self._receive(method, deadline)
            if "method" in message and "id" in message:
                is_ping = message["method"] == "ping"
                reply = {"result": {}} if is_ping else {"error": _METHOD_NOT_FOUND}
                self.send({"id": message["id"], **reply})
            elif message.get("id") == self._last_id:
                if "error" in message:
                    said = _member(message, "error").get("message", "")
                    raise SkillsmithError(f"the server refused {method}: {str(said)[:200]}")
                return _member(message, "result")

    def _receive(self, method: str, deadline: float) -> dict[str, Any]:
        """Empty for a line that is no message, such as a banner."""
        while time.monotonic() < deadline:
            has_ended = not self._output.is_alive()
            if self._output.is_full or self._log.is_full:
                raise SkillsmithError(f"the server printed more than {MAX_BYTES:,} bytes")
            if end := self._output.data.find(b"\n", self._read) + 1:
                line, self._read = self._output.data[self._read : end], end
                with suppress(ValueError, RecursionError):
                    return message if isinstance(message := json.loads(line), dict) else {}
                return {}
            if has_ended:
                self._log.join(1)
                raise self._failure(f"ended before it answered {method}")
            time.sleep(_POLL_SECONDS)
        raise self._failure(f"did not answer {method} within {self._seconds:g} seconds")

    def _failure(self, what: str) -> SkillsmithError:
        said = last_words(bytes(self._log.data[-10_000:]))
        return SkillsmithError(f"the server {what}" + (f": {said}" if said else ""))
