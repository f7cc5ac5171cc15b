# Sourced by scripts/windows and scripts/test-windows, which set $root. `windows_python ARGS...` runs
# Windows Python under wine with this checkout on its path. The first use installs what is missing.

home="${SKILLSMITH_TOOLS:-$root/.tools}/windows"
export WINEPREFIX="$home/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='

# Wine stores file names in the locale's encoding.
export LC_ALL=C.UTF-8

# With random addresses, a process now and then fails to start under Debian's wine.
fixed_addresses=$(setarch -R true 2>/dev/null && echo 'setarch -R' || true)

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
# jsonschema and pyromark are left out: they load a system library that wine 8 lacks.
requirements() {
  "$python" -c 'import sys, tomllib
project = tomllib.load(sys.stdin.buffer)["project"]
dev = project["optional-dependencies"]["dev"]
for_tests = [name for name in dev if name.startswith(("pytest", "typer"))]
print("colorama", *project["dependencies"], *for_tests, sep="\n")' < "$root/pyproject.toml"
}

install_packages() {
  printf '%s\n' "$wanted" > "$home/requirements.txt"
  rm -rf "$home/packages"
  "$python" -m pip install --quiet --quiet --disable-pip-version-check --no-warn-conflicts \
    --target "$home/packages" --platform win_amd64 --python-version 3.11 --only-binary :all: \
    --requirement "$home/requirements.txt"
}

set_up() {
  command -v wine >/dev/null || install_wine
  find_python
  wanted=$(requirements)
  flock 9
  [ "$(cat "$home/installed" 2>/dev/null)" != "$wanted" ] || return 0
  echo "Setting up $home ..."
  [ -f "$home/python/python.exe" ] || install_python
  install_packages
  wine winecfg -v win10 </dev/null >/dev/null 2>&1 9>&-
  printf '%s\n' "$wanted" > "$home/installed"
}

windows_python() {
  mkdir -p "$home"
  set_up >&2 9>"$home/lock"
  # Wine's services would otherwise inherit our output, and hold a pipe open.
  $fixed_addresses wine cmd /c exit </dev/null >/dev/null 2>&1
  export PYTHONPATH="Z:$root;Z:$home/packages" WINEPATH="Z:$home/python;Z:$home/python/Library/bin"
  # Compiling anew at every start would take most of a run's time.
  unset PYTHONDONTWRITEBYTECODE
  # Python cannot start under wine with its output in a file, so both streams go through pipes.
  { $fixed_addresses wine "$home/python/python.exe" "$@" 2>&1 >&3 | cat >&2; } 3>&1 | cat
}
