#include "golden.h"

#include "cli.h"
#include "folder.h"
#include "process.h"
#include "screens.h"
#include "warnings.h"

#include <stdlib.h>

static const char DEFAULT_FILTER[] =
    "{turn, floor, mode, command, error: .error.code, player: (.player | {x, y, hp, level, gold})}";

/* Moves the lines that are the engine's warnings to `warnings`, and the rest to `others`. */
static void sift_warnings(const Buffer *lines, Buffer *others, Buffer *warnings)
{
    Buffer copy = {0};
    size_t offset = 0;

    for (Bytes line = next_line(lines, &offset); line.length; line = next_line(lines, &offset)) {
        copy.length = 0;
        buffer_add(&copy, line.bytes, line.length);
        const char *text = buffer_text(&copy);
        const bool warns = strncmp(text, "dx-engine: ", strlen("dx-engine: ")) == 0 && strstr(text, ": warning: ");

        buffer_add(warns ? warnings : others, line.bytes, line.length);
    }
    buffer_free(&copy);
}

static void add_engine_arguments(const char *folder, Arguments *arguments)
{
    static const char *const FILES[][2] = {
        {"--floors", "floors.json"}, {"--player", "player.json"}, {"--rules", "rules.json"}, {"--load", "save.json"}};

    for (int i = 0; i < COUNT_OF(FILES); i++)
        if (folder_has(folder, FILES[i][1])) {
            add_argument(arguments, FILES[i][0]);
            add_argument(arguments, FILES[i][1]);
        }
    add_argument(arguments, folder_has(folder, "save.json") ? "--onward" : "--seed=1");
}

static bool play_states(const char *folder, Played *played, Buffer *states, Error *error)
{
    Buffer flags = {0};
    Buffer commands = {0};
    Buffer errors = {0};
    char *engine = cli_sibling("bin/dx-engine");
    Arguments arguments = {0};
    bool ran = folder_read(folder, "commands", &commands, error) &&
               (!folder_has(folder, "flags") || folder_read_lines(folder, "flags", &flags, error));

    /* The shell parts the flags into words and expands their patterns, but runs nothing in them. */
    const char *const start[] = {"sh", "-c", "exec \"$@\" $0", buffer_text(&flags), engine};

    for (int i = 0; i < COUNT_OF(start); i++)
        add_argument(&arguments, start[i]);
    add_engine_arguments(folder, &arguments);
    const int status = ran ? process_run(&(Process){arguments.list, folder, "", &commands, states, &errors}) : 0;

    if (status > STATUS_BAD_INPUT)
        ran = fail_check(error, "dx-engine ended with status %d\n%s", status, buffer_text(&errors));
    /* Under --strict, the refusal may be the very thing tested. */
    played->broken = status && !(states->length && strstr(buffer_text(&flags), "--strict"));
    sift_warnings(&errors, &played->output, &played->warnings);
    free(arguments.list);
    free(engine);
    buffer_free(&flags);
    buffer_free(&commands);
    buffer_free(&errors);
    return ran;
}

static bool filter_states(const char *folder, const Buffer *states, Played *played, Error *error)
{
    Buffer filter = {0};

    if (!folder_has(folder, "filter")) {
        buffer_add_text(&filter, DEFAULT_FILTER);
    } else if (!folder_read_lines(folder, "filter", &filter, error)) {
        buffer_free(&filter);
        return false;
    }
    const ScratchFile file = scratch_open(&filter);
    const int status = process_run(&(Process){(const char *[]){"jq", "-c", "-f", file.path, NULL}, folder, "", states,
                                              &played->output, &played->output});

    /* The status of jq tells only of the last state. */
    played->broken |= status || strstr(buffer_text(&played->output), "jq: error");
    fclose(file.file);
    buffer_free(&filter);
    return status != STATUS_NOT_FOUND || fail(error, "jq filters the states, and is not installed");
}

bool golden_play(const char *folder, Played *played, Error *error)
{
    Buffer states = {0};

    *played = (Played){0};
    const bool ran = play_states(folder, played, &states, error) &&
                     (folder_has(folder, "screen") ? screens_draw : filter_states)(folder, &states, played, error);

    trim_lines(&played->output);
    warn_of_misnamed_files(folder, &played->warnings);
    warn_of_refusals(&states, &played->warnings);
    buffer_free(&states);
    return ran;
}

void played_free(Played *played)
{
    buffer_free(&played->output);
    buffer_free(&played->warnings);
}

bool golden_read_expected(const char *folder, Buffer *expected, Error *error)
{
    Buffer lines = {0};
    Buffer warnings = {0};
    const bool read = folder_read_lines(folder, "expected", &lines, error);

    sift_warnings(&lines, expected, &warnings);
    buffer_free(&lines);
    buffer_free(&warnings);
    return read;
}
