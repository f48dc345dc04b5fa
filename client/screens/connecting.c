// The screens that tell how the connection stands, and ask what it needs.
#include <ctype.h>
#include <stdio.h>

#include "client/screens/page.h"
#include "common/base/text.h"

// A problem's text is made to follow "gloam: "; on a screen it stands alone.
static Error as_sentence(const Problem *problem)
{
    Error sentence = problem->error;
    size_t first_word = strcspn(sentence.text, " ");
    if (strcspn(sentence.text, ":./") >= first_word) {
        sentence.text[0] = (char)toupper((unsigned char)sentence.text[0]);
    }
    return sentence;
}

static void wait_or_leave(Context *context, Page page, const char *leave)
{
    page_waiting(context, box_centre(page.body));
    Box button = box_around(box_centre(page.footer), BUTTON_WIDTH, BUTTON_HEIGHT);
    if (ui_button(&context->ui, button, leave) || page_wants_back(context)) {
        flow_signal(context, SIGNAL_LEAVE);
    }
}

static void update_connecting(Context *context)
{
    const SessionPlan *plan = &context->session.plan;
    // Our own server answers at once, and a panel would only flicker.
    if (plan->venue == VENUE_REMOTE || context_screen_age(context) > 1) {
        PlaceText place = address_shown(plan->address);
        const char *where = plan->venue == VENUE_REMOTE ? place.text : "Starting your game";
        wait_or_leave(context, page_dialog(context, "hud/lantern_lit", "Connecting", where, 1),
                      "Cancel");
    }
}

static void update_reconnecting(Context *context)
{
    const Problem *problem = client_session_problem(&context->session);
    if (problem->is_restart) {
        Error message;
        error_set(&message, "%s You will be back in your room as soon as it returns.",
                  as_sentence(problem).text);
        wait_or_leave(
            context,
            page_dialog(context, "hud/lantern_dark", "Waiting for the Server", message.text, 1),
            "Leave");
        return;
    }
    wait_or_leave(context,
                  page_dialog(context, "hud/lantern_dark", "Reconnecting",
                              "The link has dropped. Your place is held for a minute.", 1),
                  "Leave");
}

static void update_key_changed(Context *context)
{
    Error message;
    error_set(&message, "%s If in doubt, ask the host.",
              as_sentence(client_session_problem(&context->session)).text);
    Page page = page_dialog(context, "item/key", "This Server Has Changed", message.text, 0);
    if (page_exit(context, &page, "Leave")) {
        flow_signal(context, SIGNAL_LEAVE);
    }
    if (page_action(context, &page, "Trust the New Key")) {
        client_trust_key(context->session.client);
    }
}

static void ask_password(Context *context)
{
    context->ui.is_editing = true;
}

static void forget_password(Context *context)
{
    memset(context->screen.state, 0, PASSWORD_SIZE);
}

// A server that wants a password hangs up; a room only turns the player away.
static void update_password(Context *context)
{
    ClientSession *session = &context->session;
    char *password = context->screen.state;
    bool is_for_room = client_session_state(session) != CLIENT_CLOSED;
    Page page =
        page_dialog(context, "item/chest_locked", is_for_room ? "Room Password" : "Server Password",
                    as_sentence(client_session_problem(session)).text, 1);
    bool is_entered = ui_field(&context->ui, narrowed(cut_row(&page.body), 100), "Password",
                               (Editable){password, PASSWORD_CHARS_MAX, true});
    if (page_action(context, &page, "Join") || is_entered) {
        SessionPlan plan = session->plan;
        text_copy(is_for_room ? plan.join.password : plan.password, PASSWORD_SIZE, password);
        if (is_for_room) {
            flow_join(context, plan.join);
        } else {
            flow_start_session(context, plan);
        }
    }
    if (page_exit(context, &page, "Back")) {
        flow_signal(context, is_for_room ? SIGNAL_BACK : SIGNAL_LEAVE);
    }
}

static void report_disconnection(Context *context)
{
    fprintf(stderr, "gloam: %s\n", client_session_problem(&context->session)->error.text);
}

static void update_disconnected(Context *context)
{
    const char *title = client_session_room(&context->session) ? "Disconnected" : "Could Not Join";
    Page page = page_dialog(context, "ghost/snuffer", title,
                            as_sentence(client_session_problem(&context->session)).text, 0);
    if (page_exit(context, &page, "Back")) {
        flow_signal(context, SIGNAL_LEAVE);
    }
    if (page_action(context, &page, "Try Again")) {
        flow_start_session(context, context->session.plan);
    }
}

const Screen CONNECTING_SCREEN = {
    .state.name = "Connecting",
    .update = update_connecting,
    .scenery = SCENERY_BACKDROP,
};

const Screen RECONNECTING_SCREEN = {
    .state.name = "Reconnecting",
    .update = update_reconnecting,
    .scenery = SCENERY_ROUND,
    .deaf_seconds = 2,
};

const Screen KEY_CHANGED_SCREEN = {
    .state.name = "Key Changed",
    .update = update_key_changed,
    .scenery = SCENERY_BACKDROP,
};

const Screen PASSWORD_SCREEN = {
    .state.name = "Password",
    .state_size = PASSWORD_SIZE,
    .enter = ask_password,
    .exit = forget_password,
    .update = update_password,
    .scenery = SCENERY_BACKDROP,
};

const Screen DISCONNECTED_SCREEN = {
    .state.name = "Disconnected",
    .enter = report_disconnection,
    .update = update_disconnected,
    .scenery = SCENERY_BACKDROP,
    .deaf_seconds = 0.6F,
};
