/* All that gives an actor its modifiers and hooks. */
#pragma once

#include "model/game.h"

enum { MAX_BEARERS = 2 + MAX_SKILLS + 3 * MAX_PACK + MAX_EFFECTS + 1 };

typedef struct {
    const Modifiers *modifiers;
    const Powers *powers;
    Catalog catalog;
    int entry;
    int16_t row, times;
    BodyPart armor; /* the only part that its defence guards */
} Bearer;

/* Those that have a hook for this trigger, in the order of visit_bearers(). Returns the count. */
int list_bearers(const Game *game, const Actor *actor, Trigger trigger, Bearer *bearers);

/* An effect's level is its stacks. */
static inline int effect_row(const EffectKind *kind, const Effect *effect)
{
    return kind->stacks > 1 ? (int)between(1, MAX_SKILL_LEVEL, effect->amount) - 1 : 0;
}

/* This walk is the engine's most frequent. Inlined with its visitor, it reads only what the visitor does. */
typedef void BearerVisitor(void *context, Bearer bearer);

INLINED void visit_item(const Rules *rules, const Stack *stack, BearerVisitor *visit, void *context)
{
    static const Powers NO_POWERS = {0};
    const ItemKind *kind = &rules->items[stack->kind];
    const Affix *affix = &rules->affixes[stack->marks.affix];
    const int16_t enchant = (int16_t)stack->marks.enchant;
    const BodyPart armor = part_covered(kind->slot);

    if (!stack->worn && !kind->passive)
        return;
    visit(context, (Bearer){&kind->modifiers, &kind->powers, CATALOG_ITEMS, stack->kind, enchant, 1, armor});
    if (enchant > 0)
        visit(context, (Bearer){&kind->per_enchant, &NO_POWERS, CATALOG_ITEMS, stack->kind, enchant, enchant, armor});
    if (stack->marks.affix)
        visit(context,
              (Bearer){&affix->modifiers, &affix->powers, CATALOG_AFFIXES, stack->marks.affix, enchant, 1, armor});
}

INLINED void visit_players_own(const Game *game, unsigned givers, BearerVisitor *visit, void *context)
{
    const Rules *rules = game->rules;
    const Player *player = &game->run.player;

    visit(context, (Bearer){&rules->player.modifiers, &rules->player.powers, CATALOG_COUNT, 0, 0, 1, PART_NONE});
    for (int i = 0; givers & GIVER_SKILL && i < player->skill_count; i++) {
        const int kind = player->skills[i].kind;
        const int16_t row = (int16_t)(player->skills[i].level - 1);
        visit(context, (Bearer){&rules->skills[kind].modifiers, &rules->content.skill_powers[kind], CATALOG_SKILLS,
                                kind, row, 1, PART_NONE});
    }
    for (int i = 0; givers & GIVER_ITEM && i < player->pack.stack_count; i++)
        visit_item(rules, &player->pack.stacks[i], visit, context);
}

/* In this order: the rules' own, the kind, skills, items each with its affix, and effects. It may pass over any that
 * are not among `givers`. */
INLINED void visit_bearers(const Game *game, const Actor *actor, unsigned givers, BearerVisitor *visit, void *context)
{
    const Rules *rules = game->rules;

    if (is_player(actor)) {
        visit_players_own(game, givers, visit, context);
    } else {
        const EnemyKind *kind = &rules->enemies[actor->kind];
        visit(context,
              (Bearer){&rules->monsters.modifiers, &rules->monsters.powers, CATALOG_COUNT, 0, 0, 1, PART_NONE});
        visit(context, (Bearer){&kind->modifiers, &kind->powers, CATALOG_ENEMIES, actor->kind, 0, 1, PART_NONE});
    }
    for (int i = 0; i < actor->effect_count && givers & GIVER_EFFECT; i++) {
        const Effect *effect = &actor->effects[i];
        const EffectKind *kind = &rules->effects[effect->kind];
        const int16_t row = (int16_t)effect_row(kind, effect);
        visit(context, (Bearer){&kind->modifiers, &kind->powers, CATALOG_EFFECTS, effect->kind, row, 1, PART_NONE});
    }
}
