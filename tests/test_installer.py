"""The committed skills, through the real installer and the reference validator."""

import shutil
import subprocess
import sys
from pathlib import Path

import installer
import pytest
from harness import REPO, tree

from skillsmith.source.folders import source_folders
from skillsmith.source.load import read_source

SKILLS = REPO / "skills"


def expected_names():
    problems = []
    sources = [read_source(folder, problems) for folder in source_folders(SKILLS / "_src")]
    assert not problems
    return {
        source.name if lang == source.lang else f"{source.name}-{lang.lower()}"
        for source in sources
        for lang in (source.lang, *source.languages)
    }


def contents(folder):
    """Git keeps no more of a mode than the exec bit."""
    return {name: (data, bool(mode & 0o100)) for name, (data, mode) in tree(folder).items()}


def git_url(work):
    """The work tree as one commit, so that uncommitted changes are tested too."""
    ignored = shutil.ignore_patterns(".git", ".venv", ".tools", "*_cache", "__pycache__")
    copy = shutil.copytree(REPO, work / "repository", ignore=ignored, symlinks=True)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "All"]):
        done = installer.run_isolated(["git", *words], cwd=copy, home=work)
        assert done.returncode == 0, done.stderr
    return copy.as_uri()


@pytest.fixture(scope="module", params=["path", "git"])
def installed(request, tmp_path_factory):
    work = tmp_path_factory.mktemp("install")
    return installer.add(REPO if request.param == "path" else git_url(work), work / "project")


def test_every_skill_and_nothing_else_is_installed(installed):
    assert set(installed) == expected_names()
    assert all(folder.name == name for name, folder in installed.items())


def test_installed_bytes_are_the_committed_ones(installed):
    for name, folder in installed.items():
        assert contents(folder) == contents(SKILLS / name), name


@pytest.mark.parametrize("name", ["worker-handoff", "worker-handoff-zh", "worker-handoff-de"])
def test_installed_script_runs_from_another_folder(installed, name, tmp_path):
    script = installed[name] / "scripts/handoff.py"
    done = installer.run_isolated(
        [sys.executable, "-B", script, "--help"], cwd=tmp_path, home=tmp_path
    )
    assert done.returncode == 0, done.stderr
    assert "next" in done.stdout


def test_one_language_can_be_chosen(tmp_path):
    assert set(installer.add(REPO, tmp_path, "worker-handoff-zh")) == {"worker-handoff-zh"}
    assert [path.name for path in (tmp_path / ".agents/skills").iterdir()] == ["worker-handoff-zh"]


def test_reference_validator_accepts_every_folder():
    program = Path(sys.executable).with_name("agentskills")
    for name in sorted(expected_names()):
        done = subprocess.run(
            [program, "validate", SKILLS / name], capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stderr
