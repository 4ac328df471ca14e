/* The part of the map that is on the screen, and the marks that are laid over it. */
#pragma once

#include "dx-tui/map/light.h"
#include "dx-tui/ui.h"

typedef struct {
    Canvas *canvas;
    Rect area;
    Point camera;
} Window;

enum { SLEEP_GLYPH = 'z', CURSOR_STYLE = YELLOW | REVERSE | UNDERLINE };

static inline int32_t reach_symbol(void)
{
    return symbol(L'°', '`');
}

/* NULL if the point is not shown. */
Cell *window_cell(const Window *window, Point point);

/* With no glyph, it restyles what is there. The ground's paper stays. */
void plot(const Window *window, Point point, int32_t glyph, Style style);

/* How a monster looks, on the map and in the list beside it. It has paper only if it has its own. */
Cell monster_cell(const Scene *scene, const json_t *enemy, bool painted);

/* How the tiles look that the enemy with this id has marked. */
Cell mark_cell(const Scene *scene, Amount id, bool painted);
/* The same for a step that would draw an unannounced move. */
Cell unannounced_cell(void);
int32_t watched_symbol(void);
void draw_watched(const Scene *scene, const Window *window);
Style monster_style(const Scene *scene, const json_t *enemy);
int32_t arrow_symbol(Direction direction);

/* Lines of fire, facing and sleep, on bare ground; then the marked tiles, and where their pushes end. */
void draw_intents(const Scene *scene, const Window *window);

/* Of the tiles that an aim would cover. Without colour a star would read as fire, where that is one. */
int32_t cover_symbol(const json_t *legend);
void draw_reach(const Ui *ui, const Window *window);

/* The tiles of the preview, where it would move anyone, and the cursor. */
void draw_aim(const Ui *ui, const Window *window);

/* An entry beside the map is a cell of it, and then rows of text that are indented past that. */
void entry_start(Pen *pen, Cell cell);
void entry_end(Pen *pen);

/* The damage of the last turn, over the map as it was last drawn. */
void draw_popups(const Ui *ui, Canvas *canvas);
