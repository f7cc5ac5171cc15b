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
        must: You are done when `skillsmith lint PATH --standard --strict` passes and each script has run from a fresh shell, outside the skill's folder. Report both results.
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

  translate:
    title: Translate a skill
    read_when: you add a language, or lint reports a stale or missing translation
    ordered: true
    rules:
      sync:
        must: Run `skillsmith i18n sync NAME --lang TAG`. It adds an empty entry for each new unit.
      list:
        must: Run `skillsmith i18n status NAME --format json`. For each item of `units`, translate `new_source` and follow its `notes`.
      write:
        must: Write the translation into `file`, as the `text` of the entry `key`. Where `key` is null, the whole file is the translation.
      invariant:
        must: Leave params, code, link targets and numbers as they are. Use one term for one idea.
      accept:
        must: Once a stale translation says what the new source says, run `skillsmith i18n accept ID --lang TAG --skill NAME`. Never accept one only to silence lint.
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
