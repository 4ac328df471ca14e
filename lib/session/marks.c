#include "session/marks.h"

#include "play/play.h"

static void pack(void *buffer, void *part, size_t size)
{
    buffer_add(buffer, part, size);
}

static void unpack(void *context, void *part, size_t size)
{
    const char **rest = context;

    memcpy(part, *rest, size);
    *rest += size;
}

static void visit_game(Game *game, PartVisitor *visit, void *context)
{
    visit(context, &game->run, sizeof game->run);
    map_visit_parts(&game->known, visit, context);
    map_visit_parts(&game->charted, visit, context);
    floor_visit_parts(&game->floor, visit, context);
}

Refusal marks_keep(Marks **marks, int number, Game *game)
{
    if (number >= MAX_MARKS)
        return REFUSED_NO_MARK;
    if (!*marks)
        *marks = allocate(sizeof **marks);
    Mark *mark = &(*marks)->list[number];

    mark->game.length = 0;
    mark->floors_entered = (*marks)->floors_entered;
    visit_game(game, pack, &mark->game);
    return ACCEPTED;
}

Refusal marks_restore(Marks *marks, int number, Game *game)
{
    const char *rest = marks && number < MAX_MARKS ? marks->list[number].game.bytes : NULL;

    if (!rest)
        return REFUSED_NO_MARK;
    marks->floors_entered = marks->list[number].floors_entered;
    visit_game(game, unpack, &rest);
    game_refresh(game);
    return ACCEPTED;
}

bool marks_recall_floor(Marks *marks, Floor *floor)
{
    if (!marks || marks->floors_entered == marks->floors_kept)
        return false;
    const char *rest = marks->floors[marks->floors_entered++].bytes;

    floor_visit_parts(floor, unpack, &rest);
    return true;
}

void marks_note_floor(Marks *marks, Floor *floor)
{
    if (!marks)
        return;
    marks->floors = reallocate(marks->floors, ((size_t)marks->floors_kept + 1) * sizeof(Buffer));
    marks->floors[marks->floors_kept] = (Buffer){0};
    floor_visit_parts(floor, pack, &marks->floors[marks->floors_kept]);
    marks->floors_entered = ++marks->floors_kept;
}

void marks_free(Marks *marks)
{
    if (!marks)
        return;
    for (int i = 0; i < MAX_MARKS; i++)
        buffer_free(&marks->list[i].game);
    for (int i = 0; i < marks->floors_kept; i++)
        buffer_free(&marks->floors[i]);
    free(marks->floors);
    free(marks);
}
