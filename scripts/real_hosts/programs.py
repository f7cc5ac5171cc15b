"""The command that starts each host, at the version named in its file under skillsmith/hosts/."""

import subprocess
import sys
from pathlib import Path

from installer import NO_NODE, TOOLS, InstallFailed, find_node, npm_package

from skillsmith.hosts.profiles import load_host

# No install script is run, so a native program is taken from its platform's own package.
_NPM_PROGRAMS = {
    "npx-skills": "skills/bin/cli.mjs",
    "codex": "@openai/codex/bin/codex.js",
    "gemini": "@google/gemini-cli/bundle/gemini.js",
    "opencode": "opencode-*-*/bin/opencode",
    "claude": "@anthropic-ai/claude-code-*/claude",
    "copilot": "@github/copilot-*-*/copilot",
    "openclaw": "openclaw/openclaw.mjs",
}


def command(name: str) -> list[str]:
    """For a Python package, this is the interpreter that has it."""
    host = load_host(name)
    if name not in _NPM_PROGRAMS:
        return [_python_with(host.package, host.version)]
    if find_node() is None:
        raise InstallFailed(f"{name} {NO_NODE}")
    programs = sorted(npm_package(host.package, host.version).glob(_NPM_PROGRAMS[name]), key=_size)
    if not programs:
        raise InstallFailed(f"{host.package} has no program for this system")
    return [str(find_node()), str(programs[0])] if programs[0].suffix else [str(programs[0])]


def _size(path: Path) -> int:
    """The plain build has the shortest name; others end in -musl or -baseline."""
    return len(str(path))


def _python_with(package: str, version: str) -> str:
    home = TOOLS / f"{package}-{version}"
    python = str(home / "bin/python")
    for candidate in (sys.executable, python):
        if _has(candidate, package, version):
            return candidate
    for step in (
        [sys.executable, "-m", "venv", str(home)],
        [python, "-m", "pip", "install", "--quiet", f"{package}=={version}"],
    ):
        done = subprocess.run(step, capture_output=True, text=True, check=False)
        if done.returncode:
            raise InstallFailed(f"cannot install {package} {version}:\n{done.stderr}")
    return python


def _has(python: str, package: str, version: str) -> bool:
    if not Path(python).exists():
        return False
    code = f"import importlib.metadata as m; print(m.version({package!r}))"
    done = subprocess.run([python, "-c", code], capture_output=True, text=True, check=False)
    return done.stdout.strip() == version
