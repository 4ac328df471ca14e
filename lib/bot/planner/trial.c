/* Trial fights: the player as a choice would leave them, against groups from floors that the rules might make next. */
#include "bot/planner/study.h"

#include "gen/generate.h"
#include "play/abilities/cover.h"
#include "play/ai/sides.h"
#include "play/guess/guess.h"
#include "play/play.h"

enum {
    TRIAL_FOES = 3,
    GROUP_GAP = 3,
    OPENING_GAP = 4,
    FIGHTS_A_FLOOR = 4,
    TRIAL_TURNS = 24,
    TRIAL_GROUND_AIMS = 2,
    A_TURN = 4,
    FOES_LEFT = 700,
    A_DEFEAT = 300,
    ROUND = 4,
    TRIALS_AN_EFFORT = 6,
    MARGIN = 8, /* in each fight, by which the first option must be beaten */
    CHEAP_LIFE_PERCENT = 10
};

void course_begin(const Study *study, Course *course, Destination way, uint64_t dice)
{
    const int last = winning_floor(study->view->rules);

    course->number = min_int(last ? last : MAX_FLOOR, study->view->floor + 1);
    course->way = way;
    course->dice = dice;
    course->count = 0;
    course->is_empty = false;
}

static bool is_vacant(const Floor *floor, Point point)
{
    for (int i = 0; i < floor->enemy_count; i++)
        if (point_equal(floor->enemies[i].at, point))
            return false;
    return map_tile(&floor->map, point) == TILE_GROUND;
}

/* Bare ground with a clear way to the centre, at the greatest gap up to this that has any. False if there is none. */
static bool find_place(const Game *game, Point centre, int gap, Random *random, Point *place)
{
    int found = 0;

    for (; gap > 0 && !found; gap--)
        FOR_EACH_WITHIN (point, centre, gap)
            if (distance(point, centre) == gap && is_vacant(&game->floor, point) &&
                line_is_clear(game, centre, point, TERRAIN_BLOCKS_STEP) &&
                line_is_clear(game, centre, point, TERRAIN_PERILOUS) && random_below(random, ++found) == 0)
                *place = point;
    return found > 0;
}

static Actor *nearest_unwoken(Game *game, Point centre)
{
    Actor *nearest = NULL;

    for (Actor *other = game->floor.enemies; other < game->floor.enemies + game->floor.enemy_count; other++)
        if (is_threat(game, other) && other->mind != MIND_CHASE &&
            (!nearest || distance(other->at, centre) < distance(nearest->at, centre)))
            nearest = other;
    return nearest;
}

/* Wakes the few that are nearest to some monster, brings them together, and leaves only them and the things. */
static bool gather_group(Game *game, Random *random)
{
    Floor *floor = &game->floor;
    const Actor *first =
        floor->enemy_count ? nearest_unwoken(game, floor->enemies[random_below(random, floor->enemy_count)].at) : NULL;
    const int count = floor->enemy_count;

    if (!first)
        return false;
    const Point centre = first->at;

    for (int i = 0; i < TRIAL_FOES; i++) {
        Actor *foe = nearest_unwoken(game, centre);

        if (foe && (distance(foe->at, centre) <= GROUP_GAP || find_place(game, centre, 2, random, &foe->at)))
            foe->mind = MIND_CHASE;
    }
    floor->enemy_count = 0;
    for (int i = 0; i < count; i++)
        if (floor->enemies[i].mind == MIND_CHASE ||
            (!is_threat(game, &floor->enemies[i]) && distance(floor->enemies[i].at, centre) <= 2 * OPENING_GAP))
            floor->enemies[floor->enemy_count++] = floor->enemies[i];
    return find_place(game, centre, OPENING_GAP, random, &game->run.player.actor.at);
}

/* Several fights are staged on each floor, for making one costs as much as a fight. */
static void stage_fights(const Study *study, Course *course)
{
    Game *game = study->space->game;
    Random random = random_stream(course->dice, "trial", course->count);
    const int first = course->count;
    Error error;

    game->run = study->space->run;
    game->run.choice_count = 0;
    if (floor_generate_as(game->rules, random.state, course->number, course->way, &game->floor, &error)) {
        if (study->bot->without == WITHOUT_TERRAIN)
            strip_terrain(game);
        game->floor.room_count = game->floor.item_count = 0;
        game->run.player.actor.at = game->floor.start;
        map_copy(&game->known, &game->floor.map);
        game_refresh(game);
        position_keep(&study->space->spare, game);
        for (int i = 0; i < FIGHTS_A_FLOOR && course->count < MAX_TRIALS; i++) {
            if (gather_group(game, &random))
                position_keep(&course->fights[course->count++], game);
            game_refresh(game);
            position_restore(game, &study->space->spare);
        }
    }
    course->is_empty = course->count == first;
}

static void enter_trial(const Study *study, const Position *fight, const Player *player, uint64_t dice)
{
    Game *game = study->space->game;
    Player *entrant = &game->run.player;

    position_restore(game, fight);
    const Point at = entrant->actor.at;

    *entrant = *player;
    entrant->actor.effect_count = 0;
    entrant->mp = entrant->max_mp;
    for (int i = 0; i < entrant->skill_count; i++)
        entrant->skills[i].cooldown = 0;
    guess_shuffle(game, dice);
    game_enter_floor(game, at);
    map_copy(&game->known, &game->floor.map);
    entrant->actor.hp = entrant->actor.max_hp;
}

static Amount foes_hp(const Game *game)
{
    Amount sum = 0;

    for (int i = 0; i < game->floor.enemy_count; i++)
        if (is_threat(game, &game->floor.enemies[i]))
            sum = amount_add(sum, game->floor.enemies[i].hp);
    return sum;
}

/* The command that looks best one turn ahead, on dice other than those that it is then played with. */
static void play_greedily(const Study *study, uint64_t dice)
{
    Workspace *space = study->space;
    const Random rolled = space->game->run.combat;
    Command best = command_of(VERB_WAIT);
    Amount best_value = -AMOUNT_MAX;
    Candidates candidates;

    space->game->run.combat = (Random){dice};
    position_keep(&space->spare, space->game);
    list_candidates(study, SPEND_NOTHING, TRIAL_GROUND_AIMS, &candidates);
    for (int i = 0; i < candidates.count; i++) {
        if (study_play(study, &candidates.list[i]) != ACCEPTED)
            continue;
        const Amount value = value_of(study);

        if (value > best_value) {
            best_value = value;
            best = candidates.list[i];
        }
        position_restore(space->game, &space->spare);
    }
    space->game->run.combat = rolled;
    study_play(study, &best);
}

Amount trial_cost(const Study *study, Course *course, int fight, const Player *player)
{
    const Game *game = study->space->game;
    const uint64_t dice = mix(course->dice, fight);
    int turn = 0;

    while (course->count <= fight && course->count < MAX_TRIALS && !course->is_empty)
        stage_fights(study, course);
    if (!course->count)
        return 0;
    enter_trial(study, &course->fights[fight % course->count], player, dice);
    value_begin(study);
    const Amount hp = at_least(1, foes_hp(game));

    for (; turn < TRIAL_TURNS && !fight_is_over(study); turn++)
        play_greedily(study, mix(dice, turn));
    return WHOLE_LIFE - life_of(study) + (Amount)A_TURN * turn +
           amount_scale(at_most(hp, foes_hp(game)), FOES_LEFT, hp) +
           (game->run.mode == MODE_DEAD ? A_DEFEAT + (Amount)A_TURN * 2 * (TRIAL_TURNS - turn) : 0);
}

void add_option(const Study *study, Options *options, Command command)
{
    if (options->count < MAX_OPTIONS && study->space->game->run.mode != MODE_DEAD)
        options->list[options->count++] = (Option){command, study->space->game->run.player};
}

/* All that a trial leaves out, spread over the fights that a choice is made for. */
static Amount means_of(const Study *study, const Player *player)
{
    const Amount life = amount_scale(player->actor.hp, WHOLE_LIFE, player->actor.max_hp);
    const Amount felt =
        percent_of(life + at_most(WHOLE_LIFE / 2, life), wounds_mend(study->view) ? CHEAP_LIFE_PERCENT : 100);

    return (felt + supplies_worth(study, &player->pack) + gold_worth(study->view->rules, player->gold)) / FIGHTS_AHEAD;
}

/* Plays one fight with each option that is still in. False once only the first is. */
static bool try_options(const Study *study, const Options *options, int fight, Lead *leads)
{
    Course *course = &study->space->course;
    const Player *first = &options->list[0].player;
    const Amount bar = means_of(study, first) - trial_cost(study, course, fight, first) + MARGIN;
    bool any = false;

    for (int i = 1; i < options->count; i++) {
        const Player *player = &options->list[i].player;

        if (leads[i].is_out)
            continue;
        const Amount gain = means_of(study, player) - trial_cost(study, course, fight, player) - bar;

        lead_add(&leads[i], gain);
        leads[i].is_out = (fight + 1) % ROUND == 0 && leads[i].sum <= 0;
        any |= !leads[i].is_out;
    }
    return any;
}

int best_option(const Study *study, const Options *options)
{
    const int most = min_int(MAX_TRIALS, max_int(2 * ROUND, TRIALS_AN_EFFORT * study->bot->effort));
    Lead leads[MAX_OPTIONS] = {{0}};
    int best = 0;

    for (int fight = 0; fight < most; fight++)
        if (options->count < 2 || !try_options(study, options, fight, leads))
            return 0;
    for (int i = 1; i < options->count; i++)
        if (leads[i].sum > leads[best].sum && lead_is_clear(&leads[i]))
            best = i;
    return best;
}
