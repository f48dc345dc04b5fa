// Describes a struct of int32_t members as a table, so that snapshots, replays and hashes can walk
// it without naming a member twice.
#pragma once

#include <string.h>

#include "common/base/basics.h"

typedef struct {
    const char *name;
    size_t offset;
    int32_t min, max;
    int32_t fallback; // What it reads as in a file from before it existed.
} Field;

// List the fields that change most often first: a delta pays for each that it passes over.
typedef struct {
    const Field *fields;
    int count;
} FieldTable;

// Replays find a field by `name`, so that never changes, whatever the member comes to be called.
#define STORED_FIELD(name, Type, member, low, high) \
    {                                               \
        name, offsetof(Type, member), low, high, 0  \
    }
// For a record that is only ever sent.
#define FIELD(Type, member, low, high) STORED_FIELD(#member, Type, member, low, high)

// A replicated struct is one list of rows, from which both its members and its table are made:
//   NUMBER(member, stored name, min, max, fallback)    VECTOR(member, stored name, min, max)
#define NUMBER_MEMBER(member, ...) int32_t member;
#define VECTOR_MEMBER(member, ...) Vec member;
// These two are for the file that holds the table, where the struct is called `Record`.
#define NUMBER_FIELD(member, name, low, high, fallback) \
    {name, offsetof(Record, member), low, high, fallback},
// NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot take them.
#define VECTOR_FIELD(member, name, low, high) \
    NUMBER_FIELD(member.x, name ".x", low, high, 0) NUMBER_FIELD(member.y, name ".y", low, high, 0)
// NOLINTEND(bugprone-macro-parentheses)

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
