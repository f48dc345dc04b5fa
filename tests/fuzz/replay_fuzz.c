// Whatever a replay file holds, it is refused or all that it shows is safe to draw.
#include <assert.h>

#include "protocol/replay/playback.h"
#include "tests/fuzz/fuzz.h"

enum { STEPS = 8 };

static void check_fields(const FieldTable *table, const void *record)
{
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        assert(field_get(field, record) >= field->min && field_get(field, record) <= field->max);
    }
}

static void check_view(const View *view)
{
    check_fields(&STATUS_FIELDS, &view->status);
    FOR_EACH_ENTITY(entity, view)
    {
        check_fields(&ENTITY_FIELDS, entity);
        assert(entity->variant < entity_type_variant_count(entity->type));
        assert(entity->state < entity_type_state_count(entity->type));
        assert((entity->type == ENTITY_PLAYER) == (entity->slot < ROOM_PLAYERS_MAX));
    }
    for (int i = 0; i < view->event_count; i++) {
        check_fields(&EVENT_FIELDS, &view->events[i]);
    }
    assert(view->viewer == NO_PLAYER || view_find(view, view->viewer));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    ReplaySummary summary;
    FuzzFile file = fuzz_file_open(data, size);
    replay_summarise(file.path.text, &summary, &error);
    Playback *playback = playback_open(file.path.text, &error);
    fuzz_file_close(&file);
    if (!playback) {
        return 0;
    }
    Micros length = playback_summary(playback)->length;
    for (int i = 0; i <= STEPS; i++) {
        playback_update(playback, length / STEPS + 1);
        check_view(playback_view(playback));
    }
    playback_seek(playback, length / 2);
    playback_follow_next(playback, -1);
    check_view(playback_view(playback));
    playback_free(playback);
    return 0;
}
