"""The package, installed away from the checkout as a user would."""

import os
import shutil
import subprocess
import sys

import pytest
from harness import REPO, skill_md, tree, write


def run(*command, cwd, check=True, env=None):
    environment = {**os.environ, **(env or {})}
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True, check=False
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


def commit_all(folder):
    run("git", "init", "-q", cwd=folder)
    run("git", "add", "-A", cwd=folder)
    run(
        "git",
        "-c",
        "user.name=t",
        "-c",
        "user.email=t@example.invalid",
        "commit",
        "-qm",
        "all",
        cwd=folder,
    )


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    for name in ("skillsmith", "templates", "skills/_src"):
        shutil.copytree(REPO / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", ".pre-commit-hooks.yaml"):
        shutil.copy(REPO / name, folder)
    commit_all(folder)
    return folder


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed_package_builds_and_lints_the_bundled_skills(clone, tmp_path, origin):
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    package = f"git+{clone.as_uri()}"
    if origin == "wheel":
        run(*pip, "wheel", "--no-deps", clone, cwd=tmp_path)
        (package,) = tmp_path.glob("skillsmith_cli-*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    run(*pip, "--python", "venv/bin/python", "install", package, cwd=tmp_path)
    command = tmp_path / "venv/bin/skillsmith"
    run(command, "build", "--bundled", "--out", "out", cwd=tmp_path)
    run(command, "lint", "--strict", "out", cwd=tmp_path)
    committed = {name: file for name, file in tree(REPO / "skills").items() if name[0] not in "_."}
    assert {
        name: file for name, file in tree(tmp_path / "out").items() if name[0] != "."
    } == committed
    assert list(tmp_path.glob("venv/lib/*/site-packages/skillsmith/py.typed"))
    run(command, "new", "first", cwd=tmp_path)
    run(command, "build", cwd=tmp_path)


def test_real_pre_commit_runs_the_hook(clone, tmp_path):
    revision = run("git", "rev-parse", "HEAD", cwd=clone).stdout.strip()
    config = f"repos: [{{repo: '{clone}', rev: '{revision}', hooks: [{{id: skillsmith}}]}}]\n"
    files = {
        ".pre-commit-config.yaml": config,
        "README.md": "No skill.\n",
        "skills/tidy/SKILL.md": skill_md(
            "tidy", "Read [this](references/gone.md) and `notes.txt`.\n"
        ),
        "skills/tidy/notes.txt": "Be neat.\n",
    }
    commit_all(write(tmp_path / "user", files))
    options = {"cwd": tmp_path / "user", "env": {"PRE_COMMIT_HOME": str(tmp_path / "hooks")}}
    pre_commit = [sys.executable, "-m", "pre_commit", "run", "--files"]
    assert "Passed" in run(*pre_commit, "README.md", **options).stdout
    failed = run(*pre_commit, "skills/tidy/notes.txt", check=False, **options)
    assert failed.returncode == 1
    assert "error[broken-link]" in failed.stdout
