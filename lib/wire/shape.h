/*
 * A shape is a table of a struct's fields. The one table reads the struct from JSON and checks it, writes it,
 * hashes it and gives its schema, so these four cannot drift apart.
 */
#pragma once

#include "base/findings.h"
#include "base/slice.h"
#include "model/rules.h"
#include "json/writer.h"

#include <jansson.h>
#include <stddef.h>

enum { MAX_POOL_DEPTH = 8 };

/* The kinds up to FIELD_GLYPH are stored as one number, and those from FIELD_TEXT on store nothing. */
typedef enum {
    FIELD_END,
    FIELD_NUMBER, /* an int or an Amount; with a `scale`, a decimal in JSON */
    FIELD_BOOL,
    FIELD_CHOICE, /* an enum, by name */
    FIELD_REF,    /* an entry of a catalog, by id */
    FIELD_SET,    /* an unsigned mask, as a list of `names` or one name; name N is bit N */
    FIELD_COLOR,  /* a Color, as #rrggbb */
    FIELD_GLYPH,  /* one printable ASCII character */
    FIELD_STREAM, /* a Random, in hexadecimal */
    FIELD_SEED,
    FIELD_RANGE,    /* [least, most], or one number for both */
    FIELD_BY_LEVEL, /* a list whose last number repeats, or one number for all */
    FIELD_TALLY,    /* numbers keyed by the ids of a catalog, or by `names` */
    FIELD_ROWS,     /* strings of equal length, made of the characters in `alphabet`, or of any printable ASCII */
    FIELD_OBJECT,
    FIELD_INLINE, /* another shape's fields, with no object round them */
    FIELD_LIST,
    FIELD_POOLED,  /* a Slice of `pool`, as a list or one element; `most`, if given, limits its length */
    FIELD_KEYED,   /* pooled lists keyed by `names` */
    FIELD_VARIANT, /* which of the `alternatives` an element of a list is; that one's fields count as inline */
    FIELD_CATALOG, /* objects keyed by id */
    FIELD_TEXT,    /* checked, but left in the document */
    FIELD_TRANSLATIONS,
    FIELD_FOREIGN, /* allowed, and left to the caller; `alphabet` holds its schema */
} FieldKind;

typedef enum {
    REQUIRED = 1,
    SHOWN = 2, /* written even when it has its default value */
    UNHASHED = 4,
    BARE_NUMBER = 8, /* a number may stand for an object, as its first field; so may a list, if that is by level */
    HASHED_UNLESS_ZERO = 16, /* it was hashed before it had a default, when only 0 added nothing */
} FieldFlag;

/* An array in Rules, with the count of its elements in use. Their places follow the file's order, and mean nothing. */
typedef struct {
    uint32_t offset, size, stride, count_offset;
} Pool;

/* A row without a name ends a table of these. */
typedef struct {
    const char *name;
    const char *help;
    const struct Field
        *fields; /* the first is the value of the key `name`, whatever it is called itself; a BOOL there must be true */
} Alternative;

/* It is kept small, for the loader must write to every page of the tables at each start. */
typedef struct Field {
    const char *name;
    FieldKind kind;
    unsigned flags;
    uint32_t offset, size;
    Amount least, most;
    Amount default_value; /* the value of a field left out. A field that has it adds nothing to a hash. */
    int scale;
    Catalog catalog;
    const char *const *names;
    const struct Field *fields; /* of an object or an element; one without a name is the element itself */
    uint32_t count_offset;      /* of a list's count, or the Size of some rows */
    uint32_t stride;
    const char *alphabet;
    const char *(*alphabet_of)(const Rules *rules); /* for rows whose alphabet the rules decide */
    Pool pool;
    const Alternative *alternatives;
    const char *help;
    const char *const *helps;                                 /* one for each of `names` */
    bool (*shown_if)(const void *object, const Rules *rules); /* when true, as the flag SHOWN */
} Field;

/* The macros describe members of the struct that SHAPE names at that point. */
#define MEMBER(member) .offset = offsetof(SHAPE, member), .size = sizeof(((SHAPE *)0)->member)
#define ELEMENTS(member) MEMBER(member), .stride = sizeof(((SHAPE *)0)->member[0])
#define NUMBER(key, member, low, high, ...) \
    { \
        .name = (key), .kind = FIELD_NUMBER, MEMBER(member), .least = (low), .most = (high), __VA_ARGS__ \
    }
#define FIGURE(key, member, ...) NUMBER(key, member, 0, AMOUNT_MAX, __VA_ARGS__)
#define DECIMAL(key, member, low, high, ...) NUMBER(key, member, (low)*FINE, (high)*FINE, .scale = FINE, __VA_ARGS__)
#define BOOL(key, member, ...) \
    { \
        .name = (key), .kind = FIELD_BOOL, MEMBER(member), __VA_ARGS__ \
    }
#define CHOICE(key, member, list, ...) \
    { \
        .name = (key), .kind = FIELD_CHOICE, MEMBER(member), .names = (list), __VA_ARGS__ \
    }
#define REF(key, member, which, ...) \
    { \
        .name = (key), .kind = FIELD_REF, MEMBER(member), .catalog = (which), __VA_ARGS__ \
    }
#define RANGE(key, member, low, high, ...) \
    { \
        .name = (key), .kind = FIELD_RANGE, MEMBER(member), .least = (low), .most = (high), __VA_ARGS__ \
    }
#define BY_LEVEL(key, member, high, ...) \
    { \
        .name = (key), .kind = FIELD_BY_LEVEL, ELEMENTS(member), .most = (high), __VA_ARGS__ \
    }
#define TALLY(key, member, low, high, ...) \
    { \
        .name = (key), .kind = FIELD_TALLY, ELEMENTS(member), .least = (low), .most = (high), __VA_ARGS__ \
    }
#define ROWS(key, member, size_member, characters, ...) \
    { \
        .name = (key), .kind = FIELD_ROWS, MEMBER(member), .count_offset = offsetof(SHAPE, size_member), \
        .alphabet = (characters), __VA_ARGS__ \
    }
#define OBJECT(key, member, shape, ...) \
    { \
        .name = (key), .kind = FIELD_OBJECT, MEMBER(member), .fields = (shape), __VA_ARGS__ \
    }
#define INLINE(member, shape, ...) \
    { \
        .name = "", .kind = FIELD_INLINE, MEMBER(member), .fields = (shape), __VA_ARGS__ \
    }
#define INCLUDE(shape) \
    { \
        .name = "", .kind = FIELD_INLINE, .fields = (shape) \
    }
#define LIST(key, member, count, shape, ...) \
    { \
        .name = (key), .kind = FIELD_LIST, ELEMENTS(member), .count_offset = offsetof(SHAPE, count), \
        .fields = (shape), __VA_ARGS__ \
    }
#define SET(key, member, list, ...) \
    { \
        .name = (key), .kind = FIELD_SET, MEMBER(member), .names = (list), __VA_ARGS__ \
    }
#define POOL(array, count) \
    .pool = {offsetof(Rules, array), sizeof(((Rules *)0)->array), sizeof(((Rules *)0)->array[0]), \
             offsetof(Rules, count)}
#define POOLED(key, member, array, count, shape, ...) \
    { \
        .name = (key), .kind = FIELD_POOLED, MEMBER(member), POOL(array, count), .fields = (shape), __VA_ARGS__ \
    }
#define KEYED(key, member, list, help_list, array, count, shape, ...) \
    { \
        .name = (key), .kind = FIELD_KEYED, ELEMENTS(member), .names = (list), .helps = (help_list), \
        POOL(array, count), .fields = (shape), __VA_ARGS__ \
    }
/* It comes first in a shape, whose other fields every alternative has. `noun` is what errors and the manual call one.
 */
#define VARIANT(noun, member, table, ...) \
    { \
        .name = (noun), .kind = FIELD_VARIANT, MEMBER(member), .alternatives = (table), __VA_ARGS__ \
    }
#define CATALOG(key, member, which, shape, ...) \
    { \
        .name = (key), .kind = FIELD_CATALOG, ELEMENTS(member), .catalog = (which), .fields = (shape), __VA_ARGS__ \
    }
#define FIELD(key, which, member, ...) \
    { \
        .name = (key), .kind = which, MEMBER(member), __VA_ARGS__ \
    }
#define FOREIGN(key, schema, ...) \
    { \
        .name = (key), .kind = FIELD_FOREIGN, .alphabet = (schema), __VA_ARGS__ \
    }
#define END_OF_SHAPE \
    { \
        0 \
    }

typedef enum {
    READ_STRICT = 0,
    READ_LENIENT = 1, /* pass over unknown fields */
    READ_OVERLAY = 2, /* leave alone the fields that are left out */
} ReadOption;

/*
 * Members that the shape does not name are left alone, but in the elements of a list, which are zeroed.
 * A shape with pooled lists is read only as part of the rules, with `object` the same as `rules`.
 */
bool shape_read(const Field *shape, const json_t *json, void *object, const Rules *rules, unsigned options,
                Error *error);

/* Reads on past each error, to find them all. A field at fault is left at its default. */
void shape_read_rules(const Field *shape, const json_t *json, Rules *rules, unsigned options, Findings *findings);

/* Reads the ids of the shape's catalogs, which must be known before anything refers to them. */
void shape_read_index(const Field *shape, const json_t *json, Rules *rules, Findings *findings);

/* Writes the fields without braces round them. */
void shape_write(const Field *shape, const void *object, const Rules *rules, Buffer *out);

/* Adds the bytes that stand for the object in a hash: the same on every machine, and unmoved by a new, neutral field.
 */
void shape_digest(const Field *shape, const void *object, const Rules *rules, Buffer *out);

typedef struct {
    const Field *field;
    const void *object; /* the struct that holds the field */
    const char *path;   /* of the field, as errors give it */
} Visit;

/* Calls `visit` for every field that the object has, at any depth, the outer before the inner. */
void shape_walk(const Field *shape, const void *object, const Rules *rules, void (*visit)(const Visit *, void *context),
                void *context);

static inline Amount load_number(const void *place, size_t size)
{
    if (size == sizeof(Amount))
        return *(const Amount *)place;
    return size == sizeof(int) ? *(const int *)place : *(const unsigned char *)place;
}

static inline void store_number(void *place, size_t size, Amount number)
{
    if (size == sizeof(Amount))
        *(Amount *)place = number;
    else if (size == sizeof(int))
        *(int *)place = (int)number;
    else
        *(unsigned char *)place = (unsigned char)number;
}

static inline void *member_place(void *object, size_t offset)
{
    return (char *)object + offset;
}

static inline const void *member_at(const void *object, size_t offset)
{
    return (const char *)object + offset;
}

static inline int field_capacity(const Field *field)
{
    return (int)(field->size / field->stride);
}

static inline const void *pool_element(const Field *field, const Rules *rules, Slice slice, int index)
{
    return member_at(rules, field->pool.offset + (size_t)(slice.first + index) * field->pool.stride);
}

static inline const Alternative *chosen_alternative(const Field *variant, const void *object)
{
    return &variant->alternatives[*(const int *)member_at(object, variant->offset)];
}

/* The field of the key that names an alternative. */
static inline Field naming_field(const Alternative *alternative)
{
    Field field = alternative->fields[0];

    field.name = alternative->name;
    field.flags |= REQUIRED;
    return field;
}

/* The key of a tally's or a catalog's element, or NULL past the last. Element 0 of a catalog has the empty key. */
static inline const char *field_key(const Field *field, const Rules *rules, int element)
{
    if (field->names)
        return field->names[element];
    return element <= rules_count(rules, field->catalog) ? rules_id(rules, field->catalog, element) : NULL;
}

/* How many numbers of a FIELD_BY_LEVEL differ from the repeats at its end. */
static inline int levels_given(const int *levels)
{
    int count = MAX_SKILL_LEVEL;

    while (count > 1 && levels[count - 1] == levels[count - 2])
        count--;
    return count;
}

/* True for a field that has what leaving it out would give, or that stores nothing. Objects are never so. */
bool field_is_default(const Field *field, const void *object, const Rules *rules);
void field_set_default(const Field *field, void *object);
