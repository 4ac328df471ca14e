#include "wire/floor_json.h"

#include "wire/game_shape.h"
#include "json/value.h"

void floor_write(const Rules *rules, const Seed *seed, const Floor *floor, Buffer *out)
{
    put_header(out, "floor");
    put_text_field(out, "seed", seed->text);
    shape_write(FLOOR_SHAPE, floor, rules, out);
    put_end(out);
}

static bool check_side(const json_t *root, const char *path, int side, Error *error)
{
    return !json_at(root, path + 1) || json_int(root, path + 1) == side ||
           fail_at(error, path, "it is %d, but the tiles measure %d", json_int(root, path + 1), side);
}

static bool read_floor(const Rules *rules, const json_t *root, int previous, Floor *floor, Seed *seed, Error *error)
{
    *seed = (Seed){0};
    floor_clear(floor, (Size){0, 0});
    if (!document_check_kind(root, "floor", false, error) ||
        !shape_read(FLOOR_SHAPE, root, floor, rules, READ_STRICT, error))
        return false;
    if (json_at(root, "seed") && !value_seed(json_at(root, "seed"), seed, error))
        return blame(error, ".seed");
    if (!floor->number)
        floor->number = previous + 1;
    if (floor->number > MAX_FLOOR)
        return fail(error, "floor %d is the last", MAX_FLOOR);
    return check_side(root, ".width", floor->map.size.width, error) &&
           check_side(root, ".height", floor->map.size.height, error);
}

bool floor_read(const Rules *rules, const Document *document, int previous, Floor *floor, Seed *seed, Error *error)
{
    return read_floor(rules, document->root, previous, floor, seed, error) || document_blame(document, error);
}
