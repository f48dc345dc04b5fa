// The names that a file gives to its own numbers. Reading matches them with today's names, which is
// why an old file still plays after our tables have been reordered or extended.
#pragma once

#include "common/view/roster.h"
#include "common/view/view.h"
#include "protocol/codec/bytes.h"

typedef enum { RECORD_ENTITY, RECORD_STATUS, RECORD_EVENT, RECORD_SEAT, RECORD_COUNT } RecordType;

// What is stored of a Member, besides the name.
typedef struct {
    int32_t score, team, is_present, is_bot, is_spectator, is_away, colour, hat, lamp;
} StoredMember;

const FieldTable *record_fields(RecordType type);

enum { NAMES_MAX = 255, UNKNOWN_NAME = -1 };

// For each of the file's numbers, ours.
typedef struct {
    int count;
    int16_t ours[NAMES_MAX];
} NameMap;

// Any number is safe.
static inline int name_map_find(const NameMap *map, int32_t theirs)
{
    return theirs >= 0 && theirs < map->count ? map->ours[theirs] : UNKNOWN_NAME;
}

typedef struct {
    NameMap fields[RECORD_COUNT];
    uint64_t lacking[RECORD_COUNT]; // Our fields that the file does not have, a bit each.
    NameMap event_types;
    NameMap entity_types;
    NameMap variants[ENTITY_TYPE_COUNT], states[ENTITY_TYPE_COUNT]; // By our kind.
} ReplaySchema;

void replay_schema_put(Bytes *bytes);
// `schema` must be zeroed.
void replay_schema_get(Cursor *cursor, ReplaySchema *schema);

// Each turns a record as the file has it into one that is safe to show, with every number ours and
// in range. False means that it cannot be shown.
bool replay_schema_mend_entity(const ReplaySchema *schema, EntityState *entity);
bool replay_schema_mend_event(const ReplaySchema *schema, Event *event);
// Gives the fields that the file lacks their fallbacks, and brings the rest into range.
void record_mend(const ReplaySchema *schema, RecordType type, void *record);
