// The Intro, the Ending and Dawn: cut scenes that can be skipped.
#include "client/screens/page.h"

typedef struct {
    const Cutscene *cutscene;
    float seconds;
} Story;

static void begin(Context *context, CutsceneId id)
{
    Story *story = context->screen.state;
    *story = (Story){.cutscene = context->cutscenes[id]};
}

static void begin_intro(Context *context)
{
    begin(context, CUTSCENE_INTRO);
    context->profile.has_seen_intro = true;
    context_sync_profile(context);
}

static void begin_ending(Context *context)
{
    begin(context, CUTSCENE_ENDING);
}

static void begin_dawn(Context *context)
{
    begin(context, CUTSCENE_DAWN);
}

static void tell(Context *context)
{
    static const char *const SKIPS[] = {[DEVICE_KEYBOARD] = "Press Enter",
                                        [DEVICE_MOUSE] = "Click",
                                        [DEVICE_PAD] = "Press A",
                                        [DEVICE_TOUCH] = "Tap"};
    Story *story = context->screen.state;
    bool is_skipped = ui_take(&context->ui, GESTURE_ACCEPT) ||
                      ui_take(&context->ui, GESTURE_BACK) || ui_take(&context->ui, GESTURE_CLICK);
    if (is_skipped || !story->cutscene || story->seconds >= cutscene_seconds(story->cutscene)) {
        flow_signal(context, SIGNAL_DONE);
        return;
    }
    cutscene_sound(story->cutscene, story->seconds, story->seconds + context->seconds,
                   context->audio);
    story->seconds += context->seconds;
    ui_label(&context->ui, (Box){CANVAS_WIDTH - 324, 14, 300, 30},
             shadowed(right_aligned(NOTE_STYLE)), "%s to skip", SKIPS[context->input.device]);
}

static void draw(const Context *context)
{
    const Story *story = context->screen.state;
    if (story->cutscene) {
        cutscene_draw(story->cutscene, story->seconds, context->canvas);
    }
}

const Screen INTRO_SCREEN = {
    .state.name = "Intro",
    .state_size = sizeof(Story),
    .enter = begin_intro,
    .update = tell,
    .draw = draw,
    .scenery = SCENERY_OWN,
};

const Screen ENDING_SCREEN = {
    .state.name = "Ending",
    .state_size = sizeof(Story),
    .enter = begin_ending,
    .update = tell,
    .draw = draw,
    .scenery = SCENERY_OWN,
    .pauses_room = true,
    .holds_on = true,
    .deaf_seconds = 1,
};

const Screen DAWN_SCREEN = {
    .state.name = "Dawn",
    .state_size = sizeof(Story),
    .enter = begin_dawn,
    .update = tell,
    .draw = draw,
    .scenery = SCENERY_OWN,
    .deaf_seconds = 2,
};
