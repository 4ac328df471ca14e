#include "text/threats.h"

enum { MOST_NAMED = 8 };

int mark_kind(const Scene *scene, Amount id)
{
    return index_mark(&scene->index, id) % MARK_KINDS;
}

bool mark_is_due(const Scene *scene, Amount id)
{
    return json_amount(scene_enemy(scene, id), "intent.turns") <= 1;
}

char mark_glyph(const Scene *scene, Amount id)
{
    if (mark_is_due(scene, id))
        return MARK_GLYPHS[mark_kind(scene, id)];
    return (char)('0' + at_most(9, json_amount(scene_enemy(scene, id), "intent.turns")));
}

const json_t *soonest_threat_at(const Scene *scene, Point point)
{
    const json_t *last = scene_thing_at(scene, LAYER_THREATS, point);
    const json_t *threat = NULL;

    if (!last || mark_is_due(scene, json_amount(last, "enemy")))
        return last;
    JSON_EACH (threat, json_at(scene->state, "threats"))
        if (point_equal(json_point(threat), point) && mark_is_due(scene, json_amount(threat, "enemy")))
            return threat;
    return last;
}

static bool is_behind_a_body(const Scene *scene, const json_t *enemy)
{
    const json_t *area =
        json_array_get(json_at(legend_figures(scene->legend, "moves", json_text(enemy, "move")), "area"), 0);
    const int gap = distance(json_point(enemy), scene_player(scene));
    const json_t *threat = NULL;

    if (!json_at(area, "bolt") || json_amount(enemy, "intent.damage"))
        return false;
    JSON_EACH (threat, json_at(scene->state, "threats")) {
        const json_t *body = scene_thing_at(scene, LAYER_ENEMIES, json_point(threat));
        if (json_amount(threat, "enemy") == json_amount(enemy, "id") && body && body != enemy &&
            distance(json_point(enemy), json_point(threat)) < gap)
            return true;
    }
    return false;
}

bool mark_is_covered(const Scene *scene)
{
    const json_t *threat = NULL;

    JSON_EACH (threat, json_at(scene->state, "threats"))
        if (point_equal(json_point(threat), scene_player(scene)) &&
            !is_behind_a_body(scene, scene_enemy(scene, json_amount(threat, "enemy"))))
            return false;
    return scene_thing_at(scene, LAYER_THREATS, scene_player(scene)) != NULL;
}

static Amount figure_or(const json_t *json, const char *path, Amount otherwise)
{
    const json_t *figure = json_at(json, path);

    return figure ? json_amount(json_is_array(figure) ? json_array_get(figure, 0) : figure, "") : otherwise;
}

static Amount step_damage(const Scene *scene, const json_t *enemy, const json_t *step)
{
    const double by_depth = json_number_value(json_at(step, "damage.per_floor")) * json_int(scene->state, "floor");

    if (json_at(step, "if") || json_at(step, "chance") || json_at(step, "who") || json_at(step, "damage.of"))
        return 0;
    if (json_at(step, "strike"))
        return amount_scale(json_amount(enemy, "forecast.hurts"), figure_or(step, "strike", 0), 100);
    return amount_add(figure_or(step, "damage.base", 0), (Amount)(by_depth > 0 && by_depth < LASTING ? by_depth : 0));
}

Amount move_usual_damage(const Scene *scene, const json_t *enemy, const char *move)
{
    const json_t *figures = legend_figures(scene->legend, "moves", move);
    const json_t *step = NULL;
    Amount damage = 0;

    if (json_at(figures, "blow.percent") && !json_at(figures, "do"))
        return amount_scale(json_amount(enemy, "forecast.hurts"), json_amount(figures, "blow.percent"), 100);
    JSON_EACH (step, json_at(figures, "do"))
        damage = amount_add(damage, step_damage(scene, enemy, step));
    return at_least(0, damage);
}

Amount worst_move_damage(const Scene *scene, const json_t *enemy)
{
    const json_t *tactic = NULL;
    Amount worst = 0;

    JSON_EACH (tactic, json_at(legend_figures(scene->legend, "enemies", json_text(enemy, "kind")), "behavior"))
        if (!json_text_is(legend_figures(scene->legend, "moves", json_text(tactic, "cast")), "affects", "friends"))
            worst = at_least(worst, move_usual_damage(scene, enemy, json_text(tactic, "cast")));
    return worst;
}

static Amount within_speeds(Amount figure)
{
    return between(LEAST_SPEED, MOST_SPEED, figure);
}

static Amount time_of_players_blow(const Scene *scene)
{
    const char *weapon = json_text(scene->legend, "rulebook.attributes.bare_hands");
    const json_t *stack = NULL;

    JSON_EACH (stack, json_at(scene->state, "player.pack"))
        if (json_is_true(json_at(stack, "worn")) &&
            json_text_is(legend_figures(scene->legend, "items", json_text(stack, "kind")), "slot", "weapon"))
            weapon = json_text(stack, "kind");
    return figure_or(legend_figures(scene->legend, "items", weapon), "blow.time", TURN_COST);
}

typedef struct {
    Amount own, players;
} Paces;

/* In proportion to how long a blow takes each of the two. */
static Paces paces_of(const Scene *scene, const json_t *enemy, Amount players_time)
{
    const json_t *kind = legend_figures(scene->legend, "enemies", json_text(enemy, "kind"));

    return (Paces){within_speeds(figure_or(kind, "blow.time", TURN_COST)) *
                       within_speeds(figure_or(scene->state, "player.speed", NORMAL_SPEED)),
                   within_speeds(players_time) * within_speeds(figure_or(enemy, "speed", NORMAL_SPEED))};
}

Amount turns_for_blows(const Scene *scene, const json_t *enemy, Amount blows)
{
    const Paces paces = paces_of(scene, enemy, time_of_players_blow(scene));

    if (paces.own == paces.players || blows == AMOUNT_MAX)
        return blows;
    return divide_up(amount_times(blows, paces.own), paces.players);
}

/* Release 1's rules have no `incoming`, and are plain enough to add up. */
static Amount estimate_threat(const Scene *scene, const json_t *enemy)
{
    if (json_at(enemy, "move"))
        return mark_is_due(scene, json_amount(enemy, "id")) ? json_amount(enemy, "intent.damage") : 0;
    if (json_at(enemy, "intent.foe") || !json_text_is(enemy, "intent.do", "attack"))
        return 0;
    const Paces paces = paces_of(scene, enemy, TURN_COST);

    return amount_times(json_amount(enemy, "forecast.hurts"), at_least(1, paces.players / paces.own));
}

/* Id 0 is whatever is no monster. */
static Amount incoming_from(const Scene *scene, Amount id)
{
    const json_t *event = NULL;
    Amount sum = 0;

    JSON_EACH (event, json_at(scene->state, "incoming"))
        if ((scene_enemy(scene, json_amount(event, "enemy")) ? json_amount(event, "enemy") : 0) == id)
            sum = amount_add(sum, json_amount(event, "damage"));
    return sum;
}

Amount threat_to_player(const Scene *scene, const json_t *enemy)
{
    return json_at(scene->state, "incoming") ? incoming_from(scene, json_amount(enemy, "id"))
                                             : estimate_threat(scene, enemy);
}

Amount incoming_damage(const Scene *scene)
{
    const json_t *enemy = NULL;
    Amount sum = incoming_from(scene, 0);

    JSON_EACH (enemy, json_at(scene->state, "enemies"))
        sum = amount_add(sum, threat_to_player(scene, enemy));
    return scene_mode_is(scene, "play") ? sum : 0;
}

static void list_share(Phrase *list, const char *source, Amount damage)
{
    phrase_list(list, source);
    phrase_add(list, " ");
    phrase_add(list, numeral(damage).text);
}

static void list_other_harm(const Scene *scene, Phrase *list)
{
    const json_t *event = NULL;
    int count = 0;

    JSON_EACH (event, json_at(scene->state, "incoming")) {
        const char *source = json_at(event, "effect") ? "{effect}" : json_at(event, "tile") ? "{tile}" : NULL;

        if (source && !scene_enemy(scene, json_amount(event, "enemy")) && count++ < MOST_NAMED)
            list_share(list, phrase(scene->legend, source, event).text, json_amount(event, "damage"));
    }
}

static Phrase list_incoming(const Scene *scene)
{
    const json_t *enemy = NULL;
    Phrase list = {""};
    int count = 0;

    JSON_EACH (enemy, json_at(scene->state, "enemies")) {
        const Amount damage = threat_to_player(scene, enemy);
        /* It may strike again after an announced move, and then the sum is not the move's. */
        const bool by_move =
            json_at(enemy, "intent.move") && (!json_at(enemy, "move") || damage == json_amount(enemy, "intent.damage"));
        const char *source = by_move ? _("{kind}'s {intent.move}") : "{kind}";

        if (damage && count++ < MOST_NAMED)
            list_share(&list, phrase(scene->legend, source, enemy).text, damage);
    }
    if (count > MOST_NAMED)
        phrase_list(&list, phrase_with(_("and {count} more"), "count", numeral(count - MOST_NAMED).text, NULL).text);
    list_other_harm(scene, &list);
    return list;
}

Phrase describe_incoming(const Scene *scene, bool brief)
{
    const Amount damage = incoming_damage(scene);
    const bool deadly = damage >= json_amount(scene->state, "player.hp");

    if (!damage)
        return printable("");
    const Phrase sum = phrase_with(deadly ? _("If you stay: about {damage} damage, enough to kill")
                                          : _("If you stay: about {damage} damage"),
                                   "damage", numeral(damage).text, NULL);
    const Phrase shares = brief ? printable("") : list_incoming(scene);

    return shares.text[0] ? phrase_with(_("{name} ({marks})"), "name", sum.text, "marks", shares.text, NULL) : sum;
}
