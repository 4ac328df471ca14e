/* Steps that change the player's pack, skills and knowledge. */
#include "gen/loot.h"
#include "model/gain.h"
#include "model/pack.h"
#include "play/abilities/cast.h"
#include "play/progress/learn.h"
#include "play/progress/milestones.h"
#include "play/verbs/carry.h"
#include "play/verbs/stairs.h"
#include "play/world/identify.h"
#include "play/world/world.h"

void step_give_item(Game *game, Cast *cast, const Step *step, Subject subject)
{
    (void)subject;
    carry_receive(game, stack_of(game->rules, step->entry, cast_count(cast, step)));
}

void step_give_loot(Game *game, Cast *cast, const Step *step, Subject subject)
{
    (void)cast;
    (void)subject;
    game->guessed = true;
    const int kind =
        game->rehearsal ? 0 : loot_draw_from(game->rules, game->run.seed.number, step->entry, NULL, &game->run.loot);

    if (kind)
        carry_receive(game, loot_roll_found(game->rules, kind, game->floor.number, &game->run.loot));
}

void step_take_item(Game *game, Cast *cast, const Step *step, Subject subject)
{
    const int kind = item_apparent_kind(game, step->entry);
    const Amount taken = pack_take_kind(&game->run.player.pack, kind, cast_count(cast, step));

    (void)subject;
    game->guessed |= game->rules->items[step->entry].unknown_as != FAMILY_NONE;
    if (taken)
        game_tell(game, (Event){.type = EVENT_LOSE, .item = kind, .amount = taken});
}

/* NULL if nothing was chosen, or an earlier step has taken it away. */
static Stack *chosen_stack(Game *game, const Cast *cast, const Step *step)
{
    Pack *pack = &game->run.player.pack;
    const int place = step->item     ? pack_find(pack, step->item)
                      : step->choice ? pack_find_worn(game->rules, pack, (GearSlot)step->choice)
                                     : cast->item_place;

    if (place < 0 || place >= pack->stack_count)
        return NULL;
    return item_can_be_improved(&game->rules->items[pack->stacks[place].kind]) ? &pack->stacks[place] : NULL;
}

/* Only one of a stack is improved, but for ammunition. The rest are put back as they were. */
static void finish_improving(Game *game, Stack *stack, Stack before)
{
    Pack *pack = &game->run.player.pack;
    const Stack rest = {.kind = before.kind, .count = before.count - 1, .marks = before.marks};

    if (rest.count && game->rules->items[stack->kind].slot != GEAR_AMMO && !stacks_merge(*stack, rest)) {
        stack->count = 1;
        if (pack_has_room(game->rules, pack, rest))
            pack_add(pack, rest);
        else
            world_add_item(game, rest, game->run.player.actor.at, true);
    }
    carry_tell_improved(game, stack);
}

void step_enchant(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Stack *stack = chosen_stack(game, cast, step);

    (void)subject;
    if (!stack || (cast_count(cast, step) < 0 && !stack->marks.enchant))
        return;
    const Stack before = *stack;

    stack->marks.enchant = (int)between(0, MAX_SKILL_LEVEL - 1, stack->marks.enchant + cast_count(cast, step));
    finish_improving(game, stack, before);
}

void step_recharge(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Stack *stack = chosen_stack(game, cast, step);

    (void)subject;
    if (!stack || !game->rules->items[stack->kind].charges.most)
        return;
    const Stack before = *stack;

    stack->marks.charges = min_int(MOST_CHARGES, stack->marks.charges + cast_count(cast, step));
    stack->marks.empty = stack->marks.charges == 0;
    finish_improving(game, stack, before);
}

void step_affix(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Stack *stack = chosen_stack(game, cast, step);

    (void)subject;
    if (!stack || !(game->rules->affixes[step->entry].slots & bit((int)game->rules->items[stack->kind].slot)))
        return;
    const Stack before = *stack;

    stack->marks.affix = step->entry;
    finish_improving(game, stack, before);
}

void step_identify(Game *game, Cast *cast, const Step *step, Subject subject)
{
    const Pack *pack = &game->run.player.pack;

    (void)cast;
    (void)step;
    (void)subject;
    game->guessed = true;
    for (int i = 0; i < pack->stack_count; i++)
        item_identify(game, item_true_kind(game, pack->stacks[i].kind));
}

void step_map(Game *game, Cast *cast, const Step *step, Subject subject)
{
    (void)cast;
    (void)step;
    (void)subject;
    world_chart(game, (Rect){0, 0, game->known.size.width, game->known.size.height});
}

void step_learn(Game *game, Cast *cast, const Step *step, Subject subject)
{
    (void)cast;
    (void)subject;
    if (can_learn(game->rules, &game->run.player, step->entry))
        learn_and_tell(game, step->entry);
}

void step_refresh(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Player *player = &game->run.player;

    (void)subject;
    for (Skill *skill = player->skills; skill < player->skills + player->skill_count; skill++) {
        if (!skill->cooldown || (step->entry && skill->kind != step->entry))
            continue;
        skill->cooldown = max_int(0, skill->cooldown - cast_count(cast, step));
        game_tell(game, (Event){.type = EVENT_REFRESH, .skill = skill->kind, .amount = skill->cooldown});
    }
}

void step_tell(Game *game, Cast *cast, const Step *step, Subject subject)
{
    (void)cast;
    (void)subject;
    story_tell_part(game, step->entry);
}

void step_win(Game *game, Cast *cast, const Step *step, Subject subject)
{
    (void)cast;
    (void)step;
    (void)subject;
    win_run(game);
}
