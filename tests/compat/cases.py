"""A case is a folder: a shell `script`, the files that it reads, and what it printed under a release.

A script finds the programs on the PATH, and one of release 1 gives $REVISION to those that begin a game.
"""
import gzip
import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Iterator

Json = Any
# Release 1 has no such flag, so this is set empty to measure its own coverage.
REVISION_1 = os.environ.get("DX_SAMPLE_REVISION", "--revision 1")


def run(case: Path, programs: Path, revision: str) -> tuple[bytes, str]:
    """Returns the script's output, with its exit status as a last line; and its diagnostics."""
    with tempfile.TemporaryDirectory() as home:
        environment = {"PATH": f"{programs}:{os.environ['PATH']}", "REVISION": revision, "DX_HOME": home,
                       "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home, "LC_ALL": "C.UTF-8"}
        # timeout ends the whole process group, which subprocess would not.
        done = subprocess.run(["timeout", "300", "sh", "-e", "script"], cwd=case, env=environment,
                              stdin=subprocess.DEVNULL, capture_output=True)
    return done.stdout + b'{"exit_status":%d}\n' % done.returncode, done.stderr.decode(errors="replace")


def expected(case: Path) -> bytes:
    """A sample's output is stored plain, for its archive is compressed as a whole."""
    packed = case / "expected.gz"
    return gzip.decompress(packed.read_bytes()) if packed.exists() else (case / "expected").read_bytes()


def parse(line: bytes) -> Json:
    """A line that is not JSON stands as text."""
    try:
        return json.loads(line)
    except ValueError:
        return line.decode(errors="replace")


def documents(output: bytes) -> Iterator[Json]:
    return map(parse, output.splitlines())


def find_all(folder: Path) -> list[Path]:
    return sorted(script.parent for script in folder.rglob("script"))
