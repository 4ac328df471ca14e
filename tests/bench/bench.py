"""bench.py [PART...]: prints each figure of dx-bench(7) beside its baseline from the same run."""
import contextlib
import fcntl
import functools
import itertools
import json
import os
import pathlib
import pty
import resource
import select
import shlex
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import time


def shell(command):
    return subprocess.run(command, shell=True, check=True, capture_output=True, text=True).stdout


def seconds(command):
    """The best of three."""
    def once():
        began = time.perf_counter()
        shell(command)
        return time.perf_counter() - began
    return min(once() for _ in range(3))


def measure(arguments, best=min):
    return best(float(shell(f"measure {arguments}")) for _ in range(3))


def row(work, figure, unit, baseline, of, target):
    number = f"{figure:,.0f}" if figure >= 100 else f"{figure:.2f}"
    other = f"{baseline:,.0f}" if baseline >= 100 else f"{baseline:.2f}"
    print(f"{work:<30}{number:>11} {unit:<9}{figure / baseline:8.3f} x {of} ({other}); target {target}", flush=True)


@functools.cache
def jq_rate():
    """States a second that jq copies: the yardstick of this machine."""
    pathlib.Path("hero.json").write_text('{"attack":2000,"defense":5000,"hp":90000,"max_hp":90000}')
    shell("dx-sim --seeds 1 --player hero.json --max-turns 20000 --bot 'dx-bot | tee script'")
    shell("dx-engine --seed 1 --player hero.json <script >states")
    return count_states() / seconds("jq -c . states >/dev/null")


def count_states():
    return int(shell("wc -l <states"))


def sim_rate(flags):
    elapsed = seconds(f"dx-sim {flags} >runs")
    return sum(json.loads(line)["turns"] for line in open("runs")) / elapsed


def sim():
    jq = jq_rate()
    random, careful = sim_rate("--policy random --seeds 1-1000"), sim_rate("--seeds 1-300 --max-floor 10")
    row("dx-sim --policy random", random, "turns/s", jq, "jq", "1,000,000")
    row("the same, expedition", sim_rate("--policy random --rules expedition --seeds 1-1000"), "turns/s", random, "classic", "0.5 x")
    row("dx-sim --policy careful", careful, "turns/s", jq, "jq", "200,000")
    row("dx-sim --jobs 2", sim_rate("--seeds 1-300 --max-floor 10 --jobs 2"), "turns/s", careful, "one job", "1.8 x")


def engine():
    jq = jq_rate()
    row("dx-engine, full states", count_states() / seconds("dx-engine --seed 1 --player hero.json <script >/dev/null"), "states/s", jq, "jq", "10 x")
    row("dx-engine in lock-step", measure("lockstep 50000 dx-engine --seed 1 --fields turn,player", max), "trips/s",
        measure("lockstep 50000 cat", max), "cat", "0.5 x")
    row("starting dx-engine", 1000 * measure(f"start 500 {shutil.which('dx-engine')} --seed 1"), "ms",
        1000 * measure("start 500 /bin/true"), "/bin/true", "3 x")
    row("the same, expedition", 1000 * measure(f"start 500 {shutil.which('dx-engine')} --seed 1 --rules expedition"), "ms",
        1000 * measure("start 500 /bin/true"), "/bin/true", "4 x")


def gen():
    row("dx-gen", 40000 / seconds("dx-gen --seeds 1-2000 --floor 1-20 >/dev/null"), "floors/s", jq_rate(), "jq", "20,000")


def memory():
    jq_rate()
    row("memory of dx-engine", measure("peak 1 dx-engine --seed 1 --player hero.json --commands script"), "MB", measure("peak 1 cat"), "cat", "under 8")
    peaks = [float(shell(f"measure peak 1 dx-sim --policy rush --seeds 1-{runs}")) for runs in (1000, 10000)]
    row("memory of dx-sim, 10,000 runs", peaks[1], "MB", peaks[0], "1,000 runs", "flat")


def replay():
    fields = "type,version,turn,seq,floor,mode,hash,command,snapshot"
    for turns in (100000, 1000000):
        shell(f"yes wait | head -n {turns} | dx-engine --seed 1 --snapshots --fields {fields} | dx-save track --slot {turns} >/dev/null")
    run = "home/saves/100000.jsonl"
    row("seeking turn 100,000", 1000 * seconds(f"dx-replay --turn 100000 {run}"), "ms", 1000 * seconds(f"dx-replay {run} >/dev/null"), "replaying", "0.05 x")
    peaks = [float(shell(f"measure peak 1 dx-replay --verify home/saves/{turns}.jsonl")) for turns in (100000, 1000000)]
    row("memory, 1,000,000-turn replay", peaks[1], "MB", peaks[0], "100,000 turns", "flat")


def drain(terminal, first_wait):
    """Reads one burst of output. Returns when its last byte came, or None, and its size."""
    last, size = None, 0
    while select.select([terminal], [], [], 0.02 if last else first_wait)[0]:
        size += len(os.read(terminal, 65536))
        last = time.perf_counter()
    return last, size


@contextlib.contextmanager
def real_game(rules, width, height):
    """With its saves and records, and a player who cannot die. Animation is off, to tell the bursts apart.
    The key 1 only picks a row, for a skill that it aimed would wait for an aim that never came."""
    pathlib.Path("config/dx").mkdir(parents=True, exist_ok=True)
    pathlib.Path("config/dx/config.json").write_text('{"animation":0,"keys":{"skill1":[]}}')
    # A player file would make the run not standard, which has a narrower map.
    pathlib.Path("strong.json").write_text(json.dumps({"extends": rules, "start": {"attack": 2000, "defense": 5000, "hp": 90000}}))
    slot = f"{rules}{width}"
    pid, terminal = pty.fork()
    if pid == 0:
        os.environ.update(TERM="xterm-256color", LC_ALL="C.UTF-8")
        fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))
        os.execvp("dx-play", ["dx-play", "--new", "--seed", "1", "--rules", "strong.json", "--slot", slot])
    drain(terminal, 60)
    while drain(terminal, 1)[0]:
        pass
    yield pid, terminal
    # Unread output would block the screen. Linux ends a closed terminal's output with an error.
    with contextlib.suppress(OSError):
        os.write(terminal, b"\x03")
        while os.read(terminal, 65536):
            pass
    os.waitpid(pid, 0)
    played = sum(len(journal.read_bytes().splitlines()) for journal in pathlib.Path("home").rglob(f"*{slot}.jsonl"))
    if played < 200:
        sys.exit(f"{slot}: only {played} of the keys were played, so the figures mean nothing")


def members(session):
    return [pathlib.Path(f"/proc/{pid}") for pid in shell(f"pgrep -s {session}").split()]


def cpu_ms(processes):
    """It needs Linux's /proc."""
    return sum(int((process / "schedstat").read_text().split()[0]) for process in processes) / 1e6


def press_keys(session, terminal, keys, count):
    """Each key that drew something, with its milliseconds, its bytes, and the processor time of the whole game."""
    # dx-gen works ahead of the game, and may end before it.
    processes = [process for process in members(session) if (process / "comm").read_text() != "dx-gen\n"]
    for key in itertools.islice(itertools.cycle(keys), count):
        used, began = cpu_ms(processes), time.perf_counter()
        os.write(terminal, key.encode())
        drawn, size = drain(terminal, 0.25)
        # So strong a player may finish the game before the keys run out.
        if not all(process.exists() for process in processes):
            return
        if drawn:
            yield key, 1000 * (drawn - began), size, cpu_ms(processes) - used


def percentile_99(figures):
    ordered = sorted(figures)
    return ordered[len(ordered) * 99 // 100]


def wakings(session):
    """How often the programs of a game have been switched in. It needs Linux's /proc."""
    statuses = ((process / "status").read_text() for process in members(session))
    return sum(int(line.split()[1]) for status in statuses for line in status.splitlines() if "ctxt_switches" in line)


def latency():
    for rules, width, height, keys, target in (("classic", 80, 24, "e\te\t>\ty1", "1 x"), ("delve", 140, 45, "e\te\te\te\t.>1y1", "0.48 x")):
        with real_game(rules, width, height) as (session, terminal):
            _, times, _, work = zip(*press_keys(session, terminal, keys, 2000 if rules == "classic" else 800))
        row(f"key to screen, {rules} {width}x{height}", percentile_99(times), "ms", 1000 / 60, "a frame", target)
        row("the same, in processor time", percentile_99(work), "ms", 1000 / 60, "a frame", target)
    with real_game("delve", 80, 24) as (session, terminal):
        before = wakings(session)
        time.sleep(3)
        woken = wakings(session) - before
        sizes = [size for key, _, size, _ in press_keys(session, terminal, "e\t\twasd\te\t\tdsaw\t.>1y1", 800) if key in "wasd"]
    row("a step in delve, 80x24", percentile_99(sizes), "bytes", 4096, "4 KB", "1 x")
    row("the largest", max(sizes), "bytes", 4096, "4 KB", "1 x")
    row("wakings of an idle game", woken, "in 3 s", 3, "one a second", "0 x")


def cpu_seconds(command):
    def used():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime
    before = used()
    shell(command)
    return used() - before


def in_both_builds(program, figure, best, rounds=5):
    """This build's best figure and release 1's. They take turns, so that a busy spell slows both."""
    paths = [shlex.quote(path) for path in (shutil.which(program), f"{os.environ['RELEASE_1_BIN']}/{program}")]
    return [best(figures) for figures in zip(*([figure(path) for path in paths] for _ in range(rounds)))]


def turns_a_cpu_second(flags, program):
    elapsed = cpu_seconds(f"{program} {flags} >runs")
    return sum(json.loads(line)["turns"] for line in open("runs")) / elapsed


def cpu_ms_a_start(command, starts=100):
    return 1000 * cpu_seconds(f"measure start {starts} {command}") / starts


def release_1():
    for game, target in (("classic", "3 x"), ("expedition", "4 x")):
        for policy, runs in (("random", "--seeds 1-400"), ("careful", "--seeds 1-60 --max-floor 10")):
            rate = functools.partial(turns_a_cpu_second, f"--rules {game} --policy {policy} {runs}")
            now, then = in_both_builds("dx-sim", rate, max)
            row(f"{game}, {policy}", now, "turns/s", then, "release 1", "0.85 x")
        now, then = in_both_builds("dx-engine", lambda path: cpu_ms_a_start(f"{path} --rules {game} --seed 1"), min)
        row(f"starting {game}", now, "ms", then, "release 1", "under 1 x")
        row("the same", now, "ms", min(cpu_ms_a_start("/bin/true") for _ in range(5)), "/bin/true", target)


def chasers():
    """The most enemies that a floor may hold, packed round the player on the largest map. It counts the start too."""
    tiles = sorted(itertools.product(range(256), repeat=2), key=lambda at: abs(at[0] - 128) + abs(at[1] - 128))
    floor = {"tiles": ["." * 256] * 256, "start": {"x": 128, "y": 128},
             "enemies": [{"kind": "grunt", "x": x, "y": y} for x, y in tiles[1:4097]]}
    pathlib.Path("crowd.json").write_text(json.dumps(floor))
    pathlib.Path("alert.json").write_text('{"extends":"classic","enemies":{"grunt":{"notice":512}}}')
    flags = "--seed 1 --rules alert.json --floors crowd.json --strict --fields turn"
    now, then = in_both_builds("dx-engine", lambda path: 1000 * cpu_seconds(f"echo wait | {path} {flags}"), min, 1)
    row("a turn with 4,096 chasers", now, "ms", then, "release 1", "0.033 x")


def planner():
    runs = 10
    own, habit = (cpu_seconds(f"dx-sim --rules expedition --policy {policy} --seeds 1-{runs} >runs") / runs for policy in ("planner", "habit"))
    row("a run of planner, expedition", own, "CPU-s", habit, "habit", "about 2")


def delve():
    rates = [max(turns_a_cpu_second(f"--rules {game} --policy random --seeds 1-{runs}", "dx-sim") for _ in range(3))
             for game, runs in (("delve", 1500), ("expedition", 400))]
    row("delve, random", rates[0], "turns/s", rates[1], "expedition", "0.33 x")
    floors = [12000 / min(cpu_seconds(f"dx-gen --rules {game} --seeds 1-1000 --floor 1-12 >/dev/null") for _ in range(3))
              for game in ("delve", "classic")]
    row("dx-gen, delve", floors[0], "floors/s", floors[1], "classic", "2,000")
    starts = [min(cpu_ms_a_start(command) for _ in range(5))
              for command in (f"{shutil.which('dx-engine')} --rules delve --seed 1", "/bin/true")]
    row("starting delve", starts[0], "ms", starts[1], "/bin/true", "6 x")


def env_rate(rules, games, jobs, steps):
    """Debian's Python is the one that has Debian's numpy."""
    here = pathlib.Path(__file__).parent
    python = shutil.which("python3", path=f"/usr/bin:{os.environ['PATH']}")
    return json.loads(subprocess.check_output(
        [python, "-B", here / "env_rate.py", rules, str(games), str(jobs), str(steps)],
        env={**os.environ, "PYTHONPATH": str(here.parents[1] / "lib/python"), "OPENBLAS_NUM_THREADS": "1"}))


def env():
    for game, steps, target in (("expedition", 600, "200,000, or 0.2 x"), ("delve", 300, "80,000")):
        rounds = [(env_rate(game, 256, 1, steps), env_rate(game, 256, 2, steps),
                   turns_a_cpu_second("--rules expedition --policy random --seeds 1-300", "dx-sim")) for _ in range(3)]
        one, two, sim_rates = zip(*rounds)
        row(f"dx-env from Python, {game}", max(run["cpu"] for run in one), "steps/s", max(sim_rates), "dx-sim, expedition", target)
        row("the same, two jobs", max(run["wall"] for run in two), "steps/s", max(run["wall"] for run in one), "one job", "1.6 x")
        row("allowed, and then refused", one[0]["refused"], "%", 100, "all steps", "few")
    large = env_rate("expedition", 1024, 2, 200)
    row("memory of 1,024 games", large["resident"], "MB", 300, "the limit", "under 1 x")
    row("their address space", large["reserved"], "MB", 2000, "the limit", "under 1 x")


PARTS = [sim, delve, env, planner, engine, gen, memory, replay, latency, release_1, chasers]

with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ.update(DX_HOME=f"{folder}/home", XDG_CONFIG_HOME=f"{folder}/config")
    for part in PARTS:
        if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            part()
