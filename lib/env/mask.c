#include "env/mask.h"

#include "model/formula.h"
#include "model/pack.h"
#include "play/abilities/ability.h"
#include "play/abilities/cost.h"
#include "play/ai/sides.h"
#include "play/combat/traits.h"
#include "play/play.h"
#include "play/verbs/use.h"
#include "play/world/terrain.h"
#include "play/world/world.h"

typedef struct {
    const Space *space;
    const Game *game;
    const View *view;
    bool *mask;
    bool threatened; /* an enemy is in sight */
} Masker;

static bool *bits_of(const Masker *masker, Verb verb)
{
    return masker->mask + masker->space->ranges[verb].first;
}

/* For a command whose plan is short, and turns on nothing hidden. */
static void ask(const Masker *masker, Verb verb, int number)
{
    const Command command = command_with(verb, number, NO_DIRECTION);

    bits_of(masker, verb)[max_int(0, number - 1)] = game_check(masker->game, &command) == ACCEPTED;
}

static bool player_is(const Game *game, Flag flag)
{
    return has_flag(game, &game->run.player.actor, flag);
}

/* The four tiles beside the player are always in sight. */
static bool may_step(const Masker *masker, Point to, bool rooted)
{
    const Game *game = masker->game;
    const Terrain *terrain = terrain_at(game->rules, masker->view->map, to);

    if (!terrain_is(terrain, TERRAIN_BLOCKS_STEP))
        return !rooted;
    if (terrain->opens_to)
        return terrain_can_open(game, &game->run.player.actor, terrain);
    return terrain->powers.hooks[ON_BUMP].count;
}

static void mask_direction(const Masker *masker, Direction direction, bool rooted, bool strikes_afar)
{
    const Game *game = masker->game;
    const Point to = point_step(game->run.player.actor.at, direction, 1);
    const int occupant = masker->view->enemy_count ? occupant_at(game, to) : ABSENT;
    const bool steps = may_step(masker, to, rooted);

    bits_of(masker, VERB_MOVE)[direction] = steps || occupant >= 0 || strikes_afar;
    if (masker->space->ranges[VERB_STEP].count)
        bits_of(masker, VERB_STEP)[direction] =
            occupant >= 0 ? is_players_side(game, &game->floor.enemies[occupant]) : steps;
}

static void mask_movement(const Masker *masker)
{
    const View *view = masker->view;
    const bool rooted = player_is(masker->game, FLAG_ROOTED);
    const bool strikes_afar =
        masker->threatened &&
        weapon_has_reach(view->rules, pack_worn_kind(view->rules, &view->player.pack, GEAR_WEAPON));

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        mask_direction(masker, direction, rooted, strikes_afar);
    *bits_of(masker, VERB_WAIT) = true;
    /* Whether anything is left to explore takes a search of the map. */
    *bits_of(masker, VERB_EXPLORE) = !masker->threatened && !rooted;
    if (!masker->threatened || player_is_safe(masker->game))
        ask(masker, VERB_REST, 0);
    if (view->place == PLACE_STAIRS) {
        ask(masker, VERB_DESCEND, 0);
        ask(masker, VERB_LEAVE, 0);
    }
}

static void mask_shots(const Masker *masker)
{
    const Game *game = masker->game;
    const Player *player = &masker->view->player;

    if (pack_lacks_ammunition(game->rules, &player->pack))
        return;
    if (shot_cost(game->rules, player) < player->actor.hp && !player_is(game, FLAG_DISARMED))
        memset(bits_of(masker, VERB_FIRE), true, FORMS);
    if (player->aim < game->rules->shots.most_aim)
        *bits_of(masker, VERB_AIM) = true;
}

/* How far from its user an ability can have a target, however it is aimed. */
static int farthest_target(const Game *game, const Ability *ability, int row)
{
    const Area *area = &ability->area;
    const int size = area->size[row];

    switch (area->kind) {
    case AREA_LINE:
    case AREA_BOLT:
        return size + area->radius;
    case AREA_CONE:
        return 2 * size;
    case AREA_ARC:
        return 1 + size;
    case AREA_BURST:
        return size;
    default:
        return ability_range(game, &game->run.player.actor, ability, row) + (area->kind == AREA_NONE ? 0 : size);
    }
}

static bool lacks_a_target(const Masker *masker, const Ability *ability, int row)
{
    const View *view = masker->view;
    const Area *area = &ability->area;

    if (!ability->needs_target || (ability->affects != SIDE_FOES && ability->affects != SIDE_OTHERS) ||
        area->kind == AREA_FLOOR || (area->kind == AREA_BURST && area->through_walls))
        return false;
    const int reach = view->enemy_count ? farthest_target(masker->game, ability, row) : 0;

    for (int i = 0; i < view->enemy_count; i++)
        if (distance(view->enemies[i].at, view->player.actor.at) <= reach)
            return false;
    return true;
}

static bool may_use_ability(const Masker *masker, const Ability *ability, int row, Amount mp)
{
    const Game *game = masker->game;

    if ((ability->reaches_out && player_is_safe(game)) || lacks_a_target(masker, ability, row))
        return false;
    return !ability->cost.count ||
           costs_check(game, &game->run.player.actor, ability->cost, row, &(Price){.mp = mp}) == ACCEPTED;
}

/* The refusals of release 1's mechanisms may tell of what is hidden, so only the others are asked. */
static void mask_forms(const Masker *masker, int slot, const Ability *ability)
{
    bool *forms = bits_of(masker, VERB_SKILL) + (slot - 1) * FORMS;
    Command command = command_with(VERB_SKILL, slot, NO_DIRECTION);

    if (ability->lowered || ability->aim == AIM_NOTHING) {
        memset(forms, ability->lowered || game_check(masker->game, &command) == ACCEPTED, FORMS);
        return;
    }
    forms[0] = true;
    for (command.direction = NORTH; command.direction < NO_DIRECTION; command.direction++)
        forms[1 + command.direction] = game_check(masker->game, &command) == ACCEPTED;
}

static void mask_skills(const Masker *masker)
{
    const Rules *rules = masker->game->rules;
    const Player *player = &masker->view->player;

    for (const Skill *skill = player->skills; skill < player->skills + player->skill_count; skill++) {
        if (!skill->slot || skill->cooldown > 0)
            continue;
        const Ability *ability = ability_at(rules, rules->content.skill[skill->kind]);
        const int row = skill->level - 1;
        const Amount mp = rules->skills[skill->kind].mp[row];

        if (mp <= player->mp && may_use_ability(masker, ability, row, mp) && !player_is(masker->game, FLAG_SILENCED))
            mask_forms(masker, skill->slot, ability);
    }
}

static bool has_all(const ItemSet *held, const ItemSet *needed)
{
    for (int i = 0; i < COUNT_OF(held->words); i++)
        if (needed->words[i] & ~held->words[i])
            return false;
    return true;
}

static void mask_pack(const Masker *masker)
{
    const Game *game = masker->game;
    const Rules *rules = game->rules;
    const Pack *pack = &masker->view->player.pack;
    ItemSet held = {{0}};

    for (int place = 0; place < pack->stack_count; place++) {
        const Stack *stack = &pack->stacks[place];

        item_set_add(&held, stack->kind);
        bits_of(masker, VERB_USE)[place] =
            use_check_stack(game, stack) == ACCEPTED &&
            may_use_ability(masker, ability_at(rules, rules->content.item_use[stack->kind]), stack->marks.enchant, 0);
        bits_of(masker, VERB_EQUIP)[place] = rules->items[stack->kind].slot != GEAR_NONE;
        bits_of(masker, VERB_THROW)[place] = bits_of(masker, VERB_DROP)[place] = true;
    }
    for (int recipe = 1; recipe <= rules_count(rules, CATALOG_RECIPES); recipe++)
        if (has_all(&held, &masker->space->needs[recipe]))
            ask(masker, VERB_CRAFT, recipe);
    if (game->item_seen_on[cell_of(game->known.size, game->run.player.actor.at)])
        ask(masker, VERB_PICKUP, 0);
}

void mask_write(const Space *space, const Game *game, const View *view, bool *mask)
{
    if (view->mode == MODE_CHOOSE)
        memset(mask + space->ranges[VERB_CHOOSE].first, true, (size_t)view->offer_count);
    if (view->mode != MODE_PLAY)
        return;
    const Masker masker = {space, game, view, mask, view->enemy_count && enemy_in_sight(game)};

    mask_movement(&masker);
    mask_shots(&masker);
    mask_skills(&masker);
    for (const Offer *offer = view->offers; offer < view->offers + view->offer_count; offer++)
        if (offer->price <= view->player.gold)
            ask(&masker, VERB_BUY, offer->ware);
    if (game->rules->pack.size)
        mask_pack(&masker);
}
