"""The keys that each part of a source may have."""

_COMMON = ("format", "lang", "frontmatter", "files", "openai", "list_files", "output", "imported")
_CONTENT = ("params", "words", "tables", "sections")
_KINDS = ("verbatim", "structured")
EXTENDING = ("extends", "languages")
RENDERED = ("title", "summary", "use_when", "intro", "export", *_CONTENT, *_COMMON, *_KINDS)
VERBATIM = ("name", "title", "description", "body", *_COMMON, *_KINDS)
STRUCTURED = ("name", "title", "description", *_CONTENT, "newline", "end", *_COMMON, *_KINDS)
PARAM = ("value", "min", "max", "choices")
TABLE = ("columns", "code", "rows")
CHANGE = ("drop", "before")
CUES = ("read_when", "copy_when")
_PARTS = ("text", "file", "blocks", "rules", "ordered", "table", "sections")
SECTION = ("title", *_PARTS, *CUES, "export", "level", "gap", "use", "params", *CHANGE)
BESIDE_USE = ("use", "params", "level", "gap", "export", *CHANGE)
SHARED_SECTION = ("format", "lang", "params", "title", *_PARTS, *CUES, "export")
BLOCK = ("text", "gap", *CHANGE)
LEVELS = ("must", "should", "may")
RULE = (*LEVELS, "why", "export", "use", *CHANGE)
SHARED_RULE = ("format", "lang", *LEVELS, "why", "export")
FILE = ("about", "from", "use", "translate", "drop")
TRANSLATE = ("whole", "paragraphs")
NEWLINES = {"lf": "\n", "crlf": "\r\n"}
ENTRY = ("from", "text")

ID = r"[A-Za-z0-9][A-Za-z0-9_-]{0,99}"
VARIABLE = r"[A-Za-z_][A-Za-z0-9_]*"
SKILL_NAME = r"[a-z0-9]+(?:-[a-z0-9]+)*"
LANGUAGE = r"[a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*"
MAX_NAME = 64
