/* --report: the run as text to share. */
#include "modes.h"
#include "text/describe.h"
#include "text/inventory.h"
#include "text/narrate.h"
#include "text/sheet.h"
#include "text/surroundings.h"
#include "wire/view_json.h"

enum { LAST_BLOWS = 12, SCREEN_COLUMNS = 80, SCREEN_ROWS = 19 };

typedef struct {
    Scene scene;
    Lines milestones;
    int blow_count;
    struct {
        Amount turn;
        Event event;
    } blows[LAST_BLOWS]; /* a ring */
} Report;

static void add_event(const Report *report, const Rules *rules, Amount turn, Event event, Lines *lines)
{
    Buffer text = {0};
    Lines told = {0};

    events_write(rules, &(Events){.list = &event, .count = 1}, false, &text);
    json_t *events = json_loadb(text.bytes, text.length, JSON_DISABLE_EOF_CHECK, NULL);

    narrate_event(report->scene.legend, json_array_get(events, 0), &told);
    add_with_turn(&told, turn, lines);
    lines_free(&told);
    json_decref(events);
    buffer_free(&text);
}

static bool is_blow(const Event *event)
{
    switch (event->type) {
    case EVENT_SUFFER:
        return !event->unseen;
    case EVENT_HIT:
    case EVENT_HURT:
    case EVENT_TRAP:
    case EVENT_KILL:
    case EVENT_DEATH:
        return true;
    default:
        return false;
    }
}

static void note_events(Report *report, const Game *game)
{
    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.list[i];
        const EventType type = event->type;

        if (type == EVENT_FLOOR || type == EVENT_LEARN || type == EVENT_VICTORY || type == EVENT_STORY ||
            (type == EVENT_KILL && game->rules->enemies[event->kind].boss))
            add_event(report, game->rules, game->run.turn, *event, &report->milestones);
        if (is_blow(event)) {
            report->blows[report->blow_count % LAST_BLOWS].turn = game->run.turn;
            report->blows[report->blow_count++ % LAST_BLOWS].event = *event;
        }
    }
}

static void print_report(const Report *report, const Rules *rules)
{
    const Scene *scene = &report->scene;
    const Point at = scene_player(scene);
    const int left = (int)between(0, max_int(0, scene_size(scene).width - SCREEN_COLUMNS), at.x - SCREEN_COLUMNS / 2);
    Lines lines = {0};

    lines_add(&lines, BOLD,
              phrase_with(_("Dungeon Explorer: {name}"), "name", entry_text(scene->legend, "name").text, NULL).text);
    if (scene_run_has_ended(scene))
        sheet_outcome(scene, &lines);
    else
        lines_add(&lines, PLAIN, _("The run has not ended."));
    sheet_sharing(scene, &lines);
    sheet_character(scene, &lines);
    if (json_at(scene->legend, LEGEND_PACK)) {
        lines_add_heading(&lines, _("Pack"));
        tell_pack(scene, 0, true, &lines);
    }
    lines_add_heading(&lines, _("The last screen"));
    describe_map(scene, (Rect){left, at.y - SCREEN_ROWS / 2, SCREEN_COLUMNS, SCREEN_ROWS}, &lines);
    lines_add(&lines, PLAIN, "");
    narrate(scene, &lines);
    tell_surroundings(scene, &lines);
    lines_add_heading(&lines, _("The last blows"));
    for (int i = max_int(0, report->blow_count - LAST_BLOWS); i < report->blow_count; i++)
        add_event(report, rules, report->blows[i % LAST_BLOWS].turn, report->blows[i % LAST_BLOWS].event, &lines);
    lines_add_heading(&lines, _("Milestones"));
    lines_print(&lines, stdout);
    lines_print(&report->milestones, stdout);
    lines_free(&lines);
}

bool replay_report(Replay *replay, Error *error)
{
    Report report = {0};
    ReadResult result = READ_OK;

    while ((result = replay_step(replay, error)) == READ_OK) {
        if (!report.scene.state)
            replay_show(replay, &report.scene);
        note_events(&report, replay->session->game);
    }
    if (result == READ_END) {
        replay_show(replay, &report.scene);
        print_report(&report, replay->session->game->rules);
    }
    lines_free(&report.milestones);
    scene_free(&report.scene);
    return result == READ_END;
}
