#!/usr/bin/env bats
# The records: their marks, and the archive of older runs.

load helpers

# deaths FIRST LAST [RULES]: a final state for each number, which is also its hash and its seed.
deaths() {
    awk -v first="$1" -v last="$2" -v rules="${3:-classic}" 'BEGIN {
        for (n = first; n <= last; n++)
            printf "{\"type\":\"state\",\"version\":1,\"rules\":\"%s\",\"seed\":\"%d\",\"hash\":\"%016x\",\"mode\":\"dead\"," \
                "\"floor\":1,\"turn\":1,\"player\":{\"level\":1},\"score\":%d}\n", rules, n, n, n * 7 % 1000
    }'
}

# listed_records COUNT: records as release 1 stored them, with every run in the one file.
listed_records() {
    deaths 1 "$1" | jq -sc '{type: "records", version: 1, rules: {classic: {deepest_floor: 1, highest_level: 1, most_kills: {},
        runs: map({hash, seed, outcome: .mode, floor, level: 1, turns: 1, kills: 0, score}), achievements: ["deep"]}}}'
}

seeds() {
    dx-records show --json "$@" | jq -r '.rules.classic.runs[].seed'
}

# marks SEED [FLAG...]: of a run played to its death.
marks() {
    rm -rf home commands
    mkfifo commands
    # shellcheck disable=SC2094 # a FIFO
    dx-engine --seed "$@" <commands | dx-records track | dx-bot --policy rush >commands
    dx-records show --json | jq -c '.rules.classic.runs[] | [.daily, .standard]'
}

@test "a daily run is a standard one on the seed of a day that exists and has begun" {
    today=$(date -u +%F)
    assert_equal "$(marks "daily-$today")" "[\"$today\",null]"
    assert_equal "$(marks daily-2024-02-29)" '["2024-02-29",null]'
    for day in 2023-02-29 1900-02-29 2024-04-31 2024-13-01 2024-00-10 2024-01-00 2024-1-1 9999-01-01; do
        assert_equal "$day $(marks daily-$day)" "$day [null,null]"
    done
    player '{"hp":1}'
    assert_equal "$(marks "daily-$today" --player player.json)" '[null,false]'
    dx-records show | grep -q ', not standard$'
    dx-records show --json >records
    assert_schema records records
}

@test "older runs move to an archive, and are still shown in order, each once" {
    for first in 1 301 601 901; do deaths $first $((first + 299)) | dx-records track >/dev/null; done
    deaths 1 600 other | dx-records track >/dev/null
    { deaths 1 1201 && deaths 1201 1201; } | dx-records track >/dev/null
    assert_equal "$(seeds)" "$(seq 1201)"
    assert_equal "$(dx-records show | grep -c ' dead ')" 1801
    assert_equal "$(jq -c '[.rules[].runs | length]' home/records.json)" '[101,100]'
    assert_schema records home/records.json
    assert_equal "$(seeds --best)" "$(deaths 1 1201 | jq -rs 'sort_by(-.score)[:99][].seed')"
}

@test "records that list every run are split when they are read, and show the same bytes" {
    mkdir home
    listed_records 12000 >before
    cp before home/records.json
    "$BUILD/sanitize/bin/dx-records" show --json | cmp - before
    [ "$(wc -c <home/records.json)" -lt 100000 ]
    dx-records show --json | cmp - before
    # As after a crash that came before the file was replaced.
    jq . before >home/records.json
    dx-records show --json | cmp - before
    assert_equal "$(find home/runs -type f | wc -l)" 1
}

@test "records that list every run open where nothing can be written, and are left alone when damaged" {
    mkdir home
    listed_records 12000 >before
    cp before home/records.json
    touch home/runs
    dx-records show --json | cmp - before
    rm home/runs
    truncate -s -40 before home/records.json
    assert_refused 2 'records.json:1: bad JSON' dx-records show
    cmp before home/records.json
}

@test "a crash between the archive and records.json neither repeats a run nor loses one" {
    deaths 1 600 | dx-records track >/dev/null
    cp home/records.json before
    deaths 601 1100 | dx-records track >/dev/null
    printf '{"hash":"torn' >>"$(echo home/runs/*)"
    cp before home/records.json
    assert_equal "$(seeds)" "$(seq 600)"
    deaths 601 1200 | dx-records track >/dev/null
    assert_equal "$(seeds)" "$(seq 1200)"
}

@test "an archive that is cut or missing is named, and new records leave an old one alone" {
    deaths 1 600 | dx-records track >/dev/null
    archive=$(echo home/runs/*)
    cp "$archive" before
    mv home/records.json old.json
    deaths 2 700 | dx-records track >/dev/null
    cmp before "$archive"
    mv old.json home/records.json
    truncate -s -1 "$archive"
    assert_refused 2 "$archive is cut short" dx-records show
    rm "$archive"
    assert_refused 2 "$archive: cannot open the older runs" dx-records track </dev/null
}

@test "the sample of records with an archive still opens, whole" {
    cp -r "$ROOT/tests/samples/v2/records" home
    assert_equal "$(seeds)" "$(seq 501)"
    assert_equal "$(dx-records show --json | jq -c '[.rules.classic.runs[] | select(.standard == false).seed]')" '["501"]'
}

@test "with --strict, as in dx-play, a run that is not standard is listed but raises no best" {
    RULES=classic DEPTH=9
    floor '@^'
    player '{"hp":1,"level":7}'
    echo snapshot | engine --emit last | jq .snapshot | dx-save import -
    commands east yes | dx-play --plain --continue >/dev/null
    dx-records show --json >records
    assert_schema records records
    assert_jq '[0,0,9]' -c '.rules.classic | [.deepest_floor, .highest_level, .runs[].floor]' records
    commands r q q | dx-play --plain >/dev/null
    dx-engine --seed 1 </dev/null | dx-records track --strict >/dev/null
    assert_jq '[1,1]' -c '.rules.classic | [.deepest_floor, .highest_level]' home/records.json
}

@test "with --strict, a past day's daily counts only if it was begun on that day, and not again since" {
    begins() { dx-engine --seed "daily-$1" </dev/null | dx-records track --strict >/dev/null; }
    ends() {
        deaths "$2" "$2" | jq -c ".seed = \"daily-$1\"" | dx-records track --strict >/dev/null
        jq -r '.rules.classic.runs[-1].daily' home/records.json
    }
    today=$(date -u +%F)
    begins "$today"
    begins 2024-02-29
    assert_equal "$(ends 2024-02-29 1) $(ends "$today" 2)" "null $today"
    # As if that day had passed.
    sed -i "s/\"$today\":/\"2024-03-01\":/" home/records.json
    assert_equal "$(ends 2024-03-01 3)" 2024-03-01
    begins 2024-03-01
    assert_equal "$(ends 2024-03-01 4)" null
    assert_schema records home/records.json
}

@test "with --eager a state of ordinary play passes before it is stored, and the end of a run never does" {
    deaths 1 1 | jq -c '(.mode = "play" | .floor = 7), .' >states
    dx-records track --eager <states | cmp - states
    assert_equal "$(dx-records show --json | jq -c '.rules.classic | [.deepest_floor, (.runs | length)]')" '[7,1]'
    # A file in the place of the locks' folder: nothing can be stored, so whatever comes out has not been.
    rm -r home
    mkdir home
    touch home/locks
    refute dx-records track --eager <states >passed
    assert_equal "$(jq -r .mode passed)" play
    refute dx-records track <states >passed
    [ ! -s passed ]
}
