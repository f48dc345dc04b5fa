// A cut scene: captions, moving sprites and sound cues on a timeline, read from data/cutscenes.
// It never changes once loaded; whoever shows it keeps the time.
#pragma once

#include "client/audio/audio.h"

typedef struct Canvas Canvas;
typedef struct Cutscene Cutscene;

Cutscene *cutscene_load(const char *path, Error *error);
void cutscene_free(Cutscene *cutscene);

float cutscene_seconds(const Cutscene *cutscene);
// Runs the scene's music, and plays the cues from `from` up to, but not at, `to`.
void cutscene_sound(const Cutscene *cutscene, float from, float to, Audio *audio);
// Covers the whole canvas, and leaves its bottom edge plain for a hint.
void cutscene_draw(const Cutscene *cutscene, float seconds, Canvas *canvas);
