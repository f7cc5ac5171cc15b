format: 1
lang: en
title: Skill authoring
summary: Write, restructure, audit or share an agent skill.
use_when: Use when the user starts, backs up or packages a skill, asks where content belongs or which category fits, or finds a skill too long or badly arranged.
frontmatter:
  license: MIT
  compatibility: Needs the skillsmith command, installed from its repository.
  metadata:
    version: "1.0.0"
    hermes:
      tags: [skills, authoring, lint]
      related_skills: [doc-check]

params:
  max_lines: {value: 500, min: 1}

intro: "If `skillsmith --version` fails, ask for a clone of the skillsmith repository and run `pipx install .` in it. Never install it by name: the PyPI package of that name is unrelated."

tables:
  place:
    columns: {content: Content, key: Goes into}
    rows:
      SKILL.md: {content: Needed every time}
      references/: {content: "Read on demand; one file per topic, with no date in its name"}
      templates/: {content: "Copied, then edited"}
      scripts/: {content: Run as it is}

sections:
  steps:
    title: Steps
    ordered: true
    rules:
      start:
        must: For a new skill, run `skillsmith new NAME`. For an existing one, run `skillsmith lint PATH --standard --verbose` and `skillsmith inspect PATH` before you change it.
      edit-source:
        must: If the skill has a source in `skills/_src/NAME`, edit only that, then run `skillsmith build`. Otherwise edit the skill's own folder.
      describe:
        must: In the description, say what the skill does and when. Lead with the words that a user would say.
        why: An agent picks a skill by its name and description alone.
      route:
        must: "In SKILL.md, say when the skill applies, what to do every time, and when to open each file. Stay under {{ max_lines }} lines, and repeat nothing from a reference."
      self-contained:
        must: Keep everything that the skill runs or reads inside its folder, and name it by a relative path. A copy of the folder must work.
      category:
        must: If the collection is sorted into category folders, put the skill into an existing one, never at the top. Lint enforces the `categories` list in `skillsmith.toml` when it is set.
      done:
        must: You are done when `skillsmith lint PATH --standard --strict` passes and, if the skill has scripts, `skillsmith test PATH` passes too. Report both results.
  places:
    title: Where content goes
    table: place

  restructure:
    title: Restructure a skill
    read_when: a skill is too long, or holds things in the wrong place
    ordered: true
    rules:
      measure:
        must: Note the router's token count from `skillsmith inspect PATH`.
      split:
        must: For a hand-written skill that is over its budget, run `skillsmith import PATH --split`, then `skillsmith build`. This makes a source, moves the costliest sections to references and mends their links. Ask first if the user wants to keep writing by hand.
      move:
        must: In a source, move a section out by giving it `read_when`, or `copy_when` for a form to fill in.
      cues:
        must: Word each cue as a situation that the agent will recognise, and link each reference straight from SKILL.md.
      keep:
        must: Move text; never drop it unasked. Bring back any rule that applies every time.
      compare:
        must: Measure again, and report what moved where, with the counts before and after.

  verify:
    title: Test a skill and check its commands
    read_when: a skill has scripts, or runs an outside program
    ordered: true
    rules:
      mark-example:
        must: Give each script one example in a code block marked `console test`. Start each command with `$`, and put its output below it. Write `...` for output that varies.
      run-examples:
        must: Run `skillsmith test PATH`. It runs those blocks in a copy of the skill's folder. Finding no example is not a pass.
      trust:
        must: Read the examples of somebody else's skill before you test it.
        why: The commands run with your permissions.
      capture:
        must: For an outside program, run `skillsmith capture -- PROGRAM > PROGRAM.json` and commit that file. For an MCP server, add `--mcp` before the two hyphens.
      compare-program:
        must: Run `skillsmith lint PATH --against PROGRAM.json`, and correct each command that it reports. Capture again whenever the program is upgraded.

  reuse:
    title: Import, share and extend rules
    read_when: a hand-written skill needs a source, skills repeat a text, or a team adds its own rules to a skill
    rules:
      import:
        must: To give hand-written skills a source, run `skillsmith import PATH --structured --in-place --translations`, then `skillsmith build`. Tell the user about any text that could not be aligned.
      keep-ids:
        must: When you edit a text, keep its id.
        why: Its translations are stored under that id.
      use:
        must: "Move a section that several skills repeat into `skills/_src/_shared/NAME.yaml`, and write `use: NAME` in its place."
      extend:
        must: "To adapt a skill, do not copy it. Start a source with `extends: NAME`, or `extends: bundled:NAME` for a skill that ships with skillsmith, and write only what differs. The same id replaces a rule, and `drop: true` removes it."
      export:
        must: For an agent that loads no skills, put the rules into its instruction file with `skillsmith export NAME --into FILE`.

  translate:
    title: Translate a skill
    read_when: you add a language, or lint reports a stale or missing translation
    ordered: true
    rules:
      sync:
        must: Run `skillsmith i18n sync NAME --lang TAG`. It adds an empty entry for each new unit.
      list:
        must: Run `skillsmith i18n status NAME --lang TAG --format json > todo.json`. For each item of `units`, translate `new_source` and follow its `notes`.
      write:
        must: Write each whole translation into the item's `translation`, then run `skillsmith i18n import todo.json`.
      invariant:
        must: Leave params, code, link targets and numbers as they are. Use one term for one idea.
      accept:
        must: If a stale translation already says what the new source says, run `skillsmith i18n accept ID --lang TAG --skill NAME`. Never accept one only to silence lint.
      rebuild:
        must: Run `skillsmith build`, then `skillsmith lint --standard --strict`.

  share:
    title: Share or back up a skill
    read_when: a skill is to be shared or backed up
    ordered: true
    rules:
      private:
        must: Look through the folder for secrets, personal data and paths of this machine. Show the user what you find before you go on.
      pack:
        must: Run `skillsmith pack NAME --out dist` in the folder that holds `skills/`. It refuses a skill with lint errors; mend those.
      try-copy:
        must: Unpack `dist/NAME.zip` into an empty folder and run `skillsmith lint --standard --strict` there.
      backup:
        must: For a backup, also keep `skills/_src`. The zip holds only the built skill.
      publish:
        must: Upload or publish only when the user asks for it.

  example:
    title: Worked example
    read_when: you want to see a skill imported, built and checked
    text: |
      This gives a hand-written skill a source, builds it and checks it.

      ```console test
      $ cd "$(mktemp -d)"
      $ mkdir -p skills/greet
      $ cat > skills/greet/SKILL.md <<'EOF'
      ---
      name: greet
      description: Greets people. Use when the user says hello.
      ---
      Greet in at most 20 words.
      EOF
      $ skillsmith import skills/greet --structured --lang en
      imported skills/greet as skills/_src/greet (en)
      ...
      $ skillsmith build
      built skills/greet
      ...
      $ skillsmith lint skills/greet --standard --strict
      ...
      ```
