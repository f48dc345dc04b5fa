// Shows and sounds a cut scene: the part of it that needs SDL.
#include <math.h>

#include "client/cutscene/script.h"
#include "client/engine/image.h"
#include "client/engine/label.h"
#include "client/engine/tween.h"

enum { SKY_BAND = 4, HORIZON = 480, CAPTION_Y = 104 };

#define HOPS_PER_SECOND 3.5F
#define SWAY_SECONDS 2.2F

#define NIGHT_TINT 0x3C4088

static const LabelStyle CAPTION_STYLE = {.font = FONT_TITLE,
                                         .size = 38,
                                         .colour = RGB_INIT(0xF6ECD6),
                                         .align = ALIGN_CENTRE,
                                         .width = 1120,
                                         .has_shadow = true};

static uint32_t hex_at(const Track *tracks, float seconds)
{
    uint32_t hex = 0;
    for (int i = 0; i < RGB_PARTS; i++) {
        hex = hex << 8 | (uint8_t)track_value(&tracks[i], seconds, 0);
    }
    return hex;
}

static void draw_sky(const Cutscene *cutscene, float seconds, Canvas *canvas)
{
    uint32_t top = hex_at(cutscene->sky_top, seconds);
    uint32_t bottom = hex_at(cutscene->sky_bottom, seconds);
    for (int y = 0; y < CANVAS_HEIGHT; y += SKY_BAND) {
        float depth = clamp_unit((float)y / HORIZON);
        canvas_fill(canvas, (Box){0, (float)y, CANVAS_WIDTH, SKY_BAND},
                    colour_of(hex_mix(top, bottom, depth * depth)));
    }
}

static void draw_puppet(const Puppet *puppet, float seconds, Canvas *canvas)
{
    Stance stance = puppet_stance(puppet, seconds);
    // The sway's phase comes from the place, so that neighbours do not move as one.
    float sway = sinf(2 * (float)M_PI * seconds / SWAY_SECONDS + stance.x / 110);
    float hop = fabsf(sinf((float)M_PI * seconds * HOPS_PER_SECOND));
    Point at = {stance.x, stance.y + stance.sway * sway - stance.hop * hop};

    float flicker = 0.94F + 0.06F * sinf(7 * seconds + stance.x) * sinf(3 * seconds);
    sprite_draw(canvas, image_get(canvas, "story/glow", OWN_WIDTH),
                (Point){at.x, at.y + puppet->glow_y}, colour_fade(WHITE, stance.glow * flicker),
                (Pose){.is_additive = true});

    Colour tint =
        colour_fade(colour_of(hex_mix(0xFFFFFF, NIGHT_TINT, stance.shade)), stance.opacity);
    Pose pose = {.stretch = {stance.scale - 1, stance.scale - 1}, .is_mirrored = puppet->facing};
    for (int i = 0; i < puppet->image_count && tint.a > 0; i++) {
        sprite_draw(canvas, image_get(canvas, puppet->images[i], puppet->width), at, tint, pose);
    }
}

void cutscene_draw(const Cutscene *cutscene, float seconds, Canvas *canvas)
{
    draw_sky(cutscene, seconds, canvas);
    for (int i = 0; i < cutscene->puppet_count; i++) {
        draw_puppet(&cutscene->puppets[i], seconds, canvas);
    }
    for (int i = 0; i < cutscene->caption_count; i++) {
        const Caption *caption = &cutscene->captions[i];
        LabelStyle style = CAPTION_STYLE;
        style.colour = colour_fade(style.colour, caption_opacity(caption, seconds));
        if (style.colour.a > 0) {
            paragraph_draw(canvas, (Point){CANVAS_WIDTH / 2.0F, CAPTION_Y}, style, caption->text);
        }
    }
}

void cutscene_sound(const Cutscene *cutscene, float from, float to, Audio *audio)
{
    audio_play_music(audio, cutscene->music);
    int end = cutscene_next_cue(cutscene, to);
    for (int i = cutscene_next_cue(cutscene, from); i < end; i++) {
        const SceneCue *cue = &cutscene->cues[i];
        audio_cue(audio, (Cue){.sound = cue->sound, .pan = cue->pan, .step = (int)cue->step});
    }
}
