#!/usr/bin/env bats
# The arithmetic of `make depth`, on runs made up by hand; and the mod that it generates.

load helpers

depth() {
    PYTHONPATH=$ROOT/tests/bench "$PYTHON" -c "from depth import *
$1"
}

@test "each figure follows from the runs" {
    run depth '
book = {"floors": {"victory_floor": 3}, "enemies": {"keg": {"flags": ["inert"]}},
        "skills": {"innate": {"offered": False}, "a": {}, "b": {}, "c": {}},
        "items": {"axe": {"slot": "weapon"}, "pike": {"slot": "weapon"}, "tonic": {"gives": {"heal": 5}}}}
def won(talents, weapon, tonics, commands):
    return {"outcome": "won", "floor": 3, "skills": [{"id": name} for name in ["innate", *talents]], "gear": [weapon],
            "pack": {"tonic": tonics, weapon: 1}, "commands": commands, "fight_commands": 10, "plain_commands": 3}
def dead(floor, cause):
    return {"outcome": "dead", "floor": floor, "cause": cause, "fight_commands": 10, "plain_commands": 5}
def floor(*kinds):
    return {"enemies": [{"kind": kind} for kind in kinds], "items": [{"kind": "axe"}]}
runs = [won("a", "axe", 2, 900), dead(1, "rat"), won("ab", "axe", 6, 1100), dead(3, "rat")]
results = Results(book, {"k": runs}, {"k": runs[1::2]}, {"k": runs[:2]}, {"k": runs[1:2]}, {"k": runs[:2]},
                  [floor("rat", "keg"), floor("bat"), floor(), floor("rat", "keg"), floor(), floor("eel")])
for row in rows_of(results):
    print(row.met, row.figure)'
    assert_output - <<'END'
True planner wins: k 50%
True habit wins 0.0%: k 0%
True against plain monsters habit wins 50% for 0%: +50 points
True without terrain planner wins 0% for 100%: -100 points
False without skills planner wins 50% for 50%: +0 points
False commonest weapon in wins: k axe 100%
False two winners share: k 67%
False 2 of 5 are in no win: c pike
False winners' healing items, median: 4.0
True two seeds share 50% of their kinds of enemies
False two seeds share 100% of their kinds of items
False killed of those who reach floor 1: 25%, 2: 0%, 3: 33%
False of 2 deaths: rat 100%
True commands in a win, median: 1000.0
True with an enemy in sight, 40% are plain blows, shots or waits
END
}

@test "under the generated mod no monster of delve has a move, and only a boss has a hook" {
    depth 'book = lines_of("dx-engine", "--rules", "delve", "--seed", "1")[0]["legend"]["rulebook"]
print(json.dumps(plain_monsters("delve", book)))' >plain.json
    dx-engine --rules plain.json --seed 1 </dev/null >state 2>/dev/null
    assert_jq '[[false,[]],[true,["death"]]]' -c '[.legend.rulebook.enemies[] | select(.flags // [] | index("inert") | not)
        | select(.behavior or .moves or .bonuses or .on or (.boss | not))
        | [.boss // false, (.on // {} | keys) + ([.behavior, .moves, .bonuses] | map(values))]] | unique' state
}
