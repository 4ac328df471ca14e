/* --log: every message of the run. */
#include "cli.h"
#include "modes.h"
#include "text/narrate.h"

void replay_show(Replay *replay, Scene *scene)
{
    const StateOptions options = {.fields = EVERY_FIELD};
    Buffer text = {0};

    state_write(replay->session, &options, &text);
    scene_set(scene, json_loadb(text.bytes, text.length, 0, NULL));
    buffer_free(&text);
}

void add_with_turn(const Lines *messages, Amount turn, Lines *lines)
{
    for (int i = 0; i < messages->count; i++)
        lines_add_row(lines, 0, PLAIN, phrase_with(_("turn {turn}"), "turn", numeral(turn).text, NULL).text,
                      messages->list[i].text, NULL);
}

bool replay_log(Replay *replay, Error *error)
{
    ReadResult result = READ_OK;
    Scene scene = {0};

    while ((result = replay_step(replay, error)) == READ_OK) {
        Lines messages = {0};
        Lines lines = {0};

        replay_show(replay, &scene);
        narrate(&scene, &messages);
        add_with_turn(&messages, replay->entry.turn, &lines);
        lines_print(&lines, stdout);
        lines_free(&messages);
        lines_free(&lines);
        if (ferror(stdout))
            cli_flush();
    }
    scene_free(&scene);
    return result == READ_END;
}
