/* The menu is given only a heading for each game, so that it opens at once. The chosen one is loaded when it is. */
#include "cli.h"
#include "dx-tui/menu/menu.h"
#include "process.h"

#include <stdlib.h>

/* Its first state, for the caller to release; or NULL, with the engine's words in `fault`. */
static json_t *load_game(const char *name, Phrase *fault)
{
    char *engine = cli_sibling("bin/dx-engine");
    const char *const arguments[] = {engine,     "--rules",      name,          "--seed", "1",
                                     "--fields", "rules,legend", "--translate", NULL};
    Buffer output = {0};
    Buffer errors = {0};
    const int status = process_run(&(Process){.arguments = arguments, .output = &output, .errors = &errors});
    json_t *state = status == 0 ? json_loads(buffer_text(&output), 0, NULL) : NULL;

    while (errors.length && errors.bytes[errors.length - 1] == '\n')
        errors.length--;
    *fault = printable(buffer_text(&errors));
    buffer_free(&output);
    buffer_free(&errors);
    free(engine);
    return state;
}

bool menu_choose_game(Menu *menu, size_t place)
{
    const json_t *heading = json_array_get(menu->games, place);

    if (json_text_is(heading, "type", "game")) {
        json_t *state = load_game(json_text(heading, "name"), &menu->fault);

        if (!state) {
            menu->screen = MENU_FAULT;
            menu->position = (PagePosition){0};
            return false;
        }
        json_array_set_new(menu->games, place, state);
    }
    menu->game = place;
    menu->kit = NULL;
    return true;
}
