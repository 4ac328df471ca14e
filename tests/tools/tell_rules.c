/*
 * tell-rules LEVEL [CATALOG [ID]] <STATE: prints what the screen would say of the entries of a state's rules.
 * With SUMMARY set, each is one paragraph; with CARD, what follows its description on that floor.
 */
#include "text/abilities/abilities.h"

#include <stdlib.h>

static const char *const CATALOGS[] = {"player",  "monsters", "moves",   "skills", "items",    "affixes", "effects",
                                       "enemies", "tiles",    "hazards", "wares",  "counters", NULL};

static void tell(const json_t *legend, const char *catalog, const char *id, int level)
{
    const char *floor = getenv("CARD");
    Lines lines = {0};

    if (floor)
        lines_add(&lines, PLAIN,
                  abilities_after_description(legend, catalog, id, level, (int)strtol(floor, NULL, 10)).text);
    else if (getenv("SUMMARY"))
        lines_add(&lines, PLAIN, abilities_summary(legend, catalog, id, level).text);
    else
        abilities_tell(legend, catalog, id, level, PLAIN, &lines);
    for (int i = 0; i < lines.count; i++)
        printf("%s%s%s: %s\n", catalog, *id ? "." : "", id, lines.list[i].text);
    lines_free(&lines);
}

int main(int argc, char **argv)
{
    json_t *state = json_loadf(stdin, JSON_DISABLE_EOF_CHECK, NULL);
    const json_t *legend = json_at(state, "legend");
    const char *id = NULL;
    json_t *entry = NULL;

    if (argc < 2 || !legend)
        return EXIT_FAILURE;
    const int level = (int)strtol(argv[1], NULL, 10);

    language_start(argv[0]);
    for (const char *const *catalog = CATALOGS; *catalog; catalog++) {
        if (argc > 2 && strcmp(argv[2], *catalog) != 0)
            continue;
        if (catalog < CATALOGS + 2)
            tell(legend, *catalog, "", level);
        else
            json_object_foreach (json_at(json_at(legend, "rulebook"), *catalog), id, entry)
                if (argc < 4 || strcmp(argv[3], id) == 0)
                    tell(legend, *catalog, id, level);
    }
    json_decref(state);
    return EXIT_SUCCESS;
}
