#include "wire/game_shape.h"

#include "model/game.h"
#include "wire/rules_shape.h"

#define HASH_SCHEMA "{\"type\":\"string\",\"pattern\":\"^[0-9a-f]{16}$\"}"

#define SHAPE Point
const Field POINT_SHAPE[] = {
    NUMBER("x", x, 0, MAX_SIDE - 1, .flags = REQUIRED, .help = "From 0 at the left."),
    NUMBER("y", y, 0, MAX_SIDE - 1, .flags = REQUIRED, .help = "From 0 at the top."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Rect
const Field RECT_SHAPE[] = {
    NUMBER("x", x, 0, MAX_SIDE - 1, .flags = REQUIRED),
    NUMBER("y", y, 0, MAX_SIDE - 1, .flags = REQUIRED),
    NUMBER("w", w, 1, MAX_SIDE, .flags = REQUIRED),
    NUMBER("h", h, 1, MAX_SIDE, .flags = REQUIRED),
    END_OF_SHAPE,
};
#undef SHAPE

static bool has_size(const void *rect, const Rules *rules)
{
    (void)rules;
    return ((const Rect *)rect)->w > 0;
}

static bool rules_have_counters(const void *player, const Rules *rules)
{
    (void)player;
    return rules_count(rules, CATALOG_COUNTERS) > 0;
}

const char *tile_glyphs(const Rules *rules)
{
    return rules->content.tiles;
}

const char *known_tile_glyphs(const Rules *rules)
{
    return rules->content.known_tiles;
}

static bool rules_have_food(const void *player, const Rules *rules)
{
    (void)player;
    return rules->hunger.food || rules->hunger.most_food;
}

#define SHAPE Rect
static const Field VAULT_RECT_SHAPE[] = {
    NUMBER("x", x, 0, MAX_SIDE, .shown_if = has_size),
    NUMBER("y", y, 0, MAX_SIDE, .shown_if = has_size),
    NUMBER("w", w, 0, MAX_SIDE),
    NUMBER("h", h, 0, MAX_SIDE),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Item
const Field ITEM_SHAPE[] = {
    REF("kind", kind, CATALOG_ITEMS, .flags = REQUIRED),
    INLINE(at, POINT_SHAPE),
    NUMBER("count", count, 1, AMOUNT_MAX, .flags = SHOWN, .default_value = 1),
    INLINE(marks, ITEM_MARKS_SHAPE),
    END_OF_SHAPE,
};

static const Field SAVED_ITEM_SHAPE[] = {INCLUDE(ITEM_SHAPE),
                                         BOOL("seen", seen),
                                         BOOL("passed", passed),
                                         BOOL("no_room", no_room, .help = "It was passed because the pack was full."),
                                         BOOL("gone", gone, .help = "It is only remembered."),
                                         END_OF_SHAPE};
#undef SHAPE

#define SHAPE Hazard
const Field HAZARD_SHAPE[] = {
    REF("kind", kind, CATALOG_HAZARDS, .flags = REQUIRED),
    INLINE(at, POINT_SHAPE),
    NUMBER("turns", turns, 1, LARGE, .flags = REQUIRED),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Threat
const Field THREAT_SHAPE[] = {NUMBER("enemy", enemy, 1, 2000 * LARGE, .flags = REQUIRED), INLINE(at, POINT_SHAPE),
                              END_OF_SHAPE};
#undef SHAPE

#define SHAPE Timer
static const Field TIMER_SHAPE[] = {
    INLINE(at, POINT_SHAPE),
    NUMBER("turns", turns, 1, LASTING, .flags = REQUIRED),
    FIELD("tile", FIELD_GLYPH, tile, .flags = REQUIRED),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Point
static const Field AIM_SHAPE[] = {NUMBER("x", x, 0, MAX_SIDE - 1), NUMBER("y", y, 0, MAX_SIDE - 1), END_OF_SHAPE};
#undef SHAPE

static const Field COOLDOWN_SHAPE[] = {{NULL, FIELD_NUMBER, .size = sizeof(int), .most = LARGE}};

#define SHAPE Effect
const Field EFFECT_SHAPE[] = {
    REF("id", kind, CATALOG_EFFECTS, .flags = REQUIRED),
    FIGURE("amount", amount, .flags = SHOWN),
    NUMBER("turns", turns, 1, LARGE, .flags = REQUIRED),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Skill
static const Field SKILL_SHAPE[] = {
    REF("id", kind, CATALOG_SKILLS, .flags = REQUIRED),
    NUMBER("level", level, 1, MAX_SKILL_LEVEL, .flags = SHOWN, .default_value = 1),
    NUMBER("slot", slot, 1, MAX_SLOTS,
           .help = "Active skills take the slots in the order listed. A passive one has none."),
    NUMBER("cooldown", cooldown, 0, LARGE, .flags = SHOWN),
    BOOL("granted", granted, .help = "An item gives it."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Actor
static const Field LISTED_ENEMY_SHAPE[] = {
    REF("kind", kind, CATALOG_ENEMIES, .flags = REQUIRED),
    INLINE(at, POINT_SHAPE),
    NUMBER("hp", hp, 1, AMOUNT_MAX, .default_value = UNROLLED, .help = "Also its max HP. A figure left out is rolled."),
    FIGURE("attack", attack, .default_value = UNROLLED),
    FIGURE("defense", defense, .default_value = UNROLLED),
    CHOICE("state", mind, MIND_NAMES, .help = "What it is doing at first, such as sleep."),
    CHOICE("facing", facing, DIRECTION_NAMES, .help = "It matters only where the rules ask about it."),
    CHOICE("side", allegiance, ALLEGIANCE_NAMES, .help = "It replaces its faction's."),
    END_OF_SHAPE,
};

static const Field SAVED_ENEMY_SHAPE[] = {
    NUMBER("id", id, 1, 1000 * LARGE, .flags = REQUIRED),
    REF("kind", kind, CATALOG_ENEMIES, .flags = REQUIRED),
    INLINE(at, POINT_SHAPE),
    NUMBER("hp", hp, 1, AMOUNT_MAX, .flags = REQUIRED),
    NUMBER("max_hp", max_hp, 1, AMOUNT_MAX, .flags = REQUIRED),
    FIGURE("attack", attack, .flags = REQUIRED),
    FIGURE("defense", defense, .flags = REQUIRED),
    OBJECT("home", home, POINT_SHAPE, .flags = REQUIRED),
    CHOICE("state", mind, MIND_NAMES),
    NUMBER("patience", patience, 0, LARGE),
    NUMBER("armor_break", armor_break, 0, 100),
    LIST("effects", effects, effect_count, EFFECT_SHAPE),
    NUMBER("energy", energy, -2 * MOST_SPEED, 0),
    NUMBER("mending", mending, 0, FINE - 1),
    CHOICE("heading", heading, DIRECTION_NAMES),
    REF("move", move, CATALOG_MOVES),
    FIGURE("announced_on", announced_on),
    NUMBER("recharge", recharge, 0, LARGE),
    NUMBER("summons", summons, 0, LARGE),
    BOOL("summoned", summoned),
    OBJECT("aim", aim, AIM_SHAPE),
    CHOICE("side", allegiance, ALLEGIANCE_NAMES),
    CHOICE("facing", facing, DIRECTION_NAMES),
    BOOL("followed", followed),
    BOOL("panicked", panicked),
    NUMBER("lifetime", lifetime, 0, LASTING),
    FIGURE("stolen_gold", stolen_gold),
    LIST("stolen", stolen, stolen_count, STACK_SHAPE),
    LIST("cooldowns", cooldowns, cooldown_count, COOLDOWN_SHAPE),
    TALLY("counters", counters, 0, LARGE, .catalog = CATALOG_COUNTERS),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Player
const Field PLAYER_SHAPE[] = {
    INLINE(actor.at, POINT_SHAPE),
    CHOICE("facing", facing, DIRECTION_NAMES, .flags = REQUIRED),
    NUMBER("hp", actor.hp, 1, AMOUNT_MAX, .flags = REQUIRED),
    NUMBER("max_hp", actor.max_hp, 1, AMOUNT_MAX, .flags = REQUIRED),
    FIGURE("mp", mp, .flags = REQUIRED),
    FIGURE("max_mp", max_mp, .flags = REQUIRED),
    FIGURE("attack", actor.attack, .flags = REQUIRED),
    FIGURE("defense", actor.defense, .flags = REQUIRED),
    NUMBER("level", level, 1, AMOUNT_MAX, .flags = REQUIRED),
    FIGURE("xp", xp, .flags = REQUIRED),
    FIGURE("gold", gold, .flags = REQUIRED),
    FIGURE("melee_bonus", melee_bonus, .flags = REQUIRED),
    FIGURE("ranged_bonus", ranged_bonus, .flags = REQUIRED),
    LIST("skills", skills, skill_count, SKILL_SHAPE, .flags = SHOWN),
    LIST("effects", actor.effects, actor.effect_count, EFFECT_SHAPE, .flags = SHOWN),
    LIST("pack", pack.stacks, pack.stack_count, STACK_SHAPE),
    NUMBER("food", food, 0, LARGE, .shown_if = rules_have_food, .help = "Turns of it left."),
    NUMBER("aim", aim, 0, 100, .help = "Turns spent on aim."),
    NUMBER("lent_hp", lent_hp, -AMOUNT_MAX, AMOUNT_MAX, .help = "The part of max_hp that traits give."),
    NUMBER("energy", actor.energy, 0, MOST_SPEED),
    NUMBER("mending", actor.mending, 0, FINE - 1, .help = "Thousandths of an HP regained."),
    TALLY("uses", uses, 0, 1000 * LARGE, .catalog = CATALOG_ITEMS, .help = "Of each weapon, toward practice."),
    TALLY("counters", actor.counters, 0, LARGE, .catalog = CATALOG_COUNTERS, .shown_if = rules_have_counters),
    END_OF_SHAPE,
};

#define DERIVED(key) FOREIGN(key, "{}", .help = "Passed over: it follows from the other fields.")
const Field PLAYER_FILE_SHAPE[] = {
    HEADER("player"),    INCLUDE(PLAYER_SHAPE), DERIVED("xp_next"),   DERIVED("shot_cost"),    DERIVED("trap_damage"),
    DERIVED("speed"),    DERIVED("rank"),       DERIVED("dexterity"), DERIVED("perception"),   DERIVED("accuracy"),
    DERIVED("dodge"),    DERIVED("block"),      DERIVED("sight"),     DERIVED("resist"),       DERIVED("armor"),
    DERIVED("critical"), DERIVED("practice"),   DERIVED("flags"),     DERIVED("attack_bonus"), END_OF_SHAPE,
};
#undef SHAPE

static const Field SET_PIECE_SHAPE[] = {{NULL, FIELD_REF, .size = sizeof(int), .catalog = CATALOG_VAULTS}};

#define SHAPE Floor
static const Field GROUND_PLAN_SHAPE[] = {
    REF("layout", layout, CATALOG_LAYOUTS, .flags = UNHASHED, .help = "How it was dug."),
    ROWS("tiles", map.tiles, map.size, NULL, .alphabet_of = tile_glyphs, .flags = REQUIRED, .most = MAX_SIDE,
         .help = "The rows of the map, from the top."),
    OBJECT("start", start, POINT_SHAPE, .flags = REQUIRED | UNHASHED, .help = "Where the player arrives."),
    LIST("rooms", rooms, room_count, RECT_SHAPE, .flags = SHOWN,
         .help = "The ground of each room. The first is the safe start room."),
    OBJECT("vault", vault, VAULT_RECT_SHAPE, .flags = UNHASHED, .help = "Where its vault lies, walls included."),
    LIST("more_vaults", more_vaults, more_vault_count, RECT_SHAPE, .flags = UNHASHED, .help = "Where any others lie."),
    REF("arena", arena, CATALOG_ARENAS, .flags = UNHASHED, .help = "The arena that it is."),
    LIST("hazards", hazards, hazard_count, HAZARD_SHAPE),
    END_OF_SHAPE,
};

const Field FLOOR_SHAPE[] = {
    HEADER("floor"),
    FOREIGN("seed", "{\"type\":\"string\",\"minLength\":1,\"maxLength\":64}", .help = "The seed that made it."),
    NUMBER("floor", number, 1, MAX_FLOOR, .help = "Its number. Left out, it is the next."),
    NUMBER("width", map.size.width, 1, MAX_SIDE, .help = "Must agree with the tiles."),
    NUMBER("height", map.size.height, 1, MAX_SIDE, .help = "Must agree with the tiles."),
    INCLUDE(GROUND_PLAN_SHAPE),
    LIST("set_pieces", set_pieces, set_piece_count, SET_PIECE_SHAPE, .flags = UNHASHED,
         .help = "The rooms and vaults of the rules that were drawn into it, to search seeds by."),
    LIST("enemies", enemies, enemy_count, LISTED_ENEMY_SHAPE, .flags = SHOWN,
         .help = "They get the ids 1, 2, 3 in this order."),
    LIST("items", items, item_count, ITEM_SHAPE, .flags = SHOWN),
    END_OF_SHAPE,
};
#undef SHAPE

static const Field CHOICE_SHAPE[] = {{NULL, FIELD_REF, .size = sizeof(int), .catalog = CATALOG_SKILLS}};
static const Field FORCED_SHAPE[] = {{NULL, FIELD_CHOICE, .size = sizeof(Forced), .names = FORCED_NAMES}};

#define SHAPE Run
static const Field STREAMS_SHAPE[] = {
    FIELD("combat", FIELD_STREAM, combat, .flags = REQUIRED),
    FIELD("loot", FIELD_STREAM, loot, .flags = REQUIRED),
    FIELD("offers", FIELD_STREAM, offers, .flags = REQUIRED),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Game
const Field SAVE_SHAPE[] = {
    HEADER("save"),
    FOREIGN("rules", "{\"type\":\"string\",\"minLength\":1,\"maxLength\":133}", .flags = REQUIRED,
            .help = "The id of the rules."),
    FOREIGN("hash", HASH_SCHEMA, .help = "Checked on loading. Delete it from a save that you edit."),
    FIELD("seed", FIELD_SEED, run.seed, .flags = REQUIRED),
    NUMBER("revision", run.revision, FIRST_REVISION, LATEST_REVISION, .flags = UNHASHED,
           .default_value = FIRST_REVISION, .help = "The corrections that it is played with."),
    BOOL("standard", run.standard, .flags = UNHASHED, .default_value = true,
         .help = "False once a player file, a floor, an edit or --rigged has changed the run."),
    BOOL("rigged", run.rigged, .flags = UNHASHED, .help = "It has been played under dx-engine --rigged."),
    FIGURE("turn", run.turn, .flags = REQUIRED),
    FIGURE("seq", run.seq, .flags = REQUIRED | UNHASHED),
    NUMBER("floor", floor.number, 1, MAX_FLOOR, .flags = REQUIRED),
    CHOICE("mode", run.mode, MODE_NAMES, .flags = REQUIRED),
    OBJECT("player", run.player, PLAYER_SHAPE, .flags = REQUIRED),
    TALLY("kills", run.kills, 0, AMOUNT_MAX, .catalog = CATALOG_ENEMIES),
    TALLY("price_rises", run.price_rises, 0, AMOUNT_MAX, .catalog = CATALOG_WARES),
    TALLY("sold_out", run.sold_out, 0, 1, .catalog = CATALOG_WARES),
    FIGURE("victories", run.victories),
    LIST("choices", run.choices, run.choice_count, CHOICE_SHAPE, .help = "The skills on offer."),
    LIST("passed_over", run.passed_over, run.passed_over_count, CHOICE_SHAPE,
         .help = "The skills that the next choice leaves out."),
    BOOL("leaving", run.leaving, .help = "The choice ends in victory."),
    OBJECT("random", run, STREAMS_SHAPE, .flags = REQUIRED),
    LIST("forced", run.forced, run.forced_count, FORCED_SHAPE, .help = "The outcomes that wait for their rolls."),
    INLINE(floor, GROUND_PLAN_SHAPE),
    ROWS("known", known.tiles, known.size, NULL, .alphabet_of = known_tile_glyphs, .flags = REQUIRED, .most = MAX_SIDE,
         .help = "The map as the player remembers it."),
    ROWS("charted", charted.tiles, charted.size, "01", .most = MAX_SIDE,
         .help = "1 where a tile is known but was never in sight."),
    LIST("enemies", floor.enemies, floor.enemy_count, SAVED_ENEMY_SHAPE, .flags = SHOWN),
    LIST("items", floor.items, floor.item_count, SAVED_ITEM_SHAPE, .flags = SHOWN),
    LIST("threats", floor.threats, floor.threat_count, THREAT_SHAPE),
    LIST("timers", floor.timers, floor.timer_count, TIMER_SHAPE, .help = "Tiles that will change back."),
    NUMBER("summons", floor.summons, 0, LARGE),
    REF("kit", run.kit, CATALOG_KITS, .flags = UNHASHED),
    TALLY("looks", run.looks, 0, MAX_ENTRIES, .catalog = CATALOG_ITEMS,
          .help = "Each unknown kind's look, by its place among the sorted ids."),
    TALLY("identified", run.identified, 0, 1, .catalog = CATALOG_ITEMS),
    TALLY("told", run.told, 0, MAX_ENTRIES, .catalog = CATALOG_STORY),
    FOREIGN("rulebook", "{\"type\":\"object\"}", .flags = REQUIRED,
            .help = "The whole rules document that the run is played under."),
    END_OF_SHAPE,
};
#undef SHAPE
