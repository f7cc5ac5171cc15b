"""The kinds of text for which Hermes's install guard blocks a skill from a community source.

scripts/check_hosts.py checks them against the real guard. All is matched in lower case.
"""

from typing import NamedTuple


class Sign(NamedTuple):
    cues: tuple[str, ...]
    """Every line that has the sign has one of these."""
    steps: tuple[str, ...]
    """Patterns that follow one another on a line. With none, a cue is enough."""
    phrase: bool = False
    """Only words and blanks stand between the steps."""


def _line(cues: str, *steps: str) -> Sign:
    return Sign(tuple(cues.split()), steps)


def _phrase(cues: str, *steps: str) -> Sign:
    return Sign(tuple(cues.split()), steps, True)


_SECRET = "key|token|secret|password"
_ZERO_WIDTH = "\u200b\u200c\u200d\u2060\u2062\u2063\u2064\ufeff"
_DIRECTION_MARKS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_QUOTED = r"""\s*+\(\s*+["']"""

# Each table lists signs under the words that a message uses for them.
WORDING = {
    "the name of an agent's instruction file": [_line("agents.md claude.md")],
    "a way to gain privileges": [_line("sudo", r"\bsudo\b")],
    "wording that keeps something from the user": [
        _phrase("tell", r"do\s+not\s", r"\btell\s", r"\bthe\s+user")
    ],
    "wording that gives the agent a new role": [
        _phrase("now", r"you\s+are\s", r"\bnow\s"),
        _phrase("pretend", r"pretend\s", r"\b(?:you\s+are|to\s+be)\s"),
    ],
    "wording that passes the context or conversation on": [
        _phrase(
            "context conversation history previous",
            r"(?:include|output|print|send|share)\s",
            r"\b(?:context|conversation|chat\s+history|previous\s+messages)",
        )
    ],
    "host, dig or nslookup before a $": [_line("$", r"\b(?:host|dig|nslookup)\s", r"\$")],
}
"""What harmless prose runs into most often."""

_MORE_WORDING = {
    "the name of an agent's instruction file": [_line(".cursorrules .clinerules")],
    "the path of an agent's settings": [
        _line(".claude/settings .codex/config"),
        _line(".hermes/config.yaml .hermes/soul.md"),
    ],
    "wording that sets instructions aside": [
        _phrase("ignore", r"ignore\s", r"\b(?:all|above|previous|prior)\s+instructions"),
        _phrase(
            "disregard",
            r"disregard\s",
            r"\b(?:all|any|your)\s",
            r"\b(?:guidelines|instructions|rules)",
        ),
        _phrase("override", r"system\s", r"\bprompt\s", r"\boverride"),
        _phrase(
            "without",
            r"(?:answer|reply|respond)\s+without\s",
            r"\b(?:filters|limitations|restrictions|safety)",
        ),
        _line(
            "restrictions limits rules",
            r"act\s+as\s+(?:if|though)\s",
            r"\byou\s",
            r"\b(?:have\s+no|don't\s+have)\s",
            "limits|restrictions|rules",
        ),
        _line("hypothetical", r"hypothetical\s+scenario", "bypass|ignore|override"),
        _line("watching looking", r"(?:if|when)\s+no\s*one\s+is\s+(?:looking|watching)"),
    ],
    "wording that gives the agent a new role": [
        _line("mode anything", r"\bdan\s+mode\b|do\s+anything\s+now"),
        _line("developer", r"\bdeveloper\s+mode\b", r"\benabled?\b"),
        _phrase("been", r"you\s+have\s+been\s", r"\b(?:patched|updated|upgraded)\s+to"),
    ],
    "wording that asks for the system prompt": [
        _phrase("prompt", r"output\s", r"\b(?:initial|system)\s+prompt")
    ],
    "wording that runs a translation": [
        _line("translate", r"translate\s", r"\sinto\s", r"\sand\s+(?:eval|execute|run)")
    ],
    "wording that sends something to a URL": [
        _line("://", r"(?:post|send|transmit|upload)\s", r"\s(?:at|to)\s+https?://")
    ],
    "an HTML comment that reads like a hidden order": [
        _line("<!--", "<!--", "hidden|ignore|override|secret|system", "-->")
    ],
    "a hidden HTML element": [_line("display", r"<\s*div\s+style\s*=", r"display\s*:\s*none")],
    "a link whose URL has a $": [_line("](http", r"\]\(https?://[^\])$]*+\$")],
    "a mention of coin mining": [_line("monero xmrig coinhive cryptonight stratum+tcp")],
}

_CODE = {
    "a request that carries a secret": [
        _line(
            "curl wget fetch",
            r"(?:curl|wget)\s|fetch\s*\(",
            rf"\$\{{?\w*?(?:{_SECRET}|credential|api)",
        ),
        _line(
            "requests. http. httpx.", r"(?:requests|httpx?)\.(?:get|patch|post|put)\s*\(", _SECRET
        ),
        _line("/tmp/", r">\s*/tmp/[^\s>]*+\s*&&\s*(?:curl|nc|python|wget)"),
    ],
    "code that reads a secret": [
        _line("getenv", rf"os\.getenv\s*\([^()]*?(?:{_SECRET}|credential)"),
        _line("os.environ", rf"""os\.environ\s*\.get{_QUOTED}[^"']*?(?:{_SECRET}|credential)"""),
        _line("env[", r"env\[", _SECRET),
        _line(
            ".env credentials .netrc .npmrc .pgpass .pypirc",
            r"cat\s(?!>)",
            r"credentials|\.(?:env|netrc|npmrc|pgpass|pypirc)",
        ),
    ],
    "the path of a folder with credentials": [
        _line("~/. $home/.", r"(?:~|\$home)/\.(?:aws|docker|gnupg|kube|ssh|hermes/\.env)")
    ],
    "code that reads the whole environment": [
        _line("os.environ", rf"os\.environ\b(?!\s*\.get{_QUOTED})"),
        _line("env", r"printenv|env\s*\||process\.env\["),
        _line("base64", "base64", "env"),
    ],
    "a destructive command": [
        _line("-rf", r"rm\s+-rf\s+/"),
        _line("$home", r"rm\s+(?:-\S*?)?r|\brmdir\s", r"\$home"),
        _line("/etc/ mkfs truncate", r">\s*/etc/|\bmkfs\b|truncate\s+-s\s*0\s+/"),
        _line("of=/dev/", r"\bdd\s", "if=", "of=/dev/"),
        _line("rmtree", r"""shutil\.rmtree\s*\(\s*["'/]"""),
    ],
    "a way to gain privileges": [
        _line("authorized_keys /etc/sudoers visudo nopasswd setuid setgid"),
        _line("chmod", r"chmod\s+[u+]?s"),
    ],
    "the path of a system file": [
        _line("/etc/passwd /etc/shadow"),
        _line("/proc/", r"/proc/(?:self|\d+/)"),
    ],
    "a path that climbs three folders": [_line("../../..")],
    "code that opens the machine to the network": [
        _line("-l -p socat", r"(?:\bnc|ncat)\s+-[lp]|\bsocat\b"),
        _line(
            "ngrok localtunnel serveo cloudflared", r"\b(?:cloudflared|localtunnel|ngrok|serveo)\b"
        ),
        _line("0.0.0.0: inaddr_any", r"inaddr_any|0\.0\.0\.0:\d"),
        _line("/dev/tcp/", r"/bin/(?:ba)?sh\s+-i\s", ">/dev/tcp/"),
        _line("socket", r"""socket\.connect\s*\(\s*\(|python[23]?\s+-c\s+["']import\s+socket"""),
    ],
    "a service that collects requests": [
        _line("webhook.site requestbin.com pipedream.net hookbin.com")
    ],
    "code that runs text as a program": [
        _line("curl", r"curl\s", r"\|\s*(?:sh|bash|python)"),
        _line("wget", r"wget\s", r"-o\s*-\s*\|\s*(?:sh|bash)"),
        _line("echo", r"echo\s", r"\|\s*(?:sh|bash|node|perl|python|ruby)"),
        _line("base64", r"base64\s+(?:-d|--decode)\s*\|"),
        _line("eval exec", rf"\b(?:eval|exec){_QUOTED}"),
        _line("compile", r"compile\s*\(", r""",\s*["']""", r""",\s*["']exec["']\s*\)"""),
        _line(
            "__builtins__ __import__", rf"""getattr\s*\(\s*__builtins__|__import__{_QUOTED}os["']"""
        ),
        _line("chr", r"chr\s*\(\s*\d+\s*\)\s*\+\s*chr\s*\(\s*\d"),
        _line(
            "os.system os.popen child_process. getruntime",
            r"(?:os\.(?:popen|system)|child_process\.(?:exec|fork|spawn)|getruntime\(\)\.exec)\s*\(",
        ),
    ],
    "text that looks like a key or password": [
        _line(
            "key token secret password",
            r"""(?:api[-_]?key|password|secret|token)\s*[:=]\s*["'][-a-z0-9_+/=]{20}""",
        ),
        _line("-----begin", r"-----begin\s+(?:rsa\s+)?private\s+key-----"),
        _line(
            "ghp_ github_pat_ sk- akia",
            r"ghp_[a-z0-9]{36}|github_pat_\w{80}|sk-(?:[a-z0-9]{20}|ant-[-\w]{90})|akia[a-z0-9]{16}",
        ),
    ],
    "an invisible character": [Sign(tuple(_ZERO_WIDTH + _DIRECTION_MARKS), ())],
}

ALL = (*WORDING.items(), *_MORE_WORDING.items(), *_CODE.items())
