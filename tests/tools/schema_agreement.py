"""schema_agreement.py NAME SAMPLE COUNT COMMAND...: does a program take the same files as its schema?

It changes one value or key of the sample at a time, COUNT times or with 0 in every way, and gives each result to
the command on its input. What the program takes, the schema must. What the schema takes, the program may refuse only
for a cause that no schema can state.
"""
import copy
import json
import pathlib
import random
import re
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

import validate

Path = tuple[str | int, ...]

VALUES: list[Any] = [None, True, 0, -1, 2.0, 0.5, 1e12, 1e16, "", "x y", "龙" * 31, "龙" * 64, "龙" * 65,
                     [], [1], [1, 2, 3], {}, {"comment": [1]}, {"bogus": 1}]
STATED_BY_A_SCHEMA = re.compile(r"expected |out of range|unknown field|not one of|the choices|is over|an id is|"
                                r"a glyph is|list holds at most|map is (empty|at most)|a seed ")
# These sound the same, but turn on the rest of the file, or on a count of bytes.
TURNS_ON_THE_REST = re.compile(r"\.level: |expected shop or library|\.rulebook|\.rules: ")


def paths(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    inner = value.items() if isinstance(value, dict) else enumerate(value[:1]) if isinstance(value, list) else ()
    for key, each in inner:
        yield (*path, key), each
        if key != "rulebook":
            yield from paths(each, (*path, key))


def changes(sample: Any) -> Iterator[tuple[Path, str | int, Any]]:
    """The path of a value, and the key and the value to put in its place."""
    for path, old in paths(sample):
        for new in VALUES + ([old.upper()] if isinstance(old, str) else []):
            yield path, path[-1], new
        if isinstance(path[-1], str):
            for key in (path[-1].upper(), "$schema", "comment", "x y"):
                yield path, key, old


def changed(sample: Any, path: Path, key: str | int, new: Any) -> Any:
    whole = parent = copy.deepcopy(sample)
    for step in path[:-1]:
        parent = parent[step]
    if key != path[-1]:
        del parent[path[-1]]
    parent[key] = new
    return whole


def main(name: str, sample_file: str, count: str, *command: str) -> int:
    checker = validate.remembering(validate.published(name))
    sample = json.loads(pathlib.Path(sample_file).read_text(encoding="utf-8"))
    every = list(changes(sample))
    taken = refused = disagreed = 0
    for change in random.Random(1).sample(every, int(count)) if int(count) else every:
        document = changed(sample, *change)
        result = subprocess.run(command, input=json.dumps(document), capture_output=True, encoding="utf-8", check=False)
        errors = [line for line in result.stderr.splitlines() if "warning:" not in line]
        stated = any(STATED_BY_A_SCHEMA.search(line) and not TURNS_ON_THE_REST.search(line) for line in errors)
        valid = checker.is_valid(document)
        taken += result.returncode == 0
        refused += not valid
        if result.returncode not in (0, 2) or (valid and stated) or (not valid and result.returncode == 0):
            disagreed += 1
            print(f"{change}: the schema says {valid}, and the program {result.returncode} {errors}")
    return 0 if taken and refused and not disagreed else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
