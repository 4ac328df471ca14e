#include "text/terms.h"

static const char *const TERMS[] = {
    N_("head"),   N_("torso"), N_("arms"),   N_("legs"), N_("blunt"), N_("cut"),    N_("pierce"),       N_("cold"),
    N_("poison"), N_("pure"),  N_("weapon"), N_("bow"),  N_("ammo"),  N_("shield"), N_("light source"), N_("flame"),
};

Phrase term(const char *id)
{
    /* "fire" and "light" are translated elsewhere in other senses. */
    const char *word = strcmp(id, "fire") == 0 ? "flame" : strcmp(id, "light") == 0 ? "light source" : id;

    for (int i = 0; i < COUNT_OF(TERMS); i++)
        if (strcmp(TERMS[i], word) == 0)
            return printable(_(TERMS[i]) == TERMS[i] ? id : _(TERMS[i]));
    return printable(id);
}

Phrase term_percentages(const json_t *by_id)
{
    Phrase list = {""};
    const char *id = NULL;
    json_t *value = NULL;

    json_object_foreach ((json_t *)by_id, id, value)
        phrase_list(&list, phrase_with("{name} {value}%", "name", term(id).text, "value",
                                       numeral(json_amount(value, "")).text, NULL)
                               .text);
    return list;
}
