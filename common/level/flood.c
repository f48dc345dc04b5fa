#include "common/level/flood.h"

#include <stdlib.h>
#include <string.h>

enum { CLOSED = UINT16_MAX, QUEUE_LEAST = 128, ROW = 1 << 8 };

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

void flood_init(Flood *flood, const Level *level)
{
    *flood = (Flood){.level = level};
}

void flood_init_frontier(Flood *flood, const Level *level)
{
    *flood = (Flood){.level = level, .is_frontier_only = true};
}

void flood_free(Flood *flood)
{
    free(flood->marks);
    free(flood->queue);
}

void flood_forget_steps(Flood *flood)
{
    free(flood->marks);
    flood->marks = NULL;
    flood->capacity = flood->tail;
    flood->queue = memory_resize(flood->queue, flood->capacity, sizeof(uint16_t));
}

static void make_room(Flood *flood)
{
    if (flood->is_frontier_only && flood->head > 0) {
        flood->tail -= flood->head;
        memmove(flood->queue, flood->queue + flood->head, flood->tail * sizeof(uint16_t));
        flood->head = 0;
    }
    if (2 * flood->tail >= flood->capacity) {
        flood->capacity = max_int(3 * flood->capacity / 2, QUEUE_LEAST);
        flood->queue = memory_resize(flood->queue, flood->capacity, sizeof(uint16_t));
    }
}

void flood_begin(Flood *flood, Vec origin)
{
    int tiles = flood->level->width * flood->level->height;
    if (!flood->marks) {
        flood->marks = memory_resize(NULL, tiles, sizeof(uint16_t));
        make_room(flood);
    }
    memset(flood->marks, 0, tiles * sizeof(uint16_t));
    flood->head = 0;
    flood->tail = 0;
    flood->origin = origin;
    if (!level_is_wall(flood->level, origin)) {
        *mark_of(flood, origin) = 1;
        flood->queue[flood->tail++] = pack_tile(origin);
    }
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

// What stays the same through one spread. Sets of tile types are a bit each.
typedef struct {
    const Level *level;
    const uint8_t *walls;
    uint16_t *marks;
    unsigned open_types, changing_types;
} Terrain;

static Terrain terrain_of(const Flood *flood)
{
    Terrain terrain = {flood->level, flood->level->walls, .marks = flood->marks};
    for (int type = 0; type < TILE_TYPE_COUNT; type++) {
        bool can_change = flood->level->changed && TILE_TYPES[type].becomes != (TileTypeId)type;
        terrain.open_types |= (unsigned)!(TILE_TYPES[type].blocks & BLOCKS_WALKING) << type;
        terrain.changing_types |= (unsigned)can_change << type;
    }
    return terrain;
}

// Returns the queue's new end. Whether a tile is new cannot be predicted, so this does not branch
// on it: the tile is always written, and kept only if it is.
static inline uint16_t *reach(const Terrain *terrain, uint16_t *end, int index, int packed,
                              int mark)
{
    int type = terrain->walls[index];
    unsigned is_new = terrain->open_types >> type & 1;
    if (terrain->changing_types >> type & 1) {
        is_new = !level_is_wall(terrain->level, (Vec){packed % ROW, packed / ROW});
    }
    is_new &= terrain->marks[index] == 0;
    terrain->marks[index] |= (uint16_t)(mark * is_new);
    *end = (uint16_t)packed;
    return end + is_new;
}

int flood_spread(Flood *flood, int budget)
{
    const Terrain terrain = terrain_of(flood);
    int width = flood->level->width;
    int height = flood->level->height;
    int spent = 0;
    for (; spent < budget && flood->head < flood->tail; spent++) {
        if (flood->tail + COUNT_OF(NEIGHBOUR_STEPS) > flood->capacity) {
            make_room(flood);
        }
        Vec tile = flood_tile(flood, flood->head);
        int packed = flood->queue[flood->head++];
        int index = tile.y * width + tile.x;
        int mark = terrain.marks[index] + 1;
        uint16_t *end = flood->queue + flood->tail;
        end = tile.x + 1 < width ? reach(&terrain, end, index + 1, packed + 1, mark) : end;
        end = tile.x > 0 ? reach(&terrain, end, index - 1, packed - 1, mark) : end;
        end = tile.y + 1 < height ? reach(&terrain, end, index + width, packed + ROW, mark) : end;
        end = tile.y > 0 ? reach(&terrain, end, index - width, packed - ROW, mark) : end;
        flood->tail = (int)(end - flood->queue);
    }
    return spent;
}

int flood_steps(const Flood *flood, Vec tile)
{
    int mark = flood->marks && level_contains(flood->level, tile) ? *mark_of(flood, tile) : CLOSED;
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
    Vec gap = vec_sub(flood->origin, tile);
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
