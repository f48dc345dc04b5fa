// The Intro and the Ending: cut scenes that can be skipped.
#include "client/screens/page.h"

static void begin_intro(void *owner)
{
    App *app = owner;
    app->forms.story = (Story){.cutscene = app->cutscenes[CUTSCENE_INTRO]};
    app->profile.has_seen_intro = true;
    app_sync_profile(app);
}

static void begin_ending(void *owner)
{
    App *app = owner;
    app->forms.story = (Story){.cutscene = app->cutscenes[CUTSCENE_ENDING]};
}

static void tell(void *owner)
{
    App *app = owner;
    Story *story = &app->forms.story;
    bool is_skipped = ui_take(&app->ui, GESTURE_ACCEPT) || ui_take(&app->ui, GESTURE_BACK) ||
                      ui_take(&app->ui, GESTURE_CLICK);
    if (is_skipped || !story->cutscene || story->seconds >= cutscene_seconds(story->cutscene)) {
        flow_signal(app, SIGNAL_DONE);
        return;
    }
    cutscene_sound(story->cutscene, story->seconds, story->seconds + app->seconds, app->audio);
    story->seconds += app->seconds;
    ui_label(&app->ui, (Box){CANVAS_WIDTH - 324, 14, 300, 30}, shadowed(right_aligned(NOTE_STYLE)),
             "Press %s to skip", app->input.device == DEVICE_PAD ? "A" : "Enter");
}

const Screen INTRO_SCREEN = {
    .state = {.name = "Intro", .enter = begin_intro, .update = tell},
    .scenery = SCENERY_CUTSCENE,
};

const Screen ENDING_SCREEN = {
    .state = {.name = "Ending", .enter = begin_ending, .update = tell},
    .scenery = SCENERY_CUTSCENE,
    .pauses_room = true,
    .holds_on = true,
    .deaf_seconds = 1,
};
