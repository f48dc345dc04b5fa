#include "client/audio/synth/pattern.h"

#include <string.h>

enum { STEPS_MAX = 1024, OCTAVE = 12 };

// Reads one note and moves past it. Returns its pitch, or -1.
static int read_pitch(const char **text)
{
    static const int SEMITONES[] = {9, 11, 0, 2, 4, 5, 7}; // Of A to G, above C.
    const char *at = *text;
    if (*at < 'A' || *at > 'G') {
        return -1;
    }
    int semitone = SEMITONES[*at++ - 'A'];
    if (*at == '#' || *at == 'b') {
        semitone += *at++ == '#' ? 1 : -1;
    }
    if (*at < '0' || *at > '8') {
        return -1;
    }
    *text = at + 1;
    return (*at - '0' + 1) * OCTAVE + semitone;
}

static bool add_chord(Part *part, const char *word, int size, Error *error)
{
    for (const char *at = word; at <= word + size; at++) {
        int pitch = read_pitch(&at);
        if (pitch < 0 || (at != word + size && *at != '+')) {
            return error_set(error, "\"%.*s\" is not a note such as F#5", size, word);
        }
        if (part->note_count == PART_NOTES_MAX) {
            return error_set(error, "more than %d notes", PART_NOTES_MAX);
        }
        part->notes[part->note_count++] =
            (PartNote){.step = (int16_t)part->step_count, .length = 1, .pitch = (int16_t)pitch};
    }
    return true;
}

static void hold(Part *part)
{
    for (int i = 0; i < part->note_count; i++) {
        PartNote *note = &part->notes[i];
        if (note->step + note->length == part->step_count) {
            note->length++;
        }
    }
}

bool pattern_append(Part *part, const char *text, Error *error)
{
    static const char GAPS[] = " |";
    for (text += strspn(text, GAPS); *text; text += strspn(text, GAPS)) {
        int size = (int)strcspn(text, GAPS);
        bool is_rest = size == 1 && *text == '.';
        if (part->step_count == STEPS_MAX) {
            return error_set(error, "more than %d steps", STEPS_MAX);
        }
        if (size == 1 && *text == '-') {
            hold(part);
        } else if (!is_rest && !add_chord(part, text, size, error)) {
            return false;
        }
        part->step_count++;
        text += size;
    }
    return true;
}
