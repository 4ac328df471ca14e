#include "json/value.h"

#include <libintl.h>
#include <limits.h>
#include <string.h>

#include "base/hash.h"
#include "base/spelling.h"

static const char *type_name(json_type type)
{
    switch (type) {
    case JSON_OBJECT:
        return gettext("an object");
    case JSON_ARRAY:
        return gettext("a list");
    case JSON_STRING:
        return gettext("text");
    case JSON_INTEGER:
    case JSON_REAL:
        return gettext("a number");
    case JSON_TRUE:
    case JSON_FALSE:
        return gettext("true or false");
    default:
        return "null";
    }
}

bool value_expect(const json_t *json, json_type type, Error *error)
{
    if (!json)
        return fail(error, "is missing");
    return json_typeof(json) == type || strcmp(type_name(json_typeof(json)), type_name(type)) == 0 ||
           fail(error, "expected %s, found %s", type_name(type), type_name(json_typeof(json)));
}

static bool fail_range(double given, Amount least, Amount most, Amount scale, Error *error)
{
    const double unit = (double)scale;

    return fail(error, "%.16g is out of range: it must be from %.16g to %.16g", given, (double)least / unit,
                (double)most / unit);
}

bool value_number(const json_t *json, Amount least, Amount most, Amount scale, Amount *number, Error *error)
{
    scale = at_least(1, scale);
    if (!value_expect(json, JSON_INTEGER, error))
        return false;
    /* Every limit is below 2^53, so a double holds each value within them exactly. */
    const double given = json_number_value(json);
    const double scaled = given * (double)scale;
    const double slack = scale > 1 ? 0.001 : 0;

    if (scaled < (double)least - slack || scaled > (double)most + slack)
        return fail_range(given, least, most, scale, error);
    *number = (Amount)(scaled < 0 ? scaled - slack : scaled + slack);
    if ((double)*number < scaled - slack || (double)*number > scaled + slack)
        return scale > 1 ? fail(error, "%.16g is too fine: the step is %g", given, 1 / (double)scale)
                         : fail(error, "expected a whole number, found %.16g", given);
    return true;
}

bool value_choice(const json_t *json, const char *const *names, int *choice, Error *error)
{
    if (!value_expect(json, JSON_STRING, error))
        return false;
    const int found = names_find(names, json_string_value(json));

    if (found >= 0) {
        *choice = found;
        return true;
    }
    fail(error, "\"%.64s\" is not one of", json_string_value(json));
    error_list(error, ":", names);
    return error_suggest(error, spelling_among(json_string_value(json), names));
}

bool value_hash(const json_t *json, uint64_t *hash, Error *error)
{
    return value_expect(json, JSON_STRING, error) &&
           (hash_parse(json_string_value(json), hash) || fail(error, "expected 16 hexadecimal digits"));
}

bool value_seed(const json_t *json, Seed *seed, Error *error)
{
    if (json_is_number(json))
        return fail(error, "a seed is written as text, in quotes, for large numbers would be rounded");
    return value_expect(json, JSON_STRING, error) && seed_parse(json_string_value(json), seed, error);
}

bool value_only_keys(const json_t *object, const char *const *keys, Error *error)
{
    const char *key = NULL;
    json_t *value = NULL;

    if (!value_expect(object, JSON_OBJECT, error))
        return false;
    json_object_foreach ((json_t *)object, key, value) {
        const int found = names_find(keys, key);
        if (strcmp(key, "comment") == 0 || strcmp(key, SCHEMA_KEY) == 0 ||
            (found >= 0 && strcmp(keys[found], key) == 0))
            continue;
        fail(error, "unknown field");
        error_suggest(error, spelling_among(key, keys));
        return blame(error, ".%.64s", key);
    }
    return true;
}

json_t *json_at(const json_t *json, const char *path)
{
    while (*path && json) {
        size_t length = 0;

        /* For keys this short, strcspn takes longer to set up than this does to finish. */
        while (path[length] && path[length] != '.')
            length++;
        json = json_object_getn(json, path, length);
        path += length + (path[length] == '.');
    }
    return (json_t *)json;
}

Amount json_amount(const json_t *json, const char *path)
{
    const double number = json_number_value(json_at(json, path));

    return number > (double)AMOUNT_MAX ? AMOUNT_MAX : number < (double)-AMOUNT_MAX ? -AMOUNT_MAX : (Amount)number;
}

int json_int(const json_t *json, const char *path)
{
    /* Small enough that sums and differences of a few cannot overflow. */
    return (int)between(INT_MIN / 256, INT_MAX / 256, json_amount(json, path));
}

Point json_point(const json_t *json)
{
    return (Point){json_int(json, "x"), json_int(json, "y")};
}

Rect json_rect(const json_t *json)
{
    return (Rect){json_int(json, "x"), json_int(json, "y"), json_int(json, "w"), json_int(json, "h")};
}

const char *json_text(const json_t *json, const char *path)
{
    const char *text = json_string_value(json_at(json, path));

    return text ? text : "";
}

bool json_text_is(const json_t *json, const char *path, const char *text)
{
    return strcmp(json_text(json, path), text) == 0;
}

bool json_lists(const json_t *list, const char *text)
{
    const json_t *entry = NULL;

    JSON_EACH (entry, list)
        if (json_text_is(entry, "", text))
            return true;
    return false;
}
