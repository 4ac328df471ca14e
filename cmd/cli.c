#include "cli.h"

#include "base/program.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "store/files.h"
#include "store/paths.h"
#include "text/lines.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <sys/random.h>
#include <unistd.h>

enum { MAX_OPTIONS = 48, OPERAND = 1, FIRST_OPTION = 256, HELP_COLUMN = 22, FRESH_SEEDS = 1000000000 };

static const char *program_name = "dx";
static const char *invoked_as = "dx";

void cli_start_language(const char *argv0)
{
    FilePath path;
    Source source;
    Document settings;
    Error ignored;

    language_start(argv0);
    /* A fault in the settings is for the screen to report. */
    if (!config_path(SETTINGS_FILE, &path, &ignored) || !source_open(&source, path.text, &ignored))
        return;
    if (document_only(&source, &settings, &ignored))
        language_choose(LANGUAGES[max_int(0, names_find(LANGUAGES, json_text(settings.root, "language")))]);
    json_decref(settings.root);
    source_close(&source);
}

void cli_add_translated(Buffer *out, const char *lines)
{
    while (*lines) {
        const char *end = lines + strcspn(lines, "\n");
        const char *words = end;
        Buffer original = {0};

        while (words > lines && (words < lines + 2 || strncmp(words - 2, "  ", 2) != 0))
            words--;
        buffer_add(out, lines, (size_t)(words - lines));
        buffer_add(&original, words, (size_t)(end - words));
        /* The translation of "" is the catalog's header. */
        buffer_format(out, "%s\n", original.length ? _(buffer_text(&original)) : "");
        buffer_free(&original);
        lines = end + (*end == '\n');
    }
}

static void write_words(const char *text, FILE *file)
{
    if (language_is_english() || language_has_unicode())
        fputs(text, file);
    else
        while (*text)
            print_character(utf8_next(&text), file);
}

void cli_warn(const Error *error)
{
    Buffer line = {0};

    buffer_format(&line, "%s: ", program_name);
    utf8_add_printable(&line, error->text);
    buffer_add_char(&line, '\n');
    write_words(buffer_text(&line), stderr);
    buffer_free(&line);
}

/* Leaves at once: what is still allocated is no leak. */
static _Noreturn void leave(Status status)
{
    fflush(stdout);
    _exit((int)status);
}

void cli_die(const Error *error)
{
    fflush(stdout);
    cli_warn(error);
    leave(error->status);
}

void cli_misuse(const char *format, ...)
{
    Error error = {.status = STATUS_BAD_INPUT};
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(error.text, sizeof error.text, _(format), arguments);
    va_end(arguments);
    error_append(&error, " (see %s --help)", program_name);
    cli_die(&error);
}

static _Noreturn void output_failed(void)
{
    Error error;

    if (errno == EPIPE)
        leave(STATUS_DONE);
    fail_system(&error, STATUS_FAILED, "stdout", "write");
    cli_die(&error);
}

void cli_print(Buffer *out)
{
    if (out->length && fwrite(out->bytes, 1, out->length, stdout) != out->length)
        output_failed();
    out->length = 0;
}

void cli_print_unbuffered(Bytes bytes)
{
    cli_flush();
    if (!write_all(STDOUT_FILENO, bytes.bytes, bytes.length))
        output_failed();
}

void cli_print_words(Buffer *out)
{
    write_words(buffer_text(out), stdout);
    if (ferror(stdout))
        output_failed();
    out->length = 0;
}

void cli_flush(void)
{
    if (fflush(stdout) != 0)
        output_failed();
}

int cli_finish(Status status)
{
    cli_flush();
    return (int)status;
}

static void add_option(Buffer *out, const char *name, const char *argument, const char *help)
{
    const size_t start = out->length;

    buffer_format(out, "  --%s %s", name, argument ? argument : "");
    buffer_format(out, "%*s%s\n", max_int(1, HELP_COLUMN - (int)(out->length - start)), "", _(help));
}

static _Noreturn void print_help(const Program *program)
{
    Buffer out = {0};

    buffer_format(&out, "%s%s %s\n\n", _("usage: "), program->name, program->usage);
    cli_add_translated(&out, program->summary);
    buffer_add_char(&out, '\n');
    for (const Option *option = program->options; option->name; option++)
        add_option(&out, option->name, option->argument, option->help);
    add_option(&out, "help", NULL, "print this help");
    add_option(&out, "version", NULL, "print the version");
    cli_print_words(&out);
    leave((Status)cli_finish(STATUS_DONE));
}

static _Noreturn void refuse_flag(const struct option *table, const char *word)
{
    char name[64];
    Spelling spelling = {.word = name};

    snprintf(name, sizeof name, "%.*s", (int)strcspn(word + 2, "="), word + 2);
    for (; table->name; table++)
        spelling_try(&spelling, table->name);
    if (spelling.best)
        cli_misuse("unknown flag %s; did you mean --%s?", word, spelling.best);
    cli_misuse("unknown flag %s", word);
}

/* Moves the operands to the front of argv, after the program's name, and returns their count. */
static int parse_options(const Program *program, int argc, char **argv)
{
    struct option table[MAX_OPTIONS] = {{"help", no_argument, NULL, 'h'}, {"version", no_argument, NULL, 'v'}};
    int found = 0;
    int row = 0;
    int operands = 0;

    for (int i = 0; program->options[i].name; i++)
        table[i + 2] =
            (struct option){program->options[i].name, program->options[i].argument != NULL, NULL, FIRST_OPTION + i};
    opterr = 0;
    /* With the "-", flags may follow operands even under POSIXLY_CORRECT. */
    while ((found = getopt_long(argc, argv, "-:", table, &row)) != -1) {
        if (found == OPERAND) {
            argv[++operands] = optarg;
            continue;
        }
        if (found == ':')
            cli_misuse("%s needs a value", argv[optind - 1]);
        if (found == '?' && optopt > 0 && optopt < FIRST_OPTION)
            cli_misuse("unknown flag -%c", optopt);
        if (found == '?' && optopt)
            cli_misuse("%s takes no value", argv[optind - 1]);
        if (found == '?')
            refuse_flag(table, argv[optind - 1]);
        const char *word = argv[optarg == argv[optind - 1] ? optind - 2 : optind - 1];

        /* getopt_long takes any unique prefix, but a script that leaned on one would break on the next new flag. */
        if (table[row].name && strcspn(word, "=") != strlen(table[row].name) + 2)
            refuse_flag(table, word);
        if (found == 'h')
            print_help(program);
        if (found == 'v') {
            printf("%s %s\n", program->name, DX_VERSION);
            leave((Status)cli_finish(STATUS_DONE));
        }
        *program->options[found - FIRST_OPTION].value = table[row].has_arg ? optarg : "";
    }
    while (optind < argc)
        argv[++operands] = argv[optind++];
    argv[operands + 1] = NULL;
    return operands;
}

char **cli_start(const Program *program, int argc, char **argv)
{
    static char output[65536];

    program_name = program->name;
    /* Both then come back as failed writes, which are handled where they happen. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    setvbuf(stdout, output, _IOFBF, sizeof output);
    invoked_as = argv[0];
    if (parse_options(program, argc, argv) > program->max_operands)
        cli_misuse("unexpected argument \"%s\"", argv[1 + program->max_operands]);
    return argv + 1;
}

char *cli_installed_path(const char *relative)
{
    return installed_path(invoked_as, relative);
}

char *cli_sibling(const char *relative)
{
    char *path = cli_installed_path(relative);

    return path ? path : copy_text(strchr(relative, '/') + 1);
}

uint64_t cli_number(const char *flag, const char *text, uint64_t least, uint64_t most)
{
    uint64_t number = 0;

    if (!parse_digits(text, &number) || number < least || number > most)
        cli_misuse("%s: expected a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"", flag, least, most, text);
    return number;
}

Span cli_span(const char *flag, const char *text, Span limits, bool open_ended)
{
    const char *dash = *text ? strchr(text + 1, '-') : NULL;
    char first[32];
    Span span;

    snprintf(first, sizeof first, "%.*s", dash ? (int)(dash - text) : (int)sizeof first - 1, text);
    span.first = span.last = cli_number(flag, first, limits.first, limits.last);
    if (dash)
        span.last = open_ended && !dash[1] ? limits.last : cli_number(flag, dash + 1, span.first, limits.last);
    return span;
}

int cli_choice(const char *flag, const char *text, const char *const *names)
{
    const int choice = names_find(names, text);
    Error error;

    if (choice >= 0)
        return choice;
    fail(&error, "%s: \"%s\" is not one of", _(flag), text);
    error_list(&error, ":", names);
    error_suggest(&error, spelling_among(text, names));
    cli_die(&error);
}

Seed cli_seed(const char *text)
{
    uint64_t entropy = 0;
    Error error;
    Seed seed;

    if (text) {
        if (!seed_parse(text, &seed, &error))
            cli_misuse("--seed: %s", error.text);
        return seed;
    }
    if (getentropy(&entropy, sizeof entropy) != 0) {
        fail_system(&error, STATUS_FAILED, "getentropy", "read a fresh seed");
        cli_die(&error);
    }
    return seed_from_number(entropy % FRESH_SEEDS);
}

bool cli_stdin_once(const char *const *paths, int count)
{
    int readers = 0;

    for (int i = 0; i < count; i++)
        readers += paths[i] && strcmp(paths[i], "-") == 0;
    if (readers > 1)
        cli_misuse("only one file can be \"-\", the standard input");
    return readers == 1;
}
