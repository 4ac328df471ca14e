/* The habit policy's skills, wands, potions and scrolls, all judged alike by what their steps say. */
#include "bot/habit/habits.h"
#include "model/formula.h"
#include "model/pack.h"

enum {
    MAX_RESOURCES = MAX_SLOTS + MAX_PACK,
    FIT_TO_TASTE = 50,
    FIT_TO_GAMBLE = 70, /* where wounds do not mend */
    SUMMONING_GAP = 2,
    HEALING_TO_KEEP = 4,
    DANGER_FOR_SUPPLIES = 80,
    DANGER_FOR_SPARE_MP = 20,
    DANGER_FOR_MP = 35
};

/* Something that can be used now. */
typedef struct {
    Command command;
    const Ability *ability;
    int row;
    bool scarce; /* it does not come back with time */
    const ItemKind *item;
} Resource;

static int list_resources(const Choice *choice, Resource *list)
{
    const Rules *rules = choice->view->rules;
    const Player *player = &choice->view->player;
    const Handicap without = choice->bot->without;
    int count = 0;

    for (const Skill *skill = player->skills; skill < player->skills + player->skill_count; skill++)
        if (without != WITHOUT_SKILLS && ready_slot(choice->view, skill) && count < MAX_SLOTS &&
            rules->content.skill[skill->kind])
            list[count++] = (Resource){.command = command_with(VERB_SKILL, skill->slot, NO_DIRECTION),
                                       .ability = &rules->content.abilities[rules->content.skill[skill->kind]],
                                       .row = skill->level - 1};
    for (int i = 0; i < player->pack.stack_count; i++) {
        const Stack *stack = &player->pack.stacks[i];
        const ItemKind *kind = &rules->items[stack->kind];

        if (!rules->content.item_use[stack->kind] || stack->marks.empty ||
            (without == WITHOUT_FOOD && kind->gives.food) ||
            (without == WITHOUT_UNKNOWN && (kind->look_of || kind->unknown_as)))
            continue;
        list[count++] = (Resource){.command = command_with(VERB_USE, i + 1, NO_DIRECTION),
                                   .ability = &rules->content.abilities[rules->content.item_use[stack->kind]],
                                   .row = stack->marks.enchant,
                                   .scarce = !kind->reusable,
                                   .item = kind};
    }
    return count;
}

static Command on_self(const View *view, const Resource *resource)
{
    Command command = resource->command;

    command.has_at = resource->ability->aim == AIM_TILE;
    command.at = command.has_at ? view->player.actor.at : command.at;
    return command;
}

static bool is_unknown(const Resource *resource)
{
    return resource->item && resource->item->look_of;
}

/* The way that ends farthest from the target, if that is far enough to matter. */
static bool aim_away(const View *view, const Resource *resource, const Sighting *target, Command *command)
{
    const Area *area = &resource->ability->area;
    int best = 3;

    if (resource->ability->aim != AIM_DIRECTION)
        return false;
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        Point landing = view->player.actor.at;

        for (int step = 1; step <= area->size[resource->row]; step++) {
            const Point next = point_step(view->player.actor.at, direction, step);
            if (!terrain_is(terrain_at(view->rules, view->map, next), TERRAIN_BLOCKS_STEP) && !enemy_at(view, next))
                landing = next;
            else if (area->kind != AREA_JUMP)
                break;
        }
        if (is_clear(view, landing) && distance(landing, target->at) > best) {
            best = distance(landing, target->at);
            command->direction = direction;
        }
    }
    return best > 3;
}

/* Healing that outweighs the blows to come is best, then flight, and then a gamble. */
static int rescue_rank(const Choice *choice, const Resource *resource, Command *command)
{
    const View *view = choice->view;
    const Actor *player = &view->player.actor;
    const Appraisal appraisal = appraise(view, resource->ability, resource->row, choice->odds.target);
    const Amount healing = at_most(player->max_hp - player->hp, appraisal.healing) - appraisal.self_harm;
    const bool losing = choice->odds.loss >= player->hp;
    Amount blows = 0;

    FOR_EACH_FOE (enemy, view)
        blows =
            amount_add(blows, is_hunting(enemy->mind) && !turns_to_strike(view, enemy) ? threat_of(view, enemy) : 0);
    *command = on_self(view, resource);
    if (healing > blows && healing * 3 >= appraisal.healing * 2)
        return (resource->scarce ? 4 : 6) + (healing > 2 * blows);
    if (appraisal.escapes && losing)
        return 3;
    if (appraisal.leaps && losing && !choice->odds.outpaced && aim_away(view, resource, choice->odds.target, command))
        return 2;
    return is_unknown(resource) && losing && hp_percent(view) < 30;
}

bool save_own_life(Choice *choice)
{
    Resource list[MAX_RESOURCES];
    int best = 0;

    for (int i = list_resources(choice, list); i-- > 0;) {
        Command command;
        const int rank = rescue_rank(choice, &list[i], &command);

        if (rank > best && propose(choice, command))
            best = rank;
    }
    return best > 0;
}

bool heal_early(Choice *choice)
{
    const View *view = choice->view;
    const Pack *pack = &view->player.pack;
    Amount reserve = HEALING_TO_KEEP;

    FOR_EACH_FOE (enemy, view)
        reserve = view->rules->enemies[enemy->kind].boss ? 0 : reserve;
    for (int i = 0; i < pack->stack_count; i++) {
        const Appraisal use = appraise_item(view, &pack->stacks[i]);

        if (pack->stacks[i].count > reserve && !use.self_harm && use.healing > next_harm(view) / 2 &&
            use.healing <= view->player.actor.max_hp - view->player.actor.hp && !use.cures &&
            !view->rules->items[pack->stacks[i].kind].cures.count &&
            propose(choice, command_with(VERB_USE, i + 1, NO_DIRECTION)))
            return true;
    }
    return false;
}

/* In HP off the foes. */
static Amount attack_worth(const Choice *choice, const Resource *resource, const Sighting *target, Command *command)
{
    const View *view = choice->view;
    const Ability *splash =
        resource->item ? ability_at(view->rules, view->rules->content.item_splash[resource->item - view->rules->items])
                       : NULL;
    const bool thrown = splash && !resource->ability->reaches_out;
    const Appraisal appraisal = appraise(view, resource->ability, resource->row, target);
    const Amount damage = at_most(target->hp, appraisal.damage) - 2 * appraisal.self_harm;
    const bool closes_gap = (appraisal.arranges || appraisal.leaps) && gap_to(view, target) > 1;

    *command = resource->command;
    /* A crowd comes soon enough. */
    if (closes_gap && choice->odds.awake > 1 && damage < target->hp)
        return 0;
    if (damage <= 0 || gap_to(view, target) < appraisal.spill + !!appraisal.spill ||
        appraisal.self_harm * 3 > view->player.actor.hp ||
        would_backfire(view, resource->ability, resource->row, &appraisal, target->at))
        return 0;
    if (!thrown)
        return amount_times(damage, aim_ability(view, resource->ability, resource->row, target, command));
    *command = command_with(VERB_THROW, command->number, direction_toward(view->player.actor.at, target->at));
    return is_in_line(view, view->player.actor.at, target->at, view->rules->pack.throw_range) ? damage : 0;
}

/* An ally is called to the free tile in reach that is nearest to the foe. */
static Amount summons_worth(const View *view, const Resource *resource, const Sighting *target, Command *command)
{
    const int range = resource->ability->range[resource->row];
    int nearest = SUMMONING_GAP + 1;

    FOR_EACH_WITHIN (point, view->player.actor.at, range)
        if (distance(point, target->at) < nearest && !point_equal(point, view->player.actor.at) &&
            is_clear(view, point) && can_aim_at_tile(view, point, range)) {
            nearest = distance(point, target->at);
            command->at = point;
        }
    return nearest <= SUMMONING_GAP ? amount_times(view->player.actor.attack, 2) : 0;
}

/* A boon is taken just before the blows begin, or soon after. */
static Amount boon_worth(const Choice *choice, const Resource *resource, Command *command)
{
    const View *view = choice->view;
    const Sighting *target = choice->odds.target;
    const Appraisal appraisal = appraise(view, resource->ability, resource->row, target);
    const Amount lost = view->player.actor.max_hp - view->player.actor.hp;
    const bool heals =
        !resource->scarce && appraisal.healing > choice->odds.next_blows / 2 && appraisal.healing <= lost;
    const Command *last = &choice->bot->last;

    *command = on_self(view, resource);
    /* One that is always ready, and gone at once, would take the place of every blow. */
    if (last->verb == command->verb && last->number == command->number)
        return 0;
    if (appraisal.summons && resource->ability->aim == AIM_TILE && is_hunting(target->mind))
        return summons_worth(view, resource, target, command);
    if (appraisal.self_harm * 3 > view->player.actor.hp || !is_hunting(target->mind) ||
        turns_to_strike(view, target) > (resource->scarce ? 2 : 0) ||
        has_effect(view->rules, &view->player.actor, EFFECT_FREEZE))
        return 0;
    return appraisal.boons || heals ? amount_times(target->forecast.melee, 2) + 1 : 0;
}

/* Danger is the loss to expect, in percent of the HP in hand. */
static bool is_called_for(const Choice *choice, const Resource *resource)
{
    const View *view = choice->view;
    /* Where wounds stay, the same loss is twice the danger. */
    const Amount danger = amount_scale(choice->odds.loss, wounds_mend(view) ? 100 : 200, view->player.actor.hp);

    if (resource->scarce)
        return danger >= (resource->item->charges.most ? 40 : DANGER_FOR_SUPPLIES);
    if (resource->item ||
        !view->rules->skills[view->player.skills[skill_in_slot(&view->player, resource->command.number)].kind]
             .mp[resource->row])
        return true;
    return danger >= (view->player.mp == view->player.max_mp ? DANGER_FOR_SPARE_MP : DANGER_FOR_MP);
}

bool use_best_resource(Choice *choice)
{
    const View *view = choice->view;
    const Sighting *target = choice->odds.target;
    const Amount blow = gap_to(view, target) == 1
                            ? at_most(target->hp, percent_of(target->forecast.melee, target->forecast.melee_chance))
                            : 0;
    Resource list[MAX_RESOURCES];
    Amount best = blow;

    for (int i = 0, count = list_resources(choice, list); i < count; i++) {
        Command command;

        if (!is_called_for(choice, &list[i]))
            continue;
        const Amount boon = boon_worth(choice, &list[i], &command);

        if (boon > best && propose(choice, command))
            best = boon;
        FOR_EACH_FOE (enemy, view) {
            const Amount worth = attack_worth(choice, &list[i], enemy, &command);
            if (worth > best && propose(choice, command))
                best = worth;
        }
    }
    return best > blow;
}

static bool is_useful_in_peace(const View *view, const Resource *resource)
{
    const Player *player = &view->player;
    const Appraisal appraisal = appraise(view, resource->ability, resource->row, NULL);
    const Amount lost = player->actor.max_hp - player->actor.hp;

    if (is_unknown(resource))
        return hp_percent(view) >= (wounds_mend(view) ? FIT_TO_TASTE : FIT_TO_GAMBLE);
    if (appraisal.self_harm * 3 > player->actor.hp || appraisal.spill)
        return false;
    if (appraisal.food)
        return player->food < view->rules->hunger.most_food / 5;
    if (appraisal.healing && appraisal.healing <= lost &&
        (!resource->scarce || (!view->rules->recovery.resting && hp_percent(view) < (wounds_mend(view) ? 40 : 60))))
        return true;
    return appraisal.wins || appraisal.cures ||
           (resource->scarce &&
            (appraisal.lasting > 0 || appraisal.maps || (appraisal.identifies && holds_unknown(view))));
}

/* The weapon first, then what is worn, and then whatever else the rules will let it be used on. */
static bool use_on_best_item(Choice *choice, Command command)
{
    const Pack *pack = &choice->view->player.pack;

    command.on = pack_find_worn(choice->view->rules, pack, GEAR_WEAPON) + 1;
    if (command.on && propose(choice, command))
        return true;
    for (command.on = 1; command.on <= pack->stack_count; command.on++) {
        const Stack *stack = &pack->stacks[command.on - 1];
        if ((stack->worn || choice->view->rules->items[stack->kind].passive || stack->marks.empty ||
             stack->marks.charges) &&
            propose(choice, command))
            return true;
    }
    return false;
}

bool use_resources_in_peace(Choice *choice)
{
    Resource list[MAX_RESOURCES];

    for (int i = 0, count = list_resources(choice, list); i < count; i++) {
        if (!is_useful_in_peace(choice->view, &list[i]))
            continue;
        if (list[i].ability->aim == AIM_ITEM ? use_on_best_item(choice, list[i].command)
                                             : propose(choice, on_self(choice->view, &list[i])))
            return true;
    }
    return false;
}
