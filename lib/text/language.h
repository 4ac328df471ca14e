/* Which language people read. Only the programs that face people call this; JSON never depends on it. */
#pragma once

#include <libintl.h>
#include <stdbool.h>
#include <stdint.h>

#define _(text) gettext(text)

/* Marks text in a table for translation; _() it where it is used. */
#define N_(text) text

/* "auto" follows the locale. */
extern const char *const LANGUAGES[];

/* Takes the locale, and finds the translations beside the program that `argv0` names. */
void language_start(const char *argv0);

/* A language that the locale cannot show gives English. */
void language_choose(const char *language);

/* The language in force, as the translations in a rules file name it. */
const char *language_code(void);
bool language_is_english(void);
bool language_has_unicode(void);

/* Chinese keeps a space between its characters and a figure or a Latin word. */
bool scripts_need_space(int32_t before, int32_t after);

/* Whether the locale has every character of this text. */
bool language_can_show(const char *text);
