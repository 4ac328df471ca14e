#include "shrinker.h"

#include "base/hash.h"
#include "process.h"
#include "session/state.h"
#include "wire/command_text.h"

static bool write_states(const Shrinker *shrinker, const json_t *script, uint64_t fields, Buffer *states)
{
    const StateOptions options = {.fields = fields, .reveal = shrinker->shown.reveal};
    Playing playing;
    Error ignored;
    ReadResult result =
        playing_open(&playing, shrinker->ruleset, script, shrinker->shown, &ignored) ? READ_OK : READ_FAILED;

    for (; result == READ_OK; result = playing_step(&playing, &ignored))
        state_write(playing.session, &options, states);
    playing_close(&playing);
    return result == READ_END;
}

int shrinker_try(Shrinker *shrinker, const json_t *script, Buffer *said)
{
    const char *const arguments[] = {"sh", "-c", shrinker->command, NULL};
    Buffer states = {0};
    Buffer printed = {0};
    int status = ABSENT;

    if (write_states(shrinker, script, EVERY_FIELD, &states)) {
        status = process_run(&(Process){arguments, NULL, NULL, &states, &printed, said});
        shrinker->trials++;
    }
    buffer_free(&states);
    buffer_free(&printed);
    return status;
}

/* Notes the text, and frees it. */
static bool is_first_sight(Shrinker *shrinker, Buffer *text)
{
    const HashText hash = hash_text(hash_bytes(text->bytes, text->length, 0));
    const bool known = json_object_get(shrinker->offered, hash.text);

    json_object_set_new(shrinker->offered, hash.text, json_true());
    buffer_free(text);
    return !known;
}

static bool is_new(Shrinker *shrinker, const json_t *candidate)
{
    Buffer text = {0};

    document_dump(candidate, &text);
    return is_first_sight(shrinker, &text) && !json_equal(candidate, shrinker->best);
}

bool shrinker_plays_anew(Shrinker *shrinker, const json_t *script)
{
    uint64_t no_part_of_play = 0;
    Buffer states = {0};
    Error ignored;

    state_pick_fields("seed,hash,legend", &no_part_of_play, &ignored);
    write_states(shrinker, script, EVERY_FIELD & ~no_part_of_play, &states);
    return is_first_sight(shrinker, &states);
}

bool shrinker_offer(Shrinker *shrinker, json_t *candidate)
{
    Buffer said = {0};
    const bool holds = candidate && is_new(shrinker, candidate) && shrinker_try(shrinker, candidate, &said) == 0;

    json_decref(holds ? shrinker->best : candidate);
    if (holds)
        shrinker->best = candidate;
    buffer_free(&said);
    return holds;
}

json_t *part_of(const json_t *script, Part part)
{
    return json_at(part.floor == ABSENT ? script : json_array_get(json_at(script, "floors"), (size_t)part.floor),
                   part.key);
}

bool shrink_by_halves(Shrinker *shrinker, Part part, size_t count, Cut *cut)
{
    bool shrunk = false;

    for (size_t chunk = count; chunk > 0; chunk = chunk == 1 ? 0 : (chunk + 1) / 2)
        /* From the end, so that a cut moves nothing that is still to be tried. */
        for (size_t end = count; end > 0;) {
            const size_t length = end < chunk ? end : chunk;
            json_t *candidate = json_deep_copy(shrinker->best);

            end -= length;
            cut(shrinker, candidate, part, end, length);
            if (shrinker_offer(shrinker, candidate)) {
                count -= length;
                shrunk = true;
            }
        }
    return shrunk;
}

void cut_members(const Shrinker *shrinker, json_t *candidate, Part part, size_t first, size_t count)
{
    json_t *members = part_of(candidate, part);
    const char *key = NULL;
    json_t *value = NULL;
    void *next = NULL;
    size_t place = 0;

    (void)shrinker;
    for (size_t i = count; json_is_array(members) && i > 0; i--)
        json_array_remove(members, first + i - 1);
    json_object_foreach_safe(members, next, key, value)
    {
        if (place >= first && place < first + count)
            json_object_del(members, key);
        place++;
    }
}

bool shrink_members(Shrinker *shrinker, Part part)
{
    const json_t *members = part_of(shrinker->best, part);

    return shrink_by_halves(shrinker, part, json_array_size(members) + json_object_size(members), cut_members);
}

void change_commands(const Shrinker *shrinker, json_t *candidate, CommandChange *change, const void *context)
{
    const Rules *rules = &shrinker->ruleset->rules;
    Buffer text = {0};
    json_t *line = NULL;

    JSON_EACH (line, json_at(candidate, "commands")) {
        Command command;

        if (command_parse(rules, json_string_value(line), &command) != ACCEPTED || command_has_unknown_id(&command))
            continue;
        change(&command, line_index, context);
        text.length = 0;
        command_format(rules, &command, &text);
        json_string_set(line, buffer_text(&text));
    }
    buffer_free(&text);
}
