/* The figures that are added to the dice of a blow. */
#include "play/explain/sources.h"
#include "play/explain/why.h"

#include <stdlib.h>

static void add(Why *why, const char *name, Party party, FigureSource source, Amount figure, int sign)
{
    if (figure)
        adjustments_add(&why->to_hit, (Adjustment){name, party, source, figure, sign * figure, NULL});
}

static void add_traits(const Game *game, Why *why, const Blow *blow, const Actor *target, Party party)
{
    const bool attacks = party == PARTY_ATTACKER;
    const Trait trait = attacks ? TRAIT_ACCURACY : TRAIT_DODGE;
    const Clash clash = blow_clash(game, blow, attacks ? target : blow->attacker, PART_NONE);
    const Contributions contributions = contributions_to(game, attacks ? blow->attacker : target, &clash);

    for (int i = 0; i < contributions.count; i++)
        add(why, TRAIT_NAMES[trait], party, contributions.list[i].source, contributions.list[i].modifiers.traits[trait],
            attacks ? 1 : -1);
    free(contributions.list);
}

static void add_accuracy(const Game *game, Why *why, const Blow *blow)
{
    const Rules *rules = game->rules;
    const Actor *attacker = blow->attacker;
    const Makeup *makeup = &blow->makeup;
    const int now = accuracy_of(game, attacker);
    const int own = now - trait_of(game, attacker, TRAIT_ACCURACY);
    const int of_ammo = makeup->ammo ? rules->items[makeup->ammo].attack.accuracy : 0;
    const int of_attack = makeup->ammo ? rules->items[makeup->item].attack.accuracy : blow->attack.accuracy;

    if (is_player(attacker)) {
        add(why, "accuracy", PARTY_ATTACKER, source_named("hits.accuracy"), rules->hits.accuracy, 1);
        add(why, "accuracy", PARTY_ATTACKER, source_named("attributes.perception"), own - rules->hits.accuracy, 1);
    } else {
        add(why, "accuracy", PARTY_ATTACKER, source_named("hits.enemy_accuracy"), own, 1);
    }
    add(why, "accuracy", PARTY_ATTACKER, source_of_attack(blow), of_attack, 1);
    add(why, "accuracy", PARTY_ATTACKER, (FigureSource){CATALOG_ITEMS, makeup->ammo, NULL}, of_ammo, 1);
    add(why, "practice", PARTY_ATTACKER, source_named("attributes.practice_accuracy"), makeup->practice_accuracy, 1);
    add(why, "aim", PARTY_ATTACKER, source_named("shots.aim_accuracy"), makeup->aim_accuracy, 1);
    add(why, "as_begun", PARTY_ATTACKER, source_of_actor(attacker), makeup->attackers_accuracy - now, 1);
}

void why_itemize_margin(const Game *game, Why *why, const Blow *blow, const Actor *target)
{
    const int own_dodge = dodge_of(game, target) - trait_of(game, target, TRAIT_DODGE);

    add_accuracy(game, why, blow);
    add_traits(game, why, blow, target, PARTY_ATTACKER);
    add(why, "spread", PARTY_ATTACKER, source_named("shots.spread"), blow_spread(game, blow, blow->attacker, target),
        -1);
    add(why, "dodge", PARTY_TARGET, source_named(is_player(target) ? "attributes.dexterity" : "hits.enemy_dodge"),
        own_dodge, -1);
    add_traits(game, why, blow, target, PARTY_TARGET);
}
