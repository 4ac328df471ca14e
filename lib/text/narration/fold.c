/* Folds the events of one act, such as a blow with its grade and the death that it deals, into one. */
#include "text/narration/effects.h"
#include "text/narration/event_details.h"
#include "text/narration/stages.h"

typedef struct {
    const json_t *legend;
    json_t *told;
    const json_t *next; /* the event after the one in hand */
    bool weapon_pulls;
} Folding;

/* True if the event has gone into one that is told already. It may also take such events into itself. */
typedef bool Fold(const Folding *folding, json_t *event);

/* Counted from 0, the latest; NULL past the first. */
static json_t *told_before(const Folding *folding, size_t back)
{
    return json_array_get(folding->told, json_array_size(folding->told) - 1 - back);
}

static void untell(const Folding *folding, size_t back)
{
    json_array_remove(folding->told, json_array_size(folding->told) - 1 - back);
}

static void copy_field(json_t *to, const char *name, const json_t *from, const char *key)
{
    if (json_object_get(from, key))
        json_object_set(to, name, json_object_get(from, key));
    else
        json_object_del(to, name);
}

/* Makes the monster of `party` the other one of `event`. */
static void set_other(json_t *event, const json_t *party)
{
    copy_field(event, "other", party, "enemy");
    copy_field(event, "other_kind", party, "kind");
    copy_field(event, "other_ally", party, "ally");
}

static void copy_other(json_t *event, const json_t *prior)
{
    copy_field(event, "other", prior, "other");
    copy_field(event, "other_kind", prior, "other_kind");
    copy_field(event, "other_ally", prior, "other_ally");
}

static bool befell_the_same(const json_t *prior, const json_t *event)
{
    return prior && event_victim(prior) == event_victim(event);
}

static bool opens(const json_t *prior, const json_t *event)
{
    const bool is_players = !json_at(event, "on_player") && !json_at(event, "indirect");

    if (event_is(prior, "shot"))
        return is_players && json_text_is(event, "by", "shot");
    if (event_is(prior, "skill"))
        return is_players && events_agree(prior, event, "skill") && !json_text_is(event, "by", "collision");
    return event_is(prior, "unleash") && (events_agree(prior, event, "move") || event_is(event, "dodge")) &&
           json_amount(prior, "enemy") == json_amount(event, json_at(event, "on_player") ? "enemy" : "other");
}

/* "Your frost hits the wolf" has said that you used it, so the blow takes its place, before what it did to the ground.
 */
static bool replace_opening(const Folding *folding, json_t *event)
{
    bool only_ground = true;

    for (size_t back = 0; back < LOOK_BACK && told_before(folding, back); back++) {
        json_t *prior = told_before(folding, back);

        if (!opens(prior, event)) {
            only_ground &= event_is(prior, "tile") || event_is(prior, "effect_start");
            continue;
        }
        event_set_flag(prior, "landed", true);
        if (!only_ground || !(json_amount(event, "damage") || json_amount(event, "amount") || event_is(event, "dodge")))
            return false;
        if (event_is(prior, "shot"))
            copy_field(event, "cost", prior, "cost");
        if (event_is(prior, "unleash"))
            copy_field(event, "move", prior, "move");
        json_array_set(folding->told, json_array_size(folding->told) - 1 - back, event);
        return true;
    }
    return false;
}

/* A barrel that bursts may have left sight by then, and the event does not name it. */
static void blame_the_fallen(const Folding *folding, json_t *event)
{
    size_t back = 0;

    while (back < LOOK_BACK &&
           (event_is(told_before(folding, back), "tile") || event_is(told_before(folding, back), "hazard")))
        back++;
    const json_t *prior = told_before(folding, back);

    if ((json_at(prior, "killed") || event_is(prior, "kill")) &&
        figures_mention(json_at(legend_figures(folding->legend, "enemies", json_text(prior, "kind")), "on.death"),
                        "damage"))
        set_other(event, prior);
}

/* Nothing more is to be said of the blow in hand than its figure. */
static bool is_bare(const Folding *folding, const json_t *event)
{
    const json_t *next = folding->next;

    return json_amount(event, "damage") && !event_is(next, "resist") && !event_is(next, "weakness");
}

/* "The rat slams into the ogre for 4 each." */
static bool fold_impact(const Folding *folding, const json_t *event)
{
    json_t *prior = told_before(folding, 0);

    if (!json_at(prior, "slams") || json_at(prior, "dealt") || json_amount(prior, "other") != event_victim(event) ||
        !is_bare(folding, event))
        return false;
    copy_field(prior, "dealt", event, "damage");
    return true;
}

/* The latest harm to the same victim, if only what a blow does by the way has come since. */
static json_t *blow_behind(const Folding *folding, const json_t *event)
{
    static const char *const ASIDES[] = {"tile", "hazard", "interrupt", "effect_start", "effect_end", NULL};

    for (size_t back = 0; back < LOOK_BACK; back++) {
        json_t *prior = told_before(folding, back);

        if ((event_is_harm(prior) || event_is(prior, "fall") || json_at(prior, "extras")) &&
            befell_the_same(prior, event))
            return prior;
        if (json_at(prior, "dealt") && json_amount(prior, "other") == event_victim(event))
            break;
        if (names_find(ASIDES, json_text(prior, "type")) < 0 && !json_text_is(prior, "by", "collision"))
            break;
    }
    return NULL;
}

/* A relic that adds to every blow or push is a note on it. */
static bool fold_extra(const Folding *folding, json_t *event)
{
    json_t *blow = blow_behind(folding, event);
    json_t *member = NULL;
    size_t back = 0;

    while (back < LOOK_BACK && event_is(told_before(folding, back), "effect_start"))
        back++;
    json_t *prior = told_before(folding, back);

    if (event_is(prior, "push") && befell_the_same(prior, event) && !json_at(prior, "swaps") &&
        !point_equal(json_point(prior), json_point(json_at(prior, "from"))))
        blow = prior;
    else if (!event_is(blow, "hit") || !json_amount(blow, "damage") || events_agree(blow, event, "by"))
        return false;
    if (json_at(blow, "killed") || json_at(blow, "settled") || !is_bare(folding, event))
        return false;
    JSON_EACH (member, json_at(blow, "extras"))
        if (events_agree(member, event, "item") && events_agree(member, event, "affix")) {
            event_set_number(member, "damage", amount_add(json_amount(member, "damage"), json_amount(event, "damage")));
            return true;
        }
    if (!json_at(blow, "extras"))
        json_object_set_new(blow, "extras", json_array());
    json_array_append(json_at(blow, "extras"), event);
    return true;
}

/* A charge that ends in a statue: the statue's end, and what the charger is left with, are part of its own hurt. */
static void gather_crash(const Folding *folding, json_t *event)
{
    const json_t *prior = told_before(folding, 0);
    const bool dazed = event_is(prior, "effect_start") && befell_the_same(prior, event) && json_at(prior, "inflicts");
    const json_t *wreck = told_before(folding, dazed);

    if (!event_is(wreck, "kill") || json_at(wreck, "explodes") ||
        !kind_is_thing(folding->legend, json_text(wreck, "kind")))
        return;
    copy_field(event, "smashed", wreck, "kind");
    if (dazed) {
        copy_field(event, "inflicts", prior, "inflicts");
        untell(folding, 0);
    }
    untell(folding, 0);
}

/* A collision names only a monster as its other party, but the player's hurt follows it. */
static void mark_collision_with_player(const Folding *folding)
{
    for (size_t back = 0; back < LOOK_BACK && !event_is(told_before(folding, back), "collide"); back++) {
        json_t *prior = told_before(folding, back);

        if (json_at(prior, "slams")) {
            event_set_flag(prior, "into_you", !json_at(prior, "other") && !json_at(prior, "obstacle"));
            return;
        }
    }
}

static bool fold_blow(const Folding *folding, json_t *event)
{
    if (event_victim(event) && json_text_is(event, "by", "collision") && fold_impact(folding, event))
        return true;
    if (!event_victim(event) && json_text_is(event, "by", "collision"))
        mark_collision_with_player(folding);
    if (event_victim(event) && json_text_is(event, "by", "item") && !json_at(event, "indirect") &&
        (json_at(event, "item") || json_at(event, "affix")) && fold_extra(folding, event))
        return true;
    if (event_victim(event) && json_text_is(event, "by", "nature") && !json_at(event, "other"))
        blame_the_fallen(folding, event);
    if (event_victim(event) && json_at(event, "move") && json_amount(event, "other") == event_victim(event))
        gather_crash(folding, event);
    for (json_t *prior = told_before(folding, 0); befell_the_same(prior, event); prior = told_before(folding, 0)) {
        if (event_is(prior, "grade")) {
            copy_field(event, "grade", prior, "by");
        } else if (event_is(prior, "block")) {
            event_set_flag(event, "blocked", true);
        } else if (event_is(prior, "collide") && json_text_is(event, "by", "collision")) {
            event_set_flag(event, "slams", true);
            copy_field(event, "obstacle", prior, "tile");
            copy_other(event, prior);
        } else {
            break;
        }
        untell(folding, 0);
    }
    return replace_opening(folding, event);
}

static bool fold_resistance(const Folding *folding, json_t *event)
{
    json_t *blow = blow_behind(folding, event);

    if (blow)
        copy_field(blow, event_is(event, "resist") ? "resisted" : "weakness", event, "amount");
    return blow;
}

static bool fold_kill(const Folding *folding, json_t *event)
{
    json_t *blow = blow_behind(folding, event);

    if (kind_is_boss(folding->legend, json_text(event, "kind")))
        event_set_flag(event, "boss", true);
    else if (kind_explodes(folding->legend, json_text(event, "kind")))
        event_set_flag(event, "explodes", true);
    if (!blow || json_at(event, "boss") || json_at(event, "explodes"))
        return false;
    event_set_flag(blow, "killed", true);
    copy_field(blow, "xp", event, "xp");
    copy_field(blow, "gold", event, "gold");
    json_object_del(blow, "inflicts");
    return true;
}

static void add_inflicted(json_t *event, const char *id)
{
    if (!json_at(event, "inflicts"))
        json_object_set_new(event, "inflicts", json_array());
    if (!json_lists(json_at(event, "inflicts"), id))
        json_array_append_new(json_at(event, "inflicts"), json_string(id));
}

/* The blow or the effect that befell the same victim in the same act, which may have struck others since. */
static json_t *earlier_in_act(const Folding *folding, const json_t *event)
{
    const json_t *next = NULL;

    for (size_t back = 0; back < LOOK_BACK; back++) {
        json_t *prior = told_before(folding, back);
        const bool is_blow = event_is(prior, "hit") || event_is(prior, "hurt");

        if (is_blow && next &&
            !(events_agree(prior, next, "by") && (events_agree(prior, next, "other") || json_at(prior, "slams"))))
            break;
        if ((is_blow || event_is(prior, "effect_start")) && befell_the_same(prior, event))
            return json_at(prior, "settled") ? NULL : prior;
        if (is_blow)
            next = prior;
        else if (!event_is(prior, "tile") && !event_is(prior, "interrupt") && !event_is(prior, "notice") &&
                 !event_is(prior, "effect_start"))
            break;
    }
    return NULL;
}

static bool fold_effect(const Folding *folding, json_t *event)
{
    const char *id = json_text(event, "effect");
    const bool on_monster = json_at(event, "enemy");
    json_t *prior = earlier_in_act(folding, event);

    if (!effect_state(folding->legend, id, on_monster).text[0])
        return false;
    /* The player is told how long an effect lasts, in a sentence of its own, unless a monster's blow left it. */
    const bool by_blow = (event_is(prior, "hit") || (event_is(prior, "hurt") && blow_has_attacker(prior))) &&
                         json_amount(prior, "damage") && effect_is_harmful(folding->legend, id);
    const bool folds = by_blow || (on_monster && event_is(prior, "effect_start") && json_at(prior, "inflicts"));

    add_inflicted(folds ? prior : event, id);
    return folds;
}

/* A step needs no words. What comes to the walker after it is the ground's doing, and not the last blow's. */
static bool fold_step(const Folding *folding, json_t *event)
{
    json_t *prior = earlier_in_act(folding, event);

    if (prior)
        event_set_flag(prior, "settled", true);
    return true;
}

static bool fold_collision(const Folding *folding, json_t *event)
{
    const json_t *prior = told_before(folding, 0);

    if (event_is(prior, "push") && befell_the_same(prior, event) && !json_at(prior, "swaps") &&
        !json_at(prior, "extras"))
        untell(folding, 0);
    return false;
}

/* An event does not say which it is, but the latest act may be able to do only one. */
static bool is_pull(const Folding *folding)
{
    static const char *const SOURCES[][2] = {{"move", "moves"}, {"skill", "skills"}, {"item", "items"}};

    for (size_t back = 0; back < LOOK_BACK; back++) {
        const json_t *prior = told_before(folding, back);

        for (int i = 0; i < COUNT_OF(SOURCES); i++) {
            const json_t *act = legend_figures(folding->legend, SOURCES[i][1], json_text(prior, SOURCES[i][0]));

            if (act)
                return figures_mention(act, "pull") && !figures_mention(act, "push");
        }
        if (json_text_is(prior, "by", "melee"))
            return event_is(prior, "hit") && !json_at(prior, "other") && folding->weapon_pulls;
    }
    return false;
}

/* As a bat does, after its bite. */
static bool is_recoil(const Folding *folding, const json_t *event)
{
    const json_t *blow = told_before(folding, event_is(told_before(folding, 0), "heal"));
    const json_t *step = NULL;

    if (!event_is_harm(blow) || json_amount(blow, event_victim(blow) ? "other" : "enemy") != event_victim(event))
        return false;
    JSON_EACH (step, json_at(legend_figures(folding->legend, "enemies", json_text(event, "kind")), "on.hit"))
        if (json_at(step, "push") && json_text_is(step, "who", "self"))
            return true;
    return false;
}

static bool fold_push(const Folding *folding, json_t *event)
{
    json_t *prior = told_before(folding, 0);

    event_set_flag(event, "recoils", is_recoil(folding, event));
    event_set_flag(event, "pulled", is_pull(folding));
    if (!event_is(prior, "push") || json_at(prior, "swaps") ||
        !point_equal(json_point(prior), json_point(json_at(event, "from"))))
        return false;
    if (befell_the_same(prior, event)) {
        copy_field(prior, "x", event, "x");
        copy_field(prior, "y", event, "y");
        return true;
    }
    if (!point_equal(json_point(event), json_point(json_at(prior, "from"))))
        return false;
    set_other(prior, event_victim(event) ? event : prior);
    event_set_flag(prior, "on_player", !event_victim(event) || !event_victim(prior));
    event_set_flag(prior, "swaps", true);
    return true;
}

/* The summons of the monster that the event befell, if it has only just come. */
static json_t *summons_behind(const Folding *folding, const json_t *event)
{
    for (size_t back = 0; back < LOOK_BACK; back++) {
        json_t *prior = told_before(folding, back);

        if (event_is(prior, "summon") && befell_the_same(prior, event))
            return prior;
        if (!event_is(prior, "summon") && !event_is(prior, "effect_start") && !event_is(prior, "vanish"))
            break;
    }
    return NULL;
}

static bool fold_raise(const Folding *folding, json_t *event)
{
    json_t *summons = summons_behind(folding, event);

    if (summons && json_text_is(event, "figure", "attack"))
        event_set_number(summons, "attack", json_amount(event, "value"));
    else if (summons && json_text_is(event, "figure", "max_hp"))
        event_set_number(summons, "max_hp", json_amount(event, "value"));
    else
        return false;
    return true;
}

static bool fold_heal(const Folding *folding, json_t *event)
{
    json_t *prior = told_before(folding, 0);
    const bool by_item = (event_is(prior, "use") || event_is(prior, "pickup")) && json_at(event, "item");

    if (summons_behind(folding, event))
        return true;
    if (json_at(event, "enemy")) {
        const json_t *figures = legend_figures(folding->legend, "enemies", json_text(event, "kind"));

        event_set_flag(event, "clings",
                       figures_mention(json_at(figures, "on.dying"), "heal") && blow_behind(folding, event) &&
                           !json_at(event, "move") && !json_at(event, "effect"));
        return false;
    }
    if (!by_item && !(event_is(prior, "buy") && json_at(event, "ware")))
        return json_at(event, "skill") && replace_opening(folding, event);
    copy_field(prior, "healed", event, "amount");
    return true;
}

static bool fold_identity(const Folding *folding, json_t *event)
{
    json_t *prior = told_before(folding, 0);

    if (!event_is(prior, "use") || !json_text_is(prior, "item", json_text(event, "look")))
        return false;
    copy_field(prior, "look", event, "look");
    copy_field(prior, "item", event, "item");
    event_set_flag(prior, "identified", true);
    return true;
}

static bool fold_shatter(const Folding *folding, json_t *event)
{
    json_t *prior = told_before(folding, 0);

    if (!event_is(prior, "throw") || !events_agree(prior, event, "item"))
        return false;
    event_set_flag(prior, "shatters", true);
    return true;
}

/* What was bought, or the key that a door took. */
static bool fold_item(const Folding *folding, json_t *event)
{
    json_t *prior = told_before(folding, 0);

    if (!event_is(prior, event_is(event, "receive") ? "buy" : "bump") || json_at(prior, "item"))
        return false;
    copy_field(prior, "item", event, "item");
    copy_field(prior, "count", event, "count");
    return true;
}

/* "You open the door" has said it all. */
static bool fold_opening(const Folding *folding, json_t *event)
{
    const json_t *prior = told_before(folding, 0);

    return event_is(prior, "bump") && point_equal(json_point(prior), json_point(event)) &&
           tile_opens_to(folding->legend, json_text(prior, "tile"), json_text(event, "tile"));
}

static bool fold_summons(const Folding *folding, json_t *event)
{
    const json_t *prior = told_before(folding, 0);

    if (event_is(prior, "summon") && events_agree(prior, event, "kind"))
        copy_other(event, prior);
    if (json_at(event, "ally") && (event_is(prior, "skill") || json_at(prior, "called")))
        event_set_flag(event, "called", true);
    if (json_at(event, "ally") && event_is(prior, "skill")) {
        untell(folding, 0);
    } else if (event_is(prior, "unleash")) {
        set_other(event, prior);
        untell(folding, 0);
    }
    return false;
}

static const struct {
    const char *type;
    Fold *fold;
} FOLDS[] = {{"hit", fold_blow},
             {"hurt", fold_blow},
             {"dodge", replace_opening},
             {"resist", fold_resistance},
             {"weakness", fold_resistance},
             {"kill", fold_kill},
             {"effect_start", fold_effect},
             {"collide", fold_collision},
             {"push", fold_push},
             {"heal", fold_heal},
             {"raise", fold_raise},
             {"identify", fold_identity},
             {"shatter", fold_shatter},
             {"receive", fold_item},
             {"lose", fold_item},
             {"tile", fold_opening},
             {"summon", fold_summons},
             {"move", fold_step},
             {"enemy_move", fold_step}};

/* Whether nothing follows the first event but what any turn may bring. */
static bool first_is_idle(const json_t *events)
{
    static const char *const TYPES[] = {"notice", "give_up", "effect_end", "suffer", "announce", NULL};
    const json_t *event = NULL;

    JSON_EACH (event, events)
        if (event_index > 0 && names_find(TYPES, json_text(event, "type")) < 0)
            return false;
    return true;
}

static bool weapon_pulls(const Scene *scene)
{
    const json_t *stack = NULL;

    JSON_EACH (stack, json_at(scene->state, "player.pack"))
        if (json_is_true(json_at(stack, "worn")) &&
            figures_mention(json_at(legend_figures(scene->legend, "items", json_text(stack, "kind")), "melee"), "pull"))
            return true;
    return false;
}

json_t *events_folded(const Scene *scene, json_t *events)
{
    Folding folding = {scene->legend, json_array(), NULL, weapon_pulls(scene)};
    json_t *event = NULL;

    JSON_EACH (event, events) {
        bool folded = false;

        folding.next = json_array_get(events, event_index + 1);
        for (int i = 0; i < COUNT_OF(FOLDS); i++)
            if (event_is(event, FOLDS[i].type))
                folded = FOLDS[i].fold(&folding, event);
        if (!folded)
            json_array_append(folding.told, event);
    }
    event = json_array_get(folding.told, 0);
    if (event_is(event, "use"))
        event_set_flag(event, "idle", first_is_idle(folding.told));
    return folding.told;
}
