"""Writes the example in a rule's docstring into a folder."""

import codecs
import re
import shlex
from typing import NamedTuple

from harness import commit, skill_md, skillsmith, write

STEP = re.compile(
    r"^(?:--- (?P<path>\S+)(?: \((?P<notes>[^()]*)\))?|\$ (?P<command>skillsmith .*|git commit))\n",
    re.M,
)


class ExampleFile(NamedTuple):
    path: str
    notes: tuple[str, ...]
    text: str


def steps(example):
    """The files to write and the commands to run, in order."""
    example += "\n"
    heads = list(STEP.finditer(example))
    ends = [*(head.start() for head in heads[1:]), len(example)]
    return [
        head["command"]
        or ExampleFile(
            head["path"], tuple((head["notes"] or "").split(", ")), example[head.end() : end]
        )
        for head, end in zip(heads, ends, strict=True)
    ]


def lay_out(root, example, env=None):
    (root / ".git").mkdir()
    if "$ git commit" in example:
        write(root, {"skills/demo/SKILL.md": skill_md("demo")})
    for step in steps(example):
        if step == "git commit":
            commit(root)
            continue
        if isinstance(step, str):
            done = skillsmith(*shlex.split(step)[1:], cwd=root, env=env)
            assert done.returncode == 0, done.stderr
            continue
        path = root / step.path[1:] if step.path[0] == "/" else root / "skills/demo" / step.path
        path.parent.mkdir(parents=True, exist_ok=True)
        if "symlink" in step.notes:
            path.symlink_to(step.text.strip())
        else:
            earlier = path.read_bytes() if "more" in step.notes else b""
            path.write_bytes(earlier + content(step, path))
            path.chmod(0o755 if "executable" in step.notes else 0o644)
    if not any(root.rglob("[Ss][Kk][Ii][Ll][Ll].*")):
        (root / "skills/demo").mkdir(parents=True, exist_ok=True)
        (root / "skills/demo/SKILL.md").write_text(skill_md("demo"), encoding="utf-8")


def content(file, path):
    text = file.text * next((int(note[1:]) for note in file.notes if note.startswith("x")), 1)
    if "escapes" in file.notes:
        text = text.encode("latin-1", "backslashreplace").decode("unicode_escape")
    if "frontmatter" in file.notes:
        described = "" if "description:" in text else "description: Greets. Use when asked to.\n"
        text = f"---\nname: demo\n{described}{text}---\nSay hello.\n"
    is_body = not text.startswith("---") and {"raw", "more"}.isdisjoint(file.notes)
    if path.name.lower() == "skill.md" and is_body:
        text = skill_md(path.parent.name, "") + text
    if "crlf" in file.notes:
        text = text.replace("\n", "\r\n")
    mark = codecs.BOM_UTF8 if "bom" in file.notes else b""
    return mark + text.encode("utf-16" if "utf-16" in file.notes else "utf-8")
