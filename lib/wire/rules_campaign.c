#include "wire/rules_campaign.h"

#include "base/buffer.h"
#include "gen/drawing.h"
#include "grid/flood.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHUT = '#', OPEN = '.', PLENTY = MAX_CELLS };

typedef struct {
    const Rules *rules;
    Findings *findings;
    char path[2 * ID_SIZE]; /* of the rows */
    Floor floor;
    Tally earlier; /* the keys that the player may bring to this floor */
    char plan[MAX_CELLS];
    Flood flood;
} Survey;

static int cell_count(const Survey *survey)
{
    return (int)size_cells(survey->floor.map.size);
}

static int key_at(const Survey *survey, int cell)
{
    return terrain_of(survey->rules, (Tile)survey->floor.map.tiles[cell])->key;
}

static bool has_step(const Rules *rules, StepKind kind)
{
    for (int i = 0; i < rules->step_count; i++)
        if (rules->steps[i].kind == kind)
            return true;
    return false;
}

/* Of anything that can end a floor, or get round its walls, in a way that no drawing shows. */
static bool has_other_exits(const Rules *rules)
{
    for (const Step *step = rules->steps; step < rules->steps + rules->step_count; step++)
        if ((step->kind == STEP_TILE && rules->tiles[step->entry].glyph == TILE_STAIRS) ||
            ((step->kind == STEP_SUMMON || step->kind == STEP_TRANSFORM) && rules->enemies[step->entry].boss))
            return true;
    return has_step(rules, STEP_DESCEND) || has_step(rules, STEP_WIN);
}

static bool has_other_ways(const Rules *rules)
{
    for (const Step *step = rules->steps; step < rules->steps + rules->step_count; step++)
        if (step->kind == STEP_TILE && rules->tiles[step->from].glyph == TILE_WALL)
            return true;
    for (int i = 0; i < rules->area_count; i++)
        if (rules->areas[i].kind == AREA_JUMP)
            return true;
    return has_step(rules, STEP_TELEPORT);
}

/* What does not lie on a floor cannot be counted. */
static void count_given_items(const Rules *rules, Amount *items)
{
    for (const Step *step = rules->steps; step < rules->steps + rules->step_count; step++)
        if (step->kind == STEP_GIVE_ITEM || step->kind == STEP_DROP)
            items[step->entry] = PLENTY;
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ENEMIES); kind++)
        for (int i = 0; i < rules->enemies[kind].drop_count; i++)
            items[rules->enemies[kind].drops[i].item] = PLENTY;
    for (int kit = 1; kit <= rules_count(rules, CATALOG_KITS); kit++)
        for (int i = 0; i < rules->kits[kit].pack.stack_count; i++)
            items[rules->kits[kit].pack.stacks[i].kind] = PLENTY;
    for (int pool = 1; pool <= rules_count(rules, CATALOG_POOLS); pool++)
        for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++)
            items[kind] = rules->pools[pool].weights[kind] ? PLENTY : items[kind];
    for (int ware = 1; ware <= rules_count(rules, CATALOG_WARES); ware++)
        if (rules->wares[ware].item)
            items[rules->wares[ware].item] = PLENTY;
    /* A drop that names no item is drawn from those that spawn. */
    for (int kind = 1; items[0] && kind <= rules_count(rules, CATALOG_ITEMS); kind++)
        items[kind] = rules->items[kind].spawn.count ? PLENTY : items[kind];
    for (int recipe = 1; recipe <= rules_count(rules, CATALOG_RECIPES); recipe++)
        items[rules->recipes[recipe].makes] = PLENTY;
}

static bool is_reached(const Survey *survey, Point at)
{
    return size_contains(survey->floor.map.size, at) && survey->flood.steps[cell_of(survey->floor.map.size, at)];
}

static bool is_beside_reached(const Survey *survey, int cell)
{
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        if (is_reached(survey, point_step(point_of(survey->floor.map.size, cell), direction, 1)))
            return true;
    return false;
}

static Amount keys_in_reach(const Survey *survey, int key)
{
    Amount count = survey->earlier[key];

    for (int i = 0; i < survey->floor.item_count; i++)
        if (survey->floor.items[i].kind == key && is_reached(survey, survey->floor.items[i].at))
            count = amount_add(count, survey->floor.items[i].count);
    return count;
}

static void flood_plan(Survey *survey)
{
    flood_fill(&survey->flood, survey->floor.map.size, survey->plan, (char[]){SHUT, '\0'}, survey->floor.start);
}

static void shut_walls(Survey *survey)
{
    for (int cell = 0; cell < cell_count(survey); cell++)
        survey->plan[cell] = strchr(survey->rules->content.walls, survey->floor.map.tiles[cell]) ? SHUT : OPEN;
}

/* Opens every lock of this key at the flood's edge. Returns the cell of one, or -1. */
static int open_edge(Survey *survey, int key)
{
    int opened = -1;

    for (int cell = 0; cell < cell_count(survey); cell++)
        if (survey->plan[cell] == SHUT && key_at(survey, cell) == key && is_beside_reached(survey, cell)) {
            survey->plan[cell] = OPEN;
            opened = cell;
        }
    return opened;
}

/* The first stairs, or boss whose death makes them; or -1. */
static int find_exit(const Survey *survey, bool reached)
{
    const Floor *floor = &survey->floor;

    for (int cell = 0; cell < cell_count(survey); cell++)
        if (terrain_of(survey->rules, (Tile)floor->map.tiles[cell])->place == PLACE_STAIRS &&
            (!reached || survey->flood.steps[cell]))
            return cell;
    for (const Actor *enemy = floor->enemies; enemy < floor->enemies + floor->enemy_count; enemy++)
        if (survey->rules->enemies[enemy->kind].boss && (!reached || is_reached(survey, enemy->at)))
            return cell_of(floor->map.size, enemy->at);
    return -1;
}

/*
 * With all other locks open, and each key opening every lock of its kind that has been reached, no order of play does
 * better. Returns the cell of a lock that still stays shut, or -1. A lock that is only spare is no fault.
 */
static int find_shut_lock(Survey *survey, int key)
{
    shut_walls(survey);
    for (int cell = 0; cell < cell_count(survey); cell++)
        if (key_at(survey, cell) == key)
            survey->plan[cell] = SHUT;
    for (Amount spent = 0;; spent++) {
        flood_plan(survey);
        if (spent && find_exit(survey, true) >= 0)
            return -1;
        const int lock = open_edge(survey, key);

        if (lock < 0 || keys_in_reach(survey, key) <= spent)
            return lock;
    }
}

/* Gives the path of a cell's row, and returns its column. */
static int locate(const Survey *survey, int cell, char *path, size_t size)
{
    const Point at = point_of(survey->floor.map.size, cell);

    snprintf(path, size, "%s[%d]", survey->path, at.y);
    return at.x;
}

static void check_locks(Survey *survey)
{
    bool tried[MAX_ENTRIES + 1] = {true};
    char path[3 * ID_SIZE];

    for (int cell = 0; cell < cell_count(survey); cell++) {
        const int key = key_at(survey, cell);
        const int lock = tried[key] || survey->earlier[key] >= PLENTY ? -1 : find_shut_lock(survey, key);

        tried[key] = true;
        if (lock < 0)
            continue;
        const int x = locate(survey, lock, path, sizeof path);

        findings_warn(survey->findings, path, "the lock at x=%d can never be opened: no \"%s\" can be brought to it", x,
                      rules_id(survey->rules, CATALOG_ITEMS, key));
    }
}

static void check_floor(Survey *survey)
{
    const int way_out = find_exit(survey, false);
    char path[3 * ID_SIZE];

    if (way_out < 0 && !has_other_exits(survey->rules))
        findings_warn(survey->findings, survey->path, "this floor has no way out: draw stairs (>) or a boss");
    if (has_other_ways(survey->rules))
        return;
    shut_walls(survey);
    flood_plan(survey);
    if (way_out >= 0 && find_exit(survey, true) < 0) {
        const int x = locate(survey, way_out, path, sizeof path);

        findings_warn(survey->findings, path, "the way out at x=%d is walled off from the start", x);
    }
    check_locks(survey);
}

static void survey_floor(Survey *survey, const DrawnFloor *drawn)
{
    Random random = {0};

    survey->floor.number = 1;
    drawing_make_floor(survey->rules, 0, drawn, &survey->floor, &random);
    check_floor(survey);
    for (const Item *item = survey->floor.items; item < survey->floor.items + survey->floor.item_count; item++)
        survey->earlier[item->kind] = amount_add(survey->earlier[item->kind], item->count);
}

void rules_find_dead_ends(const Rules *rules, Findings *findings)
{
    if (!(rules->campaign.floor_count + rules_count(rules, CATALOG_ARENAS)) ||
        findings_have_error_in(findings, ".campaign") || findings_have_error_in(findings, ".arenas"))
        return;
    Survey *survey = allocate(sizeof *survey);

    survey->rules = rules;
    survey->findings = findings;
    count_given_items(rules, survey->earlier);
    for (int i = 0; i < rules->campaign.floor_count; i++) {
        snprintf(survey->path, sizeof survey->path, ".campaign.floors[%d].rows", i);
        survey_floor(survey, &rules->campaign.floors[i]);
    }
    /* An arena comes after floors that may have held any key. */
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++)
        survey->earlier[kind] = PLENTY;
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ARENAS); kind++) {
        snprintf(survey->path, sizeof survey->path, ".arenas.%s.rows", rules_id(rules, CATALOG_ARENAS, kind));
        survey_floor(survey, &rules->arenas[kind].drawn);
    }
    free(survey);
}
