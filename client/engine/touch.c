#include "client/engine/touch.h"

#include <math.h>

// 9 mm in a phone's points, and as a share of the short side of a 6-inch phone.
static const float THUMB_POINTS = 55;
static const float THUMB_SHARE = 0.14F;
static const float THUMB_SHARE_MAX = 0.16F;
// These are in thumbs.
static const float REACH = 0.7F;
static const float TAP_SLOP = 0.18F;
static const float BUTTON_SLOP = 0.1F;

// A control hangs on a corner of the safe area; its centre and size are in thumbs.
typedef struct {
    Point corner, centre;
    float size;
} Place;

static const Place PLACES[TOUCH_CONTROLS] = {
    [TOUCH_DASH - CONTROL_TOUCH] = {{1, 1}, {-0.7F, -0.7F}, 1.2F},
    [TOUCH_SHUTTER - CONTROL_TOUCH] = {{1, 1}, {-0.6F, -1.95F}, 1},
    [TOUCH_USE - CONTROL_TOUCH] = {{1, 1}, {-1.95F, -0.55F}, 0.9F},
    [TOUCH_PING - CONTROL_TOUCH] = {{1, 1}, {-0.55F, -3.05F}, 0.9F},
    [TOUCH_MENU - CONTROL_TOUCH] = {{0, 0}, {0.5F, 1.75F}, 0.8F},
    [TOUCH_SCORES - CONTROL_TOUCH] = {{0, 0}, {0.5F, 2.7F}, 0.8F},
    [TOUCH_CHAT - CONTROL_TOUCH] = {{0, 0}, {0.5F, 3.65F}, 0.8F},
    [TOUCH_MOVE - CONTROL_TOUCH] = {{0, 1}, {1.7F, -1.35F}, 1.4F},
    [TOUCH_AIM - CONTROL_TOUCH] = {{1, 1}, {-2.15F, -1.95F}, 1.4F},
};

TouchScreen touch_screen(Box whole, Box safe, float points_high)
{
    float thumb = THUMB_POINTS * whole.h / fmaxf(points_high, 1);
    // Only phones are this wide, and some count their every pixel as a point.
    if (whole.w > 1.9F * whole.h) {
        thumb = fmaxf(thumb, THUMB_SHARE * whole.h);
    }
    return (TouchScreen){whole, safe, fminf(thumb, THUMB_SHARE_MAX * CANVAS_HEIGHT)};
}

bool touch_is_upright(const TouchScreen *screen)
{
    return screen->whole.h > screen->whole.w;
}

// Thumbs in play are less exact than in a menu, so the controls stay large on a tablet.
static float play_unit(const TouchScreen *screen)
{
    return fmaxf(screen->thumb, 0.12F * CANVAS_HEIGHT);
}

Box touch_place(const TouchScreen *screen, Control control)
{
    Place place = PLACES[control - CONTROL_TOUCH];
    Box safe = screen->safe;
    float unit = play_unit(screen);
    return box_around((Point){safe.x + safe.w * place.corner.x + unit * place.centre.x,
                              safe.y + safe.h * place.corner.y + unit * place.centre.y},
                      unit * place.size, unit * place.size);
}

float touch_reach(const TouchScreen *screen)
{
    return REACH * play_unit(screen);
}

const Finger *touch_finger(const TouchInput *touch, Control control)
{
    return &touch->fingers[control - CONTROL_TOUCH];
}

Point touch_stick(const TouchInput *touch, Control stick)
{
    const Finger *finger = touch_finger(touch, stick);
    float reach = touch_reach(&touch->screen);
    return (Point){(finger->at.x - finger->origin.x) / reach,
                   (finger->at.y - finger->origin.y) / reach};
}

static float distance(Point a, Point b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

static Control control_under(const TouchInput *touch, Point at)
{
    for (Control button = CONTROL_TOUCH; button < TOUCH_MOVE; button++) {
        Box box = touch_place(&touch->screen, button);
        if (touch->offered & TOUCH_BIT(button) &&
            distance(at, box_centre(box)) <= box.w / 2 + BUTTON_SLOP * touch->screen.thumb) {
            return button;
        }
    }
    if (touch->offered & TOUCH_BIT(TOUCH_AIM) && at.x > box_centre(touch->screen.whole).x) {
        return TOUCH_AIM;
    }
    return touch->offered & TOUCH_BIT(TOUCH_MOVE) ? TOUCH_MOVE : TOUCH_TAP;
}

Control touch_press(TouchInput *touch, SDL_FingerID id, Point at)
{
    Control control = control_under(touch, at);
    Finger *finger = &touch->fingers[control - CONTROL_TOUCH];
    // The newest finger taps, or one that rests on the edge would block every menu.
    if (finger->is_down && finger->id != id && control != TOUCH_TAP) {
        return NO_CONTROL;
    }
    *finger = (Finger){.is_down = true, .id = id, .origin = at, .at = at};
    return control;
}

Control touch_slide(TouchInput *touch, SDL_FingerID id, Point at)
{
    for (Control control = CONTROL_TOUCH; control < CONTROL_COUNT; control++) {
        Finger *finger = &touch->fingers[control - CONTROL_TOUCH];
        if (!finger->is_down || finger->id != id) {
            continue;
        }
        float length = distance(at, finger->origin);
        float excess = length - touch_reach(&touch->screen);
        finger->at = at;
        finger->has_slid |= length > TAP_SLOP * touch->screen.thumb;
        if (control != TOUCH_TAP && excess > 0) {
            finger->origin.x += (at.x - finger->origin.x) * excess / length;
            finger->origin.y += (at.y - finger->origin.y) * excess / length;
        }
        return control;
    }
    return NO_CONTROL;
}

void touch_lift(TouchInput *touch, Control control)
{
    touch->fingers[control - CONTROL_TOUCH] = (Finger){0};
}
