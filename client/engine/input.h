// The keyboard, the mouse, gamepads and the touch screen, read two ways: as what is held, for play,
// and as a queue of strokes in the order they were made, for menus and typing.
#pragma once

#include "client/engine/control.h"
#include "client/engine/gamepads.h"
#include "client/engine/gestures.h"
#include "client/engine/touch.h"
#include "client/engine/window.h"

// What one player holds. The keyboard, the mouse and the touch screen count as one; each gamepad is
// SOURCE_PAD plus its slot. SOURCE_ANY is the first together with the gamepad in use.
typedef enum { SOURCE_NONE = -1, SOURCE_ANY, SOURCE_BUILT_IN, SOURCE_PAD } Source;

typedef struct {
    Gesture gesture;
    Source source;   // SOURCE_ANY for text, the wheel and a key's repeat.
    Control control; // NO_CONTROL for a repeat, text, the wheel and a stick.
    Point at;        // Of the pointer.
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} Stroke;

enum { STROKES_MAX = 256, COMPOSITION_SIZE = 1024 };

typedef struct {
    Gesture direction;
    Micros due_at;
} PadRepeat;

typedef struct {
    DeviceState built_in;
    Point pointer;
    Device device; // The one used last.
    bool is_away;  // The focus has been lost, or the gamepad in use unplugged, and nothing pressed
                   // since.
    Device built_in_device; // The same, leaving out gamepads.
    bool is_built_in_taken; // By one of several players, whose touch controls must then stay.
    Gamepads pads;
    TouchInput touch;
    bool has_screen_keyboard;           // The platform opens one for typing by touch.
    char composition[COMPOSITION_SIZE]; // What an input method has not yet committed.

    // What happened during the last poll.
    struct {
        bool has_pointer_moved;

        bool has_gained_focus;
        bool was_resized;
        bool has_lost_audio, has_new_audio; // Of devices to play on.
        bool needs_redraw;
        bool wants_to_quit;
        unsigned added_pads;             // A bit for each slot.
        const char *pad_reliable_events; // A sentence about a gamepad that came or went, or NULL.
    } event_batch;

    Stroke strokes[STROKES_MAX];
    int first_stroke, stroke_count;
    bool is_typing;
    PadRepeat pad_repeats[GAMEPADS_MAX];
} Input;

// A zeroed Input is ready.
void input_close(Input *input);
void input_poll(Input *input, Window *window, Micros now);
DeviceState input_state(const Input *input, Source source);
// Which of the source's devices was used last.
Device input_device(const Input *input, Source source);
// Shakes its gamepad, if it has one. `strength` is from 0 to 1.
void input_rumble(Input *input, Source source, float strength, int milliseconds);
// On any device.
bool input_is_held(const Input *input, Control control);
// Whether text must be picked from letters that the game shows.
bool input_lacks_keyboard(const Input *input);
// The oldest stroke not yet taken; a zeroed one if there is none.
Stroke input_take_stroke(Input *input);
// Text arrives, and an input method may open beside `field`, only while typing. NULL ends it.
void input_set_typing(Input *input, const Window *window, const Box *field);
