#include "text/monsters.h"

#include "text/describe.h"
#include "text/estimates.h"
#include "text/incoming.h"
#include "text/threats.h"

MonsterRole monster_role(const json_t *enemy)
{
    if (bearer_has_flag(enemy, FLAG_INERT))
        return MONSTER_THING;
    if (json_text_is(enemy, "side", "ally"))
        return MONSTER_ALLY;
    return json_text_is(enemy, "side", "neutral") ? MONSTER_BYSTANDER : MONSTER_THREAT;
}

bool monster_is_scenery(const json_t *enemy)
{
    return bearer_has_flag(enemy, FLAG_INERT) && bearer_has_flag(enemy, FLAG_INVULNERABLE);
}

bool monster_is_furniture(const json_t *enemy)
{
    return monster_role(enemy) == MONSTER_THING && !json_at(enemy, "move");
}

bool monster_is_boss(const Scene *scene, const json_t *enemy)
{
    return json_is_true(json_at(legend_figures(scene->legend, "enemies", json_text(enemy, "kind")), "boss"));
}

bool monster_is_roused(const Scene *scene, const json_t *enemy)
{
    const json_t *effect = NULL;

    JSON_EACH (effect, json_at(enemy, "effects"))
        if (json_amount(legend_figures(scene->legend, "effects", json_text(effect, "id")), "traits.speed") > 0)
            return monster_is_threat(enemy);
    return false;
}

bool monster_is_asleep(const json_t *enemy)
{
    return json_text_is(enemy, "state", "sleep") || bearer_has_flag(enemy, FLAG_ASLEEP);
}

bool monster_has_noticed(const json_t *enemy)
{
    return !monster_is_asleep(enemy) && !json_text_is(enemy, "state", "idle") &&
           !json_text_is(enemy, "state", "patrol") && !json_text_is(enemy, "state", "return");
}

static bool comes_before(const Scene *scene, const json_t *enemy, const json_t *other)
{
    const Point player = scene_player(scene);

    if (monster_is_threat(enemy) != monster_is_threat(other))
        return monster_is_threat(enemy);
    return distance(json_point(enemy), player) < distance(json_point(other), player);
}

int monsters_insert(const Scene *scene, const json_t *enemy, const json_t **list, int count, int most)
{
    int place = count;

    for (; place > 0 && comes_before(scene, enemy, list[place - 1]); place--)
        if (place < most)
            list[place] = list[place - 1];
    if (place < most)
        list[place] = enemy;
    return min_int(most, count + 1);
}

bool monster_is_about_to_act(const json_t *enemy)
{
    return json_text_is(enemy, "intent.do", "attack") || json_text_is(enemy, "intent.do", "cast") ||
           json_text_is(enemy, "intent.do", "special") || json_text_is(enemy, "intent.do", "do");
}

/* A move with no range, or one for friends, is not aimed at the foe. */
static bool casts_at_foe(const Scene *scene, const json_t *enemy)
{
    const json_t *move = legend_figures(scene->legend, "moves", json_text(enemy, "intent.move"));

    if (!json_text_is(enemy, "intent.do", "cast") || json_at(enemy, "move") || json_text_is(move, "affects", "friends"))
        return false;
    const json_t *area = json_array_get(json_at(move, "area"), 0);

    return json_at(move, "range") || json_at(area, "line") || json_at(area, "bolt");
}

bool monster_aim(const Scene *scene, const json_t *enemy, Point *aim)
{
    const json_t *foe = json_at(enemy, "intent.foe") ? scene_enemy(scene, json_amount(enemy, "intent.foe"))
                                                     : json_at(scene->state, "player");

    *aim = json_point(foe);
    return foe && (json_text_is(enemy, "intent.do", "attack") || casts_at_foe(scene, enemy));
}

bool push_end(const json_t *pushed, Point *end)
{
    *end = (Point){(int)between(0, MAX_SIDE, json_amount(pushed, "to_x")),
                   (int)between(0, MAX_SIDE, json_amount(pushed, "to_y"))};
    return json_at(pushed, "to_x") != NULL;
}

static const char *describe_state(const json_t *enemy)
{
    static const char *const STATES[][2] = {{"idle", N_("idle")},         {"chase", N_("chasing")},
                                            {"return", N_("going home")}, {"patrol", N_("patrolling")},
                                            {"flee", N_("fleeing")},      {"attack", N_("attacking")},
                                            {"search", N_("searching")}};

    if (monster_is_asleep(enemy))
        return _("asleep");
    for (int i = 0; i < COUNT_OF(STATES); i++)
        if (json_text_is(enemy, "state", STATES[i][0]))
            return _(STATES[i][1]);
    return "";
}

static Phrase describe_intent(const Scene *scene, const json_t *enemy)
{
    /* The last column is for a foe other than the player. */
    static const char *const TACTICS[][3] = {
        {"attack", N_("attacking"), N_("attacking the {foe}")},
        {"approach", N_("chasing"), N_("chasing the {foe}")},
        {"keep_away", N_("backing away")},
        {"line_up", N_("lining up")},
        {"follow", N_("following")},
        {"cast", N_("about to use {move}")},
        {"special", N_("readying a move")},
        {"do", N_("about to act")},
        {"wander", N_("wandering")},
        {"go_home", N_("going home")},
        {"wait", N_("waiting")},
    };
    const json_t *foe = scene_enemy(scene, json_amount(enemy, "intent.foe"));
    const json_t *move = legend_figures(scene->legend, "moves", json_text(enemy, "intent.move"));

    if (json_at(enemy, "move"))
        return printable(_("winding up"));
    /* Such a move gives a turn of warning, where any other lands at once. */
    if (json_amount(move, "windup"))
        return phrase(scene->legend, _("about to announce {intent.move}"), enemy);
    for (int i = 0; i < COUNT_OF(TACTICS); i++)
        if (json_text_is(enemy, "intent.do", TACTICS[i][0]))
            return phrase_with(foe && TACTICS[i][2] ? _(TACTICS[i][2]) : _(TACTICS[i][1]), "foe",
                               phrase(scene->legend, "{kind}", foe).text, "move",
                               phrase(scene->legend, "{intent.move}", enemy).text, NULL);
    return printable(describe_state(enemy));
}

Phrase describe_doing(const Scene *scene, const json_t *enemy)
{
    static const char *const ROLES[] = {
        [MONSTER_ALLY] = N_("ally"), [MONSTER_BYSTANDER] = N_("bystander"), [MONSTER_THING] = N_("thing")};
    const MonsterRole role = monster_role(enemy);
    const bool is_idle = json_text_is(enemy, "state", "idle") && !monster_is_asleep(enemy);

    if (role == MONSTER_THREAT)
        return describe_intent(scene, enemy);
    Phrase doing = printable(_(ROLES[role]));

    if (role != MONSTER_THING && !is_idle)
        phrase_list(&doing, describe_intent(scene, enemy).text);
    if (role == MONSTER_ALLY && json_amount(enemy, "lifetime"))
        phrase_add(&doing,
                   phrase_with(_(" ({turns} left)"), "turns", numeral(json_amount(enemy, "lifetime")).text, NULL).text);
    return doing;
}

/* A move's own damage, and what it sets off in the ground, which the events put down to no monster. */
static Amount whole_damage(const Scene *scene, const json_t *enemy, Amount by_move)
{
    const json_t *event = NULL;
    Amount whole = by_move;

    JSON_EACH (event, json_at(scene->state, "incoming"))
        if (by_move && !json_at(event, "enemy") && !json_at(event, "effect"))
            whole = amount_add(whole, json_amount(event, "damage"));
    return at_least(by_move, at_most(whole, json_amount(enemy, "intent.damage")));
}

/* Where another's move would come first and change things, this one's damage is only what it might be. */
Phrase describe_harm(const Scene *scene, const json_t *enemy)
{
    const Harm harm = incoming_from(scene, enemy);
    const Amount alone = json_amount(enemy, "intent.damage");
    const Amount sure = mark_is_due(scene, json_amount(enemy, "id")) ? whole_damage(scene, enemy, harm.by_move) : alone;
    const Amount usual = alone ? alone : move_usual_damage(scene, enemy, json_text(enemy, "move"));
    Phrase text = sure ? phrase_with(_("hits you for {damage}"), "damage", numeral(sure).text, NULL)
                       : phrase_with(usual ? _("for about {damage}") : "", "damage", numeral(usual).text, NULL);

    if (harm.by_rest)
        phrase_list(&text,
                    phrase_with(_("then acts again for {damage}"), "damage", numeral(harm.by_rest).text, NULL).text);
    return text;
}

Phrase describe_announced(const Scene *scene, const json_t *enemy)
{
    Point end;

    if (!json_at(enemy, "move"))
        return printable("");
    Phrase list = phrase(scene->legend, _("preparing {move}"), enemy);

    if (json_amount(enemy, "intent.turns") > 1)
        phrase_list(&list, phrase(NULL, _("due in {intent.turns}"), enemy).text);
    if (describe_harm(scene, enemy).text[0])
        phrase_list(&list, describe_harm(scene, enemy).text);
    if (push_end(json_at(enemy, "intent"), &end))
        phrase_list(
            &list,
            phrase_with(_("moves you {where}"), "where", describe_offset(scene_player(scene), end).text, NULL).text);
    return list;
}
