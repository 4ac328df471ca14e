#include "play/view/rehearsal.h"

#include "model/formula.h"
#include "play/abilities/cast.h"
#include "play/ai/moves.h"
#include "play/ai/sides.h"
#include "play/play.h"
#include "play/tell.h"
#include "play/turn.h"
#include "play/world/identify.h"

/* The dice of a rehearsal are its own, and the same every time. */
static const Random STAGE_DICE = {0};

static void copy_what_is_seen(const Game *game, Floor *copy)
{
    const Floor *floor = &game->floor;

    for (int i = 0; i < floor->enemy_count; i++)
        if (in_sight(game, floor->enemies[i].at))
            copy->enemies[copy->enemy_count++] = floor->enemies[i];
    for (int i = 0; i < floor->hazard_count; i++)
        if (in_sight(game, floor->hazards[i].at))
            copy->hazards[copy->hazard_count++] = floor->hazards[i];
    for (int i = 0; i < floor->threat_count; i++)
        if (in_sight(game, floor->threats[i].at))
            copy->threats[copy->threat_count++] = floor->threats[i];
}

static void copy_known_floor(const Game *game, Floor *copy)
{
    const Floor *floor = &game->floor;

    floor_clear(copy, floor->map.size);
    copy->number = floor->number;
    copy->summons = floor->summons;
    copy->room_count = min_int(1, floor->room_count);
    copy->rooms[0] = floor->rooms[0];
    for (size_t cell = 0; cell < size_cells(floor->map.size); cell++)
        copy->map.tiles[cell] = (char)(game->known.tiles[cell] == TILE_UNSEEN ? TILE_GROUND : game->known.tiles[cell]);
    copy_what_is_seen(game, copy);
    for (int i = 0; i < floor->item_count; i++)
        if (floor->items[i].seen) {
            Item *item = &copy->items[copy->item_count++];
            *item = floor->items[i];
            item->kind = item_apparent_kind(game, item->kind);
            item->gone = false;
        }
}

Game *rehearsal_stage(const Game *game)
{
    if (!game->stage->stand_in)
        game->stage->stand_in = game_new(game->rules);
    Game *copy = game->stage->stand_in;

    copy->rehearsal = true;
    copy->guessed = copy->loot_left_out = copy->has_dead = false;
    copy->run = game->run;
    copy->run.combat = copy->run.loot = copy->run.offers = STAGE_DICE;
    copy->run.forced_count = 0;
    copy->run.seed = (Seed){0};
    memset(copy->run.looks, 0, sizeof copy->run.looks);
    map_copy(&copy->known, &game->known);
    copy_known_floor(game, &copy->floor);
    game_refresh_partial(copy, count_threats(game));
    events_clear(&copy->events);
    return copy;
}

Game *rehearse_command(const Game *game, const Command *command)
{
    Game *copy = rehearsal_stage(game);
    Plan plan;

    if (plan_command(copy, command, PLAN_TRUE, &plan) != ACCEPTED)
        return NULL;
    for (int i = 0; i < covered_count(copy, &plan.cover); i++)
        copy->guessed |= !in_sight(game, covered_point(copy, &plan.cover, i));
    plan_perform(copy, command, &plan);
    return copy;
}

void rehearsal_unleash(Game *copy, int id)
{
    const Actor *enemy = floor_find_enemy(&copy->floor, id);

    events_clear(&copy->events);
    if (!enemy || !enemy->move || enemy->hp == 0 || copy->run.mode != MODE_PLAY)
        return;
    chain_begin(copy, id);
    moves_unleash(copy, actor_of(copy, enemy));
}

const Game *rehearse_move(const Game *game, const Actor *enemy)
{
    Game *copy = rehearsal_stage(game);

    turn_end_action(copy, VERB_WAIT);
    rehearsal_unleash(copy, enemy->id);
    return copy;
}

const Events *rehearse_staying(const Game *game)
{
    Game *copy = rehearsal_stage(game);
    Events *events = &copy->events;
    int kept = 0;

    /* Not a wait, which may have hooks and mending of its own. */
    turn_finish(copy, VERB_MOVE, TURN_COST);
    for (int i = 0; i < events->count; i++)
        if (is_harm_to_player(&events->list[i]) && events->list[i].amount)
            events->list[kept++] = events->list[i];
    events->count = kept;
    return events;
}

bool rehearsal_is_certain(const Game *game, const Game *copy)
{
    for (const Event *event = copy->events.list; event < copy->events.list + copy->events.count; event++)
        if (event->unseen || ((event->type == EVENT_PUSH || event->type == EVENT_MOVE) && !in_sight(game, event->at)))
            return false;
    return !copy->guessed && copy->run.combat.state == STAGE_DICE.state;
}

Amount rehearsal_damage(const Game *copy)
{
    Amount damage = 0;

    for (const Event *event = copy->events.list; event < copy->events.list + copy->events.count; event++)
        if (is_harm_to_player(event))
            damage = amount_add(damage, event->amount);
    return damage;
}
