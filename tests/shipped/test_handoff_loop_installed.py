"""What holds for both skills wherever they are installed."""

import json
import os
import re
import shutil
import subprocess
from dataclasses import replace

import pytest
from harness import tree
from shipped.loop_run import Run

from skillsmith.core.tokens import estimate

SCRIPTS = {"worker-handoff": "handoff.py", "autonomous-loop": "loop.py"}
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}


@pytest.mark.parametrize("name", SCRIPTS)
@pytest.mark.parametrize(("lang", "budget"), [("en", 1200), ("zh", 1600), ("de", 1600)])
def test_the_router_is_small_and_its_summary_fits_an_index(built, name, lang, budget):
    router = built(name, lang).read("SKILL.md")
    assert estimate(router) < budget
    assert len(re.search('description: "(.+?[.。])', router)[1]) <= 60


@pytest.mark.parametrize("name", SCRIPTS)
def test_every_flag_is_documented_in_every_language(built, name):
    usage = built(name).run(SCRIPTS[name], "--help").stdout
    commands = re.search(r"\{(.+?)\}", usage)[1].split(",")
    helps = "".join(
        built(name).run(SCRIPTS[name], command, "--help").stdout for command in commands
    )
    flags = set(re.findall(r"^  (--[\w-]+)", helps, re.MULTILINE))
    assert len(flags) > 5
    for lang in ("en", "zh", "de"):
        docs = "".join(path.read_text("utf-8") for path in built(name, lang).folder.rglob("*.md"))
        assert flags <= set(re.findall(r"--[a-z-]+", docs))


def test_utf8_under_an_ascii_locale_through_a_link_and_without_litter(built, tmp_path):
    skill = built("autonomous-loop", "zh")
    (tmp_path / "linked").symlink_to(skill.folder)
    loop = Run(replace(skill, folder=tmp_path / "linked"), tmp_path).start()
    (tmp_path / "größe.txt").write_text("")
    env = {**ASCII, "PYTHONDONTWRITEBYTECODE": ""}
    loop("record", "--action", "修好了", "--artifact", "größe.txt", env=env)
    assert "第 1 轮：修好了" in loop("resume", env=env).stdout
    assert built("worker-handoff").run("handoff.py", "--help", env=env).returncode == 0
    for name in SCRIPTS:
        assert not list(built(name).folder.parent.rglob("__pycache__"))


def test_a_closed_pipe_is_quiet_and_keeps_the_exit_code(loop):
    loop.start()("stop", "--reason", "user-request")
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(loop.command("gate"), stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize("name", SCRIPTS)
def test_the_entry_script_is_executable_and_names_a_broken_install(built, tmp_path, name):
    copy = replace(built(name), folder=shutil.copytree(built(name).folder, tmp_path / name))
    content, mode = tree(copy.folder)[f"scripts/{SCRIPTS[name]}"]
    assert content.startswith(b"#!/usr/bin/env python3\n")
    assert mode & 0o100
    (copy.folder / "scripts/params.json").write_text(json.dumps({"version": 1}))
    done = copy.run(SCRIPTS[name], "--help")
    assert done.returncode == 2
    assert "install the skill again" in done.stderr
