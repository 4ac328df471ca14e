#include "text/preview.h"

#include "text/aim.h"
#include "text/describe.h"
#include "text/entries.h"
#include "text/fight.h"
#include "text/narrate.h"
#include "text/narration/event_details.h"
#include "text/risks.h"
#include "text/route.h"

enum { MOST_SENTENCES = 8 };

static Phrase name_target(const Scene *scene, const json_t *enemy)
{
    return phrase(scene->legend, monster_role(enemy) == MONSTER_ALLY ? _("your ally {kind}") : "{kind}", enemy);
}

/* The act's own blow, which the list of targets tells. */
static bool is_own_blow(const json_t *event)
{
    return json_text_is(event, "type", "hit") && !json_at(event, "other") && !json_at(event, "indirect") &&
           !json_at(event, "tile") && !json_at(event, "hazard") && !json_text_is(event, "by", "collision");
}

/* Where the outcome tells a part of it again, the figure must not seem to come on top of that. */
static Phrase describe_damage(const Scene *scene, const json_t *target)
{
    const Phrase figure = describe_blow(target, "damage", "chance");
    const json_t *event = NULL;
    bool has_own = false;
    bool has_other = false;
    Amount total = 0;

    JSON_EACH (event, json_at(scene->state, "preview.outcome"))
        if (json_text_is(event, "type", "hit") && json_amount(event, "enemy") == json_amount(target, "id")) {
            has_own |= is_own_blow(event);
            has_other |= !is_own_blow(event);
            total = amount_add(total, json_amount(event, "damage"));
        }
    if (has_own && has_other && total == json_amount(target, "damage"))
        return phrase_with(_("{total} in all"), "total", figure.text, NULL);
    return figure;
}

static Phrase describe_target(const Scene *scene, const json_t *target)
{
    const json_t *enemy = scene_enemy(scene, json_amount(target, "id"));
    const Phrase name = name_target(scene, enemy);
    const bool kills = json_is_true(json_at(target, "kills"));
    const char *ended =
        monster_role(enemy) == MONSTER_THING ? _("{name} for {damage} (destroys)") : _("{name} for {damage} (kills)");
    const char *hurt = kills ? ended : _("{name} for {damage}");
    const char *unhurt = kills ? _("{name} (gone)") : "{name}";

    return phrase_with(json_amount(target, "damage") ? hurt : unhurt, "name", name.text, "damage",
                       describe_damage(scene, target).text, NULL);
}

static void describe_landing(const Scene *scene, Point landing, Lines *lines)
{
    const Phrase where = describe_offset(scene_player(scene), landing);

    lines_add(lines, PLAIN, phrase_with(_("You would land {where}."), "where", where.text, NULL).text);
    if (scene_tile(scene, landing) == TILE_TRAP && scene_ground_harms(scene, landing))
        lines_add(lines, RED, scene_phrase(scene, _("A step here costs {player.trap_damage} HP.")).text);
}

/* What a summoned monster is given as it comes, of which only the result matters. */
static bool equips_newcomer(const Scene *scene, const json_t *event)
{
    static const char *const TYPES[] = {"raise", "heal", "count", NULL};
    const json_t *summons = NULL;

    JSON_EACH (summons, json_at(scene->state, "preview.outcome"))
        if (json_text_is(summons, "type", "summon") && json_amount(summons, "enemy") == json_amount(event, "enemy"))
            return names_find(TYPES, json_text(event, "type")) >= 0;
    return false;
}

/* Such as "clay hound (attack 2, 5 HP)". */
static Phrase name_newcomer(const Scene *scene, const json_t *summons)
{
    json_t *figures = json_object();
    const json_t *event = NULL;
    Phrase name = phrase(scene->legend, "{kind}", summons);

    JSON_EACH (event, json_at(scene->state, "preview.outcome"))
        if (json_text_is(event, "type", "raise") && json_amount(event, "enemy") == json_amount(summons, "enemy"))
            json_object_set(figures, json_text(event, "figure"), json_object_get(event, "value"));
    phrase_add(&name, describe_newcomer(figures).text);
    json_decref(figures);
    return name;
}

static Phrase describe_arrival(const Scene *scene, const json_t *event)
{
    const Point at = json_point(event);
    const json_t *hazard = harmful_hazard_at(scene, at);
    const Ground *ground = scene_ground(scene, at);
    const Phrase danger = hazard ? legend_name(scene->legend, "hazards", json_text(hazard, "kind"))
                          : ground->trap || ground->perilous ? scene_tile_name(scene, at)
                                                             : printable("");

    return phrase_with(danger.text[0] ? _("The {kind} would appear {where}, on the {danger}!")
                                      : _("The {kind} would appear {where}."),
                       "kind", name_newcomer(scene, event).text, "where", describe_offset(scene_player(scene), at).text,
                       "danger", danger.text, NULL);
}

/* False if nobody would be summoned. */
static bool describe_arrivals(const Scene *scene, Lines *lines)
{
    const json_t *event = NULL;
    Phrase story = {""};

    JSON_EACH (event, json_at(scene->state, "preview.outcome"))
        if (json_text_is(event, "type", "summon"))
            story = join_sentences(story.text, describe_arrival(scene, event).text);
    if (story.text[0])
        lines_add(lines, GREEN, story.text);
    return story.text[0];
}

/* A summons that is aimed at a monster does nothing to it. */
static bool is_left_alone(const Scene *scene, const json_t *target)
{
    const json_t *event = NULL;

    JSON_EACH (event, json_at(scene->state, "preview.outcome"))
        if (json_amount(event, "enemy") == json_amount(target, "id"))
            return false;
    return json_find(json_at(scene->state, "preview.outcome"), "type", "summon") != NULL;
}

static Phrase list_targets(const Scene *scene, const json_t *targets)
{
    const json_t *target = NULL;
    Phrase list = {""};

    JSON_EACH (target, targets)
        if (!is_left_alone(scene, target))
            phrase_list(&list, describe_target(scene, target).text);
    return list;
}

/* The act itself, what the lines before have told, and what would spoil a story. */
static bool goes_without_saying(const json_t *event)
{
    static const char *const TYPES[] = {"skill", "shot",        "use",    "throw",    "kill",   "notice", "practice",
                                        "story", "achievement", "summon", "weakness", "resist", NULL};

    return is_own_blow(event) || names_find(TYPES, json_text(event, "type")) >= 0;
}

/* The sentences run on as one paragraph, for the map needs the rows. */
static void describe_outcome(const Scene *scene, Lines *lines)
{
    json_t *news = json_array();
    json_t *event = NULL;
    Lines told = {0};
    Phrase story = {""};

    JSON_EACH (event, json_at(scene->state, "preview.outcome"))
        if (!goes_without_saying(event) && !equips_newcomer(scene, event))
            json_array_append(news, event);
    narrate_events(scene, news, &told);
    json_decref(news);
    for (int i = 0; i < min_int(told.count, MOST_SENTENCES); i++)
        story = join_sentences(story.text, told.list[i].text);
    if (told.count > MOST_SENTENCES)
        phrase_add(&story,
                   phrase_with(_(" And {count} more."), "count", numeral(told.count - MOST_SENTENCES).text, NULL).text);
    if (told.count)
        lines_add(lines, CYAN,
                  phrase_with(json_is_true(json_at(scene->state, "preview.certain")) ? _("Outcome: {story}")
                                                                                     : _("Likely outcome: {story}"),
                              "story", story.text, NULL)
                      .text);
    lines_free(&told);
}

static void describe_own_harm(const Scene *scene, Lines *lines)
{
    const json_t *preview = json_at(scene->state, "preview");
    const bool caught = json_is_true(json_at(preview, "catches_player"));

    if (json_find(json_at(preview, "outcome"), "type", "death"))
        lines_add(lines, RED | BOLD, _("It would kill you!"));
    else if (caught && !json_at(preview, "hazard"))
        lines_add(lines, RED | BOLD, _("It would hurt you too!"));
    else if (caught)
        lines_add(lines, RED | BOLD, phrase(scene->legend, _("The {hazard} would catch you too!"), preview).text);
    else if (json_at(preview, "hazard"))
        lines_add(lines, PLAIN, phrase(scene->legend, _("It would leave {hazard} where it stops."), preview).text);
}

static void describe_act(const Scene *scene, Lines *lines)
{
    const json_t *preview = json_at(scene->state, "preview");
    const json_t *landing = json_at(preview, "landing");
    const Phrase hits = list_targets(scene, json_at(preview, "targets"));
    const char *would_hit = json_is_true(json_at(preview, "one_at_random")) ? _("It would hit one of: {hits}.")
                                                                            : _("It would hit: {hits}.");
    const bool lands = json_is_object(landing) || json_is_true(json_at(preview, "lands_unseen"));
    const bool is_vacant =
        json_text_is(scene->state, "error.code", "no_target") && strstr(json_text(scene->state, "command"), " at ");
    Lines outcome = {0};

    describe_outcome(scene, &outcome);
    if (json_is_object(json_at(scene->state, "error")))
        lines_add(lines, YELLOW, narrate_refusal(scene).text);
    if (json_is_true(json_at(preview, "stunned")))
        lines_add(lines, RED | BOLD, _("You are stunned: the turn would be lost."));
    if (json_is_object(landing))
        describe_landing(scene, json_point(landing), lines);
    else if (lands)
        lines_add(lines, YELLOW, _("You might land on any marked tile, in ground that you have not seen."));
    const bool summons = describe_arrivals(scene, lines);

    if (hits.text[0])
        lines_add(lines, PLAIN, phrase_with(would_hit, "hits", hits.text, NULL).text);
    else if (!lands && !summons && !is_vacant && !outcome.count && json_array_size(json_at(preview, "tiles")))
        lines_add(lines, PLAIN, _("It would hit nothing that you can see."));
    describe_own_harm(scene, lines);
    if (outcome.count)
        lines_add(lines, outcome.list[0].style, outcome.list[0].text);
    lines_free(&outcome);
    if (json_amount(preview, "hp_cost"))
        lines_add(lines, FAINT, phrase(NULL, _("It costs {hp_cost} HP."), preview).text);
    if (json_amount(preview, "mp_cost"))
        lines_add(lines, FAINT, phrase(NULL, _("It costs {mp_cost} MP."), preview).text);
}

static Phrase list_extents(const Scene *scene, const json_t *reach)
{
    const Point player = scene_player(scene);
    Phrase ways = {""};

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point end = reach_end(reach, player, direction);
        if (!point_equal(end, player))
            phrase_list(&ways, describe_offset(player, end).text);
    }
    return ways.text[0] ? ways : printable(_("none"));
}

static const char *previewed(const Scene *scene)
{
    const char *rest = strchr(json_text(scene->state, "command"), ' ');

    return rest ? rest + 1 : "";
}

void describe_reach(const Scene *scene, Lines *lines)
{
    const json_t *reach = json_at(scene->state, "preview.reach");
    const json_t *targets[MOST_AIM_TARGETS];
    const int count = reach_targets(scene, reach, targets);

    if (!reach)
        return;
    lines_add(lines, PLAIN,
              phrase_with(_("It can be aimed at {count} tiles, as far as {ways}."), "count",
                          numeral((Amount)json_array_size(reach)).text, "ways", list_extents(scene, reach).text, NULL)
                  .text);
    for (int i = 0; i < count; i++) {
        const json_t *enemy = targets[i];
        const json_t *thing = aim_blocker(scene, previewed(scene), json_point(enemy));

        lines_add(
            lines, PLAIN,
            phrase_with(thing ? _("In reach: {name}, {where}, but behind the {body}") : _("In reach: {name}, {where}"),
                        "body", phrase(scene->legend, "{kind}", thing).text, "name", name_target(scene, enemy).text,
                        "where", describe_offset(scene_player(scene), json_point(enemy)).text, NULL)
                .text);
    }
}

void describe_preview(const Scene *scene, Lines *lines)
{
    const Phrase marks = risk_of_marks(scene, previewed(scene));

    describe_act(scene, lines);
    if (marks.text[0])
        lines_add(lines, RED | BOLD, marks.text);
}
