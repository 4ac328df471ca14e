#include "text/language.h"

#include "base/utf8.h"

#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <wchar.h>

#define DOMAIN "dx"

const char *const LANGUAGES[] = {"auto", "en", "zh_CN", NULL};

static char inherited_language[256];

/* POSIX has no way to ask where a program is, so look as the shell did. */
static char *find_program(const char *argv0)
{
    const char *folders = strchr(argv0, '/') ? NULL : getenv("PATH");
    Buffer path = {0};
    char *found = folders ? NULL : realpath(argv0, NULL);

    while (folders && !found) {
        const int length = (int)strcspn(folders, ":");
        path.length = 0;
        buffer_format(&path, "%.*s%s%s", length, folders, length ? "/" : "", argv0);
        found = access(buffer_text(&path), X_OK) == 0 ? realpath(buffer_text(&path), NULL) : NULL;
        folders = folders[length] ? folders + length + 1 : NULL;
    }
    buffer_free(&path);
    return found;
}

void language_start(const char *argv0)
{
    const char *preferred = getenv("LANGUAGE");
    char *program = find_program(argv0);
    Buffer folder = {0};

    /* Not LC_ALL: jansson needs LC_NUMERIC left at C. */
    setlocale(LC_CTYPE, "");
    if (program) {
        buffer_format(&folder, "%.*s/../share/locale", (int)(strrchr(program, '/') - program), program);
        bindtextdomain(DOMAIN, buffer_text(&folder));
    }
    bind_textdomain_codeset(DOMAIN, "UTF-8");
    snprintf(inherited_language, sizeof inherited_language, "%s", preferred ? preferred : "");
    language_choose(LANGUAGES[0]);
    buffer_free(&folder);
    free(program);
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
