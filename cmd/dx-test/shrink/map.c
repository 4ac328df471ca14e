/* Cropping a map, and clearing its tiles. */
#include "shrinker.h"

#include <stdlib.h>

/* A save has all three. */
static const char *const GRIDS[] = {"tiles", "known", "charted"};

static Size size_of(const json_t *map)
{
    const json_t *rows = json_at(map, "tiles");

    return (Size){(int)json_string_length(json_array_get(rows, 0)), (int)json_array_size(rows)};
}

static void shift_points(json_t *value, Point corner)
{
    const char *key = NULL;
    json_t *inner = NULL;

    if (json_is_integer(json_object_get(value, "x")) && json_is_integer(json_object_get(value, "y"))) {
        json_integer_set(json_at(value, "x"), json_int(value, "x") - corner.x);
        json_integer_set(json_at(value, "y"), json_int(value, "y") - corner.y);
    }
    JSON_EACH (inner, value)
        shift_points(inner, corner);
    json_object_foreach (value, key, inner)
        shift_points(inner, corner);
}

/* The commands from `first` up to `end` are played on the map. */
typedef struct {
    size_t first, end;
    Point corner;
} Shift;

static void shift_command(Command *command, size_t place, const void *context)
{
    const Shift *shift = context;

    if (place >= shift->first && place < shift->end && (command->has_at || command->verb == VERB_TRAVEL))
        command->at = (Point){max_int(0, command->at.x - shift->corner.x), max_int(0, command->at.y - shift->corner.y)};
}

static Shift commands_on(const Shrinker *shrinker, Part map)
{
    const size_t entered = map.floor == ABSENT ? 0 : (size_t)map.floor + 1;
    Shift shift = {0};
    Playing playing;
    Error ignored;
    ReadResult result = playing_reach(&playing, shrinker->ruleset, shrinker->best, 0, &ignored) ? READ_OK : READ_FAILED;

    for (; result == READ_OK && playing.floors_entered <= entered; result = playing_step(&playing, &ignored)) {
        shift.end = playing.commands_played + 1;
        if (playing.floors_entered < entered)
            shift.first = shift.end;
    }
    playing_close(&playing);
    return shift;
}

/* Whatever is left outside makes a script that does not play, and so costs no trial. */
static bool offer_crop(Shrinker *shrinker, Part part, Rect kept, Shift shift)
{
    json_t *candidate = json_deep_copy(shrinker->best);
    json_t *map = part_of(candidate, part);

    for (int i = 0; i < COUNT_OF(GRIDS); i++) {
        const json_t *rows = json_at(map, GRIDS[i]);
        json_t *cropped = rows ? json_array() : NULL;

        for (int y = kept.y; rows && y < kept.y + kept.h; y++)
            json_array_append_new(
                cropped, json_stringn(json_string_value(json_array_get(rows, (size_t)y)) + kept.x, (size_t)kept.w));
        if (rows)
            json_object_set_new(map, GRIDS[i], cropped);
    }
    /* A save's start is only where the player once arrived. */
    if (part.floor == ABSENT)
        json_object_set_new(map, "start",
                            json_pack("{s:i, s:i}", "x", json_int(map, "player.x"), "y", json_int(map, "player.y")));
    shift.corner = (Point){kept.x, kept.y};
    shift_points(map, shift.corner);
    change_commands(shrinker, candidate, shift_command, &shift);
    return shrinker_offer(shrinker, candidate);
}

static Rect without_side(Size size, Direction side, int depth)
{
    const bool rows = side == NORTH || side == SOUTH;

    return (Rect){side == WEST ? depth : 0, side == NORTH ? depth : 0, size.width - (rows ? 0 : depth),
                  size.height - (rows ? depth : 0)};
}

static bool crop(Shrinker *shrinker, Part map)
{
    const Shift shift = commands_on(shrinker, map);
    bool shrunk = false;

    for (Direction side = 0; side < NO_DIRECTION; side++)
        for (int depth = MAX_SIDE / 2; depth > 0; depth /= 2) {
            const Rect kept = without_side(size_of(part_of(shrinker->best, map)), side, depth);
            shrunk |= kept.w > 0 && kept.h > 0 && offer_crop(shrinker, map, kept, shift);
        }
    return shrunk;
}

static bool is_wall(char tile)
{
    return tile == TILE_WALL;
}

static bool is_feature(char tile)
{
    return tile != TILE_WALL && tile != TILE_GROUND;
}

static void set_tile(json_t *row, size_t x)
{
    char *text = copy_text(json_string_value(row));

    if (text[x] != TILE_UNSEEN)
        text[x] = TILE_GROUND;
    json_string_set(row, text);
    free(text);
}

/* Makes ground of some of the tiles of a kind, in reading order. Returns how many of that kind there were. */
static size_t clear_tiles(json_t *map, bool (*is_of_kind)(char tile), size_t first, size_t count)
{
    json_t *row = NULL;
    size_t place = 0;

    JSON_EACH (row, json_at(map, "tiles"))
        for (size_t x = 0; x < json_string_length(row); x++) {
            if (!is_of_kind(json_string_value(row)[x]))
                continue;
            if (place >= first && place < first + count) {
                set_tile(row, x);
                if (json_at(map, "known"))
                    set_tile(json_array_get(json_at(map, "known"), row_index), x);
            }
            place++;
        }
    return place;
}

static void cut_features(const Shrinker *shrinker, json_t *candidate, Part part, size_t first, size_t count)
{
    (void)shrinker;
    clear_tiles(part_of(candidate, part), is_feature, first, count);
}

/* The walls go all together or not at all: a few strays would be harder to read than the room as it was. */
static bool clear_walls(Shrinker *shrinker, Part map)
{
    json_t *candidate = json_deep_copy(shrinker->best);

    clear_tiles(part_of(candidate, map), is_wall, 0, SIZE_MAX);
    return shrinker_offer(shrinker, candidate);
}

bool shrink_map(Shrinker *shrinker, Part map)
{
    bool shrunk = crop(shrinker, map);

    shrunk |=
        shrink_by_halves(shrinker, map, clear_tiles(part_of(shrinker->best, map), is_feature, 0, 0), cut_features);
    shrunk |= clear_walls(shrinker, map);
    return shrunk;
}
