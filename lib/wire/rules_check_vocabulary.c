#include "wire/rules_check_vocabulary.h"

#include "gen/drawing.h"
#include "gen/vault.h"

#include <string.h>

static bool has_script_fields(const Script *script)
{
    return script_is_given(script) || script->area.count || script->only_if.count || script->windup || script->affects;
}

bool check_move_script(const Rules *rules, int kind, Error *error)
{
    const MoveKind *move = &rules->moves[kind];

    if (move->mechanism == MOVE_STEPS)
        return move->script.steps.count || fail_at(error, ".do", "is missing: a move needs steps, or a mechanism");
    if (!move->range || !move->cooldown)
        return fail_at(error, move->range ? ".cooldown" : ".range", "is missing");
    return !has_script_fields(&move->script) ||
           fail_at(error, ".mechanism", "give either a mechanism, or an area and steps of its own");
}

bool check_skill_script(const Rules *rules, int kind, Error *error)
{
    const SkillKind *skill = &rules->skills[kind];

    if (skill->mechanism != SKILL_STEPS)
        return !has_script_fields(&skill->script) ||
               fail_at(error, ".mechanism", "give either a mechanism, or an area and steps of its own");
    if (skill->amount[0] || skill->multiplier[0] || skill->effect || skill->turns[0])
        return fail_at(error, ".mechanism", "is missing, and amount, multiplier, effect and turns need one");
    return script_is_given(&skill->script) || !has_script_fields(&skill->script) ||
           fail_at(error, ".do", "is missing: an active skill needs steps, or a move to be like");
}

bool check_item_script(const Rules *rules, int kind, Error *error)
{
    const ItemKind *item = &rules->items[kind];
    const bool is_disguised = item->unknown_as || item->look_of;

    if (has_script_fields(&item->use.script) && !script_is_given(&item->use.script))
        return fail_at(error, ".use.do", "is missing: a use needs steps, or a move to be like");
    if ((item->charges.most || item->reusable || item->passive) && !item->carried)
        return fail_at(error, ".carried", "must be true for an item with charges, or one that is reusable or passive");
    if (is_disguised && (item->charges.most || item->reusable || item->passive))
        return fail(error, "an unknown item or a look cannot have charges, or be reusable or passive");
    return !item->look_of || !script_is_given(&item->use.script) ||
           fail_at(error, ".use", "a look has no use of its own");
}

bool check_tile(const Rules *rules, int entry, Error *error)
{
    const TileKind *tile = &rules->tiles[entry];
    const bool reshaped = tile->flags & (bit(TERRAIN_BLOCKS_STEP) | bit(TERRAIN_FLAMMABLE)) || tile->opens_to;

    if (tile->key && (!tile->opens_to || !rules->items[tile->key].carried || rules->items[tile->key].unknown_as))
        return fail_at(error, ".key", "a key needs opens_to, and must be an item that is carried and never unknown");
    if (reshaped && strchr("#.>SL", tile->glyph))
        return fail_at(error, ".glyph", "the built-in tile %c cannot be made to block, open or burn", tile->glyph);
    if (tile->leads_to.layout && tile->leads_to.arena)
        return fail_at(error, ".leads_to_arena", "give this or leads_to, not both");
    if (tile->scatter.count && strchr("@>SL", tile->glyph))
        return fail_at(error, ".scatter", "%c cannot be scattered", tile->glyph);
    if (rules->tiles[tile->opens_to].glyph == PLAYER_GLYPH || rules->tiles[tile->burns_to].glyph == PLAYER_GLYPH)
        return fail(error, "it cannot turn into @, which is no tile");
    return true;
}

static bool is_tile(const Rules *rules, char glyph)
{
    for (int entry = 1; entry <= rules_count(rules, CATALOG_TILES); entry++)
        if (rules->tiles[entry].glyph == glyph && glyph != PLAYER_GLYPH)
            return true;
    return strchr(TILE_CHARACTERS, glyph);
}

static bool check_legend(const Rules *rules, Slice legend, Error *error)
{
    FOR_EACH_IN (place, legend) {
        const Symbol *symbol = &rules->symbols[place];
        const TileKind *tile = &rules->tiles[symbol->tile];
        const bool solid = tile->glyph == TILE_WALL || tile->flags & bit(TERRAIN_BLOCKS_STEP) || tile->opens_to;

        if (drawing_symbol(rules, legend, symbol->glyph) != symbol)
            fail(error, "%c is in the legend twice", symbol->glyph);
        else if (symbol->glyph == TILE_WALL || symbol->glyph == PLAYER_GLYPH || tile->glyph == PLAYER_GLYPH)
            fail(error, "# and @ keep their own meanings");
        else if (solid && (symbol->enemy || symbol->item || symbol->pool || symbol->hazard))
            fail(error, "nothing can be put on a tile that blocks a step");
        else
            continue;
        return blame(error, ".legend[%d]", place - legend.first);
    }
    return true;
}

static int count_glyphs(const Vault *vault, char glyph)
{
    int count = 0;

    for (int cell = 0; cell < (int)size_cells(vault->size); cell++)
        count += vault->rows[cell] == glyph;
    return count;
}

static bool is_walled(const Vault *vault)
{
    const Rect inside = {1, 1, vault->size.width - 2, vault->size.height - 2};

    for (int cell = 0; cell < (int)size_cells(vault->size); cell++)
        if (vault->rows[cell] != TILE_WALL && !rect_contains(inside, point_of(vault->size, cell)))
            return false;
    return true;
}

bool check_vault_walls(const Rules *rules, int kind, Error *error)
{
    const Vault *vault = &rules->vaults[kind];
    Point door;

    if (vault->role == ROLE_VAULT && vault_door(vault, &door) == NO_DIRECTION)
        return fail_at(error, ".rows", "a vault is walled all round, but for one door (+) that is not in a corner");
    if (vault->role != ROLE_VAULT && (!is_walled(vault) || !count_glyphs(vault, TILE_GROUND)))
        return fail_at(error, ".rows",
                       "a chamber is walled all round, and has some plain ground: the generator opens its walls");
    if (vault->role == ROLE_ENTRANCE && count_glyphs(vault, PLAYER_GLYPH) != 1)
        return fail_at(error, ".rows", "an entrance has one @, where the player starts");
    if (vault->role == ROLE_EXIT && !count_glyphs(vault, TILE_STAIRS))
        return fail_at(error, ".rows", "an exit has a > for each way down");
    return true;
}

static bool has_role(const Rules *rules, VaultRole role)
{
    for (int kind = 1; kind <= rules_count(rules, CATALOG_VAULTS); kind++)
        if (rules->vaults[kind].role == role && rules->vaults[kind].spawn.count)
            return true;
    return false;
}

bool check_chambers(const Rules *rules, int entry, Error *error)
{
    const Layout *layout = &rules->layouts[entry];

    if (layout->mechanism != LAYOUT_CHAMBERS)
        return true;
    for (VaultRole role = ROLE_ROOM; role <= ROLE_EXIT; role++)
        if (!has_role(rules, role) && (role != ROLE_ROOM || layout->rooms.most > 2))
            return fail_at(error, ".mechanism", "chambers need a vault with a spawn and the role %s", ROLE_NAMES[role]);
    for (int i = 0; i < layout->features.count; i++)
        if (rules->vaults[layout->features.list[i]].role != ROLE_VAULT)
            return fail_at(error, ".features", "\"%s\" has another role than vault",
                           rules_id(rules, CATALOG_VAULTS, layout->features.list[i]));
    return true;
}

bool check_shared_legend(const Rules *rules, Error *error)
{
    return check_legend(rules, rules->floors.legend, error) || blame(error, ".floors");
}

bool check_vault_drawing(const Rules *rules, int kind, Error *error)
{
    const Vault *vault = &rules->vaults[kind];

    for (int cell = 0; cell < (int)size_cells(vault->size); cell++) {
        const char glyph = vault->rows[cell];
        const Symbol *symbol = drawing_symbol(rules, vault->legend, glyph);
        const bool is_mark = glyph == VAULT_DOOR || glyph == VAULT_LOOT || glyph == VAULT_GUARD ||
                             (glyph == PLAYER_GLYPH && vault->role == ROLE_ENTRANCE);
        const bool is_stairs = symbol ? rules->tiles[symbol->tile].glyph == TILE_STAIRS : glyph == TILE_STAIRS;

        if ((is_stairs && vault->role != ROLE_EXIT) || (!symbol && !is_mark && !is_tile(rules, glyph))) {
            fail(error, "the tile at x=%d is none of #.^~:SL+*e, the rules' own tiles and the legends",
                 point_of(vault->size, cell).x);
            return blame(error, ".rows[%d]", point_of(vault->size, cell).y);
        }
    }
    return check_legend(rules, vault->legend, error);
}

static bool check_drawn_floor(const Rules *rules, const DrawnFloor *drawn, Error *error)
{
    int starts = 0;

    for (int cell = 0; cell < (int)size_cells(drawn->size); cell++) {
        const char glyph = drawn->rows[cell];

        starts += glyph == PLAYER_GLYPH;
        if (glyph != PLAYER_GLYPH && glyph != TILE_UNSEEN && !is_tile(rules, glyph) &&
            !campaign_symbol(rules, drawn, glyph)) {
            fail(error, "%c at x=%d is neither a tile nor in a legend", glyph, point_of(drawn->size, cell).x);
            return blame(error, ".rows[%d]", point_of(drawn->size, cell).y);
        }
    }
    if (starts != 1)
        return fail_at(error, ".rows", "a floor has one @, where the player starts, and this one has %d", starts);
    return check_legend(rules, drawn->legend, error);
}

bool check_arena(const Rules *rules, int entry, Error *error)
{
    return check_drawn_floor(rules, &rules->arenas[entry].drawn, error);
}

bool check_campaign(const Rules *rules, Error *error)
{
    for (int i = 0; i < rules->campaign.floor_count; i++)
        if (!check_drawn_floor(rules, &rules->campaign.floors[i], error))
            return blame(error, ".campaign.floors[%d]", i);
    return check_legend(rules, rules->campaign.legend, error) || blame(error, ".campaign");
}

bool check_counters(const Rules *rules, Error *error)
{
    if (rules_count(rules, CATALOG_COUNTERS) > MAX_COUNTERS)
        return fail_at(error, ".counters", "there may be at most %d, and these are %d", MAX_COUNTERS,
                       rules_count(rules, CATALOG_COUNTERS));
    return true;
}

bool check_tile_steps(const Rules *rules, Error *error)
{
    for (int i = 0; i < rules->step_count; i++)
        if (rules->steps[i].kind == STEP_TILE && rules->tiles[rules->steps[i].entry].glyph == PLAYER_GLYPH)
            return fail_at(error, ".tiles", "a step turns a tile into @, which is no tile");
    return true;
}
