#include "wire/rules_inert_cases.h"

#include "model/gain.h"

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
#define TILE (&rules->tiles[entry])
#define LAYOUT (&rules->layouts[entry])

#define ONLY_MONSTERS_MARK "here: only a monster's move is announced"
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

static bool has_affixes_to_find(const Rules *rules)
{
    for (int kind = 1; kind <= rules_count(rules, CATALOG_AFFIXES); kind++)
        if (rules->affixes[kind].spawn.count)
            return true;
    return false;
}

WHEN(always, rules != NULL)
WHEN(no_dice, !rules->hits.dice)
WHEN(no_aim, !rules->shots.most_aim)
WHEN(no_practice, !rules->attributes.most_practice)
WHEN(no_ranks, !rules->damage.rank_percent)
WHEN(no_pack, !rules->pack.size)
WHEN(no_affixes, !has_affixes_to_find(rules))
WHEN(no_victory_floor, !rules->floors.victory_floor)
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
    {"floors.end_at_victory ", no_victory_floor, "without floors.victory_floor"},
    {"loot.affix_chance ", no_affixes, "while no affix has a spawn"},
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

WHEN(is_passive, !skill_is_active(SKILL))
WHEN(skill_has_steps, SKILL->mechanism == SKILL_STEPS)
WHEN(leaps, SKILL->mechanism == SKILL_DASH || SKILL->mechanism == SKILL_BLINK)
WHEN(heals, SKILL->mechanism == SKILL_HEAL)
WHEN(starts_effect, SKILL->mechanism == SKILL_EFFECT)
WHEN(starts_plain_effect, starts_effect(rules, entry) && !has_amount(rules->effects[SKILL->effect].mechanism))
WHEN(lasts_no_turn, starts_effect(rules, entry) && !SKILL->turns[0] && !SKILL->turns[MAX_SKILL_LEVEL - 1])
WHEN(bursts, SKILL->mechanism == SKILL_BURST)
WHEN(skill_strikes, bursts(rules, entry) || SKILL->mechanism == SKILL_MISSILE || SKILL->mechanism == SKILL_CONE)
WHEN(skill_gives_no_effect, skill_strikes(rules, entry) && !SKILL->attack.effect)

static const InertCase SKILLS[] = {
    {"range multiplier effect turns cooldown mp cost time blow ", is_passive, "on a passive skill"},
    {"blow ", skill_has_steps, "beside steps: a strike step has a blow of its own"},
    {"windup ", always, ONLY_MONSTERS_MARK},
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

static bool is_a_monsters_move(const Rules *rules, int move)
{
    for (const EnemyKind *kind = rules->enemies + 1; kind <= rules->enemies + rules_count(rules, CATALOG_ENEMIES);
         kind++)
        for (int i = 0; i < kind->moves.count; i++)
            if (kind->moves.list[i] == move)
                return true;
    for (int i = 0; i < rules->tactic_count; i++)
        if (rules->tactics[i].kind == TACTIC_CAST && rules->tactics[i].move == move)
            return true;
    return false;
}

static bool is_borrowed(const Rules *rules, int move)
{
    for (int kind = 1; kind <= MAX_ENTRIES; kind++)
        if (rules->skills[kind].script.like == move || rules->items[kind].use.script.like == move ||
            rules->items[kind].melee.script.like == move || rules->enemies[kind].melee.script.like == move)
            return true;
    for (int i = 0; i < rules->step_count; i++)
        if (rules->steps[i].kind == STEP_CAST && rules->steps[i].entry == move)
            return true;
    return false;
}

WHEN(move_has_steps, MOVE->mechanism == MOVE_STEPS)
WHEN(is_only_borrowed, move_has_steps(rules, entry) && is_borrowed(rules, entry) && !is_a_monsters_move(rules, entry))
WHEN(hexes, MOVE->mechanism == MOVE_HEX)
WHEN(summons, MOVE->mechanism == MOVE_SUMMON)
WHEN(charges, MOVE->mechanism == MOVE_CHARGE)
WHEN(slams, MOVE->mechanism == MOVE_SLAM)
WHEN(move_strikes, charges(rules, entry) || slams(rules, entry) || MOVE->mechanism == MOVE_RAIN)
WHEN(move_gives_no_effect, move_strikes(rules, entry) && !MOVE->attack.effect)

static const InertCase MOVES[] = {
    {"radius cover_percent summons count most blow ", move_has_steps,
     "without a mechanism: areas and steps have their own"},
    {"windup cooldown cost if time ", is_only_borrowed,
     "while no monster has this move: like and a cast step take only its area, range and steps"},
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
WHEN(is_not_worn, !ITEM->slot && !ITEM->passive)
WHEN(is_not_passive, !ITEM->passive)
WHEN(is_not_usable, !item_is_usable(ITEM))
WHEN(is_no_weapon, ITEM->slot != GEAR_WEAPON && !is_bare_hands(rules, entry))
WHEN(is_only_worn, ITEM->slot && !ITEM->fragile && !item_is_usable(ITEM))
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
    {"effect cures cure_turns magic blow fragile hurts_thrown carry_limit ", is_left_lying,
     "on an item that is not carried"},
    {"slot carried ", has_no_pack, "without pack.size"},
    {"traits resist flags bonuses skill per_enchant ", is_not_worn, "on an item with no slot, unless it is passive"},
    {"fuses ", is_not_passive, "unless the item is passive"},
    {"charges reusable ", is_not_usable, "on an item that has no use"},
    {"melee ", is_no_weapon, "unless the item is a weapon"},
    {"use.windup melee.windup ", always, ONLY_MONSTERS_MARK},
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

static bool has_tactic(const Rules *rules, Slice behavior, TacticKind kind)
{
    FOR_EACH_IN (place, behavior)
        if (rules->tactics[place].kind == kind)
            return true;
    return false;
}

static bool counts_levels(const Rules *rules)
{
    for (const Step *step = rules->steps; step < rules->steps + rules->step_count; step++)
        if (step->amount.of == BASIS_LEVEL || (step->kind == STEP_ROLL && step->against.of == BASIS_LEVEL))
            return true;
    return false;
}

WHEN(rank_is_unread, no_ranks(rules, entry) && !counts_levels(rules))
WHEN(never_specializes, ENEMY->behavior.count && !has_tactic(rules, ENEMY->behavior, TACTIC_SPECIAL))
WHEN(never_attacks, ENEMY->behavior.count && !has_tactic(rules, ENEMY->behavior, TACTIC_ATTACK))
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
    {"rank ", rank_is_unread, "without damage.rank_percent"},
    {"moves ", never_specializes, "while the behavior has no special: a cast tactic names its own move"},
    {"melee shot_range ", never_attacks, "while the behavior has no attack"},
    {"melee.windup ", always, "in a melee blow: only a move is announced"},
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
WHEN(has_rooms, LAYOUT->mechanism != LAYOUT_CAVES)
WHEN(is_of_chambers, LAYOUT->mechanism == LAYOUT_CHAMBERS)
WHEN(is_dug, LAYOUT->mechanism != LAYOUT_CHAMBERS)
WHEN(no_vaults, !rules_count(rules, CATALOG_VAULTS))

static const InertCase LAYOUTS[] = {
    {"rooms loops ", is_caves, "in caves"},
    {"rock_percent ", has_rooms, "unless the mechanism is caves"},
    {"room_side ", is_of_chambers, "in chambers, which are drawn"},
    {"openings features ", is_dug, "unless the mechanism is chambers"},
    {"vault_chance ", no_vaults, "while there are no vaults"},
    {0},
};

WHEN(never_burns, !(TILE->flags & bit(TERRAIN_FLAMMABLE)))
WHEN(no_affix_chance, !has_formula(&rules->loot.affix_chance))

static const InertCase TILES[] = {
    {"key ", no_pack, "without pack.size: nobody can carry the key, so the door stays shut"},
    {"burns_to ", never_burns, "unless the tile is flammable"},
    {"traits.accuracy traits.dodge ", no_dice, NEEDS_DICE},
    {PURE},
    {0},
};

static const InertCase AFFIXES[] = {
    {"spawn ", no_affix_chance, "without loot.affix_chance"},
    {"traits.accuracy traits.dodge ", no_dice, NEEDS_DICE},
    {PURE},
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
    [CATALOG_TILES] = TILES,     [CATALOG_AFFIXES] = AFFIXES,
};
