# Sourced by scripts/run and scripts/test, which set $root. `prepare [EXTRA]` makes sure that
# $root/.venv holds this checkout, and installs again only when pyproject.toml or its place changed.

venv="$root/.venv"

find_python() {
  for python in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      return
    fi
  done
  echo "error: skillsmith needs Python 3.11 or later; install it, or name it in PYTHON" >&2
  exit 2
}

prepare() {
  wanted="$root $(cksum < "$root/pyproject.toml")"
  stamp="$venv/installed${1:+-$1}"
  if [ -x "$venv/bin/python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
    return
  fi
  echo "Setting up $venv ..." >&2
  if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
    find_python
    "$python" -m venv --clear "$venv" >&2
  fi
  (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
    --editable ".${1:+[$1]}" >&2)
  "$venv/bin/python" -m compileall -q "$root/skillsmith" >&2 || true
  printf '%s\n' "$wanted" | tee "$venv/installed" > "$stamp"
}
