#include "grid/line.h"

/* step × span / length, rounded to the nearest, with a half going down or up. */
static int advance(int span, int step, int length, bool half_up)
{
    const int size = (2 * step * abs(span) + length - !half_up) / (2 * length);

    return span < 0 ? -size : size;
}

Crossing line_crossing(Point from, Point to, int step)
{
    const int length = line_length(from, to);
    const Point span = {to.x - from.x, to.y - from.y};

    return (Crossing){{from.x + advance(span.x, step, length, false), from.y + advance(span.y, step, length, false)},
                      {from.x + advance(span.x, step, length, true), from.y + advance(span.y, step, length, true)}};
}
