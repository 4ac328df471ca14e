/* What a state and a preview promise is what then happens. */
#include "trial.h"

#include "acts.h"
#include "play/play.h"
#include "play/view/forecast.h"
#include "play/view/observe.h"
#include "wire/command_text.h"
#include "wire/view_json.h"

#define AS_EVENT_NAME(symbol, name, ...) name,
static const char *const EVENT_NAMES[] = {EVENT_TYPES(AS_EVENT_NAME)};

static Preview preview;

void check_actions(Trial *trial)
{
    const Game *game = trial->session->game;
    const Actions *actions = &trial->actions;

    for (int i = 0; i < actions->count; i++) {
        const Turn turn = turn_of(game->rules, actions->list[i].command);
        Command parsed;
        Refusal refusal = command_parse(game->rules, turn.line, &parsed);

        refusal = refusal ? refusal : game_check(game, &parsed);
        if (refusal)
            trial_fault(trial, REFUSAL_CODES[refusal], "%s is listed, and refused", turn.line);
    }
    trial_count(trial, TALLY_ACTIONS, actions->count);
}

/* From `first` on, the events must begin with those foretold. */
static bool expect_start(Trial *trial, const char *about, const Events *foretold, const Events *events, int first)
{
    const Rules *rules = trial->session->game->rules;
    Buffer expected = {0};
    Buffer actual = {0};
    bool same = true;

    for (int i = 0; i < foretold->count && same; i++) {
        const bool happened = first + i < events->count;
        Event event = foretold->list[i];

        /* dx-protocol(7) says that it is rolled later. */
        if (happened && event.type == EVENT_KILL)
            event.gold = events->list[first + i].gold;
        events_write(rules, &(Events){.list = &event, .count = 1}, false, &expected);
        events_write(rules, &(Events){.list = happened ? &events->list[first + i] : NULL, .count = happened}, false,
                     &actual);
        same = trial_expect_same(trial, EVENT_NAMES[foretold->list[i].type], about, &expected, &actual);
    }
    buffer_free(&expected);
    buffer_free(&actual);
    return same;
}

static void check_target(Trial *trial, const char *line, const Actor *before, const Game *after)
{
    const Actor *enemy = floor_find_enemy(&after->floor, before->id);
    PreviewTarget told = {0};
    Amount damage = 0;

    for (int i = 0; i < preview.target_count; i++)
        if (preview.targets[i].id == before->id)
            told = preview.targets[i];
    for (const Event *event = after->events.list; event < after->events.list + after->events.count; event++)
        if (event->enemy == before->id && (event->type == EVENT_HIT || event->type == EVENT_TRAP))
            damage = amount_add(damage, event->amount);
    if (told.damage != damage || told.kills != (enemy->hp == 0))
        trial_fault(trial, "damage", "%s: enemy %d was to take %lld, and took %lld, which left %lld", line, before->id,
                    (long long)told.damage, (long long)damage, (long long)enemy->hp);
    if (!point_equal(told.moved ? told.landing : before->at, enemy->at))
        trial_fault(trial, "landing", "%s: enemy %d ended at %d,%d", line, before->id, enemy->at.x, enemy->at.y);
    trial_count(trial, TALLY_TARGETS, told.id != 0);
    trial_count(trial, TALLY_LANDINGS, told.moved);
}

/* Where everyone is once the action is done, and before anyone answers it. */
static void check_targets(Trial *trial, const char *line, const Command *command)
{
    const Game *game = trial->session->game;
    Game *copy = copy_known_game(trial);

    perform_alone(copy, command);
    for (int i = 0; i < game->floor.enemy_count; i++)
        if (in_sight(game, game->floor.enemies[i].at))
            check_target(trial, line, &game->floor.enemies[i], copy);
    if (!preview.lands_unseen &&
        !point_equal(preview.lands ? preview.landing : game->run.player.actor.at, copy->run.player.actor.at))
        trial_fault(trial, "own_landing", "%s: the player ended elsewhere", line);
}

static void check_one_preview(Trial *trial, Command command)
{
    const Game *game = trial->session->game;
    const Turn turn = turn_of(game->rules, command);

    const Refusal foretold = game_preview(game, &command, &preview);

    if (foretold == REFUSED_NO_PREVIEW)
        return;
    Game *copy = copy_known_game(trial);
    const Refusal refusal = game_play(copy, &command);

    trial_count(trial, TALLY_PREVIEWS, 1);
    if (foretold != game_check(game, &command) && foretold != refusal)
        trial_fault(trial, "refusal", "%s: the preview gave '%s', and the command '%s'", turn.line,
                    REFUSAL_CODES[foretold], REFUSAL_CODES[game_check(game, &command)]);
    if (foretold || refusal)
        return;
    if (preview.stunned != (copy->events.count && copy->events.list[0].type == EVENT_STUNNED))
        trial_fault(trial, "stunned", "%s: the preview was wrong about the loss of the turn", turn.line);
    if (!preview.rehearsed || !preview.certain)
        return;
    trial_count(trial, TALLY_OUTCOMES, 1);
    if (expect_start(trial, turn.line, &preview.outcome, &copy->events, 0))
        check_targets(trial, turn.line, &command);
}

/* Each is played on a copy without what is unseen, so that nothing unseen takes part. */
void check_preview(Trial *trial)
{
    const uint64_t hash = session_hash(trial->session);

    check_one_preview(trial, trial->command);
    check_one_preview(trial, random_action(&trial->actions, &trial->random));
    check_one_preview(trial, random_aimed(trial->session->game, &trial->random));
    if (session_hash(trial->session) != hash)
        trial_fault(trial, "changed", "a preview changed the game");
}

static bool is_in_reach(Point at)
{
    for (int i = 0; i < preview.reach_count; i++)
        if (point_equal(preview.reach[i], at))
            return true;
    return false;
}

void check_reach(Trial *trial)
{
    enum { AROUND = 8 };
    const Game *game = trial->session->game;
    Command command = random_aimable(game, &trial->random);
    const Refusal unaimed = game_preview(game, &command, &preview);

    command.has_at = true;
    FOR_EACH_WITHIN (point, game->run.player.actor.at, AROUND) {
        if (!size_contains(game->known.size, point))
            continue;
        command.at = point;
        const Refusal refusal = game_check(game, &command);
        const bool listed = is_in_reach(point);

        /* A refusal that holds whatever the aim may come first. */
        if (listed ? refusal == REFUSED_OUT_OF_REACH
                   : !refusal || (preview.aimable && !unaimed && refusal != REFUSED_OUT_OF_REACH))
            trial_fault(trial, listed ? "listed" : "unlisted", "%s gave '%s'", turn_of(game->rules, command).line,
                        REFUSAL_CODES[refusal]);
        trial_count(trial, TALLY_IN_REACH, listed && !refusal);
        trial_count(trial, TALLY_OUT_OF_REACH, refusal == REFUSED_OUT_OF_REACH);
    }
}

/* The player waits and the other monsters have no energy, so it is the next event unless a hook or an effect's is. */
static void check_intent(Trial *trial, const Sighting *sighting)
{
    const Game *game = trial->session->game;
    const Intent *intent = &sighting->intent;
    const Command wait = command_of(VERB_WAIT);
    Game *copy = copy_known_game(trial);
    Point at = game->run.player.actor.at;
    Amount damage = 0;

    for (int i = 0; i < copy->floor.enemy_count; i++)
        if (copy->floor.enemies[i].id != sighting->id)
            copy->floor.enemies[i].energy = -MOST_SPEED;
    game_play(copy, &wait);
    const Event *events = copy->events.list;

    if (copy->events.count < 2 || events[1].type != EVENT_UNLEASH || events[1].enemy != sighting->id ||
        events[1].move != intent->move)
        return;
    if (intent->turns > 1)
        trial_fault(trial, "early", "enemy %d had %d turns to go", sighting->id, intent->turns);
    const Events *expected = certain_events_of_move(game, sighting->id);

    if (!expected || !expect_start(trial, "wait", expected, &copy->events, 1))
        return;
    for (const Event *event = events + 1; event <= events + expected->count; event++) {
        if (event->type == EVENT_HURT || (event->type == EVENT_TRAP && !event->enemy))
            damage = amount_add(damage, event->amount);
        if (event->type == EVENT_MOVE || (event->type == EVENT_PUSH && !event->enemy))
            at = event->at;
    }
    if (damage != intent->damage ||
        !point_equal(at, intent->moves_player ? intent->landing : game->run.player.actor.at))
        trial_fault(trial, "figures", "enemy %d was to deal %lld, and dealt %lld, leaving the player at %d,%d",
                    sighting->id, (long long)intent->damage, (long long)damage, at.x, at.y);
    trial_count(trial, TALLY_INTENTS, 1);
}

void check_intents(Trial *trial)
{
    enum { MOST_CHECKED = 4 };
    View *view = trial->session->view;
    int checked = 0;

    game_view(trial->session->game, VIEW_SHEET, view);
    for (int i = 0; i < view->enemy_count && view->mode == MODE_PLAY; i++)
        if (view->enemies[i].intent.announced && checked++ < MOST_CHECKED)
            check_intent(trial, &view->enemies[i]);
}
