#!/usr/bin/env bats
# Help, errors and listings in Chinese.

load helpers

setup() {
    isolate
    export LANGUAGE=zh_CN
}

@test "each line of the players' help is in Chinese, with the same flags" {
    for program in dx-play dx-tui dx-save dx-records dx-replay; do
        $program --help >chinese
        run grep -vP '^$|\p{Han}' chinese
        assert_output ''
        assert_equal "$(grep -oE '^  --[a-z-]+' chinese)" "$(LANGUAGE=en $program --help | grep -oE '^  --[a-z-]+')"
    done
}

@test "every error and listing that a player can meet is translated, and no other" {
    (cd "$ROOT" && tests/tools/program_messages.sh) >messages.pot
    for catalog in "$ROOT"/lib/text/programs/*.po; do
        run -0 msgcmp "$catalog" messages.pot
        assert_output ''
    done
}

@test "errors are in Chinese, keep their status, and leave the user's text alone" {
    assert_refused 2 'dx-play: 未知的选项 --%s?x（见 dx-play --help）' dx-play $'--%s\ex'
    assert_refused 2 '--seed 需要一个值' dx-play --seed
    assert_refused 1 'dx-save: 存档位「甲」里没有存档' dx-play --plain --continue --slot 甲
    assert_refused 2 '；内置的规则有 classic' dx-play --plain --new --rules nowhere
    assert_refused 2 '你是想输入 --json 吗？（见 dx-records --help）' dx-records show --jsno
    assert_refused 2 'missing：无法打开：' dx-replay missing
}

@test "the language of the settings serves too, and the C locale gives English" {
    mkdir -p config/dx
    echo '{"language": "zh_CN"}' >config/dx/config.json
    LANGUAGE='' assert_refused 1 '里没有存档' dx-save show
    LC_ALL=C assert_refused 1 'has no save' dx-save show
    echo '{"language": "en"}' >config/dx/config.json
    assert_refused 1 'has no save' dx-save show
    echo '{"language": ' >config/dx/config.json
    assert_refused 1 '里没有存档' dx-save show
}

@test "a save and the records are shown in Chinese, by name" {
    RULES=classic
    run -0 dx-records show
    assert_output '还没有记录'
    floor '@e'
    player '{"hp": 1, "skills": [{"id": "freeze"}]}'
    sit
    run -0 dx-save show
    assert_line --index 0 'default：经典（classic），第 1 层，1 级，第 0 回合，种子 1'
    assert_line --index 1 'HP 1/100，MP 50/50，金币 0'
    assert_line --regexp '^技能：[^a-z]+ 1 级$'
    resume wait
    run -0 dx-records show
    assert_line '  最深楼层：1'
    assert_line --regexp ' 死亡  楼层 1 .* 种子 1，死因：[^a-z]+，非标准局$'
}

@test "JSON is the same in every language, and a newer release's save is still not taken for damage" {
    sit wait
    tail -n 1 home/saves/default.jsonl | jq -c '.version = 3' >newer
    cat newer >>home/saves/default.jsonl
    assert_equal "$(dx-save list --json)" "$(LANGUAGE=en dx-save list --json)"
    assert_refused 1 '来自更新的版本' dx-save recover
    assert_equal "$(echo dance | dx-engine --seed 1)" "$(echo dance | LANGUAGE=en dx-engine --seed 1)"
}
