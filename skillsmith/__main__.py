"""The `skillsmith` command, with the interpreter set up for a short run."""

import gc
import os
import sys


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":
        # A C locale garbles file names beyond ASCII, and only a fresh start can change that.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    # Modules and parse trees are no garbage, so frequent collections only cost time.
    gc.set_threshold(1_000_000)
    from skillsmith.cli import run

    code = run()
    sys.stderr.flush()
    # All output is flushed and all files are closed; taking the modules apart would be wasted work.
    os._exit(code)


if __name__ == "__main__":
    main()
