#include "compose.h"

#include "model/actor.h"
#include "wire/vocabulary_shape.h"

#include <stdio.h>

enum { WEAPON = 1, BOW, AMMO, ARMOR, FIRST_SUPPLY, FIRST_UNKNOWN = FIRST_SUPPLY + 4, PICKUP = FIRST_UNKNOWN + 2 };

/* Past the numbers of the built-in wares. */
enum { FIRST_WARE = 6 };

static void remove_fields(json_t *object, const char *names)
{
    char name[ID_SIZE];

    for (int length = 0; sscanf(names, "%31s%n", name, &length) == 1; names += length)
        json_object_del(object, name);
}

static void set_number(json_t *object, const char *name, int number)
{
    json_object_set_new(object, name, json_integer(number));
}

static void give_steps(Drawer *drawer, json_t *object, const Field *shape)
{
    draw_fields(drawer, object, shape, "area range", 70);
    while (!json_object_get(object, "do"))
        draw_fields(drawer, object, shape, "do", 100);
}

static void give_ability(Drawer *drawer, json_t *object, const char *name, int percent)
{
    json_object_del(object, name);
    if (!draw_chance(drawer, percent))
        return;
    json_t *ability = draw_object(drawer, RANGED_SCRIPT_SHAPE, 15);

    give_steps(drawer, ability, RANGED_SCRIPT_SHAPE);
    json_object_set_new(object, name, ability);
}

/* A skill or a move has either a ready-made mechanism, with the fields that those need, or steps. */
static void give_mechanism_or_steps(Drawer *drawer, json_t *entry, const Field *shape, const char *needs)
{
    remove_fields(entry, "mechanism");
    if (draw_chance(drawer, 25)) {
        remove_fields(entry, "like area affects cost if do windup time");
        draw_fields(drawer, entry, shape, "mechanism range cooldown", 100);
        draw_fields(drawer, entry, shape, needs, 100);
        draw_fields(drawer, json_object_get(entry, "blow"), ATTACK_SHAPE, "effect", 100);
    }
    const char *mechanism = json_string_value(json_object_get(entry, "mechanism"));

    if (!mechanism || strcmp(mechanism, "steps") == 0) {
        remove_fields(entry, "mechanism");
        remove_fields(entry, needs);
        give_steps(drawer, entry, shape);
    }
}

static void finish_skill(Drawer *drawer, json_t *skill, int number)
{
    (void)number;
    draw_fields(drawer, skill, SKILL_KIND_SHAPE, "cooldown", 40);
    give_mechanism_or_steps(drawer, skill, SKILL_KIND_SHAPE, "amount multiplier effect turns");
}

static void finish_move(Drawer *drawer, json_t *move, int number)
{
    (void)number;
    draw_fields(drawer, move, MOVE_KIND_SHAPE, "windup", 50);
    give_mechanism_or_steps(drawer, move, MOVE_KIND_SHAPE, "summons blow");
}

static void finish_enemy(Drawer *drawer, json_t *enemy, int number)
{
    (void)number;
    remove_fields(enemy, "like");
    set_number(enemy, "hp", draw_between(drawer, 5, 70));
    set_number(enemy, "attack", draw_between(drawer, 2, 12));
    json_object_set_new(enemy, "spawn", json_pack("[{si}]", "weight", 1000));
    draw_fields(drawer, enemy, ENEMY_KIND_SHAPE, "on moves", 65);
    draw_fields(drawer, enemy, ENEMY_KIND_SHAPE, "behavior faction", 30);
    give_ability(drawer, enemy, "melee", 20);
}

static void finish_item(Drawer *drawer, json_t *item, int number)
{
    static const char *const SLOTS[] = {[WEAPON] = "weapon", [BOW] = "bow", [AMMO] = "ammo", [ARMOR] = "torso"};

    remove_fields(item, "slot unknown_as look_of");
    json_object_set_new(item, "carried", json_boolean(number != PICKUP));
    json_object_set_new(item, "spawn", json_pack("[{si}]", "weight", 1000));
    give_ability(drawer, item, "use", number < FIRST_SUPPLY ? 15 : 80);
    give_ability(drawer, item, "melee", number == WEAPON ? 50 : 0);
    draw_fields(drawer, item, ITEM_KIND_SHAPE, "on blow fragile charges", 30);
    if (number < FIRST_SUPPLY)
        json_object_set_new(item, "slot", json_string(SLOTS[number]));
    /* Most flags would hinder the player all game long. */
    if (draw_chance(drawer, 60))
        remove_fields(item, "flags");
    if (number >= FIRST_UNKNOWN)
        remove_fields(item, "charges reusable passive fuel hurts_thrown");
    if (number >= FIRST_UNKNOWN && number != PICKUP)
        json_object_set_new(item, "unknown_as", json_string("potion"));
}

static void finish_effect(Drawer *drawer, json_t *effect, int number)
{
    draw_fields(drawer, effect, EFFECT_KIND_SHAPE, "turns on flags", 50);
    if (number == 1)
        json_object_set_new(effect, "mechanism", json_string("stun"));
}

static void finish_tile(Drawer *drawer, json_t *tile, int number)
{
    json_object_set_new(tile, "glyph", json_sprintf("%c", OWN_TILES[number - 1]));
    draw_fields(drawer, tile, TILE_KIND_SHAPE, "is on scatter", 70);
    remove_fields(tile, "key");
    if (json_object_get(tile, "opens_to") && draw_chance(drawer, 50))
        json_object_set_new(tile, "key", json_string(entry_id(CATALOG_ITEMS, FIRST_SUPPLY).text));
}

static void finish_hazard(Drawer *drawer, json_t *hazard, int number)
{
    (void)number;
    draw_fields(drawer, hazard, HAZARD_KIND_SHAPE, "effect on burns", 40);
}

static void finish_story(Drawer *drawer, json_t *part, int number)
{
    (void)number;
    json_object_clear(part);
    draw_fields(drawer, part, STORY_SHAPE, "by_step", 100);
}

static void finish_recipe(Drawer *drawer, json_t *recipe, int number)
{
    const EntryId needed = entry_id(CATALOG_ITEMS, draw_between(drawer, 1, FIRST_UNKNOWN - 1));

    json_object_set_new(recipe, "needs", json_pack("{si}", needed.text, 1));
    json_object_set_new(recipe, "makes", json_string(entry_id(CATALOG_ITEMS, number).text));
}

static void finish_ware(Drawer *drawer, json_t *ware, int number)
{
    const Field *shape = field_named(RULES_SHAPE, "wares")->fields;

    remove_fields(ware, "spawn gives do item");
    json_object_set_new(ware, "place", json_string("shop"));
    set_number(ware, "number", FIRST_WARE + number);
    draw_fields(drawer, ware, shape, number == 1 ? "item" : "do", 100);
    draw_fields(drawer, ware, shape, "if", 50);
}

static const struct {
    Catalog catalog;
    int entries, percent; /* the second is the chance of each field */
    void (*finish)(Drawer *drawer, json_t *entry, int number);
} CATALOGS[] = {
    {CATALOG_ENEMIES, 4, 14, finish_enemy},
    {CATALOG_ITEMS, PICKUP, 9, finish_item},
    {CATALOG_SKILLS, 6, 12, finish_skill},
    {CATALOG_MOVES, 4, 15, finish_move},
    {CATALOG_EFFECTS, 4, 18, finish_effect},
    {CATALOG_TILES, sizeof OWN_TILES - 1, 15, finish_tile},
    {CATALOG_HAZARDS, 2, 20, finish_hazard},
    {CATALOG_STORY, 1, 0, finish_story},
    {CATALOG_RECIPES, 1, 30, finish_recipe},
    {CATALOG_COUNTERS, 2, 50, NULL},
    {CATALOG_FACTIONS, 2, 60, NULL},
    {CATALOG_AFFIXES, 2, 50, NULL},
    {CATALOG_POOLS, 2, 0, NULL},
    {CATALOG_WARES, 2, 20, finish_ware},
};

static void compose_catalogs(Drawer *drawer, json_t *rules)
{
    for (int i = 0; i < COUNT_OF(CATALOGS); i++)
        drawer->entries[CATALOGS[i].catalog] = CATALOGS[i].entries;
    for (int i = 0; i < COUNT_OF(CATALOGS); i++) {
        const Catalog catalog = CATALOGS[i].catalog;
        const Field *shape = field_named(RULES_SHAPE, CATALOG_NAMES[catalog])->fields;
        json_t *entries = json_object();

        drawer->on_ground = catalog == CATALOG_TILES || catalog == CATALOG_HAZARDS;
        for (int number = 1; number <= CATALOGS[i].entries; number++) {
            json_t *entry = draw_object(drawer, shape, CATALOGS[i].percent);
            if (CATALOGS[i].finish)
                CATALOGS[i].finish(drawer, entry, number);
            json_object_set_new(entries, entry_id(catalog, number).text, entry);
        }
        json_object_set_new(rules, CATALOG_NAMES[catalog], entries);
    }
    drawer->on_ground = false;
    for (int number = FIRST_UNKNOWN; number < PICKUP; number++)
        json_object_set_new(json_object_get(rules, "items"), entry_id(CATALOG_ITEMS, PICKUP + number).text,
                            json_pack("{sssbss}", "glyph", "!", "carried", true, "look_of", "potion"));
}

/* Any section that a game may do without. */
static void compose_sections(Drawer *drawer, json_t *rules)
{
    for (const Field *field = RULES_SHAPE; field->kind != FIELD_END; field++)
        if (field->kind == FIELD_OBJECT && !(field->flags & REQUIRED) && field->fields != CAMPAIGN_SHAPE &&
            draw_chance(drawer, field->fields == NATURE_SHAPE ? 50 : 25))
            json_object_set_new(rules, field->name, draw_object(drawer, field->fields, 45));
    draw_fields(drawer, json_object_get(rules, "monsters"), NATURE_SHAPE, "on", 70);
    draw_fields(drawer, json_object_get(rules, "player"), NATURE_SHAPE, "on", 70);
    json_object_set_new(rules, "pack",
                        json_pack("{sisi}", "size", draw_chance(drawer, 20) ? PICKUP - 1 : 20, "throw_range", 5));
    if (draw_chance(drawer, 50))
        json_object_set_new(rules, "shots", json_pack("{sb}", "at_tiles", true));
}

static void compose_player(Drawer *drawer, json_t *rules)
{
    json_t *pack = json_array();
    json_t *skills = json_array();

    for (int number = 1; number < FIRST_UNKNOWN; number++) {
        json_t *stack = json_pack("{sssisb}", "kind", entry_id(CATALOG_ITEMS, number).text, "count",
                                  number == AMMO || number >= FIRST_SUPPLY ? 6 : 1, "worn", number < FIRST_SUPPLY);

        draw_fields(drawer, stack, STACK_SHAPE, "enchant affix", number < FIRST_SUPPLY ? 20 : 0);
        json_array_append_new(pack, stack);
    }
    for (int number = 1; number <= MAX_SLOTS; number++)
        json_array_append_new(skills, json_string(entry_id(CATALOG_SKILLS, number).text));
    json_object_set_new(rules, "kits", json_pack("{s{soso}}", "hero", "pack", pack, "skills", skills));
    json_object_set_new(
        rules, "start",
        json_pack("{sisisiss}", "hp", draw_chance(drawer, 25) ? 90 : 600, "mp", 200, "gold", 100, "kit", "hero"));
    json_object_set_new(rules, "learning", json_pack("{si}", "active", MAX_SLOTS));
}

json_t *compose_rules(uint64_t seed)
{
    Drawer drawer = {.random = random_stream(seed, "rules", 0)};
    const char *name = draw_chance(&drawer, 8) ? "expedition" : "classic";
    json_t *rules = json_pack("{ss}", "extends", name);
    Error error;
    Ruleset *base = ruleset_open(name, &error);

    drawer.base = &base->rules;
    drawer.extreme_percent = draw_chance(&drawer, 12) ? 4 : 0;
    compose_catalogs(&drawer, rules);
    compose_sections(&drawer, rules);
    compose_player(&drawer, rules);
    compose_floors(&drawer, rules, seed % 4 == 0);
    ruleset_free(base);
    mend_rules(rules);
    return rules;
}
