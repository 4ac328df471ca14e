#include "wire/rules_vaults.h"

#include "base/buffer.h"
#include "gen/vault.h"
#include "grid/flood.h"
#include "model/compile/compile.h"
#include "wire/rules_campaign.h"

#include <stdio.h>
#include <stdlib.h>

/* The first tile, other than the barriers, that cannot be reached from the door without crossing one; or -1. */
static int first_cut_off(const Vault *vault, Point door, const char *barriers)
{
    Flood *flood = allocate(sizeof *flood);
    int found = -1;

    flood_fill(flood, vault->size, vault->rows, barriers, door);
    for (int cell = 0; found < 0 && cell < (int)size_cells(vault->size); cell++)
        if (!flood->steps[cell] && !strchr(barriers, vault->rows[cell]))
            found = cell;
    free(flood);
    return found;
}

/* With the tile that each glyph stands for, or on. */
static Vault tiles_of(const Rules *rules, const Vault *vault)
{
    Vault bare = *vault;

    for (char *glyph = bare.rows; glyph < bare.rows + size_cells(bare.size); glyph++)
        *glyph = (char)vault_tile(rules, vault, *glyph);
    return bare;
}

/* The generator throws away any floor with such a tile. */
static bool check_reach(const Rules *rules, const Vault *vault, Point door, Error *error)
{
    const Vault bare = tiles_of(rules, vault);
    const int walled_off = first_cut_off(&bare, door, rules->content.walls);
    const int cell = walled_off >= 0 ? walled_off : first_cut_off(&bare, door, rules->content.dangers);

    if (cell < 0)
        return true;
    fail(error, "the tile at x=%d %s", point_of(vault->size, cell).x,
         walled_off >= 0 ? "is walled off" : "can be reached only over a trap or a peril");
    return blame(error, ".rows[%d]", point_of(vault->size, cell).y);
}

static bool share_an_ordinary_floor(const Rules *rules, const Spawn *one, const Spawn *other)
{
    for (int i = 0; i < one->count; i++)
        for (int j = 0; j < other->count; j++) {
            const int from = max_int(one->bands[i].from, other->bands[j].from);
            const int to = min_int(one->bands[i].to, other->bands[j].to);
            /* Two boss floors in a row mean that all are. */
            if (from <= to && (!is_boss_floor(rules, from) || (from < to && !is_boss_floor(rules, from + 1))))
                return true;
        }
    return false;
}

/* The start room must lie beside it, and open ground before its door, both inside the floor's outer wall. */
static bool fits(const Vault *vault, Direction way_out, const Layout *layout, Size floor)
{
    const int spare_width = floor.width - vault->size.width;
    const int spare_height = floor.height - vault->size.height;

    return min_int(spare_width, spare_height) >= 0 && max_int(spare_width, spare_height) > layout->room_side.least &&
           (way_out == NORTH || way_out == SOUTH ? spare_height : spare_width) >= 2;
}

static bool check_layouts(const Rules *rules, const Vault *vault, Direction way_out, Error *error)
{
    bool tried = false;
    bool met = false;

    for (int i = 1; i <= rules_count(rules, CATALOG_LAYOUTS); i++) {
        const Layout *layout = &rules->layouts[i];
        const bool meets = layout->vault_chance && share_an_ordinary_floor(rules, &vault->spawn, &layout->spawn);
        const Size turned = {layout->size.height, layout->size.width};

        if (meets &&
            (fits(vault, way_out, layout, layout->size) || (vault->rotates && fits(vault, way_out, layout, turned))))
            return true;
        tried |= layout->vault_chance > 0;
        met |= meets;
    }
    if (met)
        return fail_at(error, ".rows", "at %dx%d it is too large for every layout that could hold it",
                       vault->size.width, vault->size.height);
    if (tried)
        return fail_at(error, ".spawn", "each of its floors is a boss floor, or has no layout with a vault_chance");
    return fail(error, "no layout has a vault_chance");
}

static Point first_ground(const Vault *vault)
{
    const char *ground = memchr(vault->rows, TILE_GROUND, size_cells(vault->size));

    return point_of(vault->size, ground ? (int)(ground - vault->rows) : 0);
}

static void check_vaults(const Rules *rules, Findings *findings)
{
    const bool layouts_sound = !findings_have_error_in(findings, ".layouts");

    for (int kind = 1; kind <= rules_count(rules, CATALOG_VAULTS); kind++) {
        const Vault *vault = &rules->vaults[kind];
        Point door = {0};
        char path[2 * ID_SIZE];
        Error error;

        snprintf(path, sizeof path, ".vaults.%s", rules_id(rules, CATALOG_VAULTS, kind));
        if (findings_have_error_in(findings, path))
            continue;
        const Direction way_out = vault_door(vault, &door);

        const bool is_fitted = layouts_sound && vault->spawn.count && vault->role == ROLE_VAULT;

        if (vault->role != ROLE_VAULT)
            door = first_ground(vault);
        if (check_reach(rules, vault, door, &error) && (!is_fitted || check_layouts(rules, vault, way_out, &error)))
            continue;
        blame(&error, "%s", path);
        findings_warn(findings, error.path, "this vault can never be placed: %s", error.text);
    }
}

void rules_find_faulty_drawings(const Rules *rules, Findings *findings)
{
    Rules *compiled = NULL;

    if (findings_have_error_in(findings, ".tiles"))
        return;
    /* Rules with an error are not compiled, but their drawings can be judged all the same. */
    if (findings->errors) {
        compiled = memcpy(allocate(sizeof *compiled), rules, sizeof *compiled);
        compile_terrain(compiled);
    }
    check_vaults(compiled ? compiled : rules, findings);
    if (!findings_have_error_in(findings, ".enemies"))
        rules_find_dead_ends(compiled ? compiled : rules, findings);
    free(compiled);
}
