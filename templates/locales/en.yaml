# The words that skillsmith adds around an author's text.
format: 1
files: "Files"
read_when: "Read {path} when {when}."
copy_when: "Copy {path} when {when}."
topic: "the task involves “{title}”"
about: "{path}: {about}"
supporting: "Supporting files: {paths}."
should: "Recommended: {rule}"
may: "Optional: {rule}"
why: "Reason: {why}"
prompt: "Use {skill} for this task."
comma: ", "
space: " "
