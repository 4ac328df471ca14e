/* Tiles, and the drawings and scatterings that put them on a floor. */
#pragma once

#include "grid/point.h"
#include "model/ground.h"
#include "model/items.h"

enum { TILE_COUNT = 128, MAX_DRAWN_FLOORS = 64, MAX_DRAWN_SIDE = 80, MAX_VAULTS = 4, MAX_VAULT_SIDE = 24 };

/* A tile is its glyph. Every game has these, and the rules may add any other. */
typedef enum {
    TILE_UNSEEN = ' ',
    TILE_WALL = '#',
    TILE_GROUND = '.',
    TILE_STAIRS = '>',
    TILE_TRAP = '^',
    TILE_SHOP = 'S',
    TILE_LIBRARY = 'L',
    TILE_WATER = '~',
    TILE_RUBBLE = ':',
} Tile;
#define TILE_CHARACTERS "#.>^SL~:"
enum { PLAYER_GLYPH = '@' };

#define TERRAIN_FLAGS(X) \
    X(TERRAIN_BLOCKS_STEP, "blocks_step", "Nobody can stand on it.") \
    X(TERRAIN_BLOCKS_SIGHT, "blocks_sight", "Nothing is seen past it.") \
    X(TERRAIN_BLOCKS_SHOT, "blocks_shot", "It stops shots, lines and blasts.") \
    X(TERRAIN_PERILOUS, "perilous", "Nobody whom it would touch walks onto it unasked, and a push ends on it.") \
    X(TERRAIN_TRAP, "trap", "The same, but only wary monsters know to go round it.") \
    X(TERRAIN_TALL, "tall", "It touches even one who floats.") \
    X(TERRAIN_FLAMMABLE, "flammable", "Fire runs through it, a tile a turn.") \
    X(TERRAIN_DELIBERATE, "deliberate", \
      "A step onto it is a choice, which explore never makes, and travel only as its last.")
typedef enum { TERRAIN_FLAGS(AS_ENUM) } TerrainFlag;
extern const char *const TERRAIN_FLAG_NAMES[], *const TERRAIN_FLAG_HELPS[];

#define SITES(X) X(SITE_ROOMS, "rooms") X(SITE_DOORWAYS, "doorways") X(SITE_WALLS, "walls")
typedef enum { SITES(AS_ENUM) } Site;
extern const char *const SITE_NAMES[];

/* What lies below a staircase. With neither, it is left to the draw. */
typedef struct {
    int layout, arena;
} Destination;

typedef struct {
    int from, to, layout, size;
    Range count;
    Site site;
} Scatter;

typedef struct {
    char glyph, drawn_as;
    unsigned flags;
    TerrainKind ground;
    int opens_to, key, burns_to;
    Destination leads_to;
    Slice spares, scatter;
    Powers powers;
    Paint paint;
} TileKind;

/* What a character of a drawing stands for. */
typedef struct {
    char glyph;
    int tile, enemy, item, pool, hazard, chance;
    Amount count;
    ItemMarks marks;
    bool asleep, ally;
    Direction facing;
} Symbol;

/* All but the first are only for a layout of chambers. */
#define ROLES(X) \
    X(ROLE_VAULT, "vault") \
    X(ROLE_ROOM, "room") \
    X(ROLE_ENTRANCE, "entrance") \
    X(ROLE_EXIT, "exit")
typedef enum { ROLES(AS_ENUM) } VaultRole;
extern const char *const ROLE_NAMES[];

typedef struct {
    Spawn spawn;
    VaultRole role;
    Size size;
    char rows[MAX_VAULT_SIDE * MAX_VAULT_SIDE];
    Slice legend;
    bool rotates;
} Vault;

typedef struct {
    Size size;
    Slice legend;
    char rows[MAX_DRAWN_SIDE * MAX_DRAWN_SIDE];
} DrawnFloor;

typedef struct {
    Spawn spawn;
    int chance;
    DrawnFloor drawn;
} Arena;

typedef struct {
    Slice legend;
    int floor_count;
    DrawnFloor floors[MAX_DRAWN_FLOORS];
} Campaign;
