/* Leaving a floor, and the skill choice on the way. */
#include "play/verbs/stairs.h"
#include "grid/flood.h"
#include "play/ai/sides.h"
#include "play/plan.h"
#include "play/progress/learn.h"
#include "play/progress/milestones.h"
#include "play/world/followers.h"
#include "play/world/world.h"

/* The nearest that can be walked to, and of those the soonest. With none, the place itself. */
static Point nearest_plain_tile(const Rules *rules, const Floor *floor, Point place)
{
    Flood flood;
    Point nearest = place;
    int least = MAX_CELLS;

    flood_fill(&flood, floor->map.size, floor->map.tiles, rules->content.barriers, place);
    for (int i = 0; i < flood.count; i++) {
        const Point point = point_of(floor->map.size, flood.cells[i]);

        if (distance(point, place) < least && map_tile(&floor->map, point) == TILE_GROUND &&
            !in_start_room(floor, point)) {
            least = distance(point, place);
            nearest = point;
        }
    }
    return nearest;
}

void stairs_open_if_no_boss(Game *game, Point near)
{
    const Floor *floor = &game->floor;

    for (int i = 0; i < floor->enemy_count; i++)
        if (floor->enemies[i].hp > 0 && game->rules->enemies[floor->enemies[i].kind].boss &&
            floor->enemies[i].allegiance != ALLEGIANCE_ALLY)
            return;
    for (int cell = 0; cell < (int)size_cells(floor->map.size); cell++)
        if (terrain_of(game->rules, (Tile)floor->map.tiles[cell])->place == PLACE_STAIRS)
            return;
    const Point at = nearest_plain_tile(game->rules, floor, near);
    world_set_tile(game, at, TILE_STAIRS);
    game_tell(game, (Event){.type = EVENT_STAIRS, .at = at, .unseen = !in_sight(game, at)});
}

Refusal plan_stay(const Game *game, const Command *command, Plan *plan)
{
    (void)command;
    (void)plan;
    return player_place(game) == PLACE_STAIRS ? ACCEPTED : REFUSED_NO_STAIRS;
}

void perform_stay(Game *game, const Command *command, Plan *plan)
{
    (void)command;
    (void)plan;
    game_tell(game, (Event){.type = EVENT_STAY});
}

static bool is_pursued(const Game *game)
{
    const int clearance = game->rules->floors.stairs_clearance;

    if (!clearance)
        return false;
    for (int i = 0; i < game->floor.enemy_count; i++) {
        const Actor *enemy = &game->floor.enemies[i];

        if (is_hunting(enemy->mind) && distance(enemy->at, game->run.player.actor.at) <= clearance &&
            in_sight(game, enemy->at) && is_threat(game, enemy))
            return true;
    }
    return false;
}

Refusal plan_descend(const Game *game, const Command *command, Plan *plan)
{
    const Refusal refusal = plan_stay(game, command, plan);

    if (refusal)
        return refusal;
    if (game->floor.number == last_floor(game->rules))
        return REFUSED_WAY_OUT;
    if (is_pursued(game))
        return REFUSED_PURSUED;
    return game->floor.number == MAX_FLOOR ? REFUSED_LAST_FLOOR : ACCEPTED;
}

Refusal plan_leave(const Game *game, const Command *command, Plan *plan)
{
    const Refusal refusal = plan_stay(game, command, plan);

    const int only = winning_floor(game->rules);

    if (refusal)
        return refusal;
    if (only)
        return game->floor.number == only ? ACCEPTED : REFUSED_NO_VICTORY;
    return is_boss_floor(game->rules, game->floor.number) ? ACCEPTED : REFUSED_NO_VICTORY;
}

static bool is_among(int kind, const int *kinds, int count)
{
    for (int i = 0; i < count; i++)
        if (kinds[i] == kind)
            return true;
    return false;
}

static bool is_on_offer(const Game *game, int kind)
{
    const SkillKind *skill = &game->rules->skills[kind];
    const Run *run = &game->run;
    const Actor *player = &run->player.actor;

    return skill->offered && can_learn(game->rules, &run->player, kind) &&
           !is_among(kind, run->choices, run->choice_count) &&
           !is_among(kind, run->passed_over, run->passed_over_count) &&
           conditions_hold(game, skill->offer_if, &(Situation){.self = player, .point = player->at},
                           subject_of(player, player->at));
}

/* Fills the choice up to so many, from the skills that are offered first, or else from the others. */
static void draw_choices_from(Game *game, bool first, int most)
{
    const Rules *rules = game->rules;
    Run *run = &game->run;
    int pool[MAX_ENTRIES];
    int count = 0;

    for (int kind = 1; kind <= rules_count(rules, CATALOG_SKILLS); kind++)
        if (rules->skills[kind].offered_first == first && is_on_offer(game, kind))
            pool[count++] = kind;
    while (count > 0 && run->choice_count < min_int(most, rules->learning.offers)) {
        const int drawn = random_below(&run->offers, count);
        run->choices[run->choice_count++] = pool[drawn];
        pool[drawn] = pool[--count];
    }
}

static void draw_choices(Game *game)
{
    draw_choices_from(game, true, 1);
    draw_choices_from(game, false, MAX_CHOICES);
    draw_choices_from(game, true, MAX_CHOICES);
    game->run.passed_over_count = 0;
}

static void depart(Game *game)
{
    Run *run = &game->run;

    run->mode = run->leaving ? MODE_WON : MODE_BETWEEN_FLOORS;
    if (run->leaving) {
        run->victories = amount_add(run->victories, 1);
        game_tell(game, (Event){.type = EVENT_VICTORY, .amount = game->floor.number});
        story_tell(game, (StoryBeat){.victory = true});
    } else {
        followers_gather(game);
    }
    run->leaving = false;
    run->choice_count = 0;
}

void win_run(Game *game)
{
    game->run.leaving = true;
    depart(game);
}

void perform_stairs(Game *game, const Command *command, Plan *plan)
{
    (void)plan;
    game->run.leaving = command->verb == VERB_LEAVE;
    if ((is_boss_floor(game->rules, game->floor.number) || game->rules->learning.every_floor) &&
        game->floor.number != last_floor(game->rules))
        draw_choices(game);
    if (game->run.choice_count)
        game->run.mode = MODE_CHOOSE;
    else
        depart(game);
}

Refusal plan_choose(const Game *game, const Command *command, Plan *plan)
{
    (void)plan;
    return command->number >= 1 && command->number <= game->run.choice_count ? ACCEPTED : REFUSED_NO_CHOICE;
}

void perform_choose(Game *game, const Command *command, Plan *plan)
{
    Run *run = &game->run;
    const int kind = run->choices[command->number - 1];

    (void)plan;
    run->passed_over_count = 0;
    for (int i = 0; i < run->choice_count; i++)
        if (game->rules->learning.no_repeats && run->choices[i] != kind)
            run->passed_over[run->passed_over_count++] = run->choices[i];
    learn_and_tell(game, kind);
    depart(game);
}
