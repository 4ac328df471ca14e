#include "text/incoming.h"

#include "text/estimates.h"

enum { MOST_NAMED = 8 };

static Harm estimated_harm(const Scene *scene, const json_t *enemy)
{
    const Amount damage = estimate_harm(scene, enemy);

    return json_at(enemy, "move") ? (Harm){.by_move = damage} : (Harm){.by_rest = damage};
}

Harm incoming_from(const Scene *scene, const json_t *enemy)
{
    const char *move = json_text(enemy, "intent.move");
    const json_t *event = NULL;
    Harm harm = {0};

    if (!json_at(scene->state, "incoming"))
        return estimated_harm(scene, enemy);
    JSON_EACH (event, json_at(scene->state, "incoming")) {
        if (json_amount(event, "enemy") != json_amount(enemy, "id"))
            continue;
        const bool by_move = *move && (json_text_is(event, "move", move) || json_text_is(event, "by", "collision"));
        Amount *sum = by_move ? &harm.by_move : &harm.by_rest;

        *sum = amount_add(*sum, json_amount(event, "damage"));
        harm.blows += !by_move && json_text_is(event, "by", "melee");
    }
    return harm;
}

static bool is_by_monster_in_sight(const Scene *scene, const json_t *event)
{
    return scene_enemy(scene, json_amount(event, "enemy")) != NULL;
}

Amount incoming_damage(const Scene *scene)
{
    const json_t *enemy = NULL;
    const json_t *event = NULL;
    Amount sum = 0;

    JSON_EACH (event, json_at(scene->state, "incoming"))
        sum = amount_add(sum, json_amount(event, "damage"));
    JSON_EACH (enemy, json_at(scene->state, "enemies"))
        if (!json_at(scene->state, "incoming"))
            sum = amount_add(sum, estimate_harm(scene, enemy));
    return scene_mode_is(scene, "play") ? sum : 0;
}

static Phrase describe_share(const Scene *scene, const json_t *enemy, Harm harm)
{
    const char *pattern = !harm.by_move  ? "{kind} {rest}"
                          : harm.by_rest ? _("{kind}'s {move} {damage} then {rest}")
                                         : _("{kind}'s {move} {damage}");

    return phrase_with(pattern, "kind", phrase(scene->legend, "{kind}", enemy).text, "move",
                       phrase(scene->legend, "{intent.move}", enemy).text, "damage", numeral(harm.by_move).text, "rest",
                       numeral(harm.by_rest).text, NULL);
}

static Phrase describe_other_share(const Scene *scene, const json_t *event)
{
    static const char *const SOURCES[][2] = {{"effect", "{effect} {damage}"},
                                             {"hazard", "{hazard} {damage}"},
                                             {"tile", "{tile} {damage}"},
                                             {"kind", "{kind} {damage}"}};

    for (int i = 0; i < COUNT_OF(SOURCES); i++)
        if (json_at(event, SOURCES[i][0]))
            return phrase(scene->legend, SOURCES[i][1], event);
    return phrase_with("{name} {damage}", "name",
                       json_text_is(event, "type", "trap") ? _("a trap") : _("an unseen force"), "damage",
                       numeral(json_amount(event, "damage")).text, NULL);
}

static Phrase list_shares(const Scene *scene)
{
    const json_t *enemy = NULL;
    const json_t *event = NULL;
    Phrase list = {""};
    int count = 0;

    JSON_EACH (enemy, json_at(scene->state, "enemies")) {
        const Harm harm = incoming_from(scene, enemy);

        if ((harm.by_move || harm.by_rest) && count++ < MOST_NAMED)
            phrase_list(&list, describe_share(scene, enemy, harm).text);
    }
    JSON_EACH (event, json_at(scene->state, "incoming"))
        if (!is_by_monster_in_sight(scene, event) && count++ < MOST_NAMED)
            phrase_list(&list, describe_other_share(scene, event).text);
    if (count > MOST_NAMED)
        phrase_list(&list, phrase_with(_("and {count} more"), "count", numeral(count - MOST_NAMED).text, NULL).text);
    return list;
}

bool harm_is_deadly(const Scene *scene, Amount damage)
{
    const json_t *effect = NULL;
    Amount endured = json_amount(scene->state, "player.hp");

    JSON_EACH (effect, json_at(scene->state, "player.effects"))
        if (json_text_is(legend_figures(scene->legend, "effects", json_text(effect, "id")), "mechanism", "absorb"))
            endured = amount_add(endured, json_amount(effect, "amount"));
    return damage >= endured;
}

Phrase describe_incoming(const Scene *scene, bool brief)
{
    const Amount damage = incoming_damage(scene);

    if (!damage)
        return printable("");
    const bool deadly = harm_is_deadly(scene, damage);
    const char *in_full =
        deadly ? _("If you stay: about {damage} damage, enough to kill") : _("If you stay: about {damage} damage");
    const char *in_brief = deadly ? _("If you stay: {damage}, deadly") : _("If you stay: {damage}");
    const Phrase sum = phrase_with(brief ? in_brief : in_full, "damage", numeral(damage).text, NULL);
    const Phrase shares = list_shares(scene);

    return shares.text[0] ? phrase_with(_("{name} ({marks})"), "name", sum.text, "marks", shares.text, NULL) : sum;
}

Phrase describe_harm_after(const Scene *scene)
{
    const Amount damage = json_amount(scene->state, "preview.damage_after");
    const Amount staying = incoming_damage(scene);

    if (!json_at(scene->state, "preview.damage_after") || (!damage && !staying))
        return printable("");
    return phrase_with(harm_is_deadly(scene, damage)
                           ? _("After this: about {damage} damage, enough to kill ({staying} if you stay)")
                       : damage ? _("After this: about {damage} damage ({staying} if you stay)")
                                : _("After this: no damage ({staying} if you stay)"),
                       "damage", numeral(damage).text, "staying", numeral(staying).text, NULL);
}
