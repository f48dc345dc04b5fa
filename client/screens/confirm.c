// The questions that come before what cannot be undone: leaving, and giving up a game.
#include "client/screens/run_view.h"

// The harmless answer has the focus. Returns whether the other was given.
static bool confirm(Context *context, const char *title, const char *message, const char *deed)
{
    Page page = page_dialog(context, "hud/lantern_dark", title, message, 0);
    if (page_exit(context, &page, "Cancel")) {
        flow_signal(context, SIGNAL_BACK);
    }
    return page_action(context, &page, deed);
}

// What becomes of the player's own run if they leave now; NULL if they have none.
static const char *fate_of_run(const Context *context)
{
    const RunInfo *info = run_view_info(context);
    if (!info || !info->is_kept || info->run.phase >= RUN_WON ||
        !client_session_owns_room(&context->session)) {
        return NULL;
    }
    if (info->run.stage == 0) {
        return "A run is saved only once its first stage is won.";
    }
    if (!info->is_written) {
        return "The run has not been saved as it now stands, so some of it may be lost.";
    }
    return info->run.phase == RUN_CHOOSING
               ? "The run is saved. Continue it whenever you like."
               : "A run left in mid-stage can be continued, but earns no more high score.";
}

static void update_leave(Context *context)
{
    bool is_confirmed = false;
    bool is_host = context->session.plan.venue == VENUE_HOSTED;
    if (fate_of_run(context)) {
        is_confirmed = confirm(context, is_host ? "End the Game for All?" : "Leave the Run?",
                               fate_of_run(context), "Leave");
    } else if (is_host) {
        is_confirmed =
            confirm(context, "End the Game for All?",
                    "You are the host, so everyone else will be disconnected.", "End Game");
    } else if (context->session.plan.venue == VENUE_SOLO) {
        is_confirmed =
            confirm(context, "Leave the Game?",
                    "You keep your medals and the levels that you have reached.", "Leave");
    } else {
        is_confirmed = confirm(context, "Leave the Room?", "Your place will not be kept.", "Leave");
    }
    if (is_confirmed) {
        flow_leave_room(context);
    }
}

static void update_restart(Context *context)
{
    if (confirm(context, "Start Over?",
                run_view_info(context)
                    ? "This run ends, and another begins at dusk."
                    : "This game ends, and the level begins again with no score.",
                "Start Over")) {
        flow_request(context, REQUEST_START_OVER, 0);
    }
}

static void update_lobby(Context *context)
{
    if (confirm(context, "Back to the Lobby?",
                "This game ends. Everyone stays, and you choose the next.", "Lobby")) {
        flow_request(context, REQUEST_START, 0);
    }
}

const Screen CONFIRM_LEAVE_SCREEN = {.state.name = "Confirm Leave", .update = update_leave};
const Screen CONFIRM_RESTART_SCREEN = {.state.name = "Confirm Restart", .update = update_restart};
const Screen CONFIRM_LOBBY_SCREEN = {.state.name = "Confirm Lobby", .update = update_lobby};
