#include "client/audio/synth/piece.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/audio/synth/pattern.h"
#include "common/base/file.h"
#include "common/base/json_keys.h"

enum { LINES_MAX = 64, TRANSPOSE_MAX = 24 };

static const char *const WAVE_NAMES[WAVE_COUNT] = {"sine", "triangle", "reed", "noise"};
static const char *const FILTER_NAMES[FILTER_COUNT] = {"none", "low", "band"};

static const NumberKey TONE_NUMBERS[] = {
    NUMBER_KEY(Tone, ratio, 0.1F, 32, 1),         NUMBER_KEY(Tone, gain, 0, 8, 1),
    NUMBER_KEY(Tone, attack, 0.001F, 4, 0.003F),  NUMBER_KEY(Tone, sustain, 0, 1, 0),
    NUMBER_KEY(Tone, decay, 0.01F, 8, 0.5F),      NUMBER_KEY(Tone, slide, -48, 48, 0),
    NUMBER_KEY(Tone, slide_seconds, 0.01F, 4, 1), NUMBER_KEY(Tone, vibrato, 0, 12, 0),
    NUMBER_KEY(Tone, vibrato_hertz, 0, 50, 5),    NUMBER_KEY(Tone, cutoff, 0.1F, 32, 1),
    NUMBER_KEY(Tone, resonance, 0.5F, 30, 0.7F),
};
static const NumberKey PART_NUMBERS[] = {
    NUMBER_KEY(Part, gain, 0, 8, 1),
    NUMBER_KEY(Part, pan, -1, 1, 0),
    NUMBER_KEY(Part, from_tension, 0, 1, 0),
    NUMBER_KEY(Part, to_tension, 0, 1, 1),
};
static const NumberKey PIECE_NUMBERS[] = {
    NUMBER_KEY(Piece, gain, 0, 8, 1),
    NUMBER_KEY(Piece, step_seconds, 0.01F, 2, 0.1F),
    NUMBER_KEY(Piece, hurry, 1, 4, 1),
    NUMBER_KEY(Piece, echo, 0, 1, 0),
    NUMBER_KEY(Piece, echo_seconds, 0.01F, 1, 0.12F),
    NUMBER_KEY(Piece, echo_feedback, 0, 0.8F, 0.3F),
};

static const JsonKeys TONE_KEYS = {TONE_NUMBERS, COUNT_OF(TONE_NUMBERS), {"wave", "filter"}};
static const JsonKeys INSTRUMENT_KEYS = {.others = {"tones"}};
static const JsonKeys PART_KEYS = {
    PART_NUMBERS, COUNT_OF(PART_NUMBERS), {"instrument", "tones", "notes"}};
static const JsonKeys PIECE_KEYS = {PIECE_NUMBERS, COUNT_OF(PIECE_NUMBERS), {"pitches", "parts"}};

typedef struct {
    Piece *piece;
    const char *folder;
} Reading;

static Path path_of_sound(const char *folder, const char *group, const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s/%s.json", folder, group, name);
    return path;
}

static bool read_tone(const cJSON *item, void *context, Error *error)
{
    Part *part = context;
    Tone *tone = &part->tones[part->tone_count++];
    return json_read_keys(item, &TONE_KEYS, tone, error) &&
           json_read_choice(item, "wave", WAVE_NAMES, WAVE_COUNT, &tone->wave, error) &&
           json_read_choice(item, "filter", FILTER_NAMES, FILTER_COUNT, &tone->filter, error);
}

static bool read_tones(const cJSON *object, Part *part, Error *error)
{
    return json_read_list(object, "tones", TONES_MAX - part->tone_count, read_tone, part, error);
}

static bool read_instrument(const cJSON *object, Part *part, const char *folder, Error *error)
{
    char name[32];
    if (!cJSON_HasObjectItem(object, "instrument")) {
        return true;
    }
    if (!json_read_text(object, "instrument", name, sizeof name, error)) {
        return false;
    }
    if (strchr(name, '/')) {
        return error_set(error, "instrument: expected a name, not a path");
    }
    Path path = path_of_sound(folder, "instruments", name);
    cJSON *root = json_load(path.text, error);
    if (!root) {
        return false;
    }
    bool is_read =
        json_read_keys(root, &INSTRUMENT_KEYS, part, error) && read_tones(root, part, error);
    cJSON_Delete(root);
    return is_read || error_wrap(error, "%s", path.text);
}

static bool read_line(const cJSON *item, void *part, Error *error)
{
    return cJSON_IsString(item) ? pattern_append(part, item->valuestring, error)
                                : error_set(error, "expected a line of notes");
}

static bool read_part(const cJSON *item, void *context, Error *error)
{
    const Reading *reading = context;
    Part *part = &reading->piece->parts[reading->piece->part_count++];
    if (!json_read_keys(item, &PART_KEYS, part, error) ||
        !read_instrument(item, part, reading->folder, error) || !read_tones(item, part, error) ||
        !json_read_list(item, "notes", LINES_MAX, read_line, part, error)) {
        return false;
    }
    return (part->tone_count > 0 && part->note_count > 0) ||
           error_set(error, "a part needs notes, and an instrument or tones");
}

static bool read_pitch(const cJSON *item, void *context, Error *error)
{
    Piece *piece = context;
    int64_t semitones = 0;
    if (!json_to_int(item, -TRANSPOSE_MAX, TRANSPOSE_MAX, &semitones)) {
        return error_set(error, "expected at most %d semitones up or down", TRANSPOSE_MAX);
    }
    piece->pitches[piece->pitch_count++] = (float)semitones;
    return true;
}

Piece *piece_read(const cJSON *root, const char *folder, Error *error)
{
    Piece *piece = NEW(Piece);
    Reading reading = {piece, folder};
    if (json_read_keys(root, &PIECE_KEYS, piece, error) &&
        json_read_list(root, "pitches", PIECE_PITCHES_MAX, read_pitch, piece, error) &&
        json_read_list(root, "parts", PARTS_MAX, read_part, &reading, error) &&
        (piece->part_count > 0 || error_set(error, "parts: there are none"))) {
        piece->pitch_count = max_int(piece->pitch_count, 1);
        return piece;
    }
    free(piece);
    return NULL;
}

Piece *piece_load(const char *folder, const char *group, const char *name, Error *error)
{
    Path path = path_of_sound(folder, group, name);
    cJSON *root = json_load(path.text, error);
    if (!root) {
        return NULL;
    }
    Piece *piece = piece_read(root, folder, error);
    cJSON_Delete(root);
    if (!piece) {
        error_wrap(error, "%s", path.text);
    }
    return piece;
}
