/*
 * The reference: an article on each entry of the rules, and on their formulas. It is made from a legend alone, which is
 * the same in every run, so it cannot give away what a run has hidden.
 */
#pragma once

#include "base/names.h"
#include "text/legend.h"

#define CHAPTERS(X) \
    X(CHAPTER_MONSTERS, N_("Monsters")) \
    X(CHAPTER_ITEMS, N_("Items")) \
    X(CHAPTER_SKILLS, N_("Skills")) \
    X(CHAPTER_TERRAIN, N_("Terrain")) \
    X(CHAPTER_EFFECTS, N_("Effects")) \
    X(CHAPTER_KITS, N_("Kits")) \
    X(CHAPTER_TRADE, N_("Trade")) \
    X(CHAPTER_FORMULAS, N_("Formulas"))
typedef enum { CHAPTERS(AS_ENUM) CHAPTER_COUNT } Chapter;

typedef struct {
    Chapter chapter;
    const char *catalog, *id; /* the catalog of a formula is empty */
    char *name;
    char glyph; /* or a space */
    int order;  /* within its chapter, before the name */
    char *text; /* its article in lower case, once a search has needed it */
} Topic;

typedef struct {
    json_t *legend;
    int floor; /* figures that grow with depth are worked out for it */
    int count;
    Topic *topics; /* by chapter */
} Reference;

Reference reference_open(const json_t *legend, int floor);
void reference_close(Reference *reference);

/* As the program has it, and in the language in force. */
const char *chapter_word(Chapter chapter);
const char *chapter_name(Chapter chapter);

/* These fill `found`, which has room for every topic, and return how many. A search puts names before mentions. */
int reference_list(const Reference *reference, Chapter chapter, const Topic **found);
int reference_search(Reference *reference, const char *query, const Topic **found);

/* Without its name. */
void reference_tell(const Reference *reference, const Topic *topic, Lines *lines);

/* For those who type: the contents, a chapter, an article or a search, by what `query` is. */
void reference_answer(const json_t *legend, int floor, const char *query, Lines *lines);
