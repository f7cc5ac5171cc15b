"""The real Claude Code and Codex, installed on first use and run offline with a scripted model.

    agent = Agent("claude", project, home)
    agent.cli("plugin", "validate", ".")
    turn = agent.turn("Fix it.", [shell("make"), say("Done.")])

The model answers each request with the next step, so a turn proves the wiring around a model and
nothing about what a real one would choose.
"""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest
from installer import NO_NODE, environment, find_node, npm_package, offline, run_isolated

from skillsmith.hosts.profiles import load_host

HOSTS = ("claude", "codex")
# Input and output tokens that the model reports for a step.
TOKENS = (100, 10)
_PROGRAMS = {"claude": "@anthropic-ai/claude-code-*/claude", "codex": "@openai/codex/bin/codex.js"}
_ENVIRONMENT = {
    "DISABLE_AUTOUPDATER": "1",
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    "ANTHROPIC_API_KEY": "scripted",
    "SCRIPTED_KEY": "scripted",
}


def say(text, tokens=TOKENS):
    """A step that answers in words, and so tries to end the turn."""
    return {"text": text, "tokens": tokens}


def shell(command, tokens=TOKENS):
    return {"shell": command, "tokens": tokens}


def call(tool, arguments, tokens=TOKENS):
    """A step that calls a tool, such as `Agent`, or Codex's `collaboration.spawn_agent`."""
    return {"tool": tool, "arguments": arguments, "tokens": tokens}


def program(host):
    """The command that starts a host. Without Node, the calling test is skipped."""
    if find_node() is None:
        pytest.skip(NO_NODE)
    profile = load_host(host)
    found = npm_package(profile.package, profile.version).glob(_PROGRAMS[host])
    # The plain build has the shortest name; others end in -musl.
    path = min(map(str, found), key=len)
    return [str(find_node()), path] if path.endswith(".js") else [path]


@dataclass(frozen=True)
class Turn:
    """`events` is what the host printed. `requests` is what it sent to the model for the main
    conversation, and `worker_requests` the same by each worker's marker."""

    events: list[dict]
    requests: list[dict]
    worker_requests: dict[str, list[dict]]

    @property
    def session(self):
        names = (event.get("session_id") or event.get("thread_id") for event in self.events)
        return next(filter(None, names))

    def sent(self, index=-1):
        """One request as text, to search."""
        return json.dumps(self.requests[index], ensure_ascii=False)


@dataclass(frozen=True)
class Agent:
    """One user's installation of a host: `home` keeps its settings and sessions between calls."""

    host: str
    project: Path
    home: Path

    def __post_init__(self):
        (self.home / "tmp").mkdir(parents=True, exist_ok=True)
        if self.host == "codex" and not self._codex_settings.exists():
            self._codex_settings.parent.mkdir(exist_ok=True)
            self._add_codex_settings(
                "check_for_update_on_startup = false",
                "analytics.enabled = false",
                f"[projects.{json.dumps(str(self.project))}]",
                'trust_level = "trusted"',
            )

    def cli(self, *args):
        """Run a command that needs no model, such as `plugin install`."""
        return self._run([*program(self.host), *args])

    def turn(self, prompt, steps, *, workers=None, resume=None, flags=()):
        """Run one turn. A conversation whose user text holds a key of `workers` gets that key's
        steps. `resume` is an earlier turn's `session`, and `flags` go to the host."""
        done, log = self.with_model(
            [*self.command(resume, flags), prompt], steps, workers=workers or {}
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return Turn(
            [json.loads(line) for line in done.stdout.split("\n") if line.startswith("{")],
            [entry["body"] for entry in log if entry["worker"] is None],
            {key: [e["body"] for e in log if e["worker"] == key] for key in workers or {}},
        )

    def command(self, resume=None, flags=()):
        """The host's command for one turn, up to the prompt. It works inside `with_model`."""
        if self.host == "claude":
            return [
                *("env", "ANTHROPIC_BASE_URL={MODEL_URL}", *program("claude")),
                *("--allowedTools", "Skill,Bash,Agent", "--permission-mode", "default", *flags),
                *(("--resume", resume) if resume else ()),
                *("--output-format", "stream-json", "--verbose", "--include-hook-events", "-p"),
            ]
        provider = 'name="scripted", base_url="{MODEL_URL}/v1", env_key="SCRIPTED_KEY"'
        return [
            *(*program("codex"), "exec", "--json", "--skip-git-repo-check", *flags),
            # The test is isolated already, and Codex's own sandbox does not start in a container.
            *("--sandbox", "danger-full-access", "-c", 'model_provider="scripted"'),
            *("-c", f'model_providers.scripted={{{provider}, wire_api="responses"}}'),
            *(("resume", resume) if resume else ()),
        ]

    def with_model(self, command, steps, workers=None):
        """Run any command beside the model. Gives its result and the model's log."""
        with tempfile.TemporaryDirectory() as scratch:
            job, log = Path(scratch, "job.json"), Path(scratch, "log.jsonl")
            log.touch()
            content = {
                "command": list(map(str, command)),
                "steps": steps,
                "workers": workers or {},
                "log": str(log),
                "seconds": 300,
                "own_network": bool(offline()),
            }
            job.write_text(json.dumps(content), encoding="utf-8")
            done = self._run([sys.executable, Path(__file__).with_name("scripted_model.py"), job])
            return done, list(map(json.loads, log.read_text(encoding="utf-8").splitlines()))

    def trust_hooks(self):
        """Record what Codex records when its user accepts the hooks. Claude Code needs no step."""
        if self.host == "codex":
            for hook in self._codex_hooks():
                own, _, content = hook["currentHash"].partition("/")
                self._add_codex_settings(
                    f"[hooks.state.{json.dumps(hook['key'])}]",
                    f'trusted_hash = "{own}"',
                    f'trusted_content_hash = "{content}"' if content else "",
                )

    def _codex_hooks(self):
        client = {"clientInfo": {"name": "tests", "version": "1"}}
        messages = [
            {"id": 1, "method": "initialize", "params": client},
            {"method": "initialized"},
            {"id": 2, "method": "hooks/list", "params": {"cwds": [str(self.project)]}},
        ]
        with subprocess.Popen(
            [*offline(), *program("codex"), "app-server"],
            cwd=self.project,
            env=environment(self.home) | self._environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
        ) as server:
            print(*map(json.dumps, messages), sep="\n", file=server.stdin, flush=True)
            answer = next(line for line in map(json.loads, server.stdout) if line.get("id") == 2)
            server.communicate(timeout=60)
        return [hook for entry in answer["result"]["data"] for hook in entry["hooks"]]

    @property
    def _codex_settings(self):
        return self.home / ".codex" / "config.toml"

    def _add_codex_settings(self, *lines):
        with open(self._codex_settings, "a", encoding="utf-8") as file:
            print(*lines, sep="\n", file=file)

    @property
    def _environment(self):
        # Hooks and skills call `python3`.
        path = os.pathsep.join([os.path.dirname(sys.executable), environment(self.home)["PATH"]])
        return {**_ENVIRONMENT, "PATH": path, "TMPDIR": str(self.home / "tmp")}

    def _run(self, command):
        return run_isolated(command, cwd=self.project, home=self.home, env=self._environment)
