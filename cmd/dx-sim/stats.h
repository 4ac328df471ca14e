/* Estimates, each as {"value","low","high"} with its 95% confidence interval. */
#pragma once

#include "base/amount.h"
#include "base/buffer.h"

#include <jansson.h>

typedef struct {
    Amount count;
    double mean, squares; /* of the differences from the mean */
} Sample;

void sample_add(Sample *sample, double value);

/* To four places, so that the last bits of one processor's arithmetic never show. */
json_t *rounded(double value);

/* Student's interval. One value has none, so its ends are null. */
json_t *mean_estimate(const Sample *sample);

/* Wilson's interval, which holds up at 0% and 100%. */
json_t *share_estimate(Amount hits, Amount count);

void format_mean(const json_t *estimate, Buffer *out);
void format_share(const json_t *estimate, Buffer *out);

/* Prints the document as JSON, or else through `format`, and frees it. */
void print_result(json_t *document, bool json, void (*format)(const json_t *document, Buffer *out));
