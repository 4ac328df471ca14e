/* --plain: the game as typed commands and lines of text. */
#include "dx-tui/plain/chinese_commands.h"
#include "dx-tui/plain/console.h"
#include "dx-tui/plain/typed_commands.h"
#include "text/aim.h"
#include "text/monsters.h"
#include "text/narrate.h"
#include "text/plain_preview.h"
#include "text/risks.h"
#include "text/story.h"
#include "text/surroundings.h"
#include "text/travel.h"

typedef struct {
    App *app;
    Console console;
    Scene scene;
    Lines lines;
    Phrase aimed;          /* a command whose preview is on its way, to show whether it needs a question */
    Phrase held;           /* a command that was typed in place of an answer */
    bool stepping, at_end; /* of a replay: the last request was to go on; there is no further to go */
} PlainGame;

static const char *ask(PlainGame *game)
{
    console_print(&game->console, &game->lines);
    return console_ask(&game->console, game->app->states.fd);
}

static Phrase understand(const PlainGame *game, const char *line)
{
    return command_from_chinese(&game->scene, plain_tidy(line).text);
}

/* The screen shows where a bolt would stop before it is let go. A listener has to be asked. */
static Phrase warn_of_blocker(const Scene *scene, const char *command)
{
    Phrase act;
    Point at;

    if (!aim_split(command, &act, &at) || !scene_lists(scene, "actions", command))
        return printable("");
    const json_t *enemy = scene_thing_at(scene, LAYER_ENEMIES, at);
    const json_t *thing = aim_blocker(scene, act.text, at);

    return phrase_with(thing && !monster_is_threat(thing) ? _("The {body} is in the way of the {name}") : "", "body",
                       phrase(scene->legend, "{kind}", thing).text, "name", phrase(scene->legend, "{kind}", enemy).text,
                       NULL);
}

static bool is_no(const char *reply)
{
    return names_find((const char *[]){"", "no", "n", "stay", NULL}, reply) >= 0;
}

/*
 * In a game of position, where questions are many, one stands while the player looks about. Another command takes the
 * place of a risky act, but a choice waits for its answer, lest it be walked away from unawares.
 */
static bool hear_yes(PlainGame *game, const char *question, bool is_choice)
{
    for (;;) {
        lines_add(&game->lines, PLAIN, question);
        const char *line = ask(game);
        const Phrase reply = understand(game, line ? line : "");

        if (strcmp(reply.text, "yes") == 0)
            return true;
        if (is_no(reply.text))
            break;
        if (!json_at(game->scene.legend, LEGEND_TILE_AIM)) {
            lines_add(&game->lines, PLAIN,
                      _("You do not do it, for only yes would. If that was a command, type it again."));
            return false;
        }
        if (plain_answer(&game->scene, &game->lines, reply.text))
            continue;
        if (strcmp(reply.text, "quit") == 0 || (!is_choice && strcmp(reply.text, "y") != 0)) {
            game->held = reply;
            break;
        }
        lines_add(&game->lines, PLAIN, _("Answer first, with yes or no."));
    }
    lines_add(&game->lines, PLAIN, _("You do not do it."));
    return false;
}

static bool is_sure(PlainGame *game, const char *command)
{
    const Phrase risk = risk_warning(&game->scene, command);
    const Phrase warning = risk.text[0] ? risk : warn_of_blocker(&game->scene, command);

    if (!warning.text[0])
        return true;
    const bool is_choice = risk_explain(&game->scene, command, &game->lines);
    const char *pattern =
        is_choice ? _("{warning}. Type yes to do it.") : _("{warning}. Type yes to do it all the same.");

    return hear_yes(game, phrase_with(pattern, "warning", warning.text, NULL).text, is_choice);
}

/* False at the end of input. */
static bool hear_command(PlainGame *game, Phrase *typed)
{
    *typed = game->held;
    game->held = printable("");
    if (typed->text[0])
        return true;
    const char *line = ask(game);

    if (line)
        *typed = understand(game, line);
    return line != NULL;
}

static Phrase next_command(PlainGame *game)
{
    const Phrase aimed = game->aimed;

    game->aimed = printable("");
    if (aimed.text[0] && !json_is_object(json_at(game->scene.state, "error")) && is_sure(game, aimed.text))
        return aimed;
    const Order onward = order_to_lock(&game->scene);

    if (onward.command.text[0])
        return onward.command;
    if (preview_to_follow(&game->scene).text[0])
        return preview_to_follow(&game->scene);
    for (Phrase typed; hear_command(game, &typed);) {
        const Phrase command = plain_translate(&game->scene, &game->lines, typed.text);

        if (risk_needs_preview(&game->scene, command.text)) {
            game->aimed = command;
            return phrase_with("preview {command}", "command", command.text, NULL);
        }
        if (command.text[0] && is_sure(game, command.text))
            return command;
    }
    return printable("quit");
}

static void tell_replay_help(Lines *lines)
{
    lines_add(lines, PLAIN,
              _("Enter steps on. You can also type previous, next-floor, previous-floor, first, last or quit."));
}

/* In a replay the engine's place is taken by dx-replay, which has commands of its own. */
static Phrase next_request(PlainGame *game)
{
    static const char *const REQUESTS[] = {"next",  "previous", "next-floor", "previous-floor",
                                           "first", "last",     "quit",       NULL};

    for (const char *line = ask(game); line; line = ask(game)) {
        const Phrase request = *line ? understand(game, line) : printable("next");

        game->stepping = strcmp(request.text, "next") == 0 || strcmp(request.text, "next-floor") == 0;
        if (strcmp(request.text, "q") == 0 || (game->stepping && game->at_end))
            break;
        if (names_find(REQUESTS, request.text) >= 0)
            return request;
        if (strcmp(request.text, "help") == 0 || strcmp(request.text, "?") == 0 ||
            !plain_answer(&game->scene, &game->lines, request.text))
            tell_replay_help(&game->lines);
    }
    return printable("quit");
}

/* For a state that has nothing else to tell. */
static const char *describe_quiet_state(const PlainGame *game, const Scene *before)
{
    if (scene_mode_is(&game->scene, "quit"))
        return game->app->role == ROLE_REPLAY ? _("A sitting ended here.") : _("The game is saved.");
    if (json_amount(game->scene.state, "turn") > json_amount(before->state, "turn"))
        return _("Time passes.");
    return _("Nothing has changed.");
}

/* What is typed for the actions whose names are not commands as they stand. */
static void name_commands(Scene *scene)
{
    json_t *names = json_pack("{ss ss ss ss ss ss}", "fight", "attack", "sheet", "status", "aim", "preview", "steady",
                              "aim", "yes", "y", "no", "stay");

    for (int slot = 1; slot <= MAX_SLOTS; slot++)
        json_object_set_new(names, phrase_with("skill{slot}", "slot", numeral(slot).text, NULL).text,
                            json_string(phrase_with(_("{slot} at PLACE"), "slot", numeral(slot).text, NULL).text));
    story_name_keys(scene, names);
    json_decref(names);
}

static void take_state(PlainGame *game, json_t *state)
{
    Scene before = scene_advance(&game->scene, state);
    const bool replaying = game->app->role == ROLE_REPLAY;
    const bool repeated = replaying && json_equal(state, before.state);

    if (json_at(state, "legend"))
        name_commands(&game->scene);
    if (game->aimed.text[0]) {
        if (json_is_object(json_at(state, "error")))
            lines_add(&game->lines, PLAIN, narrate_refusal(&game->scene).text);
        scene_free(&before);
        return;
    }
    if (!before.state && replaying)
        tell_replay_help(&game->lines);
    else if (!before.state)
        lines_add(&game->lines, PLAIN, _("Type help for the commands."));
    if (!before.state && !replaying && json_at(game->scene.legend, "teaches"))
        lines_add(&game->lines, PLAIN, _("Give a place as it is told, such as: 3 east 1 north"));
    if (before.state && json_text_is(state, "command", "state"))
        tell_surroundings(&game->scene, &game->lines);
    else if (!repeated)
        tell_changes(&game->scene, &before, &game->lines);
    game->at_end = json_is_true(json_at(state, "last")) || (repeated && game->stepping);
    if (game->at_end)
        lines_add(&game->lines, PLAIN, _("The replay is at its end. Enter closes it."));
    if (game->lines.count == 0)
        lines_add(&game->lines, PLAIN, describe_quiet_state(game, &before));
    scene_free(&before);
}

bool run_plain(App *app, Error *error)
{
    PlainGame game = {.app = app};
    Document state;
    ReadResult result = READ_OK;

    if (!console_open(&game.console, app, error))
        return false;
    while ((result = read_state(app, &state, error)) == READ_OK) {
        if (app->role == ROLE_WATCH && state_is_imagined(state.root))
            json_decref(state.root);
        else
            take_state(&game, state.root);
        if (app->role == ROLE_WATCH) {
            send_line(state.text, state.length);
        } else if (app->role == ROLE_REPLAY || !scene_is_over(&game.scene)) {
            const Phrase command = app->role == ROLE_REPLAY ? next_request(&game) : next_command(&game);
            send_line(command.text, strlen(command.text));
        }
        console_print(&game.console, &game.lines);
        if (app->role == ROLE_WATCH && game.console.write_error)
            break;
    }
    scene_free(&game.scene);
    return console_close(&game.console, result == READ_FAILED ? &(Error){0} : error) && result != READ_FAILED;
}
