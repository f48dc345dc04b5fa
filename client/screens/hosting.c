// Who Can Join: the host's choice to play over the internet, and what has come of it.
#include "client/screens/meeting_point.h"
#include "common/base/text.h"

typedef struct {
    char applied[ADDRESS_SIZE]; // The meeting point as it was typed when it was last called.
} HostingForm;

static void enter(Context *context)
{
    TEXT_COPY(((HostingForm *)context->screen.state)->applied, context->profile.meeting_point);
}

static void apply(Context *context)
{
    enter(context);
    meeting_point_apply(context);
    context_sync_profile(context);
}

static bool is_edited(const Context *context)
{
    const HostingForm *form = context->screen.state;
    return strcmp(form->applied, context->profile.meeting_point) != 0;
}

static void leave(Context *context)
{
    if (is_edited(context)) {
        apply(context);
    }
}

static void show_reach(Context *context, Box box)
{
    Reach reach = embedded_reach(context->session.embedded);
    Error problem = {0};
    if (!is_edited(context)) {
        meeting_point_place(context, &problem);
    }
    bool is_thwarted = context->profile.hosts_on_internet && reach.audience == AUDIENCE_LAN;
    if (*problem.text) {
        error_set(&reach.words, "Meeting point: %s.", problem.text);
    }
    ui_well(&context->ui, box);
    ui_paragraph(&context->ui, box_inset(box, 14),
                 centred(coloured(BODY_STYLE, is_thwarted || *problem.text ? EMBER : CREAM)),
                 reach.words.text);
}

static void update(Context *context)
{
    Ui *ui = &context->ui;
    Page page = page_open(context, "Who Can Join", 860, 600);
    bool is_changed = ui_toggle(ui, cut_row(&page.body), "Host over the internet",
                                &context->profile.hosts_on_internet);
    ui_paragraph(ui, narrowed(cut_top(&page.body, 70), 18), NOTE_STYLE,
                 "Gloam asks your router to open a port, and calls your meeting point. From "
                 "outside, only those who have your link get in.");
    show_reach(context, cut_top(&page.body, 150));
    cut_top(&page.body, 2 * GAP);
    is_changed |= meeting_point_field(context, cut_row(&page.body));
    // Half a name is not to be called.
    if (is_changed || (is_edited(context) && !ui_is_focused(ui))) {
        apply(context);
    }
    ui_paragraph(ui, narrowed(cut_top(&page.body, 70), 18), NOTE_STYLE,
                 "A meeting point is a public server that connects friends whom routers keep "
                 "apart. Play on one, and it is filled in here.");
    page_back(context, &page);
    if (page_action(context, &page, "New Link")) {
        embedded_revoke_invite(context->session.embedded);
        notices_add(&context->notices, "The old link no longer lets anyone in.");
    }
}

const Screen HOSTING_SCREEN = {
    .state.name = "Who Can Join",
    .state_size = sizeof(HostingForm),
    .enter = enter,
    .exit = leave,
    .update = update,
};
