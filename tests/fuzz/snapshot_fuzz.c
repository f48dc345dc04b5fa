// A run of snapshots, to the reader and the picture that is drawn from them.
#include <assert.h>

#include "client/net/interpolator.h"
#include "tests/fuzz/conversation.h"
#include "tests/fuzz/fuzz.h"

static void expect_in_range(const FieldTable *table, const void *record)
{
    for (int i = 0; i < table->count; i++) {
        int32_t value = field_get(&table->fields[i], record);
        assert(value >= table->fields[i].min && value <= table->fields[i].max);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    // Snapshots look only at a level's size: this is that of the arena, where the seeds come from.
    static const Level LEVEL = {.width = 32, .height = 18};
    SnapshotReader reader;
    Interpolator picture;
    snapshot_reader_init(&reader, &(RoundParams){&LEVEL, 0, SLOTS_MAX, 2}, 1);
    interpolator_init(&picture);

    Conversation conversation = {data, size};
    for (Utterance next; conversation_next(&conversation, &next);) {
        Error error;
        bool is_read = next.is_message && snapshot_read(&reader, next.event.bytes, next.event.size,
                                                        &error) == SNAPSHOT_READ;
        fuzz_expect_of_seed(is_read, "every snapshot to be read");
        if (is_read) {
            const View *view = &snapshot_at(&reader, reader.newest)->view;
            expect_in_range(&STATUS_FIELDS, &view->status);
            expect_in_range(&AVATAR_FIELDS, &view->avatar);
            FOR_EACH_ENTITY(entity, view)
            {
                expect_in_range(&ENTITY_FIELDS, entity);
            }
            interpolator_build(&picture, &reader, ticks_to_micros(view->tick + next.number - 8));
        }
    }
    interpolator_free(&picture);
    snapshot_reader_free(&reader);
    return 0;
}
