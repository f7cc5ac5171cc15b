format: 1
lang: en
title: Doc check
summary: Check docs against the code, and bring them up to date.
use_when: Use when the user asks whether a document is still right, the docs miss a new flag, command or MCP tool, or a plan or thread should become a reference.
frontmatter:
  license: MIT
  compatibility: Needs the skillsmith command, installed from its repository.
  metadata:
    version: "1.1.0"
    hermes:
      tags: [documentation, drift, lint]
      related_skills: [skill-authoring]

intro: |
  Always start with the check. Change a document only when the user asks for that.

  If `skillsmith --version` fails, ask for a clone of the skillsmith repository and run `pipx install .` in it. Never install it by name: the PyPI package of that name is unrelated.

tables:
  edit:
    columns: {request: Request, action: What to do}
    rows:
      expand: {request: Expand, action: "Add what the code has and the document lacks, each with an example."}
      shorten: {request: Shorten, action: "Cut repetition and history, and keep every fact that is still true."}
      align: {request: Align, action: "Correct names, defaults and examples to match the code."}
      merge: {request: Merge, action: "Keep each fact in one place, and mend the links to what you removed."}

sections:
  check:
    title: Check
    ordered: true
    rules:
      run:
        must: For a skill, run `skillsmith lint PATH --verbose`. For any other document, run `skillsmith lint DOC --against PROGRAM --command NAME --verbose`. PROGRAM is the source file that defines the options; NAME is what the document calls the command.
      no-source:
        must: If skillsmith cannot read that source, or warns that nothing was compared, run `skillsmith capture -- COMMAND > program.json` and pass that file as PROGRAM. For an MCP server, run `skillsmith capture --mcp -- COMMAND > tools.json`. Both start the program, so ask the user before you capture one that they have not named.
      outside-program:
        must: If a skill runs an outside program such as `gh`, capture that program and check the skill's folder against the file in the same way. Help can hide flags, so look an unknown flag up in the program's manual before you report it.
      examples:
        must: If a skill has code blocks marked `console test`, run `skillsmith test PATH`. It runs their commands, so use it only on a skill that the user trusts. Add `--update` only after the user confirms that the new output is right.
      report-first:
        must: "Report the findings first, each with its file and line, in two lists: flags, subcommands, MCP tools and paths that the document names and the code lacks; then what the code has and the document never mentions."
      read:
        must: "Then read the document beside the code for what no program sees: changed behaviour, missing steps, outdated output and contradictions. Report these apart, as your own reading."
      limits:
        must: Say what you could not check, and include what the run lists under `Skipped`. A clean run does not prove the prose right.
  rewrite:
    title: Rewrite
    text: Start from the report, and keep the document's language and tone.
    table: edit
    rules:
      code-wins:
        must: Take each fact from the code. Where the code looks wrong, tell the user and leave it unchanged.
      generated:
        must: Change a generated document in its source, then build it again.
      recheck:
        must: Run the same check again, and report what is left.
  plan-to-doc:
    title: Turn a plan into a document
    ordered: true
    rules:
      reader:
        must: Choose one reader, and the task that brings them to the page.
      drop-notes:
        must: "Drop the working notes: to-do lists, debate, status and options that lost. Keep each decision and its reason."
      built-only:
        must: Describe only what the code does today, in the present tense, using the template. Tell the user which planned parts do not exist.
      link-back:
        must: Link back to the plan or thread, and leave that as it is. Then check the new document.

  example:
    title: "Example: check a document against a program"
    read_when: you use `capture` for the first time
    text: |
      The guide misspells a flag. The capture records what the program accepts, and the check names the right flag.

      ```console test
      $ cat > tidy.py <<'EOF'
      import argparse
      parser = argparse.ArgumentParser(prog="tidy")
      parser.add_argument("--dry-run", action="store_true")
      parser.parse_args()
      EOF
      $ echo 'Run `tidy --dryrun` first.' > guide.md
      $ skillsmith capture -- python3 tidy.py > tidy.json
      notice: ran python3, and read 1 help screen
      $ skillsmith lint guide.md --against tidy.json
      error[unknown-flag]: tidy has no --dryrun
      ...
        = did you mean --dry-run? (tidy.json:...)
      ...
      [1]
      ```

      Exit code 1 means that the check found an error. Commit the capture, and make it again after each upgrade of the program.

  reference:
    title: Form for a reference page
    copy_when: you turn a plan or thread into a document
    text: |
      Copy the block, fill in the parts in angle brackets, and delete any section that stays empty.

      ```markdown
      # <Subject>

      <What it does and for whom, in two sentences.>

      ## Use

      <The shortest example that works, and its result.>

      ## Reference

      | Name | Default | Effect |
      |---|---|---|
      | <option> | <value> | <what it changes> |

      ## Decisions

      - <What holds, and why.>

      ## Limits

      - <What it does not do, and what to do instead.>

      Source: <link to the plan or thread>
      ```
