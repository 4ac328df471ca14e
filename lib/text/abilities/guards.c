#include "text/abilities/wording.h"

#include <stdlib.h>

/* The rules' way to say that an act takes no time. */
static bool delays_whole_floor(Teller teller, const json_t *step)
{
    const json_t *steps = json_at(step, "do");
    const json_t *area = json_array_get(json_at(step, "area"), 0);

    return json_at(area, "floor") && !json_at(area, "pick") && json_text_is(step, "affects", "others") &&
           json_array_size(steps) == 1 && json_object_size(json_array_get(steps, 0)) == 1 &&
           figure_is(teller, json_at(json_array_get(steps, 0), "delay"), 100);
}

/* Whether it takes off as much as any of the cooldowns that it shortens can be. */
static bool ends_cooldowns(Teller teller, const json_t *step)
{
    const char *id = NULL;
    json_t *skill = NULL;
    const json_t *refresh = json_at(step, "refresh");
    const Amount turns = json_amount(json_is_array(refresh) ? json_array_get(refresh, 0) : refresh, "");

    if (!turns || !json_object_size(json_at(teller.legend, "rulebook.skills")))
        return false;
    json_object_foreach (json_at(teller.legend, "rulebook.skills"), id, skill) {
        const json_t *cooldown = json_at(skill, "cooldown");
        const json_t *at_level = NULL;

        if (json_at(step, "skill") && !json_text_is(step, "skill", id))
            continue;
        JSON_EACH (at_level, cooldown)
            if (json_amount(at_level, "") > turns)
                return false;
    }
    return true;
}

static bool setting_holds(Teller teller, const char *test, const json_t *part)
{
    static const char *const TRIGGERS_OF_DAMAGE[] = {"", "hit", "damage", "hurt", "low_hp", "dying", "collide", NULL};
    static const char *const TRIGGERS_OF_ACTS[] = {"", "attack", "hit", "damage", "push", "cast", NULL};
    const json_t *area = json_array_get(json_at(part, "area"), 0);
    const json_t *gain = json_at(part, json_at(part, "give") ? "give" : "gives");
    const json_t *effect = rulebook_entry(teller, "effects", json_text(part, "effect"));
    const struct {
        const char *test;
        bool holds;
    } settings[] = {
        {"@self", teller.subject == teller.self && teller.self != PARTY_VISITOR},
        {"@you", teller.subject == PARTY_YOU},
        {"@monster", teller.subject == PARTY_MONSTER || (teller.self == PARTY_YOU && teller.subject != PARTY_YOU)},
        {"@tile", teller.subject == PARTY_TILE},
        {"@ground", teller.self == PARTY_VISITOR},
        {"@this_effect", *teller.effect && json_text_is(json_object_get(part, kind_of(part)), "", teller.effect)},
        {"@amount_is_damage", names_find(TRIGGERS_OF_DAMAGE, teller.trigger) >= 0},
        {"@own_act", teller.subject == teller.self && names_find(TRIGGERS_OF_ACTS, teller.trigger) >= 0},
        {"@free_action", delays_whole_floor(teller, part)},
        {"@shield", json_text_is(effect, "mechanism", "absorb")},
        {"@stacks", json_at(effect, "stacks")},
        {"@readies", ends_cooldowns(teller, part)},
        {"@inert", json_array_size(json_at(part, "is")) == 1 && json_lists(json_at(part, "is"), "inert")},
        {"@by_you", teller.self == PARTY_YOU},
        {"@only_typed", json_object_size(json_at(part, "blow")) == 1},
        {"@card", teller.figures != NULL},
        {"@path", json_at(area, "run") || json_at(area, "jump")},
        {"@plain_steps", steps_are_plain(json_at(part, "do"))},
        {"@many_steps", json_array_size(json_at(part, "do")) > 1},
        {"@only_heals", json_object_size(gain) == 1 && json_at(gain, "heal")},
        {"@on_tiles", steps_only_touch_tiles(json_at(part, "do"))},
    };

    for (int i = 0; i < COUNT_OF(settings); i++)
        if (strcmp(settings[i].test, test) == 0)
            return settings[i].holds;
    return false;
}

static bool test_holds(Teller teller, const char *test, const json_t *part)
{
    const size_t length = strcspn(test, "=<%~");
    char path[MAX_TOKEN];

    if (*test == '!')
        return !test_holds(teller, test + 1, part);
    if (*test == '@')
        return setting_holds(teller, test, part);
    snprintf(path, sizeof path, "%.*s", (int)length, test);
    const json_t *value = json_at(part, path);
    const char *wanted = test + length + 1;

    if (!value || !test[length])
        return value != NULL;
    if (test[length] == '<')
        return figure_is_negative(teller, value);
    if (test[length] == '%')
        return figure_has_share(value);
    if (test[length] == '~')
        return effects_have_states(teller, value);
    if (json_is_string(value))
        return json_text_is(value, "", wanted);
    return figure_is(teller, value, strtol(wanted, NULL, 10));
}

bool guard_holds(Teller teller, const char *guard, const json_t *part)
{
    while (*guard) {
        const size_t length = strcspn(guard, " ");
        char test[MAX_TOKEN];

        snprintf(test, sizeof test, "%.*s", (int)length, guard);
        if (!test_holds(teller, test, part))
            return false;
        guard += length + (guard[length] == ' ');
    }
    return true;
}
