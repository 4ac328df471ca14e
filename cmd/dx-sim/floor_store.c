#include "floor_store.h"

#include "cli.h"
#include "session/floor_feed.h"

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

/* Kept as text, so that threads share no JSON, and an error can still name its line. */
typedef struct {
    Buffer text;
    long line;
} StoredFloor;

struct FloorStore {
    pthread_mutex_t lock;
    Source source;
    ReadResult state; /* READ_OK while the source may hold more */
    Error failure;
    int count;
    StoredFloor *floors;
};

FloorStore *floor_store_open(const char *path, Error *error)
{
    FloorStore *store = allocate(sizeof *store);

    if (!source_open(&store->source, path, error)) {
        free(store);
        return NULL;
    }
    store->source.authored = true;
    /* One that the shell opened, as for <(dx-gen), would pass to the bots. */
    if (store->source.fd > STDERR_FILENO)
        fcntl(store->source.fd, F_SETFD, FD_CLOEXEC);
    pthread_mutex_init(&store->lock, NULL);
    return store;
}

void floor_store_close(FloorStore *store)
{
    if (!store)
        return;
    for (int i = 0; i < store->count; i++)
        buffer_free(&store->floors[i].text);
    source_close(&store->source);
    pthread_mutex_destroy(&store->lock);
    free(store->floors);
    free(store);
}

static void read_another(FloorStore *store)
{
    Document document;

    store->state = document_next(&store->source, &document, &store->failure);
    if (store->state == READ_END && store->count == 0) {
        Error warning;

        fail(&warning, "%s: warning: there is no floor here, so the floors are generated", store->source.name);
        cli_warn(&warning);
    }
    if (store->state != READ_OK)
        return;
    store->floors = reallocate(store->floors, (size_t)(store->count + 1) * sizeof *store->floors);
    StoredFloor *floor = &store->floors[store->count++];

    *floor = (StoredFloor){.line = document.line};
    buffer_add(&floor->text, document.text, document.length);
    json_decref(document.root);
}

static ReadResult fetch(FloorStore *store, int place, Source *source, Error *error)
{
    pthread_mutex_lock(&store->lock);
    if (place == store->count && store->state == READ_OK)
        read_another(store);
    const ReadResult result = place < store->count ? READ_OK : store->state;

    if (result == READ_OK) {
        const StoredFloor *floor = &store->floors[place];

        *source = source_of_text(store->source.name, floor->text.bytes, floor->text.length);
        source->line = floor->line;
        source->authored = true;
    } else if (result != READ_END) {
        *error = store->failure;
    }
    pthread_mutex_unlock(&store->lock);
    return result;
}

ReadResult floor_store_supply(void *context, Game *game, Error *error)
{
    FloorCursor *cursor = context;
    FloorFeed feed = {0};
    ReadResult result = fetch(cursor->store, cursor->taken, &feed.source, error);

    if (result != READ_OK)
        return result;
    cursor->taken++;
    result = floor_feed_supply(&feed, game, error);
    floor_feed_close(&feed);
    return result;
}
