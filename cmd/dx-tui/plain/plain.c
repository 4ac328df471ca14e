/* --plain: the game as typed commands and lines of text. */
#include "dx-tui/plain/console.h"
#include "dx-tui/plain/typed_commands.h"
#include "text/risks.h"
#include "text/surroundings.h"

typedef struct {
    App *app;
    Console console;
    Scene scene;
    Lines lines;
} PlainGame;

static const char *ask(PlainGame *game)
{
    console_print(&game->console, &game->lines);
    return console_ask(&game->console, game->app->states.fd);
}

static bool is_sure(PlainGame *game, const char *command)
{
    const Phrase warning = risk_warning(&game->scene, command);

    if (!warning.text[0])
        return true;
    lines_add(&game->lines, PLAIN,
              phrase_with(_("{warning}. Type yes to do it all the same."), "warning", warning.text, NULL).text);
    const char *line = ask(game);

    if (line && strcmp(plain_tidy(line).text, "yes") == 0)
        return true;
    lines_add(&game->lines, PLAIN, _("You do not do it."));
    return false;
}

static Phrase next_command(PlainGame *game)
{
    for (const char *line = ask(game); line; line = ask(game)) {
        const Phrase command = plain_translate(&game->scene, &game->lines, plain_tidy(line).text);
        if (command.text[0] && is_sure(game, command.text))
            return command;
    }
    return printable("quit");
}

/* In a replay the engine's place is taken by dx-replay, which has commands of its own. */
static Phrase next_request(PlainGame *game)
{
    const char *line = ask(game);

    return line && strcmp(plain_tidy(line).text, "q") != 0 ? (*line ? plain_tidy(line) : printable("next"))
                                                           : printable("quit");
}

static void take_state(PlainGame *game, json_t *state)
{
    Scene before = scene_advance(&game->scene, state);

    if (!before.state)
        lines_add(
            &game->lines, PLAIN,
            game->app->role == ROLE_REPLAY
                ? _("Enter steps on. You can also type previous, next-floor, previous-floor, first, last or quit.")
                : _("Type help for the commands."));
    tell_changes(&game->scene, &before, &game->lines);
    if (game->lines.count == 0)
        lines_add(&game->lines, PLAIN,
                  scene_mode_is(&game->scene, "quit") ? _("The game is saved.") : _("Time passes."));
    scene_free(&before);
}

bool run_plain(App *app, Error *error)
{
    PlainGame game = {.app = app};
    Document state;
    ReadResult result = console_open(&game.console, app, error) ? READ_OK : READ_FAILED;

    while (result == READ_OK && (result = read_state(app, &state, error)) == READ_OK) {
        take_state(&game, state.root);
        if (app->role == ROLE_WATCH) {
            send_line(state.text, state.length);
        } else if (app->role == ROLE_REPLAY || !scene_is_over(&game.scene)) {
            const Phrase command = app->role == ROLE_REPLAY ? next_request(&game) : next_command(&game);
            send_line(command.text, strlen(command.text));
        }
        console_print(&game.console, &game.lines);
    }
    console_close(&game.console);
    scene_free(&game.scene);
    return result == READ_END;
}
