#include "client/screens/invitation.h"

#include <string.h>

#include "client/screens/figures.h"
#include "common/base/text.h"

// A host may learn a better address while the lobby is open.
#define LOOK_UP_INTERVAL (2 * SECOND)
#define COPIED_TIME (2 * SECOND)

// The one place that knows where friends should come. Returns whether a browser can open it.
static bool find_way_in(const ClientSession *session, char text[INVITATION_SIZE])
{
    if (!session->embedded) {
        text_copy(text, INVITATION_SIZE, session->plan.address);
        return strncmp(text, "http", strlen("http")) == 0;
    }
    text_copy(text, INVITATION_SIZE, embedded_invite(session->embedded).text);
    return embedded_web_links(session->embedded)->count > 0;
}

static void look_up(const Context *context, Invitation *invitation)
{
    invitation->good_until = context->now + LOOK_UP_INTERVAL;
    invitation->is_link = find_way_in(&context->session, invitation->text);
    if (!invitation->is_link || !qr_encode(invitation->text, invitation->qr)) {
        invitation->qr[0] = '\0';
    }
}

static void paint_qr(Canvas *canvas, const Widget *figure, Box box, float opacity)
{
    figure_paint_grid(canvas, figure, box, (Colour[]){WHITE, BLACK}, opacity);
}

static Box cut_button(Box *box)
{
    return box_around(box_centre(cut_bottom(box, ROW_HEIGHT + 4)), 160, ROW_HEIGHT);
}

void invitation_show(Context *context, Invitation *invitation, Box box)
{
    Ui *ui = &context->ui;
    if (context->now >= invitation->good_until) {
        look_up(context, invitation);
    }
    ui_well(ui, box);
    box = box_inset(box, 8);
    // An invite's secret is long, and is for copying rather than for reading.
    char shown[INVITATION_SIZE];
    SDL_snprintf(shown, sizeof shown, "%.*s%s", (int)strcspn(invitation->text, "#"),
                 invitation->text, strchr(invitation->text, '#') ? "#…" : "");
    ui_paragraph(ui, cut_bottom(&box, 34), centred(STYLE(FONT_BOLD, 22, AMBER)), shown);
    if (*invitation->qr) {
        ui_figure(ui, cut_left(&box, box.h), paint_qr, invitation->qr, WHITE);
    }
    box = box_inset(box, 8);
    Embedded *hosted = context->session.embedded;
    Box renew = hosted ? cut_button(&box) : box;
    Box button = cut_button(&box);
    ui_label(ui, cut_top(&box, 32), centred(SECTION_STYLE), "Bring friends");
    // Beside both a code and two buttons there is no room for it.
    if (!hosted || !*invitation->qr) {
        ui_paragraph(ui, box, centred(NOTE_STYLE),
                     invitation->is_link ? "This link opens the game in a browser."
                                         : "They choose Join a Game, and paste this.");
    }
    if (ui_button(ui, button, context->now < invitation->copied_until ? "Copied" : "Copy")) {
        if (SDL_SetClipboardText(invitation->text) == 0) {
            invitation->copied_until = context->now + COPIED_TIME;
        } else {
            notices_add(&context->notices, "The clipboard would not take it.");
        }
    }
    if (hosted && ui_button(ui, renew, "New Link")) {
        embedded_revoke_invite(hosted);
        *invitation = (Invitation){0};
        notices_add(&context->notices, "The old link no longer lets anyone in.");
    }
}
