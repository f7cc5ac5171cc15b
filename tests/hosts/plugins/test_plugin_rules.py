"""Manifests, agents and hooks, beyond what the real hosts are asked."""

import json
import random

import pytest
from harness import skill_md, skillsmith
from repositories import marketplace, places, reported, repository, skills

ALL = "plugins,invalid-marketplace,missing-plugin-path"
MANIFEST = ".claude-plugin/plugin.json"
PLUGIN = {MANIFEST: {"name": "garden"}, **skills("sow")}


def running(command, event="Stop"):
    return {"hooks": {event: [{"hooks": [{"type": "command", "command": command}]}]}}


def test_a_manifest_that_does_not_parse_is_one_finding_and_the_rest_is_checked(tmp_path):
    files = {MANIFEST: '{\n "name": "a"\n "x": 1}', "hooks/hooks.json": running("date", "Stopp")}
    assert places(tmp_path, f"{ALL},agreement", PLUGIN | files) == [
        f"error {MANIFEST}:3",
        "warning hooks/hooks.json:3",
    ]


def test_a_moved_plugin_is_found_by_its_name(tmp_path):
    listing = marketplace({"name": "kit", "source": "./kit"})
    files = {".claude-plugin/marketplace.json": listing, **skills("a", under="plugins/kit/skills")}
    [found] = reported(tmp_path, ALL, files)
    assert found.endswith("the source ./kit does not exist; did you mean ./plugins/kit?")


@pytest.mark.parametrize("folder", [".cursor-plugin", ".codex-plugin", ".github/plugin", ".plugin"])
def test_paths_of_each_host_must_exist(tmp_path, folder):
    files = {f"{folder}/plugin.json": {"name": "a", "skills": "./skills/", "hooks": "./gone.json"}}
    assert places(tmp_path, ALL, files | skills("sow")) == [f"warning {folder}/plugin.json:4"]


def test_cursor_takes_globs_and_paths_without_a_dot(tmp_path):
    files = {".cursor-plugin/plugin.json": {"name": "a", "skills": "skills/*/SKILL.md"}}
    assert places(tmp_path, ALL, files | skills("sow")) == []


def test_other_products_manifests_and_templates_are_left_alone(tmp_path):
    files = {"panel/plugin.json": {"id": 1}, f"templates/new/{MANIFEST}": "{{ name }}"}
    assert places(tmp_path, ALL, files | skills("sow")) == []


def test_fix_changes_only_the_path(tmp_path):
    text = '{\r\n\t"name": "ü", "skills": ["skills/sow/SKILL.md", "./skills"]\r\n}'
    repository(tmp_path, PLUGIN | {MANIFEST: text.encode()})
    skillsmith("lint", "--fix", cwd=tmp_path)
    wanted = text.replace("skills/sow/SKILL.md", "./skills/sow")
    assert (tmp_path / MANIFEST).read_bytes() == wanted.encode()


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        ({".claude_plugin/plugin.json": {"name": "a"}}, f"move it to {MANIFEST}"),
        ({"marketplace.json": marketplace()}, "move it to .claude-plugin/marketplace.json"),
        (PLUGIN | {".claude-plugin/agents/a.md": "Hi."}, "move .claude-plugin/agents to agents"),
        (PLUGIN | {"hooks.json": running("date")}, "move it to hooks/hooks.json"),
    ],
)
def test_misplaced_files(tmp_path, files, advice):
    [found] = reported(tmp_path, "misplaced-plugin-file", files | skills("sow"))
    assert found.endswith(advice)


def test_a_file_that_the_manifest_names_is_not_misplaced(tmp_path):
    files = {MANIFEST: {"name": "a", "hooks": "./hooks.json"}, "hooks.json": running("date")}
    assert places(tmp_path, ALL, PLUGIN | files) == []


def test_the_usual_hooks_file_need_not_be_named(tmp_path):
    files = {MANIFEST: {"name": "a", "hooks": "./hooks/hooks.json"}}
    found = places(tmp_path, ALL, PLUGIN | files | {"hooks/hooks.json": running("date")})
    assert found == [f"warning {MANIFEST}:3"]


@pytest.mark.parametrize(
    ("command", "ending"),
    [
        ('sh "${CLAUDE_PLUGIN_ROOT}/hooks/frost.sh"', None),
        ('"$CLAUDE_PLUGIN_ROOT"/hooks/frosty.sh', "did you mean frost.sh?"),
        ("A=1 uv run -q ${CLAUDE_PLUGIN_ROOT}/frost.sh", "did you mean ./hooks/frost.sh?"),
        ("bash ./hooks/frost.sh", "start the path at ${CLAUDE_PLUGIN_ROOT}"),
        ("bash scripts/of-the-user.sh", None),
        ('sh "$CLAUDE_PROJECT_DIR/gone.sh"', None),
        ("date > ${CLAUDE_PLUGIN_ROOT}/last.log", None),
        ("node ${CLAUDE_PLUGIN_ROOT}/dist/built.js", None),
        ("[ -f ${CLAUDE_PLUGIN_ROOT}/x.sh ] && sh ${CLAUDE_PLUGIN_ROOT}/x.sh", None),
        ('echo "$CLAUDE_FILE_PATHS"', "read the JSON on standard input"),
        ('TOOL_NAME=$(jq .tool_name); echo "$TOOL_NAME"', None),
        ('ls "${CLAUDE_SKILL_DIR:-.}"', None),
    ],
)
def test_a_plugins_hook_commands(tmp_path, command, ending):
    files = {"hooks/hooks.json": running(command), "hooks/frost.sh": "", ".gitignore": "dist/\n"}
    found = reported(tmp_path, ALL, PLUGIN | files)
    assert [line[-len(ending or "") :] for line in found] == [ending] * bool(ending)


@pytest.mark.parametrize(
    ("name", "content", "count"),
    [
        (".claude/settings.json", {"model": "opus"}, 0),
        (".claude/settings.json", running("sh $CLAUDE_PROJECT_DIR/.claude/gone.sh"), 1),
        (".claude/settings.json", running("sh ${CLAUDE_PLUGIN_ROOT}/a.sh"), 1),
        (".codex/hooks.json", running("date", "Notification"), 1),
        (".cursor/hooks.json", {"hooks": {"afterFileEdit": [{"command": "date"}]}}, 0),
        (".cursor/hooks.json", {"hooks": {"afterEdit": [{"command": "date"}]}}, 1),
        (".github/hooks/a.json", {"hooks": {"agentStop": [{"bash": "./scripts/gone.sh"}]}}, 1),
    ],
)
def test_a_projects_hooks(tmp_path, name, content, count):
    assert len(places(tmp_path, ALL, skills("sow") | {name: content})) == count


@pytest.mark.parametrize("start", [".", "skills/sow"])
def test_in_a_plugin_a_skills_hook_starts_at_the_plugins_root(tmp_path, start):
    def with_command(command):
        extra = f"hooks: {json.dumps(running(command)['hooks'])}\n"
        files = {"skills/sow/SKILL.md": skill_md("sow", extra=extra), "skills/sow/a.sh": ""}
        return places(tmp_path, ALL, PLUGIN | files, start)

    assert with_command("sh ${CLAUDE_PLUGIN_ROOT}/skills/sow/a.sh") == []
    assert with_command("sh ${CLAUDE_PLUGIN_ROOT}/a.sh") == ["warning skills/sow/SKILL.md:4"]


def test_a_plugin_without_skills_and_a_named_manifest_are_checked(tmp_path):
    files = {MANIFEST: {"name": "a", "agents": "./agents/"}, "agents/a.md": "Hi."}
    wanted = [f"error {MANIFEST}:3"]
    assert places(tmp_path, ALL, files) == places(tmp_path, ALL, start=MANIFEST) == wanted


def test_agents(tmp_path):
    files = {
        "agents/README.md": "Our agents.\n",
        "agents/named-by-file.md": "---\ndescription: Weeds.\n---\n",
        "agents/plain.md": "Weed.\n",
        ".claude/agents/nameless.md": "---\ndescription: Weeds.\n---\n",
    }
    assert places(tmp_path, ALL, PLUGIN | files) == [
        "warning .claude/agents/nameless.md:1",
        "warning agents/plain.md:1",
    ]


def test_no_json_makes_a_rule_crash(tmp_path):
    chance = random.Random(1)
    keys = """name version description source path skills agents hooks plugins Stop command type
        args metadata pluginRoot strict owner author policy installation""".split()
    leaves = [None, True, 1, "", ".", "./", "/", "..", "./skills", "local", "5 skills", "\0", "é"]

    def value(depth):
        kind = chance.randrange(4) if depth else 0
        if kind == 1:
            return [value(depth - 1) for _ in range(chance.randrange(3))]
        return members(depth - 1) if kind else chance.choice(leaves)

    def members(depth):
        return {key: value(depth) for key in chance.sample(keys, 7)}

    files = skills("sow")
    for index in range(40):
        for host in (".claude-plugin", ".codex-plugin", ".cursor-plugin", ".plugin"):
            files[f"p{index}/{host}/plugin.json"] = members(1)
            files[f"p{index}/{host}/marketplace.json"] = members(0) | {"plugins": [members(1)]}
        files[f"p{index}/hooks/hooks.json"] = {"hooks": {"Stop": [members(2)]}}
    found = reported(tmp_path, f"{ALL},agreement", files)
    assert len(found) > 100
    assert [line for line in found if " failed with " in line] == []
