/* --plain: the game as typed commands and lines of text. */
#include "dx-tui/plain/console.h"
#include "dx-tui/plain/plain_words.h"
#include "text/surroundings.h"

typedef struct {
    App *app;
    Console console;
    Scene scene;
    Lines lines;
} Talk;

static const char *ask(Talk *talk)
{
    console_print(&talk->console, &talk->lines);
    return console_ask(&talk->console, talk->app->states.fd);
}

static bool is_sure(Talk *talk, const char *command)
{
    if (!scene_lists(&talk->scene, "deadly", command))
        return true;
    lines_add(&talk->lines, PLAIN, _("That trap would kill you. Type yes to step on it."));
    const char *line = ask(talk);

    return line && strcmp(plain_tidy(line).text, "yes") == 0;
}

static Phrase next_command(Talk *talk)
{
    for (const char *line = ask(talk); line; line = ask(talk)) {
        const Phrase command = plain_translate(&talk->scene, &talk->lines, plain_tidy(line).text);
        if (command.text[0] && is_sure(talk, command.text))
            return command;
    }
    return printable("quit");
}

/* In a replay the engine's place is taken by dx-replay, which has commands of its own. */
static Phrase next_request(Talk *talk)
{
    const char *line = ask(talk);

    return line && strcmp(plain_tidy(line).text, "q") != 0 ? (*line ? plain_tidy(line) : printable("next"))
                                                           : printable("quit");
}

static void take_state(Talk *talk, json_t *state)
{
    json_t *before = json_incref(talk->scene.state);

    scene_set(&talk->scene, state);
    if (!before)
        lines_add(
            &talk->lines, PLAIN,
            talk->app->role == ROLE_REPLAY
                ? _("Enter steps on. You can also type previous, next-floor, previous-floor, first, last or quit.")
                : _("Type help for the commands."));
    tell_changes(&talk->scene, before, &talk->lines);
    if (talk->lines.count == 0)
        lines_add(&talk->lines, PLAIN,
                  scene_mode_is(&talk->scene, "quit") ? _("The game is saved.") : _("Time passes."));
    json_decref(before);
}

bool run_plain(App *app, Error *error)
{
    Talk talk = {.app = app};
    Document state;
    ReadResult result = console_open(&talk.console, app, error) ? READ_OK : READ_FAILED;

    while (result == READ_OK && (result = read_state(app, &state, error)) == READ_OK) {
        take_state(&talk, state.root);
        if (app->role == ROLE_WATCH) {
            send_line(state.text, state.length);
        } else if (app->role == ROLE_REPLAY || !scene_is_over(&talk.scene)) {
            const Phrase command = app->role == ROLE_REPLAY ? next_request(&talk) : next_command(&talk);
            send_line(command.text, strlen(command.text));
        }
        console_print(&talk.console, &talk.lines);
    }
    console_close(&talk.console);
    scene_free(&talk.scene);
    return result == READ_END;
}
