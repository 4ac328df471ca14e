"""coverage.py OBJECTS FOLDER LEAST: prints the share of the lines in FOLDER that ran; fails below LEAST percent."""
import collections
import json
import pathlib
import subprocess
import sys

objects, folder, least = sys.argv[1:]
notes = sorted(pathlib.Path(objects).rglob("*.gcno"))
reports = subprocess.run(["gcov", "--json-format", "--stdout", *notes], capture_output=True, text=True, check=True)

# An inline function is counted in each file that includes it, so its counts add up.
counts = collections.defaultdict(collections.Counter)
for report in reports.stdout.splitlines():
    for file in json.loads(report)["files"]:
        if file["file"].startswith(f"{folder}/"):
            for line in file["lines"]:
                counts[file["file"]][line["line_number"]] += line["count"]

missed = {name: [number for number, count in sorted(lines.items()) if not count] for name, lines in counts.items()}
for name, numbers in sorted(missed.items()):
    if numbers:
        print(f"{name}: never ran:", *numbers)

total = sum(map(len, counts.values()))
ran = total - sum(map(len, missed.values()))
print(f"{folder}: {ran} of {total} lines ran, {100 * ran / total:.1f}%")
sys.exit(100 * ran < int(least) * total)
