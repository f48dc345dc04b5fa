// New Game, on our own server, and New Room, on someone else's.
#include "client/screens/game_form.h"
#include "common/base/text.h"

static void name_after_player(const App *app, char room[NAME_SIZE])
{
    SDL_snprintf(room, NAME_SIZE, "%s's Room", app_player_name(app));
    if (!text_is_clean(room, NAME_CHARS_MAX)) {
        text_copy(room, NAME_SIZE, app_player_name(app));
    }
}

static void start_game(App *app, bool is_hosting)
{
    VisitPlan plan = {.venue = is_hosting ? VENUE_HOSTED : VENUE_SOLO,
                      .join = game_form_request(app)};
    plan.join.starts_at_once = !is_hosting;
    if (!is_hosting) {
        plan.join.fill_to = max_int(plan.join.fill_to, mode_at(plan.join.mode)->players_min);
    }
    name_after_player(app, plan.join.room);
    flow_visit(app, plan);
}

static void ask_about_bots(App *app, Box *area)
{
    GameForm *form = &app->forms.game;
    Box row = cut_row(area);
    game_form_bots(app, column_of(row, 0, 2, 14), mode_at(form->mode), &form->fill_to[form->mode]);
    game_form_skill(app, column_of(row, 1, 2, 14));
}

static void enter_game(void *owner)
{
    game_form_open(owner);
}

static void update_game(void *owner)
{
    App *app = owner;
    Page page = page_open(app, "New Game", 980, 520);
    if (page_action(app, &page, "Start")) {
        start_game(app, false);
    }
    page_back(app, &page);
    game_form_modes(app, &page.body, false);
    game_form_level(app, cut_row(&page.body));
    ask_about_bots(app, &page.body);
    if (mode_at(app->forms.game.mode)->players_max > 1 &&
        page_action(app, &page, "Host for Friends")) {
        start_game(app, true);
    }
}

static void enter_room(void *owner)
{
    App *app = owner;
    game_form_open(app);
    if (!*app->forms.rooms.name) {
        name_after_player(app, app->forms.rooms.name);
    }
}

static void update_room(void *owner)
{
    App *app = owner;
    RoomsForm *form = &app->forms.rooms;
    Page page = page_open(app, "New Room", 980, 574);
    bool is_made = page_action(app, &page, "Make Room");
    page_back(app, &page);
    game_form_modes(app, &page.body, true);
    Box row = cut_row(&page.body);
    is_made |= ui_field(&app->ui, column_of(row, 0, 2, 14), "Room name",
                        (Editable){form->name, NAME_CHARS_MAX, false});
    is_made |= ui_field(&app->ui, column_of(row, 1, 2, 14), "Password, if you want one",
                        (Editable){form->password, PASSWORD_CHARS_MAX, true});
    game_form_level(app, cut_row(&page.body));
    ask_about_bots(app, &page.body);
    if (is_made) {
        JoinRequest request = game_form_request(app);
        TEXT_COPY(request.room, *form->name ? form->name : app_player_name(app));
        TEXT_COPY(request.password, form->password);
        flow_join(app, request);
    }
}

const Screen NEW_GAME_SCREEN = {
    .state = {.name = "New Game", .enter = enter_game, .update = update_game},
};

const Screen NEW_ROOM_SCREEN = {
    .state = {.name = "New Room", .enter = enter_room, .update = update_room},
};
