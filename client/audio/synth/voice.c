#include "client/audio/synth/voice.h"

#include <math.h>

// Frequencies are in turns a frame. Above this a tone would fold back as a whistle.
#define TURNS_MAX 0.45F
#define LOG_OF_60_DB 6.9F

typedef float Samples[BLOCK_FRAMES];
typedef void Oscillator(Voice *voice, float turns, float *restrict samples);

// Rises from -1 to 1 once a turn. It starts at 0, where the waves below cross silence.
static inline float ramp_at(float phase, float turns, int frame)
{
    float at = phase + 0.5F + turns * (float)frame;
    return 2 * (at - (float)(int)at) - 1;
}

static void make_sine(Voice *voice, float turns, float *restrict samples)
{
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        // A polynomial within 0.03% of sin(pi x), and far cheaper.
        float x = ramp_at(voice->phase, turns, i);
        float square = x * x;
        samples[i] = x * (1 - square) * (3.1390F + square * (-1.9955F + square * 0.4350F));
    }
}

static void make_triangle(Voice *voice, float turns, float *restrict samples)
{
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        samples[i] = 2 * fabsf(ramp_at(voice->phase + 0.25F, turns, i)) - 1;
    }
}

// A chain of parabolas has every harmonic, as a sawtooth does, but they fall away twice as fast:
// it is warmer, and too little folds back to be heard.
static void make_reed(Voice *voice, float turns, float *restrict samples)
{
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float x = ramp_at(voice->phase + 0.29F, turns, i);
        samples[i] = 2 * (x * x - 1.0F / 3);
    }
}

static void make_noise(Voice *voice, float turns, float *restrict samples)
{
    (void)turns;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        samples[i] = (float)(rng_next(&voice->noise) >> 48) / 32768 - 1;
    }
}

static Oscillator *const OSCILLATORS[WAVE_COUNT] = {
    [WAVE_SINE] = make_sine,
    [WAVE_TRIANGLE] = make_triangle,
    [WAVE_REED] = make_reed,
    [WAVE_NOISE] = make_noise,
};

// A state-variable filter with trapezoidal integrators, which stays stable while its cutoff moves.
static void filter(Voice *voice, float turns, float *restrict samples)
{
    const Tone *tone = voice->tone;
    float warp = tanf((float)M_PI * fminf(turns * tone->cutoff, TURNS_MAX));
    float damping = 1 / tone->resonance;
    float scale = 1 / (1 + warp * (warp + damping));
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float band = scale * voice->band + scale * warp * (samples[i] - voice->low);
        float low = voice->low + warp * band;
        voice->band = 2 * band - voice->band;
        voice->low = 2 * low - voice->low;
        samples[i] = tone->filter == FILTER_LOW ? low : band * damping;
    }
}

static float turns_at(const Voice *voice, float seconds)
{
    const Tone *tone = voice->tone;
    float pitch = voice->pitch + tone->slide * fminf(seconds / tone->slide_seconds, 1);
    if (tone->vibrato > 0) {
        pitch += tone->vibrato * sinf(2 * (float)M_PI * tone->vibrato_hertz * seconds);
    }
    return 440 * exp2f((pitch - 69) / 12) * tone->ratio / SAMPLE_RATE;
}

// 0 once the tone is over.
static float level_at(const Voice *voice, float seconds)
{
    const Tone *tone = voice->tone;
    if (seconds < tone->attack) {
        return seconds / tone->attack;
    }
    float held_until = fmaxf(tone->attack, voice->note_seconds * tone->sustain);
    float decayed = fmaxf(seconds - held_until, 0) / tone->decay;
    return decayed < 1 ? expf(-LOG_OF_60_DB * decayed) : 0;
}

static void mix(const float *restrict samples, float from, float to, Balance gain,
                Block *restrict block)
{
    float slope = (to - from) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float sample = samples[i] * (from + slope * (float)i);
        block->frames[i][LEFT] += sample * gain.left;
        block->frames[i][RIGHT] += sample * gain.right;
    }
}

bool voice_add(Voice *voice, Block *block)
{
    voice->age++;
    float seconds = (float)voice->age * BLOCK_SECONDS;
    float turns = turns_at(voice, seconds);
    float level = turns < TURNS_MAX ? level_at(voice, seconds) : 0;

    Samples samples;
    OSCILLATORS[voice->tone->wave](voice, turns, samples);
    if (voice->tone->filter != FILTER_NONE) {
        filter(voice, turns, samples);
    }
    mix(samples, voice->level, level, voice->gain, block);

    voice->phase += turns * BLOCK_FRAMES;
    voice->phase -= (float)(int)voice->phase;
    voice->level = level;
    return level > 0;
}
