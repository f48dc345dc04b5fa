#include "protocol/replay/schema.h"

#include <string.h>

static const Field SEAT_FIELD_LIST[] = {
    STORED_FIELD("score", StoredMember, score, 0, SCORE_MAX),
    STORED_FIELD("team", StoredMember, team, 0, TEAM_COUNT - 1),
    STORED_FIELD("is_present", StoredMember, is_present, 0, 1),
    STORED_FIELD("is_bot", StoredMember, is_bot, 0, 1),
    STORED_FIELD("is_spectator", StoredMember, is_spectator, 0, 1),
    STORED_FIELD("is_away", StoredMember, is_away, 0, 1),
    STORED_FIELD("colour", StoredMember, colour, NO_COLOUR, COLOUR_COUNT),
    STORED_FIELD("hat", StoredMember, hat, 0, OUTFIT_ID_MAX),
    STORED_FIELD("lamp", StoredMember, lamp, 0, OUTFIT_ID_MAX),
};
static const FieldTable SEAT_FIELDS = {SEAT_FIELD_LIST, COUNT_OF(SEAT_FIELD_LIST)};

const FieldTable *record_fields(RecordType type)
{
    static const FieldTable *const TABLES[RECORD_COUNT] = {
        [RECORD_ENTITY] = &ENTITY_FIELDS,
        [RECORD_STATUS] = &STATUS_FIELDS,
        [RECORD_EVENT] = &EVENT_FIELDS,
        [RECORD_SEAT] = &SEAT_FIELDS,
    };
    return TABLES[type];
}

// One of today's lists of names, such as the states of the kind `owner`.
typedef struct {
    const char *(*name)(int owner, int number);
    int owner;
    int count;
} Names;

static const char *name_of_field(int type, int number)
{
    return record_fields(type)->fields[number].name;
}

static const char *name_of_event(int owner, int number)
{
    (void)owner;
    return event_name(number);
}

static const char *name_of_entity_type(int owner, int number)
{
    (void)owner;
    return entity_type_name(number);
}

static const Names EVENT_NAMES = {name_of_event, 0, EVENT_TYPE_COUNT};
static const Names ENTITY_TYPE_NAMES = {name_of_entity_type, 0, ENTITY_TYPE_COUNT};

static Names field_names(int type)
{
    return (Names){name_of_field, type, record_fields(type)->count};
}

static Names variant_names(int entity_type)
{
    return (Names){entity_type_variant_name, entity_type, entity_type_variant_count(entity_type)};
}

static Names state_names(int entity_type)
{
    return (Names){entity_type_state_name, entity_type, entity_type_state_count(entity_type)};
}

static void put_names(Bytes *bytes, Names names)
{
    bytes_put_number(bytes, names.count);
    for (int i = 0; i < names.count; i++) {
        bytes_put_text(bytes, names.name(names.owner, i));
    }
}

// Something without a name keeps its number.
static int find_name(Names names, const char *name, int number)
{
    if (!name[0]) {
        return number < names.count ? number : UNKNOWN_NAME;
    }
    for (int i = 0; i < names.count; i++) {
        if (strcmp(names.name(names.owner, i), name) == 0) {
            return i;
        }
    }
    return UNKNOWN_NAME;
}

static void get_names(Cursor *cursor, Names names, NameMap *map)
{
    map->count = cursor_int(cursor, NAMES_MAX);
    for (int i = 0; i < map->count; i++) {
        char name[NAME_SIZE];
        CURSOR_TEXT(cursor, name);
        map->ours[i] = (int16_t)find_name(names, name, i);
    }
}

void replay_schema_put(Bytes *bytes)
{
    for (int type = 0; type < RECORD_COUNT; type++) {
        put_names(bytes, field_names(type));
    }
    put_names(bytes, EVENT_NAMES);
    put_names(bytes, ENTITY_TYPE_NAMES);
    for (int entity_type = 0; entity_type < ENTITY_TYPE_COUNT; entity_type++) {
        put_names(bytes, variant_names(entity_type));
        put_names(bytes, state_names(entity_type));
    }
}

static uint64_t fields_lacking(const NameMap *map, int count)
{
    uint64_t lacking = ((uint64_t)1 << count) - 1;
    for (int i = 0; i < map->count; i++) {
        if (map->ours[i] != UNKNOWN_NAME) {
            bits_remove(&lacking, map->ours[i]);
        }
    }
    return lacking;
}

void replay_schema_get(Cursor *cursor, ReplaySchema *schema)
{
    for (int type = 0; type < RECORD_COUNT; type++) {
        get_names(cursor, field_names(type), &schema->fields[type]);
        schema->lacking[type] = fields_lacking(&schema->fields[type], record_fields(type)->count);
    }
    get_names(cursor, EVENT_NAMES, &schema->event_types);
    get_names(cursor, ENTITY_TYPE_NAMES, &schema->entity_types);
    for (int i = 0; i < schema->entity_types.count; i++) {
        int entity_type = schema->entity_types.ours[i];
        if (entity_type == UNKNOWN_NAME) {
            NameMap unused;
            get_names(cursor, (Names){0}, &unused);
            get_names(cursor, (Names){0}, &unused);
        } else {
            get_names(cursor, variant_names(entity_type), &schema->variants[entity_type]);
            get_names(cursor, state_names(entity_type), &schema->states[entity_type]);
        }
    }
}

void record_mend(const ReplaySchema *schema, RecordType type, void *record)
{
    const FieldTable *table = record_fields(type);
    FOR_EACH_BIT (index, &schema->lacking[type], 1) {
        field_set(&table->fields[index], record, table->fields[index].fallback);
    }
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        field_set(field, record, clamp_int(field_get(field, record), field->min, field->max));
    }
}

static int find_or_first(const NameMap *map, int32_t theirs)
{
    return max_int(name_map_find(map, theirs), 0);
}

bool replay_schema_mend_entity(const ReplaySchema *schema, EntityState *entity)
{
    int entity_type = name_map_find(&schema->entity_types, entity->type);
    // Whoever shows a player looks up the roster by slot.
    if (entity_type == UNKNOWN_NAME ||
        (entity_type == ENTITY_PLAYER) != (entity->slot < ROOM_PLAYERS_MAX)) {
        return false;
    }
    entity->type = entity_type;
    entity->variant = find_or_first(&schema->variants[entity_type], entity->variant);
    entity->state = find_or_first(&schema->states[entity_type], entity->state);
    record_mend(schema, RECORD_ENTITY, entity);
    return true;
}

bool replay_schema_mend_event(const ReplaySchema *schema, Event *event)
{
    int type = name_map_find(&schema->event_types, event->type);
    // Derived events are worked out from the entities, and never stored.
    if (type == UNKNOWN_NAME || event_delivery(type) == EVENT_DERIVED) {
        return false;
    }
    event->type = type;
    if (type == EVENT_PICKUP || type == EVENT_DOWN) {
        event->value = find_or_first(&schema->entity_types, event->value);
    }
    record_mend(schema, RECORD_EVENT, event);
    return true;
}
