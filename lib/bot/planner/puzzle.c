/* A floor whose way on is barred, with things to push about: a search of every walk, shortest first. */
#include "base/buffer.h"
#include "bot/planner/study.h"
#include "play/guess/guess.h"
#include "play/play.h"

#include <string.h>

enum { MOST_NODES = 60000, MOST_CELLS_COPIED = 8000000, SLOTS = 1 << 18, MOST_SEARCHES = 8, WAIT = NO_DIRECTION };

typedef struct {
    Buffer game; /* until it has been expanded */
    int parent, step, depth;
} MazeNode;

typedef struct {
    Game *game;
    const Map *known;
    int count, most, things;
    int frontier, least_regret; /* the best node beside the unseen, or 0 */
    MazeNode nodes[MOST_NODES];
    uint64_t seen[SLOTS];
} Maze;

static Command command_of_step(int step)
{
    return step == WAIT ? command_of(VERB_WAIT) : command_toward(VERB_MOVE, (Direction)step);
}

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

static void visit_position(Game *game, PartVisitor *visit, void *context)
{
    visit(context, &game->run.mode, sizeof game->run.mode);
    visit(context, &game->run.player, sizeof game->run.player);
    floor_visit_parts(&game->floor, visit, context);
}

/* False if a like position has been met before. */
static bool note_position(Maze *maze)
{
    const Floor *floor = &maze->game->floor;
    const Size size = floor->map.size;
    uint64_t key = mix(mix(1, cell_of(size, maze->game->run.player.actor.at)), floor->item_count);

    for (size_t cell = 0; cell < size_cells(size); cell++)
        key = mix(key, floor->map.tiles[cell]);
    for (int i = 0; i < floor->enemy_count; i++)
        key = mix(mix(key, floor->enemies[i].kind), cell_of(size, floor->enemies[i].at));
    for (int i = 0; i < floor->hazard_count; i++)
        key = mix(mix(key, floor->hazards[i].turns), cell_of(size, floor->hazards[i].at));
    size_t slot = key % SLOTS;

    while (maze->seen[slot] && maze->seen[slot] != key)
        slot = (slot + 1) % SLOTS;
    const bool fresh = maze->seen[slot] != key;

    maze->seen[slot] = key;
    return fresh;
}

/* A push may not be undone, so a look round a corner should leave no item behind, and move as little as it can. */
static int regret(const Floor *floor, int things)
{
    int sum = floor->item_count * 2 * MAX_TRACES + 2 * (things - floor->enemy_count);

    for (int i = 0; i < floor->enemy_count; i++)
        sum += !point_equal(floor->enemies[i].at, floor->enemies[i].home);
    return sum;
}

static void add_node(Maze *maze, int parent, int step)
{
    MazeNode *node = &maze->nodes[maze->count];
    const int cost = regret(&maze->game->floor, maze->things);

    *node = (MazeNode){.parent = parent, .step = step, .depth = maze->count ? maze->nodes[parent].depth + 1 : 0};
    visit_position(maze->game, pack, &node->game);
    for (Direction side = NORTH; side < NO_DIRECTION && (!maze->frontier || cost < maze->least_regret); side++)
        if (map_tile(maze->known, point_step(maze->game->run.player.actor.at, side, 1)) == TILE_UNSEEN) {
            maze->frontier = maze->count;
            maze->least_regret = cost;
        }
    maze->count++;
}

/* The node that reaches the stairs unhurt, or else the unseen, or else 0. */
static int search_maze(Maze *maze)
{
    Game *game = maze->game;
    const Actor *player = &game->run.player.actor;
    const Amount hp = player->hp;

    note_position(maze);
    add_node(maze, 0, WAIT);
    for (int next = 0; next < maze->count; next++) {
        for (int step = 0; step <= WAIT && maze->count < maze->most && maze->nodes[next].depth < MAX_WALK; step++) {
            const Command command = command_of_step(step);
            const char *rest = maze->nodes[next].game.bytes;

            visit_position(game, unpack, &rest);
            game_refresh(game);
            if (game_play(game, &command) != ACCEPTED || player->hp < hp || !note_position(maze))
                continue;
            add_node(maze, next, step);
            if (game->run.mode != MODE_PLAY || ground_at(game, player->at)->place == PLACE_STAIRS)
                return maze->count - 1;
        }
        buffer_free(&maze->nodes[next].game);
    }
    return maze->frontier;
}

static void plan_walk(const Study *study)
{
    Puzzle *puzzle = &study->memory->floor.puzzle;
    Maze *maze = allocate(sizeof *maze);
    Game *game = study->space->game;

    maze->game = game;
    maze->things = game->floor.enemy_count;
    maze->known = study->view->map;
    maze->most = min_int(MOST_NODES, MOST_CELLS_COPIED / (int)size_cells(game->known.size));
    for (size_t cell = 0; cell < size_cells(game->known.size); cell++)
        if (maze->known->tiles[cell] == TILE_UNSEEN)
            game->floor.map.tiles[cell] = TILE_WALL;
    for (int node = search_maze(maze); node; node = maze->nodes[node].parent)
        puzzle->walk[puzzle->steps_left++] = (uint8_t)maze->nodes[node].step;
    for (int i = 0; i < maze->count; i++)
        buffer_free(&maze->nodes[i].game);
    free(maze);
}

static bool knows_of_things(const Recollection *recollection)
{
    for (int i = 0; i < recollection->trace_count; i++)
        if (recollection->traces[i].sighting.flags & bit(FLAG_INERT))
            return true;
    return false;
}

static bool is_barred(const Game *game)
{
    const Command explore = command_of(VERB_EXPLORE);
    Command travel = travel_to(game->run.player.actor.at);

    if (ground_at(game, travel.at)->place == PLACE_STAIRS || game_check(game, &explore) == ACCEPTED)
        return false;
    for (const char *tile = game->rules->content.tiles; *tile; tile++)
        if (terrain_of(game->rules, (Tile)*tile)->place == PLACE_STAIRS &&
            map_find(&game->known, (Tile)*tile, &travel.at) && game_check(game, &travel) == ACCEPTED)
            return false;
    return true;
}

bool solve_puzzle(const Study *study, Command *command)
{
    Puzzle *puzzle = &study->memory->floor.puzzle;
    const View *view = study->view;

    if (view->refusal || nearest_enemy(view))
        puzzle->steps_left = 0;
    if (nearest_enemy(view))
        return false;
    if (!puzzle->steps_left && puzzle->searches < MOST_SEARCHES && knows_of_things(&study->memory->recollection)) {
        guess_build(study->space->game, view, &study->memory->recollection, 0);
        if (is_barred(study->space->game)) {
            puzzle->searches++;
            plan_walk(study);
        }
    }
    if (!puzzle->steps_left)
        return false;
    *command = command_of_step(puzzle->walk[--puzzle->steps_left]);
    return true;
}
