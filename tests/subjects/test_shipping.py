"""How a skill is shipped decides what may break, and which hosts matter."""

import json

import pytest
from drift_skill import twins
from harness import findings, rules, skill_md, skillsmith, write
from sample_source import edit, sample_project

PLUGIN = {".claude-plugin/plugin.json": '{"name": "pots"}'}
NO_MANIFESTS = ("--ignore", "plugins")


def marketplace(**entry):
    plugins = [{"name": "pots", **entry}]
    text = json.dumps({"name": "m", "owner": {"name": "o"}, "plugins": plugins})
    return {".claude-plugin/marketplace.json": text}


@pytest.fixture
def repo(tmp_path):
    (tmp_path / ".git").mkdir()
    return write(tmp_path, {"docs/style.md": "# Tone\n"})


def levels(repo, rule, *args):
    return [f["severity"] for f in findings(repo, "--select", rule, *args, info=True)]


@pytest.mark.parametrize(
    ("folder", "manifests", "travels"),
    [
        ("skills", {}, False),
        (".claude/skills", {}, True),
        (".agents/skills", {}, True),
        ("web/.github/skills", {}, True),
        ("skills", PLUGIN, True),
        ("skills", {".claude-plugin/plugin.json": "{broken"}, True),
        ("skills", {".codex-plugin/plugin.json": "{}"}, True),
        ("skills", {"gemini-extension.json": "{}"}, True),
        ("skills", marketplace(source="./"), True),
        ("skills", {**marketplace(source="./docs")}, False),
        ("p/skills", {"p/package.json": '{"files": ["skills"]}'}, False),
        ("p/skills", {f"p/{name}": text for name, text in PLUGIN.items()}, False),
        (".github/plugins/p/skills", {".github/plugins/p/plugin.json": "{}"}, False),
    ],
)
def test_a_link_is_a_fault_only_if_its_target_stays_behind(repo, folder, manifests, travels):
    link = f"Read [it]({'../' * (folder.count('/') + 2)}docs/style.md)."
    write(repo, {f"{folder}/a/SKILL.md": skill_md("a", link), **manifests})
    assert rules(repo, *NO_MANIFESTS) == ([] if travels else ["outside-path"])
    assert rules(repo / folder / "a", *NO_MANIFESTS) == rules(repo, *NO_MANIFESTS)
    assert rules(repo, "--standard", *NO_MANIFESTS) == ["outside-path"]
    write(repo, {"skillsmith.toml": "standard = true"})
    assert rules(repo, *NO_MANIFESTS) == ["outside-path"]


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        ("[it](../../docs/⟦style¦gone⟧.md)", "broken-link"),
        ("[it](../../docs/⟦style¦Style⟧.md)", "wrong-case"),
        ("[it](../../docs/style.md#⟦tone¦gone⟧)", "broken-anchor"),
        ("Read `${CLAUDE_PLUGIN_ROOT}/docs/⟦style¦gone⟧.md`.", "missing-file"),
        ("See [more](../../⟦docs/style¦README⟧.md).", "outside-path"),
    ],
)
def test_what_travels_is_checked_too(repo, body, rule):
    for text, expected in zip(twins(body), ([], [rule]), strict=True):
        write(repo, {"skills/a/SKILL.md": skill_md("a", text), "README.md": "Hi.", **PLUGIN})
        assert rules(repo) == expected


def test_a_working_link_to_a_sibling_is_noted_once(repo):
    body = "See [b](../b/SKILL.md).\n\nSee `../b/SKILL.md` and [c](../c/SKILL.md)."
    write(
        repo, {f"{name}/SKILL.md": skill_md(name, body * (name == "a") or "Hi.") for name in "abc"}
    )
    assert levels(repo, "outside-path") == ["info", "info"]
    assert levels(repo, "outside-path", "--standard") == ["warning"] * 3


def test_the_standard_always_applies_to_a_skill_rendered_from_rules(repo):
    source = sample_project(repo) / "skills/_src/notes"
    edit(
        source / "skill.yaml",
        "notes.py` first",
        "notes.py` first, as [this](../../docs/style.md) says",
    )
    skillsmith("build", cwd=repo)
    assert (repo / ".claude-plugin/marketplace.json").exists()
    assert "warning" in levels(repo, "outside-path")


def test_the_setting_must_be_true_or_false(repo):
    write(repo, {"a/SKILL.md": skill_md("a"), "skillsmith.toml": 'standard = "yes"'})
    done = skillsmith("lint", cwd=repo)
    assert (done.returncode, "standard must be true or false" in done.stderr) == (2, True)


def test_plugins_keep_their_names_apart(repo):
    write(repo, {f"{p}/skills/a/SKILL.md": skill_md("a", f"Hi, {p}.") for p in "pq"})
    assert rules(repo) == ["duplicate-name"]
    write(repo, {f"{p}/.claude-plugin/plugin.json": json.dumps({"name": p}) for p in "pq"})
    assert rules(repo) == []
    assert rules(repo, "--standard") == ["duplicate-name"]


@pytest.mark.parametrize(
    ("folder", "caller", "manifests"),
    [
        ("skills", "hooks/hooks.json", PLUGIN),
        ("skills", "agents/potter.md", PLUGIN),
        ("skills", "on.json", {".claude-plugin/plugin.json": '{"hooks": "./on.json"}'}),
        (".claude/skills", ".claude/settings.json", {}),
    ],
)
def test_a_script_that_a_hook_runs_is_reached(repo, folder, caller, manifests):
    scripts = {"scripts/greet.py": "import words\n", "scripts/words.py": ""}
    write(write(repo, manifests) / folder / "a", {"SKILL.md": skill_md("a"), **scripts})
    assert rules(repo, "--select", "router") == ["unreached-file"] * 2
    write(repo, {caller: json.dumps({"command": f"python {folder}/a/scripts/greet.py"})})
    assert rules(repo, "--select", "router") == []


def test_a_projects_package_file_declares_what_its_skills_import(repo):
    files = {"SKILL.md": skill_md("a", "Run `python go.py`."), "go.py": "import httpx\n"}
    for folder in (".claude/skills/a", "skills/a"):
        write(repo / folder, files)
    write(repo, {"pyproject.toml": '[project]\ndependencies = ["httpx"]\n'})
    assert [f["path"] for f in findings(repo)] == ["skills/a/go.py"]


@pytest.mark.parametrize(
    ("rule", "files", "by_folder"),
    [
        ("bang-runs-command", {"SKILL.md": skill_md("a", "A `!` negates, `/` anchors.")}, "wii"),
        ("bang-runs-command", {"SKILL.md": skill_md("a", "It is !`date` now.")}, "iiw"),
        (
            "invalid-openai-yaml",
            {"SKILL.md": skill_md("a"), "agents/openai.yaml": "policy: 1"},
            "wiw",
        ),
        ("byte-order-mark", {"SKILL.md": "\ufeff" + skill_md("a")}, "eie"),
        ("name-mismatch", {"SKILL.md": skill_md("b")}, "eiw"),
        ("missing-field", {"SKILL.md": "---\ndescription: Use it.\n---\nHi."}, "eie"),
        ("tag-in-description", {"SKILL.md": "---\nname: a\ndescription: A <b>.\n---\nHi."}, "wii"),
    ],
)
def test_advice_for_a_host_that_it_is_not_shipped_to_weighs_less(repo, rule, files, by_folder):
    folders = ("skills", ".claude/skills", ".codex/skills")
    for folder in folders:
        write(repo / folder / "a", files)
    assert "".join(levels(repo, rule, folder)[0][0] for folder in folders) == by_folder


def test_a_named_host_and_a_linked_folder_count_as_shipped_to(repo):
    write(repo, {".claude/skills/a/SKILL.md": "\ufeff" + skill_md("a"), ".codex/config.toml": ""})
    assert levels(repo, "byte-order-mark") == ["info"]
    assert levels(repo, "byte-order-mark", "--host", "codex") == ["error"]
    (repo / ".codex/skills").symlink_to("../.claude/skills")
    assert levels(repo, "byte-order-mark") == ["error"]


def test_a_suppression_of_what_is_now_known_to_be_sound_is_not_called_unused(repo):
    body = """\
        Read [it](../../docs/style.md). <!-- skillsmith: ignore outside-path -->

        Guarda el resultado en `references/informe.md`. <!-- skillsmith: ignore missing-file -->

        Say hello. <!-- skillsmith: ignore outside-path -->
        """
    notes = "<!-- skillsmith: ignore-file unreached-file -->\n"
    write(repo, {"skills/a/SKILL.md": skill_md("a", body), "skills/a/EVAL.md": notes, **PLUGIN})
    assert [(f["rule"], f["line"]) for f in findings(repo)] == [("unused-suppression", 10)]


def test_a_folder_named_for_a_host_is_shipped_to_that_host(repo):
    for folder in ("skills", "codex/skills"):
        write(repo / folder, {"a/SKILL.md": skill_md("a", f"In {folder}, it is !`date`.")})
    assert [f["path"] for f in findings(write(repo, PLUGIN))] == ["codex/skills/a/SKILL.md"]


def test_names_that_all_differ_from_their_folders_are_a_convention(repo):
    write(repo, {f"{name}/SKILL.md": skill_md(f"my-{n}") for n, name in enumerate("ab")})
    assert levels(repo, "name-mismatch") == ["error"] * 2
    write(repo, {"c/SKILL.md": skill_md("c-guide"), "sql/tuning/SKILL.md": skill_md("sql-tuning")})
    assert levels(repo, "name-mismatch") == ["info"] * 4
    assert levels(repo, "name-mismatch", "--host", "skills-ref") == ["error"] * 4


@pytest.mark.parametrize(("value", "level"), [("true", "info"), ("false", "warning")])
def test_a_misspelt_key_matters_where_it_would_change_something(repo, value, level):
    write(repo, {"a/SKILL.md": skill_md("a", extra=f"user_invocable: {value}\n")})
    assert levels(repo, "misspelt-key") == [level]


def test_a_link_travels_if_the_copy_in_a_plugin_has_its_target(repo):
    skill = {"skills/a/SKILL.md": skill_md("a", "Read [it](../../docs/style.md).")}
    write(write(repo, {**skill, **marketplace(source="./p")}) / "p", skill)
    assert levels(repo, "outside-path", "skills") == ["warning"]
    write(repo, {"p/docs/style.md": "# Tone\n"})
    assert levels(repo, "outside-path", "skills") == []
    assert levels(repo, "outside-path", "skills", "--standard") == ["warning"]


@pytest.mark.parametrize(
    "place", ["⟦{}/.github/skills¦.github/skills/{}⟧", "⟦samples¦packs⟧/{}/skills"]
)
def test_projects_and_samples_keep_their_names_apart(repo, place):
    for index, expected in enumerate(([], ["warning"])):
        (repo / f"{index}/.git").mkdir(parents=True)
        for part in "pq":
            folder = repo / str(index) / twins(place)[index].format(part)
            write(folder, {"a/SKILL.md": skill_md("a", f"Hi, {part}.")})
        assert levels(repo / str(index), "duplicate-name") == expected


def test_npm_packages_that_ship_skills_keep_their_names_apart(repo):
    write(repo, {f"{p}/skills/a/SKILL.md": skill_md("a", f"Hi, {p}.") for p in "pq"})
    for files, expected in (('["dist"]', ["duplicate-name"]), ('["dist", "skills"]', [])):
        assert (
            rules(write(repo, {f"{p}/package.json": f'{{"files": {files}}}' for p in "pq"}))
            == expected
        )


def test_an_npm_package_travels_with_the_skills_that_it_ships(repo):
    write(repo / "p", {"skills/a/SKILL.md": skill_md("a", "[it](../../x.md)"), "x.md": "Hi."})
    assert rules(repo) == ["outside-path"]
    assert rules(write(repo, {"p/package.json": '{"files": ["x.md", "skills/**"]}'})) == []


def test_a_tag_matters_only_if_the_readme_leaves_room_for_an_upload(repo):
    write(repo, {"a/SKILL.md": "---\nname: a\ndescription: A <b>.\n---\nHi."})
    for readme, level in (("Run npx skills add.", "info"), ("Use npx or Claude.ai.", "warning")):
        assert levels(write(repo, {"README.md": readme}), "tag-in-description") == [level]


def test_a_router_and_a_reference_that_share_much_are_each_meant_to_be_read_alone(repo):
    first, second = (f"Water the {plant} in the morning and at night. " * 6 for plant in "xy")
    write(repo, {"a/SKILL.md": skill_md("a", f"See references/x.md.\n\n{first}\n\n{second}")})
    for text, level in ((first, "warning"), (f"{first}\n\n{second}", "info")):
        assert levels(write(repo, {"a/references/x.md": text}), "repeated-passage") == [level]


def test_one_description_in_two_plugins_is_only_advice(repo):
    about = "Greets people by their names. Use when somebody new arrives at the door of the house."
    for name in "pq":
        text = f"---\nname: {name}\ndescription: {about}\n---\nHi."
        write(repo, {f"{name}/skills/{name}/SKILL.md": text})
    assert levels(repo, "similar-description") == ["warning"]
    write(repo, {f"{p}/.claude-plugin/plugin.json": json.dumps({"name": p}) for p in "pq"})
    assert levels(repo, "similar-description") == ["info"]
