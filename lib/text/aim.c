#include "text/aim.h"

#include "grid/line.h"
#include "text/describe.h"
#include "text/monsters.h"
#include "text/route.h"

#include <limits.h>

bool aim_split(const char *command, Phrase *act, Point *at)
{
    *act = printable(command);
    char *aim = strstr(act->text, " at ");
    char *rest = NULL;

    if (!aim)
        return false;
    at->x = (int)between(0, MAX_SIDE, strtol(aim + strlen(" at "), &rest, 10));
    at->y = (int)between(0, MAX_SIDE, strtol(rest, NULL, 10));
    *aim = '\0';
    return true;
}

Phrase aim_command(const char *act, Point at)
{
    return phrase_with("{act} at {x} {y}", "act", act, "x", numeral(at.x).text, "y", numeral(at.y).text, NULL);
}

/* The number after this verb, or 0 if the command has another. */
static long number_after(const char *command, const char *verb)
{
    return command_has_verb(command, verb) ? strtol(command + strlen(verb), NULL, 10) : 0;
}

const json_t *skill_of_command(const Scene *scene, const char *command)
{
    const long slot = number_after(command, "skill");
    const json_t *skill = NULL;

    JSON_EACH (skill, json_at(scene->state, "player.skills"))
        if (slot > 0 && json_amount(skill, "slot") == slot)
            return skill;
    return NULL;
}

static const json_t *stack_of_command(const Scene *scene, const char *command)
{
    const long place = number_after(command, command_has_verb(command, "use") ? "use" : "throw");

    return place > 0 ? json_array_get(json_at(scene->state, "player.pack"), (size_t)place - 1) : NULL;
}

/* What the rulebook says of the skill or the item's use; or NULL. */
static const json_t *ability_of(const Scene *scene, const char *act)
{
    const json_t *skill = skill_of_command(scene, act);
    const json_t *stack = command_has_verb(act, "use") ? stack_of_command(scene, act) : NULL;
    const json_t *figures = legend_figures(scene->legend, "items", json_text(stack, "kind"));

    return skill ? legend_figures(scene->legend, "skills", json_text(skill, "id")) : json_at(figures, "use");
}

static bool has_own_steps(const json_t *ability)
{
    return json_at(ability, "do") || json_at(ability, "like");
}

bool aim_may_take_tile(const Scene *scene, const char *act)
{
    if (has_own_steps(ability_of(scene, act)))
        return true;
    return !command_has_verb(act, "use") && json_is_true(json_at(scene->legend, LEGEND_TILE_AIM));
}

Phrase aim_command_on(const char *act, int place)
{
    return phrase_with("{act} on {place}", "act", act, "place", numeral(place).text, NULL);
}

bool aim_takes_item(const Scene *scene, const char *act)
{
    for (int place = 1; place <= (int)json_array_size(json_at(scene->state, "player.pack")); place++)
        if (scene_lists(scene, "actions", aim_command_on(act, place).text))
            return true;
    return false;
}

Phrase aim_act_name(const Scene *scene, const char *act)
{
    const json_t *skill = skill_of_command(scene, act);
    const json_t *stack = stack_of_command(scene, act);

    return skill ? legend_name(scene->legend, "skills", json_text(skill, "id"))
                 : describe_marked(scene->legend, json_text(stack, "kind"), stack);
}

bool aim_is_in_game(const json_t *legend)
{
    const char *id = NULL;
    json_t *figures = NULL;

    json_object_foreach (json_at(legend, "rulebook.skills"), id, figures)
        if (has_own_steps(figures))
            return true;
    json_object_foreach (json_at(legend, "rulebook.items"), id, figures)
        if (has_own_steps(json_at(figures, "use")))
            return true;
    return json_is_true(json_at(legend, LEGEND_TILE_AIM));
}

Point reach_end(const json_t *reach, Point from, Direction direction)
{
    const json_t *tile = NULL;
    Point end = from;

    JSON_EACH (tile, reach) {
        const int steps = distance(from, json_point(tile));
        if (steps > distance(from, end) && point_equal(point_step(from, direction, steps), json_point(tile)))
            end = json_point(tile);
    }
    return end;
}

int reach_targets(const Scene *scene, const json_t *reach, const json_t *targets[MOST_AIM_TARGETS])
{
    const json_t *tile = NULL;
    int count = 0;

    JSON_EACH (tile, reach) {
        const json_t *enemy = scene_thing_at(scene, LAYER_ENEMIES, json_point(tile));
        if (enemy)
            count = monsters_insert(scene, enemy, targets, count, MOST_AIM_TARGETS);
    }
    return count;
}

static bool is_for_friends(const Scene *scene, const char *act)
{
    const json_t *ability = ability_of(scene, act);
    const json_t *move = legend_figures(scene->legend, "moves", json_text(ability, "like"));

    return json_text_is(ability, "affects", "friends") || json_text_is(move, "affects", "friends");
}

/* A leap or a summons. */
static bool is_for_free_ground(const Scene *scene, const char *act)
{
    const json_t *ability = ability_of(scene, act);
    const json_t *step = NULL;

    JSON_EACH (step, json_at(ability, "do"))
        if (json_at(step, "summon") || json_at(step, "leap"))
            return true;
    return !command_has_verb(act, "fire") && json_is_object(json_at(scene->state, "preview.landing"));
}

static bool line_is_empty(const Scene *scene, Point from, Point to)
{
    for (int step = 1; step <= distance(from, to); step++)
        if (scene_thing_at(scene, LAYER_ENEMIES, point_step(from, direction_toward(from, to), step)))
            return false;
    return true;
}

/* With no foe in reach, a hasty second press must not strike a barrel or a friend. */
static Point find_empty_tile(const Scene *scene, const json_t *reach)
{
    const Point player = scene_player(scene);
    const Direction facing = facing_in(json_at(scene->state, "player"));
    const json_t *tile = NULL;

    for (int turn = 0; turn < NO_DIRECTION; turn++) {
        const Point end = reach_end(reach, player, (Direction)(((int)facing + turn) % NO_DIRECTION));

        if (!point_equal(end, player) && line_is_empty(scene, player, end) && !scene_ground_harms(scene, end))
            return end;
    }
    JSON_EACH (tile, reach)
        if (!scene_thing_at(scene, LAYER_ENEMIES, json_point(tile)) && !scene_ground_harms(scene, json_point(tile)))
            return json_point(tile);
    return player;
}

/* An act that strikes first, and leaves something behind, is aimed like any other blow. */
static bool starts_with_summons(const Scene *scene, const char *act)
{
    const json_t *ability = ability_of(scene, act);
    const json_t *step = json_array_get(json_at(ability, "do"), 0);

    return json_at(step, "summon") != NULL;
}

/* The safe tile nearest to the nearest foe, and of those the nearest to the player, so that it stands between them. */
static bool find_tile_for_summons(const Scene *scene, const json_t *reach, Point *best)
{
    const Point player = scene_player(scene);
    const json_t *foe = scene_nearest_enemy(scene);
    const Point goal = foe ? json_point(foe) : point_step(player, facing_in(json_at(scene->state, "player")), 1);
    const json_t *tile = NULL;
    int least = INT_MAX;

    JSON_EACH (tile, reach) {
        const Point at = json_point(tile);
        const int cost = distance(at, goal) * 2 * MAX_SIDE + distance(at, player);

        if (cost < least && !point_equal(at, player) && is_safe_to_enter(scene, at)) {
            least = cost;
            *best = at;
        }
    }
    return least < INT_MAX;
}

bool aim_is_escape(const Scene *scene, const char *act)
{
    const json_t *ability = ability_of(scene, act);
    const json_t *area = json_array_get(json_at(ability, "area"), 0);
    const json_t *step = NULL;
    bool leaps = false;

    JSON_EACH (step, json_at(ability, "do")) {
        if (!json_at(step, "leap") && !json_text_is(step, "who", "self"))
            return false;
        leaps |= json_at(step, "leap") != NULL;
    }
    return leaps && (json_at(area, "run") || json_at(area, "jump"));
}

static int distance_from_foes(const Scene *scene, Point at)
{
    const json_t *enemy = NULL;
    int least = 2 * MAX_SIDE;

    JSON_EACH (enemy, json_at(scene->state, "enemies"))
        if (monster_is_threat(enemy))
            least = min_int(least, distance(at, json_point(enemy)));
    return least;
}

static bool find_tile_for_escape(const Scene *scene, const json_t *reach, Point *best)
{
    const Point player = scene_player(scene);
    const json_t *tile = NULL;
    int most = 0;

    JSON_EACH (tile, reach) {
        const Point at = json_point(tile);

        if (distance_from_foes(scene, at) > most && is_safe_to_enter(scene, at) && line_is_empty(scene, player, at)) {
            most = distance_from_foes(scene, at);
            *best = at;
        }
    }
    return most > 0;
}

const json_t *aim_blocker(const Scene *scene, const char *act, Point at)
{
    const Point player = scene_player(scene);
    const json_t *ability = ability_of(scene, act);
    const json_t *area = json_array_get(json_at(ability, "area"), 0);

    if (!command_has_verb(act, "fire") && !command_has_verb(act, "throw") && !json_at(area, "bolt"))
        return NULL;
    for (int step = 1; step < line_length(player, at); step++) {
        const Crossing crossing = line_crossing(player, at, step);
        const json_t *body = scene_thing_at(scene, LAYER_ENEMIES, crossing.first);

        if (body && point_equal(crossing.first, crossing.second))
            return body;
    }
    return NULL;
}

static bool can_strike(const Scene *scene, const char *act, const json_t *target)
{
    return !aim_blocker(scene, act, json_point(target)) &&
           (!monster_is_threat(target) || scene_lists(scene, "actions", aim_command(act, json_point(target)).text));
}

int aim_targets(const Scene *scene, const char *act, const json_t *reach, const json_t *targets[MOST_AIM_TARGETS])
{
    const json_t *in_reach[MOST_AIM_TARGETS];
    const int count = reach_targets(scene, reach, in_reach);
    const json_t *blocked[MOST_AIM_TARGETS];
    int clear_count = 0;
    int blocked_count = 0;

    for (int i = 0; i < count; i++)
        if (can_strike(scene, act, in_reach[i]))
            targets[clear_count++] = in_reach[i];
        else
            blocked[blocked_count++] = in_reach[i];
    for (int i = 0; i < blocked_count; i++)
        targets[clear_count + i] = blocked[i];
    return count;
}

const json_t *aim_best_foe(const Scene *scene, const char *act)
{
    const json_t *enemy = NULL;
    const json_t *best = NULL;
    int least = INT_MAX;

    if (is_for_friends(scene, act) || starts_with_summons(scene, act) || aim_is_escape(scene, act))
        return NULL;
    JSON_EACH (enemy, json_at(scene->state, "enemies")) {
        const Point at = json_point(enemy);
        const int cost = distance(scene_player(scene), at) + (aim_blocker(scene, act, at) ? 2 * MAX_SIDE : 0);

        if (cost < least && monster_is_threat(enemy) && scene_lists(scene, "actions", aim_command(act, at).text)) {
            least = cost;
            best = enemy;
        }
    }
    return best;
}

bool aim_would_be_wasted(const Scene *scene, const char *act)
{
    return scene_nearest_enemy(scene) && !is_for_friends(scene, act) && !is_for_free_ground(scene, act) &&
           !aim_best_foe(scene, act) &&
           scene_lists(
               scene, "actions",
               phrase_with("{act} {way}", "act", act, "way", json_text(scene->state, "player.facing"), NULL).text);
}

/* The foes within `radius` of a tile, or 0 if the player or a friend is among them. */
static int foes_caught(const Scene *scene, Point at, int radius)
{
    const json_t *enemy = NULL;
    int count = 0;

    if (distance(scene_player(scene), at) <= radius)
        return 0;
    JSON_EACH (enemy, json_at(scene->state, "enemies")) {
        if (distance(json_point(enemy), at) > radius || monster_role(enemy) == MONSTER_THING)
            continue;
        if (!monster_is_threat(enemy))
            return 0;
        count++;
    }
    return count;
}

/* False unless some tile catches more than that of `foe`, which may be NULL. */
static bool find_tile_for_blast(const Scene *scene, const char *act, const json_t *foe, Point *best)
{
    const json_t *ability = ability_of(scene, act);
    const json_t *area = json_array_get(json_at(ability, "area"), 0);
    const json_t *blast = json_at(area, "blast");
    const int radius =
        (int)between(0, MAX_SIDE, json_amount(json_is_array(blast) ? json_array_get(blast, 0) : blast, ""));
    const int plain = foe ? foes_caught(scene, json_point(foe), radius) : 0;
    const json_t *tile = NULL;
    int most = plain;

    if (!radius)
        return false;
    JSON_EACH (tile, json_at(scene->state, "preview.reach")) {
        const int caught = foes_caught(scene, json_point(tile), radius);

        if (caught > most) {
            most = caught;
            *best = json_point(tile);
        }
    }
    return most > plain;
}

/* A barrel or the like in the open, with foes about it and no friend. */
static bool find_thing_among_foes(const Scene *scene, const char *act, Point *best)
{
    enum { NEAR = 2 };
    const json_t *tile = NULL;
    int most = 0;

    JSON_EACH (tile, json_at(scene->state, "preview.reach")) {
        const Point at = json_point(tile);
        const json_t *thing = scene_thing_at(scene, LAYER_ENEMIES, at);

        if (thing && monster_role(thing) == MONSTER_THING && !aim_blocker(scene, act, at) &&
            json_at(legend_figures(scene->legend, "enemies", json_text(thing, "kind")), "on.death") &&
            foes_caught(scene, at, NEAR) > most) {
            most = foes_caught(scene, at, NEAR);
            *best = at;
        }
    }
    return most > 0;
}

static bool find_tile_for_attack(const Scene *scene, const char *act, Point *best)
{
    const json_t *foe = aim_best_foe(scene, act);
    const bool attacks = !is_for_friends(scene, act) && !is_for_free_ground(scene, act);
    const bool has_clear_shot = foe && !aim_blocker(scene, act, json_point(foe));

    if (attacks &&
        (find_tile_for_blast(scene, act, foe, best) || (!has_clear_shot && find_thing_among_foes(scene, act, best))))
        return true;
    if (foe)
        *best = json_point(foe);
    return foe != NULL;
}

Point aim_first_tile(const Scene *scene, const char *act)
{
    const json_t *preview = json_at(scene->state, "preview");
    const json_t *reach = json_at(preview, "reach");
    const json_t *targets[MOST_AIM_TARGETS];
    const json_t *target = json_array_get(json_at(preview, "targets"), 0);
    const Point player = scene_player(scene);
    Point tile = player;

    if (starts_with_summons(scene, act) && find_tile_for_summons(scene, reach, &tile))
        return tile;
    if (scene_nearest_enemy(scene) && aim_is_escape(scene, act) && find_tile_for_escape(scene, reach, &tile))
        return tile;
    if (find_tile_for_attack(scene, act, &tile))
        return tile;
    if (is_for_friends(scene, act))
        return target ? json_point(scene_enemy(scene, json_amount(target, "id"))) : player;
    if (reach_targets(scene, reach, targets) > 0 && monster_is_threat(targets[0]))
        return json_point(targets[0]);
    /* The engine refuses a tile out of reach and says so, where an empty one would waste the act. */
    if (scene_nearest_enemy(scene) && !is_for_free_ground(scene, act))
        return json_point(scene_nearest_enemy(scene));
    return find_empty_tile(scene, reach);
}
