/* The page that a run ends on, and the replay of its last steps. */
#include "text/ending.h"
#include "dx-tui/ui.h"
#include "text/entries.h"
#include "text/sheet.h"
#include "text/story.h"

enum { REMEMBERED_STATES = 12, LAST_TURNS = 3, LEAST_MAP_ROWS = 5, MOST_MAP_ROWS = 26 };

void ui_remember_state(Ui *ui)
{
    if (!ui->last_states)
        ui->last_states = json_array();
    if (json_array_size(ui->last_states) == REMEMBERED_STATES)
        json_array_remove(ui->last_states, 0);
    json_array_append(ui->last_states, ui->scene.state);
}

bool ui_shows_ending(const Ui *ui)
{
    if (ui->screen != SCREEN_PLAY || ui->banner.text[0])
        return false;
    return scene_run_has_ended(&ui->scene) || (victory_awaits_choice(&ui->scene) && !ui->story_closed);
}

/* A row for the messages of each. */
static void add_last_turns(const Log *log, int turns, Lines *lines)
{
    const char *heading = _("last turns");

    for (int i = log_start_of_last(log, turns); i < log->count; heading = "") {
        Phrase turn = {""};

        for (const Amount batch = log->messages[i].batch; i < log->count && log->messages[i].batch == batch; i++)
            turn = join_sentences(turn.text, log_text(&log->messages[i]).text);
        lines_add_row(lines, 0, i == log->count ? PLAIN : FAINT, heading, turn.text, NULL);
    }
}

static void make_ending(const Ui *ui, int last_turns, Page *page)
{
    const Scene *scene = &ui->scene;
    const bool dead = scene_mode_is(scene, "dead");

    page->title = printable(dead ? _("You have died") : _("Victory"));
    if (victory_awaits_choice(scene)) {
        tell_early_victory(scene, &page->lines);
        tell_last_build(scene, &page->lines);
        page->footer = printable(_("Enter goes on to a choice of skill, for when you continue"));
        return;
    }
    if (story_just_told(scene))
        lines_add(&page->lines, MAGENTA, entry_text(story_just_told(scene), "description").text);
    sheet_outcome(scene, &page->lines);
    if (dead)
        add_last_turns(&ui->log, last_turns, &page->lines);
    tell_last_build(scene, &page->lines);
    sheet_run(scene, &page->lines);
    page->footer = phrase_with(_("Press Enter to finish. [{key}] replays the end"), "key",
                               keymap_key(&ui->settings->keymap, DO_REST).text, NULL);
}

void draw_ending(Ui *ui, Canvas *canvas, int scale)
{
    Page page = {0};

    make_ending(ui, LAST_TURNS, &page);
    /* The score matters more than the older turns, which the replay has too. */
    for (int turns = LAST_TURNS - 1; turns > 0 && page_spare_rows(canvas, &page) < LEAST_MAP_ROWS; turns--) {
        lines_free(&page.lines);
        make_ending(ui, turns, &page);
    }
    page.picture_rows = (int)between(LEAST_MAP_ROWS, MOST_MAP_ROWS, page_spare_rows(canvas, &page));
    draw_page(canvas, &page, &ui->position);
    draw_map(ui, canvas, (Rect){0, 1, canvas->size.width, page.picture_rows}, page.picture_rows, scale);
    lines_free(&page.lines);
}

void ui_press_in_ending(Ui *ui, int key, KeyAction action)
{
    const bool closes = key == PRESS_ENTER || key == PRESS_ESCAPE || action == DO_QUIT;

    if (victory_awaits_choice(&ui->scene) && closes) {
        ui->story_closed = true;
    } else if (closes) {
        ui->finished = true;
    } else if (action == DO_REST && scene_run_has_ended(&ui->scene)) {
        ui->screen = SCREEN_LAST_STEPS;
        ui->last_step = 0;
    } else {
        page_press(&(Page){0}, &ui->position, &ui->settings->keymap, key);
    }
}

/* A screen of its own plays the states again, so that the log is as it was. */
void draw_last_steps(const Ui *ui, Canvas *canvas)
{
    Ui *past = allocate(sizeof *past);
    const int steps_left = (int)json_array_size(ui->last_states) - 1 - ui->last_step;

    past->settings = ui->settings;
    for (int step = 0; step <= ui->last_step; step++) {
        json_t *state = json_copy(json_array_get(ui->last_states, (size_t)step));

        json_object_set(state, "legend", ui->scene.legend);
        ui_take_state(past, state);
    }
    animation_stop(&past->animation);
    past->banner =
        phrase_with(_("Turn {turn}, {steps} from the end. Left and Right step, Esc goes back"), "turn",
                    numeral(json_amount(past->scene.state, "turn")).text, "steps", numeral(steps_left).text, NULL);
    past->hides_panels = true;
    ui_draw(past, canvas);
    ui_free(past);
}

void ui_press_in_last_steps(Ui *ui, int key, KeyAction action)
{
    const int last = (int)json_array_size(ui->last_states) - 1;

    if (key == PRESS_ESCAPE || key == PRESS_ENTER || action == DO_QUIT)
        ui->screen = SCREEN_PLAY;
    else if (action == DO_EAST || action == DO_WAIT || action == DO_REST || key == PRESS_END)
        ui->last_step = key == PRESS_END ? last : min_int(last, ui->last_step + 1);
    else if (action == DO_WEST || key == PRESS_HOME)
        ui->last_step = key == PRESS_HOME ? 0 : max_int(0, ui->last_step - 1);
}
