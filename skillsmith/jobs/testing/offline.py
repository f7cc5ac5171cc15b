"""Runs its arguments in a Linux network namespace that has only a loopback device of its own.

It is started as a script, and imports nothing from the package.
"""

import os
import signal
import sys

_NEW_USER, _NEW_NETWORK = 0x10000000, 0x40000000
_SET_DEVICE_FLAGS, _UP = 0x8914, 1

if __name__ == "__main__" and sys.platform == "linux":
    import ctypes
    import fcntl
    import socket
    import struct

    libc = ctypes.CDLL(None)
    user, group = os.geteuid(), os.getegid()
    if libc.unshare(_NEW_NETWORK):
        # Without privileges it takes a user namespace too, in which we stay who we are.
        if libc.unshare(_NEW_USER | _NEW_NETWORK):
            sys.exit("the system refuses a network namespace")
        maps = {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}
        for name, text in maps.items():
            with open(f"/proc/self/{name}", "w", encoding="ascii") as file:
                file.write(text)
    with socket.socket() as control:
        fcntl.ioctl(control, _SET_DEVICE_FLAGS, struct.pack("16sH22x", b"lo", _UP))
    # Python ignores these, and the command would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    os.execv(sys.argv[1], sys.argv[1:])
