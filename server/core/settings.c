#include "server/core/settings.h"

#include "common/defs/mode.h"

ModeList room_settings_modes(const RoomSettings *room)
{
    return room->modes.count > 0 ? room->modes : (ModeList){{room->mode}, 1};
}

bool room_settings_have_mode(const RoomSettings *room, int mode)
{
    ModeList modes = room_settings_modes(room);
    bool has_mode = false;
    for (int i = 0; i < modes.count; i++) {
        has_mode |= modes.items[i] == mode;
    }
    return has_mode;
}

int room_settings_size(const RoomSettings *room)
{
    ModeList modes = room_settings_modes(room);
    int most = ROOM_PLAYERS_MAX;
    for (int i = 0; i < modes.count; i++) {
        most = min_int(most, mode_at(modes.items[i])->players_max);
    }
    return room->size ? room->size : most;
}
