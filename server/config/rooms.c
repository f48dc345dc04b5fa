// The list of standing rooms, as a kind of option.
#include <string.h>

#include "common/base/text.h"
#include "common/config/jsonc.h"
#include "common/defs/mode.h"
#include "server/config/option_table.h"
#include "server/core/settings.h"

static bool check_room(const RoomSettings *room, const ServerSettings *earlier, Error *error)
{
    const Mode *mode = mode_at(room->mode);
    int size = room->size ? room->size : mode->players_max;
    if (!room->name[0]) {
        return error_set(error, "name: every room needs one");
    }
    for (int i = 0; i < earlier->room_count; i++) {
        if (text_same_name(room->name, earlier->rooms[i].name)) {
            return error_set(error, "name: room %d is also called \"%s\"", i + 1, room->name);
        }
    }
    if (size < mode->players_min || size > mode->players_max) {
        return error_set(error, "size: %s is for %d to %d players", mode->name, mode->players_min,
                         mode->players_max);
    }
    if (room->mode == MODE_NIGHT && room->level_count > 0) {
        return error_set(error, "levels: night makes its own stages");
    }
    if (room->fill_to > 0 && !mode->has_bots) {
        return error_set(error, "fill_to: %s has no bots", mode->name);
    }
    return room->fill_to <= size || error_set(error, "fill_to: the room holds only %d", size);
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
            !check_room(&room, settings, error)) {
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
