#include "play/world/identify.h"

#include "model/pack.h"
#include "play/tell.h"

int item_true_kind(const Game *game, int apparent)
{
    for (int kind = 1; game->rules->items[apparent].look_of && kind <= rules_count(game->rules, CATALOG_ITEMS); kind++)
        if (game->run.looks[kind] == apparent)
            return kind;
    return apparent;
}

void item_assign_look(Game *game, int kind)
{
    const Rules *rules = game->rules;
    const Family family = rules->items[kind].unknown_as;
    int unused[MAX_ENTRIES];
    int count = 0;

    if (!family || game->run.looks[kind] || game->run.identified[kind])
        return;
    for (int look = 1; look <= rules_count(rules, CATALOG_ITEMS); look++)
        if (rules->items[look].look_of == family && item_true_kind(game, look) == look)
            unused[count++] = look;
    game->guessed = true;
    Random random = random_stream(game->run.seed.number, FAMILY_NAMES[family], count);

    game->run.looks[kind] = count ? unused[random_below(&random, count)] : 0;
}

void item_identify(Game *game, int kind)
{
    Pack *pack = &game->run.player.pack;
    const int look = item_apparent_kind(game, kind);

    game->run.identified[kind] = game->rules->items[kind].unknown_as != FAMILY_NONE;
    if (look == kind)
        return;
    for (int i = 0; i < pack->stack_count; i++)
        if (pack->stacks[i].kind == look)
            pack->stacks[i].kind = kind;
    game_tell(game, (Event){.type = EVENT_IDENTIFY, .item = kind, .entry = look});
}
