/* The loop that joins the states, the terminal and the keys. */
#include "clock.h"
#include "dx-tui/modes.h"
#include "dx-tui/terminal/terminal.h"
#include "dx-tui/ui.h"

/* A key that repeats faster than this is being held down. */
enum { HELD_KEY_MS = 120, DEFAULT_PACE = 3 };

static const int PACES_MS[] = {1000, 500, 250, 125, 60, 30, 10, 0};

typedef struct {
    App *app;
    Ui *ui;
    Canvas canvas;
    bool awaiting; /* a reply to the last command */
    bool ended;    /* the states have */
    int64_t next_frame;

    bool guarding; /* against a held key */
    int last_key;
    int64_t last_key_time;

    /* While someone else plays. */
    Buffer held_state;
    bool paused;
    int pace;
    int64_t next_step;
} Loop;

static void update_banner(Loop *loop)
{
    const char *keys = loop->app->role == ROLE_REPLAY ? _("Space pauses, Left/Right step, Up/Down floor, +/- speed")
                                                      : _("Space pauses, Right steps, +/- speed, Esc stops");

    if (loop->app->role != ROLE_PLAYER)
        loop->ui->banner =
            phrase_with(loop->paused ? _("Turn {turn}, paused. {keys}") : _("Turn {turn}, speed {speed}. {keys}"),
                        "turn", numeral(json_amount(loop->ui->scene.state, "turn")).text, "speed",
                        numeral(loop->pace + 1).text, "keys", keys, NULL);
}

static void ask(Loop *loop, const char *text, size_t length)
{
    if (loop->ended || loop->awaiting)
        return;
    send_line(text, length);
    loop->awaiting = true;
}

static void send_command(Loop *loop)
{
    const char *command = loop->ui->command.text;

    if (*command && loop->app->role == ROLE_PLAYER)
        ask(loop, command, strlen(command));
}

static bool take_state(Loop *loop, Error *error)
{
    Document state;
    const ReadResult result = read_state(loop->app, &state, error);

    loop->awaiting = false;
    loop->ended = result != READ_OK;
    if (result != READ_OK) {
        /* The last screen of a run stays up. Any other end is a fault upstream, which the player must hear of at once.
         */
        loop->ui->finished = !scene_is_over(&loop->ui->scene);
        return result == READ_END;
    }
    if (loop->app->role == ROLE_WATCH && state_is_imagined(state.root)) {
        ask(loop, state.text, state.length);
        json_decref(state.root);
        return true;
    }
    if (loop->app->role == ROLE_REPLAY && json_equal(state.root, loop->ui->scene.state)) {
        loop->paused = true;
        json_decref(state.root);
        return true;
    }
    loop->held_state.length = 0;
    buffer_add(&loop->held_state, state.text, state.length);
    ui_take_state(loop->ui, state.root);
    send_command(loop);
    loop->guarding |= loop->ui->new_danger;
    loop->last_key_time = clock_ms();
    loop->next_frame = clock_ms() + loop->app->settings.animation;
    loop->next_step = clock_ms() + PACES_MS[loop->pace];
    return true;
}

static void step(Loop *loop, const char *request)
{
    if (loop->app->role == ROLE_REPLAY)
        ask(loop, request, strlen(request));
    else if (strcmp(request, "next") == 0)
        ask(loop, loop->held_state.bytes, loop->held_state.length);
}

/* True if the key was one of those that steer the watching. */
static bool press_in_playback(Loop *loop, int key)
{
    static const char *const REQUESTS[] = {
        [DO_NORTH] = "previous-floor", [DO_SOUTH] = "next-floor", [DO_WEST] = "previous", [DO_EAST] = "next"};
    const KeyAction action = keymap_action(&loop->app->settings.keymap, key);

    if (key == PRESS_INTERRUPT || (loop->ui->screen == SCREEN_PLAY && (action == DO_QUIT || key == PRESS_ESCAPE)))
        return loop->ui->finished = true;
    if (loop->ui->screen != SCREEN_PLAY)
        return false;
    if (key == ' ' && action > DO_EAST) {
        loop->paused = !loop->paused;
    } else if ((key == '+' || key == '-') && action > DO_EAST) {
        loop->pace = (int)between(0, COUNT_OF(PACES_MS) - 1, loop->pace + (key == '+' ? 1 : -1));
    } else if (action <= DO_EAST || key == PRESS_HOME || key == PRESS_END) {
        loop->paused = true;
        step(loop, action <= DO_EAST ? REQUESTS[action] : key == PRESS_HOME ? "first" : "last");
    } else {
        return false;
    }
    return true;
}

/* After a danger appears, keys that were queued or are still held count for nothing until the finger lifts. */
static bool is_held_into_danger(Loop *loop, int key)
{
    const bool repeats =
        (key == loop->last_key && key != PRESS_CLICK) || keymap_action(&loop->app->settings.keymap, key) <= DO_EAST;

    loop->guarding &= repeats && clock_ms() - loop->last_key_time < HELD_KEY_MS;
    loop->last_key = key;
    loop->last_key_time = clock_ms();
    loop->ui->key_dropped = loop->guarding;
    return loop->guarding;
}

static void take_key(Loop *loop, Press press)
{
    Ui *ui = loop->ui;
    const int key = key_folded(press.key);

    if (key == PRESS_RESIZE || (key != PRESS_INTERRUPT && !canvas_is_playable(&loop->canvas)))
        return;
    if (loop->app->role == ROLE_PLAYER ? is_held_into_danger(loop, key) : press_in_playback(loop, key))
        return;
    ui->command = printable("");
    if (key == PRESS_CLICK)
        ui_click(ui, &loop->canvas, press.at);
    else
        ui_press(ui, key);
    send_command(loop);
}

static bool is_playing_back(const Loop *loop)
{
    return loop->app->role != ROLE_PLAYER && !loop->paused && !loop->ended && !loop->awaiting &&
           loop->ui->screen == SCREEN_PLAY;
}

static void pass_time(Loop *loop)
{
    if (animation_is_running(&loop->ui->animation) && clock_ms() >= loop->next_frame) {
        loop->ui->animation.frame++;
        loop->next_frame = clock_ms() + loop->app->settings.animation;
    }
    if (is_playing_back(loop) && clock_ms() >= loop->next_step)
        step(loop, "next");
}

/* -1 when nothing is due, so that an idle game sleeps. */
static int time_to_wait(const Loop *loop)
{
    const int64_t frame = animation_is_running(&loop->ui->animation) ? loop->next_frame : INT64_MAX;
    const int64_t due = at_most(frame, is_playing_back(loop) ? loop->next_step : INT64_MAX);

    return due == INT64_MAX ? -1 : (int)at_least(0, due - clock_ms());
}

static bool turn_loop(Loop *loop, Error *error)
{
    const Source *states = &loop->app->states;
    /* A player's keys wait for the last one's reply. A watcher must be able to stop a bot that never answers. */
    const bool keys = !loop->awaiting || loop->app->role == ROLE_WATCH;
    Press press = {0};

    if (keys) {
        update_banner(loop);
        terminal_clear(&loop->canvas, (Theme)loop->app->settings.theme);
        ui_draw(loop->ui, &loop->canvas);
        terminal_show(&loop->canvas, (Theme)loop->app->settings.theme);
    }
    if (!loop->ended && source_has_line(states))
        return take_state(loop, error);
    switch (terminal_wait((Watch){keys, loop->ended ? -1 : states->fd, loop->app->lifeline, time_to_wait(loop),
                                  loop->ui->screen == SCREEN_REFERENCE},
                          &press)) {
    case WAKE_INPUT:
        return take_state(loop, error);
    case WAKE_KEY:
        take_key(loop, press);
        break;
    case WAKE_TIME:
        pass_time(loop);
        break;
    case WAKE_GONE:
        loop->ui->finished = true;
    }
    return true;
}

bool run_screen(App *app, Error *error)
{
    Loop loop = {.app = app, .ui = allocate(sizeof(Ui)), .pace = DEFAULT_PACE};

    loop.ui->settings = &app->settings;
    loop.ui->first_game = app->first_game;
    update_banner(&loop);
    /* The terminal is left alone until there is a game to show, so that an error at the start can be read. */
    bool ok = take_state(&loop, error) && (loop.ended || terminal_open(error));

    if (ok && !loop.ended)
        terminal_measure_symbols();
    while (ok && !loop.ui->finished)
        ok = turn_loop(&loop, error);
    terminal_close();
    buffer_free(&loop.held_state);
    canvas_free(&loop.canvas);
    ui_free(loop.ui);
    return ok;
}
