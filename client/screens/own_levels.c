#include "client/screens/own_levels.h"

#include "common/base/hash.h"
#include "common/maps/keeping.h"
#include "common/platform/features.h"

static void report(void *notices, const char *message)
{
    Error problem;
    error_set(&problem, "%s", message);
    notices_report(notices, &problem);
}

static void reopen(Context *context, Warnings warnings)
{
    Catalogue *fresh =
        catalogue_open_players(context->session.data_folder.text, warnings, &(Error){""});
    if (fresh) {
        catalogue_close(context->catalogue);
        context->catalogue = fresh;
    }
}

static void add_to_hash(void *hash, const char *message)
{
    *(uint64_t *)hash = hash_text(*(uint64_t *)hash, message);
}

void own_levels_refresh(Context *context, uint64_t *told)
{
    uint64_t heard = HASH_START;
    reopen(context, (Warnings){add_to_hash, &heard});
    if (heard != HASH_START && heard != *told) {
        reopen(context, (Warnings){report, &context->notices});
    }
    *told = heard;
}

bool own_levels_can_keep(const Context *context)
{
    const ClientSession *session = &context->session;
    const RoomInfo *room = client_session_room(session);
    const Level *level = room ? client_level(session->client) : NULL;
    if (!level || !context->catalogue || session->plan.venue != VENUE_REMOTE ||
        room->summary.mode == MODE_NIGHT) {
        return false;
    }
    const Level *namesake = catalogue_find(context->catalogue, level->info.name);
    return !namesake || namesake->is_hosts_own;
}

static void keep(Context *context)
{
    reopen(context, (Warnings){0});
    const Level *level = client_level(context->session.client);
    const Level *copy = catalogue_find_copy(context->catalogue, level);
    Path folder = path_join(context->session.data_folder.text, LEVELS_FOLDER);
    Path path;
    Error words;
    if (copy) {
        error_set(&words, "You have this level already, as %s. It is in New Game.",
                  copy->info.title);
    } else if (level_keep(level, context->catalogue, folder.text, &path, &words)) {
        error_set(&words, "Kept%s%s. It is in New Game.",
                  platform_has(FEATURE_DESKTOP) ? " as " : "",
                  platform_has(FEATURE_DESKTOP) ? path.text : "");
    } else {
        error_wrap(&words, "The level cannot be kept");
        notices_report(&context->notices, &words);
        return;
    }
    notices_add(&context->notices, words.text);
}

void own_levels_keep_button(Context *context, Box box)
{
    if (ui_button(&context->ui, box, "Keep This Level")) {
        keep(context);
    }
}
