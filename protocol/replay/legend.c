#include "protocol/replay/legend.h"

#include <string.h>

static const Field SEAT_FIELD_LIST[] = {
    FIELD(StoredMember, score, 0, SCORE_MAX), FIELD(StoredMember, team, 0, TEAM_COUNT - 1),
    FIELD(StoredMember, is_present, 0, 1),    FIELD(StoredMember, is_bot, 0, 1),
    FIELD(StoredMember, is_spectator, 0, 1),  FIELD(StoredMember, is_away, 0, 1),
};
static const FieldTable SEAT_FIELDS = {SEAT_FIELD_LIST, COUNT_OF(SEAT_FIELD_LIST)};

const FieldTable *record_fields(RecordType type)
{
    static const FieldTable *const TABLES[RECORD_COUNT] = {
        [RECORD_FIGURE] = &FIGURE_FIELDS,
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

static const char *name_of_kind(int owner, int number)
{
    (void)owner;
    return kind_name(number);
}

static const Names EVENT_NAMES = {name_of_event, 0, EVENT_TYPE_COUNT};
static const Names KIND_NAMES = {name_of_kind, 0, KIND_COUNT};

static Names field_names(int type)
{
    return (Names){name_of_field, type, record_fields(type)->count};
}

static Names variant_names(int kind)
{
    return (Names){kind_variant_name, kind, kind_variant_count(kind)};
}

static Names state_names(int kind)
{
    return (Names){kind_state_name, kind, kind_state_count(kind)};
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

void legend_put(Bytes *bytes)
{
    for (int type = 0; type < RECORD_COUNT; type++) {
        put_names(bytes, field_names(type));
    }
    put_names(bytes, EVENT_NAMES);
    put_names(bytes, KIND_NAMES);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        put_names(bytes, variant_names(kind));
        put_names(bytes, state_names(kind));
    }
}

void legend_get(Cursor *cursor, Legend *legend)
{
    for (int type = 0; type < RECORD_COUNT; type++) {
        get_names(cursor, field_names(type), &legend->fields[type]);
    }
    get_names(cursor, EVENT_NAMES, &legend->event_types);
    get_names(cursor, KIND_NAMES, &legend->kinds);
    for (int i = 0; i < legend->kinds.count; i++) {
        int kind = legend->kinds.ours[i];
        if (kind == UNKNOWN_NAME) {
            NameMap unused;
            get_names(cursor, (Names){0}, &unused);
            get_names(cursor, (Names){0}, &unused);
        } else {
            get_names(cursor, variant_names(kind), &legend->variants[kind]);
            get_names(cursor, state_names(kind), &legend->states[kind]);
        }
    }
}

void record_clamp(RecordType type, void *record)
{
    const FieldTable *table = record_fields(type);
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        field_set(field, record, clamp_int(field_get(field, record), field->min, field->max));
    }
}

static int find_or_first(const NameMap *map, int32_t theirs)
{
    return max_int(name_map_find(map, theirs), 0);
}

bool legend_mend_figure(const Legend *legend, Figure *figure)
{
    int kind = name_map_find(&legend->kinds, figure->kind);
    // Whoever shows a player looks up the roster by slot.
    if (kind == UNKNOWN_NAME || (kind == KIND_PLAYER) != (figure->slot < ROOM_PLAYERS_MAX)) {
        return false;
    }
    figure->kind = kind;
    figure->variant = find_or_first(&legend->variants[kind], figure->variant);
    figure->state = find_or_first(&legend->states[kind], figure->state);
    record_clamp(RECORD_FIGURE, figure);
    return true;
}

bool legend_mend_event(const Legend *legend, Event *event)
{
    int type = name_map_find(&legend->event_types, event->type);
    // Events that are only shown are worked out from the figures, and never stored.
    if (type == UNKNOWN_NAME || event_delivery(type) == EVENT_SHOWN) {
        return false;
    }
    event->type = type;
    if (type == EVENT_PICKUP || type == EVENT_DOWN) {
        event->value = find_or_first(&legend->kinds, event->value);
    }
    record_clamp(RECORD_EVENT, event);
    return true;
}
