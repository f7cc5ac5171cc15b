"""What a program written against the first release calls is still there."""

import json

import pytest
import release
from harness import skill_md, write
from sample_source import edit, sample_project

DESCRIBE = """
import dataclasses, inspect, json
import skillsmith
from skillsmith import api
from skillsmith.cli import cli
from skillsmith.lint.registry import all_rules

def command(one):
    accepted = {}
    for position, p in enumerate(p for p in one.params if p.param_type_name == "argument"):
        accepted[f"argument {position}"] = {"count": p.nargs}
    for p in (p for p in one.params if p.param_type_name == "option"):
        choices = dict.fromkeys(getattr(p.type, "choices", ()))
        for flag in p.opts + p.secondary_opts:
            accepted[flag] = {"switch": p.is_flag, "choices": choices}
            accepted[flag] |= {"repeatable": True} if p.multiple else {}
    required = sorted(p.opts[0] for p in one.params if p.required and p.opts[0][0] == "-")
    inner = {name: command(sub) for name, sub in getattr(one, "commands", {}).items()}
    return accepted | inner | {"required": " ".join(required)}

def exported(one):
    if inspect.isfunction(one):
        return {
            p.name: [p.kind is p.KEYWORD_ONLY or position, repr(p.default)]
            for position, p in enumerate(inspect.signature(one).parameters.values())
        }
    if issubclass(one, Exception):
        return dict.fromkeys(base.__name__ for base in one.__mro__)
    fields = [f.name for f in dataclasses.fields(one)] if dataclasses.is_dataclass(one) else []
    return dict.fromkeys(name for name in (*dir(one), *fields) if name[0] != "_")

print(json.dumps({
    "file": skillsmith.__file__,
    "commands": command(cli),
    "rules": {rule.name: rule.family for rule in all_rules()},
    "api": {name: exported(getattr(api, name)) for name in api.__all__},
}))
"""


@pytest.fixture(scope="module")
def described(tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty")
    before, after = (release.ask(DESCRIBE, folder, env) for env in (release.environment(), {}))
    assert before["file"].startswith(str(release.installed()))
    assert not after["file"].startswith(str(release.installed()))
    return before, after


@pytest.mark.parametrize("part", ["commands", "rules", "api"])
def test_no_name_is_gone(described, part):
    before, after = described
    assert len(before[part]) > 8
    assert release.lost(before[part], after[part]) == []


def test_what_is_gone_or_changed_would_be_noticed():
    before = {"lint": {"--fix": True, "--diff": True}, "rules": ["a", "b"]}
    after = {"lint": {"--fix": False, "--since": False}, "rules": ["a"]}
    gone = ["/lint/--fix: True became False", "/lint/--diff", "/rules/1"]
    assert release.lost(before, after) == gone


@pytest.fixture(scope="module")
def project(old, tmp_path_factory):
    root = sample_project(tmp_path_factory.mktemp("project"))
    edit(root / "skills/_src/notes/skill.yaml", "by kind.", "by [kind](references/gone.md).")
    old("build", root)
    return write(root, {"skills/wrong/SKILL.md": skill_md("other")})


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("lint --select broken-link --select name-mismatch --format json", 1),
        ("lint --select broken-link --format sarif", 1),
        ("inspect --format json", 0),
        ("i18n status --format json", 1),
    ],
)
def test_json_keeps_its_keys_and_types(old, new, project, line, code):
    before, after = (release.shape(json.loads(run(line, project, code))) for run in (old, new))
    assert release.lost(before, after) == []


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("lint skills/nothing", 2),
        ("lint --select no-such-rule", 2),
        ("lint skills/_src/_shared --allow-empty --select loading", 0),
        ("build nothing", 2),
        ("build --check --set notes.max_items=3", 1),
        ("explain broken-link", 0),
        ("new notes", 1),
    ],
)
def test_exit_codes(old, new, project, line, code):
    for run in (old, new):
        run(line, project, code)
