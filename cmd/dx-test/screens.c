#include "screens.h"

#include "cli.h"
#include "folder.h"
#include "process.h"

#include <stdlib.h>

static void add_last_lines(const Buffer *lines, int count, Buffer *out)
{
    size_t start = lines->length;

    for (; start > 0 && count > 0; count--)
        for (start--; start > 0 && lines->bytes[start - 1] != '\n';)
            start--;
    if (start < lines->length)
        buffer_add(out, lines->bytes + start, lines->length - start);
}

static void draw_screens(const char *folder, const Buffer *states, Arguments *arguments, Played *played)
{
    static const char *const LANGUAGES[] = {"en", "zh_CN"};
    static const struct {
        const char *name;
        int rows;
    } SIZES[] = {{"80x24", 24}, {"120x40", 40}};
    Buffer screens = {0};

    for (int language = 0; language < COUNT_OF(LANGUAGES); language++)
        for (int size = 0; size < COUNT_OF(SIZES); size++) {
            buffer_format(&played->output, "=== %s %s\n", LANGUAGES[language], SIZES[size].name);
            arguments->list[3] = SIZES[size].name;
            screens.length = 0;
            played->broken |= process_run(&(Process){arguments->list, folder, LANGUAGES[language], states, &screens,
                                                     &played->output}) != 0;
            add_last_lines(&screens, SIZES[size].rows, &played->output);
        }
    buffer_free(&screens);
}

bool screens_draw(const char *folder, const Buffer *states, Played *played, Error *error)
{
    char *screen = cli_sibling("bin/dx-tui");
    const char *const start[] = {screen, "--dump", "--size", ""};
    Arguments arguments = {0};
    Buffer flags = {0};
    const bool read = folder_read_lines(folder, "screen", &flags, error);
    char *rest = NULL;

    for (int i = 0; i < COUNT_OF(start); i++)
        add_argument(&arguments, start[i]);
    buffer_text(&flags);
    for (char *flag = strtok_r(flags.bytes, "\n", &rest); flag; flag = strtok_r(NULL, "\n", &rest))
        add_argument(&arguments, flag);
    if (read)
        draw_screens(folder, states, &arguments, played);
    free(arguments.list);
    free(screen);
    buffer_free(&flags);
    return read;
}
