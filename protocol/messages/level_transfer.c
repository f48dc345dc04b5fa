#include "protocol/messages/level_transfer.h"

static void send_walls(const Level *level, Transport *transport, int peer)
{
    int tiles = level->width * level->height;
    for (int first = 0; first < tiles; first += WALLS_A_MESSAGE) {
        Message message = {MESSAGE_WALLS,
                           .walls = {.count = min_int(tiles - first, WALLS_A_MESSAGE)}};
        for (int i = 0; i < message.walls.count; i++) {
            message.walls.bits[i / 8] |= (uint8_t)((level->walls[first + i] != 0) << i % 8);
        }
        message_send(&message, transport, peer);
    }
}

static void send_placements(const Level *level, Transport *transport, int peer)
{
    for (int first = 0; first < level->placement_count; first += PLACEMENTS_A_MESSAGE) {
        int count = min_int(level->placement_count - first, PLACEMENTS_A_MESSAGE);
        Message message = {MESSAGE_PLACEMENTS, .placements = {.count = count}};
        memcpy(message.placements.placements, &level->placements[first], count * sizeof(Placement));
        message_send(&message, transport, peer);
    }
}

void level_send(const RoundParams *params, int stream, Transport *transport, int peer)
{
    const Level *level = params->level;
    RoundStart start = {.stream = stream,
                        .mode = params->mode,
                        .slot_limit = params->slot_limit,
                        .interval = params->interval,
                        .info = level->info,
                        .width = level->width,
                        .height = level->height,
                        .placement_count = level->placement_count};
    message_send(&(Message){MESSAGE_ROUND, .round = start}, transport, peer);
    send_walls(level, transport, peer);
    send_placements(level, transport, peer);
}

void download_begin(Download *download, const RoundStart *start)
{
    download_cancel(download);
    *download = (Download){.start = *start,
                           .builder = builder_begin(&start->info, start->width, start->height)};
}

void download_cancel(Download *download)
{
    if (download->builder) {
        Error unfinished;
        level_release(builder_finish(download->builder, &unfinished));
        download->builder = NULL;
    }
}

static int tiles_of(const Download *download)
{
    return download->start.width * download->start.height;
}

int download_percent(const Download *download)
{
    if (!download->builder) {
        return 0;
    }
    return 50 * download->walls_done / tiles_of(download) +
           50 * download->placements_done / download->start.placement_count;
}

static void add_walls(Download *download, const WallChunk *chunk)
{
    for (int i = 0; i < chunk->count; i++, download->walls_done++) {
        if (chunk->bits[i / 8] >> i % 8 & 1) {
            int width = download->start.width;
            builder_wall(download->builder,
                         (Vec){download->walls_done % width, download->walls_done / width});
        }
    }
}

static void add_placements(Download *download, const PlacementChunk *chunk)
{
    for (int i = 0; i < chunk->count; i++, download->placements_done++) {
        builder_place(download->builder, &chunk->placements[i]);
    }
}

bool download_add(Download *download, const Message *chunk, Level **level, Error *error)
{
    if (!download->builder) {
        return true;
    }
    if (chunk->type == MESSAGE_WALLS) {
        add_walls(download, &chunk->walls);
    } else {
        add_placements(download, &chunk->placements);
    }
    int walls_left = tiles_of(download) - download->walls_done;
    int placements_left = download->start.placement_count - download->placements_done;
    if (walls_left < 0 || placements_left < 0) {
        return error_set(error, "level: larger than announced");
    }
    if (walls_left > 0 || placements_left > 0) {
        return true;
    }
    *level = builder_finish(download->builder, error);
    download->builder = NULL;
    return *level || error_wrap(error, "level");
}
