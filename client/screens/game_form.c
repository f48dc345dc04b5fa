#include "client/screens/game_form.h"

#include <ctype.h>
#include <stdio.h>

#include "client/layers/paint/looks.h"
#include "client/screens/figures.h"
#include "client/screens/level_view.h"
#include "common/base/text.h"
#include "common/bots/bot.h"
#include "common/defs/haunt.h"

static const int ROOM_FILLS[] = {1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 32, 64};

// A mode without a picture of its own shows a lantern.
static const char *const MODE_IMAGES[MODE_COUNT] = {
    [MODE_COOP] = "player/lamplighter", [MODE_VERSUS] = "weapon/sword",
    [MODE_TILT] = "player/orb",         [MODE_TRAINING] = "item/keeper",
    [MODE_NIGHT] = "hud/moon",          [MODE_HAUNT] = "hud/haunter",
};

int authored_levels(const Context *context, int mode)
{
    int count = 0;
    for (int i = 0; context->catalogue && i < catalogue_count(context->catalogue); i++) {
        const Level *level = catalogue_at(context->catalogue, i);
        count += !level->is_hosts_own && level_allows_mode(level, mode_name(mode));
    }
    return count;
}

void game_form_open(Context *context)
{
    context->setup.stages[MODE_COOP] = context->profile.level_reached - 1;
    context->setup.card = (LevelCard){0};
}

void game_form_modes(Context *context, Box *area, bool is_shared)
{
    Ui *ui = &context->ui;
    GameSetup *form = &context->setup;
    int modes[MODE_COUNT];
    int count = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (!is_shared || mode_at(mode)->players_max > 1) {
            modes[count++] = mode;
        } else if (form->mode == mode) {
            form->mode = MODE_COOP;
        }
    }
    Box cards = cut_top(area, 166);
    for (int i = 0; i < count; i++) {
        const Mode *mode = mode_at(modes[i]);
        Box card = column_of(cards, i, count, 14);
        bool is_pressed = ui_row(ui, card, mode->title, form->mode == modes[i]);
        if (is_pressed && modes[i] == MODE_NIGHT) {
            flow_signal(context, SIGNAL_NIGHT);
        } else if (is_pressed) {
            form->mode = modes[i];
            // Back to the first control, so that one more press starts the game.
            ui->focus = 0;
        }
        card = box_inset(card, 10);
        const char *image = MODE_IMAGES[modes[i]] ? MODE_IMAGES[modes[i]] : "lantern/lit";
        ui_icon(ui, cut_top(&card, 92), 88, image);
        LabelStyle title = coloured(SECTION_STYLE, form->mode == modes[i] ? AMBER : CREAM);
        ui_paragraph(ui, cut_top(&card, 30), centred(title), mode->title);
        ShortText players = short_text(mode->players_max > 1 ? "%d to %d players" : "Alone",
                                       mode->players_min, mode->players_max);
        ui_paragraph(ui, card, centred(NOTE_STYLE), players.text);
    }
    ui_label(ui, cut_top(area, 56), centred(BODY_STYLE), "%s", mode_at(form->mode)->summary);
}

// The campaign offers the stages reached, of which the generated ones share an entry in the list.
static CardKey chosen_key(const Context *context)
{
    int mode = context->setup.mode;
    int place = context->setup.stages[mode];
    if (mode != MODE_COOP) {
        return (CardKey){mode, place};
    }
    int authored = authored_levels(context, mode);
    int reached = context->profile.level_reached;
    return (CardKey){mode,
                     place < reached ? min_int(place, authored) : authored + 1 + place - reached};
}

bool game_form_is_settled(const Context *context)
{
    const LevelCard *card = &context->setup.card;
    CardKey key = chosen_key(context);
    return card->count > 0 && card->key.mode == key.mode && card->key.index == key.index;
}

// In a room on someone else's server, the levels are that server's.
static void fetch_card(Context *context, bool is_remote)
{
    const LevelCard *card =
        is_remote ? client_card(context->session.client, chosen_key(context)) : NULL;
    if (card) {
        context->setup.card = *card;
    } else if (!is_remote && context->catalogue) {
        context->setup.card = level_card(context->catalogue, chosen_key(context));
    }
}

static void choose_level(Context *context, Box picture, Box box, bool is_remote)
{
    GameSetup *form = &context->setup;
    const LevelCard *card = &form->card;
    int *place = &form->stages[form->mode];
    fetch_card(context, is_remote);
    bool is_known = card->count > 0 && card->key.mode == form->mode;
    int authored = authored_levels(context, form->mode);
    int open = is_known ? card->count : *place + 1;
    int extra = 0;
    ShortText shown = short_text("%d of %d", *place + 1, open);
    if (form->mode == MODE_COOP) {
        open = context->profile.level_reached;
        extra = is_known ? max_int(card->count - authored - 1, 0) : max_int(*place + 1 - open, 0);
        shown = short_text(extra ? "%d of %d (+%d)" : "%d of %d", *place + 1,
                           max_int(open, authored), extra);
    }
    if (*place >= open + extra) {
        *place = 0;
    } else if (*place >= open) {
        shown = short_text("%s %d of %d", is_remote ? "Host's" : "Your", *place - open + 1, extra);
    } else if (is_known && card->count == 1 && !*card->id) {
        shown = short_text("New");
    }
    ui_choice(&context->ui, box, "Level", place, open + extra, shown.text);
    fetch_card(context, is_remote);
    level_view_show(context, picture, card->count > 0 ? card : NULL);
}

bool game_form_difficulty(Context *context, Box box, const char *text, bool is_open,
                          int *difficulty)
{
    static const int RISING[DIFFICULTY_COUNT] = {DIFFICULTY_EASY, DIFFICULTY_NORMAL,
                                                 DIFFICULTY_HARD};
    int index = 0;
    while (index < DIFFICULTY_COUNT - 1 && RISING[index] != *difficulty) {
        index++;
    }
    bool has_changed = ui_choice(&context->ui, box, text, &index, is_open ? DIFFICULTY_COUNT : 1,
                                 difficulty_at(*difficulty)->title);
    *difficulty = RISING[index];
    return has_changed;
}

bool game_form_bots(Context *context, Box box, const char *text, const Mode *mode, Range allowed,
                    int *fill_to)
{
    int fills[COUNT_OF(ROOM_FILLS)];
    int count = 0;
    int index = 0;
    for (int i = 0; i < COUNT_OF(ROOM_FILLS); i++) {
        int fill = ROOM_FILLS[i];
        bool is_fair = mode->has_haunters || (fill % 5 != 0 && (!mode->has_sides || fill % 2 == 0));
        if ((fill == 1 || (mode->has_bots && is_fair)) && fill >= allowed.min &&
            fill <= allowed.max) {
            index = fill <= *fill_to ? count : index;
            fills[count++] = fill;
        }
    }
    char shown[32] = "None";
    if (*fill_to > 1 && mode->has_sides) {
        snprintf(shown, sizeof shown, "Fill to %d v %d", (*fill_to + 1) / 2, *fill_to / 2);
    } else if (*fill_to > 1 && mode->has_haunters) {
        int haunters = haunters_among(*fill_to);
        snprintf(shown, sizeof shown, "Fill to %d v %d", *fill_to - haunters, haunters);
    } else if (*fill_to > 1) {
        snprintf(shown, sizeof shown, "Fill to %d", *fill_to);
    }
    bool has_changed = ui_choice(&context->ui, box, text, &index, count, shown);
    *fill_to = has_changed ? fills[index] : *fill_to;
    return has_changed;
}

bool game_form_skill(Context *context, Box box, const char *text, bool is_open, int *skill)
{
    char shown[16];
    TEXT_COPY(shown, bot_skill_name(*skill));
    shown[0] = (char)toupper(shown[0]);
    return ui_choice(&context->ui, box, text, skill, is_open ? SKILL_COUNT : 1, shown);
}

bool game_form_ask_colour(Context *context, Box box, unsigned taken, int *colour)
{
    static const char *const NAMES[COLOUR_COUNT] = {
        "Red",   "Teal", "Gold",   "Violet", "Green", "Pink",  "Blue",  "Orange",
        "White", "Pine", "Orchid", "Lime",   "Sky",   "Brown", "Slate", "Peach"};
    int colours[COLOUR_COUNT];
    int count = 0;
    int index = 0;
    for (int each = 1; each <= COLOUR_COUNT; each++) {
        index = each == *colour ? count : index;
        colours[count] = each;
        count += each == *colour || !(taken >> each & 1);
    }
    bool has_changed =
        ui_choice(&context->ui, box, "Colour", &index, count, NAMES[colours[index] - 1]);
    *colour = colours[index];
    return has_changed;
}

bool game_form_colour(Context *context, Box box, unsigned taken, int *colour)
{
    int shown = *colour;
    bool has_changed = game_form_ask_colour(context, box, taken, &shown);
    figure_head(&context->ui, (Box){box.x + 98, box.y + 6, 34, 34},
                player_paint(shown - 1, TEAM_NONE));
    if (has_changed) {
        *colour = shown;
        progress_set_colour(&context->progress, shown);
    }
    return has_changed;
}

void game_form_rules(Context *context, Box picture, Box *rows, bool is_remote)
{
    GameSetup *form = &context->setup;
    const Mode *mode = mode_at(form->mode);
    int *fill_to = &form->fill_to[form->mode];
    choose_level(context, picture, cut_row(rows), is_remote);
    game_form_difficulty(context, cut_row(rows), "Difficulty", true, &form->difficulty);
    game_form_bots(context, cut_row(rows), "Bots", mode, (Range){.max = mode->players_max},
                   fill_to);
    game_form_skill(context, cut_row(rows), "Bot skill", *fill_to > 1, &form->bot_skill);
}

JoinRequest game_form_request(const Context *context, int mode)
{
    const GameSetup *form = &context->setup;
    JoinRequest join = {
        .kind = JOIN_CREATE,
        .mode = mode,
        .stage = form->stages[mode],
        .fill_to = form->fill_to[mode],
        .bot_skill = form->bot_skill,
        .difficulty = form->difficulty,
    };
    if (mode == form->mode && game_form_is_settled(context) && form->card.stage != join.stage &&
        *form->card.name) {
        join.stage = 0;
        TEXT_COPY(join.level, form->card.name);
    }
    return join;
}

void game_form_name_room(const Context *context, char room[NAME_SIZE])
{
    SDL_snprintf(room, NAME_SIZE, "%s's Room", context_player_name(context));
    if (!text_is_clean(room, NAME_CHARS_MAX)) {
        text_copy(room, NAME_SIZE, context_player_name(context));
    }
}

void game_form_start(Context *context, JoinRequest join, bool is_hosting)
{
    SessionPlan plan = {.venue = is_hosting ? VENUE_HOSTED : VENUE_SOLO, .join = join};
    plan.join.starts_at_once = !is_hosting;
    if (!is_hosting) {
        plan.join.fill_to = max_int(plan.join.fill_to, mode_at(plan.join.mode)->players_min);
    }
    game_form_name_room(context, plan.join.room);
    flow_start_session(context, plan);
}
