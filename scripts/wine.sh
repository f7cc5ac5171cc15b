# Sourced by scripts/windows and scripts/test-windows, which set $root. `windows_python ARGS...` runs
# Windows Python under wine with this checkout on its path. The first use installs what is missing.

home="${SKILLSMITH_TOOLS:-$root/.tools}/windows"
export WINEPREFIX="$home/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='

fail() {
  echo "error: $1" >&2
  exit 2
}

install_wine() {
  command -v apt-get >/dev/null && [ "$(id -u)" = 0 ] || fail "this needs wine; install it first"
  apt-get update -qq && apt-get install -y -qq --no-install-recommends wine wine64
}

install_python() {
  command -v micromamba >/dev/null || fail "this needs micromamba, to fetch Python from conda-forge"
  rm -rf "$home/python"
  CONDA_OVERRIDE_WIN=10 micromamba create --yes --quiet --platform win-64 \
    --prefix "$home/python" --channel conda-forge python=3.11
}

# pip picks the wheels for Windows, but reads markers as on this system, so colorama is named here.
install_packages() {
  find_python
  "$python" -c 'import sys, tomllib
project = tomllib.load(sys.stdin.buffer)["project"]
for_tests = ("jsonschema", "pyromark", "pytest", "typer")
tools = [name for name in project["optional-dependencies"]["dev"] if name.startswith(for_tests)]
print("colorama", *project["dependencies"], *tools, sep="\n")' \
    < "$root/pyproject.toml" > "$home/requirements.txt"
  rm -rf "$home/packages"
  "$python" -m pip install --quiet --disable-pip-version-check --no-warn-conflicts \
    --target "$home/packages" --platform win_amd64 --python-version 3.11 --only-binary :all: \
    --requirement "$home/requirements.txt"
}

set_up() {
  command -v wine >/dev/null || install_wine
  wanted=$(cksum < "$root/pyproject.toml")
  [ "$(cat "$home/installed" 2>/dev/null)" != "$wanted" ] || return 0
  echo "Setting up $home ..."
  mkdir -p "$home"
  [ -f "$home/python/python.exe" ] || install_python
  install_packages
  wine winecfg -v win10 </dev/null >/dev/null 2>&1
  printf '%s\n' "$wanted" > "$home/installed"
}

windows_python() {
  set_up >&2
  # Wine's services would otherwise inherit our output, and hold a pipe open.
  wine cmd /c exit </dev/null >/dev/null 2>&1
  export PYTHONPATH="Z:$root;Z:$home/packages" WINEPATH="Z:$home/python;Z:$home/python/Library/bin"
  # Python cannot start under wine with its output in a file, so both streams go through pipes.
  { wine "$home/python/python.exe" "$@" 2>&1 >&3 | cat >&2; } 3>&1 | cat
}
