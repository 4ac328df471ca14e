#include "draw.h"

#include <stdio.h>

enum { DEEPEST_LIST = 4, USUAL_WEIGHT = 10, MOST_ALTERNATIVES = 256 };

/* What ends a game is rare, and what sets hooks off is common. Any other alternative has the usual weight. */
static const struct {
    const char *name;
    int weight;
} WEIGHTS[] = {{"win", 1},     {"descend", 2}, {"kill", 4},    {"vanish", 4},    {"teleport", 5}, {"floor", 4},
               {"damage", 70}, {"strike", 30}, {"push", 40},   {"pull", 20},     {"effect", 40},  {"tile", 30},
               {"area", 30},   {"cast", 25},   {"attack", 30}, {"approach", 30}, {"hazard", 20}};

/* Figures that would do next to nothing if they were small. */
static const struct {
    const char *name;
    Range range;
} SIZES[] = {{"strike", {30, 200}},   {"corrode", {50, 120}},   {"delay", {20, 250}}, {"traits", {-4, 30}},
             {"resist", {-100, 100}}, {"windup", {0, 3}},       {"notice", {2, 12}},  {"patience", {0, 20}},
             {"food", {5, 80}},       {"most_food", {80, 150}}, {"sides", {4, 20}},   {"radius", {0, 2}},
             {"depth", {1, 2}},       {"level", {1, 3}},        {"at_least", {1, 3}}, {"every", {1, 3}},
             {"cooldown", {0, 4}},    {"rank", {0, 5}},         {"strength", {0, 5}}, {"recharge", {1, 3}},
             {"range", {1, 6}}};

static json_t *draw_value(Drawer *drawer, const Field *field);

EntryId entry_id(Catalog catalog, int number)
{
    EntryId id;

    snprintf(id.text, sizeof id.text, "%s%d", CATALOG_NAMES[catalog], number);
    return id;
}

bool draw_chance(Drawer *drawer, int percent)
{
    return random_percent(&drawer->random, percent);
}

int draw_between(Drawer *drawer, int least, int most)
{
    return random_in(&drawer->random, (Range){least, most});
}

static Range usual_range(const Field *field)
{
    const Amount scale = field->scale ? field->scale : 1;
    const int usual = (int)at_most(LARGE, field->default_value / scale);

    for (int i = 0; i < COUNT_OF(SIZES) && field->name; i++)
        if (strcmp(field->name, SIZES[i].name) == 0)
            return SIZES[i].range;
    if (usual >= 40 && usual <= 1000)
        return (Range){usual / 3, usual * 2};
    if (field->most == 100 && field->least == 0 && field->kind != FIELD_RANGE)
        return (Range){0, 100};
    return field->most / scale <= 100 ? (Range){1, 4} : (Range){field->least < 0 ? -2 : 1, 9};
}

static json_t *draw_number(Drawer *drawer, const Field *field)
{
    const Amount scale = field->scale ? field->scale : 1;
    const Amount least = field->least / scale;
    const Amount most = field->most / scale;

    if (draw_chance(drawer, drawer->extreme_percent))
        return json_integer(draw_chance(drawer, 50) ? least : most);
    return json_integer(between(least, most, random_in(&drawer->random, usual_range(field))));
}

static json_t *draw_range(Drawer *drawer, const Field *field)
{
    json_t *least = draw_number(drawer, field);

    return json_pack("[oI]", least, (json_int_t)at_most(field->most, json_integer_value(least) + 2));
}

static int draw_name(Drawer *drawer, const char *const *names)
{
    const int first = !*names[0];
    int count = 0;

    while (names[count])
        count++;
    return draw_between(drawer, first, count - 1);
}

static json_t *draw_entry(Drawer *drawer, Catalog catalog)
{
    const int composed = drawer->entries[catalog];
    const int inherited = rules_count(drawer->base, catalog);

    if (inherited && draw_chance(drawer, catalog == CATALOG_TILES ? 30 : 5)) {
        const int entry = draw_between(drawer, 1, inherited);
        if (catalog != CATALOG_TILES || drawer->base->tiles[entry].glyph != PLAYER_GLYPH)
            return json_string(rules_id(drawer->base, catalog, entry));
    }
    return composed ? json_string(entry_id(catalog, draw_between(drawer, 1, composed)).text) : NULL;
}

static json_t *draw_set(Drawer *drawer, const Field *field)
{
    const int first = draw_name(drawer, field->names);
    const int second = draw_name(drawer, field->names);

    /* A command can take a sleeper a thousand turns. */
    if ((strcmp(field->names[first], "asleep") == 0 || strcmp(field->names[second], "asleep") == 0) &&
        draw_chance(drawer, 70))
        return draw_set(drawer, field);
    if (first == second || draw_chance(drawer, 50))
        return json_string(field->names[first]);
    return json_pack("[ss]", field->names[first], field->names[second]);
}

static json_t *draw_tally(Drawer *drawer, const Field *field)
{
    json_t *tally = json_object();

    for (int left = draw_between(drawer, 1, 2); left > 0; left--) {
        json_t *key = field->names ? json_string(field->names[draw_name(drawer, field->names)])
                                   : draw_entry(drawer, field->catalog);
        if (key)
            json_object_set_new(tally, json_string_value(key), draw_number(drawer, field));
        json_decref(key);
    }
    return tally;
}

static json_t *draw_levels(Drawer *drawer, const Field *field)
{
    json_t *first = draw_number(drawer, field);

    return draw_chance(drawer, 85) ? first : json_pack("[oo]", first, draw_number(drawer, field));
}

static json_t *draw_list(Drawer *drawer, const Field *field)
{
    const bool is_condition = field->fields[0].name && strcmp(field->fields[0].name, "condition") == 0;
    const int longest = field->most == 1 ? 1 : is_condition ? 1 + draw_chance(drawer, 25) : 3;
    json_t *list = json_array();

    drawer->depth++;
    for (int left = draw_between(drawer, 1, longest); left > 0 && drawer->depth <= DEEPEST_LIST; left--) {
        json_t *element = field->fields[0].name ? draw_object(drawer, field->fields, 20 / drawer->depth)
                                                : draw_value(drawer, field->fields);
        if (element)
            json_array_append_new(list, element);
    }
    drawer->depth--;
    if (json_array_size(list))
        return list;
    json_decref(list);
    return NULL;
}

/* Mostly the triggers that the manual gives to such a bearer, and of those the ones that other hooks set off. */
static json_t *draw_hooks(Drawer *drawer, const Field *field)
{
    json_t *hooks = json_object();

    for (int left = draw_between(drawer, 1, 4); left > 0;) {
        const int key = draw_name(drawer, field->names);
        const char *for_tiles = strstr(field->helps[key], "On a tile");
        const bool suits = drawer->on_ground ? for_tiles != NULL : for_tiles != field->helps[key];
        const bool chains = strstr(" hurt hit pushed push collide death step exposed start ", field->names[key]);
        json_t *steps = draw_chance(drawer, !suits ? 2 : chains ? 100 : 40) ? draw_list(drawer, field) : NULL;

        if (steps) {
            json_object_set_new(hooks, field->names[key], steps);
            left--;
        }
    }
    return hooks;
}

static json_t *draw_value(Drawer *drawer, const Field *field)
{
    /* clang-format off */
    switch (field->kind) {
    case FIELD_NUMBER:   return draw_number(drawer, field);
    case FIELD_BOOL:     return json_boolean(!field->default_value);
    case FIELD_CHOICE:   return json_string(field->names[draw_name(drawer, field->names)]);
    case FIELD_REF:      return draw_entry(drawer, field->catalog);
    case FIELD_SET:      return draw_set(drawer, field);
    case FIELD_GLYPH:    return json_sprintf("%c", draw_between(drawer, 'a', 'z'));
    case FIELD_RANGE:    return draw_range(drawer, field);
    case FIELD_BY_LEVEL: return draw_levels(drawer, field);
    case FIELD_TALLY:    return draw_tally(drawer, field);
    case FIELD_KEYED:    return draw_hooks(drawer, field);
    case FIELD_LIST:
    case FIELD_POOLED:   return draw_list(drawer, field);
    case FIELD_OBJECT:   break;
    default:             return NULL;
    }
    /* clang-format on */
    if (field->flags & BARE_NUMBER && draw_chance(drawer, 65))
        return draw_value(drawer, field->fields);
    return draw_object(drawer, field->fields, 25);
}

static const Alternative *draw_alternative(Drawer *drawer, const Alternative *alternatives)
{
    int weights[MOST_ALTERNATIVES];
    int count = 0;

    for (; alternatives[count].name; count++) {
        weights[count] = USUAL_WEIGHT;
        for (int i = 0; i < COUNT_OF(WEIGHTS); i++)
            if (strcmp(alternatives[count].name, WEIGHTS[i].name) == 0)
                weights[count] = WEIGHTS[i].weight;
    }
    return &alternatives[random_weighted(&drawer->random, weights, count)];
}

static bool draw_member(Drawer *drawer, json_t *object, const Field *field)
{
    json_t *value = draw_value(drawer, field);

    if (value)
        json_object_set_new(object, field->name, value);
    return value || !(field->flags & REQUIRED);
}

static bool draw_members(Drawer *drawer, json_t *object, const Field *shape, int percent)
{
    bool whole = true;

    for (const Field *field = shape; field->kind != FIELD_END && whole; field++) {
        if (field->kind == FIELD_VARIANT) {
            const Alternative *alternative = draw_alternative(drawer, field->alternatives);
            const Field naming = naming_field(alternative);

            whole = draw_member(drawer, object, &naming) && draw_members(drawer, object, alternative->fields + 1, 45);
        } else if (field->kind == FIELD_INLINE) {
            whole = draw_members(drawer, object, field->fields, percent);
        } else if (field->flags & REQUIRED || draw_chance(drawer, percent)) {
            whole = draw_member(drawer, object, field);
        }
    }
    return whole;
}

json_t *draw_object(Drawer *drawer, const Field *shape, int percent)
{
    json_t *object = json_object();

    if (draw_members(drawer, object, shape, percent))
        return object;
    json_decref(object);
    return NULL;
}

const Field *field_named(const Field *shape, const char *name)
{
    for (const Field *field = shape; field->kind != FIELD_END; field++) {
        const Field *inner = field->kind == FIELD_INLINE ? field_named(field->fields, name) : NULL;
        if (inner || strcmp(field->name, name) == 0)
            return inner ? inner : field;
    }
    return NULL;
}

void draw_fields(Drawer *drawer, json_t *object, const Field *shape, const char *names, int percent)
{
    char name[ID_SIZE];

    for (int length = 0; sscanf(names, "%31s%n", name, &length) == 1; names += length)
        if (draw_chance(drawer, percent))
            draw_member(drawer, object, field_named(shape, name));
}
