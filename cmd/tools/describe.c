#include "describe.h"

#include "wire/game_shape.h"
#include "wire/rules_shape.h"

static const struct {
    const char *name;
    const Field *shape;
    const char *title;
} DOCUMENTS[] = {
    {"rules", RULES_SHAPE, "A rules file: see dx-rules(5)"},
    {"floor", FLOOR_SHAPE, "A floor, generated or hand-written: see dx-gen(1)"},
    {"player", PLAYER_FILE_SHAPE, "The file of dx-engine --player"},
    {"save", SAVE_SHAPE, "A save: see dx-save(1)"},
};

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "manual") == 0) {
        describe_manual(stdin, stdout);
        return fflush(stdout) != 0;
    }
    for (int i = 0; argc == 2 && i < COUNT_OF(DOCUMENTS); i++)
        if (strcmp(argv[1], DOCUMENTS[i].name) == 0) {
            describe_schema(DOCUMENTS[i].shape, DOCUMENTS[i].title);
            return fflush(stdout) != 0;
        }
    fputs("usage: describe rules | floor | player | save | manual\n", stderr);
    return STATUS_BAD_INPUT;
}
