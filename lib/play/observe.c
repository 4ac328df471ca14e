#include "play/observe.h"

#include "model/formula.h"
#include "play/forecast.h"
#include "play/shop.h"
#include "play/world.h"

static void list_enemies(const Game *game, unsigned options, View *view)
{
    view->enemy_count = 0;
    for (int i = 0; i < game->floor.enemy_count; i++) {
        const Actor *enemy = &game->floor.enemies[i];
        if (!in_sight(game, enemy->at) && !(options & VIEW_REVEALED))
            continue;
        Sighting *sighting = &view->enemies[view->enemy_count++];
        *sighting = (Sighting){.id = enemy->id,
                               .kind = enemy->kind,
                               .at = enemy->at,
                               .hp = enemy->hp,
                               .max_hp = enemy->max_hp,
                               .attack = enemy->attack,
                               .defense = enemy->defense,
                               .armor_break = enemy->armor_break,
                               .mind = enemy->mind};
        if (options & VIEW_DETAILED)
            sighting->forecast = forecast_fight(game, enemy);
    }
}

static void list_items(const Game *game, unsigned options, View *view)
{
    view->item_count = 0;
    for (int i = 0; i < game->floor.item_count; i++)
        if (game->floor.items[i].seen || options & VIEW_REVEALED)
            view->items[view->item_count++] = game->floor.items[i];
}

static void list_changes(const Game *game, Offer *offer)
{
    const Player *before = &game->run.player;
    Player after = *before;

    player_gain(game->rules, &after, &game->rules->wares[offer->ware].gives, 1);
#define AS_CHANGE(symbol, name, member) {symbol, before->member, after.member},
    const Change changes[] = {FIGURES(AS_CHANGE)};
    for (int i = 0; i < COUNT_OF(changes); i++)
        if (changes[i].before != changes[i].after)
            offer->changes[offer->change_count++] = changes[i];
}

static void list_wares(const Game *game, unsigned options, View *view)
{
    const Ware *wares = game->rules->wares;

    for (int ware = 1; ware <= rules_count(game->rules, CATALOG_WARES); ware++) {
        if (wares[ware].place != view->place)
            continue;
        int place = view->offer_count++;
        for (; place > 0 && wares[view->offers[place - 1].ware].number > wares[ware].number; place--)
            view->offers[place] = view->offers[place - 1];
        view->offers[place] = (Offer){.ware = ware, .price = ware_price(game, ware)};
        if (options & VIEW_DETAILED)
            list_changes(game, &view->offers[place]);
    }
}

static void list_offers(const Game *game, unsigned options, View *view)
{
    const Run *run = &game->run;

    view->offer_count = 0;
    for (int i = 0; i < run->choice_count; i++) {
        const int held = skill_of_kind(&run->player, run->choices[i]);
        view->offers[view->offer_count++] =
            (Offer){.skill = run->choices[i], .level = held < 0 ? 1 : run->player.skills[held].level + 1};
    }
    if (run->mode == MODE_PLAY && view->place != PLACE_NONE)
        list_wares(game, options, view);
}

void game_view(const Game *game, unsigned options, View *view)
{
    const Player *player = &game->run.player;

    view->rules = game->rules;
    view->mode = game->run.mode;
    view->turn = game->run.turn;
    view->floor = game->floor.number;
    view->place = player_place(game);
    view->start_room = game->floor.room_count ? game->floor.rooms[0] : (Rect){0};
    view->player = *player;
    view->map = options & VIEW_REVEALED ? &game->floor.map : &game->known;
    view->visible = game->sight.marks;
    view->enemies_left = game->floor.enemy_count;
    list_enemies(game, options, view);
    list_items(game, options, view);
    list_offers(game, options, view);
    if (options & VIEW_DETAILED) {
        view->xp_next = xp_to_leave_level(game->rules, player->level);
        view->shot_cost = shot_cost(game->rules, player);
        view->trap_damage = trap_damage(game->rules, player, game->floor.number);
    }
}

Amount game_score(const Game *game)
{
    const ScoreRules *worth = &game->rules->score;
    Amount score =
        amount_add(amount_times(game->floor.number, worth->floor), amount_times(game->run.player.level, worth->level));

    for (int kind = 1; kind <= rules_count(game->rules, CATALOG_ENEMIES); kind++)
        score = amount_add(score, amount_times(game->run.kills[kind], worth->kill));
    return game->run.mode == MODE_WON ? amount_add(score, amount_times(game->floor.number, worth->victory)) : score;
}
