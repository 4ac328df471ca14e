/* dx-gen: makes floors, draws them, and checks them. */
#include "base/utf8.h"
#include "cli.h"
#include "gen/check.h"
#include "gen/generate.h"
#include "session/session.h"
#include "setup.h"
#include "wire/floor_json.h"

#include <inttypes.h>

static struct {
    const char *seed, *seeds, *floor, *rules, *format, *verify, *after;
} flags = {.format = "json"};

static const Option OPTIONS[] = {
    {"seed", "S", &flags.seed, "any text of up to 64 characters; a fresh one by default"},
    {"seeds", "A-B", &flags.seeds, "each of these numbers in turn"},
    {"floor", "N|A-B|A-", &flags.floor, "which floors; 1 by default"},
    RULES_OPTION(&flags.rules),
    {"format", "json|text", &flags.format, "one floor a line, or the map drawn"},
    {"verify-map", NULL, &flags.verify, "check the floors, or those in FILE, against the guarantees"},
    {"after", "SAVE", &flags.after, "the floors that this saved game has yet to reach"},
    {0},
};

static const Program PROGRAM = {"dx-gen", "[FLAGS] [FILE]", "Prints the floors of a seed, one JSON document a line.",
                                OPTIONS, 1};

typedef struct {
    const Rules *rules;
    bool as_text;
    Floor *floor;
    Seed seed;
    const Document *document; /* of a floor that was read */
    uint64_t checked, breaches;
    Buffer out;
} Job;

static void draw_floor(Job *job)
{
    Floor *floor = job->floor;
    Map *map = &floor->map;

    buffer_add_text(&job->out, "seed ");
    utf8_add_printable(&job->out, job->seed.text);
    buffer_format(&job->out, ", floor %d\n", floor->number);
    for (int i = 0; i < floor->item_count; i++)
        map->tiles[cell_of(map->size, floor->items[i].at)] = job->rules->items[floor->items[i].kind].glyph;
    for (int i = 0; i < floor->enemy_count; i++)
        map->tiles[cell_of(map->size, floor->enemies[i].at)] = job->rules->enemies[floor->enemies[i].kind].glyph;
    map->tiles[cell_of(map->size, floor->start)] = '@';
    for (int y = 0; y < map->size.height; y++)
        buffer_format(&job->out, "%.*s\n", map->size.width, &map->tiles[cell_of(map->size, (Point){0, y})]);
}

static void report_breach(void *context, const Error *breach)
{
    const Job *job = context;
    Error error = *breach;

    if (job->document)
        document_blame(job->document, &error);
    else
        fail(&error, "seed %s, floor %d: %s: %s", job->seed.text, job->floor->number, breach->path, breach->text);
    cli_warn(&error);
}

static void handle_floor(Job *job)
{
    if (flags.verify) {
        job->checked++;
        job->breaches += (uint64_t)floor_verify(job->rules, job->floor, job->seed.text[0], report_breach, job);
    } else if (job->as_text) {
        draw_floor(job);
    } else {
        floor_write(job->rules, &job->seed, job->floor, &job->out);
    }
    cli_print(&job->out);
}

static void generate_floors(Job *job, Span floors)
{
    Error error;

    for (uint64_t number = floors.first; number <= floors.last; number++) {
        if (!floor_generate(job->rules, job->seed.number, (int)number, job->floor, &error))
            cli_die(&error);
        handle_floor(job);
    }
}

static void generate(Job *job)
{
    const Span floors = cli_span("--floor", flags.floor ? flags.floor : "1", (Span){1, MAX_FLOOR}, true);

    if (!flags.seeds) {
        job->seed = cli_seed(flags.seed);
        generate_floors(job, floors);
        return;
    }
    const Span seeds = cli_span("--seeds", flags.seeds, (Span){0, UINT64_MAX}, false);
    uint64_t number = seeds.first;

    do {
        job->seed = seed_from_number(number);
        generate_floors(job, floors);
    } while (number++ != seeds.last);
}

static void verify_file(Job *job, const char *path)
{
    Source source;
    Document document;
    Error error;
    ReadResult result = READ_OK;

    if (!source_open(&source, path, &error))
        cli_die(&error);
    source.authored = true;
    job->document = &document;
    while ((result = document_next(&source, &document, &error)) == READ_OK) {
        if (!floor_read(job->rules, &document, job->floor->number, job->floor, &job->seed, &error))
            cli_die(&error);
        handle_floor(job);
        json_decref(document.root);
    }
    job->document = NULL;
    if (result == READ_END && job->checked == 0)
        fail(&error, "%s: there is no floor here", source.name);
    if (result != READ_END || job->checked == 0)
        cli_die(&error);
    source_close(&source);
}

static void check_usage(const char *file)
{
    if (flags.seed && flags.seeds)
        cli_misuse("give --seed or --seeds, not both");
    if (file && !flags.verify)
        cli_misuse("unexpected argument \"%s\": only --verify-map reads a file", file);
    if (file && (flags.seed || flags.seeds || flags.floor || flags.after))
        cli_misuse("the file holds its own floors: leave out --seed, --seeds, --floor and --after");
    if (flags.after && (flags.seed || flags.seeds || flags.floor || flags.rules))
        cli_misuse("--after takes the seed, the floor and the rules from the save");
    cli_stdin_once((const char *[]){file, flags.rules}, 2);
}

int main(int argc, char **argv)
{
    const char *file = *cli_start(&PROGRAM, argc, argv);
    Error error;

    check_usage(file);
    Session *saved = flags.after ? session_open(flags.after, &error) : NULL;
    Ruleset *ruleset = flags.after ? NULL : setup_rules(flags.rules, &error);
    if (!saved && !ruleset)
        cli_die(&error);
    Job job = {.rules = saved ? saved->game->rules : &ruleset->rules,
               .as_text = cli_choice("--format", flags.format, (const char *[]){"json", "text", NULL}),
               .floor = allocate(sizeof(Floor))};

    if (saved) {
        job.seed = saved->game->run.seed;
        generate_floors(&job, (Span){(uint64_t)saved->game->floor.number + 1, MAX_FLOOR});
    } else if (file) {
        verify_file(&job, file);
    } else {
        generate(&job);
    }
    if (flags.verify)
        printf("%" PRIu64 " floor%s checked, %" PRIu64 " breach%s\n", job.checked, job.checked == 1 ? "" : "s",
               job.breaches, job.breaches == 1 ? "" : "es");
    session_free(saved);
    ruleset_free(ruleset);
    buffer_free(&job.out);
    free(job.floor);
    return cli_finish(job.breaches ? STATUS_FAILED : STATUS_DONE);
}
