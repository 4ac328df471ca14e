#include "base/findings.h"

#include <libintl.h>

#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void insert(Findings *findings, int index, const Error *error, bool warning)
{
    findings->errors += !warning;
    /* The first error is kept even behind a flood of warnings. */
    if (findings->count >= MAX_FINDINGS && (warning || findings->errors > 1)) {
        findings->omitted++;
        return;
    }
    if (!findings->list)
        findings->list = allocate((MAX_FINDINGS + 1) * sizeof(Finding));
    index = index < findings->count ? index : findings->count;
    Finding *finding = &findings->list[index];

    memmove(finding + 1, finding, (size_t)(findings->count++ - index) * sizeof *finding);
    *finding = (Finding){.warning = warning, .text = copy_text(error->text)};
    memcpy(finding->path, error->path, sizeof finding->path);
}

void findings_add(Findings *findings, const Error *error)
{
    insert(findings, findings->count, error, false);
}

void findings_insert(Findings *findings, int index, const Error *error)
{
    insert(findings, index, error, false);
}

void findings_warn(Findings *findings, const char *path, const char *format, ...)
{
    Error warning;
    va_list arguments;

    snprintf(warning.path, sizeof warning.path, "%s", path);
    va_start(arguments, format);
    vsnprintf(warning.text, sizeof warning.text, format, arguments);
    va_end(arguments);
    insert(findings, findings->count, &warning, true);
}

void findings_remove(Findings *findings, int index)
{
    Finding *finding = &findings->list[index];

    findings->errors -= !finding->warning;
    free(finding->text);
    free(finding->file);
    memmove(finding, finding + 1, (size_t)(--findings->count - index) * sizeof *finding);
}

void findings_free(Findings *findings)
{
    while (findings->count)
        findings_remove(findings, findings->count - 1);
    free(findings->list);
    *findings = (Findings){0};
}

void findings_blame(Findings *findings, int first, const char *step)
{
    Error error = {0};

    for (int i = first; i < findings->count; i++) {
        memcpy(error.path, findings->list[i].path, sizeof error.path);
        blame(&error, "%s", step);
        memcpy(findings->list[i].path, error.path, sizeof error.path);
    }
}

bool findings_have_error_in(const Findings *findings, const char *path)
{
    const size_t length = strlen(path);

    for (int i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->list[i];
        if (!finding->warning && strncmp(finding->path, path, length) == 0 && strchr(".[", finding->path[length]))
            return true;
    }
    return false;
}

Error finding_message(const Finding *finding)
{
    Error message;

    fail(&message, "%s", finding->file ? finding->file : "");
    if (!finding->file) {
        fail_at(&message, finding->path, "%s", finding->text);
        return message;
    }
    if (finding->line)
        error_append(&message, ":%ld", finding->line);
    error_append(&message, ": %s%s%s%s", finding->warning ? gettext("warning: ") : "", finding->path,
                 finding->path[0] ? ": " : "", finding->text);
    return message;
}

bool findings_fail(const Findings *findings, Error *error)
{
    const Finding *first = findings->list;

    while (first->warning)
        first++;
    *error = finding_message(first);
    return false;
}
