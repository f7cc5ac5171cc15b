"""Whether a skill, or the plugin or project around it, says that a package is needed."""

import os
import re
from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.subjects.folder import once_per_folder
from skillsmith.subjects.skill import Skill

_MANIFESTS = pattern(
    r"(?:^|/)(?:requirements[^/]*|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|(?:uv|poetry)\.lock|environment\.ya?ml"
    r"|package\.json|deno\.jsonc?|Dockerfile|[\w.-]*manifest\.(?:ya?ml|json))$|^agents/"
)
_RUN_WITH_BUN = pattern(r"\bbun +(?:run +)?\S+\.[cm]?[jt]s\b")
_SIGN = pattern("install|--with|Require|requires|requirements|ependenc")
# The names under which a module is installed, and the packages that always bring it along.
_PROVIDERS = {
    "attr": "attrs",
    "bio": "biopython",
    "botocore": "boto3",
    "bs4": "beautifulsoup beautifulsoup4",
    "crypto": "pycryptodome",
    "cv2": "opencv",
    "fitz": "pymupdf",
    "git": "gitpython",
    "github": "pygithub",
    "googleapiclient": "google-api-python-client",
    "jwt": "pyjwt",
    "lxml": "python-docx python-pptx markitdown",
    "mpl-toolkits": "matplotlib",
    "matplotlib": "seaborn scanpy",
    "numpy": "pandas scipy matplotlib scikit opencv seaborn scanpy rdkit torch",
    "openssl": "pyopenssl",
    "pandas": "seaborn scanpy anndata geopandas statsmodels arviz xarray",
    "pil": "pillow matplotlib python-pptx pdf2image",
    "pydantic": "fastapi mcp fastmcp openai anthropic",
    "scipy": "scikit scanpy statsmodels",
    "serial": "pyserial",
    "skimage": "scikit-image",
    "sklearn": "scikit-learn",
    "urllib3": "requests",
    "win32com": "pywin32",
    "yaml": "pyyaml",
}


# Prose uses these without meaning the package, whose place `\0` marks in the pattern.
_ORDINARY_WORDS = frozenset(
    "arrow click docx magic markdown pptx requests rich schedule sharp toml xlsx yaml".split()
)
_AS_A_PACKAGE = pattern(
    r"install|requir|depend|need|import|\bpip\b|--with|librar|package|compatibility|安装|依赖|需要|benötig|必要"
    r"|[`\"'*]\0[`\"'*<>=~\[]|(?:python|node)-\0|^[\s#*-]*\0(?:$|[<>=~\[:]| +[-(#])"
)


def is_declared(skill: Skill, module: str) -> bool:
    name, text = module.lower().replace("_", "-"), _declarations(skill)
    spellings = (name, f"py{name}", name.replace("-", ""), name.replace("-", " "))
    for candidate in (*spellings, re.sub("py$", "-py", name), *_PROVIDERS.get(name, "").split()):
        whole = rf"{re.escape(candidate)}(?<![a-z0-9.]{re.escape(candidate)})(?![a-z])"
        for found in re.finditer(whole, text) if candidate in text else ():
            before = text[max(found.start() - 200, 0) : found.start()].rpartition("\n")[2]
            after = text[found.end() : found.end() + 200].partition("\n")[0]
            if candidate not in _ORDINARY_WORDS or _AS_A_PACKAGE.search(f"{before}\0{after}"):
                return True
    return False


def installs_itself(skill: Skill, script: str) -> bool:
    """Bun fetches a script's imports when it first runs."""
    texts = (document.text for document in skill.documents)
    return not script.endswith(".py") and any(map(_RUN_WITH_BUN.search, texts))


@once_per_folder
def _declarations(skill: Skill) -> str:
    texts = [document.text for document in skill.documents]
    texts += [skill.text(name) or "" for name in skill.files if _MANIFESTS.search(name)]
    texts += [line for script in skill.scripts for line in _notes(skill.text(script) or "")]
    texts += [
        text
        for name in skill.files
        if name.endswith(".json")
        and "/" not in name
        and '"dependencies"' in (text := skill.text(name) or "")
    ]
    texts.append(skill.workspace.text(os.path.join(skill.top, "SKILL.md")))
    for root in filter(skill.travels_with, skill.shipping.roots):
        names = filter(_MANIFESTS.search, skill.workspace.names(root) or ())
        texts += [skill.workspace.text(os.path.join(root, name)) for name in names]
    return "\n".join(texts).lower().replace("_", "-")


def _notes(script: str) -> Iterator[str]:
    """A script's comments, and its lines about installing with the list that follows them."""
    listing = False
    for line in script.split("\n"):
        text = line.lstrip()
        listing = (listing and text != line and text != "") or bool(_SIGN.search(text))
        if (listing or text.startswith(("#", "//"))) and not text.startswith(("import ", "from ")):
            yield text
        listing = listing and (text.endswith(":") or text.startswith(("-", "*")) or " " not in text)
