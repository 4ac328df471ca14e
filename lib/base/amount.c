#include "base/amount.h"

/* Long multiplication, a bit at a time, modulo the denominator: 32-bit targets have no 128-bit integer. */
uint64_t scale_wide(uint64_t value, uint64_t numerator, uint64_t denominator)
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
