"""A small source that uses every part of the format."""

from harness import write

SOURCE = """\
format: 1
lang: en
title: Release notes
summary: Turn merged changes into release notes.
use_when: Use when the user cuts a release.
intro: Run `python3 scripts/notes.py` first.
frontmatter:
  license: MIT
  metadata:
    version: "1.0.0"
    hermes:
      tags: [release, notes]

params:
  max_items: {value: 12, min: 1, max: 50}

words:
  too_many: "{count} is over {{ max_items }}."

tables:
  change:
    columns: {key: Kind, heading: Heading, bump: Bump}
    code: [bump]
    rows:
      feat: {heading: New things, bump: minor, weight: 2}

sections:
  write:
    title: Write the notes
    ordered: true
    rules:
      short:
        must: "List at most {{ max_items }} changes."
        why: Readers stop early.
      group:
        should: Group the changes by kind.
      prove-it: {use: evidence}
  kinds:
    title: Kinds of change
    read_when: a change fits no heading
    table: change
  form:
    title: Form
    copy_when: you start the notes
    file: form.md

files:
  scripts/notes.py: Collects the merged changes.
"""

GERMAN = {
    "title": ("Release notes", "Versionshinweise"),
    "summary": ("Turn merged changes into release notes.", "Macht aus Änderungen Hinweise."),
    "use_when": ("Use when the user cuts a release.", "Nutze ihn vor einem Release."),
    "intro": ("Run `python3 scripts/notes.py` first.", "Führe `python3 scripts/notes.py` aus."),
    "word.too_many": ("{count} is over {{ max_items }}.", "{count} ist über {{ max_items }}."),
    "table.change.columns.key": ("Kind", "Art"),
    "table.change.columns.heading": ("Heading", "Überschrift"),
    "table.change.columns.bump": ("Bump", "Sprung"),
    "table.change.feat.heading": ("New things", "Neues"),
    "section.write.title": ("Write the notes", "Hinweise schreiben"),
    "rule.short": ("List at most {{ max_items }} changes.", "Nenne bis zu {{ max_items }} Punkte."),
    "rule.short.why": ("Readers stop early.", "Leser hören früh auf."),
    "rule.group": ("Group the changes by kind.", "Ordne die Änderungen nach Art."),
    "section.kinds.title": ("Kinds of change", "Arten von Änderungen"),
    "section.kinds.read_when": ("a change fits no heading", "keine Überschrift passt"),
    "section.form.title": ("Form", "Vorlage"),
    "section.form.copy_when": ("you start the notes", "du mit den Hinweisen beginnst"),
    "file.scripts/notes.py": ("Collects the merged changes.", "Sammelt die Änderungen."),
}

# The digest of form.md. Released side files hold digests like it, so it must never change.
FORM_DIGEST = "sha256:ed3b1fee09539f0f0e90ebfe1a1dba87c46a8cdc7bed5e2f09020297149334f4"

SIDE_FILE = (
    "format: 1\n"
    + "".join(f'{k}:\n  from: "{old}"\n  text: "{new}"\n' for k, (old, new) in GERMAN.items())
    + f"section.form.file:\n  from: {FORM_DIGEST}\n"
)

FILES = {
    "skills/_src/notes/skill.yaml": SOURCE,
    "skills/_src/notes/skill.de.yaml": SIDE_FILE,
    "skills/_src/notes/form.md": "## {{ version }}\n\n- ...\n",
    "skills/_src/notes/form.de.md": "## Version {{ version }}\n\n- ...\n",
    "skills/_src/notes/scripts/notes.py": "#!/usr/bin/env python3\nprint('too_many max_items')\n",
    "skills/_src/_shared/evidence.yaml": "must: Check each entry against the log.\n",
    "skills/_src/_shared/evidence.de.yaml": (
        "rule:\n  from: Check each entry against the log.\n  text: Prüfe jeden Eintrag am Log.\n"
    ),
}


def sample_project(root):
    return write(root, FILES)


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8", newline="\n")
