#include "client/audio/shared_audio.h"

#include <stdlib.h>

#include "client/audio/sounds.h"
#include "common/base/bits.h"

enum { ECHO_TICKS = TICK_RATE / 2 };

static int listener_of(const Listener *listeners, int count, int slot)
{
    for (int i = 0; i < count && slot != NO_SLOT; i++) {
        if (listeners[i].view->viewer == slot) {
            return i;
        }
    }
    return -1;
}

static bool is_same_event(const Event *a, const Event *b)
{
    return a->type == b->type && a->actor == b->actor && a->target == b->target &&
           a->value == b->value;
}

static bool is_echo(SharedAudio *shared, const View *view, const Event *event)
{
    int viewer = max_int(view->viewer, 0);
    for (int i = 0; i < ECHOES_MAX; i++) {
        Echo *echo = &shared->echoes[(shared->next + i) % ECHOES_MAX];
        if (echo->heard_by && !bits_has(&echo->heard_by, viewer) &&
            abs(view->tick - echo->tick) <= ECHO_TICKS && is_same_event(&echo->event, event)) {
            bits_add(&echo->heard_by, viewer);
            return true;
        }
    }
    shared->echoes[shared->next] = (Echo){*event, view->tick, (uint64_t)1 << viewer};
    shared->next = (shared->next + 1) % ECHOES_MAX;
    return false;
}

Cue shared_audio_cue(SharedAudio *shared, const Listener *listeners, int count, int which,
                     const Event *event)
{
    const Listener *own = &listeners[which];
    Cue cue = {.sound = NO_SOUND};
    // What a player does, or suffers, comes from their own view, which has it soonest.
    int concerned = listener_of(listeners, count, event->target);
    concerned = concerned < 0 ? listener_of(listeners, count, event->actor) : concerned;
    if (concerned >= 0) {
        return concerned == which ? game_audio_cue(own->game_audio, own->view, event) : cue;
    }
    if (!event_is_for(event, own->view->viewer) || is_echo(shared, own->view, event)) {
        return cue;
    }
    for (int i = 0; i < count; i++) {
        Cue heard = game_audio_cue(listeners[i].game_audio, listeners[i].view, event);
        cue = i == 0 || heard.distance < cue.distance ? heard : cue;
    }
    return cue;
}

// What is one player's alone. Several hearts beating out of step would be a din, so one does.
static void hear_self(const Listener *listener, bool is_heart_heard, Audio *audio)
{
    Cue own = game_audio_self_cue(listener->game_audio, listener->view);
    Cue dread = game_audio_dread_cue(listener->game_audio, listener->view);
    if (own.sound != SOUND_HOLD) {
        audio_cue(audio, own);
    }
    if (dread.sound != SOUND_HEARTBEAT || !is_heart_heard) {
        audio_cue(audio, dread);
    }
}

void shared_audio_hear(SharedAudio *shared, const Listener *listeners, int count, Audio *audio)
{
    bool is_heart_heard = false;
    for (int i = 0; i < count; i++) {
        const View *view = listeners[i].view;
        for (const Event *event = view->events; event < view->events + view->event_count; event++) {
            audio_cue(audio, shared_audio_cue(shared, listeners, count, i, event));
        }
        if (i > 0) {
            hear_self(&listeners[i], is_heart_heard, audio);
        }
        const EntityState *self = view_find(view, view->viewer);
        is_heart_heard |= self && self->flags & FLAG_HAUNTER_NEAR;
    }
    // The clock, the hold and the music are the same for all, so they follow the first.
    View uneventful = *listeners->view;
    uneventful.event_count = 0;
    game_audio_hear(listeners->game_audio, &uneventful, audio);
}
