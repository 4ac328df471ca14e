/* The colours of the map: the rules' paints, under the light that falls on each tile. */
#pragma once

#include "dx-tui/canvas/canvas.h"
#include "model/paint.h"
#include "text/scene.h"

/* For one drawing of one part of the map. */
typedef struct {
    const Scene *scene;
    Palette palette;
    Point player;
    int radius;  /* of the player's light */
    bool direct; /* as of the canvas */
    Rect shown;
    Color *glow; /* by cell of `shown` */
    Paint tiles[TILE_COUNT];
} Lighting;

void lighting_start(Lighting *lighting, const Scene *scene, Rect shown, bool direct);
void lighting_free(Lighting *lighting);

/* Of an entry of tiles, hazards, enemies or items. What the rules leave out is NO_COLOR. */
Paint paint_of(const json_t *legend, const char *catalog, const char *id);

/* How an entry's glyph looks in a list. */
Cell entry_cell(const json_t *legend, const char *catalog, const char *id, char glyph, bool painted);

/* These give the cell at a point that is shown its ink and paper. A thing's cell has been painted as a tile first. */
void paint_tile(const Lighting *lighting, Point point, Cell *cell);
void paint_thing(const Lighting *lighting, Point point, Paint paint, Cell *cell);
