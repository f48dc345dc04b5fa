#include "protocol/messages/level_transfer.h"

// One bit of every tile's type.
static void send_plane(const Level *level, int plane, Transport *transport, int peer)
{
    int tiles = level->width * level->height;
    for (int first = 0; first < tiles; first += WALLS_A_MESSAGE) {
        Message message = {MESSAGE_WALLS,
                           .walls = {.count = min_int(tiles - first, WALLS_A_MESSAGE)}};
        for (int i = 0; i < message.walls.count; i++) {
            message.walls.bits[i / 8] |= (uint8_t)((level->walls[first + i] >> plane & 1) << i % 8);
        }
        message_send(&message, transport, peer);
    }
}

// Most levels are floor and wall, and need one plane.
static void send_walls(const Level *level, Transport *transport, int peer)
{
    int used = TILE_WALL;
    for (int i = 0; i < level->width * level->height; i++) {
        used |= level->walls[i];
    }
    for (int plane = 0; used >> plane; plane++) {
        send_plane(level, plane, transport, peer);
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
    return 50 * min_int(download->walls_done, tiles_of(download)) / tiles_of(download) +
           50 * download->placements_done / download->start.placement_count;
}

static bool add_walls(Download *download, const WallChunk *chunk)
{
    int plane = download->walls_done / tiles_of(download);
    int first = download->walls_done % tiles_of(download);
    if (plane >= TILE_TYPE_BITS || first + chunk->count > tiles_of(download)) {
        return false;
    }
    int width = download->start.width;
    for (int i = 0; i < chunk->count; i++) {
        if (chunk->bits[i / 8] >> i % 8 & 1) {
            Vec tile = {(first + i) % width, (first + i) / width};
            builder_tile(download->builder, tile,
                         builder_tile_at(download->builder, tile) | 1 << plane);
        }
    }
    download->walls_done += chunk->count;
    return true;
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
    bool fits = true;
    if (chunk->type == MESSAGE_WALLS) {
        fits = add_walls(download, &chunk->walls);
    } else {
        add_placements(download, &chunk->placements);
    }
    int placements_left = download->start.placement_count - download->placements_done;
    if (!fits || placements_left < 0) {
        return error_set(error, "level: larger than announced");
    }
    if (download->walls_done < tiles_of(download) || placements_left > 0) {
        return true;
    }
    *level = builder_finish(download->builder, error);
    download->builder = NULL;
    return *level || error_wrap(error, "level");
}
