"""Starting workers on Windows. Elsewhere these change nothing.

Windows makes a process suspended, and its parent then resumes it. If the parent dies in between,
the child never runs, so it cannot see that it should end, and it keeps its pipes open for ever.
"""

from __future__ import annotations

import ctypes
import os
import struct
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

_EXTENDED_LIMITS = 9
_KILL_ON_JOB_CLOSE = 0x2000
_NEW_PROCESS_GROUP = 0x200
_REPLACING = threading.Lock()


def real_python(environment: Mapping[str, str]) -> tuple[str, dict[str, str]]:
    """The program to run, and its environment. A venv's python.exe would be one more parent."""
    if sys.platform == "win32" and sys.executable != sys._base_executable:
        return sys._base_executable, {**environment, "__PYVENV_LAUNCHER__": sys.executable}
    return sys.executable, dict(environment)


def end_children_with_us() -> None:
    """However this process ends. It joins a job object to which it has the only handle."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        size = 144 if sys.maxsize > 2**32 else 112  # of JOBOBJECT_EXTENDED_LIMIT_INFORMATION
        limits = struct.pack("16xI", _KILL_ON_JOB_CLOSE).ljust(size, b"\0")
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, size)
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))


@contextmanager
def in_own_groups() -> Iterator[None]:
    """The processes that this thread starts get no Ctrl-C. loky has no option for that.

    If we ignored Ctrl-C they would inherit that, but one that came meanwhile would be lost.
    """
    if sys.platform == "win32":
        import _winapi

        with _REPLACING:
            original = _winapi.CreateProcess
            _winapi.CreateProcess = partial(_create_process, original, threading.get_ident())
            try:
                yield
            finally:
                _winapi.CreateProcess = original
    else:
        yield


def _create_process(original: Callable[..., Any], thread: int, *arguments: Any) -> Any:
    program, line, *handles, flags, environment, folder, startup = arguments
    if threading.get_ident() == thread:
        flags |= _NEW_PROCESS_GROUP
        if program == sys.executable:
            program, environment = real_python(environment or os.environ)
            line = line.replace(sys.executable, program, 1)
    return original(program, line, *handles, flags, environment, folder, startup)
