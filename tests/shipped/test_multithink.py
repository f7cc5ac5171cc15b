"""The skill as an agent meets it: its documents, in each language and as installed."""

import json
import re
import shlex
import subprocess

import pytest
from harness import tree, write

from skillsmith.core.tokens import estimate

LANGUAGES = ["en", "zh", "de"]


def code_block(markdown, language):
    return re.search(rf"```{language}\n(.*?)```", markdown, re.DOTALL)[1]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_worked_example_runs_as_written(built, tmp_path, lang):
    skill = built("multithink", lang)
    example = skill.read("references/example.md")
    write(tmp_path, dict(re.findall(r"^\| `(\w\.md)` \| (.*) \|$", example, re.MULTILINE)))
    write(tmp_path, {"client.py": code_block(example, "python")})
    write(tmp_path, {"records.json": code_block(example, "json")})

    for line in code_block(example, "sh").splitlines():
        _, script, *args = shlex.split(line)
        done = skill.run(script.removeprefix("scripts/"), *args, cwd=tmp_path)
        assert (done.returncode, done.stderr) == (0, ""), done.stdout
    colon = "：" if lang == "zh" else ": "
    assert f"exchange{colon}skipped" in done.stdout
    assert done.stdout.count(f"{colon}passed") == 7
    assert ("Retries" in example) == (lang == "en")

    flat = json.loads((tmp_path / "report.md.findings.json").read_bytes())["findings"]
    promised = re.findall(r"^\| `(F\d)` \| `(\w+)` \|", example, re.MULTILINE)
    assert [(entry["id"], entry["class"]) for entry in flat] == promised
    title = {"en": "Audit report", "zh": "审计报告", "de": "Prüfbericht"}[lang]
    assert f"\n# {title}\n" in (tmp_path / "report.md").read_text(encoding="utf-8")


def test_the_template_has_only_known_keys_and_its_blanks_stay_gaps(built, tmp_path):
    skill = built("multithink")
    records = json.loads(code_block(skill.read("templates/records.md"), "json"))
    records["findings"][0].update(claim="It loops.", source=[])
    write(tmp_path, {"records.json": json.dumps(records)})
    done = skill.run("findings.py", "classify", "records.json", "--json", cwd=tmp_path)
    assert done.stderr == ""
    missing = json.loads(done.stdout)["findings"][0]["missing"]
    assert missing == ["location", "reproduction", "counterevidence", "independence"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_router_fits_its_budget(built, lang):
    router = built("multithink", lang).read("SKILL.md")
    assert estimate(router) < (1200 if lang == "en" else 1600)


@pytest.mark.parametrize("lang", ["zh", "de"])
def test_translations_keep_the_placeholders_that_scripts_fill(built, lang):
    def placeholders(settings):
        problems = {key: row["text"] for key, row in settings["tables"]["problem"].items()}
        texts = {**settings["words"], **problems}
        return {key: sorted(re.findall(r"\{\w*\}?", text)) for key, text in texts.items()}

    translated, source = built("multithink", lang).settings, built("multithink").settings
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
