#include "server/room/rotation.h"

#include "common/base/text.h"
#include "server/room/bots.h"

const RoomSettings *rotation_listing(const Room *room)
{
    const ServerSettings *settings = &room->server->settings;
    for (int i = 0; room->is_standing && i < settings->room_count; i++) {
        const RoomSettings *listing = &settings->rooms[i];
        if (room_settings_have_mode(listing, room->settings.mode) &&
            text_same_name(listing->name, room->settings.name)) {
            return listing;
        }
    }
    return NULL;
}

RoomSettings rotation_narrow(const Server *server, const RoomSettings *listing, int mode)
{
    RoomSettings settings = *listing;
    if (listing->modes.count == 0) {
        return settings;
    }
    settings.mode = mode;
    settings.size = room_settings_size(listing);
    settings.level_count = 0;
    for (int i = 0; i < listing->level_count && mode != MODE_NIGHT; i++) {
        const Level *level = catalogue_find(server->catalogue, listing->levels[i]);
        if (level && level_allows_mode(level, mode_name(mode))) {
            text_copy(settings.levels[settings.level_count++], NAME_SIZE, listing->levels[i]);
        }
    }
    return settings;
}

static void take_turn(Room *room, const RoomSettings *listing, int turn)
{
    int mode = listing->modes.items[turn];
    room->turn = turn;
    if (mode == room->settings.mode) {
        return;
    }
    // Each mode takes up its levels where it left off, not at one that players once voted for.
    bool goes_on = mode_is_contest(room_mode(room)) || room->settings.level_count > 0;
    room->mode_stages[room->settings.mode] = goes_on ? room->stage : 0;
    level_release(room->next_level);
    room->next_level = NULL;
    room_set_mode(room, mode);
    room->settings = rotation_narrow(room->server, listing, mode);
    room->stage = room->mode_stages[mode];
    room->first_stage = 0;
    room->night.plan = (RunPlan){0};
    room_fit_mode(room);
    bots_fill(room);
}

static bool has_enough_for(const Room *room, const RoomSettings *listing, int mode)
{
    int people = player_count(room_people_playing(room));
    int players = mode_at(mode)->has_bots ? max_int(people, listing->fill_to) : people;
    return players >= mode_at(mode)->players_min && people <= mode_at(mode)->players_max;
}

void rotation_advance(Room *room)
{
    const RoomSettings *listing = rotation_listing(room);
    for (int step = 1; listing && step <= listing->modes.count; step++) {
        int turn = (room->turn + step) % listing->modes.count;
        if (has_enough_for(room, listing, listing->modes.items[turn])) {
            take_turn(room, listing, turn);
            return;
        }
    }
}

void rotation_turn_to(Room *room, int mode)
{
    const RoomSettings *listing = rotation_listing(room);
    for (int turn = 0; listing && turn < listing->modes.count; turn++) {
        if (listing->modes.items[turn] == mode) {
            take_turn(room, listing, turn);
            return;
        }
    }
}
