// Load Images, Load Sounds and Load Cut Scenes: three states behind one progress bar.
#include "client/engine/image.h"
#include "client/layers/paint/art_list.h"
#include "client/screens/page.h"
#include "common/base/text.h"

#define SLICE (30 * MILLISECOND)

enum { GROUP_IMAGES, GROUP_SOUNDS, GROUP_CUT_SCENES };

static bool take_canvas_problem(Context *context, Error *error)
{
    *error = context->canvas->problem;
    context->canvas->problem.text[0] = '\0';
    return !*error->text;
}

static bool read_image(void *owner, const Resource *resource, Error *error)
{
    Context *context = owner;
    image_source(context->canvas, resource->name);
    return take_canvas_problem(context, error);
}

static bool rasterise_image(void *owner, const Resource *resource, Error *error)
{
    Context *context = owner;
    image_get(context->canvas, resource->name, (float)resource->number);
    return take_canvas_problem(context, error);
}

static bool open_audio(void *owner, const Resource *resource, Error *error)
{
    Context *context = owner;
    (void)resource;
    return audio_open(context->audio, error);
}

static bool load_sound(void *owner, const Resource *resource, Error *error)
{
    Context *context = owner;
    return sound_load(context->audio, resource->number, error);
}

static bool load_cutscene(void *owner, const Resource *resource, Error *error)
{
    Context *context = owner;
    context->cutscenes[resource->number] = cutscene_load(path_of_data(resource->name).text, error);
    return context->cutscenes[resource->number] != NULL;
}

static bool load_levels(void *owner, const Resource *resource, Error *error)
{
    Context *context = owner;
    context->catalogue =
        catalogue_open(path_of_data(resource->name).text, NULL, (Warnings){0}, error);
    return context->catalogue != NULL;
}

static void list_image(void *context, const char *name)
{
    Resource image = {.group = GROUP_IMAGES, .load = read_image};
    TEXT_COPY(image.name, name);
    resources_add(context, image);
}

static void list_resources(Context *context)
{
    Resources *list = &context->resources;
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
    resources_add(
        list, (Resource){GROUP_CUT_SCENES, load_cutscene, "cutscenes/dawn.json", CUTSCENE_DAWN});
    resources_add(list, (Resource){GROUP_CUT_SCENES, load_levels, "levels", 0});
}

static void load(Context *context, int group, const char *caption, Signal when_done)
{
    Error error;
    context->screen.is_busy = true;
    if (!resources_load(&context->resources, group, SLICE, context, &error)) {
        notices_report(&context->notices, &error);
    }
    if (resources_has_loaded(&context->resources, group)) {
        flow_signal(context, when_done);
    }
    Box area = box_around(box_centre(WHOLE_CANVAS), 480, 290);
    ui_image(&context->ui, cut_top(&area, 180), "logo");
    cut_top(&area, 40);
    ui_bar(&context->ui, narrowed(cut_top(&area, 10), 60), resources_progress(&context->resources));
    ui_label(&context->ui, area, centred(NOTE_STYLE), "%s", caption);
}

static void load_images(Context *context)
{
    load(context, GROUP_IMAGES, "Painting the night", SIGNAL_DONE);
}

static void load_sounds(Context *context)
{
    load(context, GROUP_SOUNDS, "Tuning the bells", SIGNAL_DONE);
}

static void load_cut_scenes(Context *context)
{
    bool is_new = !context->profile.has_seen_intro && !context->launch.host &&
                  !context->launch.replay && !context->launch.level;
    load(context, GROUP_CUT_SCENES, "Opening the storybook", is_new ? SIGNAL_STORY : SIGNAL_DONE);
}

const Screen LOAD_IMAGES_SCREEN = {
    .state.name = "Load Images",
    .enter = list_resources,
    .update = load_images,
    .scenery = SCENERY_DARK,
};

const Screen LOAD_SOUNDS_SCREEN = {
    .state.name = "Load Sounds",
    .update = load_sounds,
    .scenery = SCENERY_DARK,
};

const Screen LOAD_CUT_SCENES_SCREEN = {
    .state.name = "Load Cut Scenes",
    .update = load_cut_scenes,
    .scenery = SCENERY_DARK,
};
