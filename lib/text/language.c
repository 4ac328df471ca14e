#include "text/language.h"

#include "base/program.h"
#include "base/utf8.h"

#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define DOMAIN "dx"

const char *const LANGUAGES[] = {"auto", "en", "zh_CN", NULL};

static char inherited_language[256];

void language_start(const char *argv0)
{
    const char *preferred = getenv("LANGUAGE");
    char *folder = installed_path(argv0, "share/locale");

    /* Not LC_ALL: jansson needs LC_NUMERIC left at C. */
    setlocale(LC_CTYPE, "");
    if (folder)
        bindtextdomain(DOMAIN, folder);
    bind_textdomain_codeset(DOMAIN, "UTF-8");
    snprintf(inherited_language, sizeof inherited_language, "%s", preferred ? preferred : "");
    language_choose(LANGUAGES[0]);
    free(folder);
}

void language_choose(const char *language)
{
    const bool automatic = strcmp(language, LANGUAGES[0]) == 0;

    setenv("LANGUAGE", automatic ? inherited_language : language, 1);
    /* gettext passes over LANGUAGE while messages are in the C locale. */
    setlocale(LC_MESSAGES, automatic ? "" : setlocale(LC_CTYPE, NULL));
    /* This also makes gettext forget what it has looked up. */
    textdomain(DOMAIN);
    /* Any word of the catalog serves as a sample of its script. */
    if (!language_can_show(_("Help"))) {
        setenv("LANGUAGE", "en", 1);
        textdomain(DOMAIN);
    }
}

const char *language_code(void)
{
    /* TRANSLATORS: the name of this catalog's language, such as zh_CN. */
    return _("en");
}

bool language_is_english(void)
{
    return strcmp(language_code(), "en") == 0;
}

bool language_can_show(const char *text)
{
    char bytes[MB_LEN_MAX];

    while (*text)
        if (wcrtomb(bytes, (wchar_t)utf8_next(&text), NULL) == (size_t)-1)
            return false;
    return true;
}

bool language_has_unicode(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool is_han(int32_t character)
{
    return character >= 0x4e00 && character <= 0x9fff;
}

static bool is_latin(int32_t character)
{
    return (character >= '0' && character <= '9') || (character >= 'a' && character <= 'z') ||
           (character >= 'A' && character <= 'Z') || character == '%' || character == '(' || character == ')';
}

bool scripts_need_space(int32_t before, int32_t after)
{
    return (is_han(before) && is_latin(after)) || (is_latin(before) && is_han(after));
}
