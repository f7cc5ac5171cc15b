"""What the translation rules report, and above all what they let pass."""

import json

import pytest
from harness import findings, write

NUMBERS, CODE, LINKS = "mismatched-numbers", "mismatched-code", "mismatched-links"
PARAMS, COPY = "mismatched-params", "untranslated-copy"

CASES = [
    ("de", "Wait 0.5 s.", "Warte 0,5 s.", None),
    ("de", "Never push to the main branch without a review.", "Pushe nie", "short-translation"),
    ("de", "Read 1,000 rows or 12,345.6 MB.", "Lies 1.000 Zeilen oder 12.345,6 MB.", None),
    ("fr", "Read 20000 rows.", "Lis 20\u202f000 lignes.", None),
    ("fr", "Read 1,000,000 rows.", "Lis 1 000 000 de lignes.", None),
    ("ja", "Wait 30 s, then 1.5 s.", "３０秒待ち、次に１．５秒待つ。", None),
    ("zh", "Use 200, 404 or 500.", "使用 500，404，200。", None),
    ("zh", "Take 3 of 40.", "从 40 个中取三个。", None),
    ("zh", "Keep 20k tokens, or 1.5 million.", "保留 2 万个 token，或 150 万个。", None),
    ("de", "Retry twice.", "Wiederhole 2-mal.", None),
    ("de", "Retry 3 times after 1 hour.", "Wiederhole nach einer Stunde dreimal.", None),
    ("ja", "Ask once per file.", "1 ファイルにつき 1 回尋ねる。", None),
    ("ko", "Use 2 workers.", "작업자 두 명을 쓴다.", None),
    ("de", "Stop at 3 pm on 2026-01-05.", "Höre am 05.01.2026 um 15:00 Uhr auf.", None),
    ("zh", "Start in March 2026.", "2026 年 3 月开始。", None),
    ("zh", "Check i18n with Python 3.9.", "用 Python 3.9 检查国际化。", None),
    ("ja", "Give hexadecimal digits.", "16 進数で指定する。", None),
    ("de", "Mind 8 limits.", "Beachte die Grenzen.", NUMBERS),
    ("de", "Both exit with 0.", "Beide enden mit 2.", NUMBERS),
    ("de", "Code 3 is bad, 4 good; on 3, stop.", "Code 4 ist übel, 4 gut; bei 3 halte.", NUMBERS),
    ("de", "Code 30 is bad; on 30, stop.", "Code 30 ist übel; halte dann an.", None),
    ("de", "Try twice in 1 hour.", "Versuche es 2-mal in einer Stunde.", None),
    ("ja", "Never give more than one.", "2 つ以上は指定しない。", None),
    ("es", "Run `a`, then `b`.", "Run `a`, then `b`.", COPY),
    ("pt", "Use 3 or 100 workers.", "Use três ou cem processos.", None),
    ("es", "Use 3 workers.", "Usa tres procesos.", None),
    ("fr", "Use 3 workers.", "Utilise trois processus.", None),
    ("de", "1. Read.\n2. Write.", "- Lies.\n- Schreibe.", None),
    ("de", "Wait 0.5 s.", "Warte 5 s.", NUMBERS),
    ("de", "Read 1,000 rows.", "Lies 100 Zeilen.", NUMBERS),
    ("de", "Read 1,000 rows.", "Lies 1 Zeile.", NUMBERS),
    ("de", "Retry 2 times.", "Wiederhole 3-mal.", NUMBERS),
    ("de", "Retry 2 times.", "Wiederhole dreimal.", NUMBERS),
    ("de", "Retry 3 times.", "Wiederhole es.", NUMBERS),
    ("de", "Exit with 0.", "Beende mit 1.", NUMBERS),
    ("de", "Use v2.", "Nutze v3.", NUMBERS),
    ("de", "Use 3.10.2.", "Nutze 3.11.2.", NUMBERS),
    ("zh", "Wait 30 s.", "等待６０秒。", NUMBERS),
    ("zh", "Run `a`, then `b`, then `a`.", "先`b`后`a`。", None),
    ("de", "Run `cat <file>` with git.", "Führe `cat <Datei>` mit `git` aus.", None),
    ("de", "```sh\nls --all  # every file\n```", "```sh\nls --all  # jede Datei\n```", None),
    ("de", "```sh\nls --all\n```", "```sh\nls --alle\n```", CODE),
    ("de", "Run `sleep 5`.", "Führe `sleep 6` aus.", CODE),
    ("de", "Run `make`.", "Baue es.", CODE),
    ("de", "Build it.", "Führe `make` aus.", CODE),
    ("zh", "See https://example.com/a.", "见 https://example.com/a。然后继续。", None),
    ("de", "See [it](a.md#steps), [b](#end).", "Siehe [b](#ende), [es](a.md#schritte).", None),
    ("de", "See <https://example.com/a>.", "Siehe [hier](https://example.com/a).", None),
    ("de", "See [it](a1.md).", "Siehe [es](a2.md).", LINKS),
    ("de", "See https://example.com/a.", "Siehe https://example.com/b.", LINKS),
    ("de", "Take {{ a }} of {{ b }}.", "Von {{b}} nimm {{a}}, nur {{ a }}.", None),
    ("de", "Run `x {{ a }}`.", "Führe `x {{a}}` aus.", None),
    ("de", "Take {{ a }}.", "Nimm {{ b }}.", PARAMS),
    ("de", "Take {{ a }}.", "Nimm einige.", PARAMS),
    ("de", "{count} of {total:>3}", "von {total:>4} sind es {count}", None),
    ("de", "{count} files", "{anzahl} Dateien", PARAMS),
    *(
        ("de", text, text, None)
        for text in (
            "Status",
            "Claude Code",
            "Ruby on Rails",
            "Pull request",
            "`git push origin main`",
            "npm, pip, cargo",
            "git stash apply [--index]",
            "{path}: {reason}",
            "```\nrun all the tests\n```",
            "https://example.com/a-long-page",
        )
    ),
    ("en-GB", "Run the tests first.", "Run the tests first.", None),
    ("de", "Run the tests first.", "Run the\ntests first.", COPY),
    ("zh", "Stop early.", "Stop early.", COPY),
    ("de", "a worker fails", "a worker fails", COPY),
]


@pytest.fixture(scope="module")
def reported(tmp_path_factory):
    """Each case is a word of one skill, so that one run of lint serves them all."""
    words = {f"w{index}": case[1] for index, case in enumerate(CASES)}
    head = {"format": 1, "lang": "en", "title": "T", "summary": "S", "params": {"a": 1, "b": 2}}
    files = {"skill.yaml": head | {"words": words}}
    for index, (lang, source, text, _) in enumerate(CASES):
        side = files.setdefault(f"skill.{lang}.yaml", {})
        side[f"word.w{index}"] = {"from": source, "text": text}
    root = tmp_path_factory.mktemp("cases")
    write(
        root / "skills/_src/t", {name: json.dumps(data, indent=1) for name, data in files.items()}
    )
    found = findings(root, "--select", "translation,engine,invalid-source")
    return [f for f in found if f["rule"] != "missing-translation"]


@pytest.mark.parametrize("index", range(len(CASES)), ids=lambda i: ascii(CASES[i][2][:30]))
def test_case(reported, index):
    names = [f["rule"] for f in reported if f" word.w{index} " in f["message"]]
    assert names == [rule for rule in CASES[index][3:] if rule]


def messages(root, rule):
    return [f["message"] for f in findings(root, "--select", rule)]


def test_a_param_is_used_by_a_script_a_table_or_a_shared_rule(tmp_path):
    source = """\
        format: 1
        lang: en
        title: T
        summary: S
        params: {in_rule: 1, in_script: 1, in_table: 1, max_rows: 1, in_word: 1, script: 1}
        words: {limit: "{{ in_word }}"}
        tables: {kinds: {rows: {slow: {limit: in_table}}}}
        sections: {s: {title: S, rules: {r: {use: cap}}}}
        files: {scripts/run.py: Runs.}
        """
    files = {
        "t/skill.yaml": source,
        "t/scripts/run.py": 'print(params["in_script"], params[f"max_{kind}"])\n',
        "_shared/cap.yaml": "must: Stop at {{ in_rule }}.\n",
    }
    write(tmp_path / "skills/_src", files)
    [message] = messages(tmp_path, "unused-param")
    assert message.startswith("nothing uses the param script;")


def test_a_renamed_rule_s_entry_points_at_its_successor_and_shared_faults_come_once(tmp_path):
    source = (
        "{format: 1, lang: en, title: T, summary: S, sections: {s: {title: S,"
        " rules: {greet: {must: Say hello.}, shared: {use: cap}}}}}"
    )
    files = {
        "one/skill.yaml": source,
        "one/skill.de.yaml": "rule.first: {from: Say hello., text: Grüße.}\n",
        "two/skill.yaml": source,
        "two/skill.de.yaml": "format: 1\n",
        "_shared/cap.yaml": "must: Stop.\n",
        "_shared/cap.de.yaml": "rule: {from: Halt., text: Halt an.}\nrule.why: {text: Darum.}\n",
    }
    write(tmp_path / "skills/_src", files)
    assert messages(tmp_path, "orphaned-translation") == [
        "the source has no unit rule.why; delete the entry",
        "the source has no unit rule.first; did you mean rule.greet?",
    ]
    [stale] = messages(tmp_path, "stale-translation")
    assert "`skillsmith i18n accept rule.shared --lang de --skill one`" in stale


def test_a_comment_allows_a_difference(tmp_path):
    files = {
        "skill.yaml": "{format: 1, lang: en, title: Wait 30 s, summary: Wait 40 s}",
        "skill.de.yaml": """\
            title:
              from: Wait 30 s
              text: |  # skillsmith: ignore mismatched-numbers
                Warte 60 s
            summary: {from: Wait 40 s, text: Warte 60 s}
            """,
    }
    write(tmp_path / "skills/_src/t", files)
    [message] = messages(tmp_path, NUMBERS)
    assert message.startswith("the de translation of summary lacks 40 and adds 60;")
