/* The flags that set a game up, which several programs share. */
#pragma once

#include "wire/ruleset.h"
#include "json/document.h"

/* Rows for a table of options. The completions take their choices from a list that opens a help. */
#define RULES_OPTION(value) \
    { \
        "rules", "R", value, "classic, expedition, delve, a mod's name or a file" \
    }
#define PLAYER_OPTION(value) \
    { \
        "player", "FILE", value, "fields that replace the player's starting ones" \
    }
#define KIT_OPTION(value) \
    { \
        "kit", "ID", value, "the starting kit, where the rules have them" \
    }

#define REVISION_OPTION(value) \
    { \
        "revision", "N", value, "play with the corrections up to this one; the latest by default" \
    }

/* The source stays open, for an error in the document quotes its place. */
typedef struct {
    Source source;
    Document document;
} DocumentFile;

/* With no path, it gives a document with no root. Close it whatever the result. */
bool document_file_open(const char *path, DocumentFile *file, Error *error);
void document_file_close(DocumentFile *file);

/* Opens the rules, and prints their warnings. */
Ruleset *setup_rules(const char *name, Error *error);

/* The same without the warnings. */
Ruleset *setup_rules_quietly(const char *name, Error *error);

/* Prints every error and warning of the rules. False if there is an error. */
bool setup_check_rules(const char *name);

/* The names that --rules takes, one a line; or a line of JSON for each. */
void setup_list_rules(bool headings, Buffer *out);

/* With no id, it gives 0. */
bool setup_kit(const Ruleset *ruleset, const char *id, int *kit, Error *error);
/* With no text, it gives 0. It ends the program if the text is wrong. */
int setup_revision(const char *text);
