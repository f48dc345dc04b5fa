#include "client/audio/synth/sequencer.h"

#include <math.h>
#include <stdlib.h>

#include "client/audio/synth/echo.h"
#include "client/audio/synth/voice.h"

enum { VOICES_MAX = 128, CLIP_BLOCKS_MAX = CLIP_SECONDS_MAX * SAMPLE_RATE / BLOCK_FRAMES };
enum { CLIP_FADE_BLOCKS = 16 };

// A clip ends once it stays this far below its peak: 50 dB.
#define FAINT 0.003F

struct Sequencer {
    const Piece *piece;
    bool repeats;
    float transpose, gain;
    int step;
    float until_step; // Seconds.
    Voice voices[VOICES_MAX];
    int voice_count;
    Rng seeds;
    Echo echo;
};

Sequencer *sequencer_new(const Piece *piece)
{
    Sequencer *sequencer = NEW(Sequencer);
    sequencer->piece = piece;
    sequencer->repeats = true;
    sequencer->gain = piece->gain;
    sequencer->echo = echo_new(piece->echo, piece->echo_seconds, piece->echo_feedback);
    return sequencer;
}

void sequencer_free(Sequencer *sequencer)
{
    if (sequencer) {
        echo_free(&sequencer->echo);
        free(sequencer);
    }
}

static void start_note(Sequencer *sequencer, const Part *part, PartNote note, float step_seconds)
{
    Balance balance = balance_of(part->pan);
    for (int i = 0; i < part->tone_count && sequencer->voice_count < VOICES_MAX; i++) {
        float gain = sequencer->gain * part->gain * part->tones[i].gain;
        sequencer->voices[sequencer->voice_count++] = (Voice){
            .tone = &part->tones[i],
            .pitch = (float)note.pitch + sequencer->transpose,
            .note_seconds = (float)note.length * step_seconds,
            .gain = {balance.left * gain, balance.right * gain},
            .noise = {rng_next(&sequencer->seeds)},
        };
    }
}

static void take_step(Sequencer *sequencer, float tension)
{
    const Piece *piece = sequencer->piece;
    float step_seconds = piece->step_seconds / (1 + (piece->hurry - 1) * tension);
    for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
        bool is_playing = tension >= part->from_tension && tension <= part->to_tension;
        int step = sequencer->repeats ? sequencer->step % part->step_count : sequencer->step;
        for (int i = 0; is_playing && i < part->note_count; i++) {
            if (part->notes[i].step == step) {
                start_note(sequencer, part, part->notes[i], step_seconds);
            }
        }
    }
    sequencer->step++;
    sequencer->until_step += step_seconds;
}

void sequencer_render(Sequencer *sequencer, float tension, Block *block)
{
    if (sequencer->until_step <= 0) {
        take_step(sequencer, tension);
    }
    sequencer->until_step -= BLOCK_SECONDS;

    *block = (Block){0};
    for (int i = sequencer->voice_count - 1; i >= 0; i--) {
        if (!voice_add(&sequencer->voices[i], block)) {
            sequencer->voices[i] = sequencer->voices[--sequencer->voice_count];
        }
    }
    echo_apply(&sequencer->echo, block);
}

static int count_steps(const Piece *piece)
{
    int steps = 0;
    for (int i = 0; i < piece->part_count; i++) {
        steps = max_int(steps, piece->parts[i].step_count);
    }
    return steps;
}

// Leaves out the faint tail, and fades into the cut.
static void trim(Clip *clip, int count)
{
    clip->count = min_int(count + CLIP_FADE_BLOCKS, clip->count);
    clip->blocks = memory_resize(clip->blocks, clip->count, sizeof(Block));
    for (int left = min_int(CLIP_FADE_BLOCKS, clip->count); left > 0; left--) {
        block_fade(&clip->blocks[clip->count - left], (float)left / CLIP_FADE_BLOCKS,
                   (float)(left - 1) / CLIP_FADE_BLOCKS);
    }
}

Clip clip_render(const Piece *piece, float transpose, float gain)
{
    Sequencer *sequencer = sequencer_new(piece);
    sequencer->repeats = false;
    sequencer->transpose = transpose;
    sequencer->gain *= gain;

    Clip clip = {.blocks = memory_resize(NULL, CLIP_BLOCKS_MAX, sizeof(Block))};
    int steps = count_steps(piece);
    int audible = 0; // Blocks up to the last that was not faint.
    float peak = 0;
    do {
        Block *block = &clip.blocks[clip.count++];
        sequencer_render(sequencer, 0, block);
        float level = block_peak(block);
        peak = fmaxf(peak, level);
        if (level > peak * FAINT || sequencer->step < steps) {
            audible = clip.count;
        }
    } while (clip.count < CLIP_BLOCKS_MAX && clip.count < audible + sequencer->echo.length);

    sequencer_free(sequencer);
    trim(&clip, audible);
    return clip;
}
