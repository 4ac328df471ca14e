#include "gen/generate.h"

#include "gen/check.h"
#include "gen/drawing.h"
#include "gen/furnish.h"
#include "gen/layout.h"
#include "gen/locks.h"
#include "gen/scatter.h"
#include "model/formula.h"

Actor enemy_roll(const Rules *rules, int kind, int number, Random *random)
{
    const EnemyKind *entry = &rules->enemies[kind];
    Actor enemy = entry->like ? enemy_roll(rules, entry->like, number, random) : (Actor){0};

    enemy.kind = kind;
    enemy.hp = at_least(1, formula_from(&entry->hp, enemy.hp, number, random));
    enemy.max_hp = enemy.hp;
    enemy.attack = formula_from(&entry->attack, enemy.attack, number, random);
    enemy.defense = formula_from(&entry->defense, enemy.defense, number, random);
    return enemy;
}

void floor_roll_figures(const Rules *rules, uint64_t seed, Floor *floor)
{
    Random random = random_stream(seed, "figures", floor->number);

    for (int i = 0; i < floor->enemy_count; i++) {
        Actor *enemy = &floor->enemies[i];
        const Actor rolled = enemy_roll(rules, enemy->kind, floor->number, &random);

        enemy->hp = enemy->hp == UNROLLED ? rolled.hp : enemy->hp;
        enemy->attack = enemy->attack == UNROLLED ? rolled.attack : enemy->attack;
        enemy->defense = enemy->defense == UNROLLED ? rolled.defense : enemy->defense;
    }
}

static int choose_layout(const Rules *rules, int number, Random *random)
{
    int weights[MAX_ENTRIES + 1] = {0};

    for (int i = 1; i <= rules_count(rules, CATALOG_LAYOUTS); i++)
        weights[i] = spawn_weight(&rules->layouts[i].spawn, number);
    return random_weighted(random, weights, rules_count(rules, CATALOG_LAYOUTS) + 1);
}

static int choose_arena(const Rules *rules, int number, Random *random)
{
    int weights[MAX_ENTRIES + 1] = {0};

    for (int i = 1; i <= rules_count(rules, CATALOG_ARENAS); i++)
        weights[i] = spawn_weight(&rules->arenas[i].spawn, number);
    const int arena = random_weighted(random, weights, rules_count(rules, CATALOG_ARENAS) + 1);

    return arena > 0 && random_percent(random, rules->arenas[arena].chance) ? arena : 0;
}

static bool dig_and_furnish(const Rules *rules, uint64_t seed, Floor *floor, Random *random)
{
    const Layout *layout = &rules->layouts[floor->layout];
    Chambers chambers;

    if (layout->mechanism == LAYOUT_CHAMBERS)
        return chambers_dig(rules, floor, &chambers, random) &&
               floor_furnish_chambers(rules, seed, &chambers, floor, random);
    return layout_dig(layout, floor, random) && floor_furnish(rules, seed, floor, random);
}

static bool try_floor(const Rules *rules, uint64_t seed, Floor *floor, Random *random)
{
    const Layout *layout = &rules->layouts[floor->layout];

    if (!dig_and_furnish(rules, seed, floor, random) || !floor_is_connected(rules, floor))
        return false;
    floor_scatter(rules, floor, random);
    /* A trap before a gate that a hook opens is no obstacle to scatter, which takes the gate for shut. */
    if ((rules->scatter_count && !floor_is_connected(rules, floor)) || !floor_add_keys(rules, floor, random))
        return false;
    floor->room_count = layout->safe_room ? floor->room_count : 0;
    return true;
}

bool floor_generate_as(const Rules *rules, uint64_t seed, int number, Destination way, Floor *floor, Error *error)
{
    Random random = random_stream(seed, "map", number);
    const int drawn = number > rules->campaign.floor_count ? choose_arena(rules, number, &random) : 0;
    const int arena = way.arena && number > rules->campaign.floor_count ? way.arena : drawn;

    floor->number = number;
    if (arena || number <= rules->campaign.floor_count) {
        drawing_make_floor(rules, seed, arena ? &rules->arenas[arena].drawn : &rules->campaign.floors[number - 1],
                           floor, &random);
        floor->arena = arena;
        return true;
    }
    floor->layout = way.layout ? way.layout : choose_layout(rules, number, &random);
    for (int attempt = 0; attempt < rules->floors.tries; attempt++)
        if (try_floor(rules, seed, floor, &random))
            return true;
    return fail(error, "no floor %d fits the rules in %d tries: layouts.%s has too little room for what they ask",
                number, rules->floors.tries, rules_id(rules, CATALOG_LAYOUTS, floor->layout));
}

bool floor_generate(const Rules *rules, uint64_t seed, int number, Floor *floor, Error *error)
{
    return floor_generate_as(rules, seed, number, (Destination){0}, floor, error);
}
