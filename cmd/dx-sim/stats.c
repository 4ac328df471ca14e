#include "stats.h"

#include "cli.h"
#include "json/value.h"

#include <math.h>

static const double Z = 1.959964;

void sample_add(Sample *sample, double value)
{
    const double step = value - sample->mean;

    sample->count++;
    sample->mean += step / (double)sample->count;
    sample->squares += step * (value - sample->mean);
}

json_t *rounded(double value)
{
    return json_real(round(value * 10000) / 10000 + 0.0);
}

static double student_t(Amount freedom)
{
    static const double SMALL[] = {12.706, 4.303, 3.182, 2.776};
    const double n = (double)freedom;

    return freedom <= COUNT_OF(SMALL) ? SMALL[freedom - 1] : Z + 2.3723 / n + 2.8225 / (n * n) + 2.556 / (n * n * n);
}

json_t *mean_estimate(const Sample *sample)
{
    const double n = (double)sample->count;

    if (sample->count < 2)
        return json_pack("{s:o, s:n, s:n}", "value", rounded(sample->mean), "low", "high");
    const double margin = student_t(sample->count - 1) * sqrt(sample->squares / (n - 1) / n);

    return json_pack("{s:o, s:o, s:o}", "value", rounded(sample->mean), "low", rounded(sample->mean - margin), "high",
                     rounded(sample->mean + margin));
}

json_t *share_estimate(Amount hits, Amount count)
{
    const double n = (double)at_least(1, count);
    const double share = (double)hits / n;
    const double centre = (share + Z * Z / (2 * n)) / (1 + Z * Z / n);
    const double margin = Z * sqrt(share * (1 - share) / n + Z * Z / (4 * n * n)) / (1 + Z * Z / n);

    return json_pack("{s:o, s:o, s:o}", "value", rounded(share), "low", rounded(centre - margin), "high",
                     rounded(centre + margin));
}

static double part(const json_t *estimate, const char *key)
{
    return json_number_value(json_at(estimate, key));
}

void format_mean(const json_t *estimate, Buffer *out)
{
    buffer_format(out, "%7.1f", part(estimate, "value"));
    if (json_is_number(json_at(estimate, "high")))
        buffer_format(out, " +/- %-5.1f", part(estimate, "high") - part(estimate, "value"));
    else
        buffer_format(out, "%10s", "");
}

void format_share(const json_t *estimate, Buffer *out)
{
    buffer_format(out, "%5.1f%% (%5.1f to %5.1f)", 100 * part(estimate, "value"), 100 * part(estimate, "low"),
                  100 * part(estimate, "high"));
}

void print_result(json_t *document, bool json, void (*format)(const json_t *document, Buffer *out))
{
    Buffer out = {0};

    if (json) {
        document_dump(document, &out);
        buffer_add_char(&out, '\n');
    } else {
        format(document, &out);
    }
    cli_print(&out);
    buffer_free(&out);
    json_decref(document);
}
