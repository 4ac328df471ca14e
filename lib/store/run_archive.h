/* A book's older runs, one a line in a file that only grows. The book's "archive" names the file, keeps the best of
 * them, and says how many of its bytes count: an append takes effect only when the book is stored. */
#pragma once

#include "json/document.h"

/* Moves the older runs out of a book that lists too many, and then sets *changed. It needs the records' lock. */
bool archive_older_runs(json_t *book, const char *rules, bool *changed, Error *error);

/* Whether the book's archive, if it has one, is all there. */
bool archive_check_file(const json_t *book, Error *error);

/* Removes from an object keyed by hashes those of archived runs. */
bool archive_remove_known(const json_t *book, json_t *hashes, Error *error);

typedef void RunVisitor(void *context, const json_t *run);

/* Every run of the book, archived or not, the oldest first. */
bool book_visit_runs(const json_t *book, RunVisitor *visit, void *context, Error *error);

/* A new list of the 99 highest scores, the best first, and of equals the oldest. */
json_t *book_best_runs(const json_t *book);

/* A new object with the runs, wins, kills and turns of all the book's runs. It does not read the archive's file. */
json_t *book_totals(const json_t *book);
