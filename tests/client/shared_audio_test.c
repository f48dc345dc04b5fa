// What several players of one screen hear is played once.
#include "client/audio/shared_audio.h"
#include "client/audio/sounds.h"
#include "tests/support/test.h"

enum { GHOST = 100, SPACING = 10 * TILE };

// Four players in a row, from left to right.
typedef struct {
    Level level;
    EntityState players[4];
    View views[4];
    GameAudio game_audio[4];
    Listener listeners[4];
    SharedAudio shared;
    Cue last;
} Speakers;

static void speakers_start(Speakers *speakers)
{
    *speakers = (Speakers){.level = {.width = 100, .height = 100}};
    for (int i = 0; i < 4; i++) {
        speakers->players[i] = (EntityState){.slot = i, .at = {i * SPACING, 0}};
        speakers->views[i] = (View){.level = &speakers->level,
                                    .viewer = i,
                                    .entities = speakers->players,
                                    .entity_count = 4};
        speakers->listeners[i] = (Listener){&speakers->game_audio[i], &speakers->views[i]};
    }
}

// The views in `views`, a bit each, bring the event one after another. Returns how often it sounds.
static int count_sounds(Speakers *speakers, Event event, unsigned views)
{
    int sounds = 0;
    for (int i = 0; i < 4; i++) {
        speakers->views[i].tick += i;
        Cue cue = views >> i & 1
                      ? shared_audio_cue(&speakers->shared, speakers->listeners, 4, i, &event)
                      : (Cue){.sound = NO_SOUND};
        if (cue.sound != NO_SOUND) {
            speakers->last = cue;
            sounds++;
        }
    }
    return sounds;
}

static void what_all_hear_sounds_once_and_as_the_nearest_hears_it(void **state)
{
    (void)state;
    Speakers speakers;
    speakers_start(&speakers);
    Event lunge = {EVENT_GHOST_LUNGE, GHOST, NO_SLOT, {3 * SPACING + TILE, 0}, 0};

    assert_int_equal(count_sounds(&speakers, lunge, 0xF), 1);
    assert_true(speakers.last.distance < 0.2F);
}

static void the_same_thing_twice_sounds_twice(void **state)
{
    (void)state;
    Speakers speakers;
    speakers_start(&speakers);
    Event lunge = {EVENT_GHOST_LUNGE, GHOST, NO_SLOT, {0, 0}, 0};

    assert_int_equal(count_sounds(&speakers, lunge, 0x6), 1);
    assert_int_equal(count_sounds(&speakers, lunge, 0x6), 1);
    speakers.views[3].tick += TICK_RATE;
    assert_int_equal(count_sounds(&speakers, lunge, 0x8), 1);
}

static void a_players_own_deeds_and_hurts_sound_once_at_full_strength(void **state)
{
    (void)state;
    Speakers speakers;
    speakers_start(&speakers);

    assert_int_equal(count_sounds(&speakers, (Event){EVENT_DASH, 2, NO_SLOT, {0, 0}, 0}, 0xF), 1);
    assert_true(speakers.last.distance == 0);
    assert_int_equal(count_sounds(&speakers, (Event){EVENT_HIT, GHOST, 3, {0, 0}, 0}, 0xF), 1);
    assert_int_equal(speakers.last.sound, SOUND_HURT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_all_hear_sounds_once_and_as_the_nearest_hears_it),
        cmocka_unit_test(the_same_thing_twice_sounds_twice),
        cmocka_unit_test(a_players_own_deeds_and_hurts_sound_once_at_full_strength),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
