#include "play/combat/bearers.h"

static const Powers NO_POWERS = {0};

static int add_item(const Rules *rules, const Stack *stack, Bearer *bearers, int count)
{
    const ItemKind *kind = &rules->items[stack->kind];
    const Affix *affix = &rules->affixes[stack->marks.affix];
    const int16_t enchant = (int16_t)stack->marks.enchant;
    const BodyPart armor = part_covered(kind->slot);

    bearers[count++] = (Bearer){&kind->modifiers, &kind->powers, CATALOG_ITEMS, stack->kind, enchant, 1, armor};
    if (enchant)
        bearers[count++] =
            (Bearer){&kind->per_enchant, &NO_POWERS, CATALOG_ITEMS, stack->kind, enchant, enchant, armor};
    if (stack->marks.affix)
        bearers[count++] =
            (Bearer){&affix->modifiers, &affix->powers, CATALOG_AFFIXES, stack->marks.affix, enchant, 1, armor};
    return count;
}

static int list_players_own(const Game *game, bool for_hooks, Bearer *bearers)
{
    const Rules *rules = game->rules;
    const Player *player = &game->run.player;
    int count = 0;

    bearers[count++] = (Bearer){&rules->player.modifiers, &rules->player.powers, CATALOG_COUNT, 0, 0, 1, PART_NONE};
    for (int i = 0;
         i < player->skill_count && (for_hooks || rules->content.skills_modify || rules->content.bonuses_in_use); i++) {
        const int kind = player->skills[i].kind;
        bearers[count++] = (Bearer){&rules->skills[kind].modifiers,
                                    &rules->content.skill_powers[kind],
                                    CATALOG_SKILLS,
                                    kind,
                                    (int16_t)(player->skills[i].level - 1),
                                    1,
                                    PART_NONE};
    }
    for (const Stack *stack = player->pack.stacks; stack < player->pack.stacks + player->pack.stack_count; stack++)
        if (stack->worn || rules->items[stack->kind].passive)
            count = add_item(rules, stack, bearers, count);
    return count;
}

int list_bearers(const Game *game, const Actor *actor, bool for_hooks, Bearer *bearers)
{
    const Rules *rules = game->rules;
    const EnemyKind *kind = &rules->enemies[actor->kind];
    int count = 0;

    if (is_player(actor)) {
        count = list_players_own(game, for_hooks, bearers);
    } else {
        bearers[count++] =
            (Bearer){&rules->monsters.modifiers, &rules->monsters.powers, CATALOG_COUNT, 0, 0, 1, PART_NONE};
        bearers[count++] = (Bearer){&kind->modifiers, &kind->powers, CATALOG_ENEMIES, actor->kind, 0, 1, PART_NONE};
    }
    for (const Effect *effect = actor->effects; effect < actor->effects + actor->effect_count; effect++) {
        const EffectKind *entry = &rules->effects[effect->kind];
        bearers[count++] = (Bearer){
            &entry->modifiers, &entry->powers, CATALOG_EFFECTS, effect->kind, (int16_t)effect_row(entry, effect), 1,
            PART_NONE};
    }
    return count;
}
