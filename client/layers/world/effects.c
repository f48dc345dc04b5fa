#include "client/layers/world/effects.h"

#include "client/layers/world/camera.h"
#include "client/layers/world/charm_look.h"
#include "client/layers/world/light.h"
#include "client/layers/world/objects.h"
#include "client/layers/world/particles.h"
#include "common/defs/mode.h"

// TEAM stands for the flame colour of the team in the event's value.
enum {
    TEAM = 0,
    GOLD = 0xFFD35C,
    PALE = 0xFFF3D6,
    DUST = 0xD9CCD0,
    BLOOD = 0xFF5D73,
    STEEL = 0xCFE0FF,
    SPIRIT = 0xA8DCFF,
    DREAD = 0xFF4D79,
    SMOKE = 0x8884B8,
    MINT = 0x8CF0B4,
    TWIN = 0x7CF0D8,
    FIRE = 0xFF9A3C,
};

enum { BURSTS_MAX = 5 };

// `count` particles alike. They fly apart at up to `speed`, or start `gap` seconds after each
// other.
typedef struct {
    void (*draw)(const Scene *scene, const Particle *particle, Point at);
    const char *art;
    uint32_t paint;
    int size, count;
    float life, speed, fall, gap;
} Burst;

#define SPECKS(name, colour, many, how_fast, pull, seconds)                          \
    {                                                                                \
        particle_draw_speck, "fx/" name, colour, .count = (many), .life = (seconds), \
                                                 .speed = (how_fast), .fall = (pull) \
    }
#define FLASH(name, colour, growth, seconds)                                           \
    {                                                                                  \
        particle_draw_flash, "fx/" name, colour, growth, .count = 1, .life = (seconds) \
    }
#define RINGS(colour, radius, many, seconds)                                  \
    {                                                                         \
        particle_draw_ring, NULL, colour, radius, many, seconds, .gap = 0.14F \
    }

typedef enum {
    SEEN_IN_LIGHT,
    SEEN_IN_DARK,
    SEEN_AT_VIEWER, // News for the whole room, which has no place of its own.
} Seen;

typedef struct {
    Burst bursts[BURSTS_MAX];
    float height; // Above the floor.
    Seen seen;
    bool flashes_target;
    bool shows_value;
    // These two are felt only by whoever did it or suffered it, unless it is seen at the viewer.
    float shake;
    uint32_t wash; // Not by whoever did it.
    bool is_felt_by_all;
} Effect;

static const Effect EFFECTS[EVENT_TYPE_COUNT] = {
    [EVENT_HEDGE_BURNT] = {{FLASH("halo", FIRE, 0, 0.6F),
                            {particle_draw_flash, "lantern/flame", FIRE, 220, .count = 1,
                             .life = 0.6F, .fall = -60},
                            SPECKS("spark", FIRE, 4, 110, -320, 0.7F),
                            SPECKS("puff", SMOKE, 2, 50, -120, 0.9F)},
                           .seen = SEEN_IN_DARK},
    [EVENT_GATE_OPENED] = {{{particle_draw_flash, "tile/gate", .count = 1, .life = 0.8F,
                             .fall = -160},
                            RINGS(MINT, 44, 1, 0.5F)},
                           .seen = SEEN_IN_DARK},
    [EVENT_MIRROR_TURNED] = {{SPECKS("spark", PALE, 4, 120, -80, 0.4F)}, .height = 16},
    [EVENT_GUST] = {{SPECKS("mote", STEEL, 10, 260, 0, 0.7F)}, .seen = SEEN_AT_VIEWER},
    [EVENT_TOLL] = {{RINGS(DREAD, 260, 3, 1.1F)}, .height = 24, .seen = SEEN_IN_DARK},
    [EVENT_GOAL_ADVANCED] = {{FLASH("rays", MINT, 30, 0.8F), RINGS(MINT, 140, 2, 0.7F)},
                             .height = 24,
                             .seen = SEEN_IN_DARK},
    [EVENT_DASH] = {{SPECKS("puff", DUST, 4, 90, -40, 0.4F)}, .height = -8},
    [EVENT_WIND_UP] = {{SPECKS("mote", PALE, 1, 60, -90, 0.25F)}, .height = 14},
    [EVENT_STRIKE] = {{SPECKS("puff", DUST, 1, 60, 0, 0.25F)}, .height = -9},
    [EVENT_GHOST_WARNING] = {{RINGS(DREAD, 64, 1, 0.4F)}, .height = 10},
    [EVENT_GHOST_LUNGE] = {{SPECKS("puff", SPIRIT, 6, 130, 0, 0.4F)}, .height = 8},
    [EVENT_GHOST_CALL] = {{RINGS(DREAD, 130, 3, 0.8F),
                           {particle_draw_flash, "mark/alarm", .size = 30, .count = 1, .life = 0.9F,
                            .fall = -420}},
                          .height = 22,
                          .seen = SEEN_IN_DARK},
    [EVENT_GHOST_TRICK] = {{RINGS(SPIRIT, 70, 2, 0.5F), SPECKS("puff", SPIRIT, 8, 200, -80, 0.5F)},
                           .height = 10},
    [EVENT_BOSS_ROARS] = {{RINGS(DREAD, 520, 3, 1.2F), SPECKS("puff", SMOKE, 22, 520, -60, 1.2F)},
                          .height = 20,
                          .seen = SEEN_IN_DARK,
                          .shake = 9,
                          .wash = 0xB02868,
                          .is_felt_by_all = true},
    [EVENT_WARD_CRACKED] = {{FLASH("impact", PALE, 110, 0.25F),
                             SPECKS("shard", STEEL, 12, 380, 420, 0.8F)},
                            .height = 24,
                            .seen = SEEN_IN_DARK,
                            .flashes_target = true,
                            .shake = 4},
    [EVENT_BOSS_EXPOSED] = {{FLASH("rays", GOLD, 70, 0.6F), RINGS(GOLD, 220, 2, 0.7F),
                             SPECKS("shard", PALE, 24, 560, 420, 1)},
                            .height = 24,
                            .seen = SEEN_IN_DARK,
                            .shake = 5,
                            .is_felt_by_all = true},
    [EVENT_BOSS_WOUNDED] = {{FLASH("impact", GOLD, 60, 0.2F),
                             SPECKS("spark", GOLD, 9, 380, 120, 0.5F)},
                            .height = 20,
                            .seen = SEEN_IN_DARK,
                            .flashes_target = true,
                            .shake = 3},
    [EVENT_BOSS_BEATEN] = {{FLASH("impact", PALE, 200, 0.4F), RINGS(PALE, 300, 8, 1.6F)},
                           .height = 24,
                           .seen = SEEN_IN_DARK,
                           .shake = 8,
                           .is_felt_by_all = true},
    [EVENT_BOSS_FELL] = {{FLASH("rays", PALE, 140, 1.1F), RINGS(GOLD, 700, 3, 1.4F),
                          SPECKS("spark", GOLD, 50, 900, 80, 1.8F),
                          SPECKS("mote", PALE, 40, 420, -160, 2.6F)},
                         .height = 24,
                         .seen = SEEN_IN_DARK,
                         .shake = 10,
                         .wash = 0xFFE8B0,
                         .is_felt_by_all = true},
    [EVENT_HAZARD_WARNING] = {{RINGS(DREAD, 30, 1, 0.3F)}, .seen = SEEN_IN_DARK},
    [EVENT_HAZARD_STRIKES] = {{SPECKS("shard", DUST, 5, 220, 420, 0.5F)}, .seen = SEEN_IN_DARK},
    [EVENT_GHOST_STUNNED] = {{FLASH("impact", GOLD, 0, 0.2F),
                              SPECKS("spark", GOLD, 7, 200, 0, 0.5F)},
                             .height = 12,
                             .flashes_target = true,
                             .shake = 2},
    [EVENT_GHOST_SCATTERED] = {{SPECKS("puff", SPIRIT, 12, 240, -120, 0.7F),
                                FLASH("impact", SPIRIT, 30, 0.22F)},
                               .height = 10,
                               .flashes_target = true,
                               .shake = 4},
    [EVENT_GHOST_CAUGHT] = {{SPECKS("puff", SPIRIT, 8, 220, -120, 0.6F),
                             SPECKS("spark", GOLD, 10, 280, 0, 0.7F), RINGS(PALE, 60, 1, 0.4F)},
                            .height = 10,
                            .shows_value = true,
                            .shake = 4},
    [EVENT_HIT] = {{FLASH("impact", BLOOD, 0, 0.18F), SPECKS("spark", BLOOD, 6, 240, 200, 0.45F)},
                   .height = 8,
                   .flashes_target = true,
                   .shake = 6,
                   .wash = 0xFF3048},
    [EVENT_BLOCK] = {{FLASH("impact", STEEL, -30, 0.15F), SPECKS("spark", STEEL, 5, 260, 0, 0.3F)},
                     .height = 6,
                     .shake = 2},
    [EVENT_BASH] = {{FLASH("impact", GOLD, 10, 0.18F), SPECKS("puff", DUST, 4, 180, 0, 0.35F)},
                    .height = 6,
                    .flashes_target = true,
                    .shake = 5},
    [EVENT_PARRY] = {{FLASH("spark", PALE, 160, 0.22F), SPECKS("spark", GOLD, 5, 280, 0, 0.3F)},
                     .shake = 2},
    [EVENT_ARMOUR_BROKEN] = {{FLASH("impact", STEEL, 0, 0.18F),
                              SPECKS("shard", STEEL, 9, 250, 420, 0.6F)},
                             .height = 8,
                             .flashes_target = true,
                             .shake = 5},
    [EVENT_ARROW_STOPPED] = {.bursts = {SPECKS("shard", 0xD99550, 3, 120, 260, 0.35F)}},
    [EVENT_BOUNCE] = {{SPECKS("puff", DUST, 4, 140, 0, 0.3F)}, .shake = 2},
    [EVENT_EMBER] = {.bursts = {SPECKS("spark", GOLD, 2, 100, -420, 0.4F)}},
    [EVENT_PICKUP] = {{RINGS(PALE, 36, 1, 0.35F), SPECKS("spark", PALE, 7, 160, -140, 0.55F)},
                      .height = 4},
    [EVENT_CHEST_OPENED] = {{FLASH("rays", GOLD, -20, 0.6F),
                             SPECKS("shard", GOLD, 14, 260, 260, 0.9F),
                             SPECKS("spark", PALE, 8, 160, -220, 0.9F)},
                            .height = 8,
                            .shows_value = true,
                            .shake = 2},
    [EVENT_CHEST_LOCKED] = {{{particle_draw_flash, "item/key", .count = 1, .life = 1,
                              .fall = -110}},
                            .height = 24,
                            .flashes_target = true},
    [EVENT_RESPAWN] = {{RINGS(PALE, 40, 1, 0.4F), SPECKS("mote", PALE, 7, 120, -300, 0.7F)},
                       .flashes_target = true},
    [EVENT_DOWN] = {{SPECKS("puff", SMOKE, 7, 170, -60, 0.6F),
                     {particle_draw_flash, "hud/down", .count = 1, .life = 0.9F, .fall = -200}},
                    .height = 8,
                    .shake = 9,
                    .wash = 0xFF3048},
    [EVENT_REVIVED] = {{RINGS(MINT, 60, 2, 0.5F), SPECKS("spark", MINT, 12, 170, -260, 0.9F)},
                       .flashes_target = true},
    [EVENT_LANTERN_LIT] = {{FLASH("rays", TEAM, 30, 0.7F), RINGS(PALE, 190, 1, 0.75F),
                            RINGS(TEAM, 110, 1, 0.9F), SPECKS("spark", GOLD, 18, 480, 70, 1.1F),
                            SPECKS("mote", TEAM, 22, 330, -110, 2)},
                           .height = 24,
                           .seen = SEEN_IN_DARK,
                           .flashes_target = true,
                           .shake = 3},
    [EVENT_LANTERN_OUT] = {{SPECKS("puff", SMOKE, 9, 70, -240, 1.3F), RINGS(SMOKE, 70, 1, 0.5F)},
                           .height = 26,
                           .seen = SEEN_IN_DARK},
    [EVENT_SNUFFING] = {{RINGS(SPIRIT, 80, 3, 0.9F)}, .height = 22, .seen = SEEN_IN_DARK},
    [EVENT_FLARE] = {{FLASH("rays", 0xFF8AA0, 60, 0.6F), RINGS(PALE, 330, 2, 0.7F),
                      SPECKS("spark", 0xFF8AA0, 26, 800, 0, 1)},
                     .height = 8,
                     .seen = SEEN_AT_VIEWER,
                     .shake = 6,
                     .wash = 0xFFF0F4},
    [EVENT_KEEPER_SAYS] = {{SPECKS("mote", MINT, 4, 70, -120, 0.9F)},
                           .height = 32,
                           .seen = SEEN_IN_DARK},
    [EVENT_MISSION_STARTED] = {{RINGS(GOLD, 80, 2, 0.6F)}, .seen = SEEN_AT_VIEWER},
    [EVENT_MISSION_DONE] = {{RINGS(GOLD, 120, 2, 0.7F), SPECKS("spark", GOLD, 22, 380, 60, 1.2F)},
                            .height = 10,
                            .seen = SEEN_AT_VIEWER},
    [EVENT_FIELD_CLEARED] = {{RINGS(GOLD, 300, 2, 0.9F), SPECKS("spark", GOLD, 30, 800, 60, 1.3F)},
                             .seen = SEEN_AT_VIEWER,
                             .shows_value = true,
                             .shake = 4,
                             .wash = 0xFFE8B0},
    [EVENT_ENDED] = {{RINGS(PALE, 360, 2, 1.2F)}, .seen = SEEN_AT_VIEWER, .shake = 4},
    [EVENT_SHUTTER] = {{SPECKS("puff", SMOKE, 4, 60, -120, 0.5F)}, .height = 4},
    [EVENT_FLASH] = {{FLASH("rays", PALE, 70, 0.35F),
                      RINGS(PALE, FLASH_RADIUS *TILE_SIDE / TILE, 2, 0.4F),
                      SPECKS("spark", PALE, 14, 700, 0, 0.5F)},
                     .height = 6,
                     .shake = 3},
    [EVENT_PING] = {{RINGS(PALE, 56, 2, 0.45F)}, .seen = SEEN_IN_DARK},
    [EVENT_TWIN_KINDLED] = {{RINGS(TWIN, 110, 2, 0.7F), SPECKS("spark", TWIN, 12, 320, 0, 0.8F)},
                            .height = 24,
                            .seen = SEEN_IN_DARK,
                            .flashes_target = true},
    [EVENT_TWIN_FADED] = {{SPECKS("puff", TWIN, 6, 70, -240, 1)},
                          .height = 26,
                          .seen = SEEN_IN_DARK},
    [EVENT_FLAME_TAKEN] = {{RINGS(FIRE, 50, 1, 0.4F), SPECKS("spark", FIRE, 10, 170, -320, 0.7F)},
                           .height = 16},
    [EVENT_FLAME_LOST] = {{SPECKS("puff", SMOKE, 7, 80, -240, 1),
                           SPECKS("spark", FIRE, 8, 200, 420, 0.6F)},
                          .height = 16},
    [EVENT_HOWL] = {{RINGS(DREAD, 620, 3, 1.4F)},
                    .seen = SEEN_AT_VIEWER,
                    .shake = 9,
                    .wash = 0xB02868},
    [EVENT_GHOST_RISES] = {{RINGS(SPIRIT, 40, 2, 0.7F), SPECKS("puff", SPIRIT, 8, 80, -260, 1)},
                           .height = -8},
    [EVENT_BUMPED] = {{FLASH("impact", GOLD, 50, 0.2F), RINGS(0xF783BE, 54, 1, 0.35F),
                       SPECKS("spark", GOLD, 6, 300, 0, 0.4F)},
                      .shake = 3},
    [EVENT_CHARM] = {.seen = SEEN_IN_DARK}, // Each charm has its own; see charm_look.c.
    [EVENT_EFFECT_BURST] = {{FLASH("impact", FIRE, 60, 0.25F), RINGS(FIRE, 80, 1, 0.4F),
                             SPECKS("spark", GOLD, 12, 380, 0, 0.5F)},
                            .seen = SEEN_IN_DARK},
    [EVENT_POUNCE] = {{RINGS(HAUNTER_PAINT, 56, 1, 0.3F)}, .height = 12},
    [EVENT_PASS] = {{SPECKS("mote", HAUNTER_PAINT, 12, 160, -60, 0.8F),
                     RINGS(HAUNTER_PAINT, 40, 2, 0.5F)},
                    .height = 10},
    [EVENT_PACK_CALLED] = {{SPECKS("mote", SPIRIT, 14, 300, 0, 0.9F)},
                           .seen = SEEN_AT_VIEWER,
                           .shake = 2},
    [EVENT_FELL_IN] = {{RINGS(SMOKE, 44, 2, 0.6F), SPECKS("shard", SMOKE, 8, 150, 300, 0.6F)},
                       .shake = 5},
};

// Between sides, where respawns never stop, the small one above is enough.
static const Effect RESPAWN_BURST = {{FLASH("rays", PALE, 50, 0.5F),
                                      RINGS(PALE, BURST_RADIUS *TILE_SIDE / TILE, 3, 0.6F),
                                      SPECKS("spark", MINT, 20, 800, 0, 0.7F)},
                                     .height = 8,
                                     .flashes_target = true,
                                     .shake = 4};

static void throw_burst(Particles *particles, const Burst *burst, Point at, uint32_t team_paint)
{
    float first_turn = particles_random(particles);
    for (int i = 0; i < burst->count; i++) {
        float turn = first_turn + (float)i / (float)burst->count;
        float vigour = burst->speed > 0 ? mix(0.45F, 1, particles_random(particles)) : 1;
        particles_add(particles,
                      (Particle){.draw = burst->draw,
                                 .art = burst->art,
                                 .paint = burst->paint == TEAM ? team_paint : burst->paint,
                                 .size = burst->size,
                                 .at = at,
                                 .velocity = point_towards(turn * FULL_TURN, burst->speed * vigour),
                                 .fall = burst->fall,
                                 .age = -burst->gap * (float)i,
                                 .life = burst->life * mix(0.5F, 1, vigour)});
    }
}

// An effect must not give away what the dark hides.
static bool is_seen(const Scene *scene, const Effect *effect, const Event *event, Vec at)
{
    const EntityState *subject =
        view_find(&scene->view, event->target == NO_SLOT ? event->actor : event->target);
    return camera_covers(&scene->round.camera, at, 3 * TILE_SIDE) &&
           (effect->seen != SEEN_IN_LIGHT || light_visibility(scene, at) > 0 ||
            (subject && entity_is_friend(scene, subject)));
}

static void be_felt(Scene *scene, const Effect *effect, const Event *event)
{
    int viewer = scene->self ? scene->self->slot : SLOTS_MAX;
    bool has_suffered =
        effect->is_felt_by_all || effect->seen == SEEN_AT_VIEWER || event->target == viewer;
    if (has_suffered || event->actor == viewer) {
        camera_shake(&scene->round.camera, has_suffered ? effect->shake : fminf(effect->shake, 3));
    }
    if (has_suffered && effect->wash && !scene->is_motion_reduced) {
        light_wash(&scene->round.lighting, effect->wash);
    }
}

void effect_play(Scene *scene, const Event *event)
{
    if (!event_is_for(event, scene->view.viewer)) {
        return;
    }
    bool is_burst = event->type == EVENT_RESPAWN && mode_at(scene->view.mode)->has_lives;
    const Effect *effect = is_burst ? &RESPAWN_BURST : &EFFECTS[event->type];
    Particles *particles = &scene->round.particles;
    Vec place = event->at;
    if (effect->seen == SEEN_AT_VIEWER) {
        place = scene->self ? scene->self->at : scene->round.camera.centre;
    }
    if (!is_seen(scene, effect, event, place)) {
        return;
    }
    be_felt(scene, effect, event);
    charm_play(scene, event);
    if (effect->flashes_target && !scene->is_motion_reduced) {
        cast_flash(&scene->round.cast, event->target);
    }
    Point at = point_moved(camera_ground(place), 0, -effect->height);
    for (int i = 0; i < BURSTS_MAX; i++) {
        throw_burst(particles, &effect->bursts[i], at, team_look(event->value)->flame);
    }
    if (effect->shows_value && event->value > 0) {
        particles_add(particles, (Particle){.draw = particle_draw_number,
                                            .size = event->value,
                                            .at = point_moved(at, 0, -24),
                                            .fall = -150,
                                            .life = 1.2F});
    }
}
