#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char PLAYER[] =
        "{\"gold\":900,\"mp\":900,\"max_mp\":900,\"skills\":[{\"id\":\"dash\"},{\"id\":\"blink\"},{\"id\":\"firestorm\"},{\"id\":\"shield\"},{\"id\":\"lava_breath\"}]}";
    Ruleset *ruleset = built_in_rules(size);
    const bool has_those_skills = rules_find(&ruleset->rules, CATALOG_SKILLS, "blink");
    const Document player = {.root = json_loads(has_those_skills ? PLAYER : "{\"gold\":900}", 0, NULL)};
    const Seed seed = seed_from_number(size % 7);
    Session *session = session_new(ruleset);
    Source input = source_of_input(data, size);
    Error error;

    if (session_begin(session, &seed, &player, &error))
        play_lines(session, &input);
    source_close(&input);
    session_free(session);
    json_decref(player.root);
    return 0;
}
