/* embed-rules FILE...: prints the C file that holds these games, ready to play. A game may extend those before it. */
#include "base/hash.h"
#include "wire/rules_shape.h"
#include "wire/ruleset.h"
#include "wire/shape_pack.h"
#include "json/value.h"

enum { MAX_GAMES = 64, BYTES_A_LINE = 100 };

static BuiltInRules games[MAX_GAMES + 1];
const BuiltInRules *const BUILT_IN_RULES = games;

static void print_bytes(const char *member, Bytes bytes)
{
    printf("     .%s = {\"", member);
    for (size_t i = 0; i < bytes.length; i++) {
        const unsigned char byte = (unsigned char)bytes.bytes[i];
        const bool plain = byte >= ' ' && byte <= '~' && !strchr("\"\\?", byte);

        printf(plain ? "%s%c" : "%s\\%03o", i % BYTES_A_LINE ? "" : "\"\n\"", byte);
    }
    printf("\", %zu},\n", bytes.length);
}

static void print_game(const BuiltInRules *game)
{
    printf("    {.name = \"%s\", .bases = 0x%s, .fingerprint = 0x%s,\n", game->name, hash_text(game->bases).text,
           hash_text(game->fingerprint).text);
    print_bytes("figures", game->figures);
    print_bytes("document", game->document);
    print_bytes("legend", game->legend);
    puts("    },");
}

/* The game keeps the buffers, for those after it to extend. */
static void make_game(Ruleset *ruleset, const char *path, BuiltInRules *game)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    Buffer figures = {0};
    Buffer document = {0};
    Buffer legend = {0};

    snprintf(ruleset->id, sizeof ruleset->id, "%.*s", (int)strcspn(name, "."), name);
    /* The legend that it has now was written under the id of a file. */
    buffer_free(&ruleset->legend);
    shape_pack_rules(RULES_SHAPE, &ruleset->rules, &figures);
    ruleset_write_document(ruleset, &document);
    ruleset_write_legend(ruleset, &legend);
    *game = (BuiltInRules){copy_text(ruleset->id),
                           ruleset->bases,
                           ruleset->fingerprint,
                           {figures.bytes, figures.length},
                           {document.bytes, document.length},
                           {legend.bytes, legend.length}};
}

static bool embed(const char *path, BuiltInRules *game)
{
    Findings findings = {0};
    Ruleset *ruleset = ruleset_load(path, NULL, &findings);

    for (int i = 0; i < findings.count; i++)
        fprintf(stderr, "%s\n", finding_message(&findings.list[i]).text);
    findings_free(&findings);
    if (!ruleset)
        return false;
    make_game(ruleset, path, game);
    const bool named = json_text_is(ruleset->document, "id", game->name);

    if (named)
        print_game(game);
    else
        fprintf(stderr, "%s: its id must be \"%s\"\n", path, game->name);
    ruleset_free(ruleset);
    return named;
}

int main(int argc, char **argv)
{
    puts("#include \"wire/built_in_rules.h\"\n\nstatic const BuiltInRules GAMES[] = {");
    for (int i = 1; i < argc; i++)
        if (i > MAX_GAMES || !embed(argv[i], &games[i - 1]))
            return STATUS_BAD_INPUT;
    puts("    {0},\n};\n\nconst BuiltInRules *const BUILT_IN_RULES = GAMES;");
    return fflush(stdout) != 0;
}
