/* Runs of delve that start anywhere in it, with anything that it holds. */
#include "trial.h"

#include "gen/generate.h"
#include "model/pack.h"
#include "play/progress/learn.h"

enum { HARDY_HP = 3000, RICH_GOLD = 1000, MANY = 24, FEW = 3 };

static void give_skills(const Rules *rules, Player *player, int tries, Random *random)
{
    for (; tries > 0; tries--) {
        const int kind = 1 + random_below(random, rules_count(rules, CATALOG_SKILLS));
        if (can_learn(rules, player, kind))
            learn(rules, player, kind);
    }
}

static void give_items(const Rules *rules, Pack *pack, int tries, Random *random)
{
    for (; tries > 0; tries--) {
        const int kind = 1 + random_below(random, rules_count(rules, CATALOG_ITEMS));
        const ItemKind *item = &rules->items[kind];
        const Stack stack = stack_of(rules, kind, 1);
        if (!item->carried || item->look_of || pack_find(pack, kind) >= 0 || !pack_has_room(rules, pack, stack))
            continue;
        const bool worn = item->slot && pack_find_worn(rules, pack, item->slot) < 0;

        pack->stacks[pack_add(pack, stack)].worn = worn;
    }
}

/* It comes between the kit and the first floor, as a player's file would. */
static ReadResult set_out(void *context, Game *game, Error *error)
{
    Random *random = context;
    const Rules *rules = game->rules;
    Player *player = &game->run.player;
    const int floor = random_in(random, (Range){1, rules->floors.victory_floor});
    const int tries = random_percent(random, 50) ? MANY : FEW;

    game->run.standard = false;
    player->actor.hp = player->actor.max_hp = HARDY_HP;
    player->actor.attack *= floor;
    player->gold = RICH_GOLD;
    give_skills(rules, player, tries, random);
    give_items(rules, &player->pack, tries, random);
    return floor_generate(rules, game->run.seed.number, floor, &game->floor, error) ? READ_OK : READ_FAILED;
}

bool begin_delve(Session *session, uint64_t number, Error *error)
{
    const Seed seed = seed_from_number(number);
    Random random = random_stream(number, "delve", 0);

    session->kit = 1 + (int)(number % (uint64_t)rules_count(session->game->rules, CATALOG_KITS));
    session->supply = set_out;
    session->supply_context = &random;
    const bool begun = session_begin(session, &seed, NULL, error);

    session->supply = NULL;
    session->supply_context = NULL;
    return begun;
}
