#include "common/level/flood.h"

#include <stdlib.h>
#include <string.h>

enum { CLOSED = UINT16_MAX };

_Static_assert(LEVEL_SIDE_MAX <= 256, "a queued tile is two bytes");

static uint16_t pack_tile(Vec tile)
{
    return (uint16_t)(tile.y << 8 | tile.x);
}

Vec flood_tile(const Flood *flood, int index)
{
    return (Vec){flood->queue[index] & 0xFF, flood->queue[index] >> 8};
}

static uint16_t *mark_of(const Flood *flood, Vec tile)
{
    return &flood->marks[tile.y * flood->level->width + tile.x];
}

static inline void reach(Flood *flood, Vec tile, int mark)
{
    if (!level_is_wall(flood->level, tile) && !*mark_of(flood, tile)) {
        *mark_of(flood, tile) = (uint16_t)mark;
        flood->queue[flood->tail++] = pack_tile(tile);
    }
}

void flood_init(Flood *flood, const Level *level)
{
    int tiles = level->width * level->height;
    *flood = (Flood){
        .level = level, .marks = NEW_ARRAY(uint16_t, tiles), .queue = NEW_ARRAY(uint16_t, tiles)};
}

void flood_free(Flood *flood)
{
    free(flood->marks);
    free(flood->queue);
}

void flood_begin(Flood *flood, Vec origin)
{
    memset(flood->marks, 0, sizeof(uint16_t) * flood->level->width * flood->level->height);
    flood->head = 0;
    flood->tail = 0;
    reach(flood, origin, 1);
}

void flood_close(Flood *flood, Vec centre, int radius)
{
    for (int y = centre.y - radius; y <= centre.y + radius; y++) {
        for (int x = centre.x - radius; x <= centre.x + radius; x++) {
            Vec tile = {x, y};
            if (!level_is_wall(flood->level, tile) && !*mark_of(flood, tile)) {
                *mark_of(flood, tile) = CLOSED;
            }
        }
    }
}

int flood_spread(Flood *flood, int budget)
{
    int spent = 0;
    for (; spent < budget && flood->head < flood->tail; spent++) {
        Vec tile = flood_tile(flood, flood->head++);
        int mark = *mark_of(flood, tile) + 1;
        reach(flood, (Vec){tile.x + 1, tile.y}, mark);
        reach(flood, (Vec){tile.x - 1, tile.y}, mark);
        reach(flood, (Vec){tile.x, tile.y + 1}, mark);
        reach(flood, (Vec){tile.x, tile.y - 1}, mark);
    }
    return spent;
}

int flood_steps(const Flood *flood, Vec tile)
{
    int mark = level_is_wall(flood->level, tile) ? CLOSED : *mark_of(flood, tile);
    return mark == 0 || mark == CLOSED ? UNREACHED : mark - 1;
}

int flood_radius(const Flood *flood)
{
    if (flood->head == flood->tail) {
        return UNREACHED;
    }
    return flood_steps(flood, flood_tile(flood, flood->head));
}

Vec flood_descend(const Flood *flood, Vec tile)
{
    // Closing the longer gap first makes a diagonal of an open room, rather than an L.
    Vec gap = vec_sub(flood_tile(flood, 0), tile);
    Vec across = {gap.x < 0 ? -1 : 1, 0};
    Vec down = {0, gap.y < 0 ? -1 : 1};
    Vec first = abs(gap.x) > abs(gap.y) ? across : down;
    Vec second = abs(gap.x) > abs(gap.y) ? down : across;
    const Vec neighbours[] = {vec_add(tile, first), vec_add(tile, second), vec_sub(tile, second),
                              vec_sub(tile, first)};

    int steps = flood_steps(flood, tile);
    for (int i = 0; i < COUNT_OF(neighbours); i++) {
        if (flood_steps(flood, neighbours[i]) < steps) {
            return neighbours[i];
        }
    }
    return tile;
}
