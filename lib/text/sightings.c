#include "text/sightings.h"

#include "text/describe.h"
#include "text/displacements.h"
#include "text/fight.h"
#include "text/last_seen.h"
#include "text/risks.h"
#include "text/status.h"
#include "text/watched.h"

/* A countdown is news again in its last steps. */
static void tell_located(const Scene *scene, const char *name, const json_t *enemy, Lines *lines)
{
    lines_add(lines, PLAIN, describe_located(scene, name, json_point(enemy)).text);
}

static bool is_unchanged(const json_t *thing, const json_t *before)
{
    return before && point_equal(json_point(thing), json_point(before)) &&
           json_amount(thing, "hp") == json_amount(before, "hp");
}

/* A thing stays where it is, and the ways on name it when it is in the way. */
static bool is_old_news(const Scene *earlier, const json_t *thing)
{
    return monster_is_furniture(thing) && is_unchanged(thing, scene_enemy(earlier, json_amount(thing, "id")));
}

/* Such things share a line for each kind. */
static bool is_listed_by_kind(const json_t *thing)
{
    return monster_is_furniture(thing) && !json_at(thing, "effects") &&
           json_amount(thing, "hp") == json_amount(thing, "max_hp");
}

/* Those that are new or changed. */
void tell_things(const Scene *scene, const Scene *earlier, Lines *lines)
{
    json_t *places = json_object();
    const json_t *thing = NULL;
    const char *kind = NULL;
    json_t *told = NULL;

    JSON_EACH (thing, json_at(scene->state, "enemies")) {
        if (!is_listed_by_kind(thing) || is_old_news(earlier, thing))
            continue;
        const char *others = json_string_value(json_object_get(places, json_text(thing, "kind")));
        const Phrase list = phrase_with(others ? _("{others}; {where}") : "{where}", "others", others ? others : "",
                                        "where", describe_offset(scene_player(scene), json_point(thing)).text, NULL);
        json_object_set_new(places, json_text(thing, "kind"), json_string(list.text));
    }
    json_object_foreach (places, kind, told)
        lines_add(lines, PLAIN,
                  phrase_with(_("{name}, {where}"), "name", legend_name(scene->legend, "enemies", kind).text, "where",
                              json_string_value(told), NULL)
                      .text);
    json_decref(places);
}

static void tell_distant_allies(const Scene *scene, Lines *lines)
{
    const json_t *ally = NULL;

    JSON_EACH (ally, json_at(scene->state, "distant_enemies"))
        if (monster_role(ally) == MONSTER_ALLY)
            tell_located(scene, describe_distant_enemy(scene, ally).text, ally, lines);
}

static bool was_out_of_sight(const Scene *earlier, Amount id)
{
    return earlier->state && !scene_enemy(earlier, id);
}

static void tell_last_seen(const Scene *scene, const Scene *earlier, Lines *lines)
{
    const json_t *enemy = NULL;

    JSON_EACH (enemy, scene->last_seen)
        if (!was_out_of_sight(earlier, json_amount(enemy, "id")))
            lines_add(lines, FAINT, describe_last_seen(scene, enemy).text);
}

static void add_part(Phrase *list, Phrase part)
{
    if (part.text[0])
        phrase_list(list, part.text);
}

static Phrase describe_strength(const Scene *scene, const json_t *enemy)
{
    Phrase figures = phrase(NULL, _("HP {hp}/{max_hp}"), enemy);

    if (monster_is_threat(enemy))
        add_part(&figures, describe_race(scene, enemy));
    return figures;
}

static Phrase describe_standing(const Scene *scene, const json_t *enemy)
{
    Phrase list = describe_doing(scene, enemy);

    add_part(&list, describe_strength(scene, enemy));
    add_part(&list, describe_situation(scene, enemy));
    return list;
}

/* That an effect's turns run down is no news. */
static bool has_new_conditions(const json_t *enemy, const json_t *before)
{
    const json_t *effect = NULL;

    JSON_EACH (effect, json_at(enemy, "effects")) {
        const json_t *old_effect = json_find(json_at(before, "effects"), "id", json_text(effect, "id"));

        if (!old_effect || json_amount(effect, "amount") != json_amount(old_effect, "amount") ||
            json_amount(effect, "turns") > json_amount(old_effect, "turns"))
            return true;
    }
    return json_array_size(json_at(enemy, "effects")) != json_array_size(json_at(before, "effects")) ||
           json_is_true(json_at(enemy, "holds_loot")) != json_is_true(json_at(before, "holds_loot"));
}

static bool has_new_counts(const Scene *scene, const json_t *enemy, const json_t *before)
{
    Counter now[MAX_COUNTERS];
    Counter then[MAX_COUNTERS];
    const int count = min_int(list_counters(scene, enemy, now), list_counters(scene, before, then));

    for (int i = 0; i < count; i++)
        if (now[i].value != then[i].value)
            return true;
    return false;
}

/* What has changed, and whatever bears on the player's next act. */
static Phrase describe_news(const Scene *scene, const Scene *earlier, const json_t *enemy, const json_t *before)
{
    const bool is_adjacent = distance(json_point(enemy), scene_player(scene)) == 1;
    const bool was_adjacent = distance(json_point(before), scene_player(earlier)) == 1;
    const Phrase doing = describe_doing(scene, enemy);
    const Phrase conditions = describe_conditions(scene, enemy);
    Phrase news = {""};

    if (!json_at(enemy, "move") &&
        (monster_is_about_to_act(enemy) || strcmp(doing.text, describe_doing(earlier, before).text) != 0))
        add_part(&news, doing);
    add_part(&news, describe_announced(scene, enemy));
    if (json_amount(enemy, "hp") != json_amount(before, "hp") ||
        json_amount(enemy, "forecast.blows") != json_amount(before, "forecast.blows") ||
        (monster_is_threat(enemy) && enemy_would_win(scene, enemy) && !enemy_would_win(earlier, before)))
        add_part(&news, describe_strength(scene, enemy));
    add_part(&news, risk_of_striking(scene, enemy));
    add_part(&news, describe_displacement(scene, enemy));
    add_part(&news, describe_watch(scene, enemy));
    if (has_new_conditions(enemy, before) || has_new_counts(scene, enemy, before))
        add_part(&news, conditions.text[0] ? conditions : printable(_("no effects now")));
    else if (!point_equal(json_point(enemy), json_point(before)))
        add_part(&news, describe_countdown(scene, enemy));
    if (is_adjacent && json_at(enemy, "facing") && monster_role(enemy) != MONSTER_THING &&
        (!was_adjacent || facing_in(enemy) != facing_in(before)))
        add_part(&news, phrase_with(_("faces {direction}"), "direction", describe_direction(facing_in(enemy)), NULL));
    return news;
}

static void tell_monster(const Scene *scene, const Scene *earlier, const json_t *enemy, Lines *lines)
{
    /* Only in a game of position are fights so crowded that figures are better not repeated. */
    const json_t *before =
        json_at(scene->legend, LEGEND_TILE_AIM) ? scene_enemy(earlier, json_amount(enemy, "id")) : NULL;
    const Phrase news = before ? describe_news(scene, earlier, enemy, before) : describe_standing(scene, enemy);
    const Phrase where = describe_offset(scene_player(scene), json_point(enemy));

    if (!news.text[0] && distance(json_point(enemy), scene_player(scene)) > 1 &&
        strcmp(where.text, describe_offset(scene_player(earlier), json_point(before)).text) == 0)
        return;
    lines_add(lines, PLAIN,
              phrase_with(news.text[0] ? _("{name}, {where}: {news}") : _("{name}, {where}"), "name",
                          phrase(scene->legend, "{kind}", enemy).text, "where", where.text, "news", news.text, NULL)
                  .text);
}

/* The caller frees the list. */
static const json_t **sorted_monsters(const Scene *scene, int *count)
{
    const json_t *enemies = json_at(scene->state, "enemies");
    const json_t **list = allocate((json_array_size(enemies) + 1) * sizeof(const json_t *));
    const json_t *enemy = NULL;

    *count = 0;
    JSON_EACH (enemy, enemies)
        *count = monsters_insert(scene, enemy, list, *count, *count + 1);
    return list;
}

void tell_sightings(const Scene *scene, const Scene *earlier, Lines *lines)
{
    int count = 0;
    const json_t **list = sorted_monsters(scene, &count);

    for (int i = 0; i < count; i++)
        if (!is_listed_by_kind(list[i]) && !is_old_news(earlier, list[i]))
            tell_monster(scene, earlier, list[i], lines);
    free((void *)list);
    tell_distant_allies(scene, lines);
    tell_last_seen(scene, earlier, lines);
}

void tell_sightings_in_full(const Scene *scene, Lines *lines)
{
    int count = 0;
    const json_t **list = sorted_monsters(scene, &count);
    json_t *told = json_object();
    const json_t *enemy = NULL;

    for (int i = 0; i < count; i++) {
        const json_t *monster = list[i];
        const char *kind = json_text(monster, "kind");

        if (!monster_is_furniture(monster) || !json_object_get(told, kind)) {
            tell_located(scene, phrase(scene->legend, "{kind}", monster).text, monster, lines);
            describe_enemy(scene, monster, lines);
        } else if (is_listed_by_kind(monster)) {
            tell_located(scene, phrase(scene->legend, "{kind}", monster).text, monster, lines);
        } else {
            tell_monster(scene, &(Scene){0}, monster, lines);
        }
        json_object_set_new(told, kind, json_true());
    }
    json_decref(told);
    free((void *)list);
    JSON_EACH (enemy, json_at(scene->state, "distant_enemies"))
        tell_located(scene, describe_distant_enemy(scene, enemy).text, enemy, lines);
    tell_last_seen(scene, &(Scene){0}, lines);
}
