"""The names under which Claude Code refuses to add a marketplace. Both build and lint ask."""

import re

_FOR_ANTHROPIC = """agent-skills anthropic-agent-skills anthropic-marketplace anthropic-plugins
    claude-code-marketplace claude-code-plugins claude-community claude-for-financial-services
    claude-for-legal claude-plugins-community claude-plugins-official financial-services-plugins
    first-party-plugins healthcare knowledge-work-plugins life-sciences""".split()
_INTERNAL = ("builtin", "inline", "skills-dir", "synced")
_MAKER = "(?:anthropic|claude)"
_LOOKS_OFFICIAL = (
    rf"official[\W_]*{_MAKER}|{_MAKER}[\W_]*official|^{_MAKER}[\W_]*(?:marketplace|plugins)"
)


def why_name_is_refused(name: str, owner: str) -> str | None:
    """Anthropic's own marketplaces may use the names that are kept for them."""
    folded = name.lower()
    if folded in _FOR_ANTHROPIC:
        reason = None if "anthropic" in owner.lower() else "is reserved for Anthropic"
    elif folded in _INTERNAL:
        reason = "is one that it uses itself"
    else:
        reason = "looks official" if re.search(_LOOKS_OFFICIAL, folded) else None
    return reason and f"Claude Code refuses the marketplace name {name}, which {reason}; rename it"
