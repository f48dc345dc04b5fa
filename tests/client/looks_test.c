// Every kind, variant, state, event and theme has a look of its own, and all of the art loads.
#include <glob.h>

#include "client/layers/paint/art_list.h"
#include "client/layers/state/scene_state.h"
#include "common/base/file.h"
#include "tests/client/studio.h"
#include "tests/support/test.h"

static const Vec SPOT = {3, 4};

typedef struct {
    uint64_t pictures[256];
    int count;
} Album;

static bool album_add_new(Album *album, uint64_t picture)
{
    for (int i = 0; i < album->count; i++) {
        if (album->pictures[i] == picture) {
            return false;
        }
    }
    assert_true(album->count < COUNT_OF(album->pictures));
    album->pictures[album->count++] = picture;
    return true;
}

// The maze only slows these tests down.
static Studio *without_maze(void **state)
{
    Studio *studio = *state;
    scene_remove_layer(studio->scene, LAYER_FLOOR);
    scene_remove_layer(studio->scene, LAYER_WALLS);
    scene_remove_layer(studio->scene, LAYER_LIGHT);
    scene_hide_interface(studio->scene, true);
    return studio;
}

static void every_state_of_every_variant_looks_different_from_its_others(void **state)
{
    Studio *studio = without_maze(state);
    uint64_t empty = studio_shoot(studio);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        Figure *figure = studio_add(studio, kind, SPOT);
        for (figure->variant = 0; figure->variant < kind_variant_count(kind); figure->variant++) {
            Album album = {{empty}, 1};
            for (figure->state = 0; figure->state < kind_state_count(kind); figure->state++) {
                if (!album_add_new(&album, studio_shoot(studio))) {
                    fail_msg("%s %d has no look for state %d", kind_name(kind), figure->variant,
                             figure->state);
                }
            }
        }
        studio_remove(studio);
    }
}

static void every_kind_and_variant_looks_different(void **state)
{
    Studio *studio = without_maze(state);
    Album album = {0};
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        Figure *figure = studio_add(studio, kind, SPOT);
        figure->progress = PROGRESS_FULL / 2;
        for (figure->variant = 0; figure->variant < kind_variant_count(kind); figure->variant++) {
            if (!album_add_new(&album, studio_shoot(studio))) {
                fail_msg("%s has no look for variant %d", kind_name(kind), figure->variant);
            }
        }
        studio_remove(studio);
    }
}

static void every_flag_and_facing_shows_on_a_player(void **state)
{
    Studio *studio = without_maze(state);
    Album album = {0};
    Figure *player = studio_add(studio, KIND_PLAYER, SPOT);
    studio->input.is_motion_reduced = true;
    for (player->aim = 0; player->aim < ANGLE_STEPS; player->aim += ANGLE_STEPS / 8) {
        assert_true(album_add_new(&album, studio_shoot(studio)));
    }
    player->aim = 0;
    for (player->flags = 1; player->flags < FLAGS_ALL; player->flags *= 2) {
        assert_true(album_add_new(&album, studio_shoot(studio)));
    }
}

static void the_teams_differ_in_shape(void **state)
{
    Studio *studio = *state;
    Album album = {0};
    for (Team team = 0; team < TEAM_COUNT; team++) {
        const char *parts[] = {team_look(team)->hat, team_look(team)->lantern,
                               team_look(team)->emblem};
        for (int i = 0; i < COUNT_OF(parts); i++) {
            assert_true(album_add_new(&album, studio_silhouette(studio, parts[i])));
        }
    }
}

static void every_event_has_an_effect(void **state)
{
    Studio *studio = without_maze(state);
    uint64_t quiet = studio_shoot(studio);
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        view_add_event(&studio->view, &(Event){type, NO_SLOT, NO_SLOT, tile_centre(SPOT), 0});
        if (studio_shoot(studio) == quiet) {
            fail_msg("%s has no effect", event_name(type));
        }
    }
}

static void every_theme_looks_different_and_an_unknown_one_is_the_first(void **state)
{
    Studio *studio = *state;
    Album album = {0};
    for (int i = 0; i < LEVEL_THEMES; i++) {
        snprintf(studio->level->info.theme, LEVEL_WORD_SIZE, "%s", theme_at(i)->name);
        assert_true(album_add_new(&album, studio_shoot(studio)));
    }
    assert_true(album.count >= 3);
    snprintf(studio->level->info.theme, LEVEL_WORD_SIZE, "../moor");
    assert_true(studio_shoot(studio) == album.pictures[0]);
}

typedef struct {
    Studio *studio;
    uint64_t blank;
    char names[1 << 13];
} Listing;

static void check_and_note(void *context, const char *name)
{
    Listing *listing = context;
    if (studio_silhouette(listing->studio, name) == listing->blank) {
        fail_msg("%s draws nothing", name);
    }
    size_t length = strlen(listing->names);
    snprintf(listing->names + length, sizeof listing->names - length, "/%s.svg\n", name);
}

// Menus and cut scenes have a few whole pictures of their own among these folders.
static bool is_for_menus(const char *file)
{
    for (int i = 0; i < kind_variant_count(KIND_GHOST); i++) {
        if (strcmp(file, short_text("/ghost/%s.svg", kind_variant_name(KIND_GHOST, i)).text) == 0) {
            return true;
        }
    }
    return strcmp(file, "/player/lamplighter.svg") == 0 || strstr(file, "/story/");
}

static void the_list_of_art_is_the_art_on_disk_and_all_of_it_draws(void **state)
{
    Listing listing = {.studio = *state, .blank = studio_silhouette(*state, NULL)};
    scene_list_art(check_and_note, &listing);

    Path folder = path_of_data("art");
    glob_t found;
    assert_int_equal(glob(path_join(folder.text, "*/*.svg").text, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *file = found.gl_pathv[i] + strlen(folder.text);
        if (!strstr(listing.names, file) && !is_for_menus(file)) {
            fail_msg("%s is not listed", file);
        }
    }
    globfree(&found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(every_state_of_every_variant_looks_different_from_its_others),
        STUDIO_TEST(every_kind_and_variant_looks_different),
        STUDIO_TEST(every_flag_and_facing_shows_on_a_player),
        STUDIO_TEST(the_teams_differ_in_shape),
        STUDIO_TEST(every_event_has_an_effect),
        STUDIO_TEST(every_theme_looks_different_and_an_unknown_one_is_the_first),
        STUDIO_TEST(the_list_of_art_is_the_art_on_disk_and_all_of_it_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
