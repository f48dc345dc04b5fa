#include "server/store/checkpoint_file.h"

#include <sodium.h>

#include "common/bots/bot.h"
#include "common/config/option.h"
#include "common/defs/mode.h"
#include "common/platform/file.h"

#define IN_ROOM(member) MEMBER(RoomRecord, member)
#define IN_PLACE(member) MEMBER(PlaceRecord, member)

static bool read_bytes(const OptionInput *input, void *value, Error *error)
{
    size_t size = input->option->size;
    return (strlen(input->text) == 2 * size &&
            sodium_hex2bin(value, size, input->text, 2 * size, NULL, NULL, NULL) == 0) ||
           error_set(error, "expected %zu hexadecimal digits", 2 * size);
}

static cJSON *write_bytes(const Option *option, const void *value)
{
    char text[2 * PLAYER_KEY_SIZE + 1];
    return cJSON_CreateString(sodium_bin2hex(text, sizeof text, value, option->size));
}

static const OptionKind BYTES_KIND = {"HEX", read_bytes, write_bytes};

// clang-format off
static const Option ROOM_ROWS[] = {
    {"name", &TEXT_KIND, IN_ROOM(settings.name), .max = NAME_CHARS_MAX},
    {"password", &TEXT_KIND, IN_ROOM(settings.password), .max = PASSWORD_CHARS_MAX},
    {"standing", &SWITCH_KIND, IN_ROOM(is_standing)},
    {"private", &SWITCH_KIND, IN_ROOM(is_private)},
    {"retired", &SWITCH_KIND, IN_ROOM(is_retired)},
    {"mode", &CHOICE_KIND, IN_ROOM(settings.mode), .max = MODE_COUNT - 1, .choice_name = mode_name},
    {"levels", &TEXT_LIST_KIND, LIST_MEMBER(RoomRecord, settings.levels, settings.level_count),
     .max = NAME_SIZE - 1},
    {"size", &NUMBER_KIND, IN_ROOM(settings.size), .max = ROOM_PLAYERS_MAX},
    {"fill_to", &NUMBER_KIND, IN_ROOM(settings.fill_to), .max = ROOM_PLAYERS_MAX},
    {"bot_skill", &CHOICE_KIND, IN_ROOM(settings.bot_skill), .max = SKILL_COUNT - 1,
     .choice_name = bot_skill_name},
    {"difficulty", &CHOICE_KIND, IN_ROOM(difficulty), .max = DIFFICULTY_COUNT - 1,
     .choice_name = difficulty_name},
    {"stage", &NUMBER_KIND, IN_ROOM(stage), .max = STAGE_MAX},
    {"first_stage", &NUMBER_KIND, IN_ROOM(first_stage), .max = STAGE_MAX},
    {"run", &CHOICE_KIND, IN_ROOM(plan.kind), .max = RUN_KIND_COUNT - 1,
     .choice_name = run_kind_name},
    {"depth", &NUMBER_KIND, IN_ROOM(plan.depth), .max = DEPTH_MAX},
    {"seed", &NUMBER_KIND, IN_ROOM(plan.seed), .max = SEED_MAX},
    {"has_run_key", &SWITCH_KIND, IN_ROOM(has_run_key)},
    {"run_key", &BYTES_KIND, IN_ROOM(run_key)},
};

static const Option PLACE_ROWS[] = {
    {"room", &NUMBER_KIND, IN_PLACE(room), .max = SERVER_PLAYERS_MAX},
    {"name", &TEXT_KIND, IN_PLACE(name), .max = NAME_CHARS_MAX},
    {"initials", &TEXT_KIND, IN_PLACE(initials), .max = INITIALS_CHARS},
    {"key", &BYTES_KIND, IN_PLACE(key)},
    {"seat", &NUMBER_KIND, IN_PLACE(seat), .max = SEATS_MAX - 1},
    {"token", &BYTES_KIND, IN_PLACE(token)},
    {"address", &BYTES_KIND, IN_PLACE(address.ip)},
    {"owner", &SWITCH_KIND, IN_PLACE(is_owner)},
    {"spectator", &SWITCH_KIND, IN_PLACE(is_spectator)},
    {"colour", &NUMBER_KIND, IN_PLACE(colour), .max = COLOUR_COUNT},
    {"hat", &NUMBER_KIND, IN_PLACE(outfit.hat), .max = OUTFIT_ID_MAX},
    {"lamp", &NUMBER_KIND, IN_PLACE(outfit.lamp), .max = OUTFIT_ID_MAX},
};
// clang-format on

bool checkpoint_save(const char *path, const Checkpoint *checkpoint, int64_t now, Error *error)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "saved", (double)now);
    cJSON *rooms = cJSON_AddArrayToObject(root, "rooms");
    for (int i = 0; i < checkpoint->room_count; i++) {
        cJSON_AddItemToArray(rooms, options_write(OPTION_TABLE(ROOM_ROWS), &checkpoint->rooms[i]));
    }
    cJSON *places = cJSON_AddArrayToObject(root, "places");
    for (int i = 0; i < checkpoint->place_count; i++) {
        cJSON_AddItemToArray(places,
                             options_write(OPTION_TABLE(PLACE_ROWS), &checkpoint->places[i]));
    }
    bool is_saved = json_save(path, root, error);
    cJSON_Delete(root);
    return is_saved;
}

static bool read_room(const cJSON *item, void *context, Error *error)
{
    Checkpoint *checkpoint = context;
    return options_fill(OPTION_TABLE(ROOM_ROWS), item, &checkpoint->rooms[checkpoint->room_count++],
                        error);
}

static bool read_place(const cJSON *item, void *context, Error *error)
{
    Checkpoint *checkpoint = context;
    PlaceRecord *place = &checkpoint->places[checkpoint->place_count++];
    return options_fill(OPTION_TABLE(PLACE_ROWS), item, place, error) &&
           (place->room < checkpoint->room_count ||
            error_set(error, "room: there is no such room"));
}

static int room_for(const cJSON *root, const char *key)
{
    return min_int(cJSON_GetArraySize(cJSON_GetObjectItem(root, key)), SERVER_PLAYERS_MAX) + 1;
}

static bool read_checkpoint(const cJSON *root, Checkpoint *checkpoint, int64_t now, Error *error)
{
    int64_t saved = 0;
    if (!json_to_int(cJSON_GetObjectItem(root, "saved"), 0, INT64_C(1) << 52, &saved)) {
        return error_set(error, "saved: expected a time");
    }
    if (now - saved > RESTART_WAIT_SECONDS) {
        return true;
    }
    checkpoint->rooms = NEW_ARRAY(RoomRecord, room_for(root, "rooms"));
    checkpoint->places = NEW_ARRAY(PlaceRecord, room_for(root, "places"));
    return json_read_list(root, "rooms", SERVER_PLAYERS_MAX, read_room, checkpoint, error) &&
           json_read_list(root, "places", SERVER_PLAYERS_MAX, read_place, checkpoint, error);
}

bool checkpoint_take(const char *path, Checkpoint *checkpoint, int64_t now, Error *error)
{
    *checkpoint = (Checkpoint){0};
    if (file_is_missing(path)) {
        return true;
    }
    cJSON *root = json_load(path, error);
    bool is_read =
        root && (read_checkpoint(root, checkpoint, now, error) || error_wrap(error, "%s", path));
    cJSON_Delete(root);
    file_remove(path);
    if (!is_read) {
        checkpoint_free(checkpoint);
    }
    return is_read;
}
