/* Playing a line to its end, and what that end is worth. */
#include "bot/planner/study.h"

#include "model/gain.h"
#include "play/ai/sides.h"
#include "play/guess/guess.h"
#include "play/play.h"
#include "play/view/forecast.h"
#include "play/view/observe.h"

enum {
    DEATH = 4 * WHOLE_LIFE,
    PERIL = WHOLE_LIFE / 3, /* HP below this counts twice */
    A_TURN = 2,
    ALL_MP = 80,
    A_MISSILE = 10,
    A_CHARGE = 60,
    A_SUPPLY = 120,
    LEAST_MENACE = 60,
    MOST_MENACE = 2 * WHOLE_LIFE,
    MOST_WEIGHED = 32
};

static void strip_terrain(Game *game)
{
    for (size_t cell = 0; cell < size_cells(game->known.size); cell++) {
        const Terrain *terrain = terrain_of(game->rules, (Tile)game->floor.map.tiles[cell]);
        if (terrain->place || terrain_is(terrain, TERRAIN_BLOCKS_STEP))
            continue;
        game->floor.map.tiles[cell] = TILE_GROUND;
        if (game->known.tiles[cell] != TILE_UNSEEN)
            game->known.tiles[cell] = TILE_GROUND;
    }
    game->floor.hazard_count = 0;
    game_refresh(game);
}

void study_guess(const Study *study, uint64_t dice)
{
    guess_build(study->shop->game, study->view, &study->memory->recollection, dice);
    if (study->bot->without == WITHOUT_TERRAIN)
        strip_terrain(study->shop->game);
}

/* What each foe would cost to kill from full HP, as it looked before the line was played. */
typedef struct {
    int count;
    int ids[MOST_WEIGHED];
    Amount costs[MOST_WEIGHED];
} Menaces;

static Menaces weigh_menaces(const Game *game)
{
    Menaces menaces = {.count = min_int(MOST_WEIGHED, game->floor.enemy_count)};

    for (int i = 0; i < menaces.count; i++) {
        const Actor *foe = &game->floor.enemies[i];
        const Forecast forecast = forecast_fight(game, foe);
        const Amount loss = percent_of(amount_times(forecast.blows, forecast.hurts), forecast.hurt_chance);
        const Amount share = amount_scale(loss, WHOLE_LIFE, game->run.player.actor.max_hp);

        menaces.ids[i] = foe->id;
        menaces.costs[i] = amount_scale(between(LEAST_MENACE, MOST_MENACE, share), foe->max_hp, foe->hp);
    }
    return menaces;
}

static Amount menace_left(const Game *game, const Menaces *menaces)
{
    Amount sum = 0;

    for (const Actor *foe = game->floor.enemies; foe < game->floor.enemies + game->floor.enemy_count; foe++) {
        Amount cost = LEAST_MENACE;

        for (int i = 0; i < menaces->count; i++)
            if (menaces->ids[i] == foe->id)
                cost = menaces->costs[i];
        if (foe->hp > 0 && is_threat(game, foe))
            sum += LEAST_MENACE + at_most(DEATH, amount_scale(cost, foe->hp, at_least(1, foe->max_hp)));
    }
    return sum;
}

static Amount pack_value(const Game *game)
{
    const Pack *pack = &game->run.player.pack;
    Amount sum = 0;

    for (const Stack *stack = pack->stacks; stack < pack->stacks + pack->stack_count; stack++) {
        const ItemKind *kind = &game->rules->items[stack->kind];
        const Amount healing = at_most(100, kind->gives.heal_percent) * WHOLE_LIFE / 200;

        sum += at_most(WHOLE_LIFE, stack->count) * (kind->slot == GEAR_AMMO ? A_MISSILE : A_SUPPLY + healing) +
               (Amount)stack->marks.charges * A_CHARGE;
    }
    return sum;
}

static Amount standing(const Game *game, const Menaces *menaces)
{
    const Player *player = &game->run.player;
    const Amount life = amount_scale(player->actor.hp, WHOLE_LIFE, player->actor.max_hp);
    const Amount left = menace_left(game, menaces);

    if (game->run.mode == MODE_WON)
        return DEATH;
    if (game->run.mode == MODE_DEAD)
        return -DEATH - left;
    return life + at_most(PERIL, life) + amount_scale(player->mp, ALL_MP, at_least(1, player->max_mp)) - left;
}

static bool has_foes(const Game *game)
{
    for (int i = 0; i < game->floor.enemy_count; i++)
        if (is_threat(game, &game->floor.enemies[i]))
            return true;
    return false;
}

static bool ends_a_fight(Verb verb)
{
    return verb == VERB_EXPLORE || verb == VERB_REST || verb == VERB_BUY || verb == VERB_QUIT;
}

Amount play_out(const Study *study, const Line *line, int horizon)
{
    Workshop *shop = study->shop;
    Game *game = shop->game;
    const Menaces menaces = weigh_menaces(game);
    const Amount before = standing(game, &menaces);
    const Amount pack_before = pack_value(game);
    HabitMemory habit = study->memory->habit;
    Bot bot = *study->bot;
    Refusal refusal = ACCEPTED;
    int step = 0;

    bot.scratch = &shop->scratch;
    bot.scratch->own = &habit;
    for (; step < horizon && game->run.mode == MODE_PLAY && has_foes(game); step++) {
        Command command;

        if (step < line->length) {
            command = line->opening[step];
        } else if (refusal || !pursue(game, line->quarry, &command)) {
            game_view(game, VIEW_DETAILED, &shop->view);
            shop->view.refusal = refusal;
            command = play_by_habit(&bot, &shop->view);
            if (ends_a_fight(command.verb))
                break;
        }
        bot.last = command;
        refusal = game_play(game, &command);
    }
    bot.scratch->own = NULL;
    study->memory->floor_steps += step + 1;
    /* A death that is put off leaves time for luck. */
    const Amount time = (Amount)step * (game->run.mode == MODE_DEAD ? A_TURN : -A_TURN);

    return standing(game, &menaces) - before + at_most(0, pack_value(game) - pack_before) + time;
}
