"""Versions, lists, counts, archives and copies, each beside what only looks like a fault."""

import io
import zipfile

import pytest
from harness import skill_md, skillsmith
from repositories import GARDEN, marketplace, places, reported, repository, skills

MANIFEST, LISTING = ".claude-plugin/plugin.json", ".claude-plugin/marketplace.json"
PLUGIN = {MANIFEST: {"name": "garden", "version": "2.5.0"}, **skills(*GARDEN)}


def versioned(version):
    return f'metadata:\n  version: "{version}"\n'


def entry(**fields):
    return {"name": "garden", "source": "./", **fields}


@pytest.mark.parametrize(
    ("files", "behind"),
    [
        ({LISTING: marketplace(entry(version="2.4.0"))}, LISTING),
        ({LISTING: marketplace(entry(version="v2.5"))}, None),
        ({LISTING: marketplace(entry(version="2.10.0"))}, MANIFEST),
        ({LISTING: marketplace(entry(), entry(name="other", version="1.0.0"))}, None),
        ({LISTING: marketplace(entry(), metadata={"version": "2.1.0"})}, LISTING),
        ({LISTING: marketplace(entry(), metadata={"version": "1.0.0"})}, None),
        ({"gemini-extension.json": {"version": "2.5.0-rc.1"}}, "gemini-extension.json"),
        ({"gemini-extension.json": {"version": "latest"}}, None),
        ({"package.json": {"name": "@us/garden", "version": "3.0.0"}}, MANIFEST),
        ({"package.json": {"name": "website", "version": "0.3.0"}}, None),
        ({"pyproject.toml": '[project]\nname = "tools"\nversion = "2.4.1"\n'}, "pyproject.toml"),
        ({"README.md": "![v](https://img.shields.io/badge/version-2.3.0-blue)"}, "README.md"),
        ({"CHANGELOG.md": "## [2.6.0] - 2026-01-31\n\n## [2.5.0]\n"}, MANIFEST),
        ({"CHANGELOG.md": "## 2.6.0 (unreleased)\n\n## 2.5.0\n\n## 2.4.0\n"}, None),
        (skills(GARDEN[0], extra=versioned("2.1.0")), None),
        (
            skills(*GARDEN, extra=versioned("2.5.0")) | skills(GARDEN[0], extra=versioned("2.1.0")),
            f"skills/{GARDEN[0]}/SKILL.md",
        ),
    ],
)
def test_versions(tmp_path, files, behind):
    found = [one.partition(":")[0] for one in places(tmp_path, "version-mismatch", PLUGIN | files)]
    assert found == [f"warning {behind}"] * bool(behind)


def test_a_copy_with_an_older_version(tmp_path):
    files = skills("sow", extra=versioned("2.0")) | skills(
        "sow", under=".codex/skills", extra=versioned("1.9")
    )
    assert places(tmp_path, "agreement", files) == ["warning .codex/skills/sow/SKILL.md:5"]


def table(*names, form="| `{}` | Helps. |"):
    return "# Garden\n\n| Skill | For |\n|---|---|\n" + "\n".join(map(form.format, names)) + "\n"


@pytest.mark.parametrize(
    ("readme", "severity"),
    [
        (table(*GARDEN), None),
        (table(*GARDEN[1:]), "warning"),
        (table(*GARDEN[1:], form="| 1 | **/garden:{}** |"), "warning"),
        ("".join(f"- [Use it](skills/{name}/)\n" for name in GARDEN[1:]), "warning"),
        (table(*GARDEN[1:]) + "\nSow seeds comes with each of them.\n", None),
        (table(*GARDEN[3:]), None),
    ],
)
def test_a_readme_that_omits_a_skill(tmp_path, readme, severity):
    found = reported(tmp_path, "agreement", PLUGIN | {"README.md": readme})
    assert [line.split()[0] for line in found] == [severity] * bool(severity)
    assert all("5 of the 6 skills in skills/, but not sow-seeds" in line for line in found)


def test_an_internal_skill_may_be_left_out(tmp_path):
    files = skills(GARDEN[0], extra="metadata:\n  internal: true\n")
    found = places(tmp_path, "agreement", PLUGIN | files | {"README.md": table(*GARDEN[1:])})
    assert [line.split()[0] for line in found] == ["info"]


def test_entries_that_divide_a_folder_count_as_one_list(tmp_path):
    def listing(*parts):
        paths = ([f"./skills/{name}" for name in part] for part in parts)
        return {LISTING: marketplace(*(entry(name=f"p{len(one)}", skills=one) for one in paths))}

    assert places(tmp_path, "agreement", skills(*GARDEN) | listing(GARDEN[:2], GARDEN[2:])) == []
    [found] = reported(tmp_path, "agreement", listing(GARDEN[:2], GARDEN[3:]))
    assert found.startswith("warning")
    assert "but not pest-check" in found


def test_a_marketplace_that_omits_a_plugin(tmp_path):
    files = {f"plugins/{name}/{MANIFEST}": {"name": name} for name in GARDEN}
    entries = ({"name": name, "source": f"./plugins/{name}"} for name in GARDEN[1:])
    [found] = reported(
        tmp_path, "agreement", files | skills("a") | {LISTING: marketplace(*entries)}
    )
    assert "5 of the 6 plugins in plugins/, but not sow-seeds" in found


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        (table(*GARDEN, "pest-checks"), "did you mean pest-check?"),
        (table(*GARDEN) + "| `mow-lawn` | See https://example.com |\n", None),
        (table(*GARDEN, "mow-lawn").replace("\n\n", "\n\n## Roadmap\n\n"), None),
        ("- [Sow](skills/sow-seeds)\n- [Mow](skills/mow/SKILL.md)\n", "remove the entry"),
        ("`/plugin install gardens@shed`", "did you mean garden?"),
        ("`/plugin install plugin-name@shed` or `/plugin install other@elsewhere`", None),
        ("/plugin marketplace add us/plot\n/plugin install garden@plot", "write garden@shed"),
        ("npx skills add us/plot --skill sow-seeds bed-layouts", "did you mean bed-layout?"),
        ("## Changelog\n\n```\n/plugin install old@shed\n```\n", None),
        ("npx skills add them/theirs --skill mow-lawn", None),
        ("cp -r skills/sow-seed ~/.claude/skills/", "did you mean sow-seeds?"),
    ],
)
def test_names_that_are_gone(tmp_path, text, ending):
    files = PLUGIN | {LISTING: marketplace(entry()), "README.md": text}
    found = reported(tmp_path / "plot", "missing-listed-item", files)
    assert [line[-len(ending or "") :] for line in found] == [ending] * bool(ending)


@pytest.mark.parametrize(
    ("text", "is_wrong"),
    [
        ("# Garden\n\n**5** specialized skills for you.", True),
        ("# Garden\n\n## Use\n\nThe plugin ships 7 skills.", True),
        ("![n](https://img.shields.io/badge/skills-5-green)", True),
        ("It has 5\u00a0skills.", True),
        ("5 reusable [Agent Skills](https://agentskills.io).", True),
        ("# 花园\n\n共 5 个技能。", True),
        ("# Garden\n\n6 skills for you.", False),
        ("# Garden\n\n5+ skills, about 7 skills, 5 new skills, 5 skills per season.", False),
        ("# Garden\n\nWorks with 5 agents.", False),
        ("# Garden\n\n## Changelog\n\nIt now has 5 skills.", False),
        ("# Garden\n\n## Use\n\nSpring needs 5 skills.", False),
    ],
)
def test_counts(tmp_path, text, is_wrong):
    found = reported(tmp_path, "wrong-count", PLUGIN | {"README.md": text})
    assert len(found) == is_wrong
    assert all(line.startswith("warning") and "skills/ holds 6" in line for line in found)


def test_excluded_skills_still_count_and_a_part_of_the_repository_is_not_the_whole(tmp_path):
    files = {"README.md": "It has 6 skills.", "skillsmith.toml": 'exclude = ["sow-seeds"]'}
    assert places(tmp_path, "agreement", PLUGIN | files) == []
    assert places(tmp_path, "agreement", start="skills/bed-layout") == []


def test_counts_in_a_manifest_and_about_another_skill(tmp_path):
    files = {
        MANIFEST: {"name": "garden", "description": "7 skills."},
        "README.md": table(*GARDEN).replace("Helps.", "Knows 8 crops.", 1),
        "skills/sow-seeds/SKILL.md": "---\nname: sow-seeds\ndescription: Sows 9 crops.\n---\nSow.",
    }
    assert places(tmp_path, "wrong-count", PLUGIN | files) == [
        f"warning {MANIFEST}:3",
        "warning README.md:5",
    ]


def test_the_skill_that_leads_to_the_others_need_not_be_counted(tmp_path):
    files = PLUGIN | skills("using-garden") | {"README.md": "It has 6 skills."}
    assert places(tmp_path, "wrong-count", files) == []


def test_counts_in_a_list(tmp_path):
    rows = table(*GARDEN).replace("Helps.", "Has 2 reference files.", 1)
    files = {"skills/sow-seeds/references/a.md": "A.", "README.md": rows.replace("den", "den (7)")}
    found = places(tmp_path, "wrong-count", PLUGIN | files)
    assert found == ["warning README.md:1", "warning README.md:5"]
    mended = {"skills/sow-seeds/references/b.md": "B.", "README.md": rows.replace("den", "den (6)")}
    assert places(tmp_path, "wrong-count", mended) == []


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


SOW = skill_md("sow", "Read references/dates.md.\n")
PACKED = {"sow/SKILL.md": SOW, "sow/references/dates.md": "May.\n"}


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("sow.zip", zipped(PACKED), None),
        ("sow.zip", zipped({k: v.replace("\n", "\r\n") for k, v in PACKED.items()}), None),
        ("sow.skill", zipped({"SKILL.md": SOW}), "references/dates.md is missing"),
        ("sow.zip", zipped(PACKED | {"sow/references/dates.md": "June."}), "dates.md differs"),
        ("sow.zip", zipped(PACKED | {"sow/old.py": ""}), "old.py was removed"),
        ("sow-1.2.zip", zipped({"SKILL.md": SOW + "Old."}), None),
        ("other.zip", zipped({"SKILL.md": skill_md("other")}), None),
        ("sow.skill", zipped(PACKED)[:60], "cannot be unpacked"),
    ],
    ids=range(8),
)
def test_archives(tmp_path, name, content, words):
    files = {f"skills/{path}": text for path, text in PACKED.items()} | {f"dist/{name}": content}
    found = reported(tmp_path, "stale-archive", files)
    assert len(found) == bool(words)
    assert all(words in line for line in found)


BODY = "One.\nTwo.\nThree.\n"
MIRRORED = skills(*GARDEN, body=BODY) | skills(*GARDEN, under=".agents/skills", body=BODY)
COPY = ".agents/skills/sow-seeds"


@pytest.mark.parametrize(
    ("files", "wanted"),
    [
        ({}, []),
        (skills("sow-seeds", body=BODY + "Four.\n"), [f"warning {COPY}/SKILL.md:8"]),
        (skills("sow-seeds", body=BODY + "Ask Claude.\n"), []),
        ({f"{COPY}/SKILL.md": skill_md("sow-seeds", BODY).replace("\n", "\r\n").encode()}, []),
        ({"skills/sow-seeds/a.py": "a\nb\n", f"{COPY}/a.py": "a\n"}, [f"warning {COPY}/a.py:1"]),
        (skills("sow-seeds", under="docs/ja-JP/skills", body="一。\nTwo.\nThree.\n"), []),
    ],
)
def test_mirrors_that_nobody_declared(tmp_path, files, wanted):
    assert places(tmp_path, "stale-copy", MIRRORED | files) == wanted


@pytest.mark.parametrize("start", [".", "skills/sow-seeds"])
def test_declared_mirrors(tmp_path, start):
    settings = {"skillsmith.toml": '[[mirrors]]\npaths = ["./skills/", ".*/skills"]\n'}
    clutter = {".gitignore": "*.log\n", f"{COPY}/run.log": ""}
    assert places(tmp_path, "stale-copy", MIRRORED | settings | clutter, start) == []
    files = skills("sow-seeds", body="Ask Claude.\n") | {"skills/sow-seeds/a": "", f"{COPY}/b": ""}
    assert places(tmp_path, "stale-copy", files, start) == [
        f"error {COPY}/SKILL.md:6",
        f"error {COPY}/b:1",
        "error skills/sow-seeds/a:1",
    ]


def test_settings_below_the_start_declare_mirrors_too(tmp_path):
    files = {"kit/skillsmith.toml": '[[mirrors]]\npaths = ["a", "b"]\n', "kit/a": "1", "kit/b": "2"}
    assert places(tmp_path, "stale-copy", PLUGIN | files) == ["error kit/b:1"]


def test_declared_version_groups(tmp_path):
    paths = ["VERSION", MANIFEST, f"{LISTING}#garden", "skills/sow-*", "src/about.py", "gone.txt"]
    files = {
        "skillsmith.toml": f"[[version-groups]]\npaths = {paths}\n",
        "VERSION": "2.4.0\n",
        LISTING: marketplace(entry(version="2.4.0"), entry(name="other", version="9.0.0")),
        "src/about.py": '__version__ = "0.1.0"\n',
    }
    found = places(tmp_path, "agreement", PLUGIN | files | skills(GARDEN[0], extra=versioned("2")))
    assert found == [
        f"error {MANIFEST}:3",
        "error skills/sow-seeds/SKILL.md:5",
        "error skillsmith.toml:2",
        "error src/about.py:1",
    ]


@pytest.mark.parametrize(
    ("paths", "words"),
    [('["a", "./a"]', "two or more"), ('["/a", "b"]', "is absolute"), ("[1]", "list of strings")],
)
def test_mistakes_in_the_settings(tmp_path, paths, words):
    repository(tmp_path, PLUGIN | {"skillsmith.toml": f"[[mirrors]]\npaths = {paths}\n"})
    done = skillsmith("lint", cwd=tmp_path)
    assert done.returncode == 2
    assert words in done.stderr
