// Level Clearing and Level Loading: from one level's results to the next one's start.
#include "client/screens/chat_box.h"
#include "client/screens/game_form.h"
#include "client/screens/members.h"

// The level of the campaign that the player has just won, from 1; otherwise 0.
static int level_won(const Context *context)
{
    const RoomInfo *room = client_session_room(&context->session);
    bool has_played = room->summary.mode == MODE_COOP && !members_self(context)->is_spectator;
    return has_played ? room->stage + 1 : 0;
}

static void enter_clearing(Context *context)
{
    int level = level_won(context);
    // A public room would play on without someone who was watching the ending.
    bool can_wait = client_session_room(&context->session)->owner != NO_PLAYER;
    if (level > 0 && level == authored_levels(context, MODE_COOP) && can_wait) {
        flow_signal(context, SIGNAL_STORY);
    }
}

static void update_clearing(Context *context)
{
    context->ui.veil = 1;
    chat_box_at_foot(context);
}

static void update_loading(Context *context)
{
    Ui *ui = &context->ui;
    const RoomInfo *room = client_session_room(&context->session);
    int percent = client_level_percent(context->session.client);
    Box area = box_around(box_centre(WHOLE_CANVAS), 900, 330);
    ui_icon(ui, cut_top(&area, 110), 100, "hud/lantern_dark");
    ui_label(ui, cut_top(&area, 36), centred(coloured(SECTION_STYLE, MIST)), "%s",
             members_mode(context)->title);
    ui_label(ui, cut_top(&area, 90), centred(BANNER_STYLE), "%s", room->summary.level_title);
    cut_top(&area, 20);
    ui_bar(ui, narrowed(cut_top(&area, 10), 270), (float)percent / 100);
    if (percent == 100 && context_screen_age(context) > 1) {
        ui_label(ui, area, centred(NOTE_STYLE), "Waiting for the others");
    }
    chat_box_at_foot(context);
    if (page_wants_back(context)) {
        flow_signal(context, SIGNAL_ASK_LEAVE);
    }
}

const Screen LEVEL_CLEARING_SCREEN = {
    .state.name = "Level Clearing",
    .enter = enter_clearing,
    .update = update_clearing,
    .scenery = SCENERY_ROUND,
};

const Screen LEVEL_LOADING_SCREEN = {
    .state.name = "Level Loading",
    .update = update_loading,
    .scenery = SCENERY_DARK,
};
