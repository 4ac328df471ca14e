/* A rules file and all that it extends, as layers that apply in order, each of them once. */
#pragma once

#include "base/findings.h"
#include "wire/built_in_rules.h"
#include "json/document.h"

#include <sys/types.h>

enum { MAX_RULES_FILES = 128 };

typedef struct {
    char *path;
    Source source;
    Document document;
    dev_t device;
    ino_t inode;
    bool unfinished; /* what it extends is still being read */
} RulesFile;

typedef struct {
    const char *const *folders; /* of the named rules */
    Findings *findings;
    int file_count, layer_count;
    RulesFile *files[MAX_RULES_FILES]; /* the first is the one asked for */
    size_t bytes, tree_bytes;
    uint64_t built_ins; /* bit N is set once built-in game N is in, by itself or as part of another */
    struct {
        const BuiltInRules *built_in;
        const RulesFile *file; /* if it is no built-in game */
    } layers[MAX_RULES_FILES + 64];
} RulesStack;

/* Takes the source over, and reads it and what it extends. Errors go to the findings, placed already. */
void stack_read(RulesStack *stack, Source *source);

/* A new, whole document. */
json_t *stack_merge(const RulesStack *stack);

/* Gives each finding from `first` on the file and the line that its value came from. */
void stack_place(const RulesStack *stack, int first);

/* True if one of the files, rather than a built-in game, has a value at the path. */
bool stack_has_written(const RulesStack *stack, const char *path);

void stack_free(RulesStack *stack);
