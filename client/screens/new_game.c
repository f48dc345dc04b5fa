// New Game, on our own server, and New Room, on someone else's.
#include "client/screens/couch_view.h"
#include "client/screens/game_form.h"
#include "client/screens/own_levels.h"
#include "common/base/text.h"
#include "common/platform/features.h"

typedef struct {
    char name[NAME_SIZE];
    char password[PASSWORD_SIZE];
    bool is_made; // It is asked for once the level's name is known.
} RoomForm;

// The level's picture takes the left half of what is left of the page.
static Box cut_picture(Page *page)
{
    Box picture = cut_left(&page->body, (page->body.w - 14) / 2);
    cut_left(&page->body, 14);
    return picture;
}

static void enter_game(Context *context)
{
    own_levels_refresh(context, context->screen.state);
    game_form_open(context);
}

static void update_game(Context *context)
{
    Page page = page_open(context, "New Game", 980, 666);
    if (page_action(context, &page, "Start")) {
        game_form_start(context, game_form_request(context, context->setup.mode), false);
    }
    page_back(context, &page);
    game_form_modes(context, &page.body, false);
    game_form_rules(context, cut_picture(&page), &page.body, false);
    game_form_colour(context, cut_row(&page.body), 0, &(int){context->progress.earnings.colour});
    if (mode_at(context->setup.mode)->players_max > 1 && platform_has(FEATURE_SOCKETS) &&
        page_action(context, &page, "Host for Friends")) {
        game_form_start(context, game_form_request(context, context->setup.mode), true);
    }
    couch_view_button(context, page.header);
}

static void enter_room(Context *context)
{
    RoomForm *form = context->screen.state;
    game_form_open(context);
    form->is_made = false;
    if (!*form->name) {
        game_form_name_room(context, form->name);
    }
}

static void update_room(Context *context)
{
    RoomForm *form = context->screen.state;
    Page page = page_open(context, "New Room", 980, 666);
    form->is_made |= page_action(context, &page, "Make Room");
    page_back(context, &page);
    game_form_modes(context, &page.body, true);
    Box row = cut_row(&page.body);
    form->is_made |= ui_field(&context->ui, column_of(row, 0, 2, 14), "Room name",
                              (Editable){form->name, NAME_CHARS_MAX, false});
    form->is_made |= ui_field(&context->ui, column_of(row, 1, 2, 14), "Password, if you want one",
                              (Editable){form->password, PASSWORD_CHARS_MAX, true});
    game_form_rules(context, cut_picture(&page), &page.body, true);
    if (form->is_made && game_form_is_settled(context)) {
        form->is_made = false;
        JoinRequest request = game_form_request(context, context->setup.mode);
        TEXT_COPY(request.room, *form->name ? form->name : context_player_name(context));
        TEXT_COPY(request.password, form->password);
        flow_join(context, request);
    }
}

const Screen NEW_GAME_SCREEN = {
    .state.name = "New Game",
    .state_size = sizeof(uint64_t),
    .enter = enter_game,
    .update = update_game,
    .takes_joins = true,
};

const Screen NEW_ROOM_SCREEN = {
    .state.name = "New Room",
    .state_size = sizeof(RoomForm),
    .enter = enter_room,
    .update = update_room,
};
