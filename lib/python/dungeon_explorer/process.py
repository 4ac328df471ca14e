"""A running dx-env, and the frames of its protocol."""
import os
import signal
import struct
import subprocess
import tempfile
import warnings
import weakref
from collections.abc import Sequence
from typing import IO

VERSION = 1
HEADER = struct.Struct("=2sBcI")
MAGIC = b"DX"


class EnvError(RuntimeError):
    """dx-env could not start, has ended, or has been closed."""


def _end(child: "subprocess.Popen[bytes]", messages: IO[bytes]) -> None:
    # It holds nothing to save, and a forked child of this process may be keeping its input open.
    child.kill()
    child.wait()
    for file in (child.stdin, child.stdout, messages):
        if file:
            file.close()


class Process:
    def __init__(self, program: str, flags: Sequence[str], shared: int) -> None:
        self._messages = tempfile.TemporaryFile()
        try:
            # In a session of its own, so that Ctrl-C at a prompt spares it. It ends when its input does.
            self._child = subprocess.Popen(
                [program, *flags, f"--shared={shared}"], bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                stderr=self._messages, pass_fds=[shared], start_new_session=True)
        except OSError as error:
            self._messages.close()
            raise EnvError(f"cannot start {program}: {error.strerror}; Dungeon Explorer's programs must be on the PATH"
                           ) from error
        self.pid = self._child.pid
        self._finalizer = weakref.finalize(self, _end, self._child, self._messages)

    def close(self) -> None:
        self._finalizer()

    def pass_on_warnings(self) -> None:
        for line in self._said().splitlines():
            warnings.warn(line, stacklevel=3)

    def ask(self, kind: bytes, payload: bytes = b"") -> bytes:
        if not self._finalizer.alive:
            raise EnvError("the batch is closed")
        try:
            self._write(HEADER.pack(MAGIC, VERSION, kind, len(payload)) + payload)
            magic, version, answered, length = HEADER.unpack(self._read(HEADER.size))
            if (magic, version, answered) != (MAGIC, VERSION, kind):
                raise EnvError(f"the program does not answer in version {VERSION} of dx-env's protocol")
            return self._read(length)
        except (BrokenPipeError, EOFError):
            error = EnvError(self._cause_of_end())
            self.close()
            raise error from None
        except BaseException:
            # Half a reply may be on its way, and would be taken for the next.
            self.close()
            raise

    def _write(self, data: bytes) -> None:
        assert self._child.stdin
        while data:
            data = data[self._child.stdin.write(data):]

    def _read(self, size: int) -> bytes:
        assert self._child.stdout
        parts = []
        while size:
            parts.append(self._child.stdout.read(size))
            if not parts[-1]:
                raise EOFError
            size -= len(parts[-1])
        return b"".join(parts)

    def _said(self) -> str:
        fd = self._messages.fileno()
        return os.pread(fd, os.fstat(fd).st_size, 0).decode(errors="replace").strip()

    def _cause_of_end(self) -> str:
        status = self._child.wait()
        if status < 0:
            return f"dx-env was ended by signal {-status} ({signal.strsignal(-status)})"
        return self._said() or f"dx-env ended with status {status}"
