#include "play/abilities/summon.h"

#include "gen/generate.h"
#include "play/abilities/cast.h"
#include "play/ai/sides.h"
#include "play/world/movement.h"
#include "play/world/terrain.h"
#include "play/world/world.h"

enum { MOST_SUMMONS_A_FLOOR = 1000000 };

static bool has_room_for_more(const Game *game)
{
    return has_room_for_enemy(game) && game->floor.summons < MOST_SUMMONS_A_FLOOR;
}

/* On the point or beside it. A summoner's own corpse is no obstacle. */
static bool find_place(const Game *game, int kind, Point centre, Point *place)
{
    const Actor newcomer = {.id = 1, .kind = kind, .at = centre};

    for (int i = -1; i < NO_DIRECTION; i++) {
        *place = i < 0 ? centre : point_step(centre, (Direction)i, 1);
        const bool corpse = i < 0 && occupant_at(game, centre) >= 0 && !actor_at(game, centre);
        if ((corpse || actor_can_enter(game, &newcomer, *place)) && !terrain_is_perilous_for(game, &newcomer, *place))
            return true;
    }
    return false;
}

static int count_summoned(const Game *game, int kind, bool allies)
{
    int count = 0;

    for (int i = 0; i < game->floor.enemy_count; i++) {
        const Actor *monster = &game->floor.enemies[i];
        count += monster->hp > 0 && monster->kind == kind && monster->summoned &&
                 (monster->allegiance == ALLEGIANCE_ALLY) == allies;
    }
    return count;
}

/* Each monster summons only so many in its life, and the summoned none at all, so it always ends. */
static bool may_summon(const Game *game, const Actor *user, const Step *step)
{
    if (!has_room_for_more(game))
        return false;
    if (!user || is_player(user))
        return count_summoned(game, step->entry, user && !step->hostile) < step->most;
    return !user->summoned && user->summons < step->most;
}

bool summon_is_possible(const Game *game, const Actor *user, const Step *step, Point aim)
{
    Point place;

    return may_summon(game, user, step) &&
           find_place(game, step->entry, step->who == WHO_TARGET ? aim : user->at, &place);
}

static Actor *add_monster(Game *game, Actor monster, Point at)
{
    Floor *floor = &game->floor;

    monster.id = max_int(SUMMONED_IDS_START + ++floor->summons,
                         floor->enemy_count ? floor->enemies[floor->enemy_count - 1].id + 1 : 0);
    monster.at = monster.home = at;
    monster.summoned = true;
    game->has_sides |= monster.allegiance == ALLEGIANCE_ALLY;
    world_add_enemy(game, &monster);
    return &floor->enemies[floor->enemy_count - 1];
}

void step_summon(Game *game, Cast *cast, const Step *step, Subject subject)
{
    const Actor *user = cast->situation.self;
    Point at;

    for (int count = 0; count < cast_count(cast, step) && may_summon(game, user, step) &&
                        find_place(game, step->entry, subject.at, &at);
         count++) {
        Actor helper = enemy_roll(game->rules, step->entry, game->floor.number, &game->run.combat);

        helper.mind = MIND_CHASE;
        helper.patience = game->rules->enemies[step->entry].patience;
        helper.lifetime = max_int(0, cast_turns(cast, step));
        if (user && is_players_side(game, user) && !step->hostile)
            helper.allegiance = ALLEGIANCE_ALLY;
        else if (step->hostile || (user && stance_of(game, user) == STANCE_HOSTILE &&
                                   game->rules->factions[game->rules->enemies[step->entry].faction].stance))
            helper.allegiance = ALLEGIANCE_HOSTILE;
        /* One that the player's own act has raised strikes no sooner than the player can answer. */
        if (!step->lowered && helper.allegiance != ALLEGIANCE_ALLY && game->run.player.actor.energy >= 0)
            helper.energy = -TURN_COST;
        if (user && !is_player(user))
            actor_of(game, user)->summons++;
        const Actor *added = add_monster(game, helper, at);

        if (!step->lowered)
            game_tell_of(game, added, (Event){.type = EVENT_SUMMON});
    }
}

void step_split(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Actor *parent = monster_of(game, subject);
    Point at;

    (void)cast;
    (void)step;
    if (!parent || parent->hp < 2 || !has_room_for_more(game) || !find_place(game, parent->kind, parent->at, &at))
        return;
    const Amount half = parent->hp / 2;
    const Actor half_of_it = {.kind = parent->kind,
                              .hp = half,
                              .max_hp = half,
                              .attack = parent->attack,
                              .defense = parent->defense,
                              .mind = MIND_CHASE,
                              .patience = game->rules->enemies[parent->kind].patience,
                              .allegiance = parent->allegiance,
                              .lifetime = parent->lifetime};

    /* Its max HP goes too, or one that heals would split for ever. */
    parent->hp -= half;
    parent->max_hp -= half;
    game_tell_of(game, add_monster(game, half_of_it, at),
                 (Event){.type = EVENT_SPLIT, .from = parent->at, .other = parent->id});
}
