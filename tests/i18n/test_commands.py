"""`i18n sync`, `status` and `accept`."""

import json
import shlex
import subprocess

import pytest
from harness import rules, skillsmith, tree, write

SOURCE = """\
format: 1
lang: en
title: Relay
summary: Hands work on.
params: {most: 2}
sections:
  start:
    title: Start
    rules:
      brief: {must: Write a brief.}
      retry-cap: {must: "Retry at most {{ most }} times."}
  end:
    title: End
    rules:
      prove: {use: evidence}
  guide: {title: Guide, read_when: you are lost, file: guide.md}
"""
GERMAN = """\
# Glossar: brief = Auftrag
format: 1

title: {from: Relay, text: Staffel}
summary:
  from: Hands work on.
  text: 'Gibt Arbeit weiter.'  # kurz halten

section.start.title: {from: Start, text: Anfang}
rule.brief: {from: Write a brief., text: Schreibe einen Auftrag.}

# Mit dem Team abgestimmt
rule.retry-cap:
  from: "Retry at most {{ most }} times."
  text: "Wiederhole höchstens {{ most }}-mal."

section.end.title: {from: End, text: Ende}
section.guide.title: {from: Guide, text: Leitfaden}
section.guide.read_when: {from: you are lost, text: du nicht weiterweißt}
"""
HOME = "skills/_src/relay"


def i18n(root, *args, code=0):
    done = skillsmith("i18n", *args, cwd=root)
    assert done.returncode == code, done.stdout + done.stderr
    return done


def tasks(root, *args):
    done = skillsmith("i18n", "status", "--format", "json", *args, cwd=root)
    units = json.loads(done.stdout)["units"]
    assert done.returncode == (1 if units else 0)
    return units


def behind(root, *args):
    return [(unit["lang"], unit["id"], unit["state"]) for unit in tasks(root, *args)]


def edit(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    root = write(
        tmp_path_factory.mktemp("translated"),
        {
            f"{HOME}/skill.yaml": SOURCE,
            f"{HOME}/skill.de.yaml": GERMAN,
            f"{HOME}/guide.md": "Ask first.\n",
            f"{HOME}/guide.de.md": "Frag zuerst.\n",
            "skills/_src/_shared/evidence.yaml": "must: Show proof.\n",
            "skills/_src/_shared/evidence.de.yaml": "rule: {from: Show proof., text: Belege es.}\n",
        },
    )
    i18n(root, "accept", "section.guide.file")
    return {name: data for name, (data, _) in tree(root).items()}


@pytest.fixture
def root(tmp_path, translated):
    return write(tmp_path, translated)


def test_a_model_can_start_a_language_from_the_json_alone(root):
    i18n(root, "sync", "--lang", "pt_br")
    assert (root / HOME / "skill.pt-BR.yaml").read_text().startswith("format: 1\n")
    assert (root / "skills/_src/_shared/evidence.pt-BR.yaml").read_text().startswith("format: 1\n")
    units = tasks(root)
    assert [unit["state"] for unit in units] == ["missing"] * 10
    for unit in units:
        path, text = root / unit["file"], f"pt: {unit['new_source']}"
        if unit["key"] is None:
            path.write_text(text)
            continue
        lines = path.read_text().split("\n")
        assert lines[unit["line"] - 1] == f"{unit['key']}:"
        lines[unit["line"] + 1] = f"  text: {json.dumps(text)}"
        path.write_text("\n".join(lines))
    assert tasks(root) == []
    assert "already current" in i18n(root, *shlex.split(units[0]["accept"])[2:]).stdout
    assert skillsmith("build", cwd=root).returncode == 0
    assert "pt: Retry at most 2 times." in (root / "skills/relay-pt-br/SKILL.md").read_text()


def test_a_changed_rule_is_stale_until_it_is_accepted(root):
    edit(root / HOME / "skill.yaml", "Retry at most", "Never retry over")
    before = tree(root)
    i18n(root, "sync")
    assert tree(root) == before
    [unit] = tasks(root)
    assert (unit["id"], unit["state"]) == ("rule.retry-cap", "stale")
    shown = i18n(root, "status", code=1).stdout
    for key, text in {
        "old_source": "Retry at most {{ most }} times.",
        "new_source": "Never retry over {{ most }} times.",
        "translation": "Wiederhole höchstens {{ most }}-mal.",
    }.items():
        assert unit[key] == text
        assert text in shown
    assert "9/10" in shown
    assert skillsmith("build", cwd=root).returncode == 0
    assert "Never retry over 2 times." in (root / "skills/relay-de/SKILL.md").read_text()
    assert rules(root, "--select", "translation") == ["stale-translation"]
    i18n(root, "accept", "rule.retry-cap")
    assert tasks(root) == []
    old = before[f"{HOME}/skill.de.yaml"][0]
    assert tree(root)[f"{HOME}/skill.de.yaml"][0] == old.replace(
        b"Retry at most", b"Never retry over"
    )


def test_a_new_value_or_a_moved_rule_makes_nothing_stale(root):
    brief = "      brief: {must: Write a brief.}\n"
    edit(root / HOME / "skill.yaml", "most: 2", "most: 4")
    edit(root / HOME / "skill.yaml", brief, "")
    edit(root / HOME / "skill.yaml", "      prove:", f"{brief}      prove:")
    assert tasks(root) == []


def test_an_empty_entry_follows_the_source_and_a_filled_one_does_not(root):
    french = root / HOME / "skill.fr.yaml"
    i18n(root, "sync", "--lang", "fr")
    edit(french, 'brief."\n  text: ""', 'brief."\n  text: "Rédige une consigne."')
    edit(root / HOME / "skill.yaml", "Write a brief.", "Write no brief.")
    edit(root / HOME / "skill.yaml", "Hands work on.", "Passes work on.")
    i18n(root, "sync", "--lang", "fr")
    assert "Passes work on." in french.read_text()
    states = behind(root, "--lang", "fr")
    assert ("fr", "rule.brief", "stale") in states
    assert ("fr", "summary", "missing") in states


def test_sync_does_not_vouch_for_a_sibling_that_was_already_there(root):
    write(root, {f"{HOME}/guide.fr.md": "Un vieux texte.\n"})
    for _ in range(2):
        i18n(root, "sync", "--lang", "fr")
        assert ("fr", "section.guide.file", "stale") in behind(root)


def test_a_new_unit_goes_beside_its_neighbour_and_a_lost_one_stays(root):
    side = root / HOME / "skill.de.yaml"
    before = side.read_text()
    edit(root / HOME / "skill.yaml", "      retry-cap:", "      cap:")
    assert "kept rule.retry-cap" in i18n(root, "sync").stderr
    entry = '\nrule.cap:\n  from: "Retry at most {{ most }} times."\n  text: ""\n'
    assert side.read_text() == before.replace("Auftrag.}\n", f"Auftrag.}}\n{entry}")
    assert behind(root) == [("de", "rule.cap", "missing")]


def test_accept_reaches_every_skill_unless_it_is_narrowed(root):
    twin = {n.replace("relay", "twin"): data for n, (data, _) in tree(root).items()}
    write(root, twin)
    i18n(root, "sync", "--lang", "fr", "--skill", "twin")
    assert not (root / HOME / "skill.fr.yaml").exists()
    for name in ("relay", "twin"):
        edit(root / "skills/_src" / name / "skill.yaml", "Hands work on.", "Passes work on.")
    edit(root / "skills/_src/_shared/evidence.yaml", "Show proof.", "Prove it.")
    assert [u["id"] for u in tasks(root, "--lang", "de")] == ["summary", "rule.prove", "summary"]
    i18n(root, "accept", "summary", "--lang", "de", "--skill", "relay")
    assert behind(root, "relay") == [("de", "rule.prove", "stale")]
    done = i18n(root, "accept", "summary", "rule.prove")
    assert "summary of twin (fr) has no translation" in done.stderr
    assert tasks(root, "--lang", "de") == []
    assert "rule.prove" not in (root / HOME / "skill.de.yaml").read_text()


def test_the_old_text_of_a_whole_file_comes_from_git(root):
    def git(*args):
        identity = ["-c", "user.name=t", "-c", "user.email=t@example.com"]
        subprocess.run(["git", *identity, *args], cwd=root, check=True, capture_output=True)

    git("init")
    git("add", ".")
    git("commit", "-m", "first")
    write(root, {f"{HOME}/guide.md": "Ask last.\n"})
    git("commit", "-am", "second")
    [unit] = tasks(root)
    assert (unit["old_source"], unit["file"]) == ("Ask first.\n", f"{HOME}/guide.de.md")
    assert "-Ask first." in i18n(root, "status", code=1).stdout


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["accept", "rule.brief", "rule.retry-cop"], "did you mean rule.retry-cap?"),
        (["accept", "rule.brief", "--lang", "fr"], "is empty"),
        (["accept", "rule.brief", "rule.retry-cap"], "unknown param most"),
        (["accept", "rule.brief", "--skill", "relai"], "did you mean relay?"),
        (["status", "--lang", "ja"], "nothing is translated into ja"),
        (["sync", "--lang", "../x"], "is no language tag"),
        (["sync", "--lang", "es", "--lang", "sv"], "into templates/locales/sv.yaml"),
    ],
)
def test_bad_usage_names_its_cause_and_changes_nothing(root, args, message):
    write(root, {f"{HOME}/skill.fr.yaml": "format: 1\n"})
    edit(root / HOME / "skill.yaml", "Write a brief.", "Write one brief.")
    edit(root / HOME / "skill.yaml", "{most: 2}", "{limit: 2}")
    edit(root / HOME / "skill.yaml", "{{ most }}", "{{ limit }}")
    before = tree(root)
    assert message in i18n(root, *args, code=2).stderr
    assert tree(root) == before


def test_a_language_works_once_the_project_supplies_its_words(root):
    lines = i18n(root, "sync", "--lang", "sv", code=2).stderr.splitlines()[1:]
    write(root, {"templates/locales/sv.yaml": "\n".join(lines).replace("Files", "Filer")})
    i18n(root, "sync", "--lang", "sv")
    assert skillsmith("build", cwd=root).returncode == 0
    assert "## Filer" in (root / "skills/relay-sv/SKILL.md").read_text()


def test_every_shipped_language_builds(root):
    tags = ["zh", "ja", "ko", "es", "fr", "pt"]
    i18n(root, "sync", *(f"--lang={tag}" for tag in tags))
    assert skillsmith("build", cwd=root).returncode == 0
    pages = {(root / f"skills/relay-{tag}/SKILL.md").read_text().split("## ")[-1] for tag in tags}
    assert len(pages) == len(tags)


@pytest.mark.parametrize(
    "broken",
    [
        b'title: {from: "Relay',
        b"lang: ja\n",
        b"format: 2\n",
        b"- title\n",
        b"title: {text: \xe9}\n",
    ],
)
def test_a_broken_side_file_changes_nothing(root, broken):
    write(root, {f"{HOME}/skill.fr.yaml": broken})
    before = tree(root)
    for args in (["sync", "--lang", "es"], ["accept", "title"], ["export"]):
        assert "skill.fr.yaml:1" in i18n(root, *args, code=2).stderr
    assert tree(root) == before
