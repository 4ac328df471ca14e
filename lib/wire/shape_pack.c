#include "wire/shape_pack.h"

/* One walk serves both ways, so they cannot disagree: it writes to `out` if there is one, and else reads from `in`. */
typedef struct {
    Rules *rules;
    Buffer *out;
    const unsigned char *in;
} Transfer;

static void transfer_fields(Transfer *transfer, const Field *shape, void *object);

static void transfer_bytes(Transfer *transfer, void *place, size_t count)
{
    if (transfer->out) {
        buffer_add(transfer->out, place, count);
        return;
    }
    memcpy(place, transfer->in, count);
    transfer->in += count;
}

/* Seven bits a byte, lowest first. */
static Amount write_number(Buffer *out, Amount number)
{
    uint64_t bits = (uint64_t)number;

    for (; bits >= 0x80; bits >>= 7)
        buffer_add_char(out, (char)(bits | 0x80));
    buffer_add_char(out, (char)bits);
    return number;
}

INLINED Amount transfer_number(Transfer *transfer, void *place, size_t size)
{
    uint64_t bits = 0;

    if (transfer->out)
        return write_number(transfer->out, load_number(place, size));
    /* A page that holds only zeros is never touched, and so costs nothing. Nor is one read before it is written. */
    if (!*transfer->in) {
        transfer->in++;
        return 0;
    }
    for (int shift = 0, more = 1; more; shift += 7) {
        more = *transfer->in & 0x80;
        bits |= (uint64_t)(*transfer->in++ & 0x7f) << shift;
    }
    store_number(place, size, (Amount)bits);
    return (Amount)bits;
}

INLINED int transfer_int(Transfer *transfer, void *place)
{
    return (int)transfer_number(transfer, place, sizeof(int));
}

static void transfer_elements(Transfer *transfer, const Field *shape, void *first, size_t stride, int count)
{
    for (int i = 0; i < count; i++)
        transfer_fields(transfer, shape, member_place(first, (size_t)i * stride));
}

static void transfer_slice(Transfer *transfer, const Field *field, Slice *slice)
{
    if (!transfer_int(transfer, &slice->count))
        return;
    transfer_int(transfer, &slice->first);
    transfer_int(transfer, member_place(transfer->rules, field->pool.count_offset));
    transfer_elements(transfer, field->fields,
                      member_place(transfer->rules, field->pool.offset + (size_t)slice->first * field->pool.stride),
                      field->pool.stride, slice->count);
}

static void transfer_rows(Transfer *transfer, Size *size, char *cells)
{
    const int width = transfer_int(transfer, &size->width);
    const int height = transfer_int(transfer, &size->height);

    transfer_bytes(transfer, cells, size_cells((Size){width, height}));
}

/* Most lists of hooks and most small objects are empty, and one byte says so. */
static bool transfer_is_blank(Transfer *transfer, const char *place, size_t size)
{
    int blank = transfer->out && !place[0] && memcmp(place, place + 1, size - 1) == 0;

    return transfer_int(transfer, &blank);
}

static void transfer_field(Transfer *transfer, const Field *field, void *object)
{
    void *place = member_place(object, field->offset);
    const FieldKind kind = field->kind;

    if ((kind == FIELD_KEYED || kind == FIELD_OBJECT || kind == FIELD_TALLY || kind == FIELD_BY_LEVEL) &&
        transfer_is_blank(transfer, place, field->size))
        return;
    switch (kind) {
    case FIELD_RANGE:
    case FIELD_BY_LEVEL:
        for (size_t at = 0; at < field->size; at += sizeof(int))
            transfer_int(transfer, member_place(place, at));
        break;
    case FIELD_TALLY:
        for (int i = 0; field_key(field, transfer->rules, i); i++)
            transfer_number(transfer, member_place(place, (size_t)i * field->stride), field->stride);
        break;
    case FIELD_ROWS:
        transfer_rows(transfer, member_place(object, field->count_offset), place);
        break;
    case FIELD_OBJECT:
    case FIELD_INLINE:
        transfer_fields(transfer, field->fields, place);
        break;
    case FIELD_LIST:
        transfer_elements(transfer, field->fields, place, field->stride,
                          transfer_int(transfer, member_place(object, field->count_offset)));
        break;
    case FIELD_POOLED:
    case FIELD_KEYED:
        for (size_t at = 0; at < field->size; at += sizeof(Slice))
            transfer_slice(transfer, field, member_place(place, at));
        break;
    case FIELD_VARIANT:
        transfer_fields(transfer, field->alternatives[transfer_int(transfer, place)].fields, object);
        break;
    case FIELD_CATALOG:
        transfer_elements(transfer, field->fields, place, field->stride,
                          rules_count(transfer->rules, field->catalog) + 1);
        break;
    default: /* it stores nothing, or else is a stream or a seed, which rules do not have */
        break;
    }
}

static void transfer_fields(Transfer *transfer, const Field *shape, void *object)
{
    for (const Field *field = shape; field->kind; field++) {
        if (field->kind <= FIELD_GLYPH)
            transfer_number(transfer, member_place(object, field->offset), field->size);
        else
            transfer_field(transfer, field, object);
        if (!shape->name && field == shape)
            return;
    }
}

static void transfer_rules(Transfer *transfer, const Field *shape)
{
    Rules *rules = transfer->rules;

    for (Catalog catalog = 0; catalog < CATALOG_COUNT; catalog++)
        transfer_bytes(transfer, rules->ids[catalog] + 1,
                       (size_t)transfer_int(transfer, &rules->counts[catalog]) * ID_SIZE);
    transfer_fields(transfer, shape, rules);
}

void shape_pack_rules(const Field *shape, const Rules *rules, Buffer *out)
{
    transfer_rules(&(Transfer){.rules = (Rules *)rules, .out = out}, shape);
}

void shape_unpack_rules(const Field *shape, const char *bytes, Rules *rules)
{
    transfer_rules(&(Transfer){.rules = rules, .in = (const unsigned char *)bytes}, shape);
}
