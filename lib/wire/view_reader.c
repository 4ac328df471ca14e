#include "wire/view_reader.h"

#include "model/revision.h"
#include "wire/game_shape.h"
#include "wire/player_json.h"
#include "wire/view_json.h"
#include "json/value.h"

#define SHAPE ViewReader
static const Field STATE_SHAPE[] = {
    FIGURE("turn", view.turn, .flags = REQUIRED),
    NUMBER("revision", view.revision, FIRST_REVISION, LATEST_REVISION, .default_value = FIRST_REVISION),
    NUMBER("floor", view.floor, 1, MAX_FLOOR, .flags = REQUIRED),
    OBJECT("player", view, PLAYER_VIEW_SHAPE, .flags = REQUIRED),
    ROWS("tiles", map.tiles, map.size, NULL, .alphabet_of = known_tile_glyphs, .flags = REQUIRED, .most = MAX_SIDE),
    ROWS("visible", visible.tiles, visible.size, "01", .most = MAX_SIDE),
    LIST("enemies", view.enemies, view.enemy_count, SIGHTING_SHAPE, .flags = REQUIRED),
    NUMBER("enemy_count", view.enemies_left, 0, MAX_ENEMIES, .flags = REQUIRED),
    LIST("items", view.items, view.item_count, ITEM_SHAPE, .flags = REQUIRED),
    LIST("hazards", view.hazards, view.hazard_count, HAZARD_SHAPE),
    LIST("threats", view.threats, view.threat_count, THREAT_SHAPE),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE View
static const Field OFFERS_SHAPES[][2] = {{LIST("offers", offers, offer_count, WARE_OFFER_SHAPE)},
                                         {LIST("offers", offers, offer_count, SKILL_OFFER_SHAPE)}};
#undef SHAPE

static bool read_rules(ViewReader *reader, const json_t *state, Error *error)
{
    json_t *rulebook = json_at(state, "legend.rulebook");

    if (!rulebook)
        return reader->ruleset || fail_at(error, ".legend", "is missing from the first state");
    ruleset_free(reader->ruleset);
    reader->ruleset = ruleset_of_json(rulebook, json_text(state, "rules"), true, error);
    return reader->ruleset || blame(error, ".legend.rulebook");
}

static void read_events(ViewReader *reader, const json_t *state)
{
    static const char *const TYPE_NAMES[] = {EVENT_TYPES(AS_NAME) NULL};
    const Rules *rules = reader->view.rules;
    const json_t *event = NULL;

    reader->events = (Events){.list = reader->event_list};
    JSON_EACH (event, json_at(state, "events")) {
        const int type = names_find(TYPE_NAMES, json_text(event, "type"));

        if (type >= 0 && reader->events.count < MAX_EVENTS)
            reader->event_list[reader->events.count++] =
                (Event){.type = (EventType)type,
                        .enemy = json_int(event, "enemy"),
                        .item = rules_find(rules, CATALOG_ITEMS, json_text(event, "item")),
                        .move = rules_find(rules, CATALOG_MOVES, json_text(event, "move")),
                        .unseen = !json_at(event, "x")};
    }
}

bool view_read(ViewReader *reader, const json_t *state, Error *error)
{
    View *view = &reader->view;
    int mode = 0;

    if (!document_check_kind(state, "state", true, error) || !read_rules(reader, state, error))
        return false;
    if (!value_choice(json_at(state, "mode"), MODE_NAMES, &mode, error))
        return blame(error, ".mode");
    const Rules *rules = &reader->ruleset->rules;

    const int refusal = names_find(REFUSAL_CODES, json_text(state, "error.code"));

    view->rules = rules;
    view->map = &reader->map;
    view->mode = (Mode)mode;
    view->refusal = refusal < 0 ? REFUSED_UNKNOWN_COMMAND : (Refusal)refusal;
    view->place = (Place)max_int(0, names_find(PLACE_NAMES, json_text(state, "place")));
    view->start_room = json_rect(json_at(state, "start_room"));
    if (view->mode >= MODE_WON)
        return true;
    if (!shape_read(STATE_SHAPE, state, reader, rules, READ_LENIENT, error) ||
        !shape_read(OFFERS_SHAPES[view->mode == MODE_CHOOSE], state, view, rules, READ_LENIENT, error))
        return false;
    read_events(reader, state);
    view->visible = size_cells(reader->visible.size) == size_cells(reader->map.size) ? reader->visible.tiles : NULL;
    if (!size_contains(reader->map.size, view->player.actor.at))
        return fail_at(error, ".player", "is off the map");
    return player_check(rules, &view->player, error) || blame(error, ".player");
}
