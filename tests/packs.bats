#!/usr/bin/env bats
# A run as one line: dx-replay --pack, and the programs that take one.

load helpers
load sharing

SAMPLE=$ROOT/tests/samples/v2/classic

@test "a pack of each game is one printable line, and replays to the very states of its run" {
    for game in classic 'expedition --kit guard --revision 1' 'delve --kit mage'; do
        # shellcheck disable=SC2086
        bot_run run 150 --seed '龙 "x"' --rules $game
        dx-replay --pack run.jsonl >pack
        assert_equal "$(wc -l <pack) $(LC_ALL=C grep -c '^[!-~]*$' pack)" '1 1'
        dx-replay --fields hash,events,kit,revision,standard pack | cmp - <(dx-replay --fields hash,events,kit,revision,standard run.jsonl)
        dx-replay --pack pack | cmp - pack
        unpacked pack | head -n 1 >header
        assert_schema pack header
        assert_equal "$(jq -c '[.seed, .rules, .kit, .revision, .hash]' header)" "$(tail -n 1 run.states | jq -c '[.seed, .rules, .kit, .revision, .hash]')"
        assert_equal "$(unpacked pack | tail -n +2)" "$(dx-replay --commands run.jsonl)"
    done
}

@test "a won expedition packs into 8 KB, and its journal is under 1.2 MB" {
    # A seed that the habit bot won, as its commands are kept in the sample.
    unpacked "$ROOT/tests/samples/v2/expedition-won.pack" >contents
    tail -n +2 contents | dx-engine --rules expedition --seed "$(head -n 1 contents | jq -r .seed)" --revision 2 --snapshots \
        --fields type,version,turn,seq,floor,mode,hash,command,snapshot | dx-save track --few-syncs >states
    assert_state '[.mode, .floor]' '["won",30]'
    [ "$(wc -c <"$(dx-save find)")" -lt 1200000 ]
    dx-replay --pack "$(dx-save find)" >pack
    [ "$(wc -c <pack)" -le 8000 ]
    assert_equal "$(dx-replay --emit last --fields hash "$ROOT/tests/samples/v2/expedition-won.pack")" "$(tail -n 1 states | jq -c '{hash}')"
}

@test "the sample still opens, with its two sittings, in every way that its journal does" {
    # The journal has the words of the rules as they were then, and the pack takes today's.
    wordless() { jq -c 'del(.legend, .rulebook)'; }
    for flag in --emit=all --turn=100 --save; do
        dx-replay $flag "$SAMPLE.pack" | wordless >states
        [ -s states ]
        dx-replay $flag "$SAMPLE.jsonl" | wordless | cmp - states
    done
    for flag in --commands --floors --verify --report --log --audit; do
        dx-replay $flag "$SAMPLE.pack" | cmp - <(dx-replay $flag "$SAMPLE.jsonl")
    done
    commands last previous-floor first next | dx-replay --serve --mark-last "$SAMPLE.pack" | wordless >served
    commands last previous-floor first next | dx-replay --serve --mark-last "$SAMPLE.jsonl" | wordless | cmp - served
    assert_equal "$(dx-save verify "$SAMPLE.pack")" "$(dx-save verify "$SAMPLE.jsonl")"
    dx-play --plain --replay "$(cat "$SAMPLE.pack")" </dev/null | grep -q 'You enter floor 1'
}

@test "a pack opens from a pipe, as an argument, and as mail and editors leave it" {
    expected=$(dx-replay --verify "$SAMPLE.jsonl")
    opens() { assert_equal "$(dx-replay --verify -)" "$expected"; }
    assert_equal "$(dx-replay --verify "$(fold -w 72 "$SAMPLE.pack")")" "$expected"
    tr -d '\n' <"$SAMPLE.pack" | opens
    fold -w 5 "$SAMPLE.pack" | sed 's/^/> > /; s/$/ \r/' | opens
    fold -w 75 "$SAMPLE.pack" | sed 's/$/=/; s/^/\xc2\xa0| /' | opens
    { printf '\xef\xbb\xbfSubject: my dxpack: look\n\n看看这局：\n' && fold -w 72 "$SAMPLE.pack" && printf -- '-- \nbye\n'; } | opens
    fold -w 60 "$SAMPLE.pack" | sed 's/^/=3E=C2=A0/; s/$/=20/' | opens
    iconv -t UTF-16 "$SAMPLE.pack" | opens
}

@test "a saved mail opens with the pack in its text and its HTML, in base64, or attached" {
    python3 - "$SAMPLE.pack" <<'END'
import email.message, email.policy, sys
pack = open(sys.argv[1]).read()
for encoding in "base64", "quoted-printable", "8bit":
    mail = email.message.EmailMessage(email.policy.SMTP)
    mail.set_content("看，dxpack1: starts it\n" + pack, cte=encoding)
    mail.add_alternative(f"<p>{pack[:70]}<wbr>{pack[70:]}</p>", subtype="html", cte=encoding)
    open(encoding + ".eml", "wb").write(bytes(mail))
mail = email.message.EmailMessage()
mail.set_content("看", cte="base64")
mail.add_attachment(pack.encode(), "application", "octet-stream", filename="run")
open("attached.eml", "wb").write(bytes(mail))
END
    cat "$SAMPLE.pack" "$SAMPLE.pack" >twice.eml
    # HTML may break its copy within the digits that tell one run from another.
    { cat "$SAMPLE.pack" && sed 's/.\{22\}/&<wbr>/' "$SAMPLE.pack"; } >html.eml
    { printf 'content-transfer-encoding:BASE64\r\n\r\n\r\n' && base64 "$SAMPLE.pack" | sed 's/$/\r/'; } >terse.eml
    for mail in *.eml; do
        dx-replay --pack "$mail" | cmp - "$SAMPLE.pack"
    done
}

@test "a bad paste is named: changed, cut, beside another, too large or too new" {
    refused() { assert_refused 2 "$1" dx-replay bad; }
    for damage in 's/^\(.\{40\}\)./\1/' 's/^\(.\{40\}\)\(.\)/\1\2\2/' 's/^\(.\{40\}\)/\1!/' 's/.$/x/'; do
        sed "$damage" "$SAMPLE.pack" >bad
        refused 'bad: the pack does not match its checksum'
    done
    assert_refused 1 checksum dx-replay --verify bad
    assert_refused 1 checksum dx-save verify bad
    head -c 100 "$SAMPLE.pack" >bad && refused 'bad: the pack is cut short'
    assert_refused 2 'dx-replay: the pack is cut short' dx-replay "$(cat bad)"
    other=$ROOT/tests/samples/v2/expedition-won.pack
    cat "$SAMPLE.pack" "$other" >bad && refused 'more than one pack'
    { head -c 100 "$other" && cat "$SAMPLE.pack"; } >bad && refused 'more than one pack'
    sed s/dxpack1/dxpack2/ "$SAMPLE.pack" >bad && refused 'from a newer release'
    assert_refused 2 'holds at most 1 MiB' sh -c "{ cat '$SAMPLE.pack'; yes; } | dx-replay -"
}

@test "a file with no run in it, and flags that clash, are named once" {
    printf 'Subject: my run\n\nI forgot to paste it.\n' >mail
    assert_refused 2 'mail: this is no journal, and there is no pack in it' dx-replay --verify mail
    assert_refused 1 'mail: this is no journal' dx-save verify mail
    run -0 dx-records board mail "$SAMPLE.pack"
    assert_line 'left out, mail: this is no journal, and there is no pack in it'
    assert_refused 2 '--turn and --log ask for different things' dx-replay --log --turn 5 "$SAMPLE.pack"
    assert_refused 2 '--cast and --fields ask for' dx-replay --cast --fields turn "$SAMPLE.pack"
}

@test "what is inside a pack is checked, and held to its limits" {
    unpacked "$SAMPLE.pack" >contents
    packed <contents | dx-replay --verify -
    refused() { sed "$3" contents | packed >bad && assert_refused "$1" "$2" "$BUILD/bin/dx-replay" bad; }
    refused 1 'the end differs' "\$d"
    refused 1 '"dance" is refused' '2i dance'
    refused 1 '"imagine 1" is no move of a run' '2i imagine 1'
    refused 1 '"force hit" is refused' '2i force hit'
    refused 1 'goes on after its end' '2i quit'
    refused 2 '.revision: this run is from a newer release' '1s/"revision":2/"revision":99/'
    refused 2 'classic has no kit "x"' '1s/{/{"kit":"x",/'
    refused 2 '.seed: expected' '1s/"seed":"11"/"seed":[]/'
    refused 2 "other figures than this release's" '1s/"rules_hash":"[^"]*/"rules_hash":"0000000000000000/'
    refused 2 'line 2 of its contents is no command' '2s/^/\x00/'
    { head -n 1 contents && yes wait | head -n 200001; } | packed >bad
    assert_refused 2 'at most 200000 commands' dx-replay bad
    head -c 5000000 /dev/zero | packed >bad
    assert_refused 2 'in 4 MiB' dx-replay bad
}

@test "a mod's pack needs its rules, and no others" {
    echo '{"extends":"classic","id":"rich","start":{"gold":77}}' >rich.json
    typed_run run wait,wait --seed 1 --rules rich.json
    dx-replay --pack run.jsonl >pack
    assert_refused 2 'name it with --rules' dx-replay pack
    assert_refused 2 '--rules gives "classic", whose figures are others' dx-replay --rules classic pack
    dx-replay --rules rich.json pack | cmp - run.states
    dx-save verify --rules rich.json pack
    dx-play --plain --replay pack --rules rich.json </dev/null | grep -q 'You enter floor 1'
}

@test "a pack of delve opens under any words, translations and looks" {
    typed_run run wait,wait --seed 1 --rules delve
    dx-replay --pack run.jsonl >pack
    dx-engine --rules delve --print-rules | jq 'del(.tips, .palettes, (.. | objects | .translations, .paint, .palette))
        | walk(if type == "object" then with_entries(if (.value | type) != "string" then .
            elif .key | IN("name", "description", "comment", "text") then .value = "other"
            elif .key == "color" then .value = "red" else . end) else . end)
        | .enemies[].glyph = "x"' >reworded.json
    dx-replay --rules reworded.json --emit last pack >last
    assert_equal "$(jq -c '[.hash, .legend.enemies.rat.name]' last)" "$(tail -n 1 run.states | jq -c '[.hash, "other"]')"
}

@test "a run that is not standard has no pack, and is told why" {
    player '{"attack":77}'
    typed_run run wait --seed 1 --player player.json
    assert_refused 1 'share the journal of this one: the player does not start as' dx-replay --pack run.jsonl
    assert_output ''
    run dx-replay --report run.jsonl
    refute_output --partial 'to share'
}

@test "the end of a run, and its report, give a command that packs it" {
    export POLICY=rush
    for home in home home/practice; do
        rm -rf home
        bot_run run 9999 --seed 11
        mkdir -p $home/history && cp run.jsonl $home/history/000001-default.jsonl
        command="dx-replay --pack $(tail -n 1 run.states | jq -r .hash)"
        assert_equal "$($command)" "$(dx-replay --pack run.jsonl)"
    done
    dx-replay --emit last run.jsonl >last
    dx-tui --dump <last | grep -F "$command"
    dx-tui --plain --input 3 --output 1 <last 3</dev/null | grep -Fx "to share: $command"
    dx-replay --report run.jsonl | grep -Fx "to share: $command"
    assert_equal "$(dx-replay --pack "$(jq -r '.hash | ascii_upcase' last)")" "$($command)"
    assert_refused 2 'no run passes through this hash' dx-replay 0123456789abcdef
}

@test "a pack in a slot is damage, and is not played on" {
    mkdir -p home/saves
    cp "$SAMPLE.pack" home/saves/default.jsonl
    assert_refused 2 'default.jsonl:1: bad JSON' dx-save export
}
