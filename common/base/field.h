// Describes a struct of int32_t members as a table, so that snapshots, replays and hashes can walk
// it without naming a member twice.
#pragma once

#include <string.h>

#include "common/base/basics.h"

typedef struct {
    const char *name;
    size_t offset;
    int32_t min, max;
} Field;

// List the fields that change most often first: a delta stops after the last one that changed.
typedef struct {
    const Field *fields;
    int count;
} FieldTable;

// Replays find a field by `name`, so that never changes, whatever the member comes to be called.
#define STORED_FIELD(name, Type, member, low, high) \
    {                                               \
        name, offsetof(Type, member), low, high     \
    }
// For a record that is only ever sent.
#define FIELD(Type, member, low, high) STORED_FIELD(#member, Type, member, low, high)

static inline int32_t field_get(const Field *field, const void *record)
{
    int32_t value;
    memcpy(&value, (const char *)record + field->offset, sizeof value);
    return value;
}

static inline void field_set(const Field *field, void *record, int32_t value)
{
    memcpy((char *)record + field->offset, &value, sizeof value);
}
