"""run_examples.py FILE...: runs the examples in man pages and Markdown.

In a block, "$ " starts a command, and the lines after it, if any, are what it must print.
The examples of one file share a shell and a fresh folder.
"""
import os
import pathlib
import re
import subprocess
import sys
import tempfile

BLOCK = re.compile(r"^(?:\.Bd -literal[^\n]*|```console)\n(.*?)^(?:\.Ed|```)$", re.S | re.M)
EXAMPLE = re.compile(r"^\$ ([^\n]*<<'END'\n.*?^END\n|(?:[^\n]*[|\\]\n)*[^\n]*\n)(.*?)(?=^\$ |\Z)", re.S | re.M)
MARK = "--- next example ---\n"


def check(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix != ".md":
        text = text.replace("\\&", "").replace("\\e", "\\")
    examples = [example for block in BLOCK.findall(text) for example in EXAMPLE.findall(block)]
    script = "set -e\n" + "".join(f"{command}printf '%s' '{MARK}'\n" for command, _ in examples)
    with tempfile.TemporaryDirectory() as folder:
        environment = {key: value for key, value in os.environ.items() if not key.startswith(("XDG_", "DX_", "BATS_"))}
        # An example may start bats, and the bats that runs this has put its own parts first on the PATH.
        environment["PATH"] = environment["PATH"].replace(os.environ.get("BATS_LIBEXEC", "\0") + ":", "")
        shell = subprocess.run(["sh", "-c", script], cwd=folder, env={**environment, "HOME": folder},
                               stdin=subprocess.DEVNULL, capture_output=True, text=True)
    printed = shell.stdout.split(MARK)
    for number, (command, expected) in enumerate(examples):
        if number + 1 == len(printed) or (expected and printed[number] != expected):
            sys.exit(f"{path}: {command}printed:\n{printed[number]}{shell.stderr}")
    return len(examples)


print(sum(check(pathlib.Path(name)) for name in sys.argv[1:]), "examples")
