#include "server/room/setup.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "server/room/bots.h"

// A new round, or a crowd of bots, costs the server thousands of times what the request did.
static const Rate ROOM_CHANGE_RATE = {.burst = 5, .interval = SECOND};

bool room_may_upheave(Room *room)
{
    return bucket_take(&room->changes, ROOM_CHANGE_RATE, room->server->now);
}

static int choice_count(const Room *room)
{
    return room->settings.mode == MODE_NIGHT
               ? PLAN_CHOICES
               : catalogue_choice_count(room->server->catalogue, room_mode(room)->name);
}

static int level_chosen(const Room *room)
{
    if (room->settings.mode == MODE_NIGHT) {
        return run_plan_choice(room->night.plan);
    }
    const Catalogue *catalogue = room->server->catalogue;
    const RoomSettings *settings = &room->settings;
    const char *mode = room_mode(room)->name;
    const Level *level = room->next_level;
    if (!level && settings->level_count > 0) {
        level = catalogue_find(catalogue, settings->levels[room->stage % settings->level_count]);
    }
    int index = level ? catalogue_choice_of(catalogue, mode, level) : -1;
    return min_int(index >= 0 ? index : catalogue_choice_at_stage(catalogue, mode, room->stage),
                   REQUEST_VALUE_MAX);
}

int setup_value(const Room *room, Setting setting)
{
    switch (setting) {
    case SETTING_MODE:
        return room->settings.mode;
    case SETTING_LEVEL:
        return level_chosen(room);
    case SETTING_DIFFICULTY:
        return room->machine.state == ROOM_LOBBY ? room->difficulty : room->game_difficulty;
    case SETTING_FILL_TO:
        return room->settings.fill_to;
    default:
        return room->settings.bot_skill;
    }
}

bool setup_is_open(const Room *room, Setting setting)
{
    if (!room->is_standing && !room->is_retired) {
        return true;
    }
    return room->is_private || (setting == SETTING_LEVEL && room->settings.level_count == 0) ||
           (setting == SETTING_DIFFICULTY && !room->settings.fixed_difficulty);
}

// A mode for one would shut everyone else out.
static bool allows_mode(const Room *room, int mode, Error *why)
{
    if (mode >= MODE_COUNT || mode_at(mode)->players_max == 1) {
        return false;
    }
    const Mode *wanted = mode_at(mode);
    return player_count(room_people_playing(room)) <= wanted->players_max ||
           error_set(why, "%s is for up to %d players, so some must choose to watch first.",
                     wanted->title, wanted->players_max);
}

// Strangers cannot order a crowd of bots, nor send away those that even out the sides.
static bool allows_fill(const Room *room, int fill_to)
{
    return room->is_private ||
           (fill_to <= PUBLIC_FILL_MAX &&
            (!room_mode(room)->has_sides || fill_to >= room_mode(room)->players_min));
}

bool setup_allows(const Room *room, Setting setting, int value, Error *why)
{
    if (!setup_is_open(room, setting)) {
        return false;
    }
    switch (setting) {
    case SETTING_MODE:
        return allows_mode(room, value, why);
    case SETTING_LEVEL:
        return value < choice_count(room);
    case SETTING_DIFFICULTY:
        return value < DIFFICULTY_COUNT;
    case SETTING_FILL_TO:
        return value <= ROOM_PLAYERS_MAX && allows_fill(room, value);
    default:
        return value < SKILL_COUNT;
    }
}

// A level of the mode's order starts that order there; any other is played again and again.
static void set_level(Room *room, int index)
{
    bool is_night = room->settings.mode == MODE_NIGHT;
    LevelChoice choice =
        is_night ? (LevelChoice){0}
                 : catalogue_choice(room->server->catalogue, room_mode(room)->name, index);
    room->night.plan = run_plan_at_choice(is_night ? index : 0);
    level_release(room->next_level);
    room->next_level = NULL;
    room->stage = room->first_stage = max_int(choice.stage, 0);
    room->settings.level_count = choice.stage < 0;
    if (choice.stage < 0) {
        TEXT_COPY(room->settings.levels[0], choice.level->info.name);
    }
}

bool setup_change(Room *room, Setting setting, int value)
{
    value = setting == SETTING_FILL_TO ? min_int(value, room->settings.size) : value;
    int step = abs(value - setup_value(room, setting));
    if (step == 0) {
        return true;
    }
    bool is_costly = setting == SETTING_MODE || (setting == SETTING_FILL_TO && step > 2);
    if (is_costly && !room_may_upheave(room)) {
        return false;
    }
    switch (setting) {
    case SETTING_MODE:
        room_set_mode(room, value);
        set_level(room, 0);
        break;
    case SETTING_LEVEL:
        set_level(room, value);
        break;
    case SETTING_DIFFICULTY:
        room->difficulty = value;
        break;
    case SETTING_FILL_TO:
        room->settings.fill_to = value;
        bots_fill(room);
        break;
    default:
        room->settings.bot_skill = value;
    }
    room->is_info_stale = true;
    return true;
}

void setup_describe(const Room *room, Setting setting, int value, char text[NAME_SIZE])
{
    switch (setting) {
    case SETTING_MODE:
        text_copy(text, NAME_SIZE, mode_at(value)->title);
        break;
    case SETTING_LEVEL:
        text_copy(text, NAME_SIZE,
                  level_card(room->server->catalogue, (CardKey){room->settings.mode, value}).title);
        break;
    case SETTING_DIFFICULTY:
        snprintf(text, NAME_SIZE, "%s difficulty", difficulty_name(value));
        break;
    case SETTING_FILL_TO:
        snprintf(text, NAME_SIZE, value > 1 ? "bots to make %d players" : "no bots", value);
        break;
    default:
        snprintf(text, NAME_SIZE, "%s bots", bot_skill_name(value));
    }
}

void setup_reset(Room *room)
{
    room->night.plan = (RunPlan){0};
    if (!room->settings.fixed_difficulty) {
        room->difficulty = DIFFICULTY_NORMAL;
    }
    if (room->first_stage > 0) {
        room->stage = room->first_stage = 0;
    }
}
