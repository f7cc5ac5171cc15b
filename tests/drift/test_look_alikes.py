"""Text that only looks like drift. Each case says why it is quiet, and has a twin that fires."""

import pytest
from drift_skill import drift, sh, twins

RUN = "python scripts/tool.py"
STATS = f"{RUN} stats a"
BAD = f"{STATS} --limit 5"
CASES = {
    "another command's flag": sh(f"{RUN} stats $(ls --all) --format $FORM ⟦| jq ¦⟧--raw"),
    "a pipe in a table": f"| a | b |\n|-|-|\n| c | `{STATS} ⟦\\| jq ¦⟧--raw` |",
    "a labelled name": f"```\n⟦Script: ¦⟧{RUN} ⟦¦save⟧\n```",
    "a comment": sh(f"{STATS}  ⟦# ¦⟧--gone"),
    "an abbreviation": sh(f"{STATS} --format <json|text> --⟦max¦most⟧ 5"),
    "a list of real choices": sh(f"{STATS} --format json|⟦text¦xml⟧"),
    "a placeholder subcommand": sh(f"{RUN} ⟦<command>¦draw⟧ [options]"),
    "an ellipsis for the rest": sh(f"{RUN} save ⟦...¦⟧"),
    "a heredoc": sh(f"cat ⟦<<EOF¦a⟧\n{RUN} --gone\nEOF"),
    "the script is an argument": sh("⟦pytest¦python⟧ scripts/tool.py --maxfail 1"),
    "a wrapper": sh("⟦sh scripts/wrap.sh¦python scripts/tool.py⟧ --toc"),
    "a namesake elsewhere": sh("python ⟦frontend/¦⟧scripts/tool.py --port 80"),
    "after a cd": sh("⟦cd my-app && ¦⟧python scripts/migrate.py"),
    "after a cd to a placeholder": sh("⟦cd <REPO_PATH>\n¦⟧bash scripts/build.sh"),
    "after a cd to a sibling": sh(f"⟦cd ../other && ¦⟧{RUN} draw --port 80"),
    "after a cd to an installed skill": sh("cd ~/.pi/skills/⟦monitor¦tidy⟧\npython tool.py watch"),
    "another installed skill": sh("python ~/.claude/skills/⟦other¦tidy⟧/scripts/tool.py --port 80"),
    "a span shows a part": f"⟦Run `{RUN} save` when done.¦{sh(f'{RUN} save')}⟧",
    "a listing": "```\n⟦¦python ⟧tool.py     summarises a file\n```",
    "a drawing": "```\n⟦| * ¦cat ⟧references/x.md\n```",
    "an overview with a remark": sh(f"{RUN} save⟦   # keeps the result¦⟧"),
    "help ends the run": sh(f"{RUN} save⟦ --help¦⟧"),
    "a placeholder with spaces": sh(
        f"{RUN} save \\\n  --⟦to¦at⟧ <folder from step 1> \\\n  --to b"
    ),
    "a placeholder in a placeholder": sh(f"{RUN} --verbose <a, or <b>_<c>> \\\n  save --⟦to¦at⟧ b"),
    "a variable with arguments": sh(f'T="{RUN}⟦ stats¦⟧"\n$T a --format json'),
    "a variable with two values": sh("T=scripts/tool.py\n⟦T=other.py\n¦⟧python $T --port 80"),
    "its error is shown": sh(f"$ {RUN} --nope⟦\ntool.py: error: unrecognized arguments¦⟧"),
    "its exit code is shown": sh(f"$ {RUN} --nope\n...\n⟦¦$ false\n⟧[2]"),
    "a comment says wrong": sh(f"# ⟦Wrong¦Rows⟧:\n{BAD}"),
    "a label says wrong": "⟦错误示例¦示例⟧：\n\n" + sh(BAD),
    "a heading says wrong": "### ⟦Wrong¦Right⟧: no target\n\n" + sh(f"{RUN} save"),
    "a plan": "## ⟦Roadmap¦Watching⟧\n\n- Add `--watch` to `scripts/tool.py`",
    "an open task": "- ⟦[ ] ¦⟧Add `--watch` to `scripts/tool.py`",
    "a flag of a second program": "Run `scripts/tool.py`, ⟦then `git push`, ¦⟧with `--force`.",
    "a flag that pip needs": f"Run `{STATS}`.\n\n⟦If pip complains, add¦Add⟧ `--user`.",
    "a list of foreign flags": (
        "## tool.py\n\nIt drops:\n\n- `--sysroot`\n- `--⟦target¦wait⟧`\n- `-I`"
    ),
    "a section on another program": (
        "Run `scripts/tool.py`.\n\n## ⟦ffmpeg ¦⟧options\n\n- `--preset`: s"
    ),
    "a section on another script": (
        "Run `scripts/tool.py`.\n\n## ⟦gone.sh¦Use⟧\n\n### Options\n\n- `--x`: y"
    ),
    "the flag of rsync": (
        "Copy what `scripts/tool.py` prints⟦ with `rsync` and its¦, with its⟧ `--archive`."
    ),
    "the flag of a second script": (
        "Run `scripts/tool.py`⟦, then `probe.py`¦⟧: use `--runtime` there."
    ),
    "the script is in another clause": (
        "Start it (`--host 127.0.0.1`) ⟦and verify ¦⟧with `scripts/tool.py`."
    ),
    "any flag": "The user says which `--⟦flag¦limit⟧` to pass to `scripts/tool.py`.",
    "a flag without a vocabulary": (
        "⟦У `scripts/tool.py` нет флага¦`scripts/tool.py` takes⟧ `--output`."
    ),
    "a default in another unit": (
        "`scripts/tool.py`: `--wait` is the patience (default: ⟦5¦7⟧ minutes)."
    ),
    "a default in words": (
        "`scripts/tool.py`: `--format` picks a form (default: ⟦plain words¦json⟧)."
    ),
    "another thing's default": (
        "In `scripts/tool.py`, `--max-rows` caps rows⟦, and the page size¦ and⟧ defaults to 100."
    ),
    "whose default it is": (
        "`scripts/tool.py`: `--format` (the default ⟦of `scripts/tool.py`¦is `json`⟧)"
    ),
    "another server's tool": "Call `mcp__⟦github¦csv⟧__create_issue` and `csv:row_total`.",
    "a host's tool": "Call `csv:row_total`, `list_columns` and the `⟦web_search¦sum_up⟧` tool.",
    "written earlier": (
        "⟦Write your notes to¦Open⟧ `references/n.md`. Later, read `references/n.md`."
    ),
    "tested for earlier": "⟦If¦Open⟧ `scripts/x.py` is there:\n\n" + sh("python scripts/x.py"),
    "written by a command": sh("⟦ls > references/n.md\n¦⟧cat references/n.md"),
    "a copy": "⟦Copy `references/guide.md` to¦Read⟧ `references/mine.md`.",
    "only tested for": sh("⟦test -f¦cat⟧ {baseDir}/local.md"),
    "a glob": "Read `references/⟦*¦a⟧.md`.",
    "a placeholder path": "Read `references/⟦<topic>¦a⟧.md` and `references/your-topic.md`.",
    "an unknown start": sh("python <⟦other-¦⟧skill-dir>/scripts/draw.py"),
    "a header in code": "```python\n# ⟦¦See ⟧references/train.md\nprint()\n```",
    "a sample of Markdown": "````⟦markdown¦sh⟧\npython scripts/gone.py\n````",
    "some project's routine": sh("⟦pytest tests/\n¦⟧python scripts/train.py --config prod.yaml"),
    "a kind of file it lacks": "Minimal changes to `scripts/scripts.⟦js¦py⟧`:",
    "a result": "Rename `a` ⟦→¦like⟧ it, `b` ⟦→¦and read⟧ `references/b.md`.",
    "a cell says removed": "| File | State |\n|-|-|\n| `references/old.md` | ⟦Removed¦Long⟧ |",
    "a column of outputs": "| Step | ⟦Output¦Guide⟧ |\n|-|-|\n| One | `references/one.md` |",
    "a sibling has it": "The full list is in `⟦other¦here⟧`, under\n`references/models.md`.",
    "a sibling in the same span": "See `⟦other¦here⟧ (references/models.md)`.",
    "a path without a vocabulary": (
        "⟦Salve o resultado em um arquivo, como¦Read⟧ `references/a.md`."
    ),
    "a link to a word": "[a](⟦URL¦url.md⟧)",
    "a link to the web": "[b](⟦https://x.org/¦⟧a.md)",
    "a link from the site's root": "[c](⟦/¦⟧docs/a.md)",
    "a link to a placeholder": "[d](⟦path/to/¦⟧guide2.md)",
    "a link in code": "⟦`¦⟧[e](gone.md)⟦`¦⟧",
    "a link in a comment": "⟦<!-- ¦⟧[a](gone.md) scripts/gone.py⟦ -->¦⟧",
    "an anchor in Chinese": "[a]({baseDir}/references/guide.md#日期-⟦格式¦时间⟧)",
    "an encoded anchor": "[b](references/guide.md#gr%C3%B6%C3%9Fe--⟦more¦less⟧)",
}


@pytest.mark.parametrize("why", CASES)
def test_look_alike_is_quiet_and_its_twin_is_not(tmp_path, why):
    quiet, firing = twins(CASES[why])
    assert drift(tmp_path, quiet) == []
    assert drift(tmp_path, firing) != []
