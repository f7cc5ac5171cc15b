"""A project that the first release made, translated, built and packed."""

import shutil

import pytest
import release
from harness import skill_md, tree, write
from sample_source import edit, sample_project

HAND_WRITTEN = {
    "skills/greet/SKILL.md": skill_md("greet", "# Greet\n\nRun `python scripts/greet.py`.\n"),
    "skills/greet/scripts/greet.py": "#!/usr/bin/env python3\nprint('Grüß dich')\n",
    "skillsmith.toml": """\
        format = 1
        ignore = ["unreached-file"]
        hosts = ["hermes"]
        marketplace = {name = "notes", owner = "Kim"}
        budgets = {router-tokens = 2000}
        overrides = [{paths = ["skills/greet/"], ignore = ["router"]}]
        """,
}


@pytest.fixture(scope="module")
def made(old, tmp_path_factory):
    root = write(sample_project(tmp_path_factory.mktemp("made")), HAND_WRITTEN)
    (root / ".git").mkdir()
    for line in ("new first", "import skills/greet", "build", "i18n export", "pack --out dist"):
        old(line, root)
    return root


@pytest.fixture
def project(made, tmp_path):
    return shutil.copytree(made, tmp_path / "project")


def test_the_present_code_finds_nothing_to_change(new, project):
    before = tree(project)
    for line in (
        "build --check",
        "lint",
        "build",
        "i18n status",
        "i18n sync",
        "i18n import",
        "i18n export",
        "pack --out dist",
    ):
        new(line, project)
        assert tree(project) == before, line


def test_the_same_bytes_are_built_and_packed_anew(new, made, project):
    for folder in ("dist", ".claude-plugin", "skills/notes", "skills/notes-de", "skills/first"):
        shutil.rmtree(project / folder)
    new("build", project)
    new("pack --out dist", project)
    assert tree(project) == tree(made)


def test_the_released_skills_are_built_to_the_same_bytes(old, new, tmp_path):
    for name, run in (("old", old), ("new", new)):
        shutil.copytree(release.installed() / "skills/_src", tmp_path / name / "skills/_src")
        run("build", tmp_path / name)
    assert tree(tmp_path / "new/skills") == tree(tmp_path / "old/skills")


def test_a_po_file_that_was_out_with_a_translator_comes_back(new, project):
    edit(project / "po/de.po", "Versionshinweise", "Änderungsliste")
    new("i18n export", project, 1)
    for line in ("i18n import", "build", "pack --out dist"):
        new(line, project)
    served = project / "dist/.well-known/skills/notes-de/SKILL.md"
    assert "# Änderungsliste" in served.read_text("utf-8")


def test_the_old_records_still_tell_an_edit_from_a_leftover(new, project):
    shutil.rmtree(project / "skills/_src/first")
    new("build", project)
    new("pack --out dist", project)
    assert not [name for name in tree(project) if "first" in name]
    edit(project / "skills/notes/SKILL.md", "12", "13")
    before = tree(project)
    new("build", project, 1)
    assert tree(project) == before
