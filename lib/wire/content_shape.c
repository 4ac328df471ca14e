/* The entries of the catalogs. */
#include "wire/rules_shape.h"
#include "wire/vocabulary_shape.h"

static const Field MOVE_REF[] = {{NULL, FIELD_REF, .size = sizeof(int), .catalog = CATALOG_MOVES}};
static const Field EFFECT_REF[] = {{NULL, FIELD_REF, .size = sizeof(int), .catalog = CATALOG_EFFECTS}};

static const Field ENEMY_REF[] = {{NULL, FIELD_REF, .size = sizeof(int), .catalog = CATALOG_ENEMIES}};
static const Field SKILL_REF[] = {{NULL, FIELD_REF, .size = sizeof(int), .catalog = CATALOG_SKILLS}};
static const Field VAULT_REF[] = {{NULL, FIELD_REF, .size = sizeof(int), .catalog = CATALOG_VAULTS}};
static const Field FACTION_REF[] = {{NULL, FIELD_REF, .size = sizeof(int), .catalog = CATALOG_FACTIONS}};

#define RUN_CHANCE \
    PERCENT("run_chance", run_chance, .default_value = 100, .help = "The share of runs in which it is drawn at all.")
#define CHOSEN_BY(list, ...) CHOICE("mechanism", mechanism, list, __VA_ARGS__)

#define SHAPE Layout
const Field LAYOUT_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    SPAWN,
    NUMBER("width", size.width, 8, MAX_SIDE, .flags = REQUIRED, .help = "The floor's width."),
    NUMBER("height", size.height, 8, MAX_SIDE, .flags = REQUIRED, .help = "The floor's height."),
    RANGE("rooms", rooms, 2, 64, .default_value = 2, .help = "How many rooms."),
    RANGE("room_side", room_side, 3, 64, .help = "A room's width, and its height. All but chambers need it."),
    RANGE("loops", loops, 0, 64, .help = "Corridors tried beyond those that join the rooms."),
    CHOSEN_BY(LAYOUT_MECHANISM_NAMES, .help = "How it is dug. Caves have only a start room, of the least side."),
    PERCENT("rock_percent", rock_percent, .default_value = 45, .help = "The share of rock that caves grow from."),
    NUMBER("enemy_percent", enemy_percent, 0, 1000, .default_value = 100, .help = "Multiplies the number of enemies."),
    RANGE("pools", pools, 0, 100, .help = "Patches of water."),
    RANGE("rubble", rubble, 0, 100, .help = "Patches of rubble."),
    PERCENT("vault_chance", vault_chance, .help = "The chance of trying for a vault, which needs solid rock."),
    NUMBER("more_vaults", more_vaults, 0, MAX_VAULTS - 1, .help = "Further tries for a vault, each with that chance."),
    NUMBER("item_percent", item_percent, 0, 1000, .default_value = 100, .help = "Multiplies the number of items."),
    PERCENT("shop_chance", shop_chance, .default_value = 100, .help = "The chance of a shop in the start room."),
    RANGE("openings", openings, 1, 8, .default_value = 1,
          .help = "The width of a gap between two chambers, where they allow it."),
    LIST("features", features.list, features.count, VAULT_REF,
         .help = "The ids of vaults, of which each floor of chambers has one more."),
    BOOL("safe_room", safe_room, .default_value = true,
         .help = "The start room is safe. If not, the floor lists no rooms."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE EnemyKind
const Field ENEMY_KIND_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    GLYPH,
    PAINT,
    REF("like", like, CATALOG_ENEMIES,
        .help = "A kind whose figures are rolled first, and added to the base of this one's."),
    FORMULA("hp", hp, .help = "HP, at least 1."),
    FORMULA("attack", attack, .help = "Attack."),
    FORMULA("defense", defense, .help = "Defence."),
    FORMULA("chance", chance,
            .help = "The percent chance that an enemy is of this kind, tried before the draw by weight."),
    SPAWN,
    BOOL("boss", boss, .help = "It is drawn for boss floors, and its death makes the stairs."),
    NUMBER("shot_range", shot_range, 0, MAX_REACH, .help = "It shoots a player whom it sees within this."),
    NUMBER("notice", notice, 0, 2 * MAX_SIDE, .default_value = 8, .flags = SHOWN | HASHED_UNLESS_ZERO,
           .help = "It wakes on seeing the player within this."),
    NUMBER("patience", patience, 0, 1000, .default_value = 10, .flags = SHOWN | HASHED_UNLESS_ZERO,
           .help = "The turns that it chases without sight."),
    PERCENT("retreat_heal_percent", retreat_heal_percent,
            .help = "The share of max HP that it regains on each turn of its way home."),
    DECIMAL("reward", reward, 0, 10000, .default_value = FINE,
            .help = "Multiplies the experience and gold for killing it."),
    INLINE(modifiers, MODIFIERS_SHAPE),
    OBJECT("blow", attack_with, ATTACK_SHAPE, .help = "How it strikes."),
    NUMBER("rank", rank, 0, 100, .help = "Its rank."),
    NUMBER("strength", strength, 0, 100, .help = "It shoves aside an enemy of less."),
    PERCENT("flees_below", flees_below, .help = "It flees below this share of its HP."),
    NUMBER("pack_call", pack_call, 0, MAX_REACH,
           .help = "On waking it alerts its own kind within this, and they surround the player."),
    RANGE("group", group, 1, 8, .default_value = 1, .help = "How many are placed together."),
    BOOL("patrols", patrols, .help = "It wanders instead of standing idle."),
    BOOL("greedy", greedy, .help = "It steps straight at the player, sideways first, and finds no path."),
    BOOL("ignores_light", ignores_light, .help = "A light does not add to its notice."),
    LIST("moves", moves.list, moves.count, MOVE_REF, .help = "The ids of its special moves."),
    LIST("immune", immune.list, immune.count, EFFECT_REF, .help = "The ids of effects that it never gets."),
    LIST("drops", drops, drop_count, DROP_SHAPE, .help = "What it may leave."),
    REF("leaves", leaves, CATALOG_HAZARDS, .help = "What spreads round it when it dies."),
    REF("faction", faction, CATALOG_FACTIONS, .help = "Its side. With none, it is the player's foe and no monster's."),
    NUMBER("sight", sight, 0, 2 * MAX_SIDE,
           .help = "How far it sees. With 0, it sees the player just when the player sees it."),
    NUMBER("hearing", hearing, -MAX_REACH, MAX_REACH, .help = "Added to the reach of every noise."),
    PERCENT("sleep_chance", sleep_chance, .help = "The chance that the generator places it asleep."),
    LIST("escorts", escorts.list, escorts.count, ENEMY_REF,
         .help = "The ids of the kinds placed with each group of it, one of each."),
    RUN_CHANCE,
    POOLED("behavior", behavior, tactics, tactic_count, TACTIC_SHAPE, .most = MAX_TACTICS,
           .help = "What it tries, in order, once it has a foe. By default: special, attack, approach."),
    OBJECT("melee", melee, RANGED_SCRIPT_SHAPE, .help = "An ability in place of its plain blow."),
    INLINE(powers, POWERS_SHAPE),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE ItemKind
const Field ITEM_KIND_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    GLYPH,
    PAINT,
    OBJECT("gives", gives, GAIN_SHAPE, .help = "What each one gives."),
    RANGE("count", count, 1, LARGE, .default_value = 1, .help = "How many lie in a stack."),
    SPAWN,
    CHOICE("rarity", rarity, RARITY_NAMES, .help = "What the loot tables weigh it by."),
    BOOL("carried", carried, .help = "It goes in the pack, instead of acting when stepped on."),
    CHOICE("slot", slot, GEAR_SLOT_NAMES,
           .help = "Where it is worn. Armour adds its defence only to blows on that part."),
    INLINE(modifiers, MODIFIERS_SHAPE),
    OBJECT("blow", attack, ATTACK_SHAPE, .help = "How it strikes, and what it spills when used or thrown."),
    BOOL("hurts_thrown", hurts_thrown, .help = "Thrown, it strikes as a weapon does."),
    BOOL("fragile", fragile,
         .help = "Thrown, it breaks on an enemy and acts on it. One that leaves a hazard breaks anywhere."),
    BOOL("fuel", fuel, .help = "Fire eats it, and flares."),
    REF("effect", effect, CATALOG_EFFECTS, .help = "Given to its user."),
    LIST("cures", cures.list, cures.count, EFFECT_REF, .help = "The ids of the effects that it treats."),
    NUMBER("cure_turns", cure_turns, 1, LASTING, .default_value = LASTING, .help = "The turns that it takes off them."),
    CHOICE("magic", magic, MAGIC_NAMES, .help = "It identifies the pack, maps the floor or teleports."),
    CHOICE("unknown_as", unknown_as, FAMILY_NAMES, .help = "Until identified, it wears one of this family's looks."),
    CHOICE("look_of", look_of, FAMILY_NAMES, .help = "This entry is no item, but a look for that family."),
    OBJECT(
        "use", use, RANGED_SCRIPT_SHAPE,
        .help =
            "An ability for using it, or for stepping on one that is not carried. Its level is 1 more than its enchantment."),
    OBJECT("melee", melee, RANGED_SCRIPT_SHAPE,
           .help = "An ability in place of the weapon's plain blow, such as a longer reach."),
    RANGE("charges", charges, 0, 100,
          .help = "Each one found has so many, and a use spends a charge instead of the item."),
    BOOL("reusable", reusable, .help = "A use spends nothing."),
    BOOL("passive", passive, .help = "Its modifiers, hooks and skill work from the pack, unworn."),
    BOOL("fuses", fuses, .help = "A second one is not kept, but enchants the first."),
    NUMBER("carry_limit", carry_limit, 0, LARGE,
           .help = "The pack takes no more than so many, and the rest stay on the floor. With 0, any number."),
    REF("skill", skill, CATALOG_SKILLS, .help = "A skill that its wearer has."),
    RUN_CHANCE,
    OBJECT("per_enchant", per_enchant, MODIFIERS_SHAPE, .help = "Added for each level of enchantment."),
    INLINE(powers, POWERS_SHAPE),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Ware
const Field WARE_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    CHOICE("place", place, PLACE_NAMES, .flags = REQUIRED, .help = "Where it is sold: shop or library."),
    NUMBER("number", number, 1, MAX_ENTRIES, .default_value = MAX_ENTRIES, .help = "Its place in the menu."),
    OBJECT("gives", gives, GAIN_SHAPE, .help = "What it gives. One that only heals is refused at full HP."),
    FIGURE("price", price, .flags = REQUIRED, .help = "Its first price."),
    NUMBER("price_percent", price_percent, 100, LARGE, .default_value = 100,
           .help = "The next price, as a share of the last."),
    FIGURE("price_step", price_step, .help = "Added to the next price."),
    BOOL("price_resets", price_resets, .help = "Each floor starts at the first price again."),
    STEP_LIST("do", steps, .help = "Steps that buying it takes on the player."),
    REF("item", item, CATALOG_ITEMS,
        .help = "An item that it is, identified. The ware takes the item's texts, unless it has a name."),
    CONDITION_LIST("if", only_if, .help = "It is sold only while these hold."),
    BOOL("once", once, .help = "Each floor has only one."),
    SPAWN,
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE SkillKind
const Field SKILL_KIND_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    CHOSEN_BY(
        SKILL_MECHANISM_NAMES, .flags = HASHED_UNLESS_ZERO, .default_value = SKILL_STEPS,
        .help =
            "A ready-made behaviour. With steps, the default, it is active if it has do or like, and otherwise passive."),
    BY_LEVEL("amount", amount, LARGE, .help = "Its main figure, as the mechanism reads it."),
    BY_LEVEL("range", range, MAX_REACH, .help = "Its reach in tiles."),
    BY_LEVEL("multiplier", multiplier, LARGE, .scale = 100, .help = "Its raw damage, as a multiple of attack."),
    REF("effect", effect, CATALOG_EFFECTS, .help = "The effect that it starts."),
    BY_LEVEL("turns", turns, LARGE, .help = "How long the effect lasts."),
    BY_LEVEL("cooldown", cooldown, LARGE, .help = "Turns to spend before it works again."),
    BY_LEVEL("mp", mp, LARGE, .help = "Its cost in MP."),
    REF("excludes", excludes, CATALOG_SKILLS, .help = "A skill that cannot be held with it."),
    OBJECT("blow", attack, ATTACK_SHAPE, .help = "The type of its damage, and what it inflicts."),
    INLINE(script, LIKE_SHAPE),
    INLINE(modifiers, MODIFIERS_SHAPE),
    INLINE(powers, POWERS_SHAPE),
    NUMBER("at_level", at_level, 1, LARGE, .help = "The player learns it on reaching this level."),
    BOOL("offered", offered, .default_value = true, .help = "It may turn up in the skill choice."),
    CONDITION_LIST("offer_if", offer_if, .help = "But only while these hold."),
    BOOL("offered_first", offered_first,
         .help =
             "A choice begins with one such skill, while any can be offered. It holds more only for lack of others."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE EffectKind
const Field EFFECT_KIND_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    CHOSEN_BY(EFFECT_MECHANISM_NAMES, .help = "What it does."),
    INLINE(modifiers, MODIFIERS_SHAPE),
    FORMULA("damage", damage, .help = "Damage each turn, for each stack."),
    DECIMAL("damage_percent", damage_percent, 0, 100, .help = "More of it, as a share of max HP."),
    CHOICE("damage_type", damage_type, DAMAGE_TYPE_NAMES, .default_value = DAMAGE_PURE, .help = "Its type."),
    DECIMAL("heal_percent", heal_percent, 0, 100, .help = "The share of max HP healed each turn."),
    NUMBER("turns", turns, 1, LASTING, .default_value = 1,
           .help = "How long a dose lasts. The largest value never counts down."),
    NUMBER("stacks", stacks, 1, 100, .default_value = 1,
           .help = "Further doses stack up to this. Each also refreshes it."),
    BOOL("ignores_speed", ignores_speed,
         .help = "On a monster, it does its harm and counts down once on each tick, however often the monster acts."),
    NUMBER("rest_mends", rest_mends, 1, 1000, .default_value = 1,
           .help = "A turn spent waiting takes so many turns off it."),
    REF("becomes", becomes, CATALOG_EFFECTS, .help = "What it turns into if it runs out untreated."),
    REF("ends", ends, CATALOG_EFFECTS, .help = "An effect that it ends, and keeps off."),
    INLINE(powers, POWERS_SHAPE),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Drop
const Field DROP_SHAPE[] = {
    REF("item", item, CATALOG_ITEMS, .help = "Left out, it is drawn from the loot."),
    REF("pool", pool, CATALOG_POOLS, .help = "Or from this."),
    PERCENT("chance", chance, .default_value = 100, .help = "The chance of it."),
    RANGE("count", count, 1, LARGE, .default_value = 1, .help = "How many of a named item."),
    NUMBER("more_every", more_every, 0, MAX_FLOOR, .help = "One more for each so many floors."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE MoveKind
const Field MOVE_KIND_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    CHOSEN_BY(MOVE_MECHANISM_NAMES, .flags = HASHED_UNLESS_ZERO, .default_value = MOVE_STEPS,
              .help = "A ready-made behaviour, in place of area and do."),
    NUMBER("range", range, 1, MAX_REACH,
           .help = "It is used on a foe in sight within this; by default, its area's size."),
    NUMBER("radius", radius, 0, MOST_RADIUS, .help = "Of a slam or a rain."),
    PERCENT("cover_percent", cover_percent, .default_value = 45,
            .help = "The chance that a rain marks each tile in its radius."),
    NUMBER("cooldown", cooldown, 1, 1000, .help = "Actions before the enemy uses it, or any special move, again."),
    REF("summons", summons, CATALOG_ENEMIES, .help = "The kind summoned."),
    NUMBER("count", count, 1, 4, .default_value = 1, .help = "How many at a time."),
    NUMBER("most", most, 1, 100, .default_value = 1, .help = "How many one enemy may ever summon."),
    OBJECT("blow", attack, ATTACK_SHAPE, .help = "How it strikes. A hex only gives the effect."),
    INLINE(script, SCRIPT_SHAPE),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE HazardKind
const Field HAZARD_KIND_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    GLYPH,
    PAINT,
    NUMBER("turns", turns, 1, 1000, .flags = REQUIRED, .help = "How long it lingers."),
    REF("effect", effect, CATALOG_EFFECTS, .help = "Given to whoever starts a turn in it."),
    NUMBER("time", time, 0, MOST_SPEED, .help = "Added to the energy that a step into it costs."),
    REF("becomes", becomes, CATALOG_HAZARDS, .help = "What it leaves when it ends or is doused."),
    BOOL("opaque", opaque, .help = "It blocks sight."),
    BOOL("burns", burns, .help = "It eats fuel, and runs through what is flammable."),
    BOOL("flammable", flammable, .help = "Fire beside it spreads into it."),
    INLINE(powers, POWERS_SHAPE),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Recipe
const Field RECIPE_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    TALLY("needs", needs, 0, LARGE, .catalog = CATALOG_ITEMS, .flags = REQUIRED, .help = "What it uses up."),
    REF("makes", makes, CATALOG_ITEMS, .help = "The item made."),
    NUMBER("count", count, 1, LARGE, .default_value = 1, .help = "How many."),
    OBJECT("gives", gives, GAIN_SHAPE, .help = "An upgrade, for good."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE StoryBeat
const Field STORY_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    NUMBER("floor", floor, 1, MAX_FLOOR, .help = "It is told on entering this floor."),
    REF("kill", kill, CATALOG_ENEMIES, .help = "Or on first killing this kind."),
    BOOL("victory", victory, .help = "Or on victory."),
    BOOL("by_step", by_step, .help = "Or only when a step tells it."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Achievement
const Field ACHIEVEMENT_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    FIGURE("kills", kills, .help = "Kills needed in one run."),
    REF("of", of, CATALOG_ENEMIES, .help = "Of this kind alone."),
    NUMBER("floor", floor, 1, MAX_FLOOR, .help = "A floor to reach."),
    BOOL("victory", victory, .help = "A victory is needed."),
    REF("kit", kit, CATALOG_KITS, .help = "The kit that the run must have begun with."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Kit
const Field KIT_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    LIST("pack", pack.stacks, pack.stack_count, STACK_SHAPE, .help = "What the player starts with."),
    OBJECT("gives", gives, GAIN_SHAPE, .help = "Added to the starting figures."),
    REF("unlocked_by", unlocked_by, CATALOG_ACHIEVEMENTS, .help = "The achievement that dx-play asks for."),
    LIST("skills", skills.list, skills.count, SKILL_REF, .help = "The ids of the skills that the player starts with."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Affix
const Field AFFIX_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    SPAWN,
    SET("slots", slots, GEAR_SLOT_NAMES, .flags = REQUIRED, .help = "The gear that may have it."),
    INLINE(modifiers, MODIFIERS_SHAPE),
    INLINE(powers, POWERS_SHAPE),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE CounterKind
const Field COUNTER_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    NUMBER("start", start, 0, LARGE, .help = "The player's at the start. A monster's starts at 0."),
    NUMBER("most", most, 1, LARGE, .default_value = LARGE, .help = "It runs from 0 to this."),
    NUMBER("each_turn", each_turn, -LARGE, LARGE, .help = "Added to the player's on each turn."),
    NUMBER("each_rest", each_rest, -LARGE, LARGE, .help = "Added on top, on a turn spent waiting."),
    BOOL("resets", resets, .help = "Each floor starts it afresh."),
    BOOL("hidden", hidden, .help = "It is the rules' own bookkeeping, which the screen does not show."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Faction
const Field FACTION_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    CHOICE("stance", stance, STANCE_NAMES,
           .help = "Toward the player. One that is neutral turns hostile when the player strikes it."),
    LIST("hates", hates.list, hates.count, FACTION_REF,
         .help = "The ids of the factions that it fights, and that fight back."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE ItemPool
const Field POOL_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    TALLY("items", weights, 0, 10000, .catalog = CATALOG_ITEMS, .flags = REQUIRED,
          .help = "The weight of each in the draw."),
    END_OF_SHAPE,
};
#undef SHAPE
