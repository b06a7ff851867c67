"""Every way of ending the server is a Ctrl-C: a service's stop, or a terminal that closes."""

import signal
import sys
import time
from collections.abc import Callable
from functools import cache
from types import FrameType

if sys.platform == "win32":
    SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK)
else:
    SIGNALS = (signal.SIGINT, signal.SIGTERM)
"""Those at which uvicorn stops."""

# Windows's CTRL_CLOSE_EVENT, CTRL_LOGOFF_EVENT and CTRL_SHUTDOWN_EVENT.
CONSOLE_ENDINGS = {2, 5, 6}
CONSOLE_GRACE_SECONDS = 5


def interrupt_at_any_stop() -> None:
    """Raise `KeyboardInterrupt`, so that whatever is held is let go in one way."""
    for sign in SIGNALS[1:]:
        signal.signal(sign, signal.default_int_handler)
    stop_with_terminal()


def before_stopping(prepare: Callable[[], object]) -> None:
    """Call `prepare` ahead of the handlers that are in place."""
    handlers = {int(sign): signal.getsignal(sign) for sign in SIGNALS}

    def handle(number: int, frame: FrameType | None) -> None:
        prepare()
        if callable(handler := handlers[number]):
            handler(number, frame)

    for sign in SIGNALS:
        signal.signal(sign, handle)


def _on_console_event(event: int) -> bool:
    """Windows calls this in a thread of its own, and kills the process as soon as it returns."""
    if event not in CONSOLE_ENDINGS:
        return False
    signal.raise_signal(signal.SIGTERM)
    time.sleep(CONSOLE_GRACE_SECONDS)
    return True


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    # It must live as long as the process.
    _console_handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(_on_console_event)

    @cache
    def stop_with_terminal() -> None:
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_console_handler, True)

else:

    @cache
    def _outlives_terminal() -> bool:
        """Whether the process was started to ignore SIGHUP, as `nohup` does."""
        return signal.getsignal(signal.SIGHUP) == signal.SIG_IGN

    def _on_hang_up(number: int, frame: FrameType | None) -> None:
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # The shell and the kernel each send one.
        signal.raise_signal(signal.SIGTERM)

    def stop_with_terminal() -> None:
        signal.signal(signal.SIGHUP, signal.SIG_IGN if _outlives_terminal() else _on_hang_up)
