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


@pytest.mark.parametrize(
    ("source", "reason", "cause"),
    [
        ('cd /\nexec tar "$@"', "passes its arguments to another program", "exec"),
        ('for a; do\n  ls "$a"\ndone', "passes its arguments to another program", "ls"),
        ('x "$@"' + LOOP % ("*) usage ;;", ""), "passes its arguments to another program", "x"),
        ('cd /\necho "$@"', "uses every argument that it is given", "echo"),
        (LOOP % ("--with-*) ;;", ""), "matches flags with a wildcard", "--with-*"),
        (LOOP % ('"$DRY") ;;', ""), "compares an argument with a variable", '"$DRY"'),
        ("case ${1,,} in -v) ;; esac", "changes an argument before it compares it", "case"),
        (LOOP % ("*) a=${1#--} ;;", ""), "changes an argument before it compares it", "a=$"),
        ('while getopts "$o" a; do :; done', "gives `getopts` a variable or long flags", "getopts"),
        (
            LOOP.replace("do\n", "do mine && continue\n") % ("*) usage ;;", ""),
            "may handle an argument before its `case` sees it",
            "continue",
        ),
        ("cd /\n. absent.sh", "sources a file that could not be read", ". absent"),
        ("cd /\n. reads.sh", "sources a file that may read its arguments", ". reads"),
        ("cd /\n. broken.sh", "sources a file that could not be parsed", ". broken"),
        (LOOP % ("*) usage ;;", "") + "fi", "has syntax that could not be parsed", "fi"),
        ("(a)\n" * 4_000, "is too large to parse", "(a)"),
    ],
    ids=lambda value: value[:20],
)
def test_gap_names_its_cause(program, source, reason, cause):
    interface = program("t.sh", source, {"reads.sh": "a=$1", "broken.sh": "if a; then"}).interface
    file, line, column = interface.gap.place
    assert not interface.root.complete
    assert (interface.gap.reason, file) == (reason, "t.sh")
    assert source.split("\n")[line - 1][column - 1 :].startswith(cause)


def test_complete_list_has_no_gap(program):
    interface = program("t.sh", ". absent.sh" + LOOP % ("*) usage ;;", "")).interface
    assert interface.root.complete
    assert interface.gap is None


def test_broken_script_keeps_its_flags_but_refuses_none(program):
    tool = program("t.sh", LOOP % ("*) usage ;;", "") + "if a; then")
    assert tool.flags == ["--dest", "--fast", "--level"]
    assert tool.check("--gone") == []


def test_words_and_columns_beyond_ascii(program):
    line = 'o=输出; echo "开始😀"; case $1 in 添加|删除) ;; --out) o=$2 ;; *) exit 1 ;; esac'
    tool = program("t.sh", f"# 说明\n{line}")
    assert tool.option("--out").place == ("t.sh", 2, line.index("--out") + 1)
    assert tool.option("--out").default == "输出"
    assert [verb.name for verb in tool.interface.root.verbs] == ["添加", "删除"]


@pytest.mark.parametrize(
    "line",
    [
        'tar >log "$@"',
        'python3 - <<PY "$@"\ngo()\nPY',
        'cat <<E | tar "$@"\na\nE',
        'cat <<E || { tar "$@"; }\na\nE',
        'while read a; do :; done < <(tar "$@")',
        'xargs tar <<< "$*"',
        'a | b | c\ntar "$@" >log',
        'f() ( tar "$@" ); A=1 f "$@"',
        'for ((;;)); do tar "$@"; done',
        'a[0]=$1; tar "${a[@]}"',
    ],
)
def test_arguments_are_followed_through_each_form(program, line):
    assert program("t.sh", '[ "$1" = -v ]\n').check("--gone") == ["unknown-flag --gone?"]
    tool = program("t.sh", f'[ "$1" = -v ]\n{line}')
    assert tool.interface.gap.reason == "passes its arguments to another program"


@pytest.mark.parametrize(
    ("opener", "closer"),
    [("if a\nthen\n", "fi\n"), ("{\n", "}\n"), ("b &&\n", "")],
)
def test_deep_nesting_is_read(program, opener, closer):
    source = opener * 5_000 + '[ "$1" = --deep ]\n' + closer * 5_000
    assert program("t.sh", source).flags == ["--deep"]
