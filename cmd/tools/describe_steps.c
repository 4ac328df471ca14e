#include "describe.h"
#include "wire/vocabulary_shape.h"

/* In the words of the manual's section on subjects. */
static const char *subjects_of(unsigned traits)
{
    if (traits & TO_TILES)
        return "tiles";
    if (traits & ONCE)
        return "once";
    if (traits & TO_SELF)
        return "self";
    return traits & HELPFUL ? "helped" : "targets";
}

static void print_value(const Field *field, FILE *out)
{
    if (field->kind == FIELD_REF)
        fprintf(out, "id from %s", CATALOG_NAMES[field->catalog]);
    else if (field->fields && shared_name(field->fields))
        fputs(shared_name(field->fields), out);
    else if (field->names)
        fputs("name", out);
    else
        fputs(field->kind == FIELD_BOOL ? "none" : "number", out);
}

void describe_step_table(FILE *out)
{
    const Alternative *steps = STEP_SHAPE->alternatives;

    fputs(".Bl -column transform \"id from counters\" Subjects -compact\n"
          ".It Sy Step Ta Sy Value Ta Sy Subjects Ta Sy Personal\n",
          out);
    for (StepKind kind = 0; steps[kind].name; kind++) {
        const unsigned traits = step_traits(kind);

        fprintf(out, ".It Cm %s Ta ", steps[kind].name);
        print_value(steps[kind].fields, out);
        fprintf(out, " Ta %s Ta %s\n", subjects_of(traits), traits & PERSONAL ? "yes" : "no");
    }
    fputs(".El\n.Pp\n", out);
}
