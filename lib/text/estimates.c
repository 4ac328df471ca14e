#include "text/estimates.h"

#include "text/threats.h"

static Amount figure_or(const json_t *json, const char *path, Amount otherwise)
{
    const json_t *figure = json_at(json, path);

    return figure ? json_amount(json_is_array(figure) ? json_array_get(figure, 0) : figure, "") : otherwise;
}

/* Of a damage step, after the player's resistance to its type. */
static Amount typed_damage(const Scene *scene, const json_t *step)
{
    const double by_depth = json_number_value(json_at(step, "damage.per_floor")) * json_int(scene->state, "floor");
    const Amount plain =
        amount_add(figure_or(step, "damage.base", 0), (Amount)(by_depth > 0 && by_depth < LASTING ? by_depth : 0));
    const json_t *resisted = json_object_get(json_at(scene->state, "player.resist"), json_text(step, "type"));

    return amount_scale(at_least(0, plain), 100 - between(-LASTING, 100, json_amount(resisted, "")), 100);
}

/* What the ground under the player adds to damage of this type, as water does to lightning. */
static Amount ground_damage(const Scene *scene, const char *type)
{
    const json_t *hook = NULL;
    const json_t *step = NULL;
    Amount damage = 0;

    if (!*type)
        return 0;
    JSON_EACH (hook, json_at(scene_tile_figures(scene, scene_player(scene)), "on.exposed"))
        if (json_lists(json_at(json_array_get(json_at(hook, "if"), 0), "type"), type))
            JSON_EACH (step, json_at(hook, "do"))
                damage = amount_add(damage, typed_damage(scene, step));
    return damage;
}

static Amount step_damage(const Scene *scene, const json_t *enemy, const json_t *step)
{
    const json_t *inner = NULL;
    Amount damage = 0;

    if (json_at(step, "if") || json_at(step, "chance") || json_at(step, "who") || json_at(step, "damage.of"))
        return 0;
    if (json_text_is(step, "tile", "trap"))
        return json_amount(scene->state, "player.trap_damage");
    if (json_at(step, "strike"))
        return amount_scale(json_amount(enemy, "forecast.hurts"), figure_or(step, "strike", 0), 100);
    if (json_at(step, "damage"))
        return amount_add(typed_damage(scene, step), ground_damage(scene, json_text(step, "type")));
    JSON_EACH (inner, json_at(step, "do"))
        damage = amount_add(damage, step_damage(scene, enemy, inner));
    return damage;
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

WorstMove worst_move_of(const Scene *scene, const json_t *enemy)
{
    const json_t *tactic = NULL;
    WorstMove worst = {"", 0};

    JSON_EACH (tactic, json_at(legend_figures(scene->legend, "enemies", json_text(enemy, "kind")), "behavior")) {
        const char *move = json_text(tactic, "cast");

        if (!*move || json_text_is(legend_figures(scene->legend, "moves", move), "affects", "friends"))
            continue;
        const Amount damage = move_usual_damage(scene, enemy, move);

        if (damage > worst.damage)
            worst = (WorstMove){move, damage};
    }
    return worst;
}

static Amount within_speeds(Amount figure)
{
    return between(LEAST_SPEED, MOST_SPEED, figure);
}

static Amount time_of_players_blow(const Scene *scene)
{
    const json_t *stack = scene_worn(scene, "weapon");
    const char *weapon = stack ? json_text(stack, "kind") : json_text(scene->legend, "rulebook.attributes.bare_hands");

    return figure_or(legend_figures(scene->legend, "items", weapon), "blow.time", TURN_COST);
}

typedef struct {
    Amount own, players;
} Paces;

/* In proportion to how long a blow takes each of the two. */
static Paces paces_of(const Scene *scene, const json_t *enemy, Amount speed, Amount players_time)
{
    const json_t *kind = legend_figures(scene->legend, "enemies", json_text(enemy, "kind"));

    return (Paces){within_speeds(figure_or(kind, "blow.time", TURN_COST)) *
                       within_speeds(figure_or(scene->state, "player.speed", NORMAL_SPEED)),
                   within_speeds(players_time) * within_speeds(speed)};
}

/* A chill wears off long before a race is run, so the slowness of an effect is not counted on. */
static Amount lasting_speed(const Scene *scene, const json_t *enemy)
{
    const json_t *kind = legend_figures(scene->legend, "enemies", json_text(enemy, "kind"));
    const Amount speed = figure_or(enemy, "speed", NORMAL_SPEED);
    const Amount own = NORMAL_SPEED + between(-MOST_SPEED, MOST_SPEED, json_amount(kind, "traits.speed"));

    return json_array_size(json_at(enemy, "effects")) ? at_least(speed, own) : speed;
}

Amount turns_for_blows(const Scene *scene, const json_t *enemy, Amount blows)
{
    const Paces paces = paces_of(scene, enemy, lasting_speed(scene, enemy), time_of_players_blow(scene));

    if (paces.own == paces.players || blows == AMOUNT_MAX)
        return blows;
    return divide_up(amount_times(blows, paces.own), paces.players);
}

Amount estimate_harm(const Scene *scene, const json_t *enemy)
{
    if (json_at(enemy, "move"))
        return mark_is_due(scene, json_amount(enemy, "id")) ? json_amount(enemy, "intent.damage") : 0;
    if (json_at(enemy, "intent.foe") || !json_text_is(enemy, "intent.do", "attack"))
        return 0;
    const Paces paces = paces_of(scene, enemy, figure_or(enemy, "speed", NORMAL_SPEED), TURN_COST);

    return amount_times(json_amount(enemy, "forecast.hurts"), at_least(1, paces.players / paces.own));
}
