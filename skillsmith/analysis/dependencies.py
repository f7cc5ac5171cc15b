"""Whether a skill says anywhere that a package is needed."""

import re

from skillsmith.skill.folder import Skill, once_per_folder

_MANIFESTS = re.compile(
    r"(?:^|/)(?:requirements[^/]*|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|environment\.ya?ml"
    r"|package\.json|deno\.jsonc?|Dockerfile)$|^agents/"
)
_DECLARING_LINE = re.compile(
    (
        r"^[ \t]*(?:#|//).*|.*(?:install|--with|[Rr]equire(?:s|ments)"
        r"|[Dd]ependenc).*(?:\n[ \t]+[-*\w].*)*"
    ),
    re.M,
)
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
    "lxml": "python-docx python-pptx",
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


def is_declared(skill: Skill, module: str) -> bool:
    name = module.lower().replace("_", "-")
    text = _declarations(skill)
    for candidate in (
        name,
        f"py{name}",
        name.replace("-", ""),
        name.replace("-", " "),
        *_PROVIDERS.get(name, "").split(),
    ):
        if candidate in text and re.search(rf"(?<![a-z0-9]){re.escape(candidate)}(?![a-z])", text):
            return True
    return False


@once_per_folder
def _declarations(skill: Skill) -> str:
    texts = [document.text for document in skill.documents]
    texts += [skill.text(name) or "" for name in skill.files if _MANIFESTS.search(name)]
    for script in skill.scripts:
        lines = (line for line in (skill.text(script) or "").split("\n") if len(line) < 500)
        kept = "\n".join(
            line for line in lines if not line.lstrip().startswith(("import ", "from "))
        )
        texts += _DECLARING_LINE.findall(kept)
    return "\n".join(texts).lower().replace("_", "-")
