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

static void wait_or_leave(App *app, Page page, const char *leave)
{
    page_waiting(app, box_centre(page.body));
    Box button = box_around(box_centre(page.footer), BUTTON_WIDTH, BUTTON_HEIGHT);
    if (ui_button(&app->ui, button, leave) || page_wants_back(app)) {
        flow_signal(app, SIGNAL_LEAVE);
    }
}

static void update_connecting(void *owner)
{
    App *app = owner;
    const VisitPlan *plan = &app->visit.plan;
    // Our own server answers at once, and a panel would only flicker.
    if (plan->venue == VENUE_REMOTE || app_screen_age(app) > 1) {
        const char *where = plan->venue == VENUE_REMOTE ? plan->address : "Starting your game";
        wait_or_leave(app, page_dialog(app, "hud/lantern_lit", "Connecting", where, 1), "Cancel");
    }
}

static void update_reconnecting(void *owner)
{
    wait_or_leave(owner,
                  page_dialog(owner, "hud/lantern_dark", "Reconnecting",
                              "The link has dropped. Your place is held for a minute.", 1),
                  "Leave");
}

static void update_key_changed(void *owner)
{
    App *app = owner;
    Error message;
    error_set(&message, "%s If in doubt, ask the host.",
              as_sentence(visit_problem(&app->visit)).text);
    Page page = page_dialog(app, "item/key", "This Server Has Changed", message.text, 0);
    if (page_exit(app, &page, "Leave")) {
        flow_signal(app, SIGNAL_LEAVE);
    }
    if (page_action(app, &page, "Trust the New Key")) {
        client_trust_key(app->visit.client);
    }
}

static void forget_password(void *owner)
{
    App *app = owner;
    SDL_zeroa(app->forms.password);
}

// A server that wants a password hangs up; a room only turns the player away.
static void update_password(void *owner)
{
    App *app = owner;
    Visit *visit = &app->visit;
    bool is_for_room = visit_state(visit) != CLIENT_CLOSED;
    Page page =
        page_dialog(app, "item/chest_locked", is_for_room ? "Room Password" : "Server Password",
                    as_sentence(visit_problem(visit)).text, 1);
    bool is_entered = ui_field(&app->ui, narrowed(cut_row(&page.body), 100), "Password",
                               (Editable){app->forms.password, PASSWORD_CHARS_MAX, true});
    if (page_action(app, &page, "Join") || is_entered) {
        VisitPlan plan = visit->plan;
        text_copy(is_for_room ? plan.join.password : plan.password, PASSWORD_SIZE,
                  app->forms.password);
        if (is_for_room) {
            flow_join(app, plan.join);
        } else {
            flow_visit(app, plan);
        }
    }
    if (page_exit(app, &page, "Back")) {
        flow_signal(app, is_for_room ? SIGNAL_BACK : SIGNAL_LEAVE);
    }
}

static void report_disconnection(void *owner)
{
    fprintf(stderr, "gloam: %s\n", visit_problem(&((App *)owner)->visit)->error.text);
}

static void update_disconnected(void *owner)
{
    App *app = owner;
    const char *title = visit_room(&app->visit) ? "Disconnected" : "Could Not Join";
    Page page =
        page_dialog(app, "ghost/snuffer", title, as_sentence(visit_problem(&app->visit)).text, 0);
    if (page_exit(app, &page, "Back")) {
        flow_signal(app, SIGNAL_LEAVE);
    }
    if (page_action(app, &page, "Try Again")) {
        flow_visit(app, app->visit.plan);
    }
}

const Screen CONNECTING_SCREEN = {
    .state = {.name = "Connecting", .update = update_connecting},
    .scenery = SCENERY_BACKDROP,
};

const Screen RECONNECTING_SCREEN = {
    .state = {.name = "Reconnecting", .update = update_reconnecting},
    .scenery = SCENERY_ROUND,
    .deaf_seconds = 2,
};

const Screen KEY_CHANGED_SCREEN = {
    .state = {.name = "Key Changed", .update = update_key_changed},
    .scenery = SCENERY_BACKDROP,
};

const Screen PASSWORD_SCREEN = {
    .state = {.name = "Password", .exit = forget_password, .update = update_password},
    .scenery = SCENERY_BACKDROP,
};

const Screen DISCONNECTED_SCREEN = {
    .state = {.name = "Disconnected", .enter = report_disconnection, .update = update_disconnected},
    .scenery = SCENERY_BACKDROP,
    .deaf_seconds = 0.6F,
};
