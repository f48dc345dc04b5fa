#include "client/play/rumble.h"

typedef struct {
    float strength;
    int milliseconds;
} Rumble;

typedef struct {
    Rumble as_actor, as_target;
} Touch;

static const Touch TOUCHES[EVENT_TYPE_COUNT] = {
    [EVENT_HIT] = {{0.35F, 70}, {0.9F, 220}},
    [EVENT_DOWN] = {{0.4F, 120}, {1, 450}},
    [EVENT_BLOCK] = {{0.4F, 80}, {0.4F, 80}},
    [EVENT_BASH] = {{0.5F, 90}, {0.7F, 160}},
    [EVENT_ARMOUR_BROKEN] = {{0.35F, 70}, {0.7F, 160}},
    [EVENT_GHOST_SCATTERED] = {.as_actor = {0.35F, 90}},
    [EVENT_GHOST_CAUGHT] = {.as_actor = {0.5F, 120}},
    [EVENT_LANTERN_LIT] = {.as_actor = {0.3F, 180}},
    [EVENT_PASS] = {.as_actor = {0.3F, 250}},
    [EVENT_BOUNCE] = {.as_actor = {0.25F, 50}},
};

static const Rumble DREADS[] = {
    [DREAD_PULSE] = {0.2F, 90}, [DREAD_RACING_PULSE] = {0.45F, 120}, [DREAD_STARTLE] = {1, 300}};

void rumble_feel(Input *input, Source source, Dread *dread, const View *view)
{
    if (input_device(input, source) != DEVICE_PAD || !view->has_avatar) {
        return;
    }
    Rumble beat = DREADS[dread_follow(dread, view)];
    if (beat.milliseconds > 0) {
        input_rumble(input, source, beat.strength, beat.milliseconds);
    }
    for (int i = 0; i < view->event_count; i++) {
        const Event *event = &view->events[i];
        bool is_target = event->target == view->viewer;
        Rumble felt = is_target ? TOUCHES[event->type].as_target : TOUCHES[event->type].as_actor;
        if (felt.milliseconds > 0 && (is_target || event->actor == view->viewer)) {
            input_rumble(input, source, felt.strength, felt.milliseconds);
        }
    }
}
