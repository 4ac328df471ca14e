/* The entries of the catalogs, and the parts that they share. */
#include "wire/rules_shape.h"
#include "wire/vocabulary.h"

static const Field MOVE_REF[] = {{NULL, FIELD_REF, .size = sizeof(int), .catalog = CATALOG_MOVES}};
static const Field EFFECT_REF[] = {{NULL, FIELD_REF, .size = sizeof(int), .catalog = CATALOG_EFFECTS}};

#define CHOSEN_BY(list, ...) CHOICE("mechanism", mechanism, list, __VA_ARGS__)

const Field WORDS_SHAPE[] = {
    {"name", FIELD_TEXT, .most = MAX_NAME_BYTES, .help = "What people call it. The id serves if there is none."},
    {"description", FIELD_TEXT, .most = MAX_DESCRIPTION_BYTES,
     .help = "What it does. {amount} or {gives.attack} stands for that field of the entry."},
    END_OF_SHAPE,
};

const Field TEXTS_SHAPE[] = {
    INCLUDE(WORDS_SHAPE),
    {"color", FIELD_TEXT, .names = COLOR_NAMES, .help = "Its colour on the screen."},
    {"translations", FIELD_TRANSLATIONS, .fields = WORDS_SHAPE,
     .help = "A name and a description for each language, such as zh_CN."},
    END_OF_SHAPE,
};

#define SHAPE Formula
const Field FORMULA_SHAPE[] = {
    DECIMAL("base", base, -LARGE, 1000 * LARGE, .help = "The figure on floor 0."),
    NUMBER("roll", roll, 0, LARGE, .help = "A fresh random number from 0 to this is added."),
    DECIMAL("per_floor", per_floor, -LARGE, LARGE, .help = "Added for each floor, and divided by every."),
    NUMBER("every", every, 1, MAX_FLOOR, .usual = 1, .help = "Divides per_floor."),
    DECIMAL("times", times, 0, LARGE, .usual = FINE, .help = "Multiplies the sum so far."),
    DECIMAL("times_per_floor", times_per_floor, -LARGE, LARGE, .help = "Added to times for each floor."),
    DECIMAL("plus_per_floor", plus_per_floor, -LARGE, LARGE, .help = "Added last, for each floor."),
    FIGURE("most", most, .usual = AMOUNT_MAX, .help = "The result is never above this."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Band
const Field BAND_SHAPE[] = {
    NUMBER("from", from, 1, MAX_FLOOR, .usual = 1, .help = "The first floor."),
    NUMBER("to", to, 1, MAX_FLOOR, .usual = MAX_FLOOR, .help = "The last floor."),
    NUMBER("weight", weight, 1, 10000, .usual = 1, .help = "Its weight there."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Gain
const Field GAIN_SHAPE[] = {
    FIGURE("heal", heal, .help = "HP healed."),
    PERCENT("heal_percent", heal_percent, .help = "HP healed, as a share of max HP."),
    FIGURE("max_hp", max_hp, .help = "Max HP."),
    FIGURE("max_mp", max_mp, .help = "Max MP."),
    FIGURE("attack", attack, .help = "Attack."),
    FIGURE("defense", defense, .help = "Defence."),
    FIGURE("melee_bonus", melee_bonus, .help = "Melee bonus."),
    FIGURE("ranged_bonus", ranged_bonus, .help = "Ranged bonus."),
    FIGURE("gold", gold, .help = "Gold, which a gold bonus raises."),
    FIGURE("levels", levels, .help = "Levels. Experience stays as it is."),
    FIGURE("mp", mp, .help = "MP restored."),
    FIGURE("food", food, .help = "Turns of food."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Layout
const Field LAYOUT_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    SPAWN,
    NUMBER("width", size.width, 8, MAX_SIDE, .flags = REQUIRED, .help = "The floor's width."),
    NUMBER("height", size.height, 8, MAX_SIDE, .flags = REQUIRED, .help = "The floor's height."),
    RANGE("rooms", rooms, 2, 64, .usual = 2, .help = "How many rooms."),
    RANGE("room_side", room_side, 3, 64, .flags = REQUIRED, .help = "A room's width, and its height."),
    RANGE("loops", loops, 0, 64, .help = "Corridors tried beyond those that join the rooms."),
    CHOSEN_BY(LAYOUT_MECHANISM_NAMES, .help = "How it is dug. Caves have only a start room, of the least side."),
    PERCENT("rock_percent", rock_percent, .usual = 45, .help = "The share of rock that caves grow from."),
    NUMBER("enemy_percent", enemy_percent, 0, 1000, .usual = 100, .help = "Multiplies the number of enemies."),
    RANGE("pools", pools, 0, 100, .help = "Patches of water."),
    RANGE("rubble", rubble, 0, 100, .help = "Patches of rubble."),
    PERCENT("vault_chance", vault_chance, .help = "The chance of trying for a vault, which needs solid rock."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE TileKind
const Field TILE_KIND_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    FIELD("glyph", FIELD_GLYPH, glyph, .flags = REQUIRED | UNHASHED,
          .help = "The character of the tile that it names."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE EnemyKind
const Field ENEMY_KIND_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    GLYPH,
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
    NUMBER("notice", notice, 0, 2 * MAX_SIDE, .flags = REQUIRED, .help = "It wakes on seeing the player within this."),
    NUMBER("patience", patience, 0, 1000, .flags = REQUIRED, .help = "The turns that it chases without sight."),
    PERCENT("retreat_heal_percent", retreat_heal_percent,
            .help = "The share of max HP that it regains on each turn of its way home."),
    DECIMAL("reward", reward, 0, 10000, .usual = FINE, .help = "Multiplies the experience and gold for killing it."),
    INLINE(modifiers, MODIFIERS_SHAPE),
    OBJECT("blow", attack_with, ATTACK_SHAPE, .help = "How it strikes."),
    NUMBER("rank", rank, 0, 100, .help = "Its rank."),
    NUMBER("strength", strength, 0, 100, .help = "It shoves aside an enemy of less."),
    PERCENT("flees_below", flees_below, .help = "It flees below this share of its HP."),
    NUMBER("pack_call", pack_call, 0, MAX_REACH,
           .help = "On waking it alerts its own kind within this, and they surround the player."),
    RANGE("group", group, 1, 8, .usual = 1, .help = "How many are placed together."),
    BOOL("patrols", patrols, .help = "It wanders instead of standing idle."),
    BOOL("greedy", greedy, .help = "It steps straight at the player, sideways first, and finds no path."),
    LIST("moves", moves.list, moves.count, MOVE_REF, .help = "The ids of its special moves."),
    LIST("immune", immune.list, immune.count, EFFECT_REF, .help = "The ids of effects that it never gets."),
    LIST("drops", drops, drop_count, DROP_SHAPE, .help = "What it may leave."),
    REF("leaves", leaves, CATALOG_HAZARDS, .help = "What spreads round it when it dies."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE ItemKind
const Field ITEM_KIND_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    GLYPH,
    OBJECT("gives", gives, GAIN_SHAPE, .help = "What each one gives."),
    RANGE("count", count, 1, LARGE, .usual = 1, .help = "How many lie in a stack."),
    SPAWN,
    CHOICE("rarity", rarity, RARITY_NAMES, .help = "What the loot tables weigh it by."),
    BOOL("carried", carried, .help = "It goes in the pack, instead of acting when stepped on."),
    CHOICE("slot", slot, GEAR_SLOT_NAMES,
           .help = "Where it is worn. Armour adds its defence only to blows on that part."),
    INLINE(modifiers, MODIFIERS_SHAPE),
    OBJECT("blow", attack, ATTACK_SHAPE, .help = "How it strikes, and what it spills when used or thrown."),
    BOOL("hurts_thrown", hurts_thrown, .help = "Thrown, it strikes as a weapon does."),
    BOOL("fragile", fragile, .help = "Thrown, it breaks and acts on whoever it hits."),
    BOOL("fuel", fuel, .help = "Fire eats it, and flares."),
    REF("effect", effect, CATALOG_EFFECTS, .help = "Given to its user."),
    LIST("cures", cures.list, cures.count, EFFECT_REF, .help = "The ids of the effects that it treats."),
    NUMBER("cure_turns", cure_turns, 1, LASTING, .usual = LASTING, .help = "The turns that it takes off them."),
    CHOICE("magic", magic, MAGIC_NAMES, .help = "It identifies the pack, maps the floor or teleports."),
    CHOICE("unknown_as", unknown_as, FAMILY_NAMES, .help = "Until identified, it wears one of this family's looks."),
    CHOICE("look_of", look_of, FAMILY_NAMES, .help = "This entry is no item, but a look for that family."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Ware
const Field WARE_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    CHOICE("place", place, PLACE_NAMES, .flags = REQUIRED, .help = "Where it is sold: shop or library."),
    NUMBER("number", number, 1, MAX_ENTRIES, .usual = MAX_ENTRIES, .help = "Its place in the menu."),
    OBJECT("gives", gives, GAIN_SHAPE, .help = "What it gives. One that only heals is refused at full HP."),
    FIGURE("price", price, .flags = REQUIRED, .help = "Its first price."),
    NUMBER("price_percent", price_percent, 100, LARGE, .usual = 100, .help = "The next price, as a share of the last."),
    FIGURE("price_step", price_step, .help = "Added to the next price."),
    BOOL("price_resets", price_resets, .help = "Each floor starts at the first price again."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE SkillKind
const Field SKILL_KIND_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    CHOSEN_BY(SKILL_MECHANISM_NAMES, .flags = REQUIRED, .help = "What it does."),
    BY_LEVEL("amount", amount, LARGE, .help = "Its main figure, as the mechanism reads it."),
    BY_LEVEL("range", range, MAX_REACH, .help = "Its reach in tiles."),
    BY_LEVEL("multiplier", multiplier, LARGE, .scale = 100, .help = "Its raw damage, as a multiple of attack."),
    REF("effect", effect, CATALOG_EFFECTS, .help = "The effect that it starts."),
    BY_LEVEL("turns", turns, LARGE, .help = "How long the effect lasts."),
    BY_LEVEL("cooldown", cooldown, LARGE, .help = "Turns to spend before it works again."),
    BY_LEVEL("mp", mp, LARGE, .help = "Its cost in MP."),
    REF("excludes", excludes, CATALOG_SKILLS, .help = "A skill that cannot be held with it."),
    OBJECT("blow", attack, ATTACK_SHAPE, .help = "The type of its damage, and what it inflicts."),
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
    CHOICE("damage_type", damage_type, DAMAGE_TYPE_NAMES, .usual = DAMAGE_PURE, .help = "Its type; pure by default."),
    DECIMAL("heal_percent", heal_percent, 0, 100, .help = "The share of max HP healed each turn."),
    NUMBER("turns", turns, 1, LASTING, .usual = 1,
           .help = "How long a dose lasts. The largest value never counts down."),
    NUMBER("stacks", stacks, 1, 100, .usual = 1, .help = "Further doses stack up to this. Each also refreshes it."),
    NUMBER("rest_mends", rest_mends, 1, 1000, .usual = 1, .help = "A turn spent waiting takes so many turns off it."),
    REF("becomes", becomes, CATALOG_EFFECTS, .help = "What it turns into if it runs out untreated."),
    REF("ends", ends, CATALOG_EFFECTS, .help = "An effect that it ends, and keeps off."),
    END_OF_SHAPE,
};
#undef SHAPE
