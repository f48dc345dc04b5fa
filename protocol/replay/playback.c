#include "protocol/replay/playback.h"

#include <stdlib.h>

#include "protocol/replay/reader.h"

struct Playback {
    ReplayReader *reader;
    Micros position;
    bool is_paused;
    int speed;
    int followed;

    // The frames on either side of the position. After the last frame, `after` is NULL.
    DecodedFrame decoded_frames[2];
    DecodedFrame *before, *after;
    View passed; // Only for its events.
    View view;
};

// The position in the world's ticks, times BLEND_WHOLE.
static int64_t fine_tick(const Playback *playback)
{
    int64_t ticks = playback->position * TICK_RATE / SECOND + playback->reader->first_tick;
    return ticks * BLEND_WHOLE + playback->position * TICK_RATE % SECOND * BLEND_WHOLE / SECOND;
}

static void read_after(Playback *playback)
{
    DecodedFrame *spare = &playback->decoded_frames[playback->before == playback->decoded_frames];
    playback->after = replay_reader_next(playback->reader, spare) ? spare : NULL;
}

static void pass_frames(Playback *playback)
{
    while (playback->after && playback->after->view.tick <= fine_tick(playback) / BLEND_WHOLE) {
        const View *reached = &playback->after->view;
        view_add_changes(&playback->passed, &playback->before->view, reached, NO_PLAYER);
        view_add_events_of(&playback->passed, reached);
        playback->before = playback->after;
        read_after(playback);
    }
}

// The first player in the world, counting from `start`.
static int find_player(const View *view, int start, int direction)
{
    for (int i = 0; i < ROOM_PLAYERS_MAX; i++) {
        int player = (start + i * direction + ROOM_PLAYERS_MAX) % ROOM_PLAYERS_MAX;
        if (view_find(view, player)) {
            return player;
        }
    }
    return NO_PLAYER;
}

// While the followed player is not in the world, the next one stands in.
static void choose_viewer(Playback *playback)
{
    playback->view.viewer = find_player(&playback->view, playback->followed, 1);
}

// A recording holds every ping, but each was for its own side only.
static void hide_pings_but(View *view, int team)
{
    int kept = 0;
    for (int i = 0; i < view->event_count; i++) {
        const EntityState *maker = view_find(view, view->events[i].actor);
        if (view->events[i].type != EVENT_PING || (maker && maker->team == team)) {
            view->events[kept++] = view->events[i];
        }
    }
    view->event_count = kept;
    kept = 0;
    for (int i = 0; i < view->entity_count; i++) {
        if (view->entities[i].type != ENTITY_PING || view->entities[i].team == team) {
            view->entities[kept++] = view->entities[i];
        }
    }
    view->entity_count = kept;
}

static void show(Playback *playback)
{
    const View *before = &playback->before->view;
    const View *after = playback->after ? &playback->after->view : before;
    int64_t share = (fine_tick(playback) - (int64_t)before->tick * BLEND_WHOLE) /
                    max_int(after->tick - before->tick, 1);
    view_blend(&playback->view, before, after, (int)share);
    view_add_events_of(&playback->view, &playback->passed);
    playback->passed.event_count = 0;
    choose_viewer(playback);
    const EntityState *self = view_find(&playback->view, playback->view.viewer);
    if (self) {
        hide_pings_but(&playback->view, self->team);
    }
}

static Micros clamp_position(const Playback *playback, Micros position)
{
    Micros length = playback->reader->summary.length;
    return position < 0 ? 0 : position > length ? length : position;
}

Playback *playback_open(const char *path, Error *error)
{
    ReplayReader *reader = replay_reader_load(path, error);
    return reader ? playback_new(reader) : NULL;
}

Playback *playback_new(ReplayReader *reader)
{
    Playback *playback = NEW(Playback);
    playback->reader = reader;
    playback->speed = 100;
    playback_seek(playback, 0);
    return playback;
}

void playback_free(Playback *playback)
{
    if (!playback) {
        return;
    }
    for (int i = 0; i < COUNT_OF(playback->decoded_frames); i++) {
        view_free(&playback->decoded_frames[i].view);
    }
    view_free(&playback->passed);
    view_free(&playback->view);
    replay_reader_free(playback->reader);
    free(playback);
}

void playback_update(Playback *playback, Micros elapsed)
{
    if (!playback->is_paused && elapsed > 0) {
        playback->position =
            clamp_position(playback, playback->position + elapsed * playback->speed / 100);
    }
    pass_frames(playback);
    show(playback);
}

void playback_seek(Playback *playback, Micros position)
{
    playback->position = clamp_position(playback, position);
    replay_reader_seek(playback->reader, (int32_t)(fine_tick(playback) / BLEND_WHOLE));
    playback->before = playback->decoded_frames;
    replay_reader_next(playback->reader, playback->before);
    read_after(playback);
    show(playback);
}

void playback_follow_next(Playback *playback, int direction)
{
    int step = direction < 0 ? -1 : 1;
    int next = find_player(&playback->view, max_int(playback->view.viewer, 0) + step, step);
    playback->followed = max_int(next, 0);
    show(playback);
}

const View *playback_view(const Playback *playback)
{
    return &playback->view;
}

const Roster *playback_roster(const Playback *playback)
{
    return &playback->before->roster;
}

const ReplaySummary *playback_summary(const Playback *playback)
{
    return &playback->reader->summary;
}

Micros playback_position(const Playback *playback)
{
    return playback->position;
}

void playback_set_paused(Playback *playback, bool is_paused)
{
    playback->is_paused = is_paused;
}

bool playback_is_paused(const Playback *playback)
{
    return playback->is_paused;
}

void playback_set_speed(Playback *playback, int percent)
{
    playback->speed = clamp_int(percent, PLAYBACK_SPEED_MIN, PLAYBACK_SPEED_MAX);
}

int playback_speed(const Playback *playback)
{
    return playback->speed;
}
