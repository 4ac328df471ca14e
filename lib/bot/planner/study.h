/* The parts of the planner. */
#pragma once

#include "bot/planner/planner.h"
#include "bot/policy.h"
#include "play/guess/position.h"

/* Values are in thousandths of the player's max HP. */
enum { WHOLE_LIFE = 1000, A_SUPPLY = 120, MOST_GAIN = 100 * WHOLE_LIFE };

enum { MAX_CANDIDATES = 192, MAX_WIDTH = 64, MAX_LINES = 24, MAX_GAUGED_MONSTERS = 64, MAX_TRIALS = 48 };

/* What the player is ready to spend. Each takes in those before it. */
typedef enum { SPEND_NOTHING, SPEND_SUPPLIES, SPEND_UNKNOWNS } Spending;

typedef struct {
    int count;
    Command list[MAX_CANDIDATES];
} Candidates;

/* What a monster of this kind and these figures is like to fight. */
typedef struct {
    int kind;
    Amount attack, max_hp;
    Amount harm; /* in a turn */
    Amount time; /* to kill it from full HP, in hundredths of a turn */
    bool keeps_off;
} MonsterGauge;

/* What an effect does in each of its bearer's turns. */
typedef struct {
    bool known;
    Amount tick; /* HP lost */
    Amount edge; /* percent better in a fight */
} EffectGauge;

/* What one of an item is worth to have. */
typedef struct {
    bool known;
    Amount worth, healing;
} ItemGauge;

/* Measured when they are first asked for. */
typedef struct {
    Amount since; /* the turn */
    int monster_count;
    MonsterGauge monsters[MAX_GAUGED_MONSTERS];
    EffectGauge effects[MAX_ENTRIES + 1];
    ItemGauge items[MAX_ENTRIES + 1];
} Gauges;

/* What the positions of one fight are measured against. */
typedef struct {
    Amount turn, max_hp, gold, supplies;
    bool storms; /* no foe is awake, and so those near `target` are as good as woken */
    Point target;
    bool is_last; /* there is nothing to save supplies for */
} FightStart;

typedef struct {
    Position position;
    Line line;
    Amount way; /* the sum of the values along it */
    uint64_t key;
    bool is_over;
} Node;

typedef struct {
    int count;
    Node nodes[MAX_WIDTH];
} Layer;

/* Fights on floors of one number and kind, staged as they are needed. */
typedef struct {
    int number;
    Destination way;
    uint64_t dice;
    int count;
    bool is_empty; /* such floors hold nobody to fight */
    Position fights[MAX_TRIALS];
} Course;

typedef struct Workspace {
    Game *game, *probe;
    Run run; /* of the latest guess, as it was built */
    Gauges gauges;
    FightStart start;
    Position root, spare;
    Layer layers[2];
    int line_count;
    Line lines[MAX_LINES];
    Course course, side_course;
    View view;
    BotScratch scratch;
} Workspace;

/* One decision in the making. */
typedef struct {
    Bot *bot;
    const View *view;
    PlannerMemory *memory;
    Workspace *space;
} Study;

static inline uint64_t draw_dice(const Study *study)
{
    return (uint64_t)random_below(&study->bot->random, INT32_MAX);
}

static inline uint64_t mix(uint64_t key, int64_t figure)
{
    key = (key ^ (uint64_t)figure) * UINT64_C(0x9e3779b97f4a7c15);
    return key ^ key >> 29U;
}

/* A rival's gains over habit's choice, sample by sample. */
typedef struct {
    Amount sum, squares;
    bool is_out;
} Lead;

static inline void lead_add(Lead *lead, Amount gain)
{
    gain = between(-MOST_GAIN, MOST_GAIN, gain);
    lead->sum += gain;
    lead->squares += gain * gain;
}

/* Whether its mean is above its standard error, which comes to this whatever the number of samples. */
static inline bool lead_is_clear(const Lead *lead)
{
    return !lead->is_out && lead->sum > 0 && lead->sum * lead->sum > lead->squares;
}

/* playout.c */

/* Makes space->game a guess at the game in hand. */
void study_guess(const Study *study, uint64_t dice);
void strip_terrain(Game *game);

/* Plays a command in space->game, and counts the work. */
Refusal study_play(const Study *study, const Command *command);

/* Of where everyone stands. */
uint32_t places_key(const Game *game);

/* A player by habit, who takes over in space->game with what the real one has in mind. */
typedef struct {
    Bot bot;
    HabitMemory memory;
    Refusal refusal;
} HabitPlayer;

HabitPlayer habit_player_start(const Study *study);
Command habit_player_decide(const Study *study, HabitPlayer *habit);
void habit_player_play(const Study *study, HabitPlayer *habit, Command command);

/* Plays a line in space->game, and returns the mean of its values after `near` commands and after `far`. */
Amount play_out(const Study *study, const Line *line, int near, int far);

/* gauges.c */
const MonsterGauge *gauge_monster(const Study *study, const Actor *monster);
const EffectGauge *gauge_effect(const Study *study, int kind);
const ItemGauge *gauge_item(const Study *study, int kind);

/* value.c */

/* Takes space->game for the start of a fight. */
void value_begin(const Study *study);
Amount value_of(const Study *study);
Amount life_of(const Study *study);
Amount supplies_worth(const Study *study, const Pack *pack);
Amount gold_worth(const Rules *rules, Amount gold);
bool fight_is_over(const Study *study);

/* Whoever has announced a move on this tile, or NULL. */
const Actor *marker_of(const Game *game, Point point);

/* candidates.c */

/* The commands worth trying in space->game, with so many aims at the ground for each thing that can be aimed. */
void list_candidates(const Study *study, Spending spending, int ground_aims, Candidates *candidates);

/* beam.c */
typedef struct {
    int width, depth;
    Spending spending;
} Beam;

/* Searches from space->root, and adds the best line that it finds for each first command, the best first. */
void add_best_lines(const Study *study, Beam beam, int most);

/* search.c */
bool is_in_a_fight(const Study *study);
Command search_fight(const Study *study, Command by_habit);

/* puzzle.c */
bool solve_puzzle(const Study *study, Command *command);

/* trial.c */
enum { MAX_OPTIONS = 16, FIGHTS_AHEAD = 8 };

/* The player as a choice would leave them. */
typedef struct {
    Command command;
    Player player;
} Option;

typedef struct {
    int count;
    Option list[MAX_OPTIONS];
} Options;

/* Notes the player of space->game as the outcome of a command. */
void add_option(const Study *study, Options *options, Command command);

/* The place of the option that trial fights show to be best. The first stands unless it is clearly beaten. */
int best_option(const Study *study, const Options *options);

/* Makes it the course for the next floor. */
void course_begin(const Study *study, Course *course, Destination way, uint64_t dice);

/* What one fight of a course costs this player, from full HP and with no supplies. */
Amount trial_cost(const Study *study, Course *course, int fight, const Player *player);

/* choices.c */
Command weigh_talents(const Study *study, Command by_habit);

/* Each of these is given habit's command, and is true if it has had its say. */
bool weigh_wares(const Study *study, Command *command);
bool weigh_improvement(const Study *study, Command *command);
bool weigh_treasures(const Study *study, Command *command);

/* These leave their verdicts in habit's memory. */
void weigh_gear(const Study *study);
void weigh_fixtures(const Study *study);

/* routes.c */
void weigh_routes(const Study *study, Command *command);
