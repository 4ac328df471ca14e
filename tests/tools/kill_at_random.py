"""kill_at_random.py SEED COUNT: kills members of dx-play's pipeline, and checks that no shown turn is lost."""
import collections
import json
import os
import random
import re
import select
import signal
import subprocess
import sys
import time

MEMBERS = ["dx-play", "dx-gen", "dx-engine", "dx-save", "dx-records", "dx-tui"]
COMMANDS = ["explore", "explore", "attack", "attack", "attack", "wait", "fire", "stairs", "y", "north", "east"]


def running(group):
    table = subprocess.run(["ps", "-o", "pid=,stat=,comm=", "-s", str(group)], capture_output=True, text=True).stdout
    return [(int(pid), name) for pid, stat, name in (row.split()[:3] for row in table.splitlines()) if stat[0] != "Z"]


def read_for(game, seconds, until=None):
    text, deadline = b"", time.monotonic() + seconds
    while (not until or until not in text) and select.select([game.stdout], [], [], max(0, deadline - time.monotonic()))[0]:
        more = os.read(game.stdout.fileno(), 65536)
        if not more or time.monotonic() > deadline:
            return text + more
        text += more
    return text


def saved():
    export = subprocess.run(["dx-save", "export"], capture_output=True, text=True)
    assert export.returncode == 0 or "has no save" in export.stderr, export.stderr
    return json.loads(export.stdout) if export.returncode == 0 else None


def sitting(chance, member, save):
    """Returns whether the member was still there to be killed, and the save that is left."""
    how = ["--continue"] if save else ["--new", "--seed", str(chance.randrange(1000)), "--rules", chance.choice(["classic", "expedition", "delve"])]
    game = subprocess.Popen(["dx-play", "--plain", *how], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                            stderr=subprocess.PIPE, start_new_session=True)
    shown = read_for(game, 20, b"> ")
    assert b"> " in shown, game.stderr.read()
    victims = [game.pid] if member == "dx-play" else [pid for pid, name in running(game.pid) if name == member]
    game.stdin.write("".join(f"{chance.choice(COMMANDS)}\nstatus\n" for _ in range(200)).encode())
    game.stdin.flush()
    shown += read_for(game, chance.uniform(0, 0.03))
    try:
        os.kill(victims[0], signal.SIGKILL)
        killed = True
    except (ProcessLookupError, IndexError):
        killed = False
    # Nothing reads dx-gen until the next floor, so that game ends by the end of its input.
    if member == "dx-gen":
        game.stdin.close()
    shown += read_for(game, 20)
    game.wait(20)
    deadline = time.monotonic() + 20
    while running(game.pid):
        assert time.monotonic() < deadline, f"left after killing {member}: {running(game.pid)}"
        time.sleep(0.02)
    save, turns = saved(), [int(turn) for turn in re.findall(rb"Floor \d+, turn (\d+)", shown)]
    if save:
        assert b"You die." not in shown, "a death was undone"
        assert save["turn"] >= max(turns, default=0), f"turn {max(turns)} was shown, but {save['turn']} saved"
    else:
        last = subprocess.check_output(["dx-save", "history"], text=True).splitlines()[-1]
        assert json.loads(open(last).readlines()[-1])["mode"] == "dead", "the run is gone, but did not die"
    return killed, save


def main(seed, count):
    chance, kills, save = random.Random(seed), collections.Counter(), saved()
    while sum(kills.values()) < int(count):
        member = MEMBERS[sum(kills.values()) % len(MEMBERS)]
        killed, save = sitting(chance, member, save)
        kills[member] += killed
    print(sum(kills.values()), "kills of", len(kills), "programs")


main(*sys.argv[1:])
