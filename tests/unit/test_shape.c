/* The kinds of field whose lists live in a pool, on a small shape of the test's own. */
#include "wire/shape.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

typedef struct {
    int kind, amount, chance, reach;
    bool yes;
    Slice inner;
} Node;

typedef struct {
    Rules rules;
    Node nodes[12];
    int node_count;
    Slice list, hooks[2];
    unsigned tags;
    char cells[16];
    Size size;
    int zero;
} Sample;

#define NODE_POOL \
    .pool = {offsetof(Sample, nodes), sizeof(((Sample *)0)->nodes), sizeof(Node), offsetof(Sample, node_count)}

static const Field NODE_SHAPE[3];

#define SHAPE Node
static const Field PUSH[] = {NUMBER("", amount, 0, 9), NUMBER("reach", reach, 1, 9, .default_value = 1), END_OF_SHAPE};
static const Field WAKE[] = {BOOL("", yes), END_OF_SHAPE};
static const Field REPEAT[] = {FIELD("", FIELD_POOLED, inner, NODE_POOL, .fields = NODE_SHAPE),
                               NUMBER("push", amount, 0, 9), END_OF_SHAPE};
static const Alternative NODES[] = {{"push", "", PUSH}, {"wake", "", WAKE}, {"repeat", "", REPEAT}, {0}};
static const Field NODE_SHAPE[] = {VARIANT("node", kind, NODES), NUMBER("chance", chance, 0, 100, .default_value = 100),
                                   END_OF_SHAPE};
#undef SHAPE

static bool is_tagged(const void *object, const Rules *rules)
{
    (void)rules;
    return ((const Sample *)object)->tags == 1;
}

static const char *const NAMES[] = {"hit", "death", NULL};

#define SHAPE Sample
static const Field SAMPLE_SHAPE[] = {
    FIELD("do", FIELD_POOLED, list, NODE_POOL, .fields = NODE_SHAPE),
    {"on", FIELD_KEYED, ELEMENTS(hooks), NODE_POOL, .names = NAMES, .fields = NODE_SHAPE},
    SET("tags", tags, NAMES),
    ROWS("rows", cells, size, NULL, .most = 4),
    NUMBER("zero", zero, 0, 9, .shown_if = is_tagged),
    END_OF_SHAPE,
};

typedef void Output(const Field *shape, const void *object, const Rules *rules, Buffer *out);

/* What `output` makes of the text, in which ' stands for ", or else the error. */
static Buffer convert(const char *text, Output *output)
{
    Sample *sample = allocate(sizeof *sample);
    char *quoted = copy_text(text);
    Buffer out = {0};
    Error error = {0};

    for (char *quote = quoted; (quote = strchr(quote, '\''));)
        *quote = '"';
    json_t *json = json_loads(quoted, 0, NULL);

    assert_non_null(json);
    if (shape_read(SAMPLE_SHAPE, json, sample, &sample->rules, READ_STRICT, &error))
        output(SAMPLE_SHAPE, sample, &sample->rules, &out);
    else
        buffer_format(&out, "%s: %s", error.path, error.text);
    for (char *quote = (char *)buffer_text(&out); (quote = strchr(quote, '"'));)
        *quote = '\'';
    json_decref(json);
    free(quoted);
    free(sample);
    return out;
}

static void expect(Output *output, const char *text, const char *expected)
{
    Buffer out = convert(text, output);

    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

static bool same_digest(const char *one, const char *other)
{
    Buffer a = convert(one, shape_digest);
    Buffer b = convert(other, shape_digest);
    const bool same = a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;

    buffer_free(&a);
    buffer_free(&b);
    return same;
}

static void short_forms_are_written_in_full(void **state)
{
    (void)state;
    expect(shape_write, "{'do':'wake'}", "'do':[{'wake':true}],");
    expect(shape_write, "{'do':[{'repeat':{'push':0},'push':3},{'chance':5,'push':2,'reach':4}]}",
           "'do':[{'repeat':[{'push':0}],'push':3},{'push':2,'reach':4,'chance':5}],");
    expect(shape_write, "{'on':{'death':'wake','hit':[]},'tags':'death'}",
           "'on':{'death':[{'wake':true}]},'tags':['death'],");
    expect(shape_write, "{'tags':'hit'}", "'tags':['hit'],'zero':0,");
    expect(shape_write, "{'rows':['\\' ','~\\\\']}", "'rows':['\\' ','~\\\\'],");
}

static void the_digest_follows_the_contents(void **state)
{
    (void)state;
    expect(shape_digest, "{'do':[],'on':{'hit':[]},'tags':[]}", "");
    assert_true(same_digest("{'on':{'hit':'wake','death':{'push':1}}}", "{'on':{'death':[{'push':1}],'hit':'wake'}}"));
    assert_false(same_digest("{'on':{'hit':'wake'}}", "{'on':{'death':'wake'}}"));
    assert_false(same_digest("{'do':[{'repeat':['wake']},'wake']}", "{'do':[{'repeat':['wake','wake']}]}"));
    assert_false(same_digest("{'do':{'push':1}}", "{'do':{'push':2}}"));
}

static void mistakes_are_named(void **state)
{
    (void)state;
    expect(shape_write, "{'do':[{'wake':true,'reach':2}]}",
           ".do[0].reach: this is no field of 'wake': it goes only with push");
    expect(shape_write, "{'do':{'wake':true,'push':2}}",
           ".do: 'push' and 'wake' cannot share one node: give each its own, in a list");
    expect(shape_write, "{'do':{'chance':2}}",
           ".do: no key says which node this is; the choices are: push, wake, repeat");
    expect(shape_write, "{'do':{'wake':false}}", ".do.wake: this can only be true: leave the node out instead");
    expect(shape_write, "{'do':{'chance':2,'psuh':1}}", ".do: 'psuh' is no node; did you mean 'push'?");
    expect(shape_write, "{'do':'push'}", ".do: this node needs a value: write {'push': ...}");
    expect(shape_write, "{'rows':['\\t']}", ".rows[0]: the character at x=0 is not printable ASCII");
    expect(shape_write, "{'do':[1,2,3,4,5,6,7,8,9,10,11,12,13]}",
           ".do: all the lists of this kind hold at most 12 between them");
    expect(shape_write,
           "{'do':{'repeat':{'repeat':{'repeat':{'repeat':{'repeat':{'repeat':{'repeat':{'repeat':'wake'}}}}}}}}}",
           ".do.repeat.repeat.repeat.repeat.repeat.repeat.repeat.repeat: lists lie at most 8 deep within each other");
}

static void add_flag_path(const Visit *visit, void *out)
{
    if (visit->field->kind == FIELD_BOOL)
        buffer_format(out, "%s ", visit->path);
}

static void list_flags(const Field *shape, const void *object, const Rules *rules, Buffer *out)
{
    shape_walk(shape, object, rules, add_flag_path, out);
}

static void a_walk_reaches_every_depth(void **state)
{
    (void)state;
    expect(list_flags, "{'do':[{'push':1},{'repeat':'wake'}],'on':{'death':'wake'}}",
           ".do[1].repeat[0].wake .on.death[0].wake ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_forms_are_written_in_full),
        cmocka_unit_test(the_digest_follows_the_contents),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(a_walk_reaches_every_depth),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
