/* What every program does alike: flags, errors, output and exit. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/seed.h"
#include "json/document.h"

typedef struct {
    const char *name;
    const char *argument; /* NULL for a switch, whose value is "" once given */
    const char **value;
    const char *help;
} Option;

typedef struct {
    const char *name, *usage, *summary;
    const Option *options; /* ends with a NULL name */
    int max_operands;
} Program;

typedef struct {
    uint64_t first, last;
} Span;

/*
 * Takes up the language of the player's settings, or else of the locale, for help, errors and text.
 * A program for players calls it before cli_start(), and one whose help is for scripters after it.
 */
void cli_start_language(const char *argv0);

/* Translates each line by itself; of a line of two columns, only the second. */
void cli_add_translated(Buffer *out, const char *lines);

/* Fills in the options, and returns the operands, which end with NULL. */
char **cli_start(const Program *program, int argc, char **argv);

/* Such as "share/dx/rules", under the prefix that the program runs from; or NULL. The caller frees it. */
char *cli_installed_path(const char *relative);

/* Such as "bin/dx-engine": the one beside this program, or else its name, for the PATH. The caller frees it. */
char *cli_sibling(const char *relative);

void cli_warn(const Error *error);
_Noreturn void cli_die(const Error *error);
_Noreturn void cli_misuse(const char *format, ...) PRINTF_LIKE(1);

/* Writes the buffer to stdout and empties it. A closed pipe ends the program quietly, and any other failure loudly. */
void cli_print(Buffer *out);
void cli_print_unbuffered(Bytes bytes);
void cli_flush(void);

/* The same, for words: a translation is written in the locale's encoding. */
void cli_print_words(Buffer *out);

/* Flushes, and gives main() its result. */
int cli_finish(Status status);

/* These read a flag's value, and end the program if it is wrong. */
uint64_t cli_number(const char *flag, const char *text, uint64_t least, uint64_t most);
Span cli_span(const char *flag, const char *text, Span limits, bool open_ended);
int cli_choice(const char *flag, const char *text, const char *const *names);

/* With no text, a fresh seed. */
Seed cli_seed(const char *text);

/* Ends the program if more than one of these paths is "-". True if one is. */
bool cli_stdin_once(const char *const *paths, int count);
