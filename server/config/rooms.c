// The list of standing rooms, as a kind of option.
#include <string.h>

#include "common/base/text.h"
#include "common/config/jsonc.h"
#include "common/defs/mode.h"
#include "server/config/option_table.h"
#include "server/core/settings.h"

static bool read_modes(const OptionInput *input, void *value, Error *error)
{
    ModeList *modes = value;
    bool is_list = cJSON_IsArray(input->item);
    modes->count = is_list ? cJSON_GetArraySize(input->item) : 1;
    if (modes->count > ROTATION_MAX) {
        return error_set(error, "more than the limit of %d", ROTATION_MAX);
    }
    for (int i = 0; i < modes->count; i++) {
        const cJSON *item = is_list ? cJSON_GetArrayItem(input->item, i) : input->item;
        OptionInput one = {input->option, item, cJSON_IsString(item) ? item->valuestring : "",
                           NULL};
        if (!CHOICE_KIND.read(&one, &modes->items[i], error)) {
            return false;
        }
    }
    return true;
}

static cJSON *write_modes(const Option *option, const void *value)
{
    const ModeList *modes = value;
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < modes->count; i++) {
        cJSON_AddItemToArray(list, CHOICE_KIND.write(option, &modes->items[i]));
    }
    return list;
}

const OptionKind MODES_KIND = {NULL, read_modes, write_modes};

// --print-config writes both keys, and what it writes must load.
static bool settle_first_mode(const cJSON *item, RoomSettings *room, Error *error)
{
    int first = room_settings_modes(room).items[0];
    if (room->mode != first && cJSON_HasObjectItem(item, "mode")) {
        return error_set(error, "mode and modes are both given; keep one");
    }
    room->mode = first;
    return true;
}

static bool check_modes(const RoomSettings *room, Error *error)
{
    ModeList modes = room_settings_modes(room);
    int size = room_settings_size(room);
    bool has_bots = false;
    bool has_levels = false;
    for (int i = 0; i < modes.count; i++) {
        const Mode *mode = mode_at(modes.items[i]);
        if (size < mode->players_min || size > mode->players_max) {
            return error_set(error, "%s: %s is for %d to %d players", room->size ? "size" : "modes",
                             mode->name, mode->players_min, mode->players_max);
        }
        has_bots |= mode->has_bots;
        has_levels |= modes.items[i] != MODE_NIGHT;
    }
    if (!has_levels && room->level_count > 0) {
        return error_set(error, "levels: night makes its own stages");
    }
    if (room->fill_to > 0 && !has_bots) {
        return error_set(error, "fill_to: %s has no bots", mode_name(room->mode));
    }
    return room->fill_to <= size || error_set(error, "fill_to: the room holds only %d", size);
}

static bool check_room(const RoomSettings *room, const ServerSettings *earlier, Error *error)
{
    if (!room->name[0]) {
        return error_set(error, "name: every room needs one");
    }
    for (int i = 0; i < earlier->room_count; i++) {
        if (text_same_name(room->name, earlier->rooms[i].name)) {
            return error_set(error, "name: room %d is also called \"%s\"", i + 1, room->name);
        }
    }
    return check_modes(room, error);
}

static bool read_room_list(const cJSON *list, ServerSettings *settings, Error *error)
{
    if (!cJSON_IsArray(list)) {
        return error_set(error, "expected a list of rooms between [ and ]");
    }
    settings->room_count = 0;
    for (const cJSON *item = list->child; item; item = item->next) {
        if (settings->room_count == STANDING_ROOMS_MAX) {
            return error_set(error, "more than the limit of %d rooms", STANDING_ROOMS_MAX);
        }
        RoomSettings room = {0};
        if (!options_fill(ROOM_OPTIONS, item, &room, error) ||
            !settle_first_mode(item, &room, error) || !check_room(&room, settings, error)) {
            return error_wrap(error, "room %d", settings->room_count + 1);
        }
        settings->rooms[settings->room_count++] = room;
    }
    return true;
}

static bool read_rooms(const OptionInput *input, void *value, Error *error)
{
    if (!cJSON_IsString(input->item)) {
        return read_room_list(input->item, value, error);
    }
    cJSON *list = jsonc_parse(input->text, strlen(input->text), error);
    bool is_read = list && read_room_list(list, value, error);
    cJSON_Delete(list);
    return is_read;
}

static cJSON *write_rooms(const Option *option, const void *value)
{
    (void)option;
    const ServerSettings *settings = value;
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < settings->room_count; i++) {
        cJSON_AddItemToArray(list, options_write(ROOM_OPTIONS, &settings->rooms[i]));
    }
    return list;
}

const OptionKind ROOMS_KIND = {"JSON", read_rooms, write_rooms};
