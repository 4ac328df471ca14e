#include "text/status.h"

#include "text/monsters.h"

/* The `most` of a counter whose rules give none. */
enum { UNBOUNDED = 1000000 };

int list_counters(const Scene *scene, const json_t *bearer, Counter counters[MAX_COUNTERS])
{
    const char *id = NULL;
    json_t *entry = NULL;
    int count = 0;

    json_object_foreach (json_at(scene->legend, "counters"), id, entry) {
        const json_t *figures = legend_figures(scene->legend, "counters", id);
        const Amount value = json_amount(json_object_get(json_at(bearer, "counters"), id), "");
        const Amount most = json_amount(figures, "most");

        if (count < MAX_COUNTERS && !json_is_true(json_at(figures, "hidden")))
            counters[count++] =
                (Counter){id, entry, value, most < UNBOUNDED ? most : 0,
                          !value && !json_amount(figures, "start") && json_amount(figures, "each_turn") <= 0};
    }
    return count;
}

Phrase describe_counter(const Counter *counter)
{
    return phrase_with(counter->most ? "{name} {value}/{most}" : "{name} {value}", "name",
                       entry_text(counter->entry, "name").text, "value", numeral(counter->value).text, "most",
                       numeral(counter->most).text, NULL);
}

/* An effect of that name, or one that gives no flag but this. */
static bool has_effect_for(const json_t *legend, const json_t *bearer, const char *name, Flag flag)
{
    const json_t *effect = NULL;

    JSON_EACH (effect, json_at(bearer, "effects")) {
        const json_t *figures = legend_figures(legend, "effects", json_text(effect, "id"));

        if (strcmp(legend_name(legend, "effects", json_text(effect, "id")).text, name) == 0 ||
            (json_array_size(json_at(figures, "flags")) == 1 && bearer_has_flag(figures, flag)))
            return true;
    }
    return false;
}

Phrase describe_flags(const json_t *bearer)
{
    return describe_flags_beyond_effects(NULL, bearer);
}

Phrase describe_flags_beyond_effects(const json_t *legend, const json_t *bearer)
{
    /* A monster's role and what it is doing tell that it is inert or asleep, and a thing never walks.
     * The map marks where the unheard would be noticed. */
    static const char *const WORDS[] = {[FLAG_FLOATS] = N_("floating"),
                                        [FLAG_SWIMS] = N_("swimmer"),
                                        [FLAG_WARY] = N_("wary of traps"),
                                        [FLAG_HANDLESS] = N_("cannot open doors"),
                                        [FLAG_STEADFAST] = N_("immovable"),
                                        [FLAG_ROOTED] = N_("rooted"),
                                        [FLAG_SILENCED] = N_("silenced"),
                                        [FLAG_DISARMED] = N_("disarmed"),
                                        [FLAG_INVULNERABLE] = N_("invulnerable"),
                                        [FLAG_UNNOTICED] = N_("unnoticed"),
                                        [FLAG_BLIND] = N_("blind"),
                                        [FLAG_ASLEEP] = N_("asleep"),
                                        [FLAG_AFRAID] = N_("afraid"),
                                        [FLAG_CHARMED] = N_("charmed"),
                                        [FLAG_FRENZIED] = N_("frenzied"),
                                        [FLAG_SINGLES_OUT] = N_("intent on you")};
    const bool is_monster = json_at(bearer, "kind") != NULL;
    Phrase list = {""};

    for (int flag = 0; FLAG_NAMES[flag]; flag++) {
        if (flag == FLAG_INERT || flag == FLAG_UNHEARD || (flag == FLAG_ASLEEP && is_monster) ||
            (flag == FLAG_WARY && bearer_has_flag(bearer, FLAG_INERT)) || !bearer_has_flag(bearer, (Flag)flag))
            continue;
        const char *word = flag < COUNT_OF(WORDS) && WORDS[flag] ? _(WORDS[flag]) : FLAG_NAMES[flag];

        if (!legend || !has_effect_for(legend, bearer, word, (Flag)flag))
            phrase_list(&list, word);
    }
    return list;
}

static bool thing_renews(const Scene *scene, const json_t *thing, const char *id, Point at)
{
    const json_t *figures = legend_figures(scene->legend, "enemies", json_text(thing, "kind"));
    const json_t *step = json_find(json_at(figures, "on.turn"), "effect", id);
    const json_t *condition = json_array_get(json_at(step, "if"), 0);

    return json_text_is(step, "who", "player") && distance(json_point(thing), at) <= json_amount(condition, "near");
}

bool effect_is_renewed(const Scene *scene, const json_t *bearer, const json_t *effect)
{
    const char *id = json_text(effect, "id");
    const Point at = json_point(bearer);
    const Ground *ground = scene_ground(scene, at);
    const json_t *thing = NULL;

    if (json_text_is(scene_tile_figures(scene, at), "effect", id) &&
        (ground->tall || !bearer_has_flag(bearer, FLAG_FLOATS)))
        return true;
    if (json_at(bearer, "kind"))
        return false;
    JSON_EACH (thing, json_at(scene->state, "enemies"))
        if (thing_renews(scene, thing, id, at))
            return true;
    return false;
}

/* The step, at any depth, that gives an effect once this counter is high enough; or NULL. */
static const json_t *find_threshold(const json_t *steps, const char *counter)
{
    const json_t *step = NULL;

    JSON_EACH (step, steps) {
        const json_t *condition = json_find(json_at(step, "if"), "counter", counter);
        const json_t *first = json_array_get(json_at(step, "do"), 0);
        const json_t *inner = find_threshold(json_at(step, "do"), counter);

        if (inner)
            return inner;
        if (json_at(condition, "at_least") && !json_at(condition, "not") && json_at(first, "effect"))
            return step;
    }
    return NULL;
}

static bool announces_moves(const Scene *scene, const json_t *figures)
{
    const json_t *tactic = NULL;

    JSON_EACH (tactic, json_at(figures, "behavior"))
        if (json_amount(legend_figures(scene->legend, "moves", json_text(tactic, "cast")), "windup"))
            return true;
    return false;
}

/* What a move that hits nobody adds to the counter: the `else` of a hook on casting, which may spare bosses. */
static Amount count_for_miss(const Scene *scene, const json_t *figures, const char *counter)
{
    const json_t *hook = json_array_get(json_at(scene->legend, "rulebook.monsters.on.cast"), 0);
    const json_t *step = json_find(json_at(hook, "else"), "count", counter);
    const json_t *condition = NULL;

    JSON_EACH (condition, json_at(json_array_get(json_at(hook, "if"), 0), "any"))
        if (json_at(condition, "boss") && json_is_true(json_at(figures, "boss")))
            return 0;
    return step && announces_moves(scene, figures) ? json_amount(json_array_get(json_at(step, "add.base"), 0), "") : 0;
}

static const char *countdown_pattern(Amount left, Amount by_miss)
{
    enum { SOON = 4 };

    if (left <= by_miss)
        return left == 1 ? _("{effect} if you dodge its move or run 1 step")
                         : _("{effect} if you dodge its move or run {steps} steps");
    if (left > SOON)
        return "";
    return left == 1 ? _("{effect} if you run 1 more step") : _("{effect} if you run {steps} more steps");
}

Phrase describe_countdown(const Scene *scene, const json_t *enemy)
{
    const char *counter = NULL;
    json_t *value = NULL;

    if (!monster_is_threat(enemy) || !monster_has_noticed(enemy))
        return printable("");
    json_object_foreach (json_at(enemy, "counters"), counter, value) {
        const json_t *figures = legend_figures(scene->legend, "enemies", json_text(enemy, "kind"));
        const json_t *own = find_threshold(json_at(figures, "on.step"), counter);
        const json_t *step = own ? own : find_threshold(json_at(scene->legend, "rulebook.monsters.on.step"), counter);
        const json_t *first = json_array_get(json_at(step, "do"), 0);
        const json_t *condition = json_find(json_at(step, "if"), "counter", counter);
        const char *id = json_text(first, "effect");
        const Amount left = json_amount(condition, "at_least") - json_amount(value, "");

        if (step && left > 0 && !json_lists(json_at(figures, "immune"), id) &&
            !json_find(json_at(enemy, "effects"), "id", id))
            return phrase_with(countdown_pattern(left, count_for_miss(scene, figures, counter)), "effect",
                               legend_name(scene->legend, "effects", id).text, "steps", numeral(left).text, NULL);
    }
    return printable("");
}

/* A figure is one number, or a list whose last serves for the levels beyond it. */
static Amount at_level(const json_t *figure, int level)
{
    const int levels = (int)json_array_size(figure);

    return json_amount(levels ? json_array_get(figure, (size_t)between(1, levels, level) - 1) : figure, "");
}

static Amount count_in_pack(const Scene *scene, const char *kind)
{
    const json_t *stack = NULL;
    Amount count = 0;

    JSON_EACH (stack, json_at(scene->state, "player.pack"))
        if (json_text_is(stack, "kind", kind))
            count = amount_add(count, json_amount(stack, "count"));
    return count;
}

static Phrase lack_of(const char *name, Amount needed, Amount held)
{
    return phrase_with(needed > held ? _("needs {cost} {name}") : "", "cost", numeral(needed).text, "name", name, NULL);
}

static Phrase lack_for_cost(const Scene *scene, const json_t *cost, int level)
{
    const json_t *player = json_at(scene->state, "player");
    const Amount amount = json_at(cost, "amount") ? at_level(json_at(cost, "amount"), level) : 1;

    if (json_at(cost, "counter"))
        return lack_of(phrase(scene->legend, "{counter}", cost).text, amount,
                       json_amount(json_object_get(json_at(player, "counters"), json_text(cost, "counter")), ""));
    if (json_at(cost, "item"))
        return lack_of(phrase(scene->legend, "{item}", cost).text, amount,
                       count_in_pack(scene, json_text(cost, "item")));
    if (json_at(cost, "gold"))
        return lack_of(_("gold"), at_level(json_at(cost, "gold"), level), json_amount(player, "gold"));
    if (json_at(cost, "hp"))
        return lack_of(_("HP"), amount_add(at_level(json_at(cost, "hp"), level), 1), json_amount(player, "hp"));
    return lack_of(_("MP"), at_level(json_at(cost, "mp"), level), json_amount(player, "mp"));
}

Phrase describe_lack(const Scene *scene, const json_t *skill)
{
    const char *id = json_text(skill, "id");
    const int level = json_int(skill, "level");
    const json_t *figures = legend_figures(scene->legend, "skills", id);
    const json_t *cost = NULL;
    Phrase lack = lack_of(_("MP"), at_level(json_at(legend_entry(scene->legend, "skills", id), "mp"), level),
                          json_amount(scene->state, "player.mp"));

    JSON_EACH (cost, json_at(figures, "cost"))
        if (!lack.text[0])
            lack = lack_for_cost(scene, cost, level);
    return lack;
}
