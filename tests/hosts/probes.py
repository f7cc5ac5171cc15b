"""The probes in probes.json: small odd skills and manifests, with what real hosts made of them.

In any text, `<<x*N>>` stands for N times x. `scripts/check_hosts.py --record` writes the verdicts.

- skills: `yaml` (the frontmatter) or `text` (all of SKILL.md), where NAME is the folder's name;
  perhaps `folder`, `entry`, `encoding`, `newline`, `symlink` and more `files`. `refused` lists the
  hosts that did not load it.
- marketplaces: the `text` of a marketplace.json, and whether Claude Code's validator `refused` it.
- openai: the `text` of an agents/openai.yaml, and whether Codex `dropped` a field that was `meant`.
- guard: a `line` of SKILL.md, and whether Hermes's guard `blocked` it.
- fetches: a `line` of SKILL.md, and the `paths` that Hermes's installer took from it.
"""

import json
import random
import re
from pathlib import Path
from typing import Any

Probes = dict[str, dict[str, Any]]

PATH = Path(__file__).with_name("probes.json")
_NAME, _DESCRIPTION = "name: NAME", "description: Waters plants."
_SOUND = f"{_NAME}\n{_DESCRIPTION}"


def read() -> Any:
    return json.loads(PATH.read_text("utf-8"))


def save(data: Any) -> None:
    """One probe a line, so that a changed verdict is one line of a diff."""
    parts = [f'"format": {data["format"]}']
    for kind in (kind for kind in data if kind != "format"):
        rows = (f'  "{name}": {json.dumps(probe)}' for name, probe in data[kind].items())
        parts.append(f'"{kind}": {{\n' + ",\n".join(rows) + "\n}")
    PATH.write_text("{\n" + ",\n".join(parts) + "\n}\n", "utf-8")


def expand(text: str) -> str:
    return re.sub(r"<<([^<]+?)\*(\d+)>>", lambda found: found[1] * int(found[2]), text)


def lay_out(probes: Probes, parent: Path) -> dict[str, Path]:
    """Write each skill probe into `parent`. Gives the folders by probe."""
    return {name: _lay_out_one(name, probe, parent) for name, probe in probes.items()}


def _lay_out_one(name: str, probe: dict[str, Any], parent: Path) -> Path:
    folder: Path = parent / expand(probe.get("folder", name))
    folder.mkdir(parents=True)
    text = probe["text"] if "text" in probe else f"---\n{probe['yaml']}\n---\n\nWater the plants.\n"
    text = expand(text).replace("NAME", folder.name).replace("\n", probe.get("newline", "\n"))
    entry = folder / probe.get("entry", "SKILL.md")
    if "symlink" in probe:
        entry.symlink_to(probe["symlink"])
    entry.write_bytes(text.encode(probe.get("encoding", "utf-8")))
    for path, content in probe.get("files", {}).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(expand(content).encode())
    return folder


def lay_out_lines(probes: Probes, parent: Path) -> dict[str, Path]:
    texts = {name: f"---\n{_SOUND}\n---\n\n{probe['line']}\n" for name, probe in probes.items()}
    return lay_out({name: {"text": text} for name, text in texts.items()}, parent)


def lay_out_openai(probes: Probes, parent: Path) -> dict[str, Path]:
    icons = {"assets/a.svg": "<svg/>", "a.svg": "<svg/>"}
    files = {name: {"agents/openai.yaml": probe["text"], **icons} for name, probe in probes.items()}
    return lay_out({name: {"yaml": _SOUND, "files": own} for name, own in files.items()}, parent)


def lay_out_marketplaces(probes: Probes, parent: Path) -> dict[str, Path]:
    for name, probe in probes.items():
        lay_out({"demo": {"yaml": _SOUND}}, parent / name / "skills")
        (parent / name / ".claude-plugin").mkdir()
        (parent / name / ".claude-plugin/marketplace.json").write_bytes(probe["text"].encode())
    return {name: parent / name for name in probes}


def mixed(probes: Probes, count: int, seed: int) -> Probes:
    """New skill probes, in which the oddities of several meet."""
    heads = [probe["yaml"] for probe in probes.values() if set(probe) == {"yaml", "refused"}]
    extras = [head.removeprefix(f"{_SOUND}\n") for head in heads if head.startswith(f"{_SOUND}\n")]
    descriptions = [
        head.removeprefix(f"{_NAME}\n")
        for head in heads
        if head.startswith(f"{_NAME}\ndescription:") and not head.startswith(_SOUND)
    ]
    dice = random.Random(seed)
    return {f"mix-{number}": _mix(dice, number, descriptions, extras) for number in range(count)}


def _mix(
    dice: random.Random, number: int, descriptions: list[str], extras: list[str]
) -> dict[str, Any]:
    def seldom(usual: Any, *odd: Any) -> Any:
        return dice.choice(odd) if dice.random() < 0.2 else usual

    parts = [
        seldom(_NAME, 'name: "NAME"', f"name: other-{number}", f"name: {number}", "# no name"),
        dice.choice([_DESCRIPTION, dice.choice(descriptions)]),
        *dice.sample(extras, dice.randrange(3)),
    ]
    parts = seldom(parts, dice.sample(parts, len(parts)))
    return {
        "text": "\n".join([seldom("---", "--- "), *parts, seldom("---", "--- "), "\nWater.\n"]),
        "newline": seldom("\n", "\r\n"),
        "encoding": seldom("utf-8", "utf-8-sig", "utf-8-sig", "utf-16"),
    }
