/* The commands that are worth a try. The rules may yet refuse one, which costs little. */
#include "bot/planner/study.h"

#include "model/pack.h"
#include "play/abilities/ability.h"
#include "play/ai/sides.h"
#include "play/combat/traits.h"

enum { MOST_TARGETS = 8, MOST_GROUND_AIMS = 24, FARTHEST_GROUND_AIM = 8 };

typedef struct {
    const Game *game;
    Candidates *candidates;
    int ground_aims;
    int target_count;
    const Actor *targets[MOST_TARGETS]; /* the nearest in sight, of any side */
} Listing;

static void add(const Listing *listing, Command command)
{
    if (listing->candidates->count < MAX_CANDIDATES)
        listing->candidates->list[listing->candidates->count++] = command;
}

static Command aimed_at(Command command, Point at)
{
    command.has_at = true;
    command.at = at;
    return command;
}

static int gap_of(const Listing *listing, Point point)
{
    return distance(listing->game->run.player.actor.at, point);
}

static void find_targets(Listing *listing)
{
    const Floor *floor = &listing->game->floor;

    for (const Actor *other = floor->enemies; other < floor->enemies + floor->enemy_count; other++) {
        int place = listing->target_count;

        if (!in_sight(listing->game, other->at))
            continue;
        for (; place > 0 && gap_of(listing, listing->targets[place - 1]->at) > gap_of(listing, other->at); place--)
            if (place < MOST_TARGETS)
                listing->targets[place] = listing->targets[place - 1];
        if (place < MOST_TARGETS)
            listing->targets[place] = other;
        listing->target_count = min_int(MOST_TARGETS, listing->target_count + 1);
    }
}

static bool is_lively(const Game *game, Point point)
{
    const Terrain *terrain = ground_at(game, point);

    return terrain->burns_to || terrain->powers.hooks[ON_EXPOSED].count || hazard_at(game, point)->flammable;
}

/* For harm: the foes that a tile takes in or lies in the way of, and whether its ground may answer. */
static int promise_of(const Listing *listing, Point point, int radius)
{
    const bool lively = is_lively(listing->game, point);
    int promise = 0;

    for (int i = 0; i < listing->target_count; i++) {
        const Point at = listing->targets[i]->at;
        const int gap = distance(at, point);

        if (!is_threat(listing->game, listing->targets[i]))
            continue;
        promise += gap <= radius ? 6 : gap <= radius + 1 ? 2 : 0;
        promise += gap <= radius + 1 && gap_of(listing, point) < gap_of(listing, at);
        promise += lively && gap <= radius + 3 ? 8 - (gap - radius) : 0;
    }
    return promise;
}

/* For a leap: tiles beside a foe, and those far from all. A little noise varies the rest from turn to turn. */
static int promise_of_landing(const Listing *listing, Point point)
{
    const Game *game = listing->game;
    int nearest = FARTHEST_GROUND_AIM;

    if (ground_at(game, point)->flags & (bit(TERRAIN_BLOCKS_STEP) | bit(TERRAIN_PERILOUS)))
        return 0;
    for (int i = 0; i < listing->target_count; i++)
        if (is_threat(game, listing->targets[i]))
            nearest = min_int(nearest, distance(listing->targets[i]->at, point));
    return (nearest == 1 ? 6 : nearest) + (int)(mix(mix((uint64_t)game->run.turn, point.x), point.y) % 4);
}

/* `ability` is NULL for a throw. */
static void add_aims_at_the_ground(const Listing *listing, Command command, const Ability *ability, int range,
                                   int radius)
{
    const Game *game = listing->game;
    const Actor *player = &game->run.player.actor;
    const int most = min_int(MOST_GROUND_AIMS, listing->ground_aims);
    Point points[MOST_GROUND_AIMS + 1];
    int promises[MOST_GROUND_AIMS + 1];
    int count = 0;

    range = min_int(FARTHEST_GROUND_AIM, range);
    FOR_EACH_WITHIN (point, player->at, range) {
        if (!in_sight(game, point) || actor_at(game, point) || map_tile(&game->floor.map, point) == TILE_WALL)
            continue;
        const int promise =
            ability && ability->moves_user ? promise_of_landing(listing, point) : promise_of(listing, point, radius);
        int place = count;

        if (!promise || (count == most && promise <= promises[count - 1]) || !can_aim_at(game, player, range, point))
            continue;
        for (; place > 0 && promises[place - 1] < promise; place--) {
            promises[place] = promises[place - 1];
            points[place] = points[place - 1];
        }
        promises[place] = promise;
        points[place] = point;
        count = min_int(most, count + 1);
    }
    for (int i = 0; i < count; i++)
        add(listing, aimed_at(command, points[i]));
}

/* At everyone of a side who is in range: along a row or a column, or else at their tile if that is allowed. */
static void add_aims_at_actors(const Listing *listing, Command command, int range, Side side, bool at_tiles)
{
    const Actor *player = &listing->game->run.player.actor;

    for (int i = 0; i < listing->target_count; i++) {
        const Point at = listing->targets[i]->at;

        if (gap_of(listing, at) > range || !is_on_side(listing->game, player, listing->targets[i], side))
            continue;
        if (at_tiles)
            add(listing, aimed_at(command, at));
        else if (at.x == player->at.x || at.y == player->at.y)
            add(listing, command_with(command.verb, command.number, direction_toward(player->at, at)));
    }
}

static void add_ability(const Listing *listing, Command command, const Ability *ability, int row)
{
    const Game *game = listing->game;
    const Actor *player = &game->run.player.actor;

    if (!ability || ability->aim == AIM_ITEM)
        return;
    if (ability->aim == AIM_NOTHING) {
        add(listing, command);
        return;
    }
    const int range = ability_range(game, player, ability, row);
    const bool at_tiles = !ability->lowered || game->rules->shots.at_tiles;
    const AreaKind area = ability->area.kind;
    const int radius = ability->aim == AIM_TILE && area != AREA_NONE ? ability->area.size[row] : ability->area.radius;

    for (Direction direction = NORTH; ability->aim == AIM_DIRECTION && direction < NO_DIRECTION; direction++)
        add(listing, command_with(command.verb, command.number, direction));
    if (ability->aim == AIM_DIRECTION && (!at_tiles || ability->area.straight || area == AREA_RUN || area == AREA_JUMP))
        return;
    add_aims_at_actors(listing, command, range, ability->affects, at_tiles);
    if (ability->aim == AIM_TILE && ability->affects == SIDE_FRIENDS)
        add(listing, aimed_at(command, player->at));
    else if (at_tiles && listing->ground_aims && (radius || !ability->needs_target))
        add_aims_at_the_ground(listing, command, ability, range, radius);
}

static void add_throws(const Listing *listing, int number, const ItemKind *kind)
{
    const Game *game = listing->game;
    const Command command = command_with(VERB_THROW, number, NO_DIRECTION);
    const int range = game->rules->pack.throw_range + trait_of(game, &game->run.player.actor, TRAIT_RANGE);
    const bool spills = kind->attack.leaves || kind->powers.hooks[ON_SHATTER].count;

    if (kind->look_of || !(spills || kind->hurts_thrown || (kind->fragile && kind->effect)))
        return;
    add_aims_at_actors(listing, command, range, SIDE_FOES, game->rules->shots.at_tiles);
    if (spills && game->rules->shots.at_tiles && listing->ground_aims)
        add_aims_at_the_ground(listing, command, NULL, range, max_int(1, kind->attack.blast));
}

static void add_items(const Listing *listing, Spending spending, Handicap without)
{
    const Rules *rules = listing->game->rules;
    const Pack *pack = &listing->game->run.player.pack;

    for (int number = 1; number <= pack->stack_count; number++) {
        const Stack *stack = &pack->stacks[number - 1];
        const ItemKind *kind = &rules->items[stack->kind];
        const Spending needed = kind->look_of ? SPEND_UNKNOWNS : kind->reusable ? SPEND_NOTHING : SPEND_SUPPLIES;

        if (needed > spending || stack->marks.empty || kind->gives.food ||
            (without == WITHOUT_UNKNOWN && (kind->look_of || kind->unknown_as)))
            continue;
        add_ability(listing, command_with(VERB_USE, number, NO_DIRECTION),
                    ability_at(rules, rules->content.item_use[stack->kind]), stack->marks.enchant);
        if (stack->worn || spending == SPEND_NOTHING)
            continue;
        add_throws(listing, number, kind);
        if (kind->slot >= GEAR_WEAPON && kind->slot <= GEAR_AMMO && without != WITHOUT_GEAR)
            add(listing, command_with(VERB_EQUIP, number, NO_DIRECTION));
    }
}

void list_candidates(const Study *study, Spending spending, int ground_aims, Candidates *candidates)
{
    const Game *game = study->space->game;
    const Rules *rules = game->rules;
    const Player *player = &game->run.player;
    Listing listing = {.game = game, .candidates = candidates, .ground_aims = ground_aims};

    candidates->count = 0;
    find_targets(&listing);
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        if (map_tile(&game->floor.map, point_step(player->actor.at, direction, 1)) != TILE_WALL)
            add(&listing, command_toward(VERB_MOVE, direction));
    add(&listing, command_of(VERB_WAIT));
    if (!pack_lacks_ammunition(rules, &player->pack))
        add_aims_at_actors(&listing, command_of(VERB_FIRE),
                           rules->combat.shot_range + trait_of(game, &player->actor, TRAIT_RANGE), SIDE_FOES,
                           rules->shots.at_tiles);
    for (const Skill *skill = player->skills; skill < player->skills + player->skill_count; skill++)
        if (skill->slot && !skill->cooldown && player->mp >= rules->skills[skill->kind].mp[skill->level - 1] &&
            study->bot->without != WITHOUT_SKILLS)
            add_ability(&listing, command_with(VERB_SKILL, skill->slot, NO_DIRECTION),
                        ability_at(rules, rules->content.skill[skill->kind]), skill->level - 1);
    add_items(&listing, spending, study->bot->without);
    if (spending != SPEND_NOTHING && ground_at(game, player->actor.at)->place == PLACE_STAIRS)
        add(&listing, command_of(game->floor.number == winning_floor(rules) ? VERB_LEAVE : VERB_DESCEND));
}
