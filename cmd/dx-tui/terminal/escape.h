/*
 * The escape sequences that ncurses leaves to us: those that it does not know, those that come late, the brackets
 * round a paste, and the terminal's answers. Their bytes must never be played as letters.
 */
#pragma once

#include "grid/point.h"

#include <stdint.h>

enum { MAX_SEQUENCE = 32 };

typedef enum {
    READING_KEYS,
    READING_AFTER_ESCAPE,
    READING_CSI,   /* after ESC [ */
    READING_SS3,   /* after ESC O */
    READING_CLICK, /* the three bytes after ESC [ M */
} EscapeState;

/* Zeroed, it is ready. */
typedef struct {
    EscapeState state;
    int64_t last_time; /* of the last character, in milliseconds */
    bool pasting;
    int length;
    char text[MAX_SEQUENCE];
} EscapeReader;

typedef enum {
    INPUT_NOTHING,
    INPUT_KEY,    /* the character is just what it seems */
    INPUT_PASTED, /* it is text */
    INPUT_CLICK,
    INPUT_CURSOR, /* the terminal tells where its cursor is */
} InputKind;

/* What a character that came at `now` amounts to. A click or a cursor has its place in *at. */
InputKind escape_read(EscapeReader *reader, int character, int64_t now, Point *at);
bool escape_is_pasting(const EscapeReader *reader, int64_t now);

/* Whether the character would be taken for the second of a sequence. escape_forget() makes it a key instead. */
bool escape_may_continue(const EscapeReader *reader, int character, int64_t now);
void escape_forget(EscapeReader *reader);
