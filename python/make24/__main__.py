"""The make24 command. It is the program itself, run in this process so that it can use pyarrow."""

import os
import signal
import sys

from . import _core


def main() -> int:
    # Python has changed these, and the program expects them as a shell leaves them.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    # A wheel's own curses library does not know where this system describes its terminals.
    os.environ.setdefault("TERMINFO_DIRS", "/etc/terminfo:/lib/terminfo:/usr/share/terminfo")
    return _core.run_program([os.fsencode(word) for word in sys.argv])


if __name__ == "__main__":
    sys.exit(main())
