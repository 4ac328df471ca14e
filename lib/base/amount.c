#include "base/amount.h"

static const uint64_t FINE_MAX = (uint64_t)(AMOUNT_MAX * FINE);

/* Long multiplication, a bit at a time, modulo the denominator: 32-bit targets have no 128-bit integer. */
static uint64_t scale_wide(uint64_t value, uint64_t numerator, uint64_t denominator)
{
    uint64_t quotient = 0;
    uint64_t remainder = 0;

    for (int bit = 62; bit >= 0; bit--) {
        if (quotient > FINE_MAX / 2)
            return FINE_MAX;
        quotient = quotient * 2 + remainder * 2 / denominator;
        remainder = remainder * 2 % denominator;
        if (numerator >> bit & 1) {
            quotient += (remainder + value) / denominator;
            remainder = (remainder + value) % denominator;
        }
    }
    return quotient;
}

Amount fine_scale(Amount value, Amount numerator, Amount denominator)
{
    uint64_t product = 0;
    const uint64_t result = __builtin_mul_overflow((uint64_t)value, (uint64_t)numerator, &product)
                                ? scale_wide((uint64_t)value, (uint64_t)numerator, (uint64_t)denominator)
                                : product / (uint64_t)denominator;

    return (Amount)(result > FINE_MAX ? FINE_MAX : result);
}
