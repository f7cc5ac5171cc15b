"""Help and errors come in the skill's language."""

import ast
import json
import re

import pytest
from harness import REPO

SOURCES = REPO / "skills/_src"
COMMANDS = {
    ("worker-handoff", "handoff.py"): ["brief", "check", "next", "status"],
    ("multithink", "segments.py"): ["pack", "verify"],
    ("multithink", "findings.py"): ["classify", "exchange", "report", "audit"],
}
ENGLISH = re.compile(r"\b(?:the|usage|options|arguments?|error|is|of|choose|such)\b")


@pytest.mark.parametrize("lang", ["zh", "de"])
@pytest.mark.parametrize(("name", "script"), COMMANDS)
def test_help_and_usage_errors(built, name, script, lang):
    skill, commands = built(name, lang), COMMANDS[name, script]
    helps = [skill.run(script, *command.split(), "--help") for command in ["", *commands]]
    missing_file = [commands[1], "absent", *(["absent"] if script == "segments.py" else [])]
    errors = [skill.run(script, *args) for args in ([], ["nope"], missing_file)]
    assert [done.returncode for done in errors] == [2, 2, 2]
    for done in helps + errors:
        assert ENGLISH.findall((done.stdout + done.stderr).replace("tool-error", "")) == []


def test_the_shared_messages_are_whole_in_each_language():
    messages = json.loads((SOURCES / "_shared/scripts/messages.json").read_bytes())
    english = messages["words"]["en"]
    for lang in ("zh", "de"):
        assert list(messages["words"][lang]) == list(english)
        for key, text in messages["words"][lang].items():
            assert set(re.findall(r"\{\w+\}", text)) <= set(re.findall(r"\{\w+\}", english[key]))
        for source, text in messages["argparse"][lang].items():
            assert sorted(re.findall(r"%\S*?[sr]\b", text)) == sorted(
                re.findall(r"%\S*?[sr]\b", source)
            )


@pytest.mark.parametrize("name", ["worker-handoff", "multithink"])
def test_each_word_that_a_script_names_exists(built, name):
    skill = built(name)
    known = {
        *skill.settings["words"],
        *json.loads(skill.read("scripts/messages.json"))["words"]["en"],
    }
    used = {
        node.args[0].value
        for path in (skill.folder / "scripts").glob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "word"
        if isinstance(node.args[0], ast.Constant)
    }
    assert len(used) > 50
    assert used <= known
