"""Faults in samples and text, each beside the look-alikes that must stay quiet."""

import random

import pytest
from harness import findings, skill_md, skillsmith, write

from skillsmith.api import lint


def save(root, body, name="SKILL.md", saved=str):
    (root / ".git").mkdir(exist_ok=True)
    text = skill_md("demo", "") + body if name == "SKILL.md" else body
    write(root / "demo", {"SKILL.md": skill_md("demo"), name: saved(text).encode()})
    return root / "demo" / name


def warnings_in(root, body, name="SKILL.md", saved=str):
    """Each rule with its line in the body."""
    save(root, body, name, saved)
    found = lint([root], select=["samples", "rule-crashed"], cache=False).findings
    above = 5 * (name == "SKILL.md")
    return [(f.rule, f.location.line - above) for f in found if f.severity != "info"]


def code(language, text):
    return f"```{language}\n{text}\n```\n"


def test_the_start_of_a_json_text_is_no_fault(tmp_path):
    assert warnings_in(tmp_path, code("json", '{\n  "items": [\n    {"a": 1}')) == []


def steps(*titles):
    return "".join(f"## {title}\n" for title in titles)


def garbled(text, codec):
    return text.encode().decode(codec, "ignore")


FAULTS = {
    "broken-fence": [
        ("```markdown\nRun:\n```sh\nls\n```\n```\n", 1),
        ("```md\nRun:\n\n```\nls\n```\n\nDone.\n```\n", 1),
        ("```sh\nls\n\n## Next\n\n```sh\npwd\n```\n", 1),
        ("~~~sh\nls\n\n## Next\n\nText.\n", 1),
        ("ls\n```\n\n## Next\n", 2),
        ("```sh\nls\n``` and then some prose.\n", 3),
    ],
    "invalid-json-sample": [
        (code("json", '[\n  "a"\n  "b"\n]'), 3),
        (code("json", '{\n  "a": 1,\n}'), 3),
        (code("json", '{\n  "a": {"b": 1\n}'), 4),
        (code("json", '{"a": "C:\\Users"}'), 2),
        (code("json", '{"a" 1}'), 2),
        (code("json", '{"a": True}'), 2),
        (code("json", '{"a": 1,\n b: 2}'), 3),
        (code("json", '[\n  "Read",\n  Bash(git:*)\n]'), 4),
        ('1. Write:\n\n   ```json\n   {"a": 1}}\n   ```\n', 4),
    ],
    "unclosed-quote": [
        (code("sh", 'echo "one"\ngit commit -m "two\necho "three"'), 3),
        (code("powershell", 'python scripts\\x.py" (Get-Location)'), 2),
        (code("bash", "curl x \\\n  -H 'a: b \\\n  -d '{\n  \"a\": 1\n}'"), 3),
        (code("console", "$ jq '.a file\n1"), 2),
    ],
    "lost-continuation": [
        (code("sh", "tidy logs\n  --days 30"), 3),
        (code("sh", "tidy \\\n  --days <n>\n  --force"), 4),
        (code("sh", "tidy \\\n\n  --days 3"), 4),
        (code("sh", "tidy \\\n  # how long\n  --days 3"), 4),
        (code("sh", "tidy \\\n  --days 3 \\  # how long\n  --force"), 3),
        (code("sh", "tidy \\\\\n  --force"), 2),
        (code("sh", 'gh review --approve\n\n--body "Fine"'), 4),
        (code("pwsh", "Get-Item `\n  -Path a\n  -Force"), 4),
    ],
    "misnumbered-step": [
        (steps("Step 1", "Step 2", "Step 4"), 3),
        (steps("1. A", "2. B", "2. C", "3. D"), 3),
        (steps("0. A", "0. B", "1. C", "2. D", "5. E"), 2),
        ("## Step 1: A\n### 1a: B\n## Step 2: C\n### 3a: D\n", 4),
        (steps("3.1 A", "3.2 B", "3.2 C"), 3),
        (steps("步骤 1：甲", "步骤 2：乙", "步骤 2：丙"), 3),
        ("**Schritt 1:** a\n\n**Schritt 3:** b\n\n**Schritt 4:** c\n", 3),
        ("1. a\n2. b\n   1. x\n   2. y\n2. c\n", 5),
        (steps("Step 1: A", "Step 2: B", "Step 3: C") + "If it fails, go to Step 5.\n", 4),
    ],
    "site-absolute-link": [("Read [it](/en/docs/limits#top).\n", 1)],
    "unknown-diagram-type": [(code("mermaid", "radar\n  axis a, b"), 2)],
    "double-encoded-text": [
        (garbled("Wait—then go.", "cp1252"), 1),
        (garbled("Größe", "latin-1"), 1),
        (garbled("привет", "cp1251"), 1),
        (garbled("Wait — go", "cp437"), 1),
        (garbled("绿茶用八十度的水冲泡", "gbk"), 1),
        (garbled("日本語を読んでください", "cp932"), 1),
    ],
    "replacement-character": [("One.\n\nIt costs 12 \ufffd.\n", 3)],
}
QUIET = [
    "````markdown\n```sh\nls\n```\n````\n",
    "```markdown\n~~~sh\nls\n~~~\n    ```sh\n    ls\n    ```\n```\n",
    "```\n```mermaid a=1\n```mermaid b=2\n```\n",
    "<!--\n```sh\n-->\n\n## Next\n",
    "Use ```code``` inline.\n\n## Next\n",
    "```sh\nls\n",
    code("json", '{"a": 1, // why\n}'),
    code("json", '{"a": N, "b": 1-5,}'),
    code("json", '{"a": {"..."}, "b": 1}'),
    code("json", '{"a": 1}\n{"a": 2}'),
    code("json", '{{"a": 1}}'),
    code("json", "{a: 1, b: string}"),
    code("jsonc", '{"a": 1,}'),
    "Wrong:\n\n" + code("json", '{"a": 1,}'),
    code("sh", "echo \"it's\" 'a \"b' \\\" # don't\nx=$(echo \"$(echo ')')\")\necho $'a\\'b'"),
    code("sh", 'cat <<EOF\n"open\n  --flag x\nEOF'),
    code("sh", "run <the user's command>"),
    code("sh", '# Wrong\ngit commit -m "two'),
    code("console", '$ ls\n5" disk\n  --not a command'),
    code("powershell", 'cd "C:\\dir\\"\n$a = @"\nit"s\n"@\necho "a`"b"'),
    code("sh", "tidy [options]\n  --days N"),
    code("sh", "tidy\n  --days N    How long\n  --force     Do it"),
    code("sh", "tidy\n  --days 3  # optional"),
    code("sh", "# Flags\n--days 3\n--force"),
    code("sh", 'args=(\n  --days 3\n)\necho "\n  --force"'),
    code("sh", "tidy `\n  --days 3 ^\n  --force"),
    steps("Step 1: A", "Step 2a: B", "Step 2b: C", "Step 3: D"),
    steps("Step 1: A", "Step 2: B", "Step 2 (again): C", "Step 2.5: D", "Step 3: E"),
    steps("Step 1: A", "Step 2: B", "Step 2 fallback: C"),
    steps("Step 1: A", "Steps 2-3: B", "Step 4: C", "Step 5: D"),
    steps("Step 1: A", "Step 3: B", "Step 5: C"),
    steps("Level 1", "Level 2", "Level 4"),
    steps("1 user", "2 users", "4 users"),
    code("md", steps("Step 1", "Step 2", "Step 2") + "1. a\n2. b\n2. c"),
    "1. a\n1. b\n1. c\n",
    "1. a\n2. b\n\nOr else:\n\n2. c\n",
    "See [this](/demo/SKILL.md), [a](/link) and e.g. [b](/blog/post).\n",
    code("mermaid", "%% note\nflowchart TD\n  A-->B") + code("mermaid", "A\n"),
    "Grüße, “CAFÉ” und «Ã», não, Ångström—привет, 绿茶用八十度的水冲泡，これはテストです ├──",
    f"With the wrong encoding, é shows as {garbled('é', 'cp1252')} or \ufffd.",
]


@pytest.mark.parametrize(
    ("rule", "body", "line"), [(rule, *case) for rule, cases in FAULTS.items() for case in cases]
)
def test_fault_is_found_however_the_file_is_saved(tmp_path, rule, body, line):
    assert warnings_in(tmp_path, body) == [(rule, line)]
    windows = warnings_in(tmp_path, body, saved=lambda t: "\ufeff" + t.replace("\n", "\r\n"))
    assert windows == [(rule, line)]
    assert warnings_in(tmp_path, body.rstrip(), "references/a.md") == [(rule, line)]


@pytest.mark.parametrize("body", QUIET)
def test_look_alike_is_quiet(tmp_path, body):
    assert warnings_in(tmp_path, body) == []


def test_fix_makes_only_the_certain_repairs(tmp_path):
    def body(fence, comma, last, space, word):
        nested = f"{fence}markdown\n```sh\nls\n```\n{fence}\n\n"
        certain = code("json", f'[\n"a"{comma}\n"b"\n]') + code("json", f"[1{last}]")
        unsure = code("json", '{"a": [{"b": 1\n{"c": 2}]}') + "12 \ufffd\n"
        return f"{nested}{certain}{code('sh', f'ls {space}{chr(10)} -l')}{word}\n{unsure}"

    path = save(tmp_path, body("```", "", ",", "\\ ", garbled("crème", "cp1252")))
    skillsmith("lint", "--fix", "--select", "samples", cwd=tmp_path)
    assert path.read_text("utf-8").endswith(body("````", ",", "", "\\", "crème"))


def test_exported_pages_get_advice_and_a_legacy_encoding_is_reported_once(tmp_path):
    links = "".join(f"[a](/docs/page-{n})\n" for n in range(30))
    assert warnings_in(tmp_path, links, "references/a.md") == []
    write(tmp_path / "demo", {"references/a.md": "crème\n".encode("latin-1")})
    assert [f["rule"] for f in findings(tmp_path, "--ignore", "router")] == ["wrong-encoding"]


def test_a_projects_own_document_is_checked(tmp_path):
    (tmp_path / ".git").mkdir()
    write(tmp_path, {"AGENTS.md": code("sh", 'echo "a') + "See [it](/docs/site/page).\n"})
    assert [f["rule"] for f in findings(tmp_path, "AGENTS.md")] == ["unclosed-quote"]


def test_symlinks_that_became_text(tmp_path):
    save(tmp_path, "Hello.\n")
    links = {"CLAUDE.md": "AGENTS.md", "codex/demo": "../demo", "demo/guide.md": "../guide.md\n"}
    data = {
        "AGENTS.md": "Be brief.",
        "guide.md": "Hello.",
        "active": "demo",
        "GEMINI.md": "@AGENTS.md",
    }
    write(tmp_path, links | data)
    assert {f["path"] for f in findings(tmp_path, "--select", "symlink-as-text")} == set(links)


def test_no_text_crashes_a_rule(tmp_path):
    pick = random.Random(1)
    pieces = [line for body in QUIET for line in body.split("\n")]
    pieces += [line for cases in FAULTS.values() for body, _ in cases for line in body.split("\n")]
    pieces += ["'", '"', "\\", "@'", "<#", "$(", "> ```", "- ```json", "```sh"] * 5
    files = {f"{n}.md": "\n".join(pick.choices(pieces, k=12)).encode() for n in range(400)}
    write(tmp_path / "demo", files)
    assert "rule-crashed" not in dict(warnings_in(tmp_path, ""))
