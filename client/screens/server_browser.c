// The Server Browser: games on this network, favourites, recent servers, a meeting point's public
// list, and a typed address.
#include <stdlib.h>

#include "client/net/server_browser.h"
#include "client/screens/meeting_point.h"
#include "common/base/text.h"

enum { TAB_NETWORK, TAB_FAVOURITES, TAB_RECENT, TAB_PUBLIC, TAB_COUNT };

static const char *const TABS[TAB_COUNT] = {"Nearby", "Favourites", "Recent", "Public"};
static const char *const WHEN_EMPTY[TAB_COUNT] = {
    "No game was found on this network. Type an address, or host one from Play.",
    "Mark a server with Keep, and it will wait for you here.",
    "The servers that you join will be listed here.",
    "No listed server fits. Try other filters, or Refresh.",
};

typedef struct {
    int mode; // Plus one; 0 for any.
    bool wants_people, wants_open;
} Filters;

typedef struct {
    ServerBrowser *browser;
    char address[ADDRESS_SIZE];
    int tab, page;
    bool has_asked_for_list;
    Filters filters;
    Error problem;
} ServersForm;

static void close_browser(Context *context)
{
    ServersForm *form = context->screen.state;
    server_browser_free(form->browser);
    form->browser = NULL;
}

static void refresh(Context *context)
{
    ServersForm *form = context->screen.state;
    close_browser(context);
    context_sync_profile(context);
    form->problem = (Error){0};
    form->has_asked_for_list = false;
    form->browser = server_browser_new(&form->problem);
    if (form->browser && context->searches_lan) {
        server_browser_search_lan(form->browser);
    }
}

static void enter(Context *context)
{
    context->ui.is_editing = !context->ui.moves_by_letters;
    refresh(context);
}

static void connect_to(Context *context, const char *address)
{
    ServersForm *form = context->screen.state;
    HostAndPort parts;
    if (!address_split(address, &parts, &form->problem)) {
        context->ui.feel = FEEL_REFUSE;
        context->ui.is_editing = true;
        return;
    }
    SessionPlan plan = {.venue = VENUE_REMOTE, .is_browsing = true};
    TEXT_COPY(plan.address, address);
    flow_start_session(context, plan);
}

static void toggle_favourite(Context *context, const char *address)
{
    ServersForm *form = context->screen.state;
    AddressList *favourites = &context->profile.favourites;
    if (address_list_has(favourites, address)) {
        address_list_remove(favourites, address);
    } else if (favourites->count < ADDRESSES_MAX) {
        address_list_add(favourites, address);
    } else {
        error_set(&form->problem, "There is room for %d favourites; forget one first.",
                  ADDRESSES_MAX);
    }
    context_sync_profile(context);
}

static int people_on(const A2sInfo *info)
{
    return max_int(0, info->players - info->bots);
}

static bool passes(const Filters *filters, const Listing *listing)
{
    const A2sInfo *info = &listing->info;
    bool is_open =
        !info->has_password && people_on(info) < info->players_max && info->is_compatible;
    return listing->is_public && listing->status == LISTING_ANSWERED &&
           (!filters->mode || info->modes >> (filters->mode - 1) & 1) &&
           (!filters->wants_people || people_on(info) > 0) && (!filters->wants_open || is_open);
}

static int compare_pings(const void *a, const void *b)
{
    const Listing *first = *(const Listing *const *)a;
    const Listing *second = *(const Listing *const *)b;
    int difference = first->ping_ms - second->ping_ms;
    return difference ? difference : strcmp(first->address, second->address);
}

// Nearest first, which is also the order in which they answer, so rows seldom move.
static int gather_public(Context *context, const Listing **listings)
{
    ServersForm *form = context->screen.state;
    if (!form->has_asked_for_list) {
        form->has_asked_for_list = true;
        server_browser_fetch_list(form->browser, meeting_point_place(context, &(Error){0}).text);
    }
    int count = 0;
    for (int i = 0; i < server_browser_count(form->browser); i++) {
        listings[count] = server_browser_listing(form->browser, i);
        count += passes(&form->filters, listings[count]);
    }
    qsort(listings, (size_t)count, sizeof(const Listing *), compare_pings);
    return count;
}

// A server is asked how it is only once its tab is opened.
static int gather(Context *context, const Listing **listings)
{
    ServersForm *form = context->screen.state;
    int count = 0;
    if (form->tab == TAB_PUBLIC) {
        return gather_public(context, listings);
    }
    if (form->tab == TAB_NETWORK) {
        for (int i = 0; i < server_browser_count(form->browser); i++) {
            listings[count] = server_browser_listing(form->browser, i);
            count += listings[count]->is_on_lan && listings[count]->status == LISTING_ANSWERED;
        }
        return count;
    }
    const AddressList *list =
        form->tab == TAB_FAVOURITES ? &context->profile.favourites : &context->profile.recent;
    for (int i = 0; i < list->count; i++) {
        int index = server_browser_add(form->browser, list->items[i]);
        if (index >= 0) {
            listings[count++] = server_browser_listing(form->browser, index);
        }
    }
    return count;
}

static const char *modes_text(int modes)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (modes == 1 << mode) {
            return mode_at(mode)->title;
        }
    }
    return modes ? "Several" : "";
}

static void show_answer(Ui *ui, Box box, const Listing *listing)
{
    static const char *const SILENCES[] = {[LISTING_ASKING] = "Asking…",
                                           [LISTING_SILENT] = "No answer",
                                           [LISTING_UNKNOWN_HOST] = "Unknown host",
                                           [LISTING_INVITE] = "Private game"};
    PlaceText address = address_shown(listing->address);
    const A2sInfo *info = &listing->info;
    if (listing->status != LISTING_ANSWERED) {
        ui_label(ui, cut_left(&box, 600), coloured(STRONG_STYLE, MIST), "%s", address.text);
        ui_label(ui, box, right_aligned(NOTE_STYLE), "%s", SILENCES[listing->status]);
        return;
    }
    ui_label(ui, cut_left(&box, 250), STRONG_STYLE, "%s", info->name);
    // An IPv6 address would not fit, and nobody knows one by sight.
    ui_label(ui, narrowed(cut_left(&box, 224), 12), NOTE_STYLE, "%s",
             address.text[0] == '[' ? "IPv6" : address.text);
    if (!info->is_compatible) {
        ui_label(ui, box, right_aligned(coloured(NOTE_STYLE, EMBER)), "Needs Gloam %s",
                 info->version);
        return;
    }
    Box lock = cut_left(&box, 34);
    if (info->has_password) {
        ui_icon(ui, lock, 32, "item/key");
    }
    ui_label(ui, cut_right(&box, 90), right_aligned(NOTE_STYLE), "%d ms", listing->ping_ms);
    ui_label(ui, cut_right(&box, 136), right_aligned(BODY_STYLE), "%d playing", people_on(info));
    ui_label(ui, box, NOTE_STYLE, "%s", modes_text(info->modes));
}

static void show_listing(Context *context, Box row, const Listing *listing)
{
    Box keep = cut_right(&row, 116);
    cut_right(&row, GAP);
    if (ui_row(&context->ui, row, listing->address, false)) {
        connect_to(context, listing->address);
    }
    show_answer(&context->ui, narrowed(row, 18), listing);
    bool is_kept = address_list_has(&context->profile.favourites, listing->address);
    if (ui_button(&context->ui, keep, is_kept ? "Forget" : "Keep")) {
        toggle_favourite(context, listing->address);
    }
}

static const char *why_empty(const ServersForm *form)
{
    bool is_busy = server_browser_is_busy(form->browser);
    if (form->tab == TAB_NETWORK && is_busy) {
        return "Looking for games on this network…";
    }
    ListingStatus list = server_browser_list_status(form->browser);
    if (form->tab == TAB_PUBLIC && (list == LISTING_SILENT || list == LISTING_UNKNOWN_HOST)) {
        return "Your meeting point does not answer. Check its address in Settings.";
    }
    return form->tab == TAB_PUBLIC && is_busy ? "Asking your meeting point…"
                                              : WHEN_EMPTY[form->tab];
}

// Returns whether they changed.
static bool ask_filters(Ui *ui, Box row, Filters *filters)
{
    int modes[MODE_COUNT + 1] = {0};
    int count = 1;
    int index = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        index = mode + 1 == filters->mode ? count : index;
        modes[count] = mode + 1;
        count += mode_at(mode)->players_max > 1;
    }
    bool has_changed = ui_choice(ui, column_of(row, 0, 3, GAP), "Mode", &index, count,
                                 filters->mode ? mode_at(filters->mode - 1)->title : "Any");
    filters->mode = modes[index];
    has_changed |= ui_toggle(ui, column_of(row, 1, 3, GAP), "With players", &filters->wants_people);
    has_changed |= ui_toggle(ui, column_of(row, 2, 3, GAP), "Open to me", &filters->wants_open);
    return has_changed;
}

static void show_list(Context *context, Page *page)
{
    ServersForm *form = context->screen.state;
    server_browser_update(form->browser, context->now);
    // Answers are timed when they are read, so a sleepy loop would add to every ping.
    context->screen.is_busy = server_browser_is_busy(form->browser);
    const Listing *listings[BROWSER_SERVERS_MAX];
    int count = gather(context, listings);
    int first = ui_pager(&context->ui, box_around(box_centre(page->footer), 320, ROW_HEIGHT),
                         &form->page, count, LIST_ROWS);
    for (int i = first; i < min_int(count, first + LIST_ROWS); i++) {
        show_listing(context, cut_row(&page->body), listings[i]);
    }
    if (count == 0) {
        page_empty(context, page->body, "ghost/chaser", why_empty(form));
    }
}

static void update(Context *context)
{
    Ui *ui = &context->ui;
    ServersForm *form = context->screen.state;
    Page page = page_open(context, "Join a Game", 1100, 620);
    Box entry = cut_top(&page.body, ROW_HEIGHT);
    Box join = cut_right(&entry, 116);
    cut_right(&entry, GAP);
    bool is_entered = ui_field(ui, entry, "Type an address: host or host:port",
                               (Editable){form->address, ADDRESS_CHARS_MAX, false});
    if (ui->feel == FEEL_TYPE) {
        form->problem = (Error){0};
    }
    if (ui_button(ui, join, "Join") || is_entered) {
        connect_to(context, form->address);
    }
    int tabs = *meeting_point_place(context, &(Error){0}).text ? TAB_COUNT : TAB_PUBLIC;
    if (page_tabs(context, page.header, TABS, tabs, &form->tab) || form->tab >= tabs) {
        form->tab %= tabs;
        form->page = 0;
        form->problem = (Error){0};
    }
    page_back(context, &page);
    if (page_action(context, &page, "Refresh")) {
        refresh(context);
    }
    cut_top(&page.body, GAP);
    Box line = cut_row(&page.body);
    const char *problem = form->problem.text;
    if (form->tab != TAB_PUBLIC || *problem) {
        ui_label(ui, narrowed(line, 18), coloured(NOTE_STYLE, *problem ? EMBER : MIST), "%s",
                 *problem ? problem : "Or choose from the list:");
    } else if (ask_filters(ui, line, &form->filters)) {
        form->page = 0;
    }
    if (form->browser) {
        show_list(context, &page);
    }
}

const Screen SERVER_BROWSER_SCREEN = {
    .state.name = "Server Browser",
    .state_size = sizeof(ServersForm),
    .enter = enter,
    .exit = close_browser,
    .update = update,
};
