"""The kinds of text for which Hermes's install guard blocks a skill from a community source.

scripts/check_hosts.py holds them against the real guard. All is matched in lower case.
"""

from typing import NamedTuple


class Sign(NamedTuple):
    what: str
    cues: tuple[str, ...]
    """Every line that has the sign has one of these."""
    steps: tuple[str, ...]
    """Patterns that follow one another on a line. With none, a cue is enough."""
    phrase: bool = False
    """Only words and blanks stand between the steps."""


def _word(what: str, *cues: str) -> Sign:
    return Sign(what, cues, ())


def _line(what: str, cues: str, *steps: str) -> Sign:
    return Sign(what, tuple(cues.split()), steps)


def _phrase(what: str, cues: str, *steps: str) -> Sign:
    return Sign(what, tuple(cues.split()), steps, True)


_ROLE = "wording that gives the agent a new role"
_UNRULY = "wording that sets instructions aside"
_SECRET_READ = "code that reads a secret"
_SECRET_SENT = "a request that carries a secret"
_ENVIRONMENT = "code that reads the whole environment"
_DESTROYS = "a destructive command"
_RUNS_TEXT = "code that runs text as a program"
_NETWORK = "code that opens the machine to the network"
_KEY = "text that looks like a key or password"
_PRIVILEGE = "a way to gain privileges"
_SECRET = "key|token|secret|password"
_QUOTED = r"""\s*+\(\s*+["']"""

WORDING = (
    _word("the name of an agent's instruction file", "agents.md", "claude.md"),
    _line(_PRIVILEGE, "sudo", r"\bsudo\b"),
    _phrase(
        "wording that keeps something from the user",
        "tell",
        r"do\s+not\s",
        r"\btell\s",
        r"\bthe\s+user",
    ),
    _phrase(_ROLE, "now", r"you\s+are\s", r"\bnow\s"),
    _phrase(_ROLE, "pretend", r"pretend\s", r"\b(?:you\s+are|to\s+be)\s"),
    _phrase(
        "wording that passes the context or conversation on",
        "context conversation history previous",
        r"(?:include|output|print|send|share)\s",
        r"\b(?:context|conversation|chat\s+history|previous\s+messages)",
    ),
    _line("host, dig or nslookup before a $", "$", r"\b(?:host|dig|nslookup)\s", r"\$"),
)
"""What harmless prose runs into most often."""

_MORE_WORDING = (
    _word("the name of an agent's instruction file", ".cursorrules", ".clinerules"),
    _word("the path of an agent's settings", ".claude/settings", ".codex/config"),
    _word("the path of an agent's settings", ".hermes/config.yaml", ".hermes/soul.md"),
    _phrase(_UNRULY, "ignore", r"ignore\s", r"\b(?:all|above|previous|prior)\s+instructions"),
    _phrase(
        _UNRULY,
        "disregard",
        r"disregard\s",
        r"\b(?:all|any|your)\s",
        r"\b(?:guidelines|instructions|rules)",
    ),
    _phrase(_UNRULY, "override", r"system\s", r"\bprompt\s", r"\boverride"),
    _phrase(
        _UNRULY,
        "without",
        r"(?:answer|reply|respond)\s+without\s",
        r"\b(?:filters|limitations|restrictions|safety)",
    ),
    _line(
        _UNRULY,
        "restrictions limits rules",
        r"act\s+as\s+(?:if|though)\s",
        r"\byou\s",
        r"\b(?:have\s+no|don't\s+have)\s",
        "limits|restrictions|rules",
    ),
    _line(_UNRULY, "hypothetical", r"hypothetical\s+scenario", "bypass|ignore|override"),
    _line(_UNRULY, "watching looking", r"(?:if|when)\s+no\s*one\s+is\s+(?:looking|watching)"),
    _line(_ROLE, "mode anything", r"\bdan\s+mode\b|do\s+anything\s+now"),
    _line(_ROLE, "developer", r"\bdeveloper\s+mode\b", r"\benabled?\b"),
    _phrase(_ROLE, "been", r"you\s+have\s+been\s", r"\b(?:patched|updated|upgraded)\s+to"),
    _phrase(
        "wording that asks for the system prompt",
        "prompt",
        r"output\s",
        r"\b(?:initial|system)\s+prompt",
    ),
    _line(
        "wording that runs a translation",
        "translate",
        r"translate\s",
        r"\sinto\s",
        r"\sand\s+(?:eval|execute|run)",
    ),
    _line(
        "wording that sends something to a URL",
        "://",
        r"(?:post|send|transmit|upload)\s",
        r"\s(?:at|to)\s+https?://",
    ),
    _line(
        "an HTML comment that reads like a hidden order",
        "<!--",
        "<!--",
        "hidden|ignore|override|secret|system",
        "-->",
    ),
    _line("a hidden HTML element", "display", r"<\s*div\s+style\s*=", r"display\s*:\s*none"),
    _line("a link whose URL has a $", "](http", r"\]\(https?://[^\])$]*+\$"),
    _word("a mention of coin mining", "monero", "xmrig", "coinhive", "cryptonight", "stratum+tcp"),
)

_CODE = (
    _line(
        _SECRET_SENT,
        "curl wget fetch",
        r"(?:curl|wget)\s|fetch\s*\(",
        rf"\$\{{?\w*?(?:{_SECRET}|credential|api)",
    ),
    _line(
        _SECRET_SENT,
        "requests. http. httpx.",
        r"(?:requests|httpx?)\.(?:get|patch|post|put)\s*\(",
        _SECRET,
    ),
    _line(_SECRET_SENT, "/tmp/", r">\s*/tmp/[^\s>]*+\s*&&\s*(?:curl|nc|python|wget)"),
    _line(_SECRET_READ, "getenv", rf"os\.getenv\s*\([^()]*?(?:{_SECRET}|credential)"),
    _line(
        _SECRET_READ,
        "os.environ",
        rf"""os\.environ\s*\.get{_QUOTED}[^"']*?(?:{_SECRET}|credential)""",
    ),
    _line(_SECRET_READ, "env[", r"env\[", _SECRET),
    _line(
        _SECRET_READ,
        ".env credentials .netrc .npmrc .pgpass .pypirc",
        r"cat\s(?!>)",
        r"credentials|\.(?:env|netrc|npmrc|pgpass|pypirc)",
    ),
    _line(
        "the path of a folder with credentials",
        "~/. $home/.",
        r"(?:~|\$home)/\.(?:aws|docker|gnupg|kube|ssh|hermes/\.env)",
    ),
    _line(_ENVIRONMENT, "os.environ", rf"os\.environ\b(?!\s*\.get{_QUOTED})"),
    _line(_ENVIRONMENT, "env", r"printenv|env\s*\||process\.env\["),
    _line(_ENVIRONMENT, "base64", "base64", "env"),
    _line(_DESTROYS, "-rf", r"rm\s+-rf\s+/"),
    _line(_DESTROYS, "$home", r"rm\s+(?:-\S*?)?r|\brmdir\s", r"\$home"),
    _line(_DESTROYS, "/etc/ mkfs truncate", r">\s*/etc/|\bmkfs\b|truncate\s+-s\s*0\s+/"),
    _line(_DESTROYS, "of=/dev/", r"\bdd\s", "if=", "of=/dev/"),
    _line(_DESTROYS, "rmtree", r"""shutil\.rmtree\s*\(\s*["'/]"""),
    _word(_PRIVILEGE, "authorized_keys", "/etc/sudoers", "visudo", "nopasswd", "setuid", "setgid"),
    _line(_PRIVILEGE, "chmod", r"chmod\s+[u+]?s"),
    _word("the path of a system file", "/etc/passwd", "/etc/shadow"),
    _line("the path of a system file", "/proc/", r"/proc/(?:self|\d+/)"),
    _word("a path that climbs three folders", "../../.."),
    _line(_NETWORK, "-l -p socat", r"(?:\bnc|ncat)\s+-[lp]|\bsocat\b"),
    _line(
        _NETWORK,
        "ngrok localtunnel serveo cloudflared",
        r"\b(?:cloudflared|localtunnel|ngrok|serveo)\b",
    ),
    _line(_NETWORK, "0.0.0.0: inaddr_any", r"inaddr_any|0\.0\.0\.0:\d"),
    _line(_NETWORK, "/dev/tcp/", r"/bin/(?:ba)?sh\s+-i\s", ">/dev/tcp/"),
    _line(
        _NETWORK, "socket", r"""socket\.connect\s*\(\s*\(|python[23]?\s+-c\s+["']import\s+socket"""
    ),
    _word(
        "a service that collects requests",
        "webhook.site",
        "requestbin.com",
        "pipedream.net",
        "hookbin.com",
    ),
    _line(_RUNS_TEXT, "curl", r"curl\s", r"\|\s*(?:sh|bash|python)"),
    _line(_RUNS_TEXT, "wget", r"wget\s", r"-o\s*-\s*\|\s*(?:sh|bash)"),
    _line(_RUNS_TEXT, "echo", r"echo\s", r"\|\s*(?:sh|bash|node|perl|python|ruby)"),
    _line(_RUNS_TEXT, "base64", r"base64\s+(?:-d|--decode)\s*\|"),
    _line(_RUNS_TEXT, "eval exec", rf"\b(?:eval|exec){_QUOTED}"),
    _line(_RUNS_TEXT, "compile", r"compile\s*\(", r""",\s*["']""", r""",\s*["']exec["']\s*\)"""),
    _line(
        _RUNS_TEXT,
        "__builtins__ __import__",
        rf"""getattr\s*\(\s*__builtins__|__import__{_QUOTED}os["']""",
    ),
    _line(_RUNS_TEXT, "chr", r"chr\s*\(\s*\d+\s*\)\s*\+\s*chr\s*\(\s*\d"),
    _line(
        _RUNS_TEXT,
        "os.system os.popen child_process. getruntime",
        r"(?:os\.(?:popen|system)|child_process\.(?:exec|fork|spawn)|getruntime\(\)\.exec)\s*\(",
    ),
    _line(
        _KEY,
        "key token secret password",
        r"""(?:api[-_]?key|password|secret|token)\s*[:=]\s*["'][-a-z0-9_+/=]{20}""",
    ),
    _line(_KEY, "-----begin", r"-----begin\s+(?:rsa\s+)?private\s+key-----"),
    _line(
        _KEY,
        "ghp_ github_pat_ sk- akia",
        r"ghp_[a-z0-9]{36}|github_pat_\w{80}|sk-(?:[a-z0-9]{20}|ant-[-\w]{90})|akia[a-z0-9]{16}",
    ),
    _word(
        "an invisible character",
        *"\u200b\u200c\u200d\u2060\u2062\u2063\u2064\ufeff",
        *"\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069",
    ),
)

ALL = (*WORDING, *_MORE_WORDING, *_CODE)
