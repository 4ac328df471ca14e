#include "dx-tui/plain/typed_commands.h"

#include "base/utf8.h"
#include "dx-tui/input/input_method.h"
#include "dx-tui/plain/typed_foes.h"
#include "dx-tui/plain/typed_names.h"
#include "text/aim.h"
#include "text/condition.h"
#include "text/describe.h"
#include "text/discoveries.h"
#include "text/entries.h"
#include "text/inventory.h"
#include "text/offers.h"
#include "text/places.h"
#include "text/reference/reference.h"
#include "text/route.h"
#include "text/sheet.h"
#include "text/stairs.h"
#include "text/story.h"
#include "text/surroundings.h"
#include "text/travel.h"

#include <limits.h>

enum { NEARBY_COLUMNS = 20, NEARBY_ROWS = 7 };

static void tell_help(const Scene *scene, Lines *lines)
{
    /* A third column names what the legend must have for the command to be of use. */
    static const char *const COMMANDS[][3] = {
        {N_("north, south, west, east"), N_("move or attack; w, s, a and d do the same")},
        {N_("go 3 east 1 north"), N_("travel to a place, as its position was told")},
        {N_("attack"), N_("hit the nearest enemy, or step toward it")},
        {N_("attack rat, fire rat, 1 rat"), N_("go for the nearest enemy of that name")},
        {N_("explore, e"), N_("explore, and pick up loot")},
        {N_("stairs, shop, library"), N_("travel there")},
        {N_("fire, fire east"), N_("shoot the way you face, or another")},
        {N_("1, 1 east"), N_("use a skill; at a counter or a choice, take that offer")},
        {N_("preview fire east, preview east"), N_("tell what a shot or a skill would do")},
        {N_("wait, rest"), N_("wait a turn, or until recovered")},
        {N_("y, leave"), N_("go down the stairs, or end in victory on those that lead out")},
        {N_("look, look 3 east"), N_("tell what is around, or what is in one place")},
        {N_("status"), N_("your character")},
        {N_("hp"), N_("one line: HP, effects and cooldowns")},
        {N_("skills"), N_("list your skills")},
        {N_("map"), N_("draw the map nearby")},
        {N_("pack, item 2"), N_("list your pack, or compare an item with what is worn"), LEGEND_PACK},
        {N_("pickup, use 2, equip 2, drop 2, throw 2 east"), N_("handle items, by their places in the pack"),
         LEGEND_PACK},
        {N_("recipes, craft salve"), N_("list the recipes, or follow one"), LEGEND_CRAFTING},
        {N_("aim"), N_("spend a turn to steady the next shot"), LEGEND_AIMING},
        {N_("story"), N_("the story so far, and achievements"), LEGEND_STORY},
        {N_("reference, reference boar"), N_("look up any monster, item, skill, tile or formula")},
        {N_("quit"), N_("save and quit")},
    };

    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (!COMMANDS[i][2] || json_at(scene->legend, COMMANDS[i][2]))
            lines_add_row(lines, 0, PLAIN, _(COMMANDS[i][0]), _(COMMANDS[i][1]), NULL);
    if (aim_is_in_game(scene->legend)) {
        lines_add_row(lines, 0, PLAIN, _("open door"), _("open the door beside you, or go to the nearest"), NULL);
        lines_add_row(lines, 0, PLAIN, _("1 at 3 east 1 north"),
                      _("aim at a tile; fire, throw 2 and use 2 take the same"), NULL);
        lines_add_row(lines, 0, PLAIN, _("1 at rat, go gate, look altar"),
                      _("a name stands for the nearest such place"), NULL);
        lines_add_row(lines, 0, PLAIN, _("use healing, firebolt at rat, stairs market"),
                      _("a name stands for its number"), NULL);
        lines_add_row(lines, 0, PLAIN, _("preview 1, preview use 2 at 3 east"),
                      _("tell the reach, or what would come of it"), NULL);
        lines_add_row(lines, 0, PLAIN, _("use 2 on 3, 1 on 3"), _("use an item or a skill on an item"), NULL);
    }
    lines_add_row(lines, 0, PLAIN, _("kill in 2, die in 9"), _("counts your turns, if the two of you trade blows"),
                  NULL);
    tell_tips(scene->legend, lines);
}

static void tell_map(const Scene *scene, Lines *lines)
{
    const Point at = scene_player(scene);

    describe_map(scene, (Rect){at.x - NEARBY_COLUMNS, at.y - NEARBY_ROWS, 2 * NEARBY_COLUMNS + 1, 2 * NEARBY_ROWS + 1},
                 lines);
}

/* In the order of the numbers, which a listener cannot skim for. */
static void list_pack(const Scene *scene, Lines *lines)
{
    const json_t *stack = NULL;

    lines_add(lines, FAINT, describe_room_in_pack(scene).text);
    JSON_EACH (stack, json_at(scene->state, "player.pack"))
        lines_add_row(lines, PRESS_ROW + (int)stack_index, PLAIN, describe_carried(scene, stack).text,
                      entry_in_brief(scene->legend, "items", json_text(stack, "kind"), stack_level(stack)).text, NULL);
    if (json_array_size(json_at(scene->state, "player.pack")))
        lines_add(lines, PLAIN, _("Type the number that stands before an item, as in: use 2"));
}

static void list_recipes(const Scene *scene, Lines *lines)
{
    tell_recipes(scene, 0, lines);
}

static const struct {
    const char *word;
    void (*tell)(const Scene *scene, Lines *lines);
} QUESTIONS[] = {
    {"help", tell_help},         {"?", tell_help},        {"look", tell_surroundings}, {"x", tell_surroundings},
    {"status", sheet_character}, {"c", sheet_character},  {"map", tell_map},           {"m", tell_map},
    {"pack", list_pack},         {"i", list_pack},        {"recipes", list_recipes},   {"story", tell_story},
    {"skills", sheet_skills},    {"skill", sheet_skills}, {"hp", tell_condition}};

static const char *const ALIASES[][2] = {
    {"north", "move north"}, {"south", "move south"}, {"west", "move west"}, {"east", "move east"},
    {"w", "move north"},     {"s", "move south"},     {"a", "move west"},    {"d", "move east"},
    {"e", "explore"},        {"r", "rest"},           {".", "wait"}};

static const struct {
    const char *word;
    char tile;
} PLACES[] = {{"shop", TILE_SHOP}, {"library", TILE_LIBRARY}};

/* Stray bytes stay, to be refused with the rest of the line. */
static Phrase narrowed(const char *line)
{
    Phrase result = {""};
    size_t length = 0;

    while (*line && length < PHRASE_SIZE - MB_LEN_MAX) {
        const char *start = line;
        const int32_t wide = utf8_next(&line);
        const int32_t narrow = character_narrowed(wide);

        /* A full stop ends a Chinese sentence, but alone it is the key that waits. */
        if (narrow == '.' && wide != '.' && length && !*line)
            break;
        if (narrow != wide)
            result.text[length++] = (char)narrow;
        while (narrow == wide && start < line)
            result.text[length++] = *start++;
    }
    return result;
}

Phrase plain_tidy(const char *typed)
{
    const Phrase plain = narrowed(typed);
    const char *line = plain.text;
    Phrase result = {""};
    size_t length = 0;

    for (; *line && *line != '#' && length < PHRASE_SIZE - 1; line++) {
        const bool starts_word = length == 0 || result.text[length - 1] == ' ';

        if (strchr(" \t\r\f\v,", *line)) {
            if (!starts_word)
                result.text[length++] = ' ';
        } else if (!starts_word || line[0] != '0' || line[1] < '0' || line[1] > '9') {
            result.text[length++] = (char)key_folded(*line);
        }
    }
    if (length && result.text[length - 1] == ' ')
        result.text[length - 1] = '\0';
    return result;
}

/* Follows words such as "3 east 1 north". */
static bool follow_offset(const char *words, Point *point)
{
    if (strcmp(words, "here") == 0)
        return true;
    for (int pairs = 0; *words && pairs < 2; pairs++) {
        char *rest = NULL;
        char name[8];
        const long steps = strtol(words, &rest, 10);

        rest += strspn(rest, " ");
        snprintf(name, sizeof name, "%.*s", (int)strcspn(rest, " "), rest);
        const int direction = names_find(DIRECTION_NAMES, name);
        if (direction < 0 || steps < 1 || steps > MAX_SIDE)
            return false;
        *point = point_step(*point, (Direction)direction, (int)steps);
        words = rest + strlen(name);
    }
    return !*words;
}

static Phrase answer(Lines *lines, const char *text)
{
    lines_add(lines, PLAIN, text);
    return printable("");
}

static Phrase obey(Lines *lines, Order order)
{
    if (order.note)
        lines_add(lines, PLAIN, order.note);
    return order.command;
}

/* The log passes over a stop after one step, which the screen shows and a listener would wonder at. */
static Phrase set_out(const Scene *scene, Lines *lines, Order order)
{
    if (command_has_verb(order.command.text, "travel") && scene_nearest_enemy(scene))
        lines_add(lines, PLAIN, _("While an enemy is in sight, you go one step at a time."));
    return obey(lines, order);
}

static Phrase go_to_tile(const Scene *scene, Lines *lines, char tile)
{
    if (scene_tile(scene, scene_player(scene)) == tile)
        tell_place(scene, lines);
    return set_out(scene, lines, order_to_tile(scene, tile));
}

/* From 1; or 0. */
static uint64_t staircase_named(const Scene *scene, const char *words)
{
    Point staircases[MOST_STAIRCASES];

    for (int i = list_staircases(scene, staircases); i > 0; i--)
        if (name_has_words(scene_tile_name(scene, staircases[i - 1]).text, words))
            return (uint64_t)i;
    return 0;
}

/* `number` is empty, or a space and a staircase's name or place in the list. */
static Phrase go_to_stairs(const Scene *scene, Lines *lines, const char *number)
{
    Point staircases[MOST_STAIRCASES];
    uint64_t place = 1;

    if (!*number && list_staircases(scene, staircases) > 1) {
        tell_numbered_staircases(scene, lines);
        return printable("");
    }
    if (*number && (!parse_digits(number + 1, &place) || place > MOST_STAIRCASES))
        place = staircase_named(scene, number + 1);
    const Order order = order_to_staircase(scene, (int)place - 1);

    if (!order.command.text[0] && !order.note)
        tell_place(scene, lines);
    return set_out(scene, lines, order);
}

static bool find_offset(const Scene *scene, Lines *lines, const char *words, Point *point)
{
    *point = scene_player(scene);
    if (follow_offset(words, point) || place_by_name(scene, words, point))
        return true;
    lines_add(lines, PLAIN, _("Give a place as it is told, such as: 3 east 1 north"));
    return false;
}

static Phrase go_to_offset(const Scene *scene, Lines *lines, const char *words)
{
    Point point;

    if (!find_offset(scene, lines, words, &point))
        return printable("");
    if (!follow_offset(words, &(Point){0}) && scene_ground(scene, point)->blocks &&
        distance(point, scene_player(scene)) > 1)
        point = route_to_beside(scene, point);
    return set_out(scene, lines, order_to_point(scene, (Point){max_int(0, point.x), max_int(0, point.y)}));
}

static Phrase open_door(const Scene *scene, Lines *lines)
{
    Point door;

    if (!place_of_shut_door(scene, &door))
        return answer(lines, _("You know of no shut door."));
    return set_out(
        scene, lines,
        order_to_point(scene, distance(door, scene_player(scene)) > 1 ? route_to_beside(scene, door) : door));
}

static void compare_item(const Scene *scene, Lines *lines, const char *number)
{
    const json_t *stack = json_array_get(json_at(scene->state, "player.pack"), strtoul(number, NULL, 10) - 1);

    if (stack)
        tell_item(scene, stack, lines);
    else
        lines_add(lines, PLAIN, _("You have no such item."));
}

static Phrase use_number(const Scene *scene, Lines *lines, const char *line)
{
    uint64_t number = 0;

    if (!offers_take_numbers(scene) || !parse_digits(line, &number))
        return phrase_with("skill {rest}", "rest", line, NULL);
    if (number > json_array_size(json_at(scene->state, "offers")))
        return answer(lines, _("There is no such choice."));
    return offer_command(scene, (int)number - 1);
}

const char *reference_query(const char *line)
{
    const char *verb = *line == '/' ? "/" : command_has_verb(line, "reference") ? "reference" : "图鉴";

    return strncmp(line, verb, strlen(verb)) == 0 ? line + strlen(verb) + strspn(line + strlen(verb), " ") : NULL;
}

bool plain_answer(const Scene *scene, Lines *lines, const char *line)
{
    Point point;

    for (int i = 0; i < COUNT_OF(QUESTIONS); i++)
        if (strcmp(line, QUESTIONS[i].word) == 0) {
            QUESTIONS[i].tell(scene, lines);
            return true;
        }
    if (reference_query(line)) {
        reference_answer(scene->legend, json_int(scene->state, "floor"), reference_query(line), lines);
        return true;
    }
    if (strncmp(line, "item ", 5) == 0) {
        compare_item(scene, lines, line + 5);
        return true;
    }
    if (strncmp(line, "look ", 5) != 0)
        return false;
    if (find_offset(scene, lines, line + 5, &point))
        describe_tile(scene, point, lines);
    return true;
}

/* `words` is empty, or starts with a space. */
static bool is_blow(const char *words)
{
    return *words && (strcmp(words + 1, "attack") == 0 || names_find(DIRECTION_NAMES, words + 1) >= 0);
}

static Phrase translate_act(const Scene *scene, Lines *lines, const char *line)
{
    if (plain_answer(scene, lines, line))
        return printable("");
    for (int i = 0; i < COUNT_OF(ALIASES); i++)
        if (strcmp(line, ALIASES[i][0]) == 0)
            return printable(ALIASES[i][1]);
    for (int i = 0; i < COUNT_OF(PLACES); i++)
        if (strcmp(line, PLACES[i].word) == 0)
            return go_to_tile(scene, lines, PLACES[i].tile);
    if (command_has_verb(line, "stairs") || command_has_verb(line, ">"))
        return go_to_stairs(scene, lines, line + strcspn(line, " "));
    if (command_has_verb(line, "preview") && is_blow(line + strcspn(line, " "))) {
        const Phrase blow = translate_act(scene, lines, line + strlen("preview "));
        return phrase_with(blow.text[0] ? "preview {command}" : "", "command", blow.text, NULL);
    }
    if (strcmp(line, "y") == 0 && scene_is_last_floor(scene))
        return printable(stairs_command(scene));
    if (strcmp(line, "attack") == 0)
        return obey(lines, order_to_fight(scene));
    if (strcmp(line, "open") == 0 || strcmp(line, "open door") == 0)
        return open_door(scene, lines);
    if (strncmp(line, "go ", 3) == 0)
        return go_to_offset(scene, lines, line + 3);
    if (line[0] >= '1' && line[0] <= '9')
        return use_number(scene, lines, line);
    return printable(line);
}

static bool is_pair_of_numbers(const char *words)
{
    return !words[strspn(words, "0123456789 ")] && strchr(words, ' ') && strchr(words, ' ') == strrchr(words, ' ');
}

/* Where tiles are aimed at, nobody keeps track of the way they face, so an act with no aim goes for a foe. */
static Phrase aim_by_itself(const Scene *scene, Lines *lines, Phrase act)
{
    if (!json_at(scene->legend, LEGEND_TILE_AIM))
        return act;
    if (aim_best_foe(scene, act.text))
        return aim_command(act.text, json_point(aim_best_foe(scene, act.text)));
    if (!command_has_verb(act.text, "throw") && aim_would_be_wasted(scene, act.text))
        return answer(lines, _("No enemy is in reach. To do it all the same, add a direction or a place."));
    return act;
}

/* A place is given as it is told, by its name, or as the engine's two numbers. */
static Phrase translate_aimed(const Scene *scene, Lines *lines, const char *line)
{
    const char *aim = strstr(line, " at ");
    const char *place = aim ? aim + strlen(" at ") : "";
    Phrase act = printable(line);
    Point at;

    if (!aim_split(line, &act, &at) || command_has_verb(line, "look") || reference_query(line))
        return aim_by_itself(scene, lines, translate_act(scene, lines, line));
    if (!is_pair_of_numbers(place) && !find_offset(scene, lines, place, &at))
        return printable("");
    if (!size_contains(scene_size(scene), at))
        return answer(lines, _("That tile is out of reach, or out of sight."));
    if (act.text[0] >= '1' && act.text[0] <= '9')
        act = phrase_with("skill {slot}", "slot", act.text, NULL);
    return aim_command(act.text, at);
}

Phrase plain_translate(const Scene *scene, Lines *lines, const char *line)
{
    const Phrase numbered = names_to_numbers(scene, lines, line);
    const Phrase placed = foes_to_places(scene, lines, numbered.text);

    return placed.text[0] || !*line ? translate_aimed(scene, lines, placed.text) : placed;
}
