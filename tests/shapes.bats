#!/usr/bin/env bats
# The field tables, which read, write, hash and describe every document.

load helpers

@test "unit: pooled lists, sets and variants are read, written, hashed and walked" {
    "$BUILD/unit/test_shape"
}
