/* The game screen: states go in, and keys become commands. It touches no terminal. */
#pragma once

#include "dx-tui/log.h"
#include "dx-tui/map/animation.h"
#include "dx-tui/pages/browser.h"
#include "dx-tui/pages/pack_keys.h"
#include "dx-tui/pages/page.h"
#include "dx-tui/settings.h"

/* Those from SCREEN_HELP on are pages. */
typedef enum {
    SCREEN_PLAY,
    SCREEN_LOOK,
    SCREEN_AIM,
    SCREEN_CONFIRM,
    SCREEN_STAIRS,     /* the choice between staircases */
    SCREEN_LAST_STEPS, /* of a run that has ended */
    SCREEN_FLOOR,
    SCREEN_REFERENCE,
    SCREEN_HELP,
    SCREEN_SHEET,
    SCREEN_LOG,
    SCREEN_SETTINGS,
    SCREEN_STORY,
    SCREEN_PACK,
    SCREEN_ITEM,
    SCREEN_USE_ON,
    SCREEN_CRAFT,
} Screen;

/* What is being aimed at a tile. The tile is the cursor. */
typedef struct {
    json_t *reach; /* owned; NULL while the aim is a direction */
    Phrase act;    /* the command without its aim */
    bool eager;    /* it was asked for to be done, so it goes ahead if it turns out to take no aim */
} TileAim;

typedef struct {
    Settings *settings;
    Scene scene;
    Log log;
    Animation animation;
    Screen screen;
    PagePosition position;
    Point cursor;
    TileAim aim;
    Browser browser;
    Screen under_reference; /* where closing it leads */
    int first_offer;
    json_t *first_offers; /* owned; as they were on arriving here, so that a sale shifts no key */
    bool brief_offers;    /* in full they did not fit when last drawn */
    PackKeys pack_keys;
    int pack_row;       /* where the cursor was when an item was picked */
    int item;           /* a place in the pack, from 1 */
    bool equips_pickup; /* what the command on its way picks up is then to be put on */
    bool panel_closed;  /* the shop's, the library's or the stairs' */
    bool story_closed;
    bool new_danger;   /* the last state brought a danger that a held key should not walk into */
    Phrase danger;     /* the name of the latest */
    bool key_dropped;  /* the last key was dropped for that reason */
    bool input_method; /* the last key came through one */
    bool first_game;
    unsigned hints_given;
    Phrase banner;  /* replaces the row of keys, while someone else plays */
    Phrase pending; /* the command being aimed, or waiting for a yes */
    Phrase command; /* to be sent */
    bool finished;

    json_t *last_states; /* owned; for a replay of the end */
    int last_step;       /* the one being shown */
    bool hides_panels;

    /* Where the map was last drawn, for clicks. */
    Rect map_area;
    int map_scale; /* columns to a tile */
    Point camera;
} Ui;

/* Takes over the reference to `state`. It may fill ui->command, while aiming opens. */
void ui_take_state(Ui *ui, json_t *state);
void ui_free(Ui *ui);

/* The tiles that must show while an act is aimed: the player, the aim, those whom it meets, and the foes beside them.
 */
Rect ui_aimed_area(const Ui *ui);

/* `key` is folded. These may fill ui->command. */
void ui_press(Ui *ui, int key);
void ui_click(Ui *ui, const Canvas *canvas, Point at);

void ui_draw(Ui *ui, Canvas *canvas);

/* Between the parts of the screen. */
void ui_press_in_play(Ui *ui, int key, KeyAction action);
bool ui_open_display(Ui *ui, KeyAction action);
/* The player has just come upon something to wear or wield. */
bool ui_offers_gear(const Ui *ui);
bool ui_shows_offers(const Ui *ui);
void ui_make_offers(const Ui *ui, Lines *lines);
void ui_make_staircases(const Ui *ui, Lines *lines);
void ui_press_in_stairs(Ui *ui, int key, KeyAction action);
void ui_remember_state(Ui *ui);
bool ui_shows_ending(const Ui *ui);
void ui_press_in_ending(Ui *ui, int key, KeyAction action);
void ui_press_in_last_steps(Ui *ui, int key, KeyAction action);
void draw_ending(Ui *ui, Canvas *canvas, int scale);
void draw_last_steps(const Ui *ui, Canvas *canvas);
void ui_note(Ui *ui, const char *text);
bool ui_shows_place(const Ui *ui, const char *place);
void ui_give_hints(Ui *ui);
void ui_make_page(const Ui *ui, Page *page);
void ui_make_pack_page(const Ui *ui, Page *page);

/* That of the item's page, or the one under the cursor in the pack; or NULL. */
const json_t *ui_stack_in_hand(const Ui *ui);

/* `key` is that of a line on one of the pack's pages. */
void ui_pick_in_pack(Ui *ui, int key);

/* False for the keys of a pack, in a game that has none. */
bool action_is_in_game(const json_t *legend, KeyAction action);
bool ui_make_panel(const Ui *ui, Page *panel);
void make_help(const Keymap *keymap, const json_t *legend, Page *page);
int32_t tile_symbol(char tile, bool lit);
void draw_map(Ui *ui, Canvas *canvas, Rect area, int steady_height, int scale);
void draw_monster_list(const Scene *scene, Pen *pen);
void draw_build(const Scene *scene, Pen *pen);
void draw_sidebar(const Scene *scene, Pen *pen);
void draw_figures(const Ui *ui, Pen *pen);
void draw_skills(const Ui *ui, Pen *pen);
void draw_keys(const Ui *ui, Pen *pen);

static inline bool ui_aims_at_tile(const Ui *ui)
{
    return ui->screen == SCREEN_AIM && ui->aim.reach;
}

/* Centre a small floor, and widen its tiles. On a small screen a tester's own floor stays where a script clicks on it.
 */
static inline bool ui_may_spread_map(const Ui *ui, const Canvas *canvas)
{
    return canvas_is_large(canvas) || (canvas->painted && !scene_is_nonstandard(&ui->scene));
}

/* The tile that was last drawn at this place on the screen. */
static inline Point ui_tile_under(const Ui *ui, Point at)
{
    return (Point){(at.x - ui->map_area.x) / max_int(1, ui->map_scale) + ui->camera.x,
                   at.y - ui->map_area.y + ui->camera.y};
}

static inline bool ui_has_cursor(const Ui *ui)
{
    return ui->screen == SCREEN_LOOK || ui->screen == SCREEN_FLOOR;
}
