import json
import random

import pytest
from harness import rules, skill_md, skillsmith, tree, write

from skillsmith.api import build
from skillsmith.jobs.importing.align import align
from skillsmith.jobs.importing.run import Imported, Options, import_skills
from skillsmith.source.load import load_source
from skillsmith.source.side_files import translations

BODY = """\
# Forms

Fill the form with `fill.py`, as in ${{ secrets.TOKEN }}.

## Steps

1. Retry at most 3 times.
   - Wait first.
2. Read references/guide.md.

| Field | Meaning |
|---|---|
| name | Who signs |

### Example

```sh
fill.py --all
```

Check the result.
"""
GERMAN = (
    BODY.replace("Forms", "Formulare")
    .replace("Fill the form with", "Fülle das Formular mit")
    .replace("Steps", "Schritte")
    .replace("Retry at most 3 times", "Wiederhole höchstens 3-mal")
    .replace("Wait first", "Warte zuerst")
    .replace("Read ", "Lies ")
    .replace("Who signs", "Wer unterschreibt")
    .replace("Check the result", "Prüfe das Ergebnis")
)
GUIDE = "# Guide\n\nSign in blue ink.\n\nKeep a copy of the form.\n"
GERMAN_GUIDE = "# Anleitung\n\nUnterschreibe blau.\n\nBehalte eine Kopie.\n"


def pair(root, german=GERMAN, home="skills"):
    files = {
        "forms/SKILL.md": skill_md("forms", BODY),
        "forms/references/guide.md": GUIDE,
        "forms-de/SKILL.md": skill_md("forms-de", german),
        "forms-de/references/guide.md": GERMAN_GUIDE,
    }
    write(root / home, files)
    return root


def imported(root, path="skills", **options):
    outcomes = list(import_skills(root / path, Options(**options), root))
    assert all(isinstance(outcome, Imported) for outcome in outcomes), outcomes
    return " ".join(notice for outcome in outcomes for notice in outcome.notices)


def body(folder):
    return (folder / "SKILL.md").read_bytes().decode().split("\n---\n", 1)[1]


def behind(root):
    found = translations(load_source(root / "skills/_src/forms"), "de")
    return {item.unit.id: item.state for item in found if item.state != "current"}


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_one_changed_word_makes_one_unit_stale(tmp_path):
    pair(tmp_path)
    done = skillsmith("import", "skills", "--structured", "--translations", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    build(tmp_path)
    assert body(tmp_path / "skills/forms") == f"\n{BODY}"
    assert body(tmp_path / "skills/forms-de") == f"\n{GERMAN}"
    assert (tmp_path / "skills/forms-de/references/guide.md").read_text() == GERMAN_GUIDE
    edit(tmp_path / "skills/_src/forms/skill.yaml", "Wait first", "Pause first")
    status = skillsmith("i18n", "status", "--format", "json", cwd=tmp_path)
    assert [unit["id"] for unit in json.loads(status.stdout)["units"]] == ["block.wait-first"]
    build(tmp_path)
    assert body(tmp_path / "skills/forms-de") == "\n" + GERMAN.replace(
        "Warte zuerst", "Pause first"
    )


def test_a_number_becomes_a_param_and_renumbering_makes_nothing_stale(tmp_path):
    imported(pair(tmp_path), structured=True, translations=True)
    source = tmp_path / "skills/_src/forms/skill.yaml"
    edit(source, '"2. Read', '"7. Read')
    assert behind(tmp_path) == {}
    edit(source, "most 3 times", "most {{ tries }} times")
    edit(source, "structured: true", "structured: true\nparams: {tries: 3}")
    build(tmp_path, overrides={"forms.tries": "5"})
    assert "1. Retry at most 5 times." in body(tmp_path / "skills/forms")
    assert "7. Lies" in body(tmp_path / "skills/forms-de")


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Sign in blue", "Write in blue", {"sign-in-blue-ink": "stale"}),
        ("Sign in blue ink.", "Use a pen!", {"sign-in-blue-ink": "stale"}),
        ("Sign in", "Read it.\n\nSign in", {"read-it": "missing"}),
        (
            "Sign in blue ink.\n\nKeep a copy of the form.",
            "Keep a copy of the form.\n\nSign in blue ink.",
            {},
        ),
    ],
)
def test_a_reference_goes_stale_by_the_paragraph(tmp_path, old, new, expected):
    imported(pair(tmp_path), structured=True, translations=True)
    edit(tmp_path / "skills/_src/forms/references/guide.md", old, new)
    assert behind(tmp_path) == {f"content.references/guide.md.{k}": v for k, v in expected.items()}


def test_what_cannot_be_aligned_is_kept_and_reported(tmp_path):
    german = GERMAN + "\nEin zusätzlicher Absatz.\n"
    notices = imported(pair(tmp_path, german), structured=True, translations=True)
    assert "could not align 2 blocks" in notices
    assert behind(tmp_path) == {"block.check-the-result": "missing"}
    side_file = (tmp_path / "skills/_src/forms/skill.de.yaml").read_text("utf-8")
    assert "Ein zusätzlicher Absatz." in side_file
    assert "Prüfe das Ergebnis." in side_file


@pytest.mark.parametrize("path", ["skills", "skills/forms", "skills/_src/forms"])
def test_a_verbatim_source_is_converted_with_its_translations(tmp_path, path):
    imported(pair(tmp_path), translations=True)
    build(tmp_path)
    imported(tmp_path, path, structured=True)
    assert build(tmp_path, check=True).differences == ()
    assert behind(tmp_path) == {}
    files = ["references/guide.md", "skill.de.yaml", "skill.yaml"]
    assert sorted(tree(tmp_path / "skills/_src/forms")) == files


def test_converting_never_makes_a_stale_translation_current(tmp_path):
    imported(pair(tmp_path), translations=True)
    edit(tmp_path / "skills/_src/forms/body.md", "Wait first", "Never wait")
    imported(tmp_path, "skills/_src/forms", structured=True)
    assert behind(tmp_path)["block.never-wait"] == "stale"


@pytest.mark.parametrize(
    ("text", "cause"), [("a\r\nb\n", "mixes line endings"), ("a\n\x1b[0m\n", "U+001B")]
)
def test_a_body_that_cannot_be_kept_is_refused(tmp_path, text, cause):
    write(tmp_path, {"skills/a/SKILL.md": skill_md("a", "").encode() + text.encode()})
    before = tree(tmp_path)
    (outcome,) = import_skills(tmp_path / "skills", Options(structured=True), tmp_path)
    assert cause in outcome.cause
    assert tree(tmp_path) == before


def test_any_markdown_builds_the_same_body(tmp_path):
    lines = ["", "", " ", "# A", "## B #", "#### null", "Text  ", "===", "---", "- x", "  y", "\tz"]
    lines += ["1. {{ a }}", "> q", ">", "```", "~~~", "| a |", "|---|", "<p>", '"\\', "{% if", "中"]
    lines += ["{{{% raw %}", "-", "a\u2028b", "[x]: y", "key: #c", "\u00a0"]
    chance = random.Random(1)
    bodies = {}
    for number in range(60):
        ending = chance.choice(["\n", "\n", "\r\n"])
        bodies[f"s{number}"] = ending.join(chance.choices(lines, k=chance.randrange(25))).encode()
    head = "---\nname: {}\ndescription: Says {{{{ x }}}}.\n---\n"
    write(
        tmp_path, {f"skills/{n}/SKILL.md": head.format(n).encode() + b for n, b in bodies.items()}
    )
    imported(tmp_path, structured=True)
    build(tmp_path)
    for name, wanted in bodies.items():
        data = (tmp_path / "skills" / name / "SKILL.md").read_bytes()
        assert data.partition(b'x }}."')[2].split(b"\n", 2)[2] == wanted


@pytest.mark.parametrize(
    ("source", "translation", "pairs"),
    [
        (["A", "B", "- c"], ["ab", "- c"], {2: 1}),
        (["Run `x`.", "Run `y`."], ["`y` los", "`x` los"], {0: 1, 1: 0}),
        (["- 1 day", "- 2 days"], ["- 2 Tage", "- 1 Tag"], {}),
        (["Run `x`."], ["`y` los"], {}),
        (["## A", "a", "## B", "- b"], ["## b", "- b"], {2: 0, 3: 1}),
        (["## A", "a", "## B", "b"], ["## b", "b"], {}),
    ],
    ids=["joined", "swapped", "numbers moved", "other code", "section lost", "which is lost"],
)
def test_alignment_never_guesses(source, translation, pairs):
    assert align(source, translation) == pairs


@pytest.mark.parametrize("home", ["skills/office", "plugins/pdf/skills", ".claude/skills"])
def test_in_place_keeps_the_layout(tmp_path, home):
    imported(pair(tmp_path, home=home), ".", structured=True, translations=True, in_place=True)
    build(tmp_path)
    assert "Generated by" in (tmp_path / home / "forms-de/SKILL.md").read_text("utf-8")
    assert body(tmp_path / home / "forms") == f"\n{BODY}"
    assert not (tmp_path / "skills/forms").exists()
    assert (tmp_path / ".claude-plugin").exists() == home.startswith("skills")


def test_in_place_records_a_translation_that_lives_elsewhere(tmp_path):
    pair(tmp_path, home="a")
    (tmp_path / "b").mkdir()
    (tmp_path / "a/forms-de").rename(tmp_path / "b/forms-de")
    imported(tmp_path, ".", translations=True, in_place=True)
    assert build(tmp_path).skills == ("../a/forms", "../b/forms-de")


def test_an_interrupted_import_can_be_run_again(tmp_path):
    pair(tmp_path)
    imported(tmp_path, "skills/forms")
    (tmp_path / "skills/_src/_schemas/source.schema.json").unlink()
    done = skillsmith("import", "skills", "--translations", cwd=tmp_path)
    assert (done.returncode, behind(tmp_path)) == (0, {})
    assert (tmp_path / "skills/_src/_schemas/source.schema.json").exists()


def test_in_place_takes_the_skills_below_one_at_the_root(tmp_path):
    write(tmp_path, {"SKILL.md": skill_md("all"), "review/SKILL.md": skill_md("review")})
    outcomes = import_skills(tmp_path, Options(in_place=True), tmp_path)
    assert [o.original.name for o in outcomes if isinstance(o, Imported)] == ["review"]
    assert build(tmp_path).skills == ("../review",)


def test_another_unicode_form_makes_nothing_stale(tmp_path):
    edit(pair(tmp_path) / "skills/forms/references/guide.md", "ink", "caf\u00e9")
    imported(tmp_path, structured=True, translations=True)
    edit(tmp_path / "skills/_src/forms/references/guide.md", "\u00e9", "e\u0301")
    assert behind(tmp_path) == {}


@pytest.mark.parametrize("flags", [["--structured"], []])
def test_an_import_is_not_held_to_the_authoring_standard(tmp_path, flags):
    link = "Follow the [style](../../shared/style.md)."
    files = {
        "plugins/p/.claude-plugin/plugin.json": '{"name": "p"}',
        "plugins/p/shared/style.md": "Be brief.\n",
        "plugins/p/skills/forms/SKILL.md": skill_md("forms", f"{link}\n"),
    }
    before = rules(write(tmp_path, files), "plugins", info=True)
    assert skillsmith("import", "plugins", "--in-place", *flags, cwd=tmp_path).returncode == 0
    assert skillsmith("build", cwd=tmp_path).returncode == 0
    assert rules(tmp_path, "plugins", info=True) == before
    assert "outside-path" not in before
    source = "format: 1\nlang: en\ntitle: F\nsummary: Fills.\noutput: plugins/p/skills/forms\n"
    write(tmp_path, {"skills/_src/forms/skill.yaml": f"{source}intro: {link}\n"})
    assert skillsmith("build", cwd=tmp_path).returncode == 0
    assert "outside-path" in rules(tmp_path, "plugins")


@pytest.mark.parametrize(
    ("head", "body", "beside", "sign"),
    [
        ("", "<!-- AUTO-GENERATED from SKILL.md.tmpl - do not edit -->", "a.md", "from SKILL.md"),
        ("# Do not edit: generated by make.\n", "Fill it.", "a.md", "generated by make"),
        ("", "Fill it.", "SKILL.md.tmpl", "SKILL.md.tmpl lies beside it"),
        ("", "Never edit generated files.", "a.md", None),
    ],
)
def test_a_skill_that_another_generator_writes_gets_a_notice(tmp_path, head, body, beside, sign):
    write(tmp_path / "forms", {"SKILL.md": skill_md("forms", f"{body}\n", head), beside: "x\n"})
    done = skillsmith("import", "forms", "--in-place", cwd=tmp_path)
    assert done.returncode == 0
    assert ("another generator" in done.stderr) == bool(sign)
    assert (sign or "") in done.stderr
