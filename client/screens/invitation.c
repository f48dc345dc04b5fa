#include "client/screens/invitation.h"

#include <string.h>

#include "client/screens/figures.h"
#include "common/base/text.h"
#include "protocol/transport/destination.h"

// A host may learn a better address while the lobby is open.
#define LOOK_UP_INTERVAL (SECOND / 2)
#define COPIED_TIME (2 * SECOND)

// A page's link leads to its Title unless it names the room. An invite leads there by itself.
static void add_room(char link[INVITATION_SIZE], const char *room)
{
    if (strpbrk(link, "?#")) {
        return;
    }
    SDL_strlcat(link, "?room=", INVITATION_SIZE);
    for (const unsigned char *byte = (const unsigned char *)room; *byte; byte++) {
        bool is_plain = *byte < 0x80 && SDL_isalnum(*byte);
        SDL_strlcat(link, short_text(is_plain ? "%c" : "%%%02X", *byte).text, INVITATION_SIZE);
    }
}

static bool is_for_this_machine(const char *text)
{
    HostAndPort parts;
    return address_split(text, &parts, &(Error){{0}}) &&
           (text_same_name(parts.host, "localhost") || strcmp(parts.host, "127.0.0.1") == 0 ||
            strcmp(parts.host, "::1") == 0);
}

// The one place that knows where friends should come. Returns whether a browser can open it.
static bool find_way_in(const ClientSession *session, char text[INVITATION_SIZE])
{
    if (!session->embedded) {
        text_copy(text, INVITATION_SIZE, session->plan.address);
        bool is_link = strstr(text, "http://") == text || strstr(text, "https://") == text;
        if (is_link) {
            add_room(text, client_session_room(session)->summary.name);
        }
        return is_link;
    }
    text_copy(text, INVITATION_SIZE, embedded_invite(session->embedded).text);
    return embedded_web_links(session->embedded)->count > 0 || strstr(text, "#meet=");
}

static void look_up(const Context *context, Invitation *invitation)
{
    invitation->good_until = context->now + LOOK_UP_INTERVAL;
    invitation->is_link = find_way_in(&context->session, invitation->text);
    invitation->is_local = is_for_this_machine(invitation->text);
    if (!invitation->is_link || invitation->is_local ||
        !qr_encode(invitation->text, invitation->qr)) {
        invitation->qr[0] = '\0';
    }
}

static void paint_qr(Canvas *canvas, const Widget *figure, Box box, float opacity)
{
    figure_paint_grid(canvas, figure, box, (Colour[]){WHITE, BLACK}, opacity);
}

static const char *advice(const Invitation *invitation, bool is_hosted)
{
    if (invitation->is_local) {
        return is_hosted ? "No network, so friends cannot join. Connect, then host again."
                         : "This address works only on this computer.";
    }
    return invitation->is_link ? "It opens in any browser."
                               : "They choose Join a Game, and paste this.";
}

static const char *heading(Embedded *hosted)
{
    static const char *const AUDIENCES[] = {[AUDIENCE_LAN] = "This network",
                                            [AUDIENCE_PENDING] = "Opening…",
                                            [AUDIENCE_UNCONFIRMED] = "Port opened",
                                            [AUDIENCE_ANYWHERE] = "From anywhere"};
    return hosted ? AUDIENCES[embedded_reach(hosted).audience] : "Bring friends";
}

static Box cut_button(Box *box)
{
    return box_around(box_centre(cut_bottom(box, ROW_HEIGHT + 4)), 176, ROW_HEIGHT);
}

void invitation_show(Context *context, Invitation *invitation, Box box)
{
    Ui *ui = &context->ui;
    if (context->now >= invitation->good_until) {
        look_up(context, invitation);
    }
    ui_well(ui, box);
    box = box_inset(box, 8);
    // An invite's secret or a room's name is long, and is for copying rather than for reading.
    int length = (int)strcspn(invitation->text, "?#");
    char shown[INVITATION_SIZE];
    SDL_snprintf(shown, sizeof shown, "%.*s%s", length + 1, invitation->text,
                 invitation->text[length] ? "…" : "");
    ui_paragraph(ui, cut_bottom(&box, 34), centred(STYLE(FONT_BOLD, 22, AMBER)), shown);
    if (*invitation->qr) {
        ui_figure(ui, cut_left(&box, box.h), paint_qr, invitation->qr, WHITE);
    }
    box = box_inset(box, 8);
    Embedded *hosted = context->session.embedded;
    Box renew = hosted ? cut_button(&box) : box;
    bool has_copy = !(hosted && invitation->is_local);
    Box button = has_copy ? cut_button(&box) : box;
    ui_label(ui, cut_top(&box, 32), centred(SECTION_STYLE), "%s", heading(hosted));
    // Beside both a code and two buttons there is no room for it.
    if (!hosted || !*invitation->qr) {
        ui_paragraph(ui, box, centred(NOTE_STYLE), advice(invitation, hosted));
    }
    if (has_copy &&
        ui_button(ui, button, context->now < invitation->copied_until ? "Copied" : "Copy")) {
        if (SDL_SetClipboardText(invitation->text) == 0) {
            invitation->copied_until = context->now + COPIED_TIME;
        } else {
            notices_add(&context->notices, "The clipboard would not take it.");
        }
    }
    if (hosted && ui_button(ui, renew, "Who Can Join")) {
        *invitation = (Invitation){0};
        flow_signal(context, SIGNAL_HOSTING);
    }
}
