#include "client/screens/couch_view.h"

#include "client/layers/paint/looks.h"
#include "client/layers/state/pane.h"
#include "client/screens/figures.h"

static const Member *member_at(const Context *context, int place)
{
    const Client *client = local_player_client(context, place);
    return client ? &client_roster(client)->members[client_room(client)->you] : NULL;
}

int couch_view_colour(const Context *context, int place)
{
    const Member *member = member_at(context, place);
    int colour = member ? member->colour : local_player_colour(context, place);
    return colour == NO_COLOUR ? context->couch.players[place].seat + 1 : colour;
}

uint32_t couch_view_paint(const Context *context, int place)
{
    int paint = couch_view_colour(context, place) - 1;
    return context->profile.is_colour_blind ? colour_blind_paint(paint)
                                            : player_paint(paint, TEAM_NONE);
}

void couch_view_name(Context *context, Box box, int place)
{
    figure_head(&context->ui, cut_left(&box, box.h), couch_view_paint(context, place));
    ui_paragraph(&context->ui, narrowed(box, GAP), STRONG_STYLE, local_player_name(context, place));
}

void couch_view_button(Context *context, Box box)
{
    Ui *ui = &context->ui;
    int count = context->couch.count;
    if (ui_row(ui, box, "Local Players", false)) {
        flow_signal(context, SIGNAL_LOCAL_PLAYERS);
    }
    box = narrowed(box, 14);
    for (int place = count - 1; place >= 0; place--) {
        figure_head(ui, cut_right(&box, 30), couch_view_paint(context, place));
    }
    ui_label(ui, cut_left(&box, 134), BODY_STYLE, "Local Players");
    if (box.w > 230 && count < SEATS_MAX) {
        ui_label(ui, narrowed(box, GAP), right_aligned(NOTE_STYLE), "Start or F2 joins");
    }
}

static void show_ribbon(Ui *ui, Box pane, const char *text)
{
    // Away from the middle of the screen, where the briefing is.
    float y = pane.y + pane.h < CANVAS_HEIGHT ? 96 : CANVAS_HEIGHT - 44;
    Box box = box_around((Point){box_centre(pane).x, y}, 440, 54);
    ui_panel(ui, box);
    ui_paragraph(ui, narrowed(box_inset(box, 6), 12), centred(STYLE(FONT_BOLD, 18, CREAM)), text);
}

static void show_note(Context *context, Box pane, int place, bool shows_keys)
{
    const Member *member = member_at(context, place);
    Source source = context->couch.players[place].source;
    Bindings bindings = couch_profile(&context->couch, place, &context->profile).bindings;
    Device device = playfield_device_of(context, place);
    ControlName dash = bindings_label(&bindings, ACTION_DASH, device);
    char text[256] = "";
    if (source == SOURCE_NONE) {
        SDL_strlcpy(text, "The gamepad is asleep. Wake it to play on.", sizeof text);
    } else if (member && member->is_away) {
        SDL_strlcpy(text, "Reconnecting", sizeof text);
    } else if (member && member->is_spectator) {
        SDL_snprintf(text, sizeof text, "Watching. %s joins in.", dash.text);
    } else if (shows_keys && !playfield_view(context, place)->player_input.is_armed) {
        SDL_snprintf(text, sizeof text, "Move: %s", bindings_move_label(&bindings, device).text);
    } else if (shows_keys) {
        SDL_snprintf(text, sizeof text,
                     playfield_view(context, place)->player_input.is_haunting
                         ? "Move: %s   Pounce: %s   Pass walls: %s"
                         : "Move: %s   Attack: %s   Dash: %s",
                     bindings_move_label(&bindings, device).text,
                     bindings_label(&bindings, ACTION_ATTACK, device).text, dash.text);
    }
    if (*text) {
        show_ribbon(&context->ui, pane, text);
    }
}

// A watcher may have no pane yet, where spectators see the game late.
static void let_watcher_play(Context *context)
{
    Stroke stroke = context->ui.stroke;
    int place = couch_place_of_stroke(&context->couch, &context->profile, stroke);
    if (place != NOBODY && member_at(context, place) && member_at(context, place)->is_spectator) {
        Bindings bindings = couch_profile(&context->couch, place, &context->profile).bindings;
        if (bindings_match(&bindings, ACTION_DASH, stroke.control)) {
            client_request(local_player_client(context, place), REQUEST_PLAY, 0);
        }
    }
}

void couch_view_panes(Context *context, bool shows_keys)
{
    const Playfield *field = &context->playfield;
    let_watcher_play(context);
    for (int pane = 0; field->has_view && pane < field->pane_count; pane++) {
        int place = couch_place_of_seat(&context->couch, field->panes[pane]);
        if (place != NOBODY) {
            show_note(context, pane_at(pane, field->pane_count).area, place, shows_keys);
        }
    }
    if (field->has_view && field->pane_count == PANES_MAX - 1 && context->couch.count < SEATS_MAX) {
        Box free = pane_at(PANES_MAX - 1, PANES_MAX).area;
        ui_label(&context->ui, cut_top(&free, 44), centred(NOTE_STYLE),
                 "Room for one more: press Start");
    }
}
