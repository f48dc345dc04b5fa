// The graph layer: frame times, and how the link to the server is doing.
#pragma once

#include "client/layers/scene.h"

enum { GRAPH_SAMPLES = 120 };

typedef struct {
    float frame_ms;
    float round_trip_ms;
    bool has_loss; // A snapshot went missing, or prediction was corrected.
} GraphSample;

typedef struct {
    GraphSample samples[GRAPH_SAMPLES];
    int next;
    bool has_stats;
    ClientStats stats;

    // The figures in words change once a second, so that they can be read.
    float seconds;
    int frames;
    ClientStats second_ago;
    char lines[4][64];
} Graph;

void graph_update(Scene *scene, const SceneInput *input);
void graph_draw(const Scene *scene);
