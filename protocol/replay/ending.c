#include "protocol/replay/ending.h"

#include <stdlib.h>

#include "protocol/replay/reader.h"

// People leave before a round that they give up is closed, so the seats that end empty are filled
// from its start.
bool replay_read_ending(const char *path, ReplayEnding *ending)
{
    ReplayReader *reader = replay_reader_load(path, &(Error){{0}});
    if (!reader) {
        return false;
    }
    DecodedFrame *frame = NEW(DecodedFrame);
    replay_reader_next(reader, frame);
    ending->roster = frame->roster;
    replay_reader_seek(reader, reader->last_tick);
    replay_reader_next(reader, frame);
    ending->status = frame->view.status;
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        if (frame->roster.members[player].is_present) {
            ending->roster.members[player] = frame->roster.members[player];
        }
    }
    view_free(&frame->view);
    free(frame);
    replay_reader_free(reader);
    return true;
}
