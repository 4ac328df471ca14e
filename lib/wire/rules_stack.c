#include "wire/rules_stack.h"

#include "wire/rules_names.h"
#include "wire/rules_shape.h"
#include "wire/shape_merge.h"
#include "json/value.h"

#include <sys/stat.h>

/* A game takes the place of one that it extends, so that the mods laid over that one survive. */
static bool add_built_in(RulesStack *stack, const BuiltInRules *built_in, Error *error)
{
    const uint64_t bit = (uint64_t)1 << (built_in - BUILT_IN_RULES);
    int place = 0;

    if (stack->built_ins & bit)
        return true;
    while (place < stack->layer_count && !stack->layers[place].built_in)
        place++;
    const BuiltInRules *earlier = place < stack->layer_count ? stack->layers[place].built_in : NULL;

    if (earlier && !(built_in->bases >> (earlier - BUILT_IN_RULES) & 1))
        return fail(error, "a mod of %s does not stack with %s, which is another game", built_in->name, earlier->name);
    stack->built_ins |= bit | built_in->bases;
    stack->layers[place].built_in = built_in;
    stack->layer_count += place == stack->layer_count;
    return true;
}

/* A link stands for its target, beside which the files that it extends lie. A pipe has no folder but the current one.
 */
static void path_beside(const char *file, const char *name, Buffer *path)
{
    struct stat status;
    const bool piped = strcmp(file, "/dev/stdin") == 0 || strncmp(file, "/dev/fd/", strlen("/dev/fd/")) == 0;
    char *target = !piped && lstat(file, &status) == 0 && S_ISLNK(status.st_mode) ? realpath(file, NULL) : NULL;
    const char *real = target ? target : file;

    if (name[0] != '/' && !piped && strrchr(real, '/'))
        buffer_add(path, real, (size_t)(strrchr(real, '/') - real) + 1);
    buffer_add_text(path, name);
    free(target);
}

static bool fail_circle(const RulesStack *stack, int first, Error *error)
{
    fail(error, "these files extend each other in a circle:");
    for (int i = first; i < stack->file_count; i++)
        if (stack->files[i]->unfinished)
            error_append(error, " %s,", stack->files[i]->path);
    return error_append(error, " %s", stack->files[first]->path);
}

static bool extend_by_file(RulesStack *stack, const char *path, Error *error)
{
    struct stat status;
    Source source;

    if (stat(path, &status) != 0)
        return fail_system(error, STATUS_BAD_INPUT, path, "open");
    if (!S_ISREG(status.st_mode) || strcmp(path, "-") == 0)
        return fail(error, "%s: only a regular file can be extended", path);
    for (int i = 0; i < stack->file_count; i++)
        if (stack->files[i]->device == status.st_dev && stack->files[i]->inode == status.st_ino)
            return stack->files[i]->unfinished ? fail_circle(stack, i, error) : true;
    if (stack->file_count == MAX_RULES_FILES)
        return fail(error, "rules are made of at most %d files", MAX_RULES_FILES);
    if (!source_open(&source, path, error))
        return false;
    stack_read(stack, &source);
    return true;
}

static bool extend(RulesStack *stack, const RulesFile *file, const json_t *name, Error *error)
{
    const BuiltInRules *built_in = NULL;
    Buffer beside = {0};
    Buffer found = {0};

    if (!value_expect(name, JSON_STRING, error))
        return false;
    path_beside(file->path, json_string_value(name), &beside);
    bool added = rules_locate(json_string_value(name), buffer_text(&beside), stack->folders, &built_in, &found, error);

    if (added && built_in)
        added = add_built_in(stack, built_in, error);
    else if (added)
        added = extend_by_file(stack, buffer_text(&found), error);
    buffer_free(&beside);
    buffer_free(&found);
    return added;
}

static void report(const RulesStack *stack, const RulesFile *file, Error *error)
{
    document_blame(&file->document, error);
    findings_add(stack->findings, error);
}

static bool is_too_large(const RulesStack *stack)
{
    return stack->bytes > MAX_AUTHORED_BYTES || stack->tree_bytes > MAX_AUTHORED_TREE_BYTES;
}

static void read_bases(RulesStack *stack, const RulesFile *file)
{
    const json_t *extends = json_object_get(file->document.root, "extends");
    const bool listed = json_is_array(extends);
    const size_t count = listed ? json_array_size(extends) : extends != NULL;
    Error error;

    for (size_t i = 0; i < count && !is_too_large(stack) && stack->findings->errors < MAX_RULES_FILES; i++) {
        if (extend(stack, file, listed ? json_array_get(extends, i) : extends, &error))
            continue;
        if (listed)
            blame(&error, "[%zu]", i);
        blame(&error, ".extends");
        report(stack, file, &error);
    }
}

void stack_read(RulesStack *stack, Source *source)
{
    RulesFile *file = allocate(sizeof *file);
    struct stat status = {0};
    Error error;

    fstat(source->fd, &status);
    *file = (RulesFile){copy_text(source->name), *source, .device = status.st_dev, .inode = status.st_ino};
    file->source.name = file->path;
    file->source.authored = true;
    *source = (Source){.fd = -1};
    stack->files[stack->file_count++] = file;
    if (!document_only(&file->source, &file->document, &error)) {
        findings_add(stack->findings, &error);
        return;
    }
    stack->bytes += file->document.length;
    stack->tree_bytes += file->document.tree_bytes;
    if (stack->file_count > 1 && is_too_large(stack)) {
        fail(&error, "the files of the rules hold at most %d MiB between them, and %d MiB once parsed",
             MAX_AUTHORED_BYTES >> 20, MAX_AUTHORED_TREE_BYTES >> 20);
        report(stack, file, &error);
    } else if (!document_check_kind(file->document.root, "rules", false, &error)) {
        report(stack, file, &error);
    } else {
        file->unfinished = true;
        read_bases(stack, file);
        file->unfinished = false;
        stack->layers[stack->layer_count++].file = file;
    }
}

static void place_in(Finding *finding, const RulesFile *file, long line)
{
    finding->file = copy_text(file->path);
    finding->line = line;
}

json_t *stack_merge(const RulesStack *stack)
{
    Findings *findings = stack->findings;
    json_t *whole = json_object();

    for (int i = 0; i < stack->layer_count; i++) {
        const RulesFile *file = stack->layers[i].file;
        const Bytes text = file ? (Bytes){0} : stack->layers[i].built_in->document;
        json_t *patch = file ? json_incref(file->document.root) : json_loadb(text.bytes, text.length, 0, NULL);
        const int first = findings->count;

        if (i == 0 && !file) {
            json_decref(whole);
            whole = patch;
            continue;
        }
        shape_merge(RULES_SHAPE, whole, patch, findings);
        json_decref(patch);
        for (int j = first; file && j < findings->count; j++)
            place_in(&findings->list[j], file, document_locate(&file->document, findings->list[j].path).line);
    }
    json_string_set(json_object_get(whole, "type"), "rules");
    json_object_del(whole, "extends");
    json_object_del(whole, SCHEMA_KEY);
    return whole;
}

/* The last file that settles the value; or else the last of those that come nearest to it. */
static const RulesFile *find_author(const RulesStack *stack, const char *path, Location *location)
{
    const RulesFile *author = stack->files[0];

    *location = (Location){.depth = -1};
    for (int i = stack->layer_count - 1; i >= 0 && !location->settled; i--) {
        const RulesFile *file = stack->layers[i].file;
        const Location here = file ? document_locate(&file->document, path) : *location;

        if (file && (here.settled || here.depth > location->depth)) {
            author = file;
            *location = here;
        }
    }
    return author;
}

void stack_place(const RulesStack *stack, int first)
{
    for (int i = first; i < stack->findings->count; i++) {
        Location location;
        const RulesFile *author = find_author(stack, stack->findings->list[i].path, &location);

        place_in(&stack->findings->list[i], author, location.line);
    }
}

bool stack_has_written(const RulesStack *stack, const char *path)
{
    Location location;

    find_author(stack, path, &location);
    return location.settled;
}

void stack_free(RulesStack *stack)
{
    for (int i = 0; i < stack->file_count; i++) {
        json_decref(stack->files[i]->document.root);
        source_close(&stack->files[i]->source);
        free(stack->files[i]->path);
        free(stack->files[i]);
    }
}
