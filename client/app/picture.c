#include "client/app/picture.h"

#include <math.h>

#include "client/engine/image.h"

static const float ARRIVAL_SECONDS = 0.18F;
static const float ARRIVAL_RISE = 16;
static const float FADE_SECONDS = 0.35F;

static void draw_backdrop(Canvas *canvas)
{
    canvas_cover(canvas);
    const Sprite *backdrop = image_get(canvas, "backdrop", CANVAS_WIDTH);
    if (backdrop->texture) {
        sprite_prepare(backdrop, WHITE, SDL_BLENDMODE_NONE);
        SDL_RenderCopy(canvas->renderer, backdrop->texture, NULL,
                       &(SDL_Rect){0, 0, backdrop->width, backdrop->height});
    }
    canvas_reset_viewport(canvas);
}

static void draw_scenery(const Context *context, const ScreenStack *stack)
{
    if (stack_scenery(stack) == SCENERY_OWN) {
        stack_top(stack)->draw(context);
    } else if (stack_scenery(stack) == SCENERY_BACKDROP) {
        draw_backdrop(context->canvas);
    } else if (stack_scenery(stack) == SCENERY_ROUND && context->playfield.has_view &&
               !context->playfield.is_loading) {
        playfield_draw(&context->playfield);
    } else {
        canvas_fill(context->canvas, WHOLE_CANVAS, DEEP_NIGHT);
    }
}

static bool is_scenery_moving(const Picture *picture, const Context *context)
{
    const RoomInfo *room = client_session_room(&context->session);
    bool is_frozen =
        room && context->session.plan.venue == VENUE_SOLO && room->summary.state == ROOM_PAUSED;
    return picture->scenery == SCENERY_OWN || (picture->scenery == SCENERY_ROUND && !is_frozen);
}

// In play the scene draws a crosshair instead, and a gamepad needs no pointer at all.
static void show_or_hide_pointer(const Context *context)
{
    Device device = context->input.device;
    bool is_wanted = context->screen.shows_hud ? device == DEVICE_MOUSE : device < DEVICE_PAD;
    SDL_ShowCursor(is_wanted && !playfield_has_crosshair(context));
}

// How far the widgets have faded in, and the scenery out of the dark. Screens on the dark, which
// are the load screens, follow one another without a seam.
static float arrival_of(const Picture *picture, const Context *context)
{
    bool is_seamless = picture->scenery == SCENERY_DARK;
    return is_seamless ? 1 : clamp_unit(context_screen_age(context) / ARRIVAL_SECONDS);
}

static float dawn_of(const Picture *picture, const Context *context)
{
    float seconds = (float)(context->now - picture->scenery_since) / SECOND;
    return picture->scenery == SCENERY_DARK ? 1 : clamp_unit(seconds / FADE_SECONDS);
}

// Returns whether anything is still on the move.
static bool advance(Picture *picture, const Context *context, Scenery scenery)
{
    if (picture->scenery != scenery) {
        picture->scenery = scenery;
        picture->scenery_since = context->now;
        picture->veil = 0;
    }
    if (scenery == SCENERY_ROUND && context->playfield.is_loading) {
        picture->scenery_since = context->now;
    }
    float wanted = context_screen_age(context) < 0 ? 0 : context->ui.veil;
    float step = context->seconds / FADE_SECONDS;
    bool is_easing = fabsf(wanted - picture->veil) > 0.001F;
    picture->veil += SDL_clamp(wanted - picture->veil, -step, step);
    return is_easing || arrival_of(picture, context) < 1 || dawn_of(picture, context) < 1 ||
           is_scenery_moving(picture, context);
}

bool picture_draw(Picture *picture, Context *context, const ScreenStack *stack, bool is_visible)
{
    bool is_moving = advance(picture, context, stack_scenery(stack));
    uint64_t digest = ui_digest(&context->ui);
    picture->is_stale |= is_moving || picture->screenshot.is_wanted || digest != picture->digest;
    show_or_hide_pointer(context);
    if (!picture->is_stale || !is_visible) {
        return false;
    }
    picture->digest = digest;
    // One more frame is owed after a movement, to show where it ended.
    picture->is_stale = is_moving;

    Canvas *canvas = context->canvas;
    canvas_begin(canvas);
    draw_scenery(context, stack);
    canvas_cover(canvas);
    canvas_fill(canvas, WHOLE_CANVAS,
                colour_fade(DEEP_NIGHT, 1 - dawn_of(picture, context) * (1 - picture->veil)));
    canvas_reset_viewport(canvas);
    ui_draw(&context->ui, canvas, arrival_of(picture, context),
            context->profile.is_motion_reduced ? 0 : ARRIVAL_RISE);
    screenshot_take(&picture->screenshot, canvas, context->session.data_folder.text);
    canvas_present(canvas);
    return true;
}
