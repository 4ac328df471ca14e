#include "describe.h"

#include "wire/command_text.h"
#include "json/writer.h"

static void put_names(Buffer *out, const char *key, const char *const *names)
{
    put_key(out, key);
    put_open(out, '[');
    for (; *names; names++)
        put_text(out, *names);
    put_close(out, ']');
}

static void put_field(Buffer *out, const FieldLayout *field)
{
    put_open(out, '{');
    put_text_field(out, "name", field->name);
    put_text_field(out, "dtype", field->type);
    put_number_field(out, "offset", (Amount)field->offset);
    put_key(out, "shape");
    put_open(out, '[');
    for (int axis = 0; axis < field->rank; axis++)
        put_number(out, field->shape[axis]);
    put_close(out, ']');
    put_key(out, "observed");
    put_bool(out, field->observed);
    if (field->names)
        put_names(out, "names", field->names);
    put_close(out, '}');
}

static void put_layout(Buffer *out, const Space *space)
{
    const uint16_t one = 1;

    put_text_field(out, "byte_order", *(const char *)&one ? "little" : "big");
    put_number_field(out, "record_size", (Amount)space->record_size);
    put_key(out, "fields");
    put_open(out, '[');
    for (int i = 0; i < RECORD_FIELD_COUNT; i++)
        put_field(out, &space->fields[i]);
    put_close(out, ']');
}

static void put_actions(Buffer *out, const Space *space)
{
    Buffer text = {0};

    put_key(out, "actions");
    put_open(out, '[');
    for (int i = 0; i < space->action_count; i++) {
        text.length = 0;
        command_format(space->rules, &space->commands[i], &text);
        put_text(out, buffer_text(&text));
    }
    put_close(out, ']');
    put_key(out, "aimed");
    put_open(out, '[');
    for (int i = 0; i < space->action_count; i++)
        if (action_is_aimed(&space->commands[i]))
            put_number(out, i);
    put_close(out, ']');
    put_key(out, "targets");
    put_open(out, '{');
    put_number_field(out, "count", space->target_count);
    put_number_field(out, "directions", first_direction_target(space));
    put_number_field(out, "pack", first_pack_target(space));
    put_close(out, '}');
    buffer_free(&text);
}

static void put_catalog(Buffer *out, const Rules *rules, Catalog catalog)
{
    put_key(out, CATALOG_NAMES[catalog]);
    put_open(out, '[');
    put_text(out, NULL);
    for (int entry = 1; entry <= rules_count(rules, catalog); entry++)
        put_text(out, rules_id(rules, catalog, entry));
    put_close(out, ']');
}

/* By the code of its glyph. */
static void put_tiles(Buffer *out, const Rules *rules)
{
    static const char *const BUILT_IN[TILE_COUNT] = {
        [TILE_UNSEEN] = "unseen", [TILE_WALL] = "wall",       [TILE_GROUND] = "ground",
        [TILE_STAIRS] = "stairs", [TILE_TRAP] = "trap",       [TILE_SHOP] = "shop",
        [TILE_WATER] = "water",   [TILE_LIBRARY] = "library", [TILE_RUBBLE] = "rubble"};

    put_key(out, CATALOG_NAMES[CATALOG_TILES]);
    put_open(out, '[');
    for (int glyph = 0; glyph < TILE_COUNT; glyph++) {
        const int entry = rules->content.terrain_of[glyph] ? terrain_of(rules, (Tile)glyph)->entry : 0;

        put_text(out, entry ? rules_id(rules, CATALOG_TILES, entry) : BUILT_IN[glyph]);
    }
    put_close(out, ']');
}

static void put_vocabulary(Buffer *out, const Rules *rules)
{
    static const Catalog NAMED[] = {CATALOG_ENEMIES, CATALOG_ITEMS, CATALOG_HAZARDS, CATALOG_MOVES,   CATALOG_SKILLS,
                                    CATALOG_EFFECTS, CATALOG_WARES, CATALOG_AFFIXES, CATALOG_COUNTERS};
    static const char *const SIDES[] = {"none", STANCES(AS_NAME) NULL};

    put_key(out, "vocabulary");
    put_open(out, '{');
    put_tiles(out, rules);
    for (int i = 0; i < COUNT_OF(NAMED); i++)
        put_catalog(out, rules, NAMED[i]);
    put_names(out, "directions", DIRECTION_NAMES);
    put_names(out, "modes", MODE_NAMES);
    put_names(out, "places", PLACE_NAMES);
    put_names(out, "states", MIND_NAMES);
    put_names(out, "sides", SIDES);
    put_names(out, "refusals", REFUSAL_CODES);
    put_close(out, '}');
}

static char glyph_of(const Rules *rules, Catalog catalog, int entry)
{
    if (catalog == CATALOG_TILES) {
        const char drawn_as = rules->tiles[terrain_of(rules, (Tile)entry)->entry].drawn_as;

        return (char)(drawn_as ? drawn_as : entry);
    }
    if (catalog == CATALOG_ENEMIES)
        return rules->enemies[entry].glyph;
    return (char)(catalog == CATALOG_ITEMS ? rules->items[entry].glyph : rules->hazards[entry].glyph);
}

/* A string for each, with a character for each number of its vocabulary. */
static void put_glyphs(Buffer *out, const Rules *rules)
{
    static const Catalog DRAWN[] = {CATALOG_TILES, CATALOG_ENEMIES, CATALOG_ITEMS, CATALOG_HAZARDS};

    put_key(out, "glyphs");
    put_open(out, '{');
    for (int i = 0; i < COUNT_OF(DRAWN); i++) {
        const int last = DRAWN[i] == CATALOG_TILES ? TILE_COUNT - 1 : rules_count(rules, DRAWN[i]);
        char glyphs[MAX_ENTRIES + 2] = {0};

        for (int entry = 0; entry <= last; entry++) {
            const char glyph = glyph_of(rules, DRAWN[i], entry);

            glyphs[entry] = (char)(glyph > ' ' && glyph <= '~' ? glyph : ' ');
        }
        put_text_field(out, CATALOG_NAMES[DRAWN[i]], glyphs);
    }
    put_close(out, '}');
}

void describe_task(const Task *task, const Ruleset *ruleset, int envs, Buffer *out)
{
    const Rules *rules = &ruleset->rules;
    const int kit = task->kit ? task->kit : rules->start.kit;

    put_open(out, '{');
    put_text_field(out, "type", "env");
    put_number_field(out, "version", PROTOCOL_VERSION);
    put_text_field(out, "rules", ruleset->id);
    put_number_field(out, "revision", task->revision ? task->revision : LATEST_REVISION);
    put_text_field(out, "kit", kit ? rules_id(rules, CATALOG_KITS, kit) : NULL);
    put_number_field(out, "envs", envs);
    put_number_field(out, "max_steps", task->max_steps);
    put_number_field(out, "window", task->space.window);
    put_layout(out, &task->space);
    put_actions(out, &task->space);
    put_vocabulary(out, rules);
    put_glyphs(out, rules);
    put_end(out);
}
