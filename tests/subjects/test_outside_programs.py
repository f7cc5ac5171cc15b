"""Skills that are checked against the capture of an outside program."""

import json

import pytest
from harness import findings, skill_md, skillsmith, write

# Frozen samples of format 1. Never edit them; add the next format beside them.
PROGRAM_1 = """{
  "skillsmith-capture": 1,
  "program": "hub",
  "library": "cobra",
  "commands": [
    {"command": "", "options": [
      {"names": ["--help"], "inherited": true, "exits": true}
    ]},
    {"command": "pr", "options": [
      {"names": ["-R", "--repo"], "min-values": 1, "max-values": 1, "inherited": true}
    ]},
    {"command": "pr list", "aliases": ["ls"], "options": [
      {"names": ["--draft"]},
      {"names": ["--state"], "min-values": 1, "max-values": 1, "choices": ["all", "open"]}
    ]},
    {"command": "run", "complete": false, "subcommands-complete": false, "gap": "has no help"}
  ]
}
"""
SERVER_1 = """{
  "skillsmith-capture": 1,
  "mcp-server": "tracker-server",
  "tools": [
    {"name": "list_issues", "parameters": ["state"]},
    {"name": "close_issue", "parameters": []}
  ]
}
"""
SETTINGS = '[[programs]]\ncommand = "hub"\nagainst = "captures/hub.json"\n'


def project(root, body, settings=SETTINGS, capture=PROGRAM_1, **more):
    files = {"skillsmith.toml": settings, "captures/hub.json": capture}
    return write(root, {**files, "skills/a/SKILL.md": skill_md("a", body), **more})


def messages(root, *args, **options):
    return [found["message"].partition(";")[0] for found in findings(root, *args, **options)]


def test_capturing_again_shows_which_skills_broke(tmp_path):
    other = {"skills/b/SKILL.md": skill_md("b", "Run `hub pr ls --state all | sort --x`.")}
    project(tmp_path, "Run `hub pr list --draft -R a/b`, then `hub run --any`.", **other)
    assert not [text for text in messages(tmp_path, info=True) if "hub" in text]
    write(tmp_path, {"captures/hub.json": PROGRAM_1.replace("--draft", "--drafts")})
    (found,) = findings(tmp_path)
    assert (found["path"], found["severity"]) == ("skills/a/SKILL.md", "error")
    assert found["message"].startswith("hub pr list has no --draft; did you mean --drafts?")
    assert found["message"].endswith("captures/hub.json:13)")
    assert messages(tmp_path / "skills/a") == ["hub pr list has no --draft"]


def test_hidden_flags_and_commands(tmp_path):
    body = """
        ```sh
        hub --debug pr list --debug --level 3
        hub pr list --old
        hub stack merge --any
        hub pr --level 3 lisst
        hub pr --old
        ```
    """
    hidden = 'hidden-flags = ["--debug", "--level N", "pr list --old"]\nhidden-commands = ["stack"]'
    project(tmp_path, body, SETTINGS + hidden)
    expected = ["hub pr has no subcommand lisst", "hub pr has no --old"]
    assert messages(tmp_path) == expected
    assert messages(tmp_path, "skills/a", "--against", "captures/hub.json") == expected


def test_a_runner_and_the_script_that_it_runs_are_both_checked(tmp_path):
    uv = PROGRAM_1.replace(
        '"complete": false', '"interspersed": false, "options": [{"names": ["-q"]}]'
    )
    script = (
        "import argparse\np = argparse.ArgumentParser()\np.add_argument('--in')\np.parse_args()"
    )
    body = "Run `uv run --fast scripts/x.py --out a`, `uv run scripts/x.py --out a` or `uv pr x`."
    project(
        tmp_path, body, SETTINGS.replace('"hub"', '"uv"'), uv, **{"skills/a/scripts/x.py": script}
    )
    assert sorted(set(messages(tmp_path))) == [
        "scripts/x.py has no --out",
        "uv pr has no subcommand x",
        "uv run has no --fast",
    ]


def test_an_outside_mcp_server(tmp_path):
    project(tmp_path, "Call `mcp__hub__open_issue`, not `mcp__other__thing`.", capture=SERVER_1)
    about_tools = [text for text in messages(tmp_path, info=True) if "tool" in text]
    assert about_tools == ["hub has no tool open_issue"]


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + PROGRAM_1.replace("\n", "\r\n").encode(),
        PROGRAM_1.encode("utf-16"),
        json.dumps(json.loads(PROGRAM_1), indent=4, sort_keys=True),
        json.dumps(json.loads(PROGRAM_1)),
    ],
    ids=["bom-crlf", "powershell", "formatted", "one-line"],
)
def test_a_capture_as_people_save_it(tmp_path, saved):
    project(tmp_path, "Run `hub pr list --state shut`.", SETTINGS.replace(".json", ".txt"))
    write(tmp_path, {"captures/hub.txt": saved})
    assert messages(tmp_path) == ["shut is no choice for --state of hub pr list"]


@pytest.mark.parametrize(
    ("settings", "capture", "message"),
    [
        (SETTINGS.replace("hub.json", "gone.json"), PROGRAM_1, "gone.json does not exist"),
        (SETTINGS, "", "it is empty"),
        (SETTINGS, PROGRAM_1[:200], "it is a damaged capture"),
        (SETTINGS, PROGRAM_1.replace('["--draft"]', "3"), "names is missing or of the wrong type"),
        (SETTINGS, PROGRAM_1.replace('"pr",', '"x",'), "a command is missing"),
        (
            SETTINGS,
            PROGRAM_1.replace(": 1,\n", ": 2,\n"),
            "has format 2, and this skillsmith reads 1",
        ),
        (
            SETTINGS + 'hidden-flags = ["debug"]',
            PROGRAM_1,
            '"debug" in hidden-flags must be a flag',
        ),
        (SETTINGS.replace('"hub"', '" "'), PROGRAM_1, "command must not be empty"),
        (SETTINGS * 2, PROGRAM_1, "two entries for hub"),
    ],
    ids=lambda value: value[-25:],
)
def test_bad_settings_are_no_pass(tmp_path, settings, capture, message):
    done = skillsmith("lint", cwd=project(tmp_path, "Run `hub pr list`.", settings, capture))
    assert done.returncode == 2
    assert message in done.stderr
    assert "skillsmith.toml:" in done.stderr


def test_a_flag_in_a_sentence_must_be_close_to_a_real_one(tmp_path):
    whole = PROGRAM_1.replace('"complete": false', '"complete": true')
    body = "hub hands `--find-links` on to pip.\n\nhub also takes `--drraft`."
    assert messages(project(tmp_path, body, capture=whole)) == ["hub has no --drraft"]
