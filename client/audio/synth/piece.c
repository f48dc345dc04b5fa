#include "client/audio/synth/piece.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/audio/synth/pattern.h"
#include "common/config/option.h"
#include "common/platform/file.h"

enum { LINES_MAX = 64, TRANSPOSE_MAX = 24 };

static const char *wave_name(int wave)
{
    return (const char *[WAVE_COUNT]){"sine", "triangle", "reed", "noise"}[wave];
}

static const char *filter_name(int filter)
{
    return (const char *[FILTER_COUNT]){"none", "low", "band"}[filter];
}

static const Option TONE_KEYS[] = {
    REAL_ROW(Tone, ratio, 0.1, 32, 1),
    REAL_ROW(Tone, gain, 0, 8, 1),
    REAL_ROW(Tone, attack, 0.001, 4, 0.003),
    REAL_ROW(Tone, sustain, 0, 1, 0),
    REAL_ROW(Tone, decay, 0.01, 8, 0.5),
    REAL_ROW(Tone, slide, -48, 48, 0),
    REAL_ROW(Tone, slide_seconds, 0.01, 4, 1),
    REAL_ROW(Tone, vibrato, 0, 12, 0),
    REAL_ROW(Tone, vibrato_hertz, 0, 50, 5),
    REAL_ROW(Tone, cutoff, 0.1, 32, 1),
    REAL_ROW(Tone, resonance, 0.5, 30, 0.7),
    {"wave", &CHOICE_KIND, MEMBER(Tone, wave), 0, WAVE_COUNT - 1, .choice_name = wave_name},
    {"filter", &CHOICE_KIND, MEMBER(Tone, filter), 0, FILTER_COUNT - 1, .choice_name = filter_name},
};
static const Option PART_KEYS[] = {
    REAL_ROW(Part, gain, 0, 8, 1),         REAL_ROW(Part, pan, -1, 1, 0),
    REAL_ROW(Part, from_tension, 0, 1, 0), REAL_ROW(Part, to_tension, 0, 1, 1),
    {"instrument", .kind = &CALLERS_KIND}, {"tones", .kind = &CALLERS_KIND},
    {"notes", .kind = &CALLERS_KIND},
};
static const Option PIECE_KEYS[] = {
    REAL_ROW(Piece, gain, 0, 8, 1),
    REAL_ROW(Piece, step_seconds, 0.01, 2, 0.1),
    REAL_ROW(Piece, hurry, 1, 4, 1),
    REAL_ROW(Piece, echo, 0, 1, 0),
    REAL_ROW(Piece, echo_seconds, 0.01, 1, 0.12),
    REAL_ROW(Piece, echo_feedback, 0, 0.8, 0.3),
    {"pitches", .kind = &CALLERS_KIND},
    {"parts", .kind = &CALLERS_KIND},
};
static const Option INSTRUMENT_KEYS[] = {{"tones", .kind = &CALLERS_KIND}};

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
    return options_fill(OPTION_TABLE(TONE_KEYS), item, tone, error);
}

static bool read_tones(const cJSON *object, Part *part, Error *error)
{
    return json_read_list(object, "tones", TONES_MAX - part->tone_count, read_tone, part, error);
}

static bool read_instrument(const cJSON *object, Part *part, const char *folder, Error *error)
{
    const cJSON *item = cJSON_GetObjectItem(object, "instrument");
    if (!item) {
        return true;
    }
    const char *name = cJSON_GetStringValue(item);
    if (!name || strchr(name, '/')) {
        return error_set(error, "instrument: expected a name, not a path");
    }
    Path path = path_of_sound(folder, "instruments", name);
    cJSON *root = json_load(path.text, error);
    if (!root) {
        return false;
    }
    bool is_read = options_fill(OPTION_TABLE(INSTRUMENT_KEYS), root, part, error) &&
                   read_tones(root, part, error);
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
    if (!options_fill(OPTION_TABLE(PART_KEYS), item, part, error) ||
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
    if (options_fill(OPTION_TABLE(PIECE_KEYS), root, piece, error) &&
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
