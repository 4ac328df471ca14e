#include "wire/rules_inert_cases.h"

#include <stddef.h>

/* Each case is one expression, of the rules and of the entry in the catalog named. */
#define WHEN(name, expression) \
    static bool name(const Rules *rules, int entry) \
    { \
        (void)entry; \
        return expression; \
    }
#define SKILL (&rules->skills[entry])
#define MOVE (&rules->moves[entry])
#define ITEM (&rules->items[entry])
#define ENEMY (&rules->enemies[entry])
#define EFFECT (&rules->effects[entry])
#define LAYOUT (&rules->layouts[entry])

#define NEEDS_DICE "without hits.dice"
#define PURE "resist.pure ", always, "at all: nothing resists pure damage"
#define SURE_BLOW "blow.time blow.accuracy blow.critical blow.spread_percent blow.blast "
#define STRIKING \
    "blow.parts blow.percent blow.accuracy blow.critical blow.penetration blow.resist_percent blow.spread_percent blow.effect "

static bool has_formula(const Formula *formula)
{
    return formula->base || formula->roll || formula->per_floor || formula->plus_per_floor;
}

static bool has_wounds(const BodyRules *body)
{
    for (BodyPart part = PART_HEAD; part < PART_COUNT; part++)
        if (body->parts[part].wound)
            return true;
    return false;
}

WHEN(always, rules != NULL)
WHEN(no_dice, !rules->hits.dice)
WHEN(no_aim, !rules->shots.most_aim)
WHEN(no_practice, !rules->attributes.most_practice)
WHEN(no_ranks, !rules->damage.rank_percent)
WHEN(no_pack, !rules->pack.size)
WHEN(no_break, !rules->combat.enemy.break_stacks)
WHEN(no_wounds, !has_wounds(&rules->body))
WHEN(no_head, !rules->body.parts[PART_HEAD].weight)
WHEN(no_torso, !rules->body.parts[PART_TORSO].weight)
WHEN(no_arms, !rules->body.parts[PART_ARMS].weight)
WHEN(no_legs, !rules->body.parts[PART_LEGS].weight)

#define NEEDS_WEIGHT "on a part with no weight"
const InertCase INERT_AT_TOP[] = {
    {"hits.sides hits.accuracy hits.enemy_accuracy hits.enemy_dodge hits.normal_margin hits.good_margin ", no_dice,
     NEEDS_DICE},
    {"hits.critical_margin hits.graze_percent hits.good_percent criticals.two_margin criticals.one_margin ", no_dice,
     NEEDS_DICE},
    {"shots.spread shots.aim_accuracy attributes.practice_accuracy ", no_dice, NEEDS_DICE},
    {"shots.aim_accuracy ", no_aim, "without shots.most_aim"},
    {"attributes.practice_uses attributes.practice_accuracy criticals.practice_chance ", no_practice,
     "without attributes.most_practice"},
    {"damage.levels_a_rank ", no_ranks, "without damage.rank_percent"},
    {"pack.throw_range ", no_pack, "without pack.size"},
    {"combat.enemy.break_percent ", no_break, "without break_stacks"},
    {"body.hard_percent body.wound_chance ", no_wounds, "while no part has a wound"},
    {"body.head.percent body.head.wound ", no_head, NEEDS_WEIGHT},
    {"body.torso.percent body.torso.wound ", no_torso, NEEDS_WEIGHT},
    {"body.arms.percent body.arms.wound ", no_arms, NEEDS_WEIGHT},
    {"body.legs.percent body.legs.wound ", no_legs, NEEDS_WEIGHT},
    {0},
};

static bool has_amount(EffectMechanism mechanism)
{
    return mechanism == EFFECT_ABSORB || mechanism == EFFECT_MELEE_POWER || mechanism == EFFECT_DEFENSE;
}

WHEN(is_passive, SKILL->mechanism < SKILL_DASH)
WHEN(leaps, SKILL->mechanism == SKILL_DASH || SKILL->mechanism == SKILL_BLINK)
WHEN(heals, SKILL->mechanism == SKILL_HEAL)
WHEN(starts_effect, SKILL->mechanism == SKILL_EFFECT)
WHEN(starts_plain_effect, starts_effect(rules, entry) && !has_amount(rules->effects[SKILL->effect].mechanism))
WHEN(lasts_no_turn, starts_effect(rules, entry) && !SKILL->turns[0] && !SKILL->turns[MAX_SKILL_LEVEL - 1])
WHEN(bursts, SKILL->mechanism == SKILL_BURST)
WHEN(skill_strikes, bursts(rules, entry) || SKILL->mechanism == SKILL_MISSILE || SKILL->mechanism == SKILL_CONE)
WHEN(skill_gives_no_effect, skill_strikes(rules, entry) && !SKILL->attack.effect)

static const InertCase SKILLS[] = {
    {"range multiplier effect turns cooldown mp blow ", is_passive, "on a passive skill"},
    {"amount multiplier effect turns blow ", leaps, "on a dash or a blink"},
    {"range multiplier effect turns blow ", heals, "on a skill that heals"},
    {"range multiplier blow ", starts_effect, "on a skill that starts an effect"},
    {"amount ", starts_plain_effect, "unless the effect's mechanism is absorb, melee_power or defense"},
    {"effect ", lasts_no_turn, "without turns"},
    {"amount ", bursts, "on a burst"},
    {"effect turns ", skill_strikes, "on a skill that strikes: its blow may have an effect"},
    {SURE_BLOW "blow.leaves ", skill_strikes, "in a skill's blow"},
    {"blow.effect_chance ", skill_gives_no_effect, "without an effect"},
    {0},
};

WHEN(hexes, MOVE->mechanism == MOVE_HEX)
WHEN(summons, MOVE->mechanism == MOVE_SUMMON)
WHEN(charges, MOVE->mechanism == MOVE_CHARGE)
WHEN(slams, MOVE->mechanism == MOVE_SLAM)
WHEN(move_strikes, charges(rules, entry) || slams(rules, entry) || MOVE->mechanism == MOVE_RAIN)
WHEN(move_gives_no_effect, move_strikes(rules, entry) && !MOVE->attack.effect)

static const InertCase MOVES[] = {
    {"radius cover_percent summons count most " SURE_BLOW, hexes, "on a hex"},
    {"blow.parts blow.percent blow.penetration blow.resist_percent blow.effect_chance blow.leaves ", hexes, "on a hex"},
    {"radius cover_percent blow ", summons, "on a summon"},
    {"radius cover_percent ", charges, "on a charge"},
    {"cover_percent ", slams, "on a slam"},
    {"summons count most ", move_strikes, "unless the mechanism is summon"},
    {SURE_BLOW, move_strikes, "in a special move's blow"},
    {"blow.effect_chance ", move_gives_no_effect, "without an effect"},
    {0},
};

WHEN(is_bare_hands, entry == rules->attributes.bare_hands)
WHEN(is_left_lying, !ITEM->carried && !is_bare_hands(rules, entry))
WHEN(has_no_pack, no_pack(rules, entry) && !is_bare_hands(rules, entry))
WHEN(is_not_worn, !ITEM->slot)
WHEN(is_only_worn, ITEM->slot && !ITEM->fragile)
WHEN(cures_nothing, !ITEM->cures.count)
WHEN(is_shot, ITEM->slot == GEAR_BOW || ITEM->slot == GEAR_AMMO)
WHEN(is_swung, ITEM->slot == GEAR_WEAPON || ITEM->slot == GEAR_BOW || is_bare_hands(rules, entry))
WHEN(is_not_swung, !is_swung(rules, entry))
WHEN(never_strikes, !is_swung(rules, entry) && !is_shot(rules, entry) && !ITEM->hurts_thrown)
WHEN(never_spills, !is_shot(rules, entry) && (is_only_worn(rules, entry) || !ITEM->carried))
WHEN(has_no_blast, never_spills(rules, entry) || (!is_shot(rules, entry) && !ITEM->attack.leaves))
WHEN(item_gives_no_effect, !ITEM->attack.effect)
WHEN(cannot_fly, !rules->pack.throw_range)

static const InertCase ITEMS[] = {
    {"effect cures cure_turns magic blow fragile hurts_thrown ", is_left_lying, "on an item that is not carried"},
    {"slot carried ", has_no_pack, "without pack.size"},
    {"traits resist ", is_not_worn, "on an item with no slot"},
    {"gives effect cures magic ", is_only_worn, "on gear, which is worn and never used"},
    {"cure_turns ", cures_nothing, "without cures"},
    {STRIKING, never_strikes, "unless the item is a weapon, a bow or ammunition, or hurts_thrown"},
    {"blow.time ", is_not_swung, "unless the item is a weapon or a bow"},
    {"blow.leaves ", never_spills, "unless the item is shot, used or fragile"},
    {"blow.blast ", has_no_blast, "unless the item is shot, or spills a hazard"},
    {"blow.effect_chance ", item_gives_no_effect, "without an effect"},
    {"blow.accuracy blow.spread_percent traits.accuracy traits.dodge ", no_dice, NEEDS_DICE},
    {"fragile hurts_thrown ", cannot_fly, "without pack.throw_range"},
    {PURE},
    {0},
};

WHEN(never_shoots, ENEMY->shot_range < 2)
WHEN(enemy_gives_no_effect, !ENEMY->attack_with.effect)
WHEN(no_shoving, !rules->chase.shove_chain)
WHEN(no_light, !rules->chase.light_percent)
WHEN(has_no_boss_floor, ENEMY->boss && !rules->floors.boss_every)

static const InertCase ENEMIES[] = {
    {"blow.blast blow.leaves ", always, "in an enemy's own blow"},
    {"blow.spread_percent ", never_shoots, "without a shot_range"},
    {"blow.effect_chance ", enemy_gives_no_effect, "without an effect"},
    {"blow.accuracy blow.spread_percent traits.accuracy traits.dodge ", no_dice, NEEDS_DICE},
    {"rank ", no_ranks, "without damage.rank_percent"},
    {"strength ", no_shoving, "without chase.shove_chain"},
    {"ignores_light ", no_light, "without chase.light_percent"},
    {"spawn ", has_no_boss_floor, "for a boss, without floors.boss_every"},
    {PURE},
    {0},
};

WHEN(does_no_damage, !has_formula(&EFFECT->damage) && !EFFECT->damage_percent)

static const InertCase EFFECTS[] = {
    {"damage_type ", does_no_damage, "without damage"},
    {"traits.accuracy traits.dodge ", no_dice, NEEDS_DICE},
    {PURE},
    {0},
};

WHEN(is_caves, LAYOUT->mechanism == LAYOUT_CAVES)
WHEN(has_rooms, LAYOUT->mechanism == LAYOUT_ROOMS || LAYOUT->mechanism == LAYOUT_PARTITION)
WHEN(no_vaults, !rules_count(rules, CATALOG_VAULTS))

static const InertCase LAYOUTS[] = {
    {"rooms loops ", is_caves, "in caves"},
    {"rock_percent ", has_rooms, "unless the mechanism is caves"},
    {"vault_chance ", no_vaults, "while there are no vaults"},
    {0},
};

WHEN(price_stays, !rules->wares[entry].price_step && rules->wares[entry].price_percent == 100)
WHEN(makes_nothing, !rules->recipes[entry].makes)
WHEN(counts_no_kills, !rules->achievements[entry].kills)

static const InertCase WARES[] = {{"price_resets ", price_stays, "while the price never rises"}, {0}};
static const InertCase RECIPES[] = {{"count ", makes_nothing, "without makes"}, {0}};
static const InertCase ACHIEVEMENTS[] = {{"of ", counts_no_kills, "without kills"}, {0}};

const InertCase *const INERT_IN_CATALOG[CATALOG_COUNT] = {
    [CATALOG_SKILLS] = SKILLS,   [CATALOG_MOVES] = MOVES,     [CATALOG_ITEMS] = ITEMS,
    [CATALOG_ENEMIES] = ENEMIES, [CATALOG_EFFECTS] = EFFECTS, [CATALOG_LAYOUTS] = LAYOUTS,
    [CATALOG_WARES] = WARES,     [CATALOG_RECIPES] = RECIPES, [CATALOG_ACHIEVEMENTS] = ACHIEVEMENTS,
};
