#include "session/state.h"

#include "base/hash.h"
#include "play/progress/milestones.h"
#include "play/view/actions.h"
#include "play/view/displacements.h"
#include "play/view/observe.h"
#include "play/view/rehearsal.h"
#include "play/view/unannounced.h"
#include "play/view/watched.h"
#include "session/imagine.h"
#include "wire/command_text.h"
#include "wire/game_shape.h"
#include "wire/save_json.h"
#include "wire/view_json.h"
#include "json/value.h"

#define STATE_FIELDS(X) \
    X(STATE_TYPE, "type") \
    X(STATE_VERSION, "version") \
    X(STATE_SEED, "seed") \
    X(STATE_RULES, "rules") \
    X(STATE_REVISION, "revision") \
    X(STATE_STANDARD, "standard") \
    X(STATE_RIGGED, "rigged") \
    X(STATE_FORCED, "forced") \
    X(STATE_IMAGINED, "imagined") \
    X(STATE_TURN, "turn") \
    X(STATE_SEQ, "seq") \
    X(STATE_FLOOR, "floor") \
    X(STATE_MODE, "mode") \
    X(STATE_COMMAND, "command") \
    X(STATE_ERROR, "error") \
    X(STATE_HASH, "hash") \
    X(STATE_LOADED, "loaded") \
    X(STATE_PLAYER, "player") \
    X(STATE_PLACE, "place") \
    X(STATE_START_ROOM, "start_room") \
    X(STATE_TILES, "tiles") \
    X(STATE_VISIBLE, "visible") \
    X(STATE_ENEMIES, "enemies") \
    X(STATE_DISTANT, "distant_enemies") \
    X(STATE_ENEMY_COUNT, "enemy_count") \
    X(STATE_ITEMS, "items") \
    X(STATE_HAZARDS, "hazards") \
    X(STATE_THREATS, "threats") \
    X(STATE_STORY, "story") \
    X(STATE_ACHIEVEMENTS, "achievements") \
    X(STATE_KIT, "kit") \
    X(STATE_KILLS, "kills") \
    X(STATE_SCORE, "score") \
    X(STATE_CAUSE, "cause") \
    X(STATE_OFFERS, "offers") \
    X(STATE_ACTIONS, "actions") \
    X(STATE_DEADLY, "deadly") \
    X(STATE_RISKS, "risks") \
    X(STATE_INCOMING, "incoming") \
    X(STATE_UNANNOUNCED, "unannounced") \
    X(STATE_DISPLACEMENTS, "displacements") \
    X(STATE_WATCHED, "watched") \
    X(STATE_EVENTS, "events") \
    X(STATE_OMITTED, "events_omitted") \
    X(STATE_PREVIEW, "preview") \
    X(STATE_LEGEND, "legend") \
    X(STATE_SNAPSHOT, "snapshot")
typedef enum { STATE_FIELDS(AS_ENUM) STATE_FIELD_COUNT } StateField;
static const char *const FIELD_NAMES[] = {STATE_FIELDS(AS_NAME) NULL};

typedef struct {
    Session *session;
    const StateOptions *options;
    bool has_actions;
    Actions actions;
} Reply;

bool state_pick_fields(const char *names, uint64_t *fields, Error *error)
{
    for (*fields = 0;; names++) {
        char name[ID_SIZE];

        names += strspn(names, " ");
        snprintf(name, sizeof name, "%.*s", (int)strcspn(names, ", "), names);
        const int field = names_find(FIELD_NAMES, name);
        if (field < 0) {
            fail(error, "--fields: a state has no field \"%s\"; it has", name);
            return error_list(error, "", FIELD_NAMES);
        }
        *fields |= UINT64_C(1) << field;
        names += strlen(name);
        names += strspn(names, " ");
        if (*names != ',')
            return !*names || fail(error, "--fields: the names are joined by commas");
    }
}

static bool lacks_tile_aim(const Session *session)
{
    const Command *command = &session->command;

    return (session->refusal == REFUSED_BAD_ARGUMENT || session->refusal == REFUSED_NO_AIM) && command->has_at &&
           (command->verb == VERB_FIRE || command->verb == VERB_THROW) && !session->game->rules->shots.at_tiles;
}

void state_refusal_message(const Session *session, Buffer *out)
{
    buffer_add_text(out, REFUSAL_MESSAGES[session->refusal]);
    if (session->refusal == REFUSED_BAD_ARGUMENT) {
        buffer_add_text(out, "; the form is: ");
        command_usage(session->game->rules, session->command.verb, out);
    }
    if (lacks_tile_aim(session))
        buffer_add_text(out, "; aiming at a tile needs shots.at_tiles in the rules");
}

static void write_error(Session *session, Buffer *out)
{
    if (!session->refusal) {
        put_text(out, NULL);
        return;
    }
    session->scratch.length = 0;
    state_refusal_message(session, &session->scratch);
    put_open(out, '{');
    put_text_field(out, "code", REFUSAL_CODES[session->refusal]);
    put_text_field(out, "message", buffer_text(&session->scratch));
    put_close(out, '}');
}

static void write_start_room(const View *view, Buffer *out)
{
    if (view->start_room.w == 0) {
        put_text(out, NULL);
        return;
    }
    put_open(out, '{');
    shape_write(RECT_SHAPE, &view->start_room, NULL, out);
    put_close(out, '}');
}

static void write_kills(const Game *game, Buffer *out)
{
    put_open(out, '{');
    for (int kind = 1; kind <= rules_count(game->rules, CATALOG_ENEMIES); kind++)
        put_number_field(out, rules_id(game->rules, CATALOG_ENEMIES, kind), game->run.kills[kind]);
    put_close(out, '}');
}

static void write_forced(const Run *run, Buffer *out)
{
    put_open(out, '[');
    for (int i = 0; i < run->forced_count; i++)
        put_text(out, FORCED_NAMES[run->forced[i]]);
    put_close(out, ']');
}

static void write_story(const Game *game, Buffer *out)
{
    const int count = rules_count(game->rules, CATALOG_STORY);

    put_open(out, '[');
    for (int place = 1; place <= count; place++)
        for (int beat = 1; beat <= count; beat++)
            if (game->run.told[beat] == place)
                put_text(out, rules_id(game->rules, CATALOG_STORY, beat));
    put_close(out, ']');
}

static void write_achievements(const Game *game, Buffer *out)
{
    put_open(out, '[');
    for (int entry = 1; entry <= rules_count(game->rules, CATALOG_ACHIEVEMENTS); entry++)
        if (achievement_is_reached(game, entry))
            put_text(out, rules_id(game->rules, CATALOG_ACHIEVEMENTS, entry));
    put_close(out, ']');
}

static void write_unannounced(const Game *game, Buffer *out)
{
    UnannouncedMove moves[MAX_UNANNOUNCED];
    const int count = list_unannounced(game, moves);

    list_write(UNANNOUNCED_SHAPE, moves, count, sizeof *moves, game->rules, out);
}

static void write_displacements(const Game *game, Buffer *out)
{
    Displacement blows[MAX_DISPLACEMENTS];
    const int count = list_displacements(game, blows);

    list_write(DISPLACEMENT_SHAPE, blows, count, sizeof *blows, game->rules, out);
}

static void write_watched(const Game *game, Buffer *out)
{
    WatchedTile tiles[MAX_WATCHED];
    const int count = list_watched(game, tiles);

    list_write(WATCHED_SHAPE, tiles, count, sizeof *tiles, game->rules, out);
}

static const Actions *actions_of(Reply *reply)
{
    if (!reply->has_actions)
        game_actions(session_judged_game(reply->session), &reply->actions);
    if (reply->session->quit)
        reply->actions.count = 0;
    reply->has_actions = true;
    return &reply->actions;
}

static void write_command(const Rules *rules, const Command *command, Buffer *out)
{
    buffer_add_char(out, '"');
    command_format(rules, command, out);
    buffer_add_text(out, "\",");
}

static void write_actions(const Rules *rules, const Actions *actions, bool only_deadly, Buffer *out)
{
    put_open(out, '[');
    for (int i = 0; i < actions->count; i++)
        if (!only_deadly || actions->list[i].deadly)
            write_command(rules, &actions->list[i].command, out);
    put_close(out, ']');
}

static void write_risks(const Rules *rules, const Actions *actions, Buffer *out)
{
    put_open(out, '[');
    for (const Action *action = actions->list; action < actions->list + actions->count; action++) {
        if (!action->risk.by)
            continue;
        put_open(out, '{');
        put_key(out, "command");
        write_command(rules, &action->command, out);
        shape_write(RISK_SHAPE, &action->risk, rules, out);
        put_close(out, '}');
    }
    put_close(out, ']');
}

static bool has_snapshot(const Reply *reply)
{
    const Session *session = reply->session;
    const bool asked = session->command.verb == VERB_SNAPSHOT && !session->refusal;

    return session->game->run.mode != MODE_DEAD && (asked || (reply->options->snapshots && session->milestone));
}

static void write_snapshot(const Reply *reply, Buffer *out)
{
    Session *session = reply->session;

    if (reply->options->rules_once && !session->first && session->command.verb != VERB_SNAPSHOT)
        save_write_without_rules(session->ruleset, session->game, session_hash(session), out);
    else
        save_write(session->ruleset, session->game, session_hash(session), out);
}

static bool is_present(const Reply *reply, StateField field)
{
    const Rules *rules = reply->session->game->rules;

    switch (field) {
    case STATE_DISTANT:
        return rules->floors.reveal_enemies || reply->session->view->distant_count;
    case STATE_HAZARDS:
        return rules_count(rules, CATALOG_HAZARDS);
    case STATE_THREATS:
        return rules_count(rules, CATALOG_MOVES);
    case STATE_INCOMING:
    case STATE_UNANNOUNCED:
    case STATE_DISPLACEMENTS:
    case STATE_WATCHED:
        return rules->content.open_ended && reply->session->game->run.mode == MODE_PLAY;
    case STATE_STORY:
        return rules_count(rules, CATALOG_STORY);
    case STATE_ACHIEVEMENTS:
        return rules_count(rules, CATALOG_ACHIEVEMENTS);
    case STATE_KIT:
        return reply->session->game->run.kit;
    case STATE_OMITTED:
        return reply->session->game->events.omitted > 0;
    case STATE_RIGGED:
        return reply->session->game->run.rigged;
    case STATE_FORCED:
        return reply->session->game->run.forced_count;
    case STATE_IMAGINED:
        return reply->session->imagining;
    case STATE_LOADED:
        return reply->session->loaded;
    case STATE_CAUSE:
        return reply->session->game->run.mode == MODE_DEAD;
    case STATE_PREVIEW:
        return reply->session->previewed;
    case STATE_LEGEND:
        return reply->session->first || reply->options->legend;
    case STATE_SNAPSHOT:
        return has_snapshot(reply);
    default:
        return true;
    }
}

static void write_field(Reply *reply, StateField field, Buffer *out)
{
    Session *session = reply->session;
    const Game *game = session->game;
    const View *view = session->view;

    /* clang-format off */
    switch (field) {
    case STATE_TYPE:        put_text(out, "state"); break;
    case STATE_VERSION:     put_number(out, FORMAT_VERSION); break;
    case STATE_SEED:        put_text(out, game->run.seed.text); break;
    case STATE_RULES:       put_text(out, session->ruleset->id); break;
    case STATE_REVISION:    put_number(out, game->run.revision); break;
    case STATE_STANDARD:    put_bool(out, game->run.standard); break;
    case STATE_RIGGED:      put_bool(out, true); break;
    case STATE_FORCED:      write_forced(&game->run, out); break;
    case STATE_IMAGINED:    put_bool(out, true); break;
    case STATE_TURN:        put_number(out, view->turn); break;
    case STATE_SEQ:         put_number(out, game->run.seq); break;
    case STATE_FLOOR:       put_number(out, view->floor); break;
    case STATE_MODE:        put_text(out, MODE_NAMES[session_mode(session)]); break;
    case STATE_COMMAND:     put_text(out, session->first ? NULL : buffer_text(&session->echo)); break;
    case STATE_ERROR:       write_error(session, out); break;
    case STATE_HASH:        put_text(out, hash_text(session_hash(session)).text); break;
    case STATE_LOADED:      put_text(out, hash_text(session->loaded_hash).text); break;
    case STATE_PLAYER:      view_write_player(view, out); break;
    case STATE_PLACE:       put_text(out, view->place ? PLACE_NAMES[view->place] : NULL); break;
    case STATE_START_ROOM:  write_start_room(view, out); break;
    case STATE_TILES:       put_rows(out, view->map->size, view->map->tiles); break;
    case STATE_VISIBLE:     put_rows(out, view->map->size, view->visible); break;
    case STATE_ENEMIES:     view_write_enemies(view, out); break;
    case STATE_DISTANT:     view_write_distant_enemies(view, out); break;
    case STATE_ENEMY_COUNT: put_number(out, view->enemies_left); break;
    case STATE_ITEMS:       view_write_items(view, out); break;
    case STATE_HAZARDS:     list_write(HAZARD_SHAPE, view->hazards, view->hazard_count, sizeof(Hazard), view->rules, out); break;
    case STATE_THREATS:     list_write(THREAT_SHAPE, view->threats, view->threat_count, sizeof(Threat), view->rules, out); break;
    case STATE_STORY:       write_story(game, out); break;
    case STATE_ACHIEVEMENTS: write_achievements(game, out); break;
    case STATE_KIT:         put_text(out, rules_id(game->rules, CATALOG_KITS, game->run.kit)); break;
    case STATE_KILLS:       write_kills(game, out); break;
    case STATE_SCORE:       put_number(out, game_score(game)); break;
    case STATE_CAUSE:       put_text(out, game->run.cause); break;
    case STATE_OFFERS:      view_write_offers(view, out); break;
    case STATE_ACTIONS:     write_actions(game->rules, actions_of(reply), false, out); break;
    case STATE_DEADLY:      write_actions(game->rules, actions_of(reply), true, out); break;
    case STATE_RISKS:       write_risks(game->rules, actions_of(reply), out); break;
    case STATE_INCOMING:    events_write(game->rules, rehearse_staying(game), false, out); break;
    case STATE_UNANNOUNCED: write_unannounced(game, out); break;
    case STATE_DISPLACEMENTS: write_displacements(game, out); break;
    case STATE_WATCHED:     write_watched(game, out); break;
    case STATE_OMITTED:     put_number(out, game->events.omitted); break;
    case STATE_EVENTS:      events_write(game->rules, &game->events, reply->options->reveal, out); break;
    case STATE_PREVIEW:     preview_write(game->rules, session->preview, out); break;
    case STATE_LEGEND:      ruleset_write_legend(session->ruleset, out); break;
    case STATE_SNAPSHOT:    write_snapshot(reply, out); break;
    case STATE_FIELD_COUNT: break;
    }
    /* clang-format on */
}

/* A list is cut down an element at a time. */
static void keep_parts(json_t *value, const json_t *parts)
{
    const char *key = NULL;
    json_t *inner = NULL;
    void *next = NULL;

    if (!json_is_object(parts))
        return;
    JSON_EACH (inner, value)
        keep_parts(inner, parts);
    json_object_foreach_safe(value, next, key, inner)
    {
        if (json_object_get(parts, key))
            keep_parts(inner, json_object_get(parts, key));
        else
            json_object_del(value, key);
    }
}

/* The comma that ends the legend stays behind, for what follows may replace it. */
static void print_legend(const Reply *reply, Bytes legend, Buffer *out)
{
    reply->options->print((Bytes){out->bytes, out->length});
    reply->options->print((Bytes){legend.bytes, legend.length - 1});
    out->length = 0;
    buffer_add_char(out, ',');
}

static void write_parts(Reply *reply, StateField field, const json_t *parts, Buffer *out)
{
    const BuiltInRules *built_in = reply->session->ruleset->built_in;
    const size_t start = out->length;

    if (field == STATE_LEGEND && built_in && reply->options->print && !json_is_object(parts)) {
        print_legend(reply, built_in->legend, out);
        return;
    }
    write_field(reply, field, out);
    if (!json_is_object(parts))
        return;
    json_t *value = json_loadb(out->bytes + start, out->length - start - 1, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);

    keep_parts(value, parts);
    out->length = start;
    document_dump(value, out);
    buffer_add_char(out, ',');
    json_decref(value);
}

void state_write_fields(Session *session, const StateOptions *options, Buffer *out)
{
    /* No choice of fields may make a guess pass for the game. */
    const uint64_t fields = options->fields | UINT64_C(1) << STATE_IMAGINED;
    Reply reply;

    reply.session = session;
    reply.options = options;
    reply.has_actions = false;
    game_view(session->game, VIEW_DETAILED | VIEW_SHEET | (options->reveal ? VIEW_REVEALED : 0), session->view);
    imagine_note_state(session, options->reveal);
    for (StateField field = 0; field < STATE_FIELD_COUNT; field++)
        if (fields >> field & 1 && is_present(&reply, field)) {
            put_key(out, FIELD_NAMES[field]);
            write_parts(&reply, field, options->parts ? json_object_get(options->parts, FIELD_NAMES[field]) : NULL,
                        out);
        }
}

void state_write(Session *session, const StateOptions *options, Buffer *out)
{
    put_open(out, '{');
    state_write_fields(session, options, out);
    put_end(out);
}
