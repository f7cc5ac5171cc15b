import codecs
import os
import subprocess
import sys

import pytest
from harness import rules, skill_md, skillsmith, tree, write
from sample_source import edit, sample_project

BROKEN = (
    '--- \nname: tidy\ndescription: Tidies: rows and "cells". Use when 需要.\n---\n\n'
    "Run `./scripts/run.sh`.  \nRead [ü](References/Notes.md#a) and references/NOTES.md when lost."
)
MENDED = (
    '---\nname: tidy\ndescription: "Tidies: rows and \\"cells\\". Use when 需要."\n---\n\n'
    "Run `./scripts/run.sh`.  \nRead [ü](references/notes.md#a) and references/notes.md when lost."
)


def broken_skill(root, newline="\n"):
    router = codecs.BOM_UTF8 + BROKEN.replace("\n", newline).encode()
    files = {
        "SKILL.md": router,
        "references/notes.md": "# A\n",
        "scripts/run.sh": b"#!/bin/sh\r\nls\r\n",
    }
    folder = write(root / "tidy", files)
    (folder / "scripts/run.sh").chmod(0o640)
    return folder


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_the_bytes_in_question_change(tmp_path, newline):
    folder = broken_skill(tmp_path, newline)
    assert skillsmith("lint", "--fix", "--strict", cwd=tmp_path).returncode == 0
    assert tree(folder) == {
        "SKILL.md": (MENDED.replace("\n", newline).encode(), 0o644),
        "references/notes.md": (b"# A\n", 0o644),
        "scripts/run.sh": (b"#!/bin/sh\nls\n", 0o755 if os.name == "nt" else 0o750),
    }


@pytest.mark.not_on_windows("needs POSIX modes")
def test_diff_changes_nothing(tmp_path, snapshot):
    before = tree(broken_skill(tmp_path))
    done = skillsmith("lint", "--fix", "--diff", cwd=tmp_path)
    assert (done.returncode, tree(tmp_path / "tidy")) == (1, before)
    snapshot.assert_match(done.stdout, "diff.snap")
    command = [sys.executable, "-m", "skillsmith", "lint", "--diff"]
    patch = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False).stdout
    subprocess.run(["git", "apply"], cwd=tmp_path, input=patch, capture_output=True, check=True)
    assert (tmp_path / "tidy/SKILL.md").read_bytes() == MENDED.encode()


@pytest.mark.parametrize(
    "description",
    [
        "Tidies: rows # or not",
        "Tidies rows.\n  license: MIT",
        "Tidies rows. #todo",
        '"Tidies" rows',
        "Tidies rows. license: MIT",
        "{{description}}",
        "Tidies rows.\nmetadata: by: the team",
        "Tidies rows.\npaths: [*.ts, *.js]",
    ],
)
def test_doubtful_repair_is_left_to_the_author(tmp_path, description):
    write(tmp_path, {"a/SKILL.md": f"---\nname: a\ndescription: {description}\n---\nHi.\n"})
    before = tree(tmp_path)
    assert skillsmith("lint", "--fix", "--strict", cwd=tmp_path).returncode == 1
    assert tree(tmp_path) == before


@pytest.mark.parametrize(
    ("line", "mended"),
    [
        ("argument-hint: [file] [mode]", 'argument-hint: "[file] [mode]"'),
        ("when_to_use: **Always** first", 'when_to_use: "**Always** first"'),
        ("metadata:\n  version: 1.10", 'metadata:\n  version: "1.10"'),
        ("metadata:\n  versioned: true", "metadata:\n  versioned: true"),
        ("allowed-tools: Read Grep #Bash", "allowed-tools: Read Grep #Bash"),
    ],
)
def test_only_what_is_meant_as_text_gets_quotes(tmp_path, line, mended):
    write(tmp_path, {"a/SKILL.md": skill_md("a", extra=f"{line}\n")})
    assert rules(tmp_path, "--fix") == []
    assert (tmp_path / "a/SKILL.md").read_text("utf-8") == skill_md("a", extra=f"{mended}\n")


def test_never_through_a_symlink(tmp_path):
    write(tmp_path, {"shared.md": codecs.BOM_UTF8 + skill_md("a").encode(), "a/x.lock": ""})
    (tmp_path / "a/SKILL.md").symlink_to("../shared.md")
    before = tree(tmp_path)
    assert "byte-order-mark" in rules(tmp_path, "--fix")
    assert tree(tmp_path) == before


@pytest.mark.parametrize("path", [".", "skills/tidy", "skills/tidy/SKILL.md"])
def test_never_in_a_skill_that_is_reached_through_a_symlink(tmp_path, path):
    before = tree(broken_skill(tmp_path / "elsewhere"))
    (tmp_path / "repo/skills").mkdir(parents=True)
    (tmp_path / "repo/skills/tidy").symlink_to(tmp_path / "elsewhere/tidy")
    assert "byte-order-mark" in rules(tmp_path / "repo", "--fix", path)
    assert tree(tmp_path / "elsewhere/tidy") == before


@pytest.mark.parametrize("paths", [["alias/tidy", "real"], ["{here}/alias"]])
def test_a_link_is_no_bar_where_the_skill_is_reached_directly_too(tmp_path, paths):
    folder = broken_skill(tmp_path / "real")
    (tmp_path / "alias").symlink_to("real")
    cwd = tmp_path if "real" in paths else tmp_path / "alias"
    assert rules(cwd, "--fix", *(path.format(here=tmp_path) for path in paths)) == []
    assert (folder / "SKILL.md").read_bytes() == MENDED.encode()


def test_never_in_generated_output(tmp_path):
    edit(
        sample_project(tmp_path) / "skills/_src/notes/skill.yaml",
        "Readers stop early.",
        "See references/Kinds.md.",
    )
    skillsmith("build", cwd=tmp_path)
    before = tree(tmp_path)
    assert "wrong-case" in rules(tmp_path, "--fix")
    assert tree(tmp_path) == before
