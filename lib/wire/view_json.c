#include "wire/view_json.h"

#include "model/displacement.h"
#include "wire/game_shape.h"

#include <limits.h>

#define SIGNED(key, member, ...) NUMBER(key, member, -LASTING, LASTING, __VA_ARGS__)
#define CHANCE(key, member) NUMBER(key, member, 0, 100, .default_value = 100)
#define RESISTANCES TALLY("resist", resist, -LASTING, LASTING, .names = DAMAGE_TYPE_NAMES)

#define SHAPE View
const Field PLAYER_VIEW_SHAPE[] = {
    INLINE(player, PLAYER_SHAPE),
    FIGURE("xp_next", xp_next, .flags = SHOWN),
    FIGURE("shot_cost", shot_cost, .flags = SHOWN),
    FIGURE("trap_damage", trap_damage, .flags = SHOWN),
    SIGNED("speed", speed, .default_value = NORMAL_SPEED),
    SIGNED("rank", rank),
    SIGNED("dexterity", dexterity),
    SIGNED("perception", perception),
    SIGNED("accuracy", accuracy),
    NUMBER("attack_bonus", attack_bonus, -AMOUNT_MAX, AMOUNT_MAX),
    SIGNED("dodge", dodge),
    SIGNED("block", block),
    SIGNED("sight", sight),
    RESISTANCES,
    SET("flags", flags, FLAG_NAMES),
    TALLY("armor", armor, -LASTING, LASTING, .names = BODY_PART_NAMES),
    TALLY("critical", critical, 0, 100, .names = CRITICAL_SOURCE_NAMES),
    TALLY("practice", practice, 0, 100, .catalog = CATALOG_ITEMS),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Forecast
static const Field FORECAST_SHAPE[] = {
    FIGURE("melee", melee, .flags = SHOWN), FIGURE("blows", blows, .flags = SHOWN),
    FIGURE("shot", shot, .flags = SHOWN),   FIGURE("shots", shots, .flags = SHOWN),
    FIGURE("hurts", hurts, .flags = SHOWN), FIGURE("blows_to_die", blows_to_die, .flags = SHOWN),
    CHANCE("melee_chance", melee_chance),   CHANCE("shot_chance", shot_chance),
    CHANCE("hurt_chance", hurt_chance),     FIGURE("melee_least", melee_least),
    FIGURE("melee_most", melee_most),       FIGURE("shot_least", shot_least),
    FIGURE("shot_most", shot_most),         FIGURE("hurts_least", hurts_least),
    FIGURE("hurts_most", hurts_most),       END_OF_SHAPE,
};
#undef SHAPE

static bool is_known(const void *intent, const Rules *rules)
{
    (void)rules;
    return ((const Intent *)intent)->known;
}

static bool is_announced(const void *intent, const Rules *rules)
{
    (void)rules;
    return ((const Intent *)intent)->announced;
}

static bool moves_player(const void *intent, const Rules *rules)
{
    (void)rules;
    return ((const Intent *)intent)->moves_player;
}

static bool facing_matters(const void *sighting, const Rules *rules)
{
    (void)sighting;
    return rules->content.facing_in_use;
}

static bool is_moved(const void *target, const Rules *rules)
{
    (void)rules;
    return ((const PreviewTarget *)target)->moved;
}

#define SHAPE Intent
static const Field INTENT_SHAPE[] = {
    CHOICE("do", tactic, TACTIC_NAMES, .shown_if = is_known),
    REF("move", move, CATALOG_MOVES),
    NUMBER("foe", foe, 1, INT_MAX),
    NUMBER("turns", turns, 1, INT_MAX),
    FIGURE("damage", damage, .shown_if = is_announced),
    NUMBER("to_x", landing.x, 0, MAX_SIDE, .shown_if = moves_player),
    NUMBER("to_y", landing.y, 0, MAX_SIDE, .shown_if = moves_player),
    BOOL("covered", covered),
    END_OF_SHAPE,
};
#undef SHAPE

static bool displaces_player(const void *move, const Rules *rules)
{
    (void)rules;
    return ((const UnannouncedMove *)move)->moves_player;
}

#define SHAPE UnannouncedMove
const Field UNANNOUNCED_SHAPE[] = {
    NUMBER("enemy", enemy, 1, INT_MAX, .flags = REQUIRED),
    REF("move", move, CATALOG_MOVES, .flags = REQUIRED),
    NUMBER("x", at.x, 0, MAX_SIDE, .flags = REQUIRED),
    NUMBER("y", at.y, 0, MAX_SIDE, .flags = REQUIRED),
    FIGURE("damage", damage, .flags = REQUIRED),
    NUMBER("to_x", landing.x, 0, MAX_SIDE, .shown_if = displaces_player),
    NUMBER("to_y", landing.y, 0, MAX_SIDE, .shown_if = displaces_player),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE WatchedTile
const Field WATCHED_SHAPE[] = {
    NUMBER("enemy", enemy, 1, INT_MAX, .flags = REQUIRED),
    INLINE(at, POINT_SHAPE),
    END_OF_SHAPE,
};
#undef SHAPE

static bool blow_moves_player(const void *blow, const Rules *rules)
{
    (void)rules;
    return ((const Displacement *)blow)->moves_player;
}

static bool blow_moves_enemy(const void *blow, const Rules *rules)
{
    (void)rules;
    return ((const Displacement *)blow)->moves_enemy;
}

#define SHAPE Displacement
const Field DISPLACEMENT_SHAPE[] = {
    CHOICE("direction", direction, DIRECTION_NAMES, .flags = SHOWN),
    NUMBER("enemy", enemy, 1, INT_MAX, .flags = REQUIRED),
    NUMBER("to_x", landing.x, 0, MAX_SIDE, .shown_if = blow_moves_player),
    NUMBER("to_y", landing.y, 0, MAX_SIDE, .shown_if = blow_moves_player),
    FIGURE("damage", damage, .shown_if = blow_moves_player),
    NUMBER("enemy_to_x", enemy_landing.x, 0, MAX_SIDE, .shown_if = blow_moves_enemy),
    NUMBER("enemy_to_y", enemy_landing.y, 0, MAX_SIDE, .shown_if = blow_moves_enemy),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Sighting
static const Field DISTANT_SHAPE[] = {
    NUMBER("id", id, 1, INT_MAX, .flags = REQUIRED),
    REF("kind", kind, CATALOG_ENEMIES, .flags = REQUIRED),
    INLINE(at, POINT_SHAPE),
    FIGURE("hp", hp, .flags = REQUIRED),
    NUMBER("max_hp", max_hp, 1, AMOUNT_MAX, .flags = REQUIRED),
    CHOICE("side", stance, STANCE_NAMES),
    END_OF_SHAPE,
};

const Field SIGHTING_SHAPE[] = {
    NUMBER("id", id, 1, INT_MAX, .flags = REQUIRED),
    REF("kind", kind, CATALOG_ENEMIES, .flags = REQUIRED),
    INLINE(at, POINT_SHAPE),
    FIGURE("hp", hp, .flags = REQUIRED),
    NUMBER("max_hp", max_hp, 1, AMOUNT_MAX, .flags = REQUIRED),
    FIGURE("attack", attack, .flags = REQUIRED),
    FIGURE("defense", defense, .flags = REQUIRED),
    NUMBER("armor_break", armor_break, 0, 100, .flags = SHOWN),
    CHOICE("state", mind, MIND_NAMES, .flags = SHOWN),
    OBJECT("forecast", forecast, FORECAST_SHAPE),
    SIGNED("speed", speed, .default_value = NORMAL_SPEED),
    SIGNED("rank", rank),
    RESISTANCES,
    LIST("effects", effects, effect_count, EFFECT_SHAPE),
    REF("move", move, CATALOG_MOVES),
    OBJECT("intent", intent, INTENT_SHAPE),
    CHOICE("side", stance, STANCE_NAMES),
    SET("flags", flags, FLAG_NAMES),
    CHOICE("facing", facing, DIRECTION_NAMES, .shown_if = facing_matters),
    BOOL("holds_loot", holds_loot),
    NUMBER("lifetime", lifetime, 0, LASTING),
    TALLY("counters", counters, 0, LASTING, .catalog = CATALOG_COUNTERS),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Change
static const Field CHANGE_SHAPE[] = {
    CHOICE("figure", figure, FIGURE_NAMES, .flags = SHOWN),
    FIGURE("before", before, .flags = SHOWN),
    FIGURE("after", after, .flags = SHOWN),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Offer
const Field WARE_OFFER_SHAPE[] = {
    REF("id", ware, CATALOG_WARES, .flags = REQUIRED),
    FIGURE("price", price, .flags = REQUIRED),
    LIST("changes", changes, change_count, CHANGE_SHAPE, .flags = SHOWN),
    END_OF_SHAPE,
};

const Field SKILL_OFFER_SHAPE[] = {
    REF("id", skill, CATALOG_SKILLS, .flags = REQUIRED),
    NUMBER("level", level, 1, MAX_SKILL_LEVEL, .flags = REQUIRED),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Risk
const Field RISK_SHAPE[] = {
    CHOICE("by", by, MEANS_NAMES),
    REF("hazard", hazard, CATALOG_HAZARDS),
    REF("move", move, CATALOG_MOVES),
    REF("tile", tile, CATALOG_TILES),
    FIGURE("damage", damage, .flags = SHOWN),
    BOOL("deadly", deadly, .flags = SHOWN),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE PreviewTarget
static const Field TARGET_SHAPE[] = {
    NUMBER("id", id, 1, INT_MAX, .flags = SHOWN),
    FIGURE("damage", damage, .flags = SHOWN),
    BOOL("kills", kills, .flags = SHOWN),
    CHANCE("chance", chance),
    NUMBER("to_x", landing.x, 0, MAX_SIDE, .shown_if = is_moved),
    NUMBER("to_y", landing.y, 0, MAX_SIDE, .shown_if = is_moved),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Preview
static const Field PREVIEW_SHAPE[] = {
    LIST("tiles", tiles, tile_count, POINT_SHAPE, .flags = SHOWN),
    LIST("targets", targets, target_count, TARGET_SHAPE, .flags = SHOWN),
    BOOL("one_at_random", one_at_random, .flags = SHOWN),
    BOOL("lands_unseen", lands_unseen),
    REF("hazard", hazard, CATALOG_HAZARDS),
    BOOL("catches_player", catches_player),
    BOOL("stunned", stunned),
    FIGURE("hp_cost", hp_cost, .flags = SHOWN),
    FIGURE("mp_cost", mp_cost, .flags = SHOWN),
    END_OF_SHAPE,
};
#undef SHAPE

void list_write(const Field *shape, const void *elements, int count, size_t stride, const Rules *rules, Buffer *out)
{
    put_open(out, '[');
    for (int i = 0; i < count; i++) {
        put_open(out, '{');
        shape_write(shape, member_at(elements, (size_t)i * stride), rules, out);
        put_close(out, '}');
    }
    put_close(out, ']');
}

void view_write_player(const View *view, Buffer *out)
{
    put_open(out, '{');
    shape_write(PLAYER_VIEW_SHAPE, view, view->rules, out);
    put_close(out, '}');
}

void view_write_enemies(const View *view, Buffer *out)
{
    list_write(SIGHTING_SHAPE, view->enemies, view->enemy_count, sizeof(Sighting), view->rules, out);
}

void view_write_distant_enemies(const View *view, Buffer *out)
{
    list_write(DISTANT_SHAPE, view->enemies + view->enemy_count, view->distant_count, sizeof(Sighting), view->rules,
               out);
}

void view_write_items(const View *view, Buffer *out)
{
    list_write(ITEM_SHAPE, view->items, view->item_count, sizeof(Item), view->rules, out);
}

void view_write_offers(const View *view, Buffer *out)
{
    const Field *shape = view->offer_count && view->offers[0].skill ? SKILL_OFFER_SHAPE : WARE_OFFER_SHAPE;

    list_write(shape, view->offers, view->offer_count, sizeof(Offer), view->rules, out);
}

void preview_write(const Rules *rules, const Preview *preview, Buffer *out)
{
    put_open(out, '{');
    shape_write(PREVIEW_SHAPE, preview, rules, out);
    put_key(out, "landing");
    if (preview->lands)
        put_point(out, preview->landing);
    else
        put_text(out, NULL);
    if (preview->aimable) {
        put_key(out, "reach");
        list_write(POINT_SHAPE, preview->reach, preview->reach_count, sizeof(Point), rules, out);
    }
    if (preview->rehearsed) {
        put_key(out, "certain");
        put_bool(out, preview->certain);
        put_number_field(out, "damage_after", preview->damage_after);
        put_key(out, "outcome");
        events_write(rules, &preview->outcome, false, out);
    }
    put_close(out, '}');
}
