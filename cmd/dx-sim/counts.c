#include "counts.h"

#include "stats.h"

typedef struct {
    const char *key;
    Amount count;
} Count;

Amount counts_of(const json_t *counts, const char *key)
{
    return json_integer_value(json_object_get(counts, key));
}

void counts_add(json_t *counts, const char *key, Amount more)
{
    json_object_set_new(counts, key, json_integer(amount_add(counts_of(counts, key), between(0, AMOUNT_MAX, more))));
}

static int commonest_first(const void *first, const void *second)
{
    const Count *a = first;
    const Count *b = second;

    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return strcmp(a->key, b->key);
}

json_t *counts_as_shares(json_t *counts, Amount total)
{
    Count *sorted = allocate((json_object_size(counts) + 1) * sizeof *sorted);
    json_t *list = json_array();
    const char *key = NULL;
    json_t *value = NULL;
    size_t size = 0;

    json_object_foreach (counts, key, value)
        sorted[size++] = (Count){key, json_integer_value(value)};
    qsort(sorted, size, sizeof *sorted, commonest_first);
    for (size_t i = 0; i < size; i++)
        json_array_append_new(list,
                              json_pack("{s:s, s:I, s:o}", "id", sorted[i].key, "runs", (json_int_t)sorted[i].count,
                                        "share", share_estimate(sorted[i].count, total)));
    free(sorted);
    return list;
}
