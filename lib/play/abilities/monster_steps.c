/* Steps that change what a monster is, wants or holds. */
#include "gen/generate.h"
#include "model/pack.h"
#include "play/abilities/cast.h"
#include "play/ai/enemy.h"
#include "play/ai/moves.h"
#include "play/ai/senses.h"
#include "play/combat/death.h"
#include "play/verbs/stairs.h"
#include "play/world/identify.h"

void step_delay(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Actor *monster = monster_of(game, subject);

    if (monster)
        monster->energy = max_int(-MOST_SPEED, monster->energy - cast_count(cast, step));
}

void step_interrupt(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Actor *monster = monster_of(game, subject);

    (void)cast;
    (void)step;
    if (!monster || !monster->move)
        return;
    game_tell_of(game, monster, (Event){.type = EVENT_INTERRUPT, .move = monster->move});
    moves_cancel(game, monster);
}

static void change_side(Game *game, Actor *monster, Allegiance allegiance)
{
    if (monster->allegiance == allegiance)
        return;
    monster->allegiance = allegiance;
    monster->panicked = false;
    monster->mind = MIND_IDLE;
    game->has_sides = true;
    game->stage->strife = STRIFE_UNKNOWN;
    moves_cancel(game, monster);
    game_tell_of(game, monster, (Event){.type = allegiance == ALLEGIANCE_ALLY ? EVENT_JOIN : EVENT_TURN_HOSTILE});
    if (game->rules->enemies[monster->kind].boss)
        stairs_open_if_no_boss(game, monster->at);
}

static void change_mind(Game *game, Actor *monster, Mind mind)
{
    if (monster->mind != mind && mind != MIND_IDLE)
        game_tell_of(game, monster, (Event){.type = mind == MIND_FLEE ? EVENT_FLEE : EVENT_SLEEP});
    moves_cancel(game, monster);
    monster->mind = mind;
    monster->panicked = mind == MIND_FLEE;
    monster->patience = monster->panicked ? game->rules->enemies[monster->kind].patience : 0;
}

void step_become(Game *game, Cast *cast, const Step *step, Subject subject)
{
    static const Mind MINDS_OF_MOODS[] = {
        [MOOD_IDLE] = MIND_IDLE, [MOOD_ASLEEP] = MIND_SLEEP, [MOOD_FLEEING] = MIND_FLEE};
    Actor *monster = monster_of(game, subject);

    (void)cast;
    if (!monster)
        return;
    if (step->choice == MOOD_AWAKE)
        enemy_provoke(game, monster);
    else if (step->choice == MOOD_ALLY || step->choice == MOOD_HOSTILE)
        change_side(game, monster, step->choice == MOOD_ALLY ? ALLEGIANCE_ALLY : ALLEGIANCE_HOSTILE);
    else
        change_mind(game, monster, MINDS_OF_MOODS[step->choice]);
}

void step_transform(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Actor *monster = monster_of(game, subject);

    (void)cast;
    if (!monster)
        return;
    const int former = monster->kind;
    const Actor rolled = enemy_roll(game->rules, step->entry, game->floor.number, &game->run.combat);

    moves_cancel(game, monster);
    monster->kind = step->entry;
    game->stage->strife = STRIFE_UNKNOWN;
    monster->hp = at_least(1, amount_scale(rolled.hp, monster->hp, monster->max_hp));
    monster->max_hp = rolled.hp;
    monster->attack = rolled.attack;
    monster->defense = rolled.defense;
    monster->cooldown_count = monster->recharge = 0;
    game_tell_of(game, monster, (Event){.type = EVENT_TRANSFORM, .other_kind = former});
    if (game->rules->enemies[former].boss)
        stairs_open_if_no_boss(game, monster->at);
}

void step_vanish(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Actor *monster = monster_of(game, subject);

    (void)cast;
    (void)step;
    if (!monster)
        return;
    game_tell_of(game, monster, (Event){.type = EVENT_VANISH});
    monster_remove(game, monster);
}

static bool steal_item(Game *game, Actor *thief, Event *event)
{
    Pack *pack = &game->run.player.pack;
    int loose[MAX_PACK];
    int count = 0;

    for (int i = 0; i < pack->stack_count; i++)
        if (!pack->stacks[i].worn)
            loose[count++] = i;
    if (count == 0 || thief->stolen_count)
        return false;
    const int place = loose[random_below(&game->run.combat, count)];
    Stack *stolen = &thief->stolen[thief->stolen_count++];

    *stolen = pack->stacks[place];
    event->item = stolen->kind;
    event->amount = stolen->count;
    stolen->kind = item_true_kind(game, stolen->kind);
    pack_take(pack, place, stolen->count);
    return true;
}

static bool is_given(const Quantity *quantity)
{
    return quantity->base[0] || quantity->roll || quantity->per_floor || quantity->of || quantity->counter;
}

void step_steal(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Actor *thief = monster_of(game, subject_of(cast->situation.self, subject.at));
    Player *player = &game->run.player;

    if (!thief || thief->hp == 0 || !is_player(subject.actor))
        return;
    Event event = {.type = EVENT_STEAL, .enemy = thief->id, .kind = thief->kind, .on_player = true};

    if (step->choice == SPOIL_GOLD) {
        const Amount wanted = cast_amount(game, cast, &step->amount, subject);

        event.gold = is_given(&step->amount) ? between(0, player->gold, wanted) : player->gold;
        player->gold -= event.gold;
        thief->stolen_gold = amount_add(thief->stolen_gold, event.gold);
    }
    if (step->choice == SPOIL_GOLD ? event.gold > 0 : steal_item(game, thief, &event))
        game_tell(game, event);
}

void step_noise(Game *game, Cast *cast, const Step *step, Subject subject)
{
    make_noise(game, step->who ? subject.at : cast->situation.point, cast_count(cast, step));
}
