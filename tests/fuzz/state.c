/* Everything that reads states: the screen, plain mode, the journal, the records and the bots. */
#include "bot/bot.h"
#include "dx-tui/ui.h"
#include "store/journal.h"
#include "store/records.h"
#include "support.h"
#include "text/surroundings.h"
#include "wire/view_reader.h"

#include <locale.h>

static void show(Ui *ui, json_t *state, size_t size)
{
    static const char KEYS[] = "xd\tcp?m>b1ti1uf\ts\n";
    Canvas canvas = {0};
    Lines lines = {0};

    ui_take_state(ui, state);
    tell_changes(&ui->scene, &(Scene){0}, &lines);
    tell_surroundings(&ui->scene, &lines);
    for (size_t i = 0; i < 3; i++) {
        canvas_clear(&canvas, (Size){60 + (int)(size % 30), 18 + (int)(size % 9)});
        ui_draw(ui, &canvas);
        ui_press(ui, KEYS[(size + i) % strlen(KEYS)]);
    }
    lines_free(&lines);
    canvas_free(&canvas);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Settings settings = {.animation = 1, .hints = true};
    json_t *records = json_pack("{s:{}}", "rules");
    Source input = source_of_input(data, size);
    Ui *ui = allocate(sizeof *ui);
    static BotScratch scratch;
    Bot bot = bot_start((Policy)(size % 3), WITHOUT_NOTHING, 1, &scratch);
    ViewReader *reader = allocate(sizeof *reader);
    Document state;
    Entry entry;
    Error error;

    setlocale(LC_CTYPE, "C.UTF-8");
    keymap_build(&settings.keymap, 0, NULL, &error);
    ui->settings = &settings;
    ui->first_game = true;
    while (document_next_line(&input, &state, &error) == READ_OK) {
        entry_of_json(state.root, &entry, &error);
        records_raise(records, state.root, (Counting){.strict = size % 2});
        if (view_read(reader, state.root, &error) && reader->view.mode < MODE_WON)
            bot_decide(&bot, &reader->view);
        show(ui, state.root, size);
    }
    ui_free(ui);
    ruleset_free(reader->ruleset);
    free(reader);
    json_decref(records);
    source_close(&input);
    return 0;
}
