// What a cut scene holds, for the files that read, sound and draw it. docs/sound.md has the format.
#pragma once

#include "client/cutscene/cutscene.h"
#include "client/cutscene/track.h"
#include "common/config/json.h"

enum {
    PUPPETS_MAX = 48,
    PUPPET_IMAGES_MAX = 3,
    CAPTIONS_MAX = 16,
    SCENE_CUES_MAX = 48,
    RGB_PARTS = 3
};

// ROW(name, least, most, value without keys). Lengths are in the canvas's units.
#define PUPPET_TRACKS(ROW)                                                \
    ROW(x, -2000, 4000, 0)                                                \
    ROW(y, -2000, 4000, 0)                                                \
    ROW(opacity, 0, 1, 1)                                                 \
    ROW(glow, 0, 1, 0)                                                    \
    ROW(shade, 0, 1, 0) /* How far it has sunk into the blue of night. */ \
    ROW(scale, 0, 4, 1)                                                   \
    ROW(hop, 0, 200, 0)  /* The height of a walk's bounce, */             \
    ROW(sway, 0, 200, 0) /* and of a slow drift up and down. */

#define PUPPET_TRACK_MEMBER(name, least, most, usual) Track name;
#define STANCE_MEMBER(name, least, most, usual) float name;

typedef struct {
    char images[PUPPET_IMAGES_MAX][48]; // Drawn one over another.
    int image_count;
    float width; // 0 for the image's own.
    float glow_y;
    int facing; // 1 mirrors it.
    PUPPET_TRACKS(PUPPET_TRACK_MEMBER)
} Puppet;

// A puppet's tracks at one moment.
typedef struct {
    PUPPET_TRACKS(STANCE_MEMBER)
} Stance;

typedef struct {
    float from, to;
    char text[160];
} Caption;

typedef struct {
    float at, pan, step;
    int sound;
} SceneCue;

struct Cutscene {
    float seconds;
    int music;
    Track sky_top[RGB_PARTS], sky_bottom[RGB_PARTS];
    Puppet puppets[PUPPETS_MAX]; // From back to front.
    int puppet_count;
    Caption captions[CAPTIONS_MAX];
    int caption_count;
    SceneCue cues[SCENE_CUES_MAX];
    int cue_count;
};

Cutscene *cutscene_read(const cJSON *root, Error *error);

Stance puppet_stance(const Puppet *puppet, float seconds);
// It fades in and out within its own time.
float caption_opacity(const Caption *caption, float seconds);
// The first cue at or after `seconds`; `cue_count` if there is none.
int cutscene_next_cue(const Cutscene *cutscene, float seconds);
