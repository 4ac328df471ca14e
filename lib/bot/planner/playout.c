/* Making a guess, and playing a line out in it. */
#include "bot/planner/study.h"

#include "play/ai/sides.h"
#include "play/guess/guess.h"
#include "play/play.h"
#include "play/view/observe.h"

/* A monster that is out of sight and farther off than this would only slow the search. */
enum { FARTHEST_UNSEEN = 8, WORK_OF_A_COMMAND = 4 };

void strip_terrain(Game *game)
{
    for (size_t cell = 0; cell < size_cells(game->floor.map.size); cell++) {
        const Terrain *terrain = terrain_of(game->rules, (Tile)game->floor.map.tiles[cell]);

        if (!terrain->place && !terrain_is(terrain, TERRAIN_BLOCKS_STEP))
            game->floor.map.tiles[cell] = TILE_GROUND;
    }
    game->floor.hazard_count = 0;
}

/* True if any was left out. */
static bool leave_out_the_far(Game *game)
{
    Floor *floor = &game->floor;
    const int count = floor->enemy_count;

    floor->enemy_count = 0;
    for (int i = 0; i < count; i++) {
        const Actor *monster = &floor->enemies[i];

        if (monster->move || in_sight(game, monster->at) ||
            distance(monster->at, game->run.player.actor.at) <= FARTHEST_UNSEEN)
            floor->enemies[floor->enemy_count++] = *monster;
    }
    return floor->enemy_count < count;
}

void study_guess(const Study *study, uint64_t dice)
{
    Game *game = study->space->game;
    const bool bare = study->bot->without == WITHOUT_TERRAIN;

    guess_build(game, study->view, &study->memory->recollection, dice);
    if (bare)
        strip_terrain(game);
    map_copy(&game->known, &game->floor.map);
    if (leave_out_the_far(game) || bare)
        game_refresh(game);
    study->space->run = game->run;
}

Refusal study_play(const Study *study, const Command *command)
{
    const Refusal refusal = game_play(study->space->game, command);

    study->memory->floor.work += refusal ? 1 : WORK_OF_A_COMMAND + study->space->game->floor.enemy_count;
    return refusal;
}

uint32_t places_key(const Game *game)
{
    const Size size = game->floor.map.size;
    uint64_t key = mix(1, cell_of(size, game->run.player.actor.at));

    for (const Actor *other = game->floor.enemies; other < game->floor.enemies + game->floor.enemy_count; other++)
        if (in_sight(game, other->at))
            key = mix(mix(mix(key, other->kind), other->move), cell_of(size, other->at));
    return (uint32_t)mix(key, game->run.player.pack.stack_count);
}

HabitPlayer habit_player_start(const Study *study)
{
    HabitPlayer habit = {.bot = *study->bot, .memory = study->memory->habit};

    habit.bot.scratch = &study->space->scratch;
    return habit;
}

Command habit_player_decide(const Study *study, HabitPlayer *habit)
{
    Workspace *space = study->space;

    game_view(space->game, VIEW_DETAILED, &space->view);
    space->view.refusal = habit->refusal;
    space->scratch.own = &habit->memory;
    const Command command = play_by_habit(&habit->bot, &space->view);

    space->scratch.own = NULL;
    study->memory->floor.work += WORK_OF_A_COMMAND + space->view.enemy_count;
    return command;
}

void habit_player_play(const Study *study, HabitPlayer *habit, Command command)
{
    habit->bot.last = command;
    habit->refusal = study_play(study, &command);
}

/* A step toward the foe with this id, or a blow at it. */
static bool pursue(const Game *game, int id, Command *command)
{
    const Actor *foe = id ? floor_find_enemy(&game->floor, id) : NULL;
    const Point at = game->run.player.actor.at;

    if (!foe || !in_sight(game, foe->at) || !is_threat(game, foe))
        return false;
    *command =
        distance(at, foe->at) == 1 ? command_toward(VERB_MOVE, direction_toward(at, foe->at)) : travel_to(foe->at);
    return true;
}

static bool ends_a_fight(Verb verb)
{
    return verb == VERB_EXPLORE || verb == VERB_REST || verb == VERB_BUY || verb == VERB_QUIT;
}

Amount play_out(const Study *study, const Line *line, int near, int far)
{
    const Game *game = study->space->game;
    HabitPlayer habit = habit_player_start(study);
    bool on_course = true;
    Amount near_value = 0;
    int step = 0;

    for (; step < far && (!step || !fight_is_over(study)); step++) {
        Command command;

        if (step == near)
            near_value = value_of(study);
        on_course =
            on_course && step < line->length && (!step || (!habit.refusal && line->foreseen[step] == places_key(game)));
        if (on_course) {
            command = line->opening[step];
        } else if (habit.refusal || !pursue(game, line->quarry, &command)) {
            command = habit_player_decide(study, &habit);
            if (ends_a_fight(command.verb))
                break;
        }
        habit_player_play(study, &habit, command);
    }
    return step > near ? (near_value + value_of(study)) / 2 : value_of(study);
}
