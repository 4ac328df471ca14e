"""check.py BIN FOLDER [JOBS]: runs each case under FOLDER with the programs in BIN, and compares with its record."""
import functools
import itertools
import json
import multiprocessing
import shlex
import sys
from pathlib import Path

import cases
import fields
from cases import Json

MOST_REPORTS = 5


def brief(value: Json) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text if len(text) <= 700 else text[:700] + "..."


def describe(found: fields.Difference, old: Json, new: Json) -> list[str]:
    lines = [f"  field:     {found.path or '.'}", f"  recorded:  {brief(found.old)}",
             f"  now:       {brief(found.new)}"]
    if isinstance(old, dict) and isinstance(new, dict) and "events" in old:
        lines += [f"  after {brief(old.get('command'))} on turn {old.get('turn')}, with the events",
                  f"  recorded:  {brief(old['events'])}", f"  now:       {brief(new.get('events'))}"]
    return lines


def check(programs: Path, known: set[str], case: Path) -> tuple[int, str]:
    """Returns the count of lines that agree, and a report on the first that does not."""
    output, diagnostics = cases.run(case, programs, cases.REVISION_1)
    pairs = list(itertools.zip_longest(cases.expected(case).splitlines(), output.splitlines(), fillvalue=b""))
    for number, (old_line, new_line) in enumerate(pairs, 1):
        if old_line == new_line:
            continue
        old, new = cases.parse(old_line), cases.parse(new_line)
        found = fields.compare(old, new, "", known)
        if found:
            again = (f'(cd {shlex.quote(str(case))} && PATH={shlex.quote(str(programs))}:"$PATH" '
                     f"DX_HOME=$(mktemp -d) REVISION='{cases.REVISION_1}' sh -e script) | sed -n {number}p")
            return number - 1, "\n".join([f"{case.name}: line {number} differs", *describe(found, old, new),
                                          *(f"  stderr:    {line}" for line in diagnostics.splitlines()[-3:]),
                                          f"  reproduce: {again}"])
    return len(pairs), ""


def main(programs: str, folder: str, jobs: str = "1") -> int:
    every_case = cases.find_all(Path(folder).resolve())
    known = {kind for file in Path(folder).rglob("fields") for kind in file.read_text().splitlines()}
    if not every_case or not known:
        sys.exit(f"check.py: {folder} holds no recorded cases")
    with multiprocessing.Pool(int(jobs)) as pool:
        results = pool.map(functools.partial(check, Path(programs).resolve(), known), every_case, chunksize=4)
    # The difference that comes soonest in its case is the easiest to follow.
    failures = sorted((lines, report, case.name) for (lines, report), case in zip(results, every_case) if report)
    for _, report, _ in failures[:MOST_REPORTS]:
        print(report)
    if failures[MOST_REPORTS:]:
        print("also:", *(name for _, _, name in failures[MOST_REPORTS:40]))
    print(f"{len(every_case)} cases, {sum(lines for lines, _ in results)} lines as recorded, "
          f"{len(failures)} cases differ")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
