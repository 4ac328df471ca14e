/* Locks that end with their process, so that none can go stale. */
#pragma once

#include "base/error.h"

/* For a lock that others hold only while they write. */
enum { WRITER_PATIENCE_MS = 30000 };

typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } LockResult;

/* Locks `name` until *fd is closed. Waits up to `patience_ms` for it. */
LockResult lock_take(const char *name, int patience_ms, int *fd, Error *error);
