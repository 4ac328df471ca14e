/* What the rules and the window fix for every game of a batch: the numbers of actions and targets, and the record. */
#pragma once

#include "model/game.h"

enum { MAX_WINDOW = 127, LISTED_MONSTERS = 8, NO_TARGET = -1 };

/* Of fire, and of each skill: the aimed form, and then one for each direction. */
enum { FORMS = 1 + NO_DIRECTION };

enum { MAX_NUMBERED_ACTIONS = 2 * VERB_COUNT + (1 + MAX_SLOTS) * FORMS + 4 * MAX_PACK + 2 * MAX_ENTRIES + MAX_CHOICES };

/* After the name: the type of an element, and whether it is the player's to know. */
#define RECORD_FIELDS(X) \
    X(FIELD_SEED, "seed", "uint64", 8, false) \
    X(FIELD_SCORE, "score", "int64", 8, false) \
    X(FIELD_REWARD, "reward", "int64", 8, false) \
    X(FIELD_REWARD_PARTS, "reward_parts", "int64", 8, false) \
    X(FIELD_STEPS, "steps", "int32", 4, false) \
    X(FIELD_TERMINATED, "terminated", "bool", 1, false) \
    X(FIELD_TRUNCATED, "truncated", "bool", 1, false) \
    X(FIELD_WON, "won", "bool", 1, false) \
    X(FIELD_REFUSAL, "refusal", "uint8", 1, false) \
    X(FIELD_PLAYER, "player", "int32", 4, true) \
    X(FIELD_MONSTERS, "monsters", "int32", 4, true) \
    X(FIELD_OFFERS, "offers", "int32", 4, true) \
    X(FIELD_COUNTERS, "counters", "int32", 4, true) \
    X(FIELD_EFFECTS, "effects", "int16", 2, true) \
    X(FIELD_PACK, "pack", "int16", 2, true) \
    X(FIELD_SKILLS, "skills", "int16", 2, true) \
    X(FIELD_LEVELS, "levels", "uint8", 1, true) \
    X(FIELD_MASK, "mask", "bool", 1, true) \
    X(FIELD_MAP, "map", "uint8", 1, true)
typedef enum { RECORD_FIELDS(AS_ENUM) RECORD_FIELD_COUNT } RecordField;

#define LAYERS(X) \
    X(LAYER_TILE, "tile") \
    X(LAYER_VISIBLE, "visible") \
    X(LAYER_MONSTER, "monster") \
    X(LAYER_HEALTH, "health") \
    X(LAYER_SIDE, "side") X(LAYER_ITEM, "item") X(LAYER_HAZARD, "hazard") X(LAYER_THREAT, "threat")
typedef enum { LAYERS(AS_ENUM) LAYER_COUNT } Layer;

/* The columns of each table, with their values from `view`, `game` and the thing in the row. */
#define PLAYER_COLUMNS(X) \
    X("hp", player->actor.hp) \
    X("max_hp", player->actor.max_hp) \
    X("mp", player->mp) \
    X("max_mp", player->max_mp) \
    X("attack", player->actor.attack) \
    X("defense", player->actor.defense) \
    X("melee_bonus", player->melee_bonus) \
    X("ranged_bonus", player->ranged_bonus) \
    X("level", player->level) \
    X("xp", player->xp) \
    X("gold", player->gold) \
    X("food", player->food) \
    X("aim", player->aim) \
    X("facing", player->facing) \
    X("x", player->actor.at.x) \
    X("y", player->actor.at.y) \
    X("floor", view->floor) \
    X("turn", view->turn) \
    X("mode", view->mode) \
    X("place", view->place) \
    X("safe", rect_contains(view->start_room, player->actor.at)) \
    X("enemy_count", view->enemies_left)
#define MONSTER_COLUMNS(X) \
    X("kind", monster->kind) \
    X("dx", monster->at.x - view->player.actor.at.x) \
    X("dy", monster->at.y - view->player.actor.at.y) \
    X("hp", monster->hp) \
    X("max_hp", monster->max_hp) \
    X("attack", monster->attack) \
    X("defense", monster->defense) \
    X("state", monster->mind) \
    X("side", monster->stance + 1) \
    X("facing", game->rules->content.facing_in_use ? actor->facing : NO_DIRECTION) \
    X("move", monster->move) \
    X("turns", monster->move ? max_int(1, moves_turns_left(game, actor)) : 0)
#define OFFER_COLUMNS(X) \
    X("ware", offer->ware) X("price", offer->price) X("skill", offer->skill) X("level", offer->level)
#define EFFECT_COLUMNS(X) X("kind", effect->kind) X("turns", effect->turns) X("amount", effect->amount)
#define PACK_COLUMNS(X) \
    X("kind", stack->kind) \
    X("count", stack->count) \
    X("worn", stack->worn) \
    X("charges", stack->marks.charges) X("enchant", stack->marks.enchant) X("affix", stack->marks.affix)
#define SKILL_COLUMNS(X) X("kind", skill->kind) X("level", skill->level) X("cooldown", skill->cooldown)

typedef struct {
    const char *name, *type;
    bool observed;
    size_t offset;
    int rank, shape[3];
    const char *const *names; /* along its last axis, or for the map its first; they end with NULL */
} FieldLayout;

/* The numbers of one verb's actions, which are consecutive. */
typedef struct {
    int first, count;
} ActionRange;

/* A bit for each kind of item. */
typedef struct {
    uint64_t words[MAX_ENTRIES / 64 + 1];
} ItemSet;

typedef struct {
    const Rules *rules;
    int window; /* its side, which is odd */
    int action_count, target_count;
    ActionRange ranges[VERB_COUNT];
    Command commands[MAX_NUMBERED_ACTIONS];
    ItemSet needs[MAX_ENTRIES + 1]; /* by recipe */
    FieldLayout fields[RECORD_FIELD_COUNT];
    size_t record_size;
} Space;

void space_init(Space *space, const Rules *rules, int window);

/* Whether the action takes a target. */
static inline bool action_is_aimed(const Command *command)
{
    const Verb verb = command->verb;

    return command->direction == NO_DIRECTION &&
           (verb == VERB_FIRE || verb == VERB_SKILL || verb == VERB_USE || verb == VERB_THROW);
}

/* Targets are the window's cells, then the directions, and then the places of the pack. */
static inline int first_direction_target(const Space *space)
{
    return space->window * space->window;
}

static inline int first_pack_target(const Space *space)
{
    return first_direction_target(space) + NO_DIRECTION;
}

/* The place on the map of the window's first cell. */
static inline Point window_corner(const Space *space, Point player)
{
    return (Point){player.x - space->window / 2, player.y - space->window / 2};
}

static inline void *field_in(const Space *space, void *record, RecordField field)
{
    return (char *)record + space->fields[field].offset;
}

/* It strikes past the next tile, even one that nobody can stand on. */
static inline bool weapon_has_reach(const Rules *rules, int weapon)
{
    const Ability *melee = ability_at(rules, rules->content.item_melee[weapon]);

    return melee && area_is_straight(melee->area.kind);
}

static inline void item_set_add(ItemSet *set, int kind)
{
    set->words[kind / 64] |= UINT64_C(1) << kind % 64;
}
