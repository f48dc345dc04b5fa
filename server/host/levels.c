#include "server/host/levels.h"

#include "common/base/text.h"
#include "common/defs/mode.h"
#include "common/platform/process.h"

static bool check_use(const RoomSettings *room, const Level *level, Error *error)
{
    ModeList modes = room_settings_modes(room);
    char names[128] = "";
    for (int i = 0; i < modes.count; i++) {
        if (level_allows_mode(level, mode_name(modes.items[i]))) {
            return true;
        }
        text_append(names, sizeof names, " or ", mode_name(modes.items[i]));
    }
    return error_set(error, "\"%s\" is not a %s level", level->info.name, names);
}

static bool check_rotation(const RoomSettings *room, const Catalogue *catalogue, Error *error)
{
    for (int i = 0; i < room->level_count; i++) {
        const Level *level = catalogue_find(catalogue, room->levels[i]);
        if (!level) {
            return error_set(error, "there is no level called \"%s\"", room->levels[i]);
        }
        if (!check_use(room, level, error)) {
            return false;
        }
    }
    return true;
}

Catalogue *levels_open(const Config *config, Warnings warnings, Error *error)
{
    Path stock = path_of_data(LEVELS_FOLDER);
    Catalogue *catalogue = catalogue_open_from(
        &(CatalogueSources){stock.text, config->levels_dir.text,
                            .is_cancelled = process_is_asked_to_stop, .warnings = warnings},
        error);
    // Parsed, a map takes many times its size, which free alone would keep.
    process_trim_memory();
    for (int i = 0; catalogue && i < config->settings.room_count; i++) {
        if (!check_rotation(&config->settings.rooms[i], catalogue, error)) {
            error_wrap(error, "rooms: room %d: levels", i + 1);
            if (config->file.text[0]) {
                error_wrap(error, "%s", config->file.text);
            }
            catalogue_close(catalogue);
            return NULL;
        }
    }
    return catalogue;
}
