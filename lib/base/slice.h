#pragma once

/* A run of elements in an array that lies elsewhere. A zeroed Slice is empty. */
typedef struct {
    int first, count;
} Slice;
