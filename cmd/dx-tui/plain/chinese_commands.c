#include "dx-tui/plain/chinese_commands.h"

#include "base/utf8.h"
#include "dx-tui/plain/typed_foes.h"
#include "dx-tui/plain/typed_names.h"
#include "text/places.h"

enum { MAX_WORDS = 12, WORD_SIZE = 128, TEN = 10 };

/* The longest that fits is taken. One that means "" only makes the Chinese read well. */
static const char *const WORDS[][2] = {
    {"东", "east"},
    {"南", "south"},
    {"西", "west"},
    {"北", "north"},
    {"右", "east"},
    {"下", "south"},
    {"左", "west"},
    {"上", "north"},
    {"这里", "here"},
    {"此处", "here"},
    {"脚下", "here"},
    {"简况", "hp"},
    {"血量", "hp"},
    {"生命", "hp"},
    {"生命值", "hp"},
    {"走", "go"},
    {"去", "go"},
    {"前往", "go"},
    {"移动", "go"},
    {"攻击", "attack"},
    {"打", "attack"},
    {"砍", "attack"},
    {"杀", "attack"},
    {"探索", "explore"},
    {"楼梯", "stairs"},
    {"商店", "shop"},
    {"图书馆", "library"},
    {"射击", "fire"},
    {"射", "fire"},
    {"射箭", "fire"},
    {"放箭", "fire"},
    {"技能", "skill"},
    {"预览", "preview"},
    {"等待", "wait"},
    {"等", "wait"},
    {"等等", "wait"},
    {"开门", "open"},
    {"打开门", "open"},
    {"休息", "rest"},
    {"下楼", "descend"},
    {"留下", "stay"},
    {"离开", "leave"},
    {"胜利离开", "leave"},
    {"查看", "look"},
    {"看", "look"},
    {"看看", "look"},
    {"观察", "look"},
    {"环顾", "look"},
    {"状态", "status"},
    {"角色", "status"},
    {"地图", "map"},
    {"背包", "pack"},
    {"物品", "item"},
    {"捡起", "pickup"},
    {"捡", "pickup"},
    {"拾取", "pickup"},
    {"使用", "use"},
    {"用", "use"},
    {"施放", "use"},
    {"释放", "use"},
    {"喝", "use"},
    {"吃", "use"},
    {"读", "use"},
    {"装备", "equip"},
    {"卸下", "equip"},
    {"丢下", "drop"},
    {"丢弃", "drop"},
    {"投掷", "throw"},
    {"扔", "throw"},
    {"配方", "recipes"},
    {"制作", "craft"},
    {"购买", "buy"},
    {"买", "buy"},
    {"选择", "choose"},
    {"瞄准", "aim"},
    {"对准", "at"},
    {"用于", "on"},
    {"故事", "story"},
    {"帮助", "help"},
    {"退出", "quit"},
    {"推演", "imagine"},
    {"醒来", "wake"},
    {"是", "yes"},
    {"是的", "yes"},
    {"确定", "yes"},
    {"否", "stay"},
    {"不", "stay"},
    {"下一步", "next"},
    {"上一步", "previous"},
    {"下一层", "next-floor"},
    {"上一层", "previous-floor"},
    {"开头", "first"},
    {"结尾", "last"},
    {"向", ""},
    {"往", ""},
    {"朝", ""},
    {"对", ""},
    {"一下", ""},
    {"四周", ""},
    {"周围", ""},
    {"格", ""},
    {"步", ""},
    {"号", ""},
    {"第", ""},
    {"边", ""},
    {"再", ""},
    {"到", ""},
};

typedef struct {
    char text[WORD_SIZE];
} Word;

typedef struct {
    Word list[MAX_WORDS];
    int count;
} Words;

/* What the start of a line means, and how many bytes say it. */
typedef struct {
    Word word;
    size_t length;
} Match;

static void try_match(Match *match, const char *line, const char *spoken, const char *meaning)
{
    if (strlen(spoken) <= match->length || strncmp(line, spoken, strlen(spoken)) != 0)
        return;
    match->length = strlen(spoken);
    snprintf(match->word.text, sizeof match->word.text, "%.*s", WORD_SIZE - 1, meaning);
}

static bool is_number(const Word *word)
{
    return word->text[0] >= '0' && word->text[0] <= '9';
}

static bool is_direction(const Word *word)
{
    return names_find(DIRECTION_NAMES, word->text) >= 0;
}

static int find_word(const Words *words, const char *text)
{
    for (int i = 0; i < words->count; i++)
        if (strcmp(words->list[i].text, text) == 0)
            return i;
    return -1;
}

/* The digit that the text starts with, which it moves past; or 0. */
static int take_digit(const char **text)
{
    static const char *const DIGITS[] = {"两", "一", "二", "三", "四", "五", "六", "七", "八", "九", "十"};

    for (int i = 0; i < COUNT_OF(DIGITS); i++)
        if (strncmp(*text, DIGITS[i], strlen(DIGITS[i])) == 0) {
            *text += strlen(DIGITS[i]);
            return i ? i : 2;
        }
    return 0;
}

/* Up to 九十九. */
static void match_numeral(Match *match, const char *line)
{
    const char *end = line;
    int number = 0;

    for (int digit = take_digit(&end); digit && number < TEN * TEN; digit = take_digit(&end))
        number = digit == TEN ? max_int(1, number) * TEN : number + digit;
    if (number && (size_t)(end - line) > match->length) {
        match->length = (size_t)(end - line);
        snprintf(match->word.text, sizeof match->word.text, "%d", number);
    }
}

static void match_entry(Match *match, const char *line, const json_t *legend, const char *catalog)
{
    const char *id = NULL;
    json_t *entry = NULL;

    json_object_foreach (json_object_get(legend, catalog), id, entry)
        try_match(match, line, entry_text(entry, "name").text, id);
}

static bool is_command_word(const char *line)
{
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (strcmp(line, WORDS[i][0]) == 0)
            return true;
    return false;
}

/* A name stands for what the command takes: an id, a place in the pack, or a skill's key. */
static void match_name(Match *match, const char *line, const Scene *scene, const Words *words)
{
    static const char *const ITEM_VERBS[] = {"use", "equip", "drop", "throw", "item", "on", NULL};
    static const char *const PLACE_VERBS[] = {"go", "look", "at", "stairs", NULL};
    const char *verb = words->count ? words->list[words->count - 1].text : "";
    const json_t *stack = NULL;
    const json_t *skill = NULL;

    if (strcmp(verb, "buy") == 0 || strcmp(verb, "craft") == 0) {
        match_entry(match, line, scene->legend, strcmp(verb, "buy") == 0 ? "wares" : "recipes");
        return;
    }
    /* The name stays as it is, to be looked for on the map. */
    if (names_find(PLACE_VERBS, verb) >= 0 && strlen(line) < sizeof match->word.text &&
        place_by_name(scene, line, &(Point){0}) && !is_command_word(line))
        try_match(match, line, line, line);
    if (names_find(ITEM_VERBS, verb) >= 0)
        JSON_EACH (stack, json_at(scene->state, "player.pack"))
            try_match(match, line, legend_name(scene->legend, "items", json_text(stack, "kind")).text,
                      numeral((Amount)stack_index + 1).text);
    /* So does a part of an item's name. */
    if (names_find(ITEM_VERBS, verb) >= 0 && strlen(line) < sizeof match->word.text && pack_has_name(scene, line))
        try_match(match, line, line, line);
    JSON_EACH (skill, json_at(scene->state, "player.skills"))
        if (json_at(skill, "slot"))
            try_match(match, line, legend_name(scene->legend, "skills", json_text(skill, "id")).text,
                      phrase(NULL, "skill {slot}", skill).text);
}

static bool is_skill(const Word *word)
{
    return command_has_verb(word->text, "skill");
}

static bool awaits_foe(const Words *words)
{
    const Word *last = &words->list[max_int(0, words->count - 1)];

    return strcmp(last->text, "attack") == 0 || strcmp(last->text, "fire") == 0 || is_skill(last) || is_number(last);
}

/* A foe's name stays as it is. After its verb a part will do, and so will what means nothing else, to be refused. */
static void match_foe(Match *match, const char *line, const Scene *scene, const Words *words)
{
    const char *id = NULL;
    json_t *entry = NULL;

    if (words->count == 0)
        json_object_foreach (json_object_get(scene->legend, "enemies"), id, entry)
            try_match(match, line, entry_text(entry, "name").text, entry_text(entry, "name").text);
    else if (awaits_foe(words) && (!match->length || legend_has_foe(scene->legend, line)))
        try_match(match, line, line, line);
}

static bool is_ascii(char byte)
{
    return (unsigned char)byte < 0x80;
}

static Match match_word(const char *line, const Scene *scene, const Words *words)
{
    Match match = {0};

    while (line[match.length] && line[match.length] != ' ' && is_ascii(line[match.length]))
        match.length++;
    snprintf(match.word.text, sizeof match.word.text, "%.*s", (int)match.length, line);
    match_name(&match, line, scene, words);
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        try_match(&match, line, WORDS[i][0], WORDS[i][1]);
    match_numeral(&match, line);
    match_foe(&match, line, scene, words);
    return match;
}

static void remove_word(Words *words, int place)
{
    memmove(&words->list[place], &words->list[place + 1], (size_t)(--words->count - place) * sizeof(Word));
}

static void insert_word(Words *words, int place, Word word)
{
    memmove(&words->list[place + 1], &words->list[place], (size_t)(words->count++ - place) * sizeof(Word));
    words->list[place] = word;
}

/* False if some part means nothing. It leaves room for one more word. */
static bool read_words(const char *line, const Scene *scene, Words *words)
{
    for (line += strspn(line, " "); *line; line += strspn(line, " ")) {
        const Match match = match_word(line, scene, words);
        const int last = words->count - 1;

        if (!match.length || words->count == MAX_WORDS - 1)
            return false;
        /* In "使用火球" and "使用技能1", the skill is its own verb. */
        if (is_skill(&match.word) && last >= 0 &&
            (find_word(words, "use") == last || find_word(words, "skill") == last))
            remove_word(words, last);
        if (match.word.text[0])
            words->list[words->count++] = match.word;
        line += match.length;
    }
    return words->count > 0;
}

/* Chinese puts the way before the verb, as in "向东射击", and a distance may follow the verb, as in "向东走3格". */
static void put_verb_first(Words *words)
{
    const int start = find_word(words, "preview") == 0;
    int verb = start;

    if (start == words->count || !(is_direction(&words->list[start]) || find_word(words, "at") == start))
        return;
    while (verb < words->count &&
           (is_direction(&words->list[verb]) || is_number(&words->list[verb]) || verb == find_word(words, "at")))
        verb++;
    if (verb == words->count)
        return;
    const bool has_object = strcmp(words->list[verb].text, "go") != 0 && strcmp(words->list[verb].text, "look") != 0;
    const int end = has_object ? words->count : verb + 1;

    for (int i = verb; i < end; i++) {
        const Word word = words->list[i];

        remove_word(words, i);
        insert_word(words, start + i - verb, word);
    }
    for (int i = words->count - 1; i > start; i--)
        if (strcmp(words->list[i].text, "go") == 0)
            remove_word(words, i);
}

/* "向野猪射击" is "fire 野猪", and "用火焰弹打野猪" is "skill 1 野猪". */
static void put_foe_last(const Scene *scene, Words *words)
{
    const Word first = words->list[0];
    const int attack = find_word(words, "attack");

    if (attack > 0 && is_skill(&words->list[attack - 1]))
        remove_word(words, attack);
    if (!is_ascii(first.text[0]) && legend_has_foe(scene->legend, first.text)) {
        remove_word(words, 0);
        insert_word(words, words->count, first);
    }
}

/* "东 3 北 1" is "3 east 1 north": a place to go to, to look at or to aim at. */
static void order_place(Words *words)
{
    int start = words->count;

    for (; start >= 2 && is_direction(&words->list[start - 2]) && is_number(&words->list[start - 1]); start -= 2) {
        const Word direction = words->list[start - 2];

        words->list[start - 2] = words->list[start - 1];
        words->list[start - 1] = direction;
    }
    if (start == words->count)
        return;
    if (start == 0)
        insert_word(words, 0, (Word){"go"});
    else if (names_find((const char *[]){"go", "look", "at", NULL}, words->list[start - 1].text) < 0)
        insert_word(words, start, (Word){"at"});
}

/* "向东走", "攻击东边" and "去商店" need no verb in English, and "查看背包" none either. */
static void drop_needless_verb(Words *words)
{
    static const char *const PLACES[] = {"stairs", "shop", "library", NULL};
    static const char *const PAGES[] = {"status", "map", "pack", "item", "recipes", "story", "help", NULL};

    /* With no item, 装备 is a noun. */
    if (words->count && find_word(words, "equip") == words->count - 1)
        words->list[words->count - 1] = (Word){"pack"};
    if (words->count < 2)
        return;
    const bool goes = find_word(words, "go") == 0;
    const bool steps = words->count == 2 && is_direction(&words->list[1]) && (goes || find_word(words, "attack") == 0);

    if (steps || (goes && names_find(PLACES, words->list[1].text) >= 0) ||
        (find_word(words, "look") == 0 && names_find(PAGES, words->list[1].text) >= 0))
        remove_word(words, 0);
}

Phrase command_from_chinese(const Scene *scene, const char *line)
{
    Words words = {0};
    Phrase command = {""};

    if (utf8_count(line) == (int)strlen(line) || !read_words(line, scene, &words)) {
        phrase_add(&command, line);
        return command;
    }
    put_foe_last(scene, &words);
    put_verb_first(&words);
    order_place(&words);
    drop_needless_verb(&words);
    for (int i = 0; i < words.count; i++) {
        phrase_add(&command, i ? " " : "");
        phrase_add(&command, words.list[i].text);
    }
    return command;
}
