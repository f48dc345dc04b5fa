#include "client/layers/world/fright.h"

#include "client/layers/paint/ring.h"
#include "client/layers/world/camera.h"
#include "client/layers/world/light.h"

#define PULSE_SECONDS 0.45F
#define STARTLE_SECONDS 0.35F
#define SCARE_SECONDS 0.45F

static bool is_clawed(const Scene *scene, const Event *event)
{
    return event->type == EVENT_HIT && event->target == scene->view.viewer && event->value == 0 &&
           !scene_is_haunters(scene);
}

void fright_update(Scene *scene, const SceneInput *input)
{
    (void)input;
    Fright *fright = &scene->round.fright;
    fright->pulse = approach(fright->pulse, 0, scene->seconds);
    fright->startle = approach(fright->startle, 0, scene->seconds);
    fright->scare = approach(fright->scare, 0, scene->seconds);
    DreadBeat beat = dread_follow(&fright->dread, &scene->view);
    if (scene->is_motion_reduced) {
        return;
    }
    if (beat == DREAD_STARTLE) {
        fright->startle = STARTLE_SECONDS;
        camera_shake(&scene->round.camera, 8);
        light_wash(&scene->round.lighting, HAUNTER_PAINT);
    } else if (beat != DREAD_NONE) {
        fright->pulse = PULSE_SECONDS;
        camera_shake(&scene->round.camera, beat == DREAD_RACING_PULSE ? 1.5F : 0);
    }
    for (int i = 0; i < scene->view.event_count; i++) {
        fright->scare = is_clawed(scene, &scene->view.events[i]) ? SCARE_SECONDS : fright->scare;
    }
}

void fright_draw(const Scene *scene)
{
    const Fright *fright = &scene->round.fright;
    if (!scene->self) {
        return;
    }
    Point at = camera_place(&scene->round.camera, scene->self->at);
    if (fright->pulse > 0) {
        float left = fright->pulse / PULSE_SECONDS;
        ring_draw(scene->canvas,
                  (Ring){.centre = at,
                         .radius = mix(40, 130, left * left),
                         .thickness = 14,
                         .softness = 1,
                         .colour = colour_fade(colour_of(HAUNTER_PAINT), 0.45F * wave(left / 2))});
    }
    if (fright->scare > 0) {
        Stamp face = {.parts = {"haunter/scare"},
                      .growth = fright->scare > 0.85F * SCARE_SECONDS ? 0 : 40};
        stamp_draw(scene->canvas, face, box_centre(scene_box(scene)),
                   0.9F * fade_out(fright->scare, SCARE_SECONDS / 2));
    }
}
