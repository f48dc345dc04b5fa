#include "client/app/web/exports.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "common/config/json.h"
#include "common/platform/clock.h"
#include "common/platform/web/page.h"

// Each member but the app is what the page was last told.
struct WebApp {
    App *app;
    bool is_full_screen, is_typing;
    const Screen *screen;
    Ticket ticket;
    char *widgets;
};

static bool has_invite(const char *link)
{
    HostAndPort parts;
    return address_split(link, &parts, &(Error){{0}}) && parts.invite.kind != INVITE_NONE;
}

// A link is read as the command line that it stands for. The strings last as long as the page.
static bool read_link(Launch *launch, const char *home, const char *room, const char *name,
                      Error *error)
{
    Ticket ticket = {0};
    page_session_load(&ticket, sizeof ticket);
    const char *words[6] = {0};
    int count = 0;
    if (*name) {
        words[count++] = "--name";
        words[count++] = text_duplicate(name);
    }
    if (*home && *room) {
        words[count++] = "--room";
        words[count++] = text_duplicate(room);
    }
    if (*home && (*room || ticket.is_valid || has_invite(home))) {
        words[count++] = text_duplicate(home);
    }
    if (!launch_parse(launch, words, error)) {
        return error_wrap(error, "This link cannot be used");
    }
    launch->home = *home ? text_duplicate(home) : NULL;
    launch->ticket = ticket;
    return true;
}

WebApp *web_start(const char *home, const char *room, const char *name, bool is_touched)
{
    Launch launch;
    Error error;
    App *app =
        read_link(&launch, home, room, name, &error) ? app_new(&launch, clock_now(), &error) : NULL;
    if (!app) {
        page_report(error.text);
        return NULL;
    }
    app->context.input.has_screen_keyboard = true;
    if (is_touched) {
        app->context.input.device = DEVICE_TOUCH;
    }
    WebApp *web = NEW(WebApp);
    web->app = app;
    web->ticket = launch.ticket;
    web_note_full_screen(web, false); // Only a gesture may ask for it.
    return web;
}

static void keep_ticket(WebApp *web)
{
    const Context *context = &web->app->context;
    const ClientSession *session = &context->session;
    if (context->launch.host || session->plan.ticket.is_valid) {
        return; // The last one has yet to be tried.
    }
    bool is_remote = session->plan.venue == VENUE_REMOTE && session->client;
    if (is_remote && client_problem(session->client)->is_outdated) {
        return; // The page is about to reload, and the new one will want it.
    }
    Ticket ticket = is_remote ? client_ticket(session->client) : (Ticket){0};
    if (memcmp(&ticket, &web->ticket, sizeof ticket) != 0) {
        web->ticket = ticket;
        page_session_save(&ticket, sizeof ticket);
    }
}

static void tell_page(WebApp *web)
{
    const Context *context = &web->app->context;
    if (web->is_full_screen != context->profile.is_full_screen) {
        web->is_full_screen = context->profile.is_full_screen;
        page_set_full_screen(web->is_full_screen);
    }
    if (web->is_typing != context->input.is_typing) {
        web->is_typing = context->input.is_typing;
        page_set_typing(web->is_typing);
    }
    if (web->screen != stack_top(&web->app->stack)) {
        web->screen = stack_top(&web->app->stack);
        page_set_screen(web->screen->state.name);
    }
    // SDL keeps a clipboard of its own here.
    if (SDL_HasClipboardText()) {
        char *text = SDL_GetClipboardText();
        page_copy(text);
        SDL_free(text);
        SDL_SetClipboardText("");
    }
}

double web_frame(WebApp *web)
{
    Micros period = app_frame(web->app, clock_now());
    keep_ticket(web);
    tell_page(web);
    return web->app->window.frame_cap == FRAME_CAP_VSYNC ? 0 : (double)period / MILLISECOND;
}

void web_type(const char *text)
{
    while (*text) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        size_t size = SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        SDL_PushEvent(&event);
        text += size ? size : 1;
    }
}

void web_compose(const char *text)
{
    SDL_PushEvent(&(SDL_Event){.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text)}});
} // NOLINT(clang-analyzer-unix.Malloc): whoever reads the event frees its text.

void web_erase(void)
{
    SDL_Keysym key = {.scancode = SDL_SCANCODE_BACKSPACE, .sym = SDLK_BACKSPACE};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = key}});
}

const char *web_widgets(WebApp *web)
{
    const Ui *ui = &web->app->context.ui;
    Box screen = web->app->window.canvas->screen;
    cJSON *list = cJSON_CreateArray();
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        Point centre = box_centre(ui_place(ui, widget));
        cJSON *item = cJSON_CreateObject();
        cJSON_AddStringToObject(item, "text", widget->text ? widget->text : "");
        cJSON_AddBoolToObject(item, "isControl", widget->kind >= WIDGET_BUTTON);
        cJSON_AddNumberToObject(item, "x", (centre.x - screen.x) / screen.w);
        cJSON_AddNumberToObject(item, "y", (centre.y - screen.y) / screen.h);
        cJSON_AddItemToArray(list, item);
    }
    cJSON_free(web->widgets);
    web->widgets = cJSON_PrintUnformatted(list);
    cJSON_Delete(list);
    return web->widgets;
}

void web_note_full_screen(WebApp *web, bool is_full_screen)
{
    web->is_full_screen = web->app->context.profile.is_full_screen = is_full_screen;
    context_sync_profile(&web->app->context);
}

void web_set_insets(WebApp *web, float left, float top, float right, float bottom)
{
    web->app->window.canvas->insets = (Insets){left, top, right, bottom};
}
