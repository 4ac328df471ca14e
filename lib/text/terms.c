#include "text/terms.h"

#include "text/language.h"
#include "json/value.h"

/* A gettext context keeps these apart from the same words in other senses, such as "fire". */
#define CONTEXT "term\004"
#define NC_(context, text) text

static const char *const TERMS[] = {NC_("term", "head"),
                                    NC_("term", "torso"),
                                    NC_("term", "arms"),
                                    NC_("term", "legs"),
                                    NC_("term", "blunt"),
                                    NC_("term", "cut"),
                                    NC_("term", "pierce"),
                                    NC_("term", "fire"),
                                    NC_("term", "cold"),
                                    NC_("term", "poison"),
                                    NC_("term", "pure"),
                                    NC_("term", "lightning"),
                                    NC_("term", "weapon"),
                                    NC_("term", "bow"),
                                    NC_("term", "ammo"),
                                    NC_("term", "shield"),
                                    NC_("term", "light"),
                                    NC_("term", "ring"),
                                    NC_("term", "amulet"),
                                    NC_("term", "cloak"),
                                    NC_("term", "attributes"),
                                    NC_("term", "practice"),
                                    NULL};

Phrase term(const char *id)
{
    Phrase key = {CONTEXT};

    phrase_add(&key, names_find(TERMS, id) < 0 ? "" : id);
    const char *word = _(key.text);

    return printable(word == key.text ? id : word);
}

Phrase term_figures(const json_t *by_id, int sign, const char *unit)
{
    Phrase list = {""};
    const char *id = NULL;
    json_t *value = NULL;

    json_object_foreach ((json_t *)by_id, id, value) {
        const Amount figure = sign * json_amount(value, "");

        if (figure > 0)
            phrase_list(&list, phrase_with("{name} {figure}{unit}", "name", term(id).text, "figure",
                                           numeral(figure).text, "unit", unit, NULL)
                                   .text);
    }
    return list;
}

Phrase term_resistances(const json_t *by_type)
{
    const Phrase resisted = term_figures(by_type, 1, "%");
    const Phrase weaknesses = term_figures(by_type, -1, "%");
    Phrase list = {""};

    if (resisted.text[0])
        phrase_list(&list, phrase_with(_("resists {list}"), "list", resisted.text, NULL).text);
    if (weaknesses.text[0])
        phrase_list(&list, phrase_with(_("weak to {list}"), "list", weaknesses.text, NULL).text);
    return list;
}
