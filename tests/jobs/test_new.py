import json
import re

import pytest
from harness import REPO, skill_md, skillsmith, tree, write
from ruamel.yaml import YAML

SHIPPED = sorted(path.stem for path in (REPO / "templates" / "locales").glob("*.yaml"))


def succeeds(*args, cwd):
    done = skillsmith(*args, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def test_a_first_source_builds_and_lints_clean(tmp_path):
    assert "skills/_src/notes/skill.yaml" in succeeds("new", "notes", cwd=tmp_path).stdout
    succeeds("build", cwd=tmp_path)
    succeeds("lint", "--strict", cwd=tmp_path)
    assert "at most 3 questions" in (tmp_path / "skills/notes/SKILL.md").read_text()


def test_many_sources_in_one_project_lint_clean(tmp_path):
    for name in ("release-notes", "release-notes-draft", "a", "no", "x" * 64):
        succeeds("new", name, cwd=tmp_path)
    for lang in (*SHIPPED, "pt-BR"):
        succeeds("new", f"in-{lang.lower()}-too", "--lang", lang, cwd=tmp_path / "skills")
    succeeds("build", cwd=tmp_path)
    succeeds("lint", "--strict", cwd=tmp_path)
    assert "最多问 3 个问题" in (tmp_path / "skills/in-zh-too/SKILL.md").read_text("utf-8")


def test_the_commented_samples_work(tmp_path):
    succeeds("new", "notes", cwd=tmp_path)
    source = tmp_path / "skills/_src/notes/skill.yaml"
    source.write_text(re.sub(r"(?m)^( *)# (?=recovery:|files:|  )", r"\1", source.read_text()))
    write(source.parent, {"scripts/check.py": "print('ok')\n"})
    succeeds("build", cwd=tmp_path)
    assert {"references/recovery.md", "scripts/params.json"} < set(tree(tmp_path / "skills/notes"))


def test_the_editor_finds_the_schema(tmp_path):
    succeeds("new", "notes", cwd=tmp_path)
    source = tmp_path / "skills/_src/notes/skill.yaml"
    address = re.match(r"# yaml-language-server: \$schema=(.+)", source.read_text())[1]
    schema = json.loads((source.parent / address).read_text())
    pytest.importorskip("jsonschema").validate(YAML(typ="safe").load(source), schema)


@pytest.mark.parametrize(
    ("args", "code", "cause"),
    [
        (["notes"], 1, "never overwritten"),
        (["notes-de"], 1, "translation of notes"),
        (["by-hand"], 1, "skillsmith import skills/by-hand"),
        (["My Notes"], 2, "as in my-notes"),
        (["../up"], 2, "cannot be a skill's name"),
        (["x" * 65], 2, "the limit is 64"),
        (["fine", "--lang", "German"], 2, "no language tag"),
        (["fine", "--lang", "fi"], 2, "templates/locales/fi.yaml"),
    ],
)
def test_bad_requests_change_nothing(tmp_path, args, code, cause):
    files = {"_src/notes/skill.yaml": "mine", "_src/notes/skill.de.yaml": "meins"}
    before = tree(write(tmp_path / "skills", files | {"by-hand/SKILL.md": skill_md("by-hand")}))
    done = skillsmith("new", *args, cwd=tmp_path)
    assert (done.returncode, tree(tmp_path / "skills")) == (code, before)
    assert cause in done.stderr


def test_no_language_is_started_under_the_name_of_another_source(tmp_path):
    for name in ("notes", "notes-de"):
        skillsmith("new", name, cwd=tmp_path)
    before = tree(tmp_path)
    done = skillsmith("i18n", "sync", "notes", "--lang", "de", cwd=tmp_path)
    assert (done.returncode, tree(tmp_path)) == (2, before)
    assert "would be built as notes-de" in done.stderr


@pytest.mark.parametrize("start", ["skills", "skills/by-hand"])
def test_a_start_inside_skills_makes_no_second_skills_folder(tmp_path, start):
    write(tmp_path, {".git/HEAD": "", "skills/by-hand/SKILL.md": skill_md("by-hand")})
    succeeds("new", "notes", cwd=tmp_path / start)
    assert list(tmp_path.rglob("_src")) == [tmp_path / "skills/_src"]


def test_a_repository_named_skills_keeps_its_sources_inside(tmp_path):
    succeeds("new", "notes", cwd=write(tmp_path / "skills", {".git/HEAD": ""}))
    assert list(tmp_path.rglob("_src")) == [tmp_path / "skills/skills/_src"]


def test_every_command_takes_a_tag_however_it_is_typed(tmp_path):
    succeeds("new", "notes", "--lang", "pt_br", cwd=tmp_path)
    write(tmp_path, {"old/SKILL.md": skill_md("old")})
    succeeds("import", "old", "--lang", "PT-br", cwd=tmp_path)
    for name in ("notes", "old"):
        assert "\nlang: pt-BR\n" in (tmp_path / f"skills/_src/{name}/skill.yaml").read_text("utf-8")
    assert "2 skills" in succeeds("build", "--lang", "pt_BR", cwd=tmp_path).stdout
