import pytest

LOOP = """
usage() { cat <<EOF
it's t.sh --gone) $1
EOF
  exit 2
}
main() {
  while [[ $# -gt 0 ]]; do
    case "$1" in
      -d|--dest) dest="$2"; shift 2 ;;   # --gone)
      --level=*) level="${1#*=}"; shift ;;
      (--fast) fast=$(echo ")"); shift ;;
      %s
    esac
  done
  %s
}
main "$@"
"""


def test_case_loop_that_refuses(program):
    tool = program("t.sh", LOOP % ("-*) usage ;; *) break ;;", 'tar -cf "$dest" --zstd "$@"'))
    assert tool.flags == ["--dest", "--fast", "--level"]
    assert tool.check("-d --x --level=1 --fast file --passed-on") == []
    assert tool.check("--gone --zstd") == ["unknown-flag --gone", "unknown-flag --zstd"]


def test_case_loop_that_ignores(program):
    assert program("t.sh", LOOP % ("*) shift ;;", "")).check("a --gone") == ["unknown-flag --gone?"]


@pytest.mark.parametrize(
    "source",
    [
        LOOP % ('*) rest+=("$1"); shift ;;', 'tar "${rest[@]}"'),
        LOOP % ('*) rest="$rest $1"; shift ;;', "tar $rest"),
        LOOP % ("*) break ;;", 'exec tar "$@"'),
        LOOP % ('--*) declare "${1#--}=1"; shift ;;', ""),
        LOOP % ("--with-*) shift ;; *) usage ;;", ""),
        'out=$(python t.py "$@")',
        'if a; then while b; do case $1 in -v) ;; *) exit 1 ;; esac; done; else x "$@"; fi',
        'source "$HERE/options.sh"',
    ],
)
def test_open_scripts(program, source):
    assert program("t.sh", source).check("--gone") == []


def test_getopts(program):
    source = (
        '#!/bin/sh\nwhile getopts ":vo:" o; do case $o in v) ;; o) ;; \\?) exit 2 ;; esac; done'
    )
    assert program("tool", source).check("-vo -x -z") == ["unknown-flag -z"]


def test_tests_of_the_first_argument(program):
    tool = program("t.sh", 'if [ "${1:-}" = "--apply" ]; then git push --force; fi')
    assert tool.check("--apply --force") == ["unknown-flag --force?"]


def test_arguments_of_a_function_are_not_the_scripts(program):
    tool = program("t.sh", 'log() { echo "$1"; }\nlog hi')
    assert tool.check("--x") == ["takes-no-arguments --x?"]


def test_powershell(program):
    source = """
        <# .PARAMETER Gone #>
        [CmdletBinding()]
        param(
            [Parameter(Mandatory)][Alias('o')][string]$OutputDir,  # where, to
            [ValidateSet('json', 'text')][string]$Format = 'text',
            [switch]$Force
        )
        function Helper { param($Inner) }
    """
    tool = program("t.ps1", source)
    assert tool.check("-outputdir x -o y -Form JSON -Force:$true -Verbose") == []
    assert tool.check("-Format xml -Inner 1") == ["invalid-choice xml", "unknown-flag -Inner"]
    assert tool.option("-Format").default == "text"
    assert program("t.ps1", "param($A)\ngit @args").check("-Gone") == []


@pytest.mark.parametrize(
    "source",
    [
        'for a; do ls "$a"; done',
        'for a in "$@"; do case $a in -q) ;; *) ls "$a" ;; esac; done',
        'while [ $# -gt 0 ]; do ls "$1"; shift; done',
        'echo "$@"',
    ],
)
def test_scripts_that_use_every_argument(program, source):
    assert program("t.sh", source).check("--all") == []


@pytest.mark.parametrize(
    ("before", "after", "default"),
    [
        ('dest="out/a"', "", "out/a"),
        ("dest=$HOME", "", None),
        ("[ -d x ] && dest=a", "", None),
        ("dest=0", '[ "$dest" = 0 ] && dest=b', None),
        ("", "dest=b", None),
    ],
)
def test_defaults(program, before, after, default):
    assert program("t.sh", before + LOOP % ("", after)).option("--dest").default == default


@pytest.mark.parametrize(
    ("source", "line"),
    [
        (LOOP % ('"$DRY") shift ;; *) usage ;;', ""), "--dry-run"),
        ("shopt -s nocasematch" + LOOP % ("*) usage ;;", ""), "--FAST"),
        (LOOP.replace('case "$1"', 'case "${1//_/-}"') % ("*) usage ;;", ""), "--dry_run"),
        (LOOP % ('--args) shift; a="$*"; shift $# ;; *) usage ;;', ""), "--args --x --y"),
        ('EXTRA_FLAGS=${2:-}\nls $EXTRA_FLAGS "$1"', ". --all"),
        ('[ "$1" = -v ]; echo "$@" | grep -q -- --quiet', "--quiet"),
        ('python3 - "$1" <<PY\nif "--json" in sys.argv: go()\nPY', "--json"),
        ("[[ $1 == -v || $1 == --no-* ]]", "--no-color"),
        (
            LOOP % ('--each) while (($#)); do a+=("$1"); shift; done ;; *) usage', ""),
            "--each --a --b",
        ),
        (LOOP.replace("do\n", "do mine && continue\n") % ("*) usage ;;", ""), "--debug"),
        ("f() { case $1 in --w*) ;; *) exit; esac; }" + LOOP % ('*) f "$1" ;;', ""), "--with"),
        ('set -- "${@/--to/-d}"' + LOOP % ("*) usage ;;", ""), "--to x"),
    ],
)
def test_flags_that_no_pattern_spells_out(program, source, line):
    assert program("t.sh", source).check(line) == []


@pytest.mark.parametrize(
    ("common", "problems"),
    [('[ "$1" = --debug ] && shift', []), ('log() { echo "$1"; }', ["unknown-flag --debug"])],
)
def test_sourced_file_shares_the_arguments(program, common, problems):
    source = '. "$HERE/common.sh"' + LOOP % ("*) usage ;;", "")
    assert program("t.sh", source, {"common.sh": common}).check("--debug") == problems
