"""The keys that each part of a source may have."""

_COMMON = ("format", "lang", "frontmatter", "files", "openai", "list_files", "verbatim", "imported")
_CONTENT = ("params", "words", "tables", "sections")
RENDERED = ("title", "summary", "use_when", "intro", "export", *_CONTENT, *_COMMON)
VERBATIM = ("name", "title", "description", "body", *_COMMON)
PARAM = ("value", "min", "max", "choices")
TABLE = ("columns", "code", "rows")
CUES = ("read_when", "copy_when")
SECTION = ("title", "text", "file", "rules", "ordered", "table", *CUES, "export")
LEVELS = ("must", "should", "may")
RULE = (*LEVELS, "why", "export", "use")
SHARED_RULE = ("format", "lang", *LEVELS, "why", "export")
FILE = ("about", "from", "use", "translate")
ENTRY = ("from", "text")

ID = r"[A-Za-z0-9][A-Za-z0-9_-]{0,99}"
VARIABLE = r"[A-Za-z_][A-Za-z0-9_]*"
SKILL_NAME = r"[a-z0-9]+(?:-[a-z0-9]+)*"
LANGUAGE = r"[a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*"
MAX_NAME = 64
