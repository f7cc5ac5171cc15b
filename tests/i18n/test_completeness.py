"""Translations that are cut short or untouched, and translating through JSON."""

import json
import os
import subprocess
import sys

import pytest
from harness import rules, skillsmith, tree, write
from sample_source import edit, sample_project

from skillsmith.parsing.markdown.outline import cut_short

HOME = "skills/_src/notes"
STEP = "## Step\n\nRead the log, and write down what has changed.\n\n- Check.\n\n```sh\nls\n```\n\n"
SCHRITT = "## Schritt\n\nLies das Log und notiere Änderungen.\n\n- Prüfe.\n\n```sh\nls\n```\n\n"
SENTENCE = "Read the whole log, and then write down everything that has changed since then. "
CHINESE = "读完整份日志，然后记下此后的所有改动。"


def run(root, *args, code=0, **options):
    done = skillsmith(*args, cwd=root, **options)
    assert done.returncode == code, done.stdout + done.stderr
    return done


def todo(root):
    return json.loads(run(root, "i18n", "status", "--format", "json", code=1).stdout)


@pytest.fixture
def root(tmp_path):
    return sample_project(tmp_path)


@pytest.mark.parametrize(
    ("source", "translation", "has"),
    [
        (STEP * 12, SCHRITT * 12, None),
        (STEP * 12, SCHRITT * 11, None),
        (STEP * 12, SCHRITT, "1 of 12 headings, 1 of 12 code blocks, 1 of 12 list items"),
        (f"{SENTENCE}\n\n" * 6, CHINESE * 6, None),
        (f"{SENTENCE}\n\n" * 6, f"{CHINESE}\n\n" * 3, "3 of 6 paragraphs"),
        (SENTENCE * 6, CHINESE, "13% of the source's length"),
        ("```\n# a\n# b\n# c\n```\n", "```\n# a\n```\n", None),
        ("- a\n- b\n- c\n", "- a\n<!--\n- b\n- c\n-->\n", "1 of 3 list items"),
    ],
)
def test_what_counts_as_cut_short(source, translation, has):
    assert cut_short(source, translation) == has


def test_a_translation_that_is_cut_short_is_never_current(root):
    write(root / HOME, {"form.md": STEP * 12, "form.de.md": SCHRITT * 12})
    accept = ("i18n", "accept", "section.form.file", "--lang", "de")
    run(root, *accept)
    write(root / HOME, {"form.de.md": SCHRITT * 11})
    run(root, "build")
    assert "mismatched-structure" in run(root, "pack", "--out", "dist", code=1).stderr
    edit(
        root / HOME / "skill.de.yaml",
        "form.file:",
        "form.file:  # skillsmith: ignore mismatched-structure",
    )
    run(root, "pack", "--out", "dist")
    write(root / HOME, {"form.de.md": SCHRITT})
    run(root, "build")
    assert "cut short, with 1 of 12 headings" in run(root, "i18n", "status", code=1).stdout
    assert "cut short" in run(root, *accept, code=2).stderr
    assert "cut short" in run(root, "pack", "notes-de", "--out", "dist", code=1).stderr


def test_a_table_row_keeps_its_cells(root):
    write(root / HOME, {"form.md": "| a | b |\n|---|---|\n", "form.de.md": "| a b |\n|---|\n"})
    run(root, "i18n", "accept", "section.form.file", "--lang", "de")
    assert rules(root, "--select", "mismatched-structure") == ["mismatched-structure"]


@pytest.mark.parametrize("history", ["none", "committed", "all committed"])
def test_accept_warns_of_the_language_that_nobody_touched(tmp_path, history):
    def commit():
        for args in ("init", "add .", "-c user.name=a -c user.email=a@example.org commit -m x"):
            subprocess.run(["git", *args.split()], cwd=tmp_path, check=True, capture_output=True)

    files = {
        "skill.yaml": "{format: 1, lang: en, title: Notes, summary: Writes.}",
        "skill.de.yaml": "summary: {from: Writes., text: Schreibt.}\n",
        "skill.zh.yaml": "summary: {from: Writes., text: 写作。}\n",
    }
    home = write(tmp_path / HOME, files)
    if history == "none":
        os.utime(home / "skill.zh.yaml", (1e9, 1e9))
    else:
        commit()
    edit(home / "skill.yaml", "Writes.", "Reads.")
    edit(home / "skill.de.yaml", "Schreibt.", "Liest.")
    if history == "all committed":
        edit(home / "skill.zh.yaml", "\n", "  # 已核对\n")
        commit()
    done = run(tmp_path, "i18n", "accept", "summary")
    assert done.stdout == "accepted summary of notes (de)\naccepted summary of notes (zh)\n"
    [warning] = done.stderr.splitlines()
    assert "(zh) was accepted, though its text did not change" in warning


def test_a_whole_language_comes_in_as_json(root):
    run(root, "i18n", "sync", "--lang", "fr")
    status = todo(root)
    for unit in status["units"]:
        unit["translation"] = unit["new_source"].rstrip() + " «fr»"
    saved = json.dumps(status, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    (root / "todo.json").write_bytes(saved.encode("utf-8-sig"))
    assert run(root, "i18n", "import", "todo.json").stderr == ""
    run(root, "i18n", "status")
    assert (root / HOME / "form.fr.md").read_text("utf-8").endswith("- ... «fr»\n")
    assert "log. «fr»" in (root / "skills/_src/_shared/evidence.fr.yaml").read_text("utf-8")
    assert "Nothing new" in run(root, "i18n", "import", "todo.json").stdout


def test_import_holds_no_lock_while_it_waits_for_its_input(root):
    command = [sys.executable, "-m", "skillsmith", "i18n", "import", "-"]
    with subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, encoding="utf-8") as waiting:
        # More than a pipe holds, so this returns only once import is reading.
        waiting.stdin.write(" " * 2**20)
        status = run(root, "i18n", "status", "--format", "json", timeout=60)
        waiting.communicate(status.stdout)
    assert waiting.returncode == 0


def test_json_approves_only_what_was_changed_and_overwrites_no_newer_text(root):
    edit(root / HOME / "skill.yaml", "title: Release notes", "title: Notes")
    edit(root / HOME / "skill.yaml", "stop early", "stop soon")
    status = todo(root)
    status["units"][0]["translation"] = "Hinweise"
    edit(root / HOME / "skill.de.yaml", "Versionshinweise", "Notizen")
    before, options = tree(root), {"input": json.dumps(status)}
    assert "changed both" in run(root, "i18n", "import", "-", code=1, **options).stderr
    assert tree(root) == before
    run(root, "i18n", "import", "-", "--force", **options)
    assert [unit["id"] for unit in todo(root)["units"]] == ["rule.short.why"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Versionshinweise"', '"Hin"weise"', "todo.json:26:1: not valid JSON"),
        ('"Versionshinweise"', "3", "todo.json:17:1: translation must be a string"),
        ('"Versionshinweise"', '"\\ud800"', "U+D800"),
        ('"Versionshinweise"', '"{{ max_item }}"', "did you mean max_items?"),
        ('"new_source"', '"source"', "has no new_source"),
        ('"version": 1', '"version": 2', "upgrade"),
        ('"units"', '"unit"', "no list of units"),
        ('"title"', '"titel"', "has no unit of these skills"),
    ],
)
def test_bad_json_changes_nothing(root, old, new, cause):
    edit(root / HOME / "skill.yaml", "title: Release notes", "title: Notes")
    write(root, {"todo.json": json.dumps(todo(root), indent=2).replace(old, new).encode()})
    before = tree(root)
    assert cause in run(root, "i18n", "import", "todo.json", code=2).stderr
    assert tree(root) == before


RULE = "Never push to the main branch without a review."
THREE = "Read the whole log from its first line to its last. Note each change. Tell the user."


def translated(root, lang, source, text):
    head = {"format": 1, "lang": "en", "title": "Hi", "summary": "Greets.", "intro": source}
    side = {"intro": {"from": source, "text": text}}
    files = {"skill.yaml": head, f"skill.{lang}.yaml": side}
    write(root / HOME, {name: json.dumps(data, ensure_ascii=False) for name, data in files.items()})


@pytest.mark.parametrize(
    ("lang", "source", "text", "is_short"),
    [
        ("de", RULE, "Pushe ni", True),
        ("ja", RULE, "レビューなしでメ", True),
        ("de", THREE, "Lies das ganze Log von der ersten bis zur letzten Zeile.", True),
        ("zh", THREE, "从第一行到最后一行读完日志。", True),
        ("zh", RULE, "未经评审不得推送主分支。", False),
        ("zh", THREE, "从头到尾读完日志，记下每处改动，并告知用户。", False),
        ("de", "The evidence backs it", "Belegt", False),
    ],
)
def test_a_short_text_that_is_cut_off_warns_and_is_built(tmp_path, lang, source, text, is_short):
    translated(tmp_path, lang, source, text)
    run(tmp_path, "build")
    assert text in (tmp_path / f"skills/notes-{lang}/SKILL.md").read_text("utf-8")
    assert rules(tmp_path, "--select", "short-translation") == ["short-translation"] * is_short


def test_notes_explain_tests_and_the_decimal_mark(tmp_path):
    source = "format: 1\nextends: bundled:autonomous-loop\nlanguages: [en]\n"
    write(tmp_path, {"skills/_src/team/skill.yaml": source})
    run(tmp_path, "i18n", "sync", "--lang", "ja")
    units = todo(tmp_path)["units"]
    noted = [unit["id"] for unit in units if "`skillsmith test`" in "".join(unit["notes"])]
    assert noted == [unit["id"] for unit in units if "```console test" in unit["new_source"]] != []
    [mark] = [unit for unit in units if unit["id"] == "word.decimal_mark"]
    assert "as in 1,5" in mark["notes"][0]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('{"units": [{"id": "ti', "it ends inside a string, so it was probably cut off"),
        ('{"units": [{"id": "title"},\n', "it ends before its last bracket"),
        ('{"units": "a\tb"}', "Invalid control character at column 13"),
    ],
)
def test_broken_json_is_explained_in_a_whole_sentence(root, text, fault):
    assert fault in run(root, "i18n", "import", "-", code=2, input=text).stderr
