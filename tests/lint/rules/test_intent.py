"""What a repository shows to be meant, or to be another's, is no warning. Each twin fires."""

import json

import pytest
from drift_skill import sh, twins
from harness import findings, skill_md, write

A, B = "skills/a/SKILL.md", "skills/b/SKILL.md"
PAGE, SCRIPT = "skills/a/references/page.md", "skills/a/scripts/go.py"
PARSER = "import argparse\np = argparse.ArgumentParser()\np.add_argument('--all')\np.parse_args()"
PLUGIN = {".claude-plugin/plugin.json": '{"name": "pots"}'}
HOME = "/Users/mirela"
MAPPING = "compatibility:\n  needs: git\n"
ABOUT = "description: Sends a text message to a phone. Use when the user must reach somebody.\n"
PARAGRAPH = " ".join(["Greet each guest by name at the door, and take their coat."] * 4)


def market(*names):
    plugins = [{"name": name, "source": f"./plugins/{name}"} for name in names]
    text = json.dumps({"name": "m", "owner": {"name": "o"}, "plugins": plugins})
    manifests = {f"plugins/{n}/.claude-plugin/plugin.json": f'{{"name": "{n}"}}' for n in names}
    return {".claude-plugin/marketplace.json": text, **manifests}


def versioned(folder, version, host="claude"):
    text = f'{{"name": "{folder[-3:].strip(".") or "pots"}", "version": "{version}"}}'
    return {f"{folder}/.{host}-plugin/plugin.json": text}


def at_version(name, version):
    return skill_md(name, extra=f'metadata:\n  version: "{version}"\n')


CASES = {
    "missing-file": {
        "given in full elsewhere": {
            A: "Logs are in `⟦runs/¦⟧references/`. Read `references/x.md`."
        },
        "among the user's files": {A: "Drop ⟦`plan.md`, `spec.md`, ¦⟧`references/x.md`."},
        "unlike the bundled scripts": {
            A: sh("python ⟦{baseDir}/¦⟧scripts/go.py\n" * 2 + "python scripts/check.py"),
            SCRIPT: "",
        },
        "a label says where it starts": {A: "Read `⟦(design)¦⟧references/x.md`."},
        "its variable leads deeper": {
            A: sh("SKILL_DIR=skills/a/⟦assets¦parts⟧\ncat $SKILL_DIR/x.md"),
            "skills/a/assets/x.md": "",
        },
        "of a command that is named": {A: "Leave it to ⟦`/log-all`¦them⟧ (`references/x.md`)."},
        "of another plugin's skill": {
            **market("one", "two"),
            "plugins/one/skills/a/SKILL.md": "See `/two:b` `references/⟦x¦y⟧.md`.\n\n"
            "In `/two:b`, it is so.\n\n" + sh("cat references/⟦x¦y⟧.md"),
            "plugins/two/skills/b/SKILL.md": "Hi.",
            "plugins/two/skills/b/references/x.md": "",
        },
        "a sibling's script that is only named": {
            A: "Start with b.\n\n⟦It has `¦Run `python ⟧scripts/list.py`.",
            SCRIPT: "",
            "skills/b/scripts/list.py": "",
        },
        "run in a clone": {
            A: sh("⟦git clone¦curl⟧ https://example.com/x.git") + "\n" + sh("python scripts/x.py"),
            SCRIPT: "",
        },
        "its name is in the path": {
            **PLUGIN,
            A: sh("python ${POTS_PLUGIN_ROOT}/tools/a/go.py"),
            "tools/a/⟦go¦x⟧.py": "",
        },
        "in a plan": {"skills/a/docs/kiln.⟦plan¦use⟧.md": "Read `references/x.md`."},
        "among a project's paths": {
            A: "Edit `core/a.rs` in ⟦`games/`¦it⟧.\n\n" + sh("python scripts/x.py")
        },
        "in a guide to skills": {
            A: "⟦A SKILL.md, a SKILL.md, a SKILL.md, a SKILL.md.¦⟧ Use `{baseDir}/scripts/x.js`."
        },
        "in a folder that any project has": {
            A: "⟦Mind¦See⟧ `docs/x.md`.",
            "skills/a/docs/y.md": "",
        },
        "a script's default": {A: sh("python scripts/x.py"), SCRIPT: 'P = "scripts/⟦x¦y⟧.py"'},
        "in a hidden folder": {"skills/a/⟦.¦⟧upkeep/a.md": "Read `references/x.md`."},
    },
    "broken-link": {
        "quoted": {PAGE: '- ⟦"See¦See⟧ [the model](model.md)"'},
        "a title to fill in": {PAGE: "# Plan for ⟦[FEATURE]¦it⟧\n\n[Spec](../specs/it.md)"},
        "called a template": {A: "- `references/page.md`: the ⟦template¦rules⟧", PAGE: "[b](b/)"},
        "written by a script": {A: "Check [it](./graph.json).", SCRIPT: 'P = "⟦graph¦g⟧.json"'},
        "kept locally": {A: "From [it](../../clones/x.md).", ".gitignore": "⟦clones¦c⟧/"},
        "a copy of a project's pages": {"skills/a/kiln⟦-upstream¦⟧/a.md": "[a](b.md)"},
        "cloned anew": {PAGE: "[a](b.md)", "skills/a/go.sh": "⟦git clone¦ls⟧ $URL $D/references"},
        "it works in the original": {
            **market("one"),
            A: "See [b](../b/SKILL.md).⟦¦ ⟧",
            B: "Hi.",
            "plugins/one/skills/a/SKILL.md": "See [b](../b/SKILL.md).",
        },
        "let out of a sample": {
            PAGE: "```⟦¦`⟧md\n```sh\nls\n```\n⟦¦````\n⟧[a](b.md)\n```\n```\n```"
        },
        "in the skill's archive": {"skills/a/docs/⟦archive¦all⟧/a.md": "[a](b.md)"},
        "synced from elsewhere": {"⟦external¦tools⟧/b/SKILL.md": "[a](references/x.md)"},
        "under a vendor's note": {
            "plugins/one/⟦VENDOR¦NOTES⟧.md": "",
            "plugins/one/skills/b/SKILL.md": "[a](references/x.md)",
        },
        "installed for each host": {
            f".{host}/skills/⟦b¦a⟧/SKILL.md": "[a](references/x.md)"
            for host in ("claude", "agents", "cursor")
        },
        "locked in another folder": {
            "agent/skills/b/SKILL.md": "[a](references/x.md)",
            "skills-lock.json": '{"skills": {"⟦b¦c⟧": {}}}',
        },
        "generated from another": {
            B: skill_md("b", "[a](references/x.md)", "metadata:\n  ⟦generated¦moved⟧-from: a\n")
        },
        "an evaluation's copy": {"skills/⟦a¦c⟧-workspace/b/SKILL.md": "[a](references/x.md)"},
        "a dated run": {"runs/⟦20260810T12¦all⟧/b/SKILL.md": "[a](references/x.md)"},
        "a spike": {"⟦spike¦tools⟧/b/SKILL.md": "[a](references/x.md)"},
        "an example": {"tool/⟦example¦main⟧/skills/b/SKILL.md": "[a](references/x.md)"},
        "Codex's own": {"⟦.¦⟧system/b/SKILL.md": "[a](references/x.md)"},
        "a vendored plugin": {
            "plugins/one/README.md": "# One\n\n⟦Vendored¦Apart⟧ from the kiln project.",
            "plugins/one/skills/b/SKILL.md": "[a](references/x.md)",
        },
    },
    "broken-anchor": {"a saved page": {PAGE: "# Shims [⟦#¦a⟧](#site-id)\n\n[b](#other)"}},
    "outside-path": {
        "a folder": {A: "From [it](../../notes/⟦¦a.md⟧).", "notes/a.md": ""},
        "a notice": {A: "See [it](../../⟦NOTICE¦STYLE⟧.md).", "⟦NOTICE¦STYLE⟧.md": ""},
        "from a page for people": {"skills/a/⟦LEDGER¦more⟧.md": "[a](../../a.md)", "a.md": ""},
        "a decision": {A: "See [it](../../⟦adr¦doc⟧/a.md).", "⟦adr¦doc⟧/a.md": ""},
    },
    "outside-import": {
        "a named dependency": {
            A: "It needs ⟦glaze¦nothing⟧. Run `node go.mjs`.",
            "skills/a/go.mjs": 'import "../glaze/lib.mjs"',
            "skills/glaze/SKILL.md": "Hi.",
            "skills/glaze/lib.mjs": "",
        }
    },
    "unknown-skill": {
        "in another plugin": {
            **market("one", "two"),
            **{f"plugins/one/skills/pot-{n}/SKILL.md": "Use the `pot-fire` skill." for n in "abc"},
            "plugins/two/skills/pot-⟦fire¦dry⟧/SKILL.md": "Hi.",
        },
        "in another category": {
            **{f"skills/one/pot-{n}/SKILL.md": "Use the `pot-fire` skill." for n in "abc"},
            "skills/two/pot-⟦fire¦dry⟧/SKILL.md": "Hi.",
        },
        "in a sample of output": {**PLUGIN, A: "```\n⟦Found: ¦⟧/pots:dry\n```"},
        "what the skill makes": {
            "skills/build-pot-log/SKILL.md": "Hi.",
            "skills/⟦build-pot-log¦b⟧/SKILL.md": "It fills the `pot-log` skill.",
        },
        "its source is given": {
            A: "Use the skill `pot-fire`⟦ (kilns)¦⟧.",
            "skills/pot-fires/SKILL.md": "Hi.",
        },
        "a file with its plugin's prefix": {
            **PLUGIN,
            A: "Run `/pots:dry`.",
            "commands/pots:⟦dry¦wet⟧.md": "Hi.",
        },
    },
    "unknown-flag": {
        "given to the skill": {
            A: "Start with `/a⟦ --fast¦⟧`.\n\nRun `scripts/go.py`, with `--fast` if asked.",
            SCRIPT: PARSER,
        },
        "a stub": {A: sh("python go.py --to"), "skills/a/⟦tests¦tools⟧/go.py": PARSER},
        "the project's namesake": {
            A: sh("python ./go.py --to⟦\npython {baseDir}/scripts/go.py¦⟧"),
            SCRIPT: PARSER,
        },
        "the skill takes arguments": {
            A: "Read ⟦$ARGUMENTS¦on⟧.\n\nRun `scripts/go.py`, with `--fast` if asked.",
            SCRIPT: PARSER,
        },
    },
    "extra-argument": {
        "flags to come": {A: sh("python scripts/go.py <⟦flags¦file⟧>"), SCRIPT: PARSER},
        "a sentence": {A: sh("python scripts/go.py to⟦ check it¦⟧"), SCRIPT: PARSER},
    },
    "missing-argument": {
        "only named": {
            A: "```⟦¦sh⟧\npython scripts/go.py\n```",
            SCRIPT: PARSER.replace("--all", "term"),
        }
    },
    "not-executable": {
        "a diagram": {A: "```\n⟦↓\n¦⟧scripts/go.py --all\n```", SCRIPT: f" \n{PARSER}"},
    },
    "unknown-variable": {
        "a placeholder": {
            A: sh("export ⟦YOUR¦LINT⟧_PROJECT_KEY=x\npython scripts/go.py"),
            SCRIPT: 'import os\nos.environ["SONAR_PROJECT_KEY"]',
        },
        "read by a sample": {
            A: sh("export BOT_PASSWORD=x\npython scripts/go.py")
            + '\n\n```python\n⟦os.getenv¦print⟧("BOT_PASSWORD")\n```',
            SCRIPT: 'import os\nos.environ.get("WIKI_BOT_PASSWORD")',
        },
    },
    "unclosed-quote": {"a key": {A: sh('tmux ls\n⟦"¦tmux "⟧ # splits')}},
    "misnumbered-step": {
        "let out of a sample": {
            A: "# Step 1\n# Step 2\n⟦```md\n```sh\nls\n```\n¦⟧# Step 2\n```\n```\n```"
        },
        "a standard's numbers": {A: "".join(f"## ⟦2.¦⟧1.{n} Rule\n" for n in (1, 2, 4))},
        "recorded output": {
            "skills/a/⟦evals¦parts⟧/a.md": "# Step 1\n# Step 2\n# Step 4",
            A: "Read `⟦evals¦parts⟧/a.md`.",
        },
    },
    "home-path": {
        "shown on another page": {"skills/a/README.md": f"⟦Try `--repo¦Run `cd⟧ {HOME}/kiln`."},
        "a placeholder": {A: f"Open `{HOME}/⟦some-repo¦kiln⟧`."},
        "an example": {A: "## ⟦Example session¦Start⟧\n\n" + sh(f"open {HOME}/a.mov")},
        "a personal repository": {A: f"Open `{HOME}/a.md`.", "AGENTS.md": f"In ⟦{HOME}¦~⟧/code."},
    },
    "name-mismatch": {
        "a title": {B: "---\nname: ⟦B¦C⟧\ndescription: Use it.\n---\nHi."},
        "only for Claude Code": {
            ".⟦claude¦codex⟧-plugin/plugin.json": '{"name": "pots"}',
            B: skill_md("c"),
        },
    },
    "wrong-type": {
        "a house style": {
            **PLUGIN,
            A: skill_md("a", extra=MAPPING),
            B: skill_md("b", extra=MAPPING),
            "skills/c/SKILL.md": skill_md("c", extra=f"⟦{MAPPING}¦⟧"),
        }
    },
    "retyped-value": {
        "for other hosts": {
            A: skill_md("a", extra="metadata:\n  made: 2026-02-04\n"),
            "README.md": "For ⟦Codex¦Hermes⟧.",
        }
    },
    "bang-runs-command": {"used with Claude": {A: "A `!` negates, `/` not.", "⟦CLAUDE¦X⟧.md": ""}},
    "repeated-passage": {
        "a small share": {
            A: f"Read `references/page.md`.\n\n{PARAGRAPH}\n\n⟦{'Bow. ' * 1000}¦⟧",
            PAGE: PARAGRAPH,
        }
    },
    "unreached-file": {
        "loaded by the host": {
            "skills/a/⟦.claude-plugin/¦⟧plugin.json": '{"name": "a"}',
            "skills/a/commands/go.md": "Hi.",
            "skills/a/commands/stop.md": "Hi.",
            A: "Read `commands/stop.md`.",
        },
        "listed by its own name": {
            A: "See ⟦kiln-care¦it⟧.",
            PAGE: "---\nname: kiln-care\n---\nHi.",
        },
        "declarations": {"skills/a/scripts/go⟦.d¦⟧.ts": ""},
        "in a guide for people": {SCRIPT: "", "skills/a/HOW_TO_USE.md": "Run ⟦go.py¦it⟧."},
        "in a folder's README": {PAGE: "Hi.", "skills/a/references/README.md": "⟦page.md¦Hi⟧"},
        "in the plugin's README": {**PLUGIN, PAGE: "Hi.", "README.md": f"⟦{PAGE}¦Hi⟧"},
        "run by the repository": {SCRIPT: "", "scripts/check.sh": f"python ⟦{SCRIPT}¦x⟧"},
    },
    "version-mismatch": {
        "archived": {
            **versioned("⟦archive¦plugins⟧/one", "1.0.0"),
            **versioned("⟦archive¦plugins⟧/one", "1.1.0", "codex"),
        },
        "patched locally": {**versioned(".", "6.1.1⟦.1¦0⟧"), **versioned(".", "6.1.1", "codex")},
        "a series of its own": {**versioned(".", "0.6.6"), A: at_version("a", "0.⟦3¦6⟧.2")},
        "each follows its plugin": {
            **versioned("plugins/one", "1.2.0"),
            **versioned("plugins/two", "⟦1.3.0¦2.0.0⟧"),
            "plugins/one/skills/b/SKILL.md": at_version("b", "1.2.0"),
            "plugins/two/skills/b/SKILL.md": at_version("b", "1.3.0"),
        },
    },
    "overlong-field": {
        "only for Claude Code": {
            **PLUGIN,
            A: f"---\nname: a\ndescription: {'Use it. ' * 140}\n---\nHi.",
            "README.md": "For ⟦Claude Code¦Codex⟧.",
        }
    },
    "invalid-name": {
        "a scheme": {**PLUGIN, A: skill_md("pots:x"), B: skill_md("⟦pots:¦⟧b")},
        "to be filled in": {B: "---\nname: pot-⟦{{kind}}¦A⟧\ndescription: Use it.\n---\nHi."},
    },
    "duplicate-name": {
        "one for each host": {"⟦claude¦one⟧/b/SKILL.md": "One.", "⟦codex¦two⟧/b/SKILL.md": "Two."},
        "without names": {
            "one/⟦skill¦b⟧/SKILL.md": "---\ndescription: One.\n---\nHi.",
            "two/⟦skill¦b⟧/SKILL.md": "---\ndescription: Two.\n---\nHi.",
        },
    },
    "changed-version": {
        "only if archived": {
            A: at_version("a", "1.2.0"),
            "⟦archive¦docs⟧/ja-JP/skills/a/SKILL.md": at_version("a", "1.1.0"),
        }
    },
    "missing-frontmatter": {
        "a house style": {
            **PLUGIN,
            **{f"skills/{name}/SKILL.md": "# Rule" for name in "abc"},
            "skills/d/SKILL.md": "⟦# Rule¦Hi.⟧",
        }
    },
    "wrong-default": {
        "a space between thousands": {
            A: "`scripts/go.py`: `--all` is the most to read (default 8⟦0¦1⟧ 000).",
            SCRIPT: PARSER.replace("'--all'", "'--all', default=80000"),
        }
    },
    "stale-copy": {
        "for another release": {
            f"⟦{release}¦{place}⟧/skills/{name}/SKILL.md": "Hi."
            + "\nMore." * (name + place == "fx")
            for release, place in (("24-2", "x"), ("26-1", "y"))
            for name in "bcdef"
        }
    },
    "missing-field": {
        "started only by hand": {
            **PLUGIN,
            **{f"skills/{name}/SKILL.md": f"---\nname: {name}\n---\nHi." for name in "abc"},
            "skills/d/SKILL.md": "---\nname: d\n⟦¦description: Use it.\n⟧---\nHi.",
        },
        "among plain pages": {
            **{f"skills/a/rules/r{n}/SKILL.md": "# Rule" for n in range(4)},
            "skills/a/⟦rules¦parts⟧/b/SKILL.md": "---\nname: b\n---\nHi.",
        },
    },
    "missing-plugin-path": {
        "a submodule": {
            ".claude-plugin/marketplace.json": market("one")[".claude-plugin/marketplace.json"],
            ".gitmodules": '[submodule "one"]\n\tpath = plugins/⟦one¦on⟧\n',
        }
    },
    "similar-description": {
        "its generated copy": {
            A: f"---\nname: a\n{ABOUT}---\nHi.",
            B: f"---\nname: b\n{ABOUT}⟦generated¦moved⟧-from: a\n---\nHi.",
        }
    },
    "missing-listed-item": {
        "a placeholder": {
            **market("one"),
            ".github/x.yml": "",
            "README.md": sh("/plugin install ⟦PLUGIN_NAME¦kiln⟧@m"),
        }
    },
    "missing-module": {"types": {"skills/a/scripts/go⟦.d¦⟧.mts": 'import "./x.mjs"'}},
    "undeclared-dependency": {
        "a port": {"skills/a/scripts/⟦go¦x⟧.ps1": "", SCRIPT: "import lxml"},
        "in its settings": {
            SCRIPT: "import lxml",
            "skills/a/x.json": '{"⟦dependencies¦a⟧": "lxml"}',
        },
        "by the outer skill": {
            A: "It needs ⟦lxml¦nothing⟧.",
            "skills/a/b/SKILL.md": "Hi.",
            "skills/a/b/scripts/go.py": "import lxml",
        },
    },
    "ignored-arguments": {
        "read by an import": {
            A: sh("python scripts/go.py --all"),
            SCRIPT: "import words\nprint(words)",
            "skills/a/scripts/words.py": "import sys\nif ⟦1¦__name__ == '__main__'⟧:\n sys.argv\n",
        },
        "minified": {
            A: sh("node go.mjs --all"),
            "skills/a/go.mjs": 'import p from "node:process";run(p.⟦argv¦env⟧)',
        },
    },
    "hidden-characters": {"pasted": {PAGE: "It is simple.\u200b\u200b\u200b⟦¦\u200c\u200b⟧ Go."}},
    "site-absolute-link": {"a repository's file": {A: "See [it](/src/plan⟦.ts¦⟧)."}},
    "broken-fence": {
        "fetched": {PAGE: "---\n⟦source¦see⟧: https://example.com\n---\n\n```sh\nls\n\n## More\n"}
    },
}


@pytest.mark.parametrize(("rule", "why"), [(rule, why) for rule in CASES for why in CASES[rule]])
def test_it_is_no_warning_and_its_twin_is(tmp_path, rule, why):
    for side in (0, 1):
        pairs = {A: "Hi.", **CASES[rule][why]}.items()
        files = {twins(name)[side]: twins(text)[side] for name, text in pairs}
        for name, text in files.items():
            if name.endswith("/SKILL.md") and not text.startswith(("---", "# Rule")):
                files[name] = skill_md(name.split("/")[-2], text)
        # Without .git, as in a download. The padding keeps the two sides' surroundings apart.
        root = write(tmp_path / str(side) / "w/x/y/z", files)
        assert bool(findings(root, "--select", rule)) == side
