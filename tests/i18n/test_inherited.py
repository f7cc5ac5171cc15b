"""Translating and exporting sources that extend another or share a section."""

import json

import pytest
from harness import rules, skillsmith, tree, write
from sample_source import edit, sample_project

TEAM = """\
format: 1
extends: notes
languages: [en]
params: {max_items: 5}
sections:
  house:
    title: House rules
    rules:
      friday: {must: Never deploy on a Friday.}
"""
PREAMBLE = """\
title: First
text: Read the log.
rules:
  ask: {must: Ask first.}
"""
HOME = "skills/_src/team"


def run(root, *args, code=0, **options):
    done = skillsmith(*args, cwd=root, **options)
    assert done.returncode == code, done.stdout + done.stderr
    return done


def translate_all(root, lang):
    """The ids of the units that were left to translate."""
    status = json.loads(run(root, "i18n", "status", "--format=json", code=1).stdout)
    for unit in status["units"]:
        unit["translation"] = f"{unit['new_source'].rstrip()} «{lang}»"
    run(root, "i18n", "import", "-", input=json.dumps(status))
    run(root, "i18n", "status")
    return [unit["id"] for unit in status["units"]]


@pytest.fixture
def root(tmp_path):
    return write(sample_project(tmp_path), {f"{HOME}/skill.yaml": TEAM})


def test_a_new_language_lives_in_the_extending_source_alone(root):
    upstream = [tree(root / "skills/_src" / name) for name in ("notes", "_shared")]
    run(root, "i18n", "sync", "team", "--lang", "ja")
    run(root, "build")
    run(root, "pack", "team", "notes", "--out", "dist")
    run(root, "pack", "team-ja", "--out", "dist", code=1)
    assert {"title", "rule.prove-it", "section.form.file"} < set(translate_all(root, "ja"))
    assert [tree(root / "skills/_src" / name) for name in ("notes", "_shared")] == upstream
    page = run(root, "export", "team", "--lang", "ja").stdout
    for text in ("at most 5 changes. «ja»", "Friday. «ja»", "- ... «ja»"):
        assert text in page


def test_only_what_is_not_inherited_is_translated(root):
    run(root, "i18n", "sync", "team", "--lang", "de")
    assert translate_all(root, "de") == ["section.house.title", "rule.friday"]
    assert "Nenne bis zu 5 Punkte." in run(root, "export", "team-de").stdout
    assert rules(root, "--select", "translation") == []
    before = tree(root / "skills")
    run(root, "i18n", "export", "team")
    run(root, "i18n", "import")
    assert tree(root / "skills") == before
    edit(root / "po/de.po", "Versionshinweise", "Teamhinweise")
    run(root, "i18n", "import")
    changed = [name for name, file in tree(root / "skills").items() if file != before.get(name)]
    assert changed == ["_src/team/skill.de.yaml"]


def test_sync_starts_a_language_that_is_wholly_inherited(tmp_path):
    source = "{format: 1, extends: 'bundled:doc-check', languages: [en]}"
    write(tmp_path, {f"{HOME}/skill.yaml": source})
    run(tmp_path, "i18n", "sync", "--lang", "de")
    assert (tmp_path / HOME / "skill.de.yaml").read_text().strip().endswith("format: 1")
    assert run(tmp_path, "export", "team-de").stderr == ""
    run(tmp_path, "i18n", "export")
    assert "#: bundled:doc-check/skill.yaml:" in (tmp_path / "po/de.po").read_text("utf-8")


def test_a_shared_section_is_translated_once(tmp_path):
    source = "{format: 1, lang: en, title: A, summary: B., sections: {%s: {use: preamble}}}"
    files = {f"skills/_src/{name}/skill.yaml": source % name for name in ("one", "two")}
    write(tmp_path, files | {"skills/_src/_shared/preamble.yaml": PREAMBLE})
    run(tmp_path, "i18n", "sync", "--lang", "de")
    assert len(translate_all(tmp_path, "de")) == 2 + 3 + 2
    shared = (tmp_path / "skills/_src/_shared/preamble.de.yaml").read_text("utf-8")
    assert shared.index("\ntitle:") < shared.index("\ntext:") < shared.index("\nrule.ask:")
    assert "## First «de»\n\nRead the log. «de»" in run(tmp_path, "export", "two-de").stdout
