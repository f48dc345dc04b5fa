#include "client/audio/jukebox.h"

#include <math.h>

// How fast the gain follows its goal, and how near counts as there.
#define GLIDE_SECONDS 0.08F
#define NEAR 1e-4F

void jukebox_render(Jukebox *jukebox, Block *block)
{
    const Piece *wanted = jukebox->wanted;
    float volume = jukebox->volume;
    if (wanted != jukebox->playing && (jukebox->gain == 0 || !jukebox->playing)) {
        sequencer_free(jukebox->sequencer);
        jukebox->sequencer = wanted ? sequencer_new(wanted) : NULL;
        jukebox->playing = wanted;
        jukebox->gain = volume;
    }
    float goal = wanted == jukebox->playing ? volume : 0;
    float before = jukebox->gain;
    float gap = goal - before;
    jukebox->gain = fabsf(gap) < NEAR ? goal : before + gap * BLOCK_SECONDS / GLIDE_SECONDS;

    if (jukebox->sequencer && before > 0) {
        sequencer_render(jukebox->sequencer, jukebox->tension, block);
        block_fade(block, before, jukebox->gain);
    } else {
        *block = (Block){0};
    }
}

void jukebox_free(Jukebox *jukebox)
{
    sequencer_free(jukebox->sequencer);
}
