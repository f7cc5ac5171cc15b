"""The skill as an agent meets it: its documents, in each language and as installed."""

import json
import re
import subprocess

import pytest
from harness import tree, write

from skillsmith.core.tokens import estimate

LANGUAGES = ["en", "zh", "de"]


def code_block(markdown, language):
    return re.search(rf"```{language}\n(.*?)```", markdown, re.DOTALL)[1]


def test_the_template_has_only_known_keys_and_its_blanks_stay_gaps(built, tmp_path):
    skill = built("multithink")
    records = json.loads(code_block(skill.read("templates/records.md"), "json"))
    records["findings"][0].update(claim="It loops.", source=[], origin=[])
    write(tmp_path, {"records.json": json.dumps(records)})
    done = skill.run("findings.py", "classify", "records.json", "--json", cwd=tmp_path)
    assert done.stderr == ""
    missing = json.loads(done.stdout)["findings"][0]["missing"]
    assert missing == ["location", "reproduction", "counterevidence", "independence"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_router_fits_its_budget(built, lang):
    router = built("multithink", lang).read("SKILL.md")
    assert estimate(router) < (1200 if lang == "en" else 1600)


@pytest.mark.parametrize("name", ["multithink", "worker-handoff"])
@pytest.mark.parametrize("lang", ["zh", "de"])
def test_translations_keep_the_placeholders_that_scripts_fill(built, name, lang):
    def placeholders(settings):
        problems = {key: row["text"] for key, row in settings["tables"].get("problem", {}).items()}
        texts = {**settings["words"], **problems}
        return {key: sorted(re.findall(r"\{\w*\}?", text)) for key, text in texts.items()}

    translated, source = built(name, lang).settings, built(name).settings
    assert placeholders(translated) == placeholders(source)


def test_scripts_run_through_a_link_in_an_ascii_locale_and_leave_the_skill_alone(built, tmp_path):
    skill = built("multithink", "zh")
    before = tree(skill.folder)
    (tmp_path / "link").symlink_to(skill.folder)
    finding = {"id": "结论", "claim": "x", "stance": "asserts"}
    finding["source"] = [{"document": "评审.md", "quote": "Größe"}]
    write(tmp_path, {"评审.md": "Größe", "records.json": json.dumps({"findings": [finding]})})
    python = skill.command("findings.py")[0]
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}

    def output(script, *args):
        command = [python, f"link/scripts/{script}", *args]
        return subprocess.check_output(command, cwd=tmp_path, env=ascii_only).decode()

    assert "round0-1：评审.md" in output("segments.py", "pack", "r.md", "评审.md")
    assert "已在文档中找到" in output("findings.py", "classify", "records.json")
    assert tree(skill.folder) == before
    assert not list(skill.folder.rglob("__pycache__"))
