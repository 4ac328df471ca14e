#include "text/narration/event_details.h"

#include "text/chinese.h"
#include "text/describe.h"
#include "text/grammar.h"
#include "text/narration/effects.h"
#include "text/narration/stages.h"

enum { LONGEST_SPAN_TOLD = 50 };

bool kind_is_thing(const json_t *legend, const char *kind)
{
    return json_lists(json_at(legend_figures(legend, "enemies", kind), "flags"), "inert");
}

bool kind_is_boss(const json_t *legend, const char *kind)
{
    return json_is_true(json_at(legend_figures(legend, "enemies", kind), "boss"));
}

bool kind_explodes(const json_t *legend, const char *kind)
{
    const json_t *step = NULL;
    const json_t *inner = NULL;

    JSON_EACH (step, json_at(legend_figures(legend, "enemies", kind), "on.death"))
        JSON_EACH (inner, json_at(step, "do"))
            if (json_at(step, "area") && !json_at(step, "if") && json_at(inner, "damage") &&
                json_text_is(inner, "type", "fire"))
                return true;
    return false;
}

bool tile_is_bare(const json_t *legend, const char *tile)
{
    return *tile && legend_glyph(legend, "tiles", tile) == TILE_GROUND;
}

bool tile_opens_to(const json_t *legend, const char *shut, const char *open)
{
    return *open && json_text_is(legend_figures(legend, "tiles", shut), "opens_to", open);
}

bool blow_has_attacker(const json_t *event)
{
    return json_at(event, "kind") && !json_at(event, "tile") && !json_at(event, "hazard") &&
           !json_at(event, "effect") && !json_text_is(event, "by", "collision");
}

static Phrase name_kind(const json_t *legend, const char *kind, Amount count, bool ally, bool known)
{
    const Phrase name = legend_name(legend, "enemies", kind);

    if (count == 1 && known)
        return phrase_with(ally ? _("your {name}") : _("the {name}"), "name", name.text, NULL);
    return noun_counted(ally && known ? phrase_with(_("allied {name}"), "name", name.text, NULL).text : name.text,
                        count);
}

int name_monsters(const json_t *legend, const json_t *group, bool known, Phrase *names)
{
    json_t *ids_by_kind = json_object();
    const json_t *member = NULL;
    const char *kind = NULL;
    json_t *ids = NULL;
    size_t place = 0;
    int count = 0;

    JSON_EACH (member, group) {
        kind = json_text(member, "kind");
        if (!json_object_get(ids_by_kind, kind))
            json_object_set_new(ids_by_kind, kind, json_object());
        json_object_set_new(json_object_get(ids_by_kind, kind), numeral(json_amount(member, "enemy")).text,
                            json_true());
    }
    member = json_array_get(group, 0);
    /* Who joins was no ally until now. */
    const bool ally = json_is_true(json_at(member, "ally")) && !event_is(member, "join");

    *names = printable("");
    json_object_foreach (ids_by_kind, kind, ids) {
        Phrase name = name_kind(legend, kind, (Amount)json_object_size(ids), ally, known);

        /* Else a figure before it in the list would seem to count it too. */
        if (language_is_chinese() && count > (int)place && json_object_size(ids) == 1 && !ally &&
            !kind_is_boss(legend, kind))
            name = chinese_counted(name.text, 1);
        list_join(names, name.text, place++, json_object_size(ids_by_kind));
        count += (int)json_object_size(ids);
    }
    json_decref(ids_by_kind);
    return count;
}

static Phrase name_another(const char *name)
{
    return phrase_with(language_is_chinese() ? "另一{measure}{name}" : "another {name}", "measure",
                       chinese_measure_word(name), "name", name, NULL);
}

/* What a monster's own nature did, of which the event names only the monster. */
static void add_nature(const json_t *legend, json_t *event)
{
    const char *kind = json_text(event, event_victim(event) ? "other_kind" : "kind");

    event_set_flag(event, "blast", kind_explodes(legend, kind));
    event_set_flag(event, "thorns",
                   figures_mention(json_at(legend_figures(legend, "enemies", kind), "on.hurt"), "damage"));
}

static void add_monsters(const json_t *legend, const json_t *group, Amount just_named, json_t *event)
{
    Phrase names;

    if (json_at(event, "other") && json_amount(event, "other") != json_amount(event, "enemy") &&
        json_text_is(event, "kind", json_text(event, "other_kind")) &&
        !json_at(event, "ally") == !json_at(event, "other_ally"))
        event_set_words(event, "foe",
                        name_another(legend_name(legend, "enemies", json_text(event, "other_kind")).text).text);
    else if (json_at(event, "other_kind"))
        event_set_words(
            event, "foe",
            name_kind(legend, json_text(event, "other_kind"), 1, json_is_true(json_at(event, "other_ally")), true)
                .text);
    if (!json_at(event, "kind"))
        return;
    const bool plural = name_monsters(legend, group, true, &names) > 1;

    if (json_at(event, "another"))
        names = name_another(legend_name(legend, "enemies", json_text(event, "kind")).text);
    const bool is_it =
        !plural && !json_at(event, "explodes") && just_named && just_named == json_amount(event, "enemy");

    event_set_flag(event, "plural", plural);
    event_set_words(event, "who", is_it ? _("it") : names.text);
    event_set_words(event, "whose", is_it ? _("its") : phrase_with(_("{monster}'s"), "monster", names.text, NULL).text);
    name_monsters(legend, group, false, &names);
    event_set_words(event, "newcomers", names.text);
    event_set_flag(event, "thing", kind_is_thing(legend, json_text(event, "kind")));
    event_set_flag(event, "boss", kind_is_boss(legend, json_text(event, "kind")));
    if (json_at(event, "smashed"))
        event_set_words(event, "smashed", legend_name(legend, "enemies", json_text(event, "smashed")).text);
    event_set_flag(event, "on_itself", json_amount(event, "other") == json_amount(event, "enemy"));
}

static void add_source(const json_t *legend, json_t *event)
{
    static const char *const SOURCES[][2] = {{"tile", "{tile}"}, {"hazard", "{hazard}"}, {"skill", "{skill}"},
                                             {"move", "{move}"}, {"item", "{item}"},     {"affix", "{affix}"}};

    if (json_at(event, "effect")) {
        event_set_words(event, "source", effect_as_cause(legend, json_text(event, "effect")).text);
        event_set_flag(
            event, "by_moving",
            !event_is(event, "suffer") &&
                figures_mention(json_at(legend_figures(legend, "effects", json_text(event, "effect")), "on.step"),
                                "damage"));
        event_set_flag(
            event, "burns",
            json_text_is(legend_figures(legend, "effects", json_text(event, "effect")), "damage_type", "fire"));
        return;
    }
    for (int i = 0; i < COUNT_OF(SOURCES); i++)
        if (json_at(event, SOURCES[i][0])) {
            event_set_words(event, "source", phrase(legend, SOURCES[i][1], event).text);
            return;
        }
}

static bool tile_is(const json_t *legend, const char *tile, const char *flag)
{
    return json_lists(json_at(legend_figures(legend, "tiles", tile), "is"), flag);
}

/* A slab that a lever lifts has no `opens_to`, but it gives way to the same tile as a door does. */
static bool tile_shuts(const json_t *legend, const char *shut, const char *open)
{
    const char *id = NULL;
    json_t *figures = NULL;

    json_object_foreach (json_at(legend, "rulebook.tiles"), id, figures)
        if (tile_opens_to(legend, id, open) && (strcmp(id, shut) == 0 || tile_is(legend, shut, "blocks_step")))
            return true;
    return false;
}

static bool tile_freezes_to(const json_t *legend, const char *liquid, const char *solid)
{
    const json_t *step = NULL;
    const json_t *condition = NULL;

    if (!*solid || tile_is_bare(legend, solid))
        return false;
    JSON_EACH (step, json_at(legend_figures(legend, "tiles", liquid), "on.exposed"))
        JSON_EACH (condition, json_at(step, "if"))
            if (json_text_is(step, "tile", solid) && json_lists(json_at(condition, "type"), "cold") &&
                !json_is_true(json_at(condition, "not")))
                return true;
    return false;
}

static void add_tile(const json_t *legend, json_t *event)
{
    const char *was = json_text(event, "was");
    const char *tile = json_text(event, "tile");

    event_set_flag(event, "door", json_at(legend_figures(legend, "tiles", tile), "opens_to"));
    event_set_flag(event, "own_trap", legend_glyph(legend, "tiles", tile) != TILE_TRAP);
    if (!event_is(event, "tile"))
        return;
    event_set_flag(event, "opens", tile_shuts(legend, was, tile));
    event_set_flag(event, "closes", tile_shuts(legend, tile, was));
    event_set_flag(event, "freezes", tile_freezes_to(legend, was, tile));
    event_set_flag(event, "melts", tile_freezes_to(legend, tile, was));
    event_set_flag(event, "was_bare", !*was || tile_is_bare(legend, was));
    event_set_flag(event, "bare", tile_is_bare(legend, tile));
    const Phrase name = legend_name(legend, "tiles", tile);
    const bool arrives = json_is_true(json_at(event, "was_bare"));

    event_set_flag(event, "plural", noun_is_plural(arrives ? name.text : legend_name(legend, "tiles", was).text));
    if (tile_is(legend, tile, "blocks_step") || tile_is(legend, tile, "trap") || json_is_true(json_at(event, "door")))
        event_set_words(event, "fixture", noun_is_plural(name.text) ? name.text : noun_counted(name.text, 1).text);
}

static void add_effect(const json_t *legend, json_t *event)
{
    const char *id = json_text(event, "effect");
    const json_t *effect_entry = legend_figures(legend, "effects", id);
    const bool on_monster = json_at(event, "enemy");
    const Amount turns = json_amount(event, "turns");
    const bool is_brief = !effect_is_harmful(legend, id) &&
                          (!json_at(effect_entry, "mechanism") || json_text_is(effect_entry, "mechanism", "absorb")) &&
                          (turns <= LONGEST_PASSING_EFFECT || json_at(effect_entry, "stacks"));

    event_set_words(event, "mechanism", json_text(effect_entry, "mechanism"));
    event_set_flag(event, "harmful", effect_is_harmful(legend, id));
    event_set_flag(event, "ailment", json_amount(effect_entry, "rest_mends") > 1);
    if (effect_is_wound(legend, id))
        event_set_words(event, "wound", noun_counted(legend_name(legend, "effects", id).text, 1).text);
    if (effect_state(legend, id, on_monster).text[0])
        event_set_words(event, "state", effect_state(legend, id, on_monster).text);
    if (json_at(event, "state") && event_is(event, "effect_end") && language_is_chinese())
        event_set_words(event, "state", chinese_effect_end(json_text(event, "state")).text);
    if (json_at(event, "inflicts"))
        event_set_words(event, "states", effect_states(legend, json_at(event, "inflicts"), on_monster, true).text);
    event_set_words(event, "notes", effect_figures(legend, id).text);
    event_set_words(
        event, "lasts",
        phrase(NULL, turns > 1 && turns <= LONGEST_SPAN_TOLD && !is_brief ? _(" for {turns} turns") : "", event).text);
}

static void add_move(const json_t *legend, json_t *event)
{
    const json_t *move = legend_figures(legend, "moves", json_text(event, "move"));
    const bool could_hurt = figures_mention(move, "strike") || figures_mention(json_at(move, "do"), "damage") ||
                            json_at(move, "blow.percent");

    event_set_flag(event, "misses", could_hurt && !json_at(event, "landed"));
}

static void add_skills(const json_t *legend, const json_t *group, json_t *event)
{
    json_t *ids = json_object();
    json_t *member = NULL;
    const char *id = NULL;
    Phrase names = {""};
    size_t place = 0;

    JSON_EACH (member, group)
        json_object_set(ids, json_text(member, "skill"), member);
    json_object_foreach (ids, id, member)
        list_join(&names, legend_name(legend, "skills", id).text, place++, json_object_size(ids));
    event_set_words(event, "skills", names.text);
    event_set_flag(event, "plural", place > 1);
    json_decref(ids);
}

static void add_way(json_t *event)
{
    const Point from = json_point(json_at(event, "from"));

    event_set_words(event, "way", describe_offset(from, json_point(event)).text);
    event_set_flag(event, "nowhere", point_equal(from, json_point(event)));
}

static void add_total_healed(const json_t *group, json_t *event)
{
    const json_t *member = NULL;
    Amount total = 0;

    JSON_EACH (member, group)
        total = amount_add(total, json_amount(member, "amount"));
    event_set_number(event, "amount", total);
}

Phrase describe_newcomer(const json_t *newcomer)
{
    Phrase notes = {""};

    if (json_at(newcomer, "attack"))
        phrase_list(&notes, phrase(NULL, _("attack {attack}"), newcomer).text);
    if (json_at(newcomer, "max_hp"))
        phrase_list(&notes, phrase(NULL, _("{max_hp} HP"), newcomer).text);
    return in_brackets(notes.text);
}

json_t *group_with_details(const Scene *scene, const json_t *group, Amount just_named)
{
    const json_t *legend = scene->legend;
    json_t *event = json_copy(json_array_get(group, json_array_size(group) - 1));

    add_monsters(legend, group, just_named, event);
    add_source(legend, event);
    if (json_text_is(event, "by", "nature"))
        add_nature(legend, event);
    event_set_flag(event, "rises", event_is(event, "raise") && json_amount(event, "change") > 0);
    event_set_flag(event, "impersonal", !blow_has_attacker(event));
    if (json_at(event, "tile"))
        add_tile(legend, event);
    if (event_is(event, "hazard"))
        event_set_flag(event, "plural", noun_is_plural(json_text(event, "source")));
    if (event_is(event, "push"))
        add_way(event);
    if (event_is_harm(event) || event_is(event, "dodge") || event_is(event, "push"))
        add_blow_details(scene, group, event);
    else if (event_is(event, "kill") || event_is(event, "fall"))
        event_set_words(event, "notes", in_brackets(describe_rewards(group).text).text);
    else if (event_is(event, "effect_start") || event_is(event, "effect_end"))
        add_effect(legend, event);
    else if (event_is(event, "unleash"))
        add_move(legend, event);
    else if (event_is(event, "summon"))
        event_set_words(event, "notes", describe_newcomer(event).text);
    else if (event_is(event, "refresh"))
        add_skills(legend, group, event);
    else if (event_is(event, "heal"))
        add_total_healed(group, event);
    else if (json_at(event, "item") || json_at(event, "ware") || json_at(event, "recipe"))
        add_item_details(scene, group, event);
    return event;
}
