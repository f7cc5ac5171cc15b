"""Which skills a .gitignore hides, with git itself as the oracle."""

import json
import random
import subprocess

import pytest
from harness import git, skill_md, skillsmith, write

from skillsmith.workspace.files import Workspace

FOLDERS = ["skills/a", "skills/b", "skills/build", "build/c", "skills/Big/a", "x y/d1"]
PARTS = [
    "skills",
    "a",
    "b",
    "build",
    "*",
    "**",
    "[[:lower:]]",
    "[!a]",
    "?ig",
    "x y",
    "d[[:digit:]]",
]


def ignored_by_git(root, paths):
    command = ["git", "-c", "core.excludesFile=", "check-ignore", "--stdin", "-z"]
    done = subprocess.run(command, cwd=root, input="\0".join(paths), capture_output=True, text=True)
    return set(done.stdout.split("\0")[:-1])


@pytest.fixture
def repo(tmp_path):
    git(tmp_path, "init", "-q")
    return write(tmp_path, {f"{at}/SKILL.md": skill_md(at.rpartition("/")[2]) for at in FOLDERS})


@pytest.mark.parametrize(
    "lines",
    [
        "skills/**\n!skills/a/\n!skills/a/**",
        "skills/a/**\n!skills/a/SKILL.md",
        "build/\n!skills/",
        "[[:lower:]]  ",
        "/*\n!/skills\n/skills/*\n!/skills/b",
    ],
)
def test_the_skills_that_git_keeps_are_found(repo, lines):
    write(repo, {".gitignore": lines})
    done = skillsmith("inspect", "--format", "json", cwd=repo)
    found = {skill["path"] for skill in json.loads(done.stdout)["skills"]}
    assert (found, done.stderr) == (set(FOLDERS) - ignored_by_git(repo, FOLDERS), "")


def test_random_patterns_ignore_what_git_ignores(repo):
    dice, files = random.Random(1), [f"{at}/SKILL.md" for at in FOLDERS]

    def line():
        body = "/".join(dice.choices([*PARTS, "*.md"], k=dice.randint(1, 3)))
        return dice.choice(["", "", "!", "/", "!/"]) + body + dice.choice(["", "", "/"])

    for _ in range(150):
        text = "\n".join(line() for _ in range(dice.randint(1, 5)))
        write(repo, {".gitignore": text})
        ours = {name for name in files if Workspace().is_git_ignored(str(repo / name))}
        assert ours == ignored_by_git(repo, files), text
