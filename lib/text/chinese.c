#include "text/chinese.h"

#include <wchar.h>

bool language_is_chinese(void)
{
    return strncmp(language_code(), "zh", 2) == 0;
}

bool chinese_is_closing(int32_t character)
{
    return character && wcschr(L"，。、：；！？）」", (wchar_t)character);
}

/* The last character of a name says what kind of thing it is, so this serves a mod's names too. */
const char *chinese_measure_word(const char *name)
{
    static const char *const MEASURES[][2] = {{"头", "猪牛羊熊狮象龙兽"},
                                              {"只", "鼠蟾蛙蛛蜂蝠鹊鸟犬狗狼猁螈蜴虫蝓鼹蝎怪姆菇"},
                                              {"条", "蛇鱼"},
                                              {"支", "箭矢"},
                                              {"瓶", "水酒"},
                                              {"张", "轴弓"},
                                              {"根", "杖棍柱羽管"},
                                              {"把", "匙剑刀斧锤弩"},
                                              {"座", "像台坛"},
                                              {"块", "晶石"},
                                              {"枚", "文币"},
                                              {"顶", "冠帽盔"},
                                              {"颗", "牙"},
                                              {"滴", "泪"},
                                              {"名", "手兵卫士师匠"}};
    const char *last = name + strlen(name);

    while (last > name && (*--last & 0xc0) == 0x80)
        continue;
    for (int i = 0; i < COUNT_OF(MEASURES) && *last; i++)
        if (strstr(MEASURES[i][1], last))
            return MEASURES[i][0];
    return "个";
}

Phrase chinese_counted(const char *name, Amount count)
{
    return phrase_with("{count} {measure}{name}", "count", numeral(count).text, "measure", chinese_measure_word(name),
                       "name", name, NULL);
}

typedef struct {
    const char *name, *verb, *news;
} EffectWords;

static const EffectWords *words_for(const char *name)
{
    static const EffectWords EFFECTS[] = {
        {"燃烧", "燃烧", "着火了"},
        {"中毒", "中毒", "中毒了"},
        {"流血", "流血", "开始流血"},
        {"眩晕", "眩晕", "晕了过去"},
        {"冰冻", "冰冻", "被冻住了"},
        {"定身", "定身", "被定住了"},
        {"潮湿", "变得潮湿", "浑身湿透了"},
        {"沾油", "沾油", "沾了一身油"},
        {"恐惧", "恐惧", "吓破了胆"},
        {"狂乱", "狂乱", "发狂了"},
        {"暴怒", "陷入暴怒", "暴怒了"},
        {"魅惑", "被魅惑", "被魅惑了"},
        {"封印", "被封印", "被封印了"},
        {"瞌睡", "打瞌睡", "打起了瞌睡"},
        {"加速", "加速", "加速了"},
        {"减速", "减速", "慢了下来"},
        {"隐匿", "隐匿", "隐匿了身形"},
        {"站稳", "站稳", "站稳了"},
        {"蓄势", "蓄势", "蓄势待发"},
        {"防守", "转入防守", "摆出了守势"},
        {"招架", "招架", "摆出了招架的架势"},
        {"瞄准", "瞄准", "开始瞄准"},
        {"装填", "装填", "开始装填"},
        {"饱餐", "饱餐", "吸饱了血"},
        {"振奋", "振奋", "斗志大振"},
        {"易伤", "易伤", "变得易伤"},
        {"寒冷", "受寒", "冻得发僵"},
        {"嗡鸣", "嗡鸣", "嗡嗡作响"},
        {"沸腾", "沸腾", "沸腾了"},
        {"散架", "散架", "散架了"},
        {"破绽", "露出破绽", "露出了破绽"},
        {"破甲", "破甲", "被破甲了"},
        {"淬火", "淬火", "被淬了火"},
        {"缠斗", "进入缠斗", "缠了上来"},
        {"感染", "感染", "伤口感染了"},
        {"发烧", "发烧", "发烧了"},
        {"跛行", "跛行", "瘸了"},
        {"伤残", "伤残", "被打残了"},
        {"火光映身", "被火光照亮", "被火光照亮，更容易被发现了"},
    };

    for (int i = 0; i < COUNT_OF(EFFECTS); i++)
        if (strcmp(EFFECTS[i].name, name) == 0)
            return &EFFECTS[i];
    return NULL;
}

Phrase chinese_effect_verb(const char *name, bool harmful)
{
    if (words_for(name))
        return printable(words_for(name)->verb);
    return phrase_with(harmful ? "陷入{name}" : "获得{name}", "name", name, NULL);
}

Phrase chinese_effect_news(const char *name, bool harmful)
{
    if (words_for(name))
        return printable(words_for(name)->news);
    return phrase_with(harmful ? "陷入了{name}" : "获得了「{name}」", "name", name, NULL);
}

Phrase chinese_effect_end(const char *name)
{
    static const char *const ENDS[][2] = {
        {"燃烧", "身上的火熄灭了"}, {"潮湿", "身上干了"},   {"火光映身", "隐入了暗处"}, {"中毒", "体内的毒消退了"},
        {"流血", "的血止住了"},     {"眩晕", "清醒了过来"}, {"冰冻", "解冻了"},         {"定身", "挣脱了束缚"},
        {"寒冷", "暖和了过来"},     {"隐匿", "现出了身形"}, {"恐惧", "不再害怕了"},     {"沾油", "身上的油没了"}};

    for (int i = 0; i < COUNT_OF(ENDS); i++)
        if (strcmp(ENDS[i][0], name) == 0)
            return printable(ENDS[i][1]);
    return phrase_with("的「{name}」效果结束了", "name", name, NULL);
}

void chinese_order_adverbs(Phrase *sentence)
{
    static const char *const ORDERS[][2] = {
        {"造成各 ", "各造成 "}, {"受到各 ", "各受到 "}, {"造成共 ", "共造成 "}, {"受到共 ", "共受到 "}};

    for (int i = 0; i < COUNT_OF(ORDERS); i++) {
        char *place = strstr(sentence->text, ORDERS[i][0]);

        if (place)
            memcpy(place, ORDERS[i][1], strlen(ORDERS[i][1]));
    }
}

static const char *first_that_starts(const char *text, const char *const *words)
{
    while (*words && strncmp(text, *words, strlen(*words)) != 0)
        words++;
    return *words;
}

void chinese_smooth_joints(Buffer *sentence)
{
    static const char *const JOINTS[][2] = {{"，并目标", "，目标"},
                                            {"，并自身", "，自身"},
                                            {"，并该格", "，该格"},
                                            {"，并你", "，你"},
                                            {"未处于护盾状态", "没有护盾"},
                                            {"未处于破绽状态", "没有露出破绽"},
                                            {"它死亡时，你获得", "击败后获得"}};
    Buffer smooth = {0};

    for (const char *rest = buffer_text(sentence); *rest;) {
        int i = 0;

        while (i < COUNT_OF(JOINTS) && strncmp(rest, JOINTS[i][0], strlen(JOINTS[i][0])) != 0)
            i++;
        if (i == COUNT_OF(JOINTS)) {
            buffer_add(&smooth, rest++, 1);
            continue;
        }
        buffer_add_text(&smooth, JOINTS[i][1]);
        rest += strlen(JOINTS[i][0]);
    }
    buffer_free(sentence);
    *sentence = smooth;
}

void chinese_shorten_repeats(Buffer *sentence)
{
    static const char *const PARTIES[] = {"目标", "攻击者", "它", "你", "自身", "敌人", NULL};
    static const char *const PREPOSITIONS[] = {"使", "将", "对", "与", "为", NULL};
    static const char *const CONJUNCTIONS[] = {"且", "、", NULL};
    const char *named = "";
    Buffer shorter = {0};

    for (const char *rest = buffer_text(sentence); *rest;) {
        const char *preposition = first_that_starts(rest, PREPOSITIONS);
        const char *lead = preposition ? preposition : first_that_starts(rest, CONJUNCTIONS);
        const char *party = first_that_starts(rest + (lead ? strlen(lead) : 0), PARTIES);

        if (!party) {
            buffer_add(&shorter, rest++, 1);
            continue;
        }
        const bool is_target = party == PARTIES[0];
        const bool repeats = party == named || (is_target && preposition && strcmp(named, "敌人") == 0);

        rest += strlen(party) + (lead ? strlen(lead) : 0);
        buffer_add_text(&shorter, lead ? lead : "");
        if (repeats && preposition && (is_target || party == PARTIES[1]))
            buffer_add_text(&shorter, "其");
        else if (!repeats || !lead || preposition || strncmp(rest, "的", strlen("的")) == 0)
            buffer_add_text(&shorter, party);
        named = party;
    }
    buffer_free(sentence);
    *sentence = shorter;
}
