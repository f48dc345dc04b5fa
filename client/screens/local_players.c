// Local Players: who is on the couch, and each one's name, colour, rumble and controls.
#include "client/screens/couch_view.h"
#include "client/screens/figures.h"
#include "client/screens/game_form.h"

static const char *device_name(const LocalPlayer *player)
{
    switch (player->source) {
    case SOURCE_NONE:
        return "Their gamepad is asleep";
    case SOURCE_ANY:
        return "Any device";
    case SOURCE_BUILT_IN:
        return player->is_second_at_keys ? "Right of the keyboard" : "Keyboard and mouse";
    default:
        return "Gamepad";
    }
}

static unsigned colours_of_others(const Context *context, int place)
{
    unsigned taken = 0;
    for (int other = 0; other < context->couch.count; other++) {
        taken |= other == place ? 0 : 1U << couch_view_colour(context, other);
    }
    const Client *client = local_player_client(context, place);
    for (int player = 0; client && player < ROOM_PLAYERS_MAX; player++) {
        const Member *member = &client_roster(client)->members[player];
        if (member->is_present && !member->is_bot && player != client_room(client)->you) {
            taken |= 1U << member->colour;
        }
    }
    return taken;
}

static void choose_colour(Context *context, Box box, int place)
{
    int seat = context->couch.players[place].seat;
    unsigned taken = colours_of_others(context, place);
    int colour = local_player_colour(context, place);
    colour =
        colour == NO_COLOUR || taken >> colour & 1 ? couch_view_colour(context, place) : colour;
    if (!game_form_ask_colour(context, box, taken, &colour)) {
        return;
    }
    if (seat > 0) {
        context->profile.companions[seat - 1].colour = colour;
    } else {
        progress_set_colour(&context->progress, colour);
    }
}

// Returns whether they leave.
static bool show_player(Context *context, Box area, int place)
{
    Ui *ui = &context->ui;
    const LocalPlayer *player = &context->couch.players[place];
    Profile *profile = &context->profile;
    Companion *companion = player->seat > 0 ? &profile->companions[player->seat - 1] : NULL;
    figure_head(ui, box_inset(cut_top(&area, 120), 12), couch_view_paint(context, place));
    ui_label(ui, cut_top(&area, 40), centred(NOTE_STYLE), "%s", device_name(player));
    ui_field(ui, cut_row(&area), local_player_name(context, place),
             (Editable){companion ? companion->name : profile->name, NAME_CHARS_MAX, false});
    if (!companion && ui_is_focused(ui) && ui->feel == FEEL_TYPE) {
        context->launch.name = NULL;
    }
    choose_colour(context, cut_row(&area), place);
    bool *has_rumble = companion ? &companion->has_rumble : &profile->has_rumble;
    if (ui_toggle(ui, cut_row(&area), "Rumble", has_rumble) && *has_rumble) {
        input_rumble(&context->input, player->source, 0.6F, 200);
    }
    if (ui_button(ui, cut_row(&area), "Controls")) {
        context->couch.edited = player->seat;
        flow_signal(context, SIGNAL_CONTROLS);
    }
    return context->couch.count > 1 && ui_button(ui, cut_row(&area), "Leave");
}

static void show_vacancy(Context *context, Box area, bool is_next)
{
    Ui *ui = &context->ui;
    if (is_next && ui_button(ui, cut_bottom(&area, ROW_HEIGHT), "Add at Keyboard")) {
        local_players_add(context, SOURCE_BUILT_IN);
    }
    ui_paragraph(ui, narrowed(cut_top(&area, 380), 14), centred(coloured(BODY_STYLE, MIST)),
                 is_next ? "Press Start on another gamepad, or F2 on the keyboard" : "Free");
}

static void update(Context *context)
{
    Page page = page_open(context, "Local Players", 1260, 640);
    ui_label(&context->ui, page.header, right_aligned(NOTE_STYLE),
             "Up to four share this screen, and are on one side");
    page_back(context, &page);
    int leaver = NOBODY;
    for (int place = 0, count = context->couch.count; place < SEATS_MAX; place++) {
        Box card = column_of(page.body, place, SEATS_MAX, GAP);
        ui_well(&context->ui, card);
        if (place >= count) {
            show_vacancy(context, box_inset(card, 6), place == count);
        } else if (show_player(context, box_inset(card, 6), place)) {
            leaver = place;
        }
    }
    if (leaver != NOBODY) {
        local_players_remove(context, leaver);
        ui_reset_focus(&context->ui, 0);
    }
}

const Screen LOCAL_PLAYERS_SCREEN = {
    .state.name = "Local Players",
    .exit = context_sync_profile,
    .update = update,
    .takes_joins = true,
    .holds_on = true,
};
