// A sound effect or a piece of music as its file describes it: parts that play notes on
// instruments, each of which is a stack of tones. docs/sound.md has the format.
#pragma once

#include "common/config/json.h"

enum { TONES_MAX = 8, PARTS_MAX = 12, PART_NOTES_MAX = 256, PIECE_PITCHES_MAX = 8 };

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_REED, WAVE_NOISE, WAVE_COUNT } Wave;
typedef enum { FILTER_NONE, FILTER_LOW, FILTER_BAND, FILTER_COUNT } Filter;

// Times are in seconds and intervals in semitones.
typedef struct {
    int wave;
    float ratio; // Of its frequency to the note's.
    float gain;
    float attack;
    float sustain; // The share of the note's length for which it is held at full strength.
    float decay;   // Until it has fallen by 60 dB, and stops.
    float slide, slide_seconds;
    float vibrato, vibrato_hertz;
    int filter;
    float cutoff; // As a multiple of its frequency.
    float resonance;
} Tone;

typedef struct {
    int16_t step, length;
    int16_t pitch; // As in MIDI: 69 is A4, 440 Hz.
} PartNote;

typedef struct {
    float gain, pan;
    float from_tension, to_tension; // It is silent outside these.
    Tone tones[TONES_MAX];
    int tone_count;
    PartNote notes[PART_NOTES_MAX]; // In order of step.
    int note_count;
    int step_count; // In music, each part repeats at its own length.
} Part;

typedef struct {
    float gain;
    float step_seconds;
    float hurry; // How many times faster it is at full tension.
    float echo, echo_seconds, echo_feedback;
    float pitches[PIECE_PITCHES_MAX]; // An effect is rendered once for each, transposed by it.
    int pitch_count;
    Part parts[PARTS_MAX];
    int part_count;
} Piece;

// Both return a piece to be freed, or NULL. Named instruments are found in `folder`/instruments.
Piece *piece_read(const cJSON *root, const char *folder, Error *error);
// Reads `folder`/`group`/`name`.json.
Piece *piece_load(const char *folder, const char *group, const char *name, Error *error);
