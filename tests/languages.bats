#!/usr/bin/env bats
# Help, errors, listings and typed commands in Chinese, and input methods.

load helpers
load tmux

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
    assert_equal "$(echo dance | dx-engine --seed 1 --translate)" "$(echo dance | LANGUAGE=en dx-engine --seed 1)"
}

@test "the engine's errors are in English, unless it is asked to translate them" {
    assert_refused 2 'cannot open' dx-engine --load missing
    assert_refused 2 '无法' dx-engine --load missing --translate
}

@test "plain mode takes commands in Chinese, in either order, with or without spaces" {
    RULES=delve
    floor '.......' '.......' '.@.....' '.......'
    player '{"pack": [{"kind": "healing", "count": 9}, {"kind": "rune"}, {"kind": "axe"}], "skills": [{"id": "firebolt"}]}'
    engine </dev/null >first
    local fire
    fire=$(jq -r .legend.skills.firebolt.translations.zh_CN.name first)
    while read -r wanted typed; do
        rm -f replies && mkfifo replies
        # shellcheck disable=SC2094 # a FIFO
        { cat first && head -n 1 >sent; } <replies | dx-tui --plain --input 4 --output 5 4<<<"$typed" 5>shown >replies
        assert_equal "$typed: $(sed 's/^preview //' sent)" "$typed: ${wanted//_/ }"
    done <<END
move_east 东
move_east 向东走
move_north 攻击北边
travel_4_1 走 东 3 北 1
travel_4_1 向东走三格，再向北走一格。
travel_4_1 走 3 东 1 北
travel_3_2 东２
fire_east 向东射击
fire_at_4_2 对准东3射击
skill_1_east 1 东
skill_1_at_4_1 ${fire}东3北1
skill_1_east 向东使用$fire
use_1 喝治疗药水
use_2_on_3 使用 2 用于 3
throw_3_west 向西扔3号
buy_healing 购买治疗药水
wait 。
explore ＥＸＰＬＯＲＥ
leave 胜利离开
跳舞 跳舞
END
}

@test "the commands of the Chinese help, its answers and its menu work as they are shown" {
    RULES=expedition
    floor '@^'
    player '{"hp": 1, "pack": [{"kind": "gel", "count": 3}]}'
    type_in 帮助 查看背包 图鉴史莱姆 '制作 药膏' 东 否 东 是
    assert_sent 'craft salve,move east'
    grep -q '^等待、休息：' shown
    grep -q '凝胶 x3' shown
    grep -q '已取消' shown
    commands 设置 '' 新游戏 退出 退出 | dx-play --plain --rules classic >shown
    grep -q '^1) 语言' shown
    grep -q '游戏已保存' shown
}

@test "a key that comes through an input method does nothing but bring a hint, unless it is bound" {
    engine </dev/null >states
    dx-tui --dump --keys '我 c ？ escape' <states >shown
    assert_equal "$(grep -n 输入法 shown | cut -d : -f 1 | paste -sd ' ')" '48 96'
    assert_equal "$(sed -n 49,71p shown)" "$(sed -n 73,95p shown)"
    run -0 dx-tui --menu --dump --keys 你 </dev/null
    assert_output --partial 输入法
    run -0 dx-tui --menu --dump --keys 'e 你' </dev/null
    refute_output --partial 输入法
    mkdir -p config/dx
    echo '{"keys": {"help": "？"}}' >config/dx/config.json
    run -0 dx-tui --dump --keys ？ <states
    refute_output --partial 输入法
}
