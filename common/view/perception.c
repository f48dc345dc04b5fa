#include "common/view/perception.h"

#include <stdlib.h>

#include "common/base/bits.h"
#include "common/defs/effect_kind.h"
#include "common/level/sight.h"
#include "common/view/haunter.h"

enum { EYES_MAX = 9, ALL_TEAMS = (1 << TEAM_COUNT) - 1, NOT_ASKED = UINT8_MAX };

// An entity that not everyone always knows of.
typedef struct {
    Vec at;
    int16_t slot;
    uint8_t lit_for; // A bit for each Team; NOT_ASKED until it is in someone's view.
} Hidden;

typedef struct {
    Vec at;
    int radius;
    int team;
} Lamp;

struct Perception {
    const Level *level;
    Level overlaid;    // What `level` points to, if its tiles can change,
    TileMask *changed; // and those that had when the light was last counted.
    const View *whole;

    uint8_t *light;    // How many lit lanterns reach each tile; NULL on a level without dark.
    Vec *shining_from; // By slot: the tile from which each lantern of `shining` was counted.
    uint64_t shining[SLOT_WORDS];
    int slot_capacity;
    int words;

    uint64_t landmarks[SLOT_WORDS]; // Known to all, from anywhere.
    uint64_t teams[TEAM_COUNT];     // Players; team-mates always know of each other.
    uint64_t haunters, open_lamps;  // Players too. A haunter senses every open lamp.
    uint64_t pings[TEAM_COUNT][SLOT_WORDS];
    Lamp *lamps; // Torches too.
    int lamp_count, lamp_capacity;
    int lamp_teams; // A bit for each Team that has one.
    Hidden *hidden;
    int hidden_count;
};

// One viewer's place, and the points within the margin from which they might look next.
typedef struct {
    const Level *level;
    Vec at;
    Vec centre;
    int margin;
    int radius; // Of their lamp.
    bool sees_in_dark;
    Vec eyes[EYES_MAX];
    int eye_count; // 0 until first needed.
} Lookout;

Perception *perception_new(const Level *level)
{
    Perception *perception = NEW(Perception);
    perception->changed = level->can_change ? NEW(TileMask) : NULL;
    perception->level = level_overlay(level, perception->changed, &perception->overlaid);
    if (!level->info.is_lit) {
        perception->light = NEW_ARRAY(uint8_t, level->width * level->height);
    }
    return perception;
}

void perception_free(Perception *perception)
{
    if (perception) {
        free(perception->changed);
        free(perception->light);
        free(perception->shining_from);
        free(perception->lamps);
        free(perception->hidden);
        free(perception);
    }
}

static bool light_reaches_tile(const Level *level, Vec from, Vec tile)
{
    static const Vec SAMPLES[] = {{0, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    if (level_blocks(level, tile, BLOCKS_SIGHT)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        Vec point = vec_add(tile_centre(tile), vec_scale(SAMPLES[i], TILE * 3, 8));
        if (vec_within(from, point, LANTERN_RADIUS) && sight_is_clear(level, from, point)) {
            return true;
        }
    }
    return false;
}

static void add_light(Perception *perception, Vec source, int amount)
{
    const Level *level = perception->level;
    int reach = LANTERN_RADIUS / TILE;
    for (int y = source.y - reach; y <= source.y + reach; y++) {
        for (int x = source.x - reach; x <= source.x + reach; x++) {
            if (light_reaches_tile(level, tile_centre(source), (Vec){x, y})) {
                uint8_t *count = &perception->light[y * level->width + x];
                *count = (uint8_t)(*count + amount);
            }
        }
    }
}

// Only a lantern that was lit, put out or moved since the last moment costs anything.
static void update_light(Perception *perception, const View *whole)
{
    uint64_t shining[SLOT_WORDS] = {0};
    FOR_EACH_ENTITY(entity, whole)
    {
        if (entity->type != ENTITY_LANTERN || entity->state != LANTERN_LIT) {
            continue;
        }
        Vec *from = &perception->shining_from[entity->slot];
        bool was_shining = bits_has(perception->shining, entity->slot);
        if (!was_shining || !vec_equal(*from, tile_of(entity->at))) {
            if (was_shining) {
                add_light(perception, *from, -1);
            }
            *from = tile_of(entity->at);
            add_light(perception, *from, 1);
        }
        bits_add(shining, entity->slot);
        bits_remove(perception->shining, entity->slot);
    }
    FOR_EACH_BIT (slot, perception->shining, SLOT_WORDS) {
        add_light(perception, perception->shining_from[slot], -1);
    }
    memcpy(perception->shining, shining, sizeof shining);
}

static bool is_lit(const Perception *perception, Vec point)
{
    const Level *level = perception->level;
    Vec tile = tile_of(point);
    return !perception->light ||
           (level_contains(level, tile) && perception->light[tile.y * level->width + tile.x] > 0);
}

// The teams for which there is light at a point: all by a lantern, and its own by a lamp.
static uint8_t lit_for(const Perception *perception, Vec point)
{
    uint8_t teams = is_lit(perception, point) ? ALL_TEAMS : 0;
    for (int i = 0; i < perception->lamp_count && perception->lamp_teams & ~teams; i++) {
        const Lamp *lamp = &perception->lamps[i];
        if (!(teams >> lamp->team & 1) && vec_within(lamp->at, point, lamp->radius) &&
            sight_is_clear(perception->level, lamp->at, point)) {
            teams |= (uint8_t)(1 << lamp->team);
        }
    }
    return teams;
}

static void add_lamp(Perception *perception, Lamp lamp)
{
    perception->lamps = memory_grow(perception->lamps, perception->lamp_count,
                                    &perception->lamp_capacity, sizeof(Lamp));
    perception->lamps[perception->lamp_count++] = lamp;
    perception->lamp_teams |= 1 << lamp.team;
}

// Players come first in a view.
static void note_players(Perception *perception, const View *whole)
{
    memset(perception->teams, 0, sizeof perception->teams);
    perception->haunters = perception->open_lamps = 0;
    perception->lamp_count = 0;
    perception->lamp_teams = 0;
    FOR_EACH_ENTITY(player, whole)
    {
        if (player->type != ENTITY_PLAYER || !is_player_number(player->slot)) {
            break;
        }
        bits_add(&perception->teams[player->team], player->slot);
        if (player->flags & FLAG_HAUNTER) {
            bits_add(&perception->haunters, player->slot);
        } else if (!(player->flags & FLAG_AWAY)) {
            perception->open_lamps |= (uint64_t) !(player->flags & FLAG_SHUTTERED) << player->slot;
            add_lamp(perception, (Lamp){player->at, lamp_radius(player), player->team});
        }
    }
}

// Effects come last in a view.
static void note_torches(Perception *perception, const View *whole)
{
    for (int i = whole->entity_count - 1; i >= 0 && whole->entities[i].type == ENTITY_EFFECT; i--) {
        const EntityState *effect = &whole->entities[i];
        if (effect->variant == EFFECT_TORCH) {
            add_lamp(perception, (Lamp){effect->at, TORCH_RADIUS, effect->team});
        }
    }
}

static bool is_landmark(const EntityState *entity)
{
    return entity->type == ENTITY_LANTERN || entity->type == ENTITY_DEN ||
           entity->type == ENTITY_KEEPER || entity->type == ENTITY_HAZARD ||
           entity->type == ENTITY_LEVER || entity->type == ENTITY_MIRROR ||
           (entity->flags & FLAG_MARKED);
}

static void make_room(Perception *perception, int slots)
{
    perception->words = BIT_WORDS(slots);
    if (slots > perception->slot_capacity) {
        perception->slot_capacity = perception->words * 64;
        perception->hidden =
            memory_resize(perception->hidden, perception->slot_capacity, sizeof(Hidden));
        perception->shining_from =
            memory_resize(perception->shining_from, perception->slot_capacity, sizeof(Vec));
    }
}

// A hedge that is gone lets light through, so every lantern is counted afresh.
static void follow_tiles(Perception *perception, const TileMask *changed)
{
    const Level *level = perception->level;
    if (!perception->changed || !changed ||
        memcmp(perception->changed, changed, level_mask_size(level)) == 0) {
        return;
    }
    *perception->changed = *changed;
    if (perception->light) {
        memset(perception->light, 0, (size_t)level->width * level->height);
        memset(perception->shining, 0, sizeof perception->shining);
    }
}

void perception_update(Perception *perception, const View *whole)
{
    perception->whole = whole;
    follow_tiles(perception, view_mask(whole, MASK_CHANGED));
    make_room(perception, whole->entity_count ? view_end(whole)[-1].slot + 1 : 0);
    if (perception->light) {
        update_light(perception, whole);
    }
    memset(perception->landmarks, 0, perception->words * sizeof(uint64_t));
    memset(perception->pings, 0, sizeof perception->pings);
    perception->hidden_count = 0;
    note_players(perception, whole);
    note_torches(perception, whole);
    FOR_EACH_ENTITY(entity, whole)
    {
        if (is_landmark(entity)) {
            bits_add(perception->landmarks, entity->slot);
        } else if (entity->type == ENTITY_PING) {
            bits_add(perception->pings[entity->team], entity->slot);
        } else if (!(entity->flags & FLAG_HAUNTER)) {
            bool shines = entity->flags & FLAG_SPOTTED || entity->type == ENTITY_EFFECT;
            uint8_t teams = shines ? ALL_TEAMS : NOT_ASKED;
            perception->hidden[perception->hidden_count++] =
                (Hidden){entity->at, (int16_t)entity->slot, teams};
        }
    }
}

static Lookout lookout_of(const Level *level, const EntityState *viewer, int margin)
{
    // A client opens its shutter before the server hears of it, and nothing may pop in then.
    EntityState soon = *viewer;
    soon.flags &= margin > 0 ? ~FLAG_SHUTTERED : FLAGS_ALL;
    return (Lookout){.level = level,
                     .at = viewer->at,
                     .centre = sight_view_centre(level, viewer->at),
                     .margin = margin,
                     .radius = lamp_radius(&soon),
                     .sees_in_dark = viewer->flags & FLAG_HAUNTER};
}

// An eye never goes through a wall, or a thin one would hide nothing.
static void place_eyes(Lookout *lookout)
{
    lookout->eyes[lookout->eye_count++] = lookout->at;
    for (int angle = 0; angle < ANGLE_STEPS; angle += ANGLE_STEPS / (EYES_MAX - 1)) {
        for (int reach = lookout->margin; reach >= TILE / 4; reach /= 2) {
            Vec eye = vec_add(lookout->at, vec_from_angle(angle, reach));
            if (sight_is_clear(lookout->level, lookout->at, eye)) {
                lookout->eyes[lookout->eye_count++] = eye;
                break;
            }
        }
    }
}

static bool lamp_reaches(Lookout *lookout, Vec point)
{
    if (!vec_within(lookout->at, point, lookout->radius + lookout->margin)) {
        return false;
    }
    if (lookout->eye_count == 0) {
        place_eyes(lookout);
    }
    for (int i = 0; i < lookout->eye_count; i++) {
        Vec eye = lookout->eyes[i];
        if (vec_within(eye, point, lookout->radius) && sight_is_clear(lookout->level, eye, point)) {
            return true;
        }
    }
    return false;
}

static inline bool is_in_view(const Lookout *lookout, Vec point)
{
    return abs(point.x - lookout->centre.x) <= VIEW_WIDTH / 2 + lookout->margin &&
           abs(point.y - lookout->centre.y) <= VIEW_HEIGHT / 2 + lookout->margin;
}

// Of a point in view. Without a margin, their own lamp has been counted among those that light it.
static inline bool lookout_sees(Lookout *lookout, Vec point, bool is_point_lit)
{
    return is_point_lit || lookout->sees_in_dark ||
           (lookout->margin > 0 && lamp_reaches(lookout, point));
}

// Unlike the rest, a haunter is never told of from round a corner: it is meant to pop in.
static uint64_t haunters_seen(const Perception *perception, const EntityState *self,
                              Lookout *lookout)
{
    Exposure needed = self->state == AVATAR_DOWN ? EXPOSURE_LAMP : EXPOSURE_LANTERN;
    int margin = min_int(lookout->margin, HAUNTER_MARGIN);
    uint64_t seen = 0;
    FOR_EACH_BIT (slot, &perception->haunters, 1) {
        const EntityState *haunter = view_find(perception->whole, slot);
        if (is_in_view(lookout, haunter->at) &&
            haunter_exposure(perception->level, perception->whole, haunter, margin) >= needed) {
            bits_add(&seen, slot);
        }
    }
    return seen;
}

uint64_t perception_haunters(const Perception *perception)
{
    return perception->haunters;
}

void perception_slots(const Perception *perception, int viewer, int margin, uint64_t *slots)
{
    for (int word = 0; word < perception->words; word++) {
        slots[word] |= perception->landmarks[word];
    }
    const EntityState *self = view_find(perception->whole, viewer);
    if (!self) {
        return;
    }
    slots[0] |= perception->teams[self->team];
    for (int word = 0; word < perception->words; word++) {
        slots[word] |= perception->pings[self->team][word];
    }
    Lookout lookout = lookout_of(perception->level, self, margin);
    if (perception->haunters) {
        slots[0] |= self->flags & FLAG_HAUNTER ? perception->open_lamps
                                               : haunters_seen(perception, self, &lookout);
    }
    for (int i = 0; i < perception->hidden_count; i++) {
        Hidden *hidden = &perception->hidden[i];
        if (bits_has(slots, hidden->slot) || !is_in_view(&lookout, hidden->at)) {
            continue;
        }
        if (hidden->lit_for == NOT_ASKED) {
            hidden->lit_for = lit_for(perception, hidden->at);
        }
        if (lookout_sees(&lookout, hidden->at, hidden->lit_for >> self->team & 1)) {
            bits_add(slots, hidden->slot);
        }
    }
}

bool perception_reaches(const Perception *perception, int viewer, int margin, Vec point)
{
    const EntityState *self = view_find(perception->whole, viewer);
    if (!self) {
        return false;
    }
    Lookout lookout = lookout_of(perception->level, self, margin);
    return is_in_view(&lookout, point) &&
           lookout_sees(&lookout, point, lit_for(perception, point) >> self->team & 1);
}

void perception_view(const Perception *perception, int viewer, View *view)
{
    uint64_t slots[SLOT_WORDS] = {0};
    perception_slots(perception, viewer, 0, slots);
    view_begin_from(view, perception->whole);
    view->viewer = viewer;
    FOR_EACH_ENTITY(entity, perception->whole)
    {
        if (bits_has(slots, entity->slot)) {
            *view_add_entity(view) = *entity;
        }
    }
}
