/* What the player does. */
#include "trial.h"

#include "play/play.h"
#include "wire/command_text.h"

static Point point_near(const Game *game, Random *random)
{
    const Point at = game->run.player.actor.at;
    const int x = at.x + random_in(random, (Range){-3, 3});
    const int y = at.y + random_in(random, (Range){-3, 3});

    return (Point){max_int(0, x), max_int(0, y)};
}

Command random_aimable(const Game *game, Random *random)
{
    static const Verb VERBS_DRAWN[] = {VERB_FIRE, VERB_SKILL, VERB_SKILL, VERB_SKILL, VERB_THROW, VERB_USE, VERB_USE};
    const Verb verb = VERBS_DRAWN[random_below(random, COUNT_OF(VERBS_DRAWN))];
    const int most = verb == VERB_SKILL ? MAX_SLOTS : max_int(1, game->run.player.pack.stack_count);

    return command_with(verb, verb == VERB_FIRE ? 0 : 1 + random_below(random, most), NO_DIRECTION);
}

Command random_aimed(const Game *game, Random *random)
{
    Command command = random_aimable(game, random);

    command.has_at = random_percent(random, 70);
    if (command.has_at)
        command.at = point_near(game, random);
    else
        command.direction = (Direction)random_below(random, NO_DIRECTION);
    return command;
}

/* Throws and drops fill most of the list, and would soon empty the pack. */
static int weight_of(Verb verb)
{
    if (verb == VERB_THROW || verb == VERB_DROP || verb == VERB_EQUIP || verb == VERB_LEAVE)
        return 1;
    return verb == VERB_DESCEND || verb == VERB_PICKUP ? 60 : 8;
}

Command random_action(const Actions *actions, Random *random)
{
    int weights[MAX_ACTIONS];

    for (int i = 0; i < actions->count; i++)
        weights[i] = weight_of(actions->list[i].command.verb);
    return actions->count ? actions->list[random_weighted(random, weights, actions->count)].command
                          : command_of(VERB_WAIT);
}

static bool is_restless(const Game *game)
{
    return game->run.turn % 32 >= 20;
}

/* To the nearest enemy in sight, or else, and now and then in any case, the stairs. */
static Command press_on(const Game *game)
{
    const Point at = game->run.player.actor.at;
    Command travel = command_of(VERB_TRAVEL);
    int least = MAX_CELLS;

    for (const Actor *enemy = game->floor.enemies; enemy < game->floor.enemies + game->floor.enemy_count; enemy++)
        if (distance(at, enemy->at) < least && in_sight(game, enemy->at)) {
            least = distance(at, enemy->at);
            travel.at = enemy->at;
        }
    if (is_restless(game) && map_find(&game->known, TILE_STAIRS, &travel.at))
        least = MAX_CELLS;
    if (least == 1)
        return command_toward(VERB_MOVE, direction_toward(at, travel.at));
    if (least == MAX_CELLS && !map_find(&game->known, TILE_STAIRS, &travel.at))
        return command_of(VERB_EXPLORE);
    return point_equal(at, travel.at) ? command_of(VERB_DESCEND) : travel;
}

Command choose_command(const Game *game, const Actions *actions, Random *random)
{
    const int roll = game->run.mode == MODE_PLAY ? random_below(random, 100) : 100;
    Command travel = command_of(VERB_TRAVEL);

    const Command onward = press_on(game);

    if (roll < (player_is_safe(game) || is_restless(game) ? 70 : 25))
        return game_check(game, &onward) == ACCEPTED ? onward : random_action(actions, random);
    if (roll < 37)
        return random_aimed(game, random);
    if (roll < 41)
        return command_of(roll % 2 ? VERB_EXPLORE : VERB_REST);
    if (roll < 48) {
        travel.at = point_near(game, random);
        return travel;
    }
    return roll < 53 ? command_of(VERB_WAIT) : random_action(actions, random);
}

Turn turn_of(const Rules *rules, Command command)
{
    Buffer text = {0};
    Turn turn = {0};

    command_format(rules, &command, &text);
    snprintf(turn.line, sizeof turn.line, "%s", buffer_text(&text));
    buffer_free(&text);
    return turn;
}
