"""Names of skills and agents, against what the repository has."""

import pytest
from harness import findings, skill_md, write

from skillsmith.api import lint

AGENT = "---\nname: fare-checker\ndescription: Checks fares.\n---\nCheck.\n"
USER_ONLY = "disable-model-invocation: true\n"


def travel(root, body="Plan.\n", files=None):
    (root / ".git").mkdir(exist_ok=True)
    own = {
        ".claude-plugin/plugin.json": '{"name": "travel"}',
        "agents/checker.md": AGENT,
        "commands/book.md": "---\naliases: [reserve]\n---\nBook.\n",
        "skills/trip-plan/SKILL.md": skill_md("trip-plan", body),
        "skills/trip-costs/SKILL.md": skill_md("trip-costs"),
        "skills/packing/SKILL.md": skill_md("trip-packing"),
        "skills/trip-setup/SKILL.md": skill_md("trip-setup", extra=USER_ONLY),
    }
    return write(root, own | (files or {}))


def warnings_in(root):
    found = lint([root], select=["references", "rule-crashed"], cache=False).findings
    return [(f.rule, f.message) for f in found if f.severity != "info"]


@pytest.mark.parametrize(
    ("body", "rule", "words"),
    [
        ("Invoke the `travel:trip-budget` skill.", "unknown-skill", "no skill or command trip-b"),
        ("Then run /travel:books.", "unknown-skill", "did you mean book?"),
        ("Hand over to `travel:costs`.", "unknown-skill", "did you mean trip-costs?"),
        ("Use the **trip-cost** skill.", "unknown-skill", "did you mean trip-costs?"),
        ("Use the trip-visas skill.", "unknown-skill", "no skill trip-visas"),
        ("Run `/trip-cost Rome`.", "unknown-skill", "did you mean trip-costs?"),
        ("使用 `trip-visas` 技能。", "unknown-skill", "no skill trip-visas"),
        ('```python\nSkill(skill="trip-visas")\n```', "unknown-skill", "no skill trip-visas"),
        (
            "## Related skills\n\n- `trip-costs`: a\n- `visa-rules`: b\n- `trip-setup`: c",
            "unknown-skill",
            "no skill visa-rules",
        ),
        ('`Agent(subagent_type="travel:finder")`', "unknown-agent", "no agent finder"),
        ("Ask the `checkers` agent, `travel:checkers` agent.", "unknown-agent", "mean checker?"),
        ("Then invoke `trip-setup`.", "calls-user-only-skill", "/trip-setup"),
        ("1. Call `Skill(travel:trip-setup)`.", "calls-user-only-skill", "/travel:trip-setup"),
    ],
)
def test_fault_is_found(tmp_path, body, rule, words):
    [(found, message)] = warnings_in(travel(tmp_path, body))
    assert found == rule
    assert words in message


@pytest.mark.parametrize(
    "body",
    [
        "Run /travel:book, /travel:reserve, the `trip-packing` skill or `travel:fare-checker`.",
        "Use the `other:thing` skill, /other:thing, or the `pdf-editor` skill.",
        "Run `npm run travel:build`, /travel:trip-* or /travel:<name>. The event is `travel:tick`.",
        "The `trip-visas` skill was retired.",
        "Use a skill such as `/travel:visas`.",
        "Use the `trip-visas` skill. Install it from its own repository.",
        "## Backlog\n\n- /travel:visas checks passports",
        '```ts\nconst demo = "/travel:visas"\n```',
        '`Agent(subagent_type="general-purpose")`',
        "Ask the user to invoke the `trip-setup` skill. Do not invoke `trip-setup`.",
    ],
)
def test_look_alike_is_quiet(tmp_path, body):
    assert warnings_in(travel(tmp_path, body)) == []


def test_the_cache_follows_the_skill_that_is_named(tmp_path):
    travel(tmp_path, "Run /travel:visas.\n")
    select = ("skills/trip-plan", "--select", "references")
    assert [f["rule"] for f in findings(tmp_path, *select)] == ["unknown-skill"]
    write(tmp_path, {"commands/visas.md": "Check.\n"})
    assert findings(tmp_path, *select) == []


def test_commands_agents_and_the_readme_are_checked(tmp_path):
    pages = dict.fromkeys(["README.md", "commands/go.md", "agents/guide.md"], "Run /travel:gone.\n")
    travel(tmp_path, files=pages | {"CHANGELOG.md": "Run /travel:gone.\n"})
    assert {f["path"] for f in findings(tmp_path, "--select", "references")} == set(pages)


@pytest.mark.parametrize(("body", "count"), [("Plan.", 1), ("Read ../style/SKILL.md.", 0)])
def test_a_skill_that_nobody_can_start_may_be_read_as_a_file(tmp_path, body, count):
    hidden = skill_md("style", extra=f"user-invocable: false\n{USER_ONLY}")
    assert len(warnings_in(travel(tmp_path, body, {"skills/style/SKILL.md": hidden}))) == count


def test_loose_files(tmp_path):
    loose = {
        "skills/visas.md": skill_md("visas"),
        ".claude/skills/notes.md": "---\ndescription: Takes notes.\n---\n",
        "other/skills/SKILL.md": skill_md("other"),
    }
    quiet = {
        "other/.claude-plugin/plugin.json": '{"name": "other"}',
        "listed/.claude-plugin/plugin.json": '{"name": "listed", "skills": ["./skills"]}',
        "listed/skills/SKILL.md": skill_md("listed"),
        "skills/README.md": skill_md("readme"),
        "skills/shared.md": skill_md("shared"),
        "skills/notes.md": "# Notes\n",
        "docs/skills/visas.md": skill_md("visas"),
    }
    travel(tmp_path, "Read ../shared.md.\n", loose | quiet)
    assert {f["path"] for f in findings(tmp_path, "--select", "loose-skill-file")} == set(loose)


def test_the_cache_notices_an_alias_that_another_file_gains(tmp_path, monkeypatch):
    monkeypatch.setenv("SKILLSMITH_CACHE_DIR", str(tmp_path / "cache"))
    (root := tmp_path / "repo").mkdir()
    travel(root, "Run /travel:cancel first.\n")
    assert len(lint([root], select=["unknown-skill"], cache=True).findings) == 1
    write(root, {"commands/book.md": "---\naliases: [cancel]\n---\nBook.\n"})
    assert not lint([root], select=["unknown-skill"], cache=True).findings
