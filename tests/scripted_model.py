"""Serves a scripted model on loopback while it runs one command: `scripted_model.py JOB.json`.

It is a program of its own because it has to share the command's empty network. It speaks just
enough of Anthropic's Messages API and OpenAI's Responses API. real_agents.py writes the job.
"""

import json
import socket
import struct
import subprocess
import sys
import threading
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

LAST_WORD = {"text": "The script has ended.", "tokens": [1, 1]}


def user_text(request):
    """What the users' side wrote, without tool results, which may quote a worker's marker."""
    texts = []
    for message in request.get("messages") or request.get("input") or []:
        if message.get("role") == "user" or message.get("type") == "agent_message":
            content = message["content"]
            parts = [{"text": content}] if isinstance(content, str) else content
            texts += [part.get("text") or part.get("encrypted_content", "") for part in parts]
    return "\n".join(texts)


def claude_events(step, request):
    sent, written = step["tokens"]
    if "text" in step:
        block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": step["text"]}
    else:
        name = step.get("tool", "Bash")
        block = {"type": "tool_use", "id": f"toolu_{uuid.uuid4().hex}", "name": name, "input": {}}
        arguments = step["arguments"] if "tool" in step else {"command": step["shell"]}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(arguments)}
    message = {
        "id": f"msg_{uuid.uuid4().hex}",
        "type": "message",
        "role": "assistant",
        "model": request["model"],
        "content": [],
        "usage": {"input_tokens": sent, "output_tokens": 1},
    }
    ending = {"stop_reason": "end_turn" if "text" in step else "tool_use"}
    return [
        {"type": "message_start", "message": message},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": ending, "usage": {"output_tokens": written}},
        {"type": "message_stop"},
    ]


def codex_events(step, _request):
    sent, written = step["tokens"]
    name = uuid.uuid4().hex
    if "text" in step:
        content = [{"type": "output_text", "text": step["text"]}]
        item = {"type": "message", "id": f"msg_{name}", "role": "assistant", "content": content}
    elif "shell" in step:
        call = json.dumps({"cmd": step["shell"], "login": False, "yield_time_ms": 30000})
        code = f"text(await tools.exec_command({call}))"
        item = {"type": "custom_tool_call", "call_id": name, "name": "exec", "input": code}
    else:
        namespace, _, tool = step["tool"].rpartition(".")
        item = {"type": "function_call", "call_id": name, "name": tool}
        item["arguments"] = json.dumps(step["arguments"])
        if namespace:
            item["namespace"] = namespace
    usage = {"input_tokens": sent, "output_tokens": written, "total_tokens": sent + written}
    return [
        {"type": "response.created", "response": {"id": f"resp_{name}"}},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": f"resp_{name}", "usage": usage}},
    ]


class Model(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        path = self.path.partition("?")[0]
        events = {"/v1/messages": claude_events, "/v1/responses": codex_events}.get(path)
        if events is None:
            self.send_error(404)
            return
        job, text = self.server.job, user_text(request)
        with self.server.lock, open(job["log"], "a", encoding="utf-8") as log:
            worker = next((marker for marker in job["workers"] if marker in text), None)
            steps = job["workers"][worker] if worker else job["steps"]
            step = steps.pop(0) if steps else LAST_WORD
            print(json.dumps({"worker": worker, "body": request}), file=log)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in events(step, request):
            self.wfile.write(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode())

    def log_message(self, *_):
        pass


def raise_loopback():
    import fcntl

    set_flags, up = 0x8914, 1
    with socket.socket() as handle:
        fcntl.ioctl(handle, set_flags, struct.pack("16sH22x", b"lo", up))


def main(job):
    if job["own_network"]:
        raise_loopback()
    server = ThreadingHTTPServer(("127.0.0.1", 0), Model)
    server.job, server.lock = job, threading.Lock()
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}"
    command = [word.replace("{MODEL_URL}", url) for word in job["command"]]
    return subprocess.run(command, timeout=job["seconds"], check=False).returncode


if __name__ == "__main__":
    sys.exit(main(json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))))
