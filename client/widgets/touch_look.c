// How the touch controls of play are drawn: faint until they are pressed.
#include "client/widgets/touch_look.h"

#include "client/engine/image.h"
#include "client/engine/shapes.h"
#include "client/widgets/parts.h"

static const char *const ICONS[TOUCH_CONTROLS] = {
    [TOUCH_DASH - CONTROL_TOUCH] = "hud/dash",
    [TOUCH_SHUTTER - CONTROL_TOUCH] = "hud/lantern_dark",
    [TOUCH_USE - CONTROL_TOUCH] = "item/key",
    [TOUCH_PING - CONTROL_TOUCH] = "mark/alarm",
};

static const char *const OTHER_ICONS[TOUCH_CONTROLS] = {
    [TOUCH_DASH - CONTROL_TOUCH] = "hud/pass",
    [TOUCH_SHUTTER - CONTROL_TOUCH] = "mark/gust",
    [TOUCH_PING - CONTROL_TOUCH] = "hud/call",
};

ControlName touch_caption(Control control, bool is_other)
{
    static const ControlName OTHERS[TOUCH_CONTROLS] = {
        [TOUCH_DASH - CONTROL_TOUCH] = {"Pass"},
        [TOUCH_SHUTTER - CONTROL_TOUCH] = {"Snuff"},
        [TOUCH_PING - CONTROL_TOUCH] = {"Call"},
        [TOUCH_AIM - CONTROL_TOUCH] = {"Pounce"},
    };
    if (is_other && *OTHERS[control - CONTROL_TOUCH].text) {
        return OTHERS[control - CONTROL_TOUCH];
    }
    return control == TOUCH_AIM    ? (ControlName){"Attack"}
           : control == TOUCH_MOVE ? (ControlName){"Move"}
                                   : control_label(control);
}

static void draw_ring(Canvas *canvas, Box box, bool is_pressed)
{
    shape_panel(canvas, box, box.w, colour_fade(is_pressed ? VIOLET : INK, 0.5F));
    shape_outline(canvas, box, box.w, 3, is_pressed ? AMBER : colour_fade(MIST, 0.5F));
}

static void draw_caption(Canvas *canvas, Point at, const char *text)
{
    label_draw(canvas, at, shadowed(centred(STYLE(FONT_BOLD, 20, colour_fade(CREAM, 0.85F)))),
               text);
}

static void draw_button(Canvas *canvas, Box box, const char *caption, const char *icon,
                        bool is_pressed)
{
    Point at = box_centre(box);
    draw_ring(canvas, box, is_pressed);
    if (icon) {
        image_draw(canvas, icon, (Point){at.x, at.y - box.h * 0.15F}, box.w * 0.38F, WHITE);
        at.y += box.h * 0.2F;
    }
    draw_caption(canvas, at, caption);
}

static void draw_stick(Canvas *canvas, Box base, Point push, const char *caption, bool is_pressed)
{
    Point at = box_centre(base);
    shape_outline(canvas, base, base.w, 3, colour_fade(MIST, is_pressed ? 0.5F : 0.25F));
    shape_disc(canvas, (Point){at.x + push.x * base.w / 2, at.y + push.y * base.w / 2},
               base.w * 0.28F, is_pressed ? colour_fade(AMBER, 0.55F) : colour_fade(MIST, 0.16F));
    if (!is_pressed) {
        draw_caption(canvas, at, caption);
    }
}

void touch_controls_draw(const Input *input, Canvas *canvas)
{
    const TouchInput *touch = &input->touch;
    const char *const *icons = touch->offered & TOUCH_OTHER_ICONS ? OTHER_ICONS : ICONS;
    canvas_set_viewport(canvas, touch->screen.whole, 1);
    for (Control control = CONTROL_TOUCH; control < TOUCH_TAP; control++) {
        const Finger *finger = touch_finger(touch, control);
        Box box = touch_place(&touch->screen, control);
        bool is_stick = control >= TOUCH_MOVE;
        if (is_stick && finger->is_down) {
            box = box_around(finger->origin, box.w, box.h);
        }
        box.x -= touch->screen.whole.x;
        box.y -= touch->screen.whole.y;
        if (!(touch->offered & TOUCH_BIT(control))) {
            continue;
        }
        ControlName caption = touch_caption(control, icons == OTHER_ICONS);
        if (is_stick) {
            draw_stick(canvas, box, touch_stick(touch, control), caption.text, finger->is_down);
        } else {
            draw_button(canvas, box, caption.text, icons[control - CONTROL_TOUCH], finger->is_down);
        }
    }
}

void touch_draw_turn_request(Canvas *canvas)
{
    Box whole = {0, 0, canvas->screen.w, canvas->screen.h};
    Point at = box_centre(whole);
    canvas_set_viewport(canvas, canvas->screen, 1);
    canvas_fill(canvas, whole, DEEP_NIGHT);
    Box phone = box_around((Point){at.x, at.y - 160}, 640, 320);
    shape_outline(canvas, phone, 56, 14, MIST);
    image_draw(canvas, "hud/lantern_lit", box_centre(phone), 180, WHITE);
    label_draw(canvas, (Point){at.x, at.y + 150}, centred(STYLE(FONT_TITLE, 104, AMBER)),
               "Turn your phone");
    label_draw(canvas, (Point){at.x, at.y + 270}, centred(STYLE(FONT_TEXT, 60, CREAM)),
               "Gloam is played sideways, with two thumbs");
}
