// Load Images, Load Sounds and Load Cut Scenes: three states behind one progress bar.
#include "client/engine/image.h"
#include "client/layers/paint/art_list.h"
#include "client/screens/page.h"
#include "common/base/text.h"

#define SLICE (30 * MILLISECOND)

enum { GROUP_IMAGES, GROUP_SOUNDS, GROUP_CUT_SCENES };

static bool take_canvas_problem(App *app, Error *error)
{
    *error = app->window.canvas->problem;
    app->window.canvas->problem.text[0] = '\0';
    return !*error->text;
}

static bool read_image(void *owner, const Resource *resource, Error *error)
{
    image_source(((App *)owner)->window.canvas, resource->name);
    return take_canvas_problem(owner, error);
}

static bool rasterise_image(void *owner, const Resource *resource, Error *error)
{
    image_get(((App *)owner)->window.canvas, resource->name, (float)resource->number);
    return take_canvas_problem(owner, error);
}

static bool open_audio(void *owner, const Resource *resource, Error *error)
{
    (void)resource;
    return audio_open(((App *)owner)->audio, error);
}

static bool load_sound(void *owner, const Resource *resource, Error *error)
{
    return sound_load(((App *)owner)->audio, resource->number, error);
}

static bool load_cutscene(void *owner, const Resource *resource, Error *error)
{
    App *app = owner;
    app->cutscenes[resource->number] = cutscene_load(path_of_data(resource->name).text, error);
    return app->cutscenes[resource->number] != NULL;
}

static bool load_levels(void *owner, const Resource *resource, Error *error)
{
    App *app = owner;
    app->catalogue = catalogue_open(path_of_data(resource->name).text, NULL, (Warnings){0}, error);
    return app->catalogue != NULL;
}

static void list_image(void *context, const char *name)
{
    Resource image = {.group = GROUP_IMAGES, .load = read_image};
    TEXT_COPY(image.name, name);
    resources_add(context, image);
}

static void list_resources(void *owner)
{
    Resources *list = &((App *)owner)->resources;
    scene_list_art(list_image, list);
    resources_add(list, (Resource){GROUP_IMAGES, rasterise_image, "backdrop", CANVAS_WIDTH});
    resources_add(list, (Resource){.group = GROUP_SOUNDS, .load = open_audio});
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        resources_add(list, (Resource){.group = GROUP_SOUNDS, .load = load_sound, .number = sound});
    }
    resources_add(
        list, (Resource){GROUP_CUT_SCENES, load_cutscene, "cutscenes/intro.json", CUTSCENE_INTRO});
    resources_add(list, (Resource){GROUP_CUT_SCENES, load_cutscene, "cutscenes/ending.json",
                                   CUTSCENE_ENDING});
    resources_add(list, (Resource){GROUP_CUT_SCENES, load_levels, "levels", 0});
}

static void load(App *app, int group, const char *caption, Signal when_done)
{
    Error error;
    if (!resources_load(&app->resources, group, SLICE, app, &error)) {
        notices_report(&app->notices, &error);
    }
    if (resources_has_loaded(&app->resources, group)) {
        flow_signal(app, when_done);
    }
    Box area = box_around(box_centre(WHOLE_CANVAS), 480, 290);
    ui_image(&app->ui, cut_top(&area, 180), "logo");
    cut_top(&area, 40);
    ui_bar(&app->ui, narrowed(cut_top(&area, 10), 60), resources_progress(&app->resources));
    ui_label(&app->ui, area, centred(NOTE_STYLE), "%s", caption);
}

static void load_images(void *owner)
{
    load(owner, GROUP_IMAGES, "Painting the night", SIGNAL_DONE);
}

static void load_sounds(void *owner)
{
    load(owner, GROUP_SOUNDS, "Tuning the bells", SIGNAL_DONE);
}

static void load_cut_scenes(void *owner)
{
    App *app = owner;
    bool is_new = !app->profile.has_seen_intro && !app->launch.host && !app->launch.replay;
    load(app, GROUP_CUT_SCENES, "Opening the storybook", is_new ? SIGNAL_STORY : SIGNAL_DONE);
}

const Screen LOAD_IMAGES_SCREEN = {
    .state = {.name = "Load Images", .enter = list_resources, .update = load_images},
    .scenery = SCENERY_DARK,
};

const Screen LOAD_SOUNDS_SCREEN = {
    .state = {.name = "Load Sounds", .update = load_sounds},
    .scenery = SCENERY_DARK,
};

const Screen LOAD_CUT_SCENES_SCREEN = {
    .state = {.name = "Load Cut Scenes", .update = load_cut_scenes},
    .scenery = SCENERY_DARK,
};
