#include "wire/rules_inert_parts.h"

#include "wire/vocabulary_shape.h"

typedef enum {
    OF_PLAYER = 1,
    OF_MONSTER = 2,
    OF_EFFECT = 4,
    OF_FLASK = 8,
    OF_OPEN_GROUND = 16,
    OF_BARRIER = 32,
    OF_HARMLESS = 64, /* a monster that may be no threat */
    OF_HAZARD = 128,
    OF_GEAR = 256,
    OF_ACTOR = OF_PLAYER | OF_MONSTER,
    OF_GROUND = OF_OPEN_GROUND | OF_BARRIER,
} HookBearer;

/* A trigger with no row fires on any actor. */
static const struct {
    unsigned bearers;
    const char *reason;
} FIRES_ON[TRIGGER_COUNT] = {
#define PLAYERS \
    { \
        OF_PLAYER, "here: it fires only on the player, and on what the player has" \
    }
#define MONSTERS \
    { \
        OF_MONSTER, "here: it fires only on a monster, or on an effect that one has" \
    }
#define STANDING \
    { \
        OF_ACTOR | OF_OPEN_GROUND, "on a tile that blocks a step: nobody stands there" \
    }
#define GROUND \
    { \
        OF_GROUND, "here: it fires only on a tile or a hazard" \
    }
    [ON_WAIT] = PLAYERS,
    [ON_USE] = PLAYERS,
    [ON_LEVEL] = PLAYERS,
    [ON_PICKUP] = PLAYERS,
    [ON_FLOOR] = PLAYERS,
    [ON_DEATH] = MONSTERS,
    [ON_NOTICE] = MONSTERS,
    [ON_START] = {OF_EFFECT, "here: it fires only on an effect"},
    [ON_END] = {OF_EFFECT | OF_HAZARD, "here: it fires only on an effect or a hazard"},
    [ON_TURN] = STANDING,
    [ON_STEP] = STANDING,
    [ON_EXPOSED] = GROUND,
    [ON_TICK] = GROUND,
    [ON_EQUIP] = {OF_GEAR, "here: it fires only on gear, or on an affix"},
    [ON_UNEQUIP] = {OF_GEAR, "here: it fires only on gear, or on an affix"},
    [ON_SHATTER] = {OF_FLASK, "here: it fires only on a fragile item"},
    [ON_LEAVE] = {OF_OPEN_GROUND, "here: it fires only on a hazard, or on a tile that can be stood on"},
    [ON_BUMP] = {OF_BARRIER | OF_HARMLESS,
                 "here: it fires only on a tile that blocks a step, or a monster that is no threat"},
    [ON_COLLIDE] = {OF_ACTOR | OF_BARRIER, "here: nobody collides with ground that does not block a step"},
};

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Entries of one glyph add up. */
static bool blocks_a_step(const Rules *rules, char glyph)
{
    for (const TileKind *tile = rules->tiles + 1; tile <= rules->tiles + rules_count(rules, CATALOG_TILES); tile++)
        if (tile->glyph == glyph && (tile->flags & bit(TERRAIN_BLOCKS_STEP) || tile->opens_to))
            return true;
    return glyph == TILE_WALL;
}

static bool may_be_harmless(const Rules *rules, int kind)
{
    const unsigned tame = bit(FLAG_INERT) | bit(FLAG_CHARMED);

    for (const Step *step = rules->steps; step < rules->steps + rules->step_count; step++)
        if ((step->kind == STEP_BECOME && step->choice == MOOD_ALLY) ||
            (step->kind == STEP_SUMMON && step->entry == kind && !step->hostile))
            return true;
    for (int i = 0; i < rules->symbol_count; i++)
        if (rules->symbols[i].enemy == kind && rules->symbols[i].ally)
            return true;
    for (int effect = 1; effect <= rules_count(rules, CATALOG_EFFECTS); effect++)
        if (rules->effects[effect].modifiers.flags & tame)
            return true;
    return rules->enemies[kind].faction || rules->enemies[kind].modifiers.flags & tame;
}

static unsigned bearers_at(const Whereabouts *where)
{
    const ItemKind *item = &where->rules->items[where->entry];

    switch (where->catalog) {
    case CATALOG_ENEMIES:
        return OF_MONSTER | (may_be_harmless(where->rules, where->entry) ? OF_HARMLESS : 0);
    case CATALOG_EFFECTS:
        return OF_ACTOR | OF_EFFECT | OF_HARMLESS;
    case CATALOG_ITEMS:
        return (item->slot || item->passive ? OF_PLAYER : 0) | (item->fragile ? OF_FLASK : 0) |
               (item->slot ? OF_GEAR : 0);
    case CATALOG_AFFIXES:
        return OF_PLAYER | OF_GEAR;
    case CATALOG_TILES:
        return blocks_a_step(where->rules, where->rules->tiles[where->entry].glyph) ? OF_BARRIER : OF_OPEN_GROUND;
    case CATALOG_HAZARDS:
        return OF_OPEN_GROUND | OF_HAZARD;
    case CATALOG_MOVES:
        return OF_ACTOR;
    default:
        return starts_with(where->within, "monsters.") ? OF_MONSTER | OF_HARMLESS : OF_PLAYER;
    }
}

const char *why_hook_is_inert(const Whereabouts *where, Trigger trigger)
{
    const unsigned needed = FIRES_ON[trigger].bearers ? FIRES_ON[trigger].bearers : OF_ACTOR;

    if (needed & bearers_at(where))
        return NULL;
    if (where->catalog == CATALOG_ITEMS && needed & OF_PLAYER)
        return trigger == ON_USE ? "on an item that is neither gear nor passive: its own steps go in use.do"
                                 : "on an item that is neither gear nor passive";
    return FIRES_ON[trigger].reason ? FIRES_ON[trigger].reason : "on a tile or a hazard: it fires only on an actor";
}

static bool is_in_a_use(const Whereabouts *where)
{
    const Rules *rules = where->rules;

    for (int kind = 1; where->catalog == CATALOG_MOVES && kind <= rules_count(rules, CATALOG_ITEMS); kind++)
        if (rules->items[kind].use.script.like == where->entry)
            return true;
    for (int kind = 1; where->catalog == CATALOG_MOVES && kind <= rules_count(rules, CATALOG_SKILLS); kind++)
        if (rules->skills[kind].script.like == where->entry)
            return true;
    if (where->catalog == CATALOG_SKILLS)
        return starts_with(where->within, "do[");
    return where->catalog == CATALOG_ITEMS && starts_with(where->within, "use.");
}

static const char *why_step_is_inert(const Whereabouts *where, const Step *step)
{
    const unsigned traits = step_traits(step->kind);
    const bool on_arrival = starts_with(where->within, "on.floor[") || starts_with(where->within, "player.on.floor[");

    if (on_arrival && !(traits & PERSONAL))
        return "in a floor hook, where only personal steps work, such as heal, effect, count and map";
    if (step->kind == STEP_STRIKE && bearers_at(where) & OF_GROUND)
        return "on a tile or a hazard, which has no attack to strike with: use damage";
    if (step_needs_choice_of_item(step) && !is_in_a_use(where))
        return "outside an item's use or a skill's, where the player chooses the item";
    return NULL;
}

static const char *why_area_is_inert(const Area *area)
{
    static const ByLevel NONE = {0};
    const unsigned from_the_user =
        bit(AREA_LINE) | bit(AREA_BOLT) | bit(AREA_CONE) | bit(AREA_BURST) | bit(AREA_RUN) | bit(AREA_JUMP);

    if (from_the_user & bit((int)area->kind) && memcmp(area->size, NONE, sizeof NONE) == 0)
        return "at size 0, where it covers no tile";
    return NULL;
}

static bool is_always_taken(const Tactic *tactic)
{
    return (tactic->kind == TACTIC_WAIT || tactic->kind == TACTIC_DO) && tactic->chance == 100 &&
           !tactic->only_if.count;
}

static const char *why_tactic_is_inert(const Whereabouts *where, const Tactic *tactic)
{
    const EnemyKind *kind = &where->rules->enemies[where->entry];

    if (tactic > &where->rules->tactics[kind->behavior.first] && is_always_taken(tactic - 1))
        return "after a tactic that is always taken: give that one an if or a chance";
    if (tactic->kind == TACTIC_SPECIAL && !kind->moves.count)
        return "while the kind has no moves";
    return NULL;
}

const char *why_part_is_inert(const Whereabouts *where, const Visit *visit)
{
    if (visit->field == STEP_SHAPE)
        return why_step_is_inert(where, visit->object);
    if (visit->field == AREA_SHAPE)
        return why_area_is_inert(visit->object);
    return visit->field == TACTIC_SHAPE ? why_tactic_is_inert(where, visit->object) : NULL;
}
