"""env_rate.py RULES GAMES JOBS STEPS: random legal play from Python, on a core for each job. Prints JSON."""
import json
import os
import pathlib
import sys
import time

import numpy as np

import dungeon_explorer

# By then the games have drifted apart, and end at their usual rate.
WARM_UP = 150
SEED = 500001


def cpu_seconds(pid):
    """Of this process and that one. It needs Linux's /proc."""
    threads = pathlib.Path(f"/proc/{pid}/task").iterdir()
    return time.process_time() + sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def main(rules, games, jobs, steps):
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:jobs])
    generator = np.random.default_rng(SEED)
    with dungeon_explorer.Batch(games, rules, SEED, jobs=jobs) as batch:
        obs, refused = batch.reset(), 0
        for _ in range(WARM_UP):
            obs, *_ = batch.step(dungeon_explorer.random_actions(obs["mask"], generator))
            refused += np.count_nonzero(batch.info["refusal"])
        wall, cpu = time.perf_counter(), cpu_seconds(batch.pid)
        for _ in range(steps):
            obs, *_ = batch.step(dungeon_explorer.random_actions(obs["mask"], generator))
        wall, cpu = time.perf_counter() - wall, cpu_seconds(batch.pid) - cpu
        status = dict(line.split(":", 1) for line in pathlib.Path(f"/proc/{batch.pid}/status").read_text().splitlines())
    resident, reserved = (int(status[key].split()[0]) * 1024 / 1e6 for key in ("VmHWM", "VmPeak"))
    print(json.dumps({"wall": games * steps / wall, "cpu": games * steps / cpu, "resident": resident,
                      "reserved": reserved, "refused": 100 * refused / (games * WARM_UP)}))


main(sys.argv[1], *map(int, sys.argv[2:]))
