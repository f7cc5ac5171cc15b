import json

import pytest
from harness import findings, rules, skillsmith, tree, write

from skillsmith.api import build
from skillsmith.core.errors import SourceError

BASE = """\
format: 1
lang: en
title: Deploy
summary: Deploys.
params: {tries: {value: 2, max: 9}}
sections:
  steps:
    title: Steps
    rules:
      retry: {must: "Try {{ tries }} times."}
      test: {must: Test first., why: It is cheap.}
      tag: {should: Tag it.}
  extra: {title: Extra, file: extra.md}
files:
  scripts/run.py:
"""
GERMAN = """\
rule.retry: {from: "Try {{ tries }} times.", text: "Versuche es {{ tries }}-mal."}
rule.test: {from: Test first., text: Teste zuerst.}
"""


def project(root, team):
    files = {
        "base/skill.yaml": BASE,
        "base/skill.de.yaml": GERMAN,
        "base/extra.md": "More.\n",
        "base/scripts/run.py": "#!/usr/bin/env python3\n",
        "team/skill.yaml": f"format: 1\nextends: base\n{team}",
    }
    return write(root / "skills/_src", files)


def page(root, name):
    return (root / "skills" / name / "SKILL.md").read_text("utf-8")


def test_a_source_holds_only_the_difference(tmp_path):
    changes = "test: {must: Test twice.}, tag: {drop: true}, ask: {must: Ask., before: retry}"
    sections = f"steps: {{rules: {{{changes}}}}}, extra: {{drop: true}}, house: {{title: House}}"
    project(tmp_path, f"params: {{tries: 5}}\nsections: {{{sections}}}")
    build(tmp_path)
    assert "## Steps\n\n- Ask.\n- Try 5 times.\n- Test twice.\n\n## House\n" in page(
        tmp_path, "team"
    )
    assert "- Ask.\n- Versuche es 5-mal.\n- Test twice.\n" in page(tmp_path, "team-de")
    scripts = tree(tmp_path / "skills/team/scripts")
    assert scripts["run.py"][1] == 0o755
    assert json.loads(scripts["params.json"][0])["params"] == {"tries": 5}


def test_a_new_language_lives_in_local_files(tmp_path):
    folder = project(tmp_path, "languages: [en]")
    upstream = tree(folder / "base")
    done = skillsmith("i18n", "sync", "team", "--lang", "ja", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    write(folder, {"team/extra.ja.md": "補足。\n"})
    assert build(tmp_path, ["team"]).skills == ("team", "team-ja")
    assert "補足。" in page(tmp_path, "team-ja")
    assert tree(folder / "base") == upstream


def test_the_shipped_loop_is_extended_with_its_scripts_and_translations(tmp_path):
    source = "format: 1\nextends: bundled:autonomous-loop\nparams: {max_failures: 5}\n"
    write(tmp_path, {"skills/_src/ours/skill.yaml": source})
    result = build(tmp_path)
    assert (sorted(result.skills), result.notices) == (["ours", "ours-de", "ours-zh"], ())
    params = json.loads((tmp_path / "skills/ours-de/scripts/params.json").read_text("utf-8"))
    assert (params["lang"], params["params"]["max_failures"]) == ("de", 5)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("It is cheap.", "It saves time.", "changed rule.test"),
        ("      test: {must: Test first., why: It is cheap.}\n", "", "removed rule.test"),
        ("      tag:", "      own:", "added rule.own"),
    ],
)
def test_a_change_under_a_replaced_rule_is_named_until_it_is_accepted(tmp_path, old, new, said):
    folder = project(tmp_path, "sections: {steps: {rules: {test: {must: A.}, own: {must: B.}}}}")

    def named(**options):
        return [notice for notice in build(tmp_path, **options).notices if "upstream" in notice]

    assert named() == []
    write(folder, {"base/skill.yaml": BASE.replace(old, new)})
    assert [said in notice for notice in named() + named()] == [True, True]
    assert "changed-upstream" in rules(tmp_path, "--select", "changed-upstream")
    assert named(accept_upstream=True) + named() == []


@pytest.mark.parametrize(
    ("team", "message"),
    [
        ("params: {trys: 5}", "3:10: base has no param trys, and nothing here uses it; did you"),
        ("params: {tries: 50}", "above its max of 9"),
        ("params: {tries: many}", "must be a whole number"),
        ("sections: {step: {rules: {a: {must: A.}}}}", "did you mean steps?"),
        ("sections: {steps: {rules: {tets: {drop: true}}}}", "unknown id tets"),
        ("sections: {steps: {rules: {a: {must: A., before: b}}}}", "unknown id b"),
        ("sections: {h: {title: H, rules: {tag: {must: A.}}}}", "has rule.tag in another place"),
        ("files: {scripts/gone.py: {drop: true}}", "unknown id scripts/gone.py"),
        ("languages: []", "languages is empty"),
    ],
)
def test_mistakes_are_source_errors(tmp_path, team, message):
    project(tmp_path, team)
    with pytest.raises(SourceError) as error:
        build(tmp_path)
    assert message in str(error.value)
    assert not (tmp_path / "skills/base").exists()


@pytest.mark.parametrize(
    ("name", "message"), [("team", "forms a cycle"), ("bundled:nope", "no source bundled:nope")]
)
def test_cycles_and_unknown_sources_are_errors(tmp_path, name, message):
    write(project(tmp_path, ""), {"base/skill.yaml": f"format: 1\nextends: {name}\n"})
    with pytest.raises(SourceError, match=f"skill.yaml:2:10: .*{message}"):
        build(tmp_path)


def test_an_edit_of_an_inherited_script_is_kept_by_overriding_it(tmp_path):
    source = "format: 1\nextends: bundled:autonomous-loop\nlanguages: [en]\n"
    own = write(tmp_path / "skills/_src/team", {"skill.yaml": source})
    build(tmp_path)
    script = tmp_path / "skills/team/scripts/budget.py"
    edited = script.read_bytes() + b"# Ours.\n"
    script.write_bytes(edited)
    done = skillsmith("build", cwd=tmp_path)
    assert done.returncode == 1
    assert (
        "copy it to skills/_src/team/scripts/budget.py, and add `scripts/budget.py:`" in done.stderr
    )
    [found] = findings(tmp_path, "--select", "edited-output")
    assert "_src/autonomous-loop" not in done.stderr + json.dumps(found)
    write(
        own, {"skill.yaml": f"{source}files:\n  scripts/budget.py:\n", "scripts/budget.py": edited}
    )
    assert skillsmith("build", "--force", cwd=tmp_path).returncode == 0
    assert script.read_bytes() == edited


def test_an_edit_of_a_shipped_skill_is_kept_by_extending_it(tmp_path):
    command = ("build", "--bundled", "doc-check", "--lang", "en", "--out", "out")
    assert skillsmith(*command, cwd=tmp_path).returncode == 0
    router = tmp_path / "out/doc-check/SKILL.md"
    router.write_bytes(router.read_bytes() + b"Ours.\n")
    assert "`extends: bundled:doc-check`" in skillsmith(*command, cwd=tmp_path).stderr


@pytest.mark.parametrize(
    ("sections", "meant"),
    [
        ("steps: {rules: {retyr: {must: Try.}}}", "retry"),
        ("steps: {rules: {tests: {must: Try.}}}", "test"),
        ("house: {title: House, rules: {Retry: {must: Try.}}}", "retry"),
        ("extras: {title: More}", "extra"),
        ("steps: {rules: {retry-2: {must: Try.}, text: {must: Write.}}}", None),
        ("steps: {rules: {retyr: {must: Try.}, retry: {drop: true}}}", None),
    ],
)
def test_a_new_id_that_nearly_matches_an_inherited_one_gets_a_notice(tmp_path, sections, meant):
    project(tmp_path, f"sections: {{{sections}}}")
    done = skillsmith("build", "team", "--lang", "en", cwd=tmp_path)
    assert done.returncode == 0
    assert f"is added beside base's {meant}," in done.stderr if meant else not done.stderr
