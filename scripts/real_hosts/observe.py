"""Runs a host on a folder of skills. Each observer gives the names of the folders that loaded."""

import json
import re
import shutil
import subprocess
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from installer import environment, offline, run_isolated

from real_hosts import catalogs
from real_hosts.programs import command

_HERE = Path(__file__).parent
_PATIENCE = 120
_OPENCLAW_BATCH = 150  # it stops looking after 200 skills in one folder
_MARKER = "origin.txt"


class HostFailed(Exception):
    pass


def _copy(skills: Path, target: Path) -> Path:
    return Path(shutil.copytree(skills, target, symlinks=True))


def _run(words: list[Any], home: Path, **env: str) -> str:
    return _output(words, home, **env)[0]


def _output(words: list[Any], home: Path, **env: str) -> tuple[str, str]:
    """The output goes through a file, since some hosts exit before a pipe is drained."""
    (home / "project").mkdir(parents=True, exist_ok=True)
    with (home / "output").open("wb") as output:
        done = run_isolated(words, cwd=home / "project", home=home, env=env, stdout=output)
    text = (home / "output").read_text("utf-8", "replace")
    if not text.strip():
        raise HostFailed(f"{words[0]} gave exit {done.returncode} and no answer:\n{done.stderr}")
    return text, done.stderr


def _folders(paths: Iterable[str], root: Path) -> set[str]:
    return {Path(path).parent.name for path in paths if Path(path).parent.parent == root}


def npx_skills(skills: Path, home: Path) -> set[str]:
    """Names can collide or change on the way, so a marker file tells which folder was installed."""
    root = _copy(skills, home / "source/skills")
    for folder in root.iterdir():
        (folder / _MARKER).write_text(str(folder / _MARKER), "utf-8")
    words = [*command("npx-skills"), "add", root.parent, "-a", "codex", "-y", "--json"]

    def listing() -> list[str]:
        shutil.rmtree(home / "project", ignore_errors=True)
        _run(words, home)
        markers = (home / "project/.agents/skills").glob(f"*/{_MARKER}")
        return [marker.read_text("utf-8") for marker in markers]

    return _until_none_is_new(root, listing)


def skills_ref(skills: Path, home: Path) -> set[str]:
    words = [*command("skills-ref"), _HERE / "ask_skills_ref.py", skills]
    return set(json.loads(_run(words, home)))


def codex_skills(skills: Path, home: Path) -> dict[str, Any]:
    """Codex's record of each skill, by folder."""
    root = _copy(skills, home / ".agents/skills")
    requests = (
        {"id": 1, "method": "initialize", "params": {"clientInfo": {"name": "x", "version": "1"}}},
        {"method": "initialized"},
        {"id": 2, "method": "skills/list", "params": {"cwds": [str(home)]}},
    )
    with subprocess.Popen(
        [*offline(), *command("codex"), "app-server"],
        cwd=home,
        env=environment(home),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="utf-8",
    ) as server:
        assert server.stdin
        assert server.stdout
        watchdog = threading.Timer(_PATIENCE, server.terminate)
        watchdog.start()
        print(*map(json.dumps, requests), sep="\n", file=server.stdin, flush=True)
        reply: dict[str, Any] = next(
            (line for line in map(json.loads, server.stdout) if line.get("id") == 2), {}
        )
        server.communicate()
        watchdog.cancel()
    if "result" not in reply:
        raise HostFailed(f"codex did not list its skills: {reply}")
    listed = reply["result"]["data"][0]["skills"]
    return {name: skill for skill in listed for name in _folders([skill["path"]], root)}


def codex(skills: Path, home: Path) -> set[str]:
    """Those in the model's list, and those that only the user may start."""
    records = codex_skills(skills, home / "server")
    policies = {name: skills / name / "agents/openai.yaml" for name in records}
    return {*catalogs.codex(skills, home), *(name for name, at in policies.items() if at.exists())}


def _until_none_is_new(root: Path, listing: Callable[[], Iterable[str]]) -> set[str]:
    """A host that keeps one skill for each name shows the others once that one is gone."""
    loaded: set[str] = set()
    while new := _folders(listing(), root):
        loaded |= new
        for name in new:
            shutil.rmtree(root / name)
    return loaded


def gemini(skills: Path, home: Path) -> set[str]:
    words = [*command("gemini"), "skills", "list"]
    return _until_none_is_new(
        _copy(skills, home / ".agents/skills"),
        lambda: re.findall(r"(?m)^  Location: +(.*)$", _run(words, home)),
    )


def opencode(skills: Path, home: Path) -> set[str]:
    words = [*command("opencode"), "debug", "skill", "--pure"]

    def listing() -> list[str]:
        answer = _run(words, home, OPENCODE_DISABLE_MODELS_FETCH="1")
        return [skill["location"] for skill in json.loads(answer)]

    return _until_none_is_new(_copy(skills, home / ".agents/skills"), listing)


def ask_hermes(question: str, skills: Path, home: Path) -> Any:
    words = [*command("hermes"), _HERE / "ask_hermes.py", question, skills]
    return json.loads(_run(words, home).splitlines()[-1])


def hermes(skills: Path, home: Path) -> set[str]:
    return set(ask_hermes("loads", skills, home))


def claude_validates(target: Path, home: Path) -> Any:
    words = [*command("claude"), "plugin", "validate", "--json", target]
    return json.loads(_run(words, home, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC="1"))


def claude(skills: Path, home: Path) -> set[str]:
    return catalogs.claude(skills, home).loaded


def copilot(skills: Path, home: Path) -> set[str]:
    words = [*command("copilot"), "skill", "list", "--json"]

    def listing() -> list[str]:
        answer = _run(words, home, COPILOT_OFFLINE="true", COPILOT_AUTO_UPDATE="false")
        return [f"{skill['path']}/SKILL.md" for skill in json.loads(answer)]

    return _until_none_is_new(_copy(skills, home / ".agents/skills"), listing)


def openclaw(skills: Path, home: Path) -> set[str]:
    """It lists names and no paths, so the skills with other names are told apart by halving."""

    def loaded_among(folders: list[str]) -> set[str]:
        shutil.rmtree(root := home / ".agents/skills", ignore_errors=True)
        for name in folders:
            _copy(skills / name, root / name)
        words = [*command("openclaw"), "skills", "list", "--json"]
        answer, remarks = _output(words, home)
        listed = json.loads(answer)["skills"]
        names = [one["name"] for one in listed if one["source"] == "agents-skills-personal"]
        known = set(names).intersection(folders)
        rest = [one for one in folders if one not in known and f"/{one}/SKILL.md " not in remarks]
        if len(names) - len(known) in (0, len(rest)):
            return known.union(rest if len(names) > len(known) else ())
        return known | loaded_among(rest[: len(rest) // 2]) | loaded_among(rest[len(rest) // 2 :])

    folders = sorted(path.name for path in skills.iterdir())
    batches = (folders[at : at + _OPENCLAW_BATCH] for at in range(0, len(folders), _OPENCLAW_BATCH))
    return set().union(*map(loaded_among, batches))


OBSERVERS = {
    "npx-skills": npx_skills,
    "skills-ref": skills_ref,
    "codex": codex,
    "gemini": gemini,
    "opencode": opencode,
    "hermes": hermes,
    "claude": claude,
    "copilot": copilot,
    "openclaw": openclaw,
}
