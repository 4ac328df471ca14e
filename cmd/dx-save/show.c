/* show and list: saves described, for people and as JSON. */
#include "actions.h"
#include "cli.h"

#include <inttypes.h>

#include "base/utf8.h"
#include "session/state.h"
#include "store/fallback.h"
#include "text/labels.h"
#include "json/writer.h"

static void write_summary(const Slot *slot, Session *session, Buffer *out)
{
    StateOptions options = {0};
    Error unused;

    state_pick_fields("seed,rules,revision,standard,turn,floor,mode,hash,player,kills,score,legend", &options.fields,
                      &unused);
    session->first = true;
    session->quit = false;
    put_header(out, "slot");
    put_text_field(out, "slot", slot->name);
    state_write_fields(session, &options, out);
    put_end(out);
}

static void write_damage(const Slot *slot, const Error *error, Buffer *out)
{
    Fallback fallback;
    Buffer message = {0};

    utf8_add_printable(&message, error->text);
    put_header(out, "slot");
    put_text_field(out, "slot", slot->name);
    put_text_field(out, "damage", buffer_text(&message));
    if (slot_find_fallback(slot, &fallback)) {
        put_key(out, "fallback");
        put_open(out, '{');
        put_number_field(out, "floor", fallback.floor);
        put_number_field(out, "turn", fallback.turn);
        put_close(out, '}');
    }
    put_end(out);
    buffer_free(&fallback.line);
    buffer_free(&message);
}

static void describe_briefly(const Slot *slot, const Session *session, const json_t *names, Buffer *out)
{
    const Run *run = &session->game->run;

    buffer_format(out, _("%s: %s, floor %d, level %" PRId64 ", turn %" PRId64 "%s, seed %s\n"),
                  printable(slot->name).text, game_label(names, session->ruleset->id).text, session->game->floor.number,
                  run->player.level, run->turn, run->mode == MODE_WON ? _(", won") : "",
                  printable(run->seed.text).text);
}

static void describe_player(const Game *game, const json_t *names, Buffer *out)
{
    const Player *player = &game->run.player;
    const Actor *actor = &player->actor;

    buffer_format(out, _("HP %" PRId64 "/%" PRId64 ", MP %" PRId64 "/%" PRId64 ", gold %" PRId64 "\n"), actor->hp,
                  actor->max_hp, player->mp, player->max_mp, player->gold);
    buffer_format(out, _("attack %" PRId64 ", defence %" PRId64 ", melee +%" PRId64 "%%, ranged +%" PRId64 "%%\n"),
                  actor->attack, actor->defense, player->melee_bonus, player->ranged_bonus);
    for (int i = 0; i < player->skill_count; i++)
        buffer_format(out, _("skill %s, level %d\n"),
                      legend_name(names, "skills", rules_id(game->rules, CATALOG_SKILLS, player->skills[i].kind)).text,
                      player->skills[i].level);
}

static void describe(const Slot *slot, const Session *session, bool in_full, Buffer *out)
{
    json_t *names = labels_of_rules(session->ruleset);

    describe_briefly(slot, session, names, out);
    if (in_full)
        describe_player(session->game, names, out);
    cli_print_words(out);
    json_decref(names);
}

bool save_show(Request *request, Error *error)
{
    Replay replay;
    const bool live = read_live_run(&request->slot, &replay, error);

    if (live && request->json)
        write_summary(&request->slot, replay.session, &request->out);
    else if (live)
        describe(&request->slot, replay.session, true, &request->out);
    replay_close(&replay);
    return live;
}

/* False if the slot holds no run. */
static bool list_slot(Slot *slot, bool json, Buffer *out)
{
    Replay replay;
    Error error;
    const SlotStatus status = slot_read(slot, &replay, &error);

    if (status == SLOT_LIVE && json) {
        write_summary(slot, replay.session, out);
    } else if (status == SLOT_LIVE) {
        describe(slot, replay.session, false, out);
    } else if (status == SLOT_DAMAGED && json) {
        write_damage(slot, &error, out);
    } else if (status == SLOT_DAMAGED) {
        buffer_format(out, _("%s: damaged: %s\n"), printable(slot->name).text, printable(error.text).text);
        cli_print_words(out);
    }
    replay_close(&replay);
    cli_print(out);
    return status != SLOT_EMPTY;
}

bool save_list(Request *request, Error *error)
{
    Listing files;
    Slot slot;
    int others = 0;

    if (!slots_list(&files, error))
        return false;
    /* JSON is the same in every language, and `damage` holds an error. */
    if (request->json)
        language_choose("en");
    for (int i = 0; i < files.count; i++) {
        if (!slot_of_file(files.names[i], &slot, error))
            continue;
        if (strcmp(slot.name, request->slot.name) == 0)
            list_slot(&slot, request->json, &request->out);
        else if (others < request->others)
            others += list_slot(&slot, request->json, &request->out);
    }
    listing_free(&files);
    return true;
}
