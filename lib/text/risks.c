#include "text/risks.h"

static bool has_verb(const char *command, const char *verb)
{
    return strcspn(command, " ") == strlen(verb) && strncmp(command, verb, strlen(verb)) == 0;
}

/* `actions` lists a skill that takes no direction without one, and resting as its first wait. */
static Phrase as_listed(const Scene *scene, const char *command)
{
    Phrase listed = printable(has_verb(command, "rest") && scene_lists(scene, "actions", command) ? "wait" : command);
    char *last_word = strrchr(listed.text, ' ');

    if (has_verb(command, "skill") && !scene_lists(scene, "actions", command) && last_word &&
        names_find(DIRECTION_NAMES, last_word + 1) >= 0)
        *last_word = '\0';
    return listed;
}

static const json_t *risk_of(const Scene *scene, const char *command)
{
    return json_find(json_at(scene->state, "risks"), "command", as_listed(scene, command).text);
}

bool risk_is_deadly(const Scene *scene, const char *command)
{
    const json_t *risk = risk_of(scene, command);

    return json_is_true(json_at(risk, "deadly")) || scene_lists(scene, "deadly", as_listed(scene, command).text);
}

/* Staying on the stairs and buying take no turn, so they put nothing off. */
static bool can_survive(const Scene *scene)
{
    const json_t *action = NULL;

    JSON_EACH (action, json_at(scene->state, "actions")) {
        const char *command = json_text(action, "");
        if (!has_verb(command, "stay") && !has_verb(command, "buy") && !risk_is_deadly(scene, command))
            return true;
    }
    return false;
}

static const char *deadly_pattern(const json_t *risk)
{
    if (json_text_is(risk, "by", "hazard"))
        return _("The {hazard} would kill you");
    if (json_text_is(risk, "by", "move"))
        return _("The {move} on the marked tile would kill you");
    return _("That trap would kill you");
}

Phrase risk_warning(const Scene *scene, const char *command)
{
    const json_t *risk = risk_of(scene, command);
    const bool spills = has_verb(command, "fire") || has_verb(command, "throw") || has_verb(command, "use");

    if (risk_is_deadly(scene, command))
        return can_survive(scene) ? phrase(scene->legend, deadly_pattern(risk), risk) : printable("");
    if (spills && json_text_is(risk, "by", "hazard"))
        return phrase(scene->legend, _("The {hazard} would catch you too, for about {damage} HP"), risk);
    return printable("");
}
