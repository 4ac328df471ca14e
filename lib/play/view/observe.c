#include "play/view/observe.h"

#include "model/formula.h"
#include "play/combat/blow.h"
#include "play/combat/traits.h"
#include "play/verbs/shop.h"
#include "play/view/forecast.h"
#include "play/world/identify.h"
#include "play/world/world.h"

#include <stddef.h>
#include <string.h>

#include "model/gain.h"
#include "play/ai/sides.h"
#include "play/view/intent.h"

static void detail_enemy(const Game *game, const Actor *enemy, Sighting *sighting)
{
    sighting->forecast = forecast_fight(game, enemy);
    sighting->speed = speed_of(game, enemy);
    sighting->rank = rank_of(game, enemy);
    memcpy(sighting->resist, modifiers_of(game, enemy, PART_NONE).resist, sizeof sighting->resist);
    sighting->facing = enemy->facing;
    sighting->lifetime = is_players_side(game, enemy) ? enemy->lifetime : 0;
    sighting->holds_loot = enemy->stolen_gold || enemy->stolen_count;
    memcpy(sighting->counters, enemy->counters, sizeof enemy->counters);
    sighting->effect_count = enemy->effect_count;
    memcpy(sighting->effects, enemy->effects, (size_t)enemy->effect_count * sizeof(Effect));
}

static Mind mind_shown(const Game *game, const Actor *enemy)
{
    const int reach = max_int(1, game->rules->enemies[enemy->kind].shot_range);

    return enemy->mind == MIND_CHASE && is_threat(game, enemy) && in_sight(game, enemy->at) &&
                   distance(enemy->at, game->run.player.actor.at) <= reach
               ? MIND_ATTACK
               : enemy->mind;
}

static void list_enemies(const Game *game, unsigned options, View *view)
{
    view->enemy_count = 0;
    for (const Actor *enemy = game->floor.enemies, *end = enemy + game->floor.enemy_count; enemy < end; enemy++) {
        if (!place_in_sight(game, enemy->at) && !(options & VIEW_REVEALED))
            continue;
        Sighting *sighting = &view->enemies[view->enemy_count++];
        /* Field by field, for most of a sighting is arrays that a plain view never reads. */
        memset(sighting, 0, offsetof(Sighting, effects));
        sighting->id = enemy->id;
        sighting->kind = enemy->kind;
        sighting->at = enemy->at;
        sighting->hp = enemy->hp;
        sighting->max_hp = enemy->max_hp;
        sighting->attack = enemy->attack;
        sighting->defense = enemy->defense;
        sighting->armor_break = enemy->armor_break;
        sighting->mind = mind_shown(game, enemy);
        sighting->move = enemy->move;
        sighting->stance = game->has_sides ? stance_of(game, enemy) : STANCE_HOSTILE;
        sighting->flags = flags_of(game, enemy);
        if (options & VIEW_DETAILED)
            detail_enemy(game, enemy, sighting);
    }
}

/* A barrel that the player has set down is on their side too, but sends no word. */
static bool is_companion(const Game *game, const Actor *monster)
{
    return is_players_side(game, monster) && !has_flag(game, monster, FLAG_INERT);
}

static void list_distant_enemies(const Game *game, unsigned options, View *view)
{
    const bool shows_all = game->rules->floors.reveal_enemies;

    view->distant_count = 0;
    if ((!shows_all && !game->has_sides) || options & VIEW_REVEALED)
        return;
    for (const Actor *enemy = game->floor.enemies, *end = enemy + game->floor.enemy_count; enemy < end; enemy++)
        if (!place_in_sight(game, enemy->at) && (shows_all || is_companion(game, enemy)))
            view->enemies[view->enemy_count + view->distant_count++] =
                (Sighting){.id = enemy->id,
                           .kind = enemy->kind,
                           .at = enemy->at,
                           .hp = enemy->hp,
                           .max_hp = enemy->max_hp,
                           .stance = is_companion(game, enemy) ? STANCE_ALLY : STANCE_HOSTILE};
}

static void list_dangers(const Game *game, unsigned options, View *view)
{
    const Floor *floor = &game->floor;

    view->hazard_count = view->threat_count = 0;
    for (int i = 0; i < floor->hazard_count; i++)
        if (in_sight(game, floor->hazards[i].at) || options & VIEW_REVEALED)
            view->hazards[view->hazard_count++] = floor->hazards[i];
    for (int i = 0; i < floor->threat_count; i++)
        if (in_sight(game, floor->threats[i].at) || options & VIEW_REVEALED)
            view->threats[view->threat_count++] = floor->threats[i];
}

static void detail_gear(const Game *game, View *view)
{
    const Player *player = &game->run.player;
    const Blow melee = melee_blow(game);

    view->accuracy = melee.accuracy;
    view->attack_bonus = melee.power - player->actor.attack;
    critical_chances(game, &melee, &player->actor, view->critical);
    for (BodyPart part = PART_HEAD; part < PART_COUNT; part++)
        view->armor[part] =
            game->rules->body.parts[part].weight ? modifiers_of(game, &player->actor, part).traits[TRAIT_DEFENSE] : 0;
    for (int kind = 1; kind <= rules_count(game->rules, CATALOG_ITEMS); kind++)
        view->practice[kind] = player->uses[kind] ? practice_with(game, kind) : 0;
}

static void detail_player(const Game *game, View *view)
{
    const Rules *rules = game->rules;
    const Player *player = &game->run.player;
    const Modifiers modifiers = modifiers_of(game, &player->actor, PART_NONE);

    memcpy(view->player.uses, player->uses, (size_t)(rules_count(rules, CATALOG_ITEMS) + 1) * sizeof player->uses[0]);
    view->xp_next = xp_to_leave_level(rules, player->level);
    view->shot_cost = shot_cost(rules, player);
    view->trap_damage = trap_damage(rules, &player->actor, game->floor.number);
    view->speed = speed_of(game, &player->actor);
    view->rank = rank_of(game, &player->actor);
    view->dexterity = attribute(game, &rules->attributes.dexterity);
    view->perception = attribute(game, &rules->attributes.perception);
    view->dodge = rules->hits.dice ? dodge_of(game, &player->actor) : 0;
    view->block = modifiers.traits[TRAIT_BLOCK];
    view->flags = modifiers.flags;
    view->sight = game->sight_radius;
    memcpy(view->resist, modifiers.resist, sizeof view->resist);
}

/* In place: one built aside and then copied stalls the processor, which was half the cost of a view. */
static void show_item(Item *shown, const Item *item, int kind)
{
    *shown = *item;
    shown->kind = kind;
    shown->seen = shown->passed = shown->no_room = shown->gone = false;
}

static void list_items(const Game *game, unsigned options, View *view)
{
    const Item *end = game->floor.items + game->floor.item_count;
    Item *shown = view->items;

    if (options & VIEW_REVEALED) {
        for (const Item *item = game->floor.items; item < end; item++)
            if (!item->gone)
                show_item(shown++, item, item->kind);
    } else {
        for (const Item *item = game->floor.items; item < end; item++)
            if (item->seen)
                show_item(shown++, item, item_apparent_kind(game, item->kind));
    }
    view->item_count = (int)(shown - view->items);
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
        if (wares[ware].place != view->place || !ware_is_in_stock(game, ware))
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
    view->revision = game->run.revision;
    view->mode = game->run.mode;
    view->turn = game->run.turn;
    view->floor = game->floor.number;
    view->place = player_place(game);
    view->start_room = game->floor.room_count ? game->floor.rooms[0] : (Rect){0};
    /* Only the parts in use: this runs on every turn of a simulation. */
    memcpy(&view->player, player, offsetof(Player, skills) + (size_t)player->skill_count * sizeof(Skill));
    memcpy(&view->player.food, &player->food,
           offsetof(Player, pack.stacks) - offsetof(Player, food) + (size_t)player->pack.stack_count * sizeof(Stack));
    view->map = options & VIEW_REVEALED ? &game->floor.map : &game->known;
    view->visible = game->sight.marks;
    view->enemies_left = count_threats(game);
    list_enemies(game, options, view);
    list_distant_enemies(game, options, view);
    list_items(game, options, view);
    list_offers(game, options, view);
    list_dangers(game, options, view);
    if (options & VIEW_DETAILED)
        detail_player(game, view);
    if (options & VIEW_SHEET) {
        detail_gear(game, view);
        intents_add(game, view);
    }
}
