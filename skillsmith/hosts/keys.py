"""Frontmatter keys beyond the specification. A test holds them to `keys` in the hosts' files."""

_CLAUDE = """agent argument-hint arguments background context disable-model-invocation
    disallowed-tools effort hooks model paths shell user-invocable when_to_use"""
_HERMES = """author environments platforms prerequisites related_skills required_credential_files
    required_environment_variables setup tags version"""

KEYS_BY_HOST = {"claude": _CLAUDE.split(), "hermes": _HERMES.split()}
HOST_KEYS = frozenset(key for keys in KEYS_BY_HOST.values() for key in keys)

USER_ONLY = "disable-model-invocation"
SWITCHED_ON = ("true", "yes", "on", "1")
"""What Claude Code takes for true, quoted or not."""
RESERVED_WORDS = ("anthropic", "claude")
"""Uploads to claude.ai refuse a name that holds one."""
