#include "model/compile/compile.h"

#include <string.h>

static void add_glyph(char *glyphs, char glyph)
{
    glyphs[strlen(glyphs)] = glyph;
}

/* Place 0 is the unseen, which has no flags. */
static Terrain *terrain_for(Content *content, char glyph)
{
    uint8_t *place = &content->terrain_of[(unsigned char)glyph];

    if (!*place) {
        add_glyph(content->tiles, glyph);
        *place = (uint8_t)strlen(content->tiles);
        content->terrains[*place].ground.time = TURN_COST;
    }
    return &content->terrains[*place];
}

static void lower_built_in_tiles(Rules *rules)
{
    Content *content = &rules->content;

    content->terrains[0].ground.time = TURN_COST;
    for (const char *glyph = TILE_CHARACTERS; *glyph; glyph++)
        terrain_for(content, *glyph);
    terrain_for(content, TILE_WALL)->flags =
        bit(TERRAIN_BLOCKS_STEP) | bit(TERRAIN_BLOCKS_SIGHT) | bit(TERRAIN_BLOCKS_SHOT);
    terrain_for(content, TILE_TRAP)->flags = bit(TERRAIN_TRAP);
    terrain_for(content, TILE_STAIRS)->place = PLACE_STAIRS;
    terrain_for(content, TILE_SHOP)->place = PLACE_SHOP;
    terrain_for(content, TILE_LIBRARY)->place = PLACE_LIBRARY;
    terrain_for(content, TILE_WATER)->ground = rules->terrain.water;
    terrain_for(content, TILE_RUBBLE)->ground = rules->terrain.rubble;
}

static void add_ground(TerrainKind *ground, const TerrainKind *more)
{
    ground->time = more->time != TURN_COST ? more->time : ground->time;
    ground->effect = more->effect ? more->effect : ground->effect;
    ground->douses |= more->douses;
    ground->modifiers.flags |= more->modifiers.flags;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        ground->modifiers.traits[trait] += more->modifiers.traits[trait];
    for (DamageType type = 0; type < DAMAGE_TYPE_COUNT; type++)
        ground->modifiers.resist[type] += more->modifiers.resist[type];
}

/* An entry adds to a built-in tile of the same glyph, and to any entry before it. */
static void add_entry(Rules *rules, int entry)
{
    const TileKind *kind = &rules->tiles[entry];
    Terrain *terrain = terrain_for(&rules->content, kind->glyph);

    terrain->entry = entry;
    terrain->flags |= kind->flags;
    add_ground(&terrain->ground, &kind->ground);
    if (kind->leads_to.layout || kind->leads_to.arena) {
        terrain->leads_to = kind->leads_to;
        terrain->place = PLACE_STAIRS;
    }
    if (kind->opens_to) {
        terrain->opens_to = rules->tiles[kind->opens_to].glyph;
        terrain->key = kind->key;
        terrain->flags |= bit(TERRAIN_BLOCKS_STEP);
    }
    if (kind->flags & bit(TERRAIN_FLAMMABLE))
        terrain->burns_to = (char)(kind->burns_to ? rules->tiles[kind->burns_to].glyph : TILE_GROUND);
    terrain->spares = kind->spares.count ? kind->spares : terrain->spares;
    terrain->powers.bonuses = kind->powers.bonuses.count ? kind->powers.bonuses : terrain->powers.bonuses;
    for (Trigger trigger = 0; trigger < TRIGGER_COUNT; trigger++)
        if (kind->powers.hooks[trigger].count)
            terrain->powers.hooks[trigger] = kind->powers.hooks[trigger];
}

static bool may_open(const Rules *rules, char glyph, const Terrain *terrain)
{
    for (int i = 0; i < rules->step_count && glyph != TILE_WALL; i++)
        if (rules->steps[i].kind == STEP_TILE && rules->tiles[rules->steps[i].from].glyph == glyph)
            return true;
    return glyph != TILE_WALL && (terrain->opens_to || terrain->burns_to || terrain->powers.hooks[ON_BUMP].count ||
                                  terrain->powers.hooks[ON_EXPOSED].count);
}

static void note_terrain(Rules *rules, char glyph, Terrain *terrain)
{
    Content *content = &rules->content;
    const bool blocks = terrain_is(terrain, TERRAIN_BLOCKS_STEP);
    const bool wall = blocks && !may_open(rules, glyph, terrain);

    if (blocks && (!terrain->opens_to || terrain->key))
        add_glyph(content->barriers, glyph);
    if (wall)
        add_glyph(content->walls, glyph);
    if (wall || terrain_is(terrain, TERRAIN_PERILOUS) || terrain_is(terrain, TERRAIN_TRAP))
        add_glyph(content->dangers, glyph);
    terrain->is_quiet = !terrain_is(terrain, TERRAIN_PERILOUS) && !terrain_is(terrain, TERRAIN_TRAP) &&
                        !terrain->ground.effect && !terrain->powers.hooks[ON_TURN].count;
    content->ground_may_confine |= (blocks && glyph != TILE_WALL) || terrain_is(terrain, TERRAIN_PERILOUS);
    content->screens_in_use |= terrain_is(terrain, TERRAIN_BLOCKS_SHOT) && !terrain_is(terrain, TERRAIN_BLOCKS_SIGHT);
    content->spares_in_use |= terrain->spares.count > 0;
    content->terrain_changes |= terrain->opens_to || terrain->burns_to;
    content->terrain_reacts |= terrain->burns_to || terrain->powers.hooks[ON_EXPOSED].count;
}

void compile_terrain(Rules *rules)
{
    Content *content = &rules->content;

    lower_built_in_tiles(rules);
    for (int entry = 1; entry <= rules_count(rules, CATALOG_TILES); entry++)
        if (rules->tiles[entry].glyph != PLAYER_GLYPH)
            add_entry(rules, entry);
    lower_trap(rules, &terrain_for(content, TILE_TRAP)->powers);
    for (const char *glyph = content->tiles; *glyph; glyph++)
        note_terrain(rules, *glyph, terrain_for(content, *glyph));
    for (int i = 0; i < rules->step_count; i++)
        content->terrain_changes |= rules->steps[i].kind == STEP_TILE;
    memcpy(content->known_tiles, content->tiles, sizeof content->tiles);
    add_glyph(content->known_tiles, TILE_UNSEEN);
}
