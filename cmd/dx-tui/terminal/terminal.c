#include "dx-tui/terminal/terminal.h"

#include <curses.h>
#include <poll.h>
#include <signal.h>

#include "clock.h"
#include "dx-tui/terminal/escape.h"
#include "dx-tui/terminal/palette.h"

enum { ESCAPE_DELAY_MS = 100, LATE_PIECE_MS = 300, MAX_SCREEN_SIDE = 1000 };

/* Not the first row, where the answer would look like a function key. */
enum { PROBE_ROW = 1 };

#define BRACKET_PASTES "\033[?2004h"
#define UNBRACKET_PASTES "\033[?2004l"
#define REPORT_CURSOR "\033[6n"

static struct {
    FILE *tty;
    SCREEN *screen;
    EscapeReader escapes;
    bool escape_was_key; /* the last character was an escape, with nothing behind it */
} terminal;

/* Terminals send these whatever their terminfo entry says: arrows in either mode, and the keypad. */
static const struct {
    const char *bytes;
    int code;
} SEQUENCES[] = {
    {"\033[A", KEY_UP},    {"\033[B", KEY_DOWN},  {"\033[C", KEY_RIGHT}, {"\033[D", KEY_LEFT}, {"\033OA", KEY_UP},
    {"\033OB", KEY_DOWN},  {"\033OC", KEY_RIGHT}, {"\033OD", KEY_LEFT},  {"\033Ox", KEY_UP},   {"\033Or", KEY_DOWN},
    {"\033Ov", KEY_RIGHT}, {"\033Ot", KEY_LEFT},  {"\033Ou", KEY_B2},    {"\033OE", KEY_B2},   {"\033[E", KEY_B2},
    {"\033[G", KEY_B2},    {"\033OM", KEY_ENTER},
};

static const int CODES[][2] = {
    {KEY_UP, PRESS_UP},           {KEY_DOWN, PRESS_DOWN},     {KEY_LEFT, PRESS_LEFT},
    {KEY_RIGHT, PRESS_RIGHT},     {KEY_B2, PRESS_CENTRE},     {KEY_ENTER, PRESS_ENTER},
    {KEY_HOME, PRESS_HOME},       {KEY_END, PRESS_END},       {KEY_PPAGE, PRESS_PAGE_UP},
    {KEY_NPAGE, PRESS_PAGE_DOWN}, {KEY_RESIZE, PRESS_RESIZE}, {KEY_BACKSPACE, PRESS_BACKSPACE},
};

static void send_control(const char *sequence)
{
    fputs(sequence, terminal.tty);
    fflush(terminal.tty);
}

bool terminal_open(Error *error)
{
    /* Exported, these would freeze the size. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    signal(SIGHUP, SIG_IGN);
    terminal.tty = fopen("/dev/tty", "r+");
    if (!terminal.tty)
        return fail_system(error, STATUS_FAILED, "/dev/tty", "open") ||
               error_append(error, "; --plain needs no terminal");
    terminal.screen = newterm(NULL, terminal.tty, terminal.tty);
    if (!terminal.screen || !tigetstr("cup")) {
        terminal_close();
        return fail(error, "TERM=%s names no terminal that can move its cursor; try --plain",
                    getenv("TERM") ? getenv("TERM") : "");
    }
    raw();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    typeahead(-1);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY_MS);
    /* ncurses blocks on an event that is masked out, even under nodelay. */
    mousemask(ALL_MOUSE_EVENTS | REPORT_MOUSE_POSITION, NULL);
    mouseinterval(0);
    for (int i = 0; i < COUNT_OF(SEQUENCES); i++) {
        define_key(SEQUENCES[i].bytes, 0);
        define_key(SEQUENCES[i].bytes, SEQUENCES[i].code);
    }
    if (has_colors() && start_color() == OK)
        use_default_colors();
    refresh();
    send_control(BRACKET_PASTES);
    return true;
}

void terminal_measure_symbols(void)
{
    if (!language_has_unicode())
        return;
    mvaddwstr(PROBE_ROW, 0, L"·");
    refresh();
    send_control(REPORT_CURSOR);
    clearok(curscr, TRUE);
}

void terminal_close(void)
{
    if (terminal.screen) {
        if (tigetstr("cup"))
            send_control(UNBRACKET_PASTES);
        endwin();
        delscreen(terminal.screen);
    }
    if (terminal.tty)
        fclose(terminal.tty);
    terminal.screen = NULL;
    terminal.tty = NULL;
}

static Display display_for(Theme theme)
{
    const char *no_color = getenv("NO_COLOR");
    const ColorDepth depth = tigetflag("RGB") > 0 ? COLORS_DIRECT : COLORS >= 256 ? COLORS_INDEXED : COLORS_BASIC;

    return (Display){has_colors() && !(no_color && *no_color) ? theme : THEME_MONO, depth};
}

void terminal_clear(Canvas *canvas, Theme theme)
{
    canvas_clear(canvas, (Size){min_int(COLS, MAX_SCREEN_SIDE), min_int(LINES, MAX_SCREEN_SIDE)});
    canvas->painted = display_is_painted(display_for(theme));
    canvas->direct = display_for(theme).depth == COLORS_DIRECT;
}

static void use_look_of(Display display, const Cell *cell)
{
    const ColorPair colors = palette_pair(display, cell);
    int pair = colors.ink == DEFAULT_COLOR ? 0 : max_int(0, alloc_pair(colors.ink, colors.paper));
    const bool dim = (cell->style & COLOR_MASK) == FAINT && !pair;

    wattr_set(stdscr,
              (dim ? A_DIM : 0) | (cell->style & BOLD ? A_BOLD : 0) | (cell->style & REVERSE ? A_REVERSE : 0) |
                  (cell->style & UNDERLINE ? A_UNDERLINE : 0),
              0, &pair);
}

void terminal_show(const Canvas *canvas, Theme theme)
{
    const Display display = display_for(theme);
    const Cell *last = NULL;

    erase();
    for (int i = 0; i < (int)size_cells(canvas->size); i++) {
        const Cell *cell = &canvas->cells[i];
        const Point at = point_of(canvas->size, i);

        /* A space between words keeps their look, or the terminal would be sent it again for each word. */
        if (!cell->character || (cell_is_blank(cell) && !cell->style))
            continue;
        if (!last || !cells_look_alike(cell, last))
            use_look_of(display, cell);
        last = cell;
        mvaddwstr(at.y, at.x, ((wchar_t[]){(wchar_t)cell->character, (wchar_t)cell->accent, 0}));
    }
    refresh();
}

/* Events that arrive together come under one KEY_MOUSE, the newest first, and a press may be merged with its release.
 */
static int key_of_mouse(Point *at)
{
    const mmask_t clicks = BUTTON1_PRESSED | BUTTON1_CLICKED | BUTTON1_DOUBLE_CLICKED | BUTTON1_TRIPLE_CLICKED;
    int key = PRESS_NONE;
    MEVENT mouse;

    while (getmouse(&mouse) == OK)
        if (mouse.bstate & clicks) {
            *at = (Point){mouse.x, mouse.y};
            key = PRESS_CLICK;
        }
    return key;
}

static int key_of_code(int code, Point *at)
{
    if (code == KEY_MOUSE)
        return key_of_mouse(at);
    if (code >= KEY_F(1) && code <= KEY_F(12))
        return PRESS_F1 + code - KEY_F(1);
    for (int i = 0; i < COUNT_OF(CODES); i++)
        if (CODES[i][0] == code)
            return CODES[i][1];
    return PRESS_NONE;
}

/* After an escape: whether more of a sequence is already here. */
static bool starts_sequence(void)
{
    const int next = getch();

    if (next != ERR)
        ungetch(next);
    return next == '[' || next == 'O';
}

static void suspend(void)
{
    struct sigaction of_curses;

    send_control(UNBRACKET_PASTES);
    endwin();
    /* The handler of ncurses would write to the terminal again, over what the shell has printed by then. */
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &of_curses);
    /* The whole pipeline stops with us, or the shell would never get the terminal back. */
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &of_curses, NULL);
    refresh();
    send_control(BRACKET_PASTES);
}

static int key_of_character(int character)
{
    if (character == PRESS_SUSPEND)
        suspend();
    if (character == PRESS_SUSPEND || character == PRESS_REDRAW) {
        clearok(curscr, TRUE);
        return PRESS_RESIZE;
    }
    if (character == PRESS_ESCAPE && starts_sequence())
        return PRESS_NONE;
    terminal.escape_was_key = character == PRESS_ESCAPE;
    return character == '\r' ? PRESS_ENTER : character == '\b' ? PRESS_BACKSPACE : character;
}

/* The rest of a late sequence comes in one piece, or nearly so. A letter that stays alone was typed. */
static bool stays_alone(void)
{
    timeout(max_int(LATE_PIECE_MS, ESCDELAY));
    const int next = getch();

    nodelay(stdscr, TRUE);
    if (next != ERR)
        ungetch(next);
    return next == ERR;
}

static int key_of_input(int character, bool pastes, Point *at)
{
    if (escape_may_continue(&terminal.escapes, character, clock_ms()) && terminal.escape_was_key && stays_alone())
        escape_forget(&terminal.escapes);
    terminal.escape_was_key = false;
    switch (escape_read(&terminal.escapes, character, clock_ms(), at)) {
    case INPUT_KEY:
        return key_of_character(character);
    case INPUT_PASTED:
        return pastes && character >= ' ' && character != PRESS_BACKSPACE ? character : PRESS_NONE;
    case INPUT_CLICK:
        return PRESS_CLICK;
    case INPUT_CURSOR:
        if (!point_equal(*at, (Point){2, PROBE_ROW}))
            return PRESS_NONE;
        symbols_found_wide();
        clearok(curscr, TRUE);
        return PRESS_RESIZE;
    default:
        return PRESS_NONE;
    }
}

static bool read_key(bool pastes, Press *press)
{
    wint_t got = 0;

    for (int kind = get_wch(&got); kind != ERR; kind = get_wch(&got)) {
        if (kind != KEY_CODE_YES)
            press->key = key_of_input((int)got, pastes, &press->at);
        else if (escape_is_pasting(&terminal.escapes, clock_ms()) && got != KEY_RESIZE)
            press->key = PRESS_NONE;
        else
            press->key = key_of_code((int)got, &press->at);
        if (press->key)
            return true;
    }
    return false;
}

Wake terminal_wait(Watch watch, Press *press)
{
    const int64_t deadline = clock_ms() + watch.timeout_ms;

    for (;;) {
        struct pollfd watched[] = {
            {fileno(terminal.tty), watch.keys ? POLLIN : 0, 0}, {watch.lifeline, POLLIN, 0}, {watch.input, POLLIN, 0}};

        if (watch.keys && read_key(watch.pastes, press))
            return WAKE_KEY;
        const int ready =
            poll(watched, COUNT_OF(watched), watch.timeout_ms < 0 ? -1 : (int)at_least(0, deadline - clock_ms()));
        if (ready == 0)
            return WAKE_TIME;
        /* After a hang-up ncurses finds no key, for ever, and only poll tells why. */
        if (watched[0].revents & ~POLLIN || watched[1].revents)
            return WAKE_GONE;
        if (watched[2].revents)
            return WAKE_INPUT;
    }
}
