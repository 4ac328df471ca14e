/* dx-tui: shows states to a person, and turns keys into commands. It knows no rules. */
#include "cli.h"
#include "dx-tui/modes.h"
#include "dx-tui/terminal/terminal.h"
#include "store/files.h"

#include <limits.h>
#include <unistd.h>

enum { MAX_DUMP_SIDE = 1000 };

static struct {
    const char *dump, *size, *keys, *menu, *slot, *seed, *plain, *input, *output, *replay, *watch, *hints, *lifeline,
        *reset, *translate, *color, *svg, *cast, *depth, *game, *kit_given;
} flags = {.size = "80x24", .keys = "", .slot = "default", .seed = ""};

static const Option OPTIONS[] = {
    {"dump", NULL, &flags.dump, "print each screen as plain text, with no terminal"},
    {"size", "WxH", &flags.size, "of a dumped screen; 80x24 by default"},
    {"color", NULL, &flags.color, "dump with colours, as ANSI text"},
    {"svg", NULL, &flags.svg, "dump only the last screen, as a picture"},
    {"cast", NULL, &flags.cast, "dump a recording, for asciinema"},
    {"depth", "D", &flags.depth, "16, 256 or direct; the colours of a dump: 256, or direct for a picture, by default"},
    {"keys", "KEYS", &flags.keys, "in a dump, press these keys at the end"},
    {"menu", NULL, &flags.menu, "read saves and records, show the menu, print the choice"},
    {"slot", "NAME", &flags.slot, "the menu's own slot"},
    {"seed", "S", &flags.seed, "the seed of the menu's new game"},
    {"game", "N", &flags.game, "the menu opens on the Nth game"},
    {"no-kits", NULL, &flags.kit_given, "the menu offers no choice of kit"},
    {"plain", NULL, &flags.plain, "typed commands and lines of text"},
    {"input", "FD", &flags.input, "where --plain reads; the terminal by default"},
    {"output", "FD", &flags.output, "where --plain writes; the terminal by default"},
    {"replay", NULL, &flags.replay, "steer dx-replay --serve"},
    {"watch", NULL, &flags.watch, "show the states, and pass them on to a bot"},
    {"hints", NULL, &flags.hints, "give the hints of a first game"},
    {"lifeline", "FD", &flags.lifeline, "stop when this descriptor reaches its end"},
    {"reset", NULL, &flags.reset, "undo what a killed dx-tui left on the terminal"},
    {"translate", NULL, &flags.translate, "copy lines of dx-play's messages, in the player's language"},
    {0},
};

static const Program PROGRAM = {"dx-tui", "[FLAGS]",
                                "Reads states on stdin, draws them on the terminal, and writes commands to stdout.",
                                OPTIONS, 0};

ReadResult read_state(App *app, Document *state, Error *error)
{
    const ReadResult result = document_next_line(&app->states, state, error);

    if (result != READ_OK)
        return result;
    if (document_check_kind(state->root, "state", true, error) &&
        ((json_at(state->root, "player") && json_at(state->root, "tiles")) ||
         fail(error, "the screen needs whole states: leave out --fields")))
        return READ_OK;
    document_blame(state, error);
    json_decref(state->root);
    return READ_FAILED;
}

void send_line(const char *text, size_t length)
{
    Buffer line = {0};

    buffer_add(&line, text, length);
    buffer_add_char(&line, '\n');
    write_all(STDOUT_FILENO, line.bytes, line.length);
    buffer_free(&line);
}

static int descriptor(const char *flag, const char *text)
{
    return text ? (int)cli_number(flag, text, 0, INT_MAX) : -1;
}

static Size parse_size(const char *text)
{
    const char *cross = strchr(text, 'x');
    char width[16];

    if (!cross)
        cli_misuse("--size: expected a size such as 80x24, not \"%s\"", text);
    snprintf(width, sizeof width, "%.*s", (int)(cross - text), text);
    const int columns = (int)cli_number("--size", width, 1, MAX_DUMP_SIDE);

    return (Size){columns, (int)cli_number("--size", cross + 1, 1, MAX_DUMP_SIDE)};
}

static ColorDepth parse_depth(const char *text)
{
    const int depth = names_find(COLOR_DEPTH_NAMES, text);

    if (depth < 0)
        cli_misuse("--depth: expected 16, 256 or direct, not \"%s\"", text);
    return (ColorDepth)depth;
}

static DumpFormat dump_format(void)
{
    if ((flags.svg || flags.cast) && (!flags.dump || (flags.svg && flags.cast)))
        cli_misuse("--svg and --cast are forms of --dump: give it, and one of them");
    if (flags.svg)
        return DUMP_SVG;
    if (flags.cast)
        return DUMP_CAST;
    return flags.color ? DUMP_ANSI : DUMP_TEXT;
}

static bool translate_input(Error *error)
{
    Buffer lines = {0};
    Buffer out = {0};
    const bool read = file_read("-", &lines, error);

    cli_add_translated(&out, buffer_text(&lines));
    cli_print_words(&out);
    buffer_free(&lines);
    buffer_free(&out);
    return read;
}

static bool run(App *app, Error *error)
{
    if (flags.translate)
        return translate_input(error);
    if (flags.reset) {
        const bool opened = terminal_open(error);
        terminal_close();
        return opened;
    }
    if (!settings_load(&app->settings, error))
        return false;
    if (flags.menu)
        return run_menu(app, error);
    if (flags.dump)
        return run_dump(app, error);
    return flags.plain ? run_plain(app, error) : run_screen(app, error);
}

int main(int argc, char **argv)
{
    Error error;

    cli_start_language(argv[0]);
    cli_start(&PROGRAM, argc, argv);
    const Size size = parse_size(flags.size);
    App app = {.states = source_of_fd(STDIN_FILENO, "stdin"),
               .role = flags.replay  ? ROLE_REPLAY
                       : flags.watch ? ROLE_WATCH
                                     : ROLE_PLAYER,
               .plain = flags.plain,
               .first_game = flags.hints,
               .lifeline = descriptor("--lifeline", flags.lifeline),
               .input = descriptor("--input", flags.input),
               .output = descriptor("--output", flags.output),
               .slot = flags.slot,
               .seed = flags.seed,
               .game = flags.game ? (size_t)cli_number("--game", flags.game, 1, INT_MAX) : 1,
               .kit_given = flags.kit_given,
               .keys = flags.keys,
               .dump_size = flags.dump ? size : (Size){0},
               .dump_format = dump_format(),
               .dump_depth = parse_depth(flags.depth ? flags.depth
                                         : flags.svg ? "direct"
                                                     : "256")};

    for (const char *keys = flags.keys; *keys;)
        if (!key_parse(&keys))
            cli_misuse("--keys: expected the names of keys with spaces between, not \"%s\"", flags.keys);
    if (!run(&app, &error) || !dump_finish(&app, &error))
        cli_die(&error);
    settings_free(&app.settings);
    source_close(&app.states);
    return cli_finish(STATUS_DONE);
}
