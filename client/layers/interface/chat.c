#include "client/layers/interface/chat.h"

#include "client/engine/shapes.h"
#include "client/layers/interface/plaque.h"
#include "common/base/text.h"

#define LINE_SECONDS 9.0F
#define WIDTH 370.0F
#define FIELD_HEIGHT 32.0F
#define TEXT_STYLE STYLE(FONT_TEXT, 16, CREAM)

static bool is_muted(const Scene *scene, int player)
{
    return is_player_number(player) && scene->muted >> player & 1;
}

void chat_layer_add(Scene *scene, const ChatLine *line)
{
    Chat *chat = &scene->chat;
    if (is_muted(scene, line->player)) {
        return;
    }
    memmove(chat->lines + 1, chat->lines, (CHAT_LINES_SHOWN - 1) * sizeof chat->lines[0]);
    memmove(chat->seconds + 1, chat->seconds, (CHAT_LINES_SHOWN - 1) * sizeof chat->seconds[0]);
    chat->lines[0] = *line;
    chat->seconds[0] = LINE_SECONDS;
    chat->count = min_int(chat->count + 1, CHAT_LINES_SHOWN);
}

void chat_layer_update(Scene *scene, const SceneInput *input)
{
    Chat *chat = &scene->chat;
    for (int i = 0; i < chat->count; i++) {
        chat->seconds[i] = approach(chat->seconds[i], 0, scene->seconds);
    }
    chat->is_typing = input->typing != NULL;
    TEXT_COPY(chat->typed, input->typing ? input->typing : "");
}

// A long line scrolls, so that its end stays in sight.
static void draw_field(const Scene *scene, Box box)
{
    Canvas *canvas = scene->canvas;
    const char *typed = scene->chat.typed;
    Box inside = {box.x + 12, box.y, box.w - 24, box.h};
    float width = label_width(canvas, TEXT_STYLE, typed);
    Point start = {inside.x + fminf(0, inside.w - width), box_centre(box).y};
    layout_claim(scene, box);
    plaque_draw(canvas, box, 1);
    shape_outline(canvas, box, 12, 1.5F, AMBER);
    canvas_clip(canvas, &inside);
    label_draw(canvas, point_moved(start, *typed ? 0 : 6, 0),
               coloured(TEXT_STYLE, *typed ? CREAM : MIST), *typed ? typed : "Say something");
    canvas_clip(canvas, NULL);
    canvas_fill(canvas, (Box){start.x + width + 1, box.y + 7, 2, box.h - 14}, AMBER);
}

// Draws upwards from `bottom`, and returns the new bottom.
static float draw_line(const Scene *scene, const ChatLine *line, float bottom, float opacity)
{
    Canvas *canvas = scene->canvas;
    bool is_server = line->player == NO_PLAYER;
    LabelStyle name = enlarged(scene, coloured(SMALL_STYLE, colour_of_player(scene, line->player)));
    LabelStyle text = enlarged(scene, coloured(TEXT_STYLE, is_server ? AMBER : CREAM));
    name.width = 130 * scene->text_scale;
    float indent = is_server ? 10 : label_width(canvas, name, line->name) + 18;
    text.width = WIDTH - indent - 10;
    float height = fmaxf(paragraph_height(canvas, text, line->text), 20) + 4;
    Box box = {MARGIN, bottom - height, indent + label_width(canvas, text, line->text) + 10,
               height};
    float unhidden = layout_claim(scene, box);
    opacity *= scene->chat.is_typing ? 1 : unhidden;
    shape_panel(canvas, box, 12, colour_fade(INK, 0.82F * opacity));
    if (!is_server) {
        label_draw(canvas, (Point){box.x + 10, box.y + 12 * scene->text_scale},
                   faded(name, opacity), line->name);
    }
    paragraph_draw(canvas, (Point){box.x + indent, box.y + 12 * scene->text_scale},
                   faded(text, opacity), line->text);
    return box.y - 3;
}

void chat_layer_draw(const Scene *scene)
{
    const Chat *chat = &scene->chat;
    float bottom = CANVAS_HEIGHT - MARGIN;
    float ceiling = bottom - (chat->is_typing ? 280.0F : 110.0F);
    if (chat->is_typing) {
        draw_field(scene, (Box){MARGIN, bottom - FIELD_HEIGHT, WIDTH, FIELD_HEIGHT});
        bottom -= FIELD_HEIGHT + 5;
    }
    for (int i = 0; i < chat->count && bottom > ceiling; i++) {
        float opacity = chat->is_typing ? 1 : fade_out(chat->seconds[i], 0.6F);
        if (opacity > 0 && !is_muted(scene, chat->lines[i].player)) {
            bottom = draw_line(scene, &chat->lines[i], bottom, opacity);
        }
    }
}
