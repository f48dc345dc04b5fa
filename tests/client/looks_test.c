// Every kind, variant, state, event and theme has a look of its own, and all of the art loads.
#include <glob.h>

#include "client/layers/paint/art_list.h"
#include "client/layers/paint/outfit.h"
#include "client/layers/state/scene_state.h"
#include "common/platform/file.h"
#include "tests/client/test_scene.h"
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
static TestScene *without_maze(void **state)
{
    TestScene *test_scene = *state;
    scene_remove_layer(test_scene->scene, LAYER_MAZE);
    scene_remove_layer(test_scene->scene, LAYER_LIGHT);
    scene_hide_interface(test_scene->scene, true);
    return test_scene;
}

static void every_state_of_every_variant_looks_different_from_its_others(void **state)
{
    TestScene *test_scene = without_maze(state);
    uint64_t empty = test_scene_shoot(test_scene);
    for (EntityType kind = 0; kind < ENTITY_TYPE_COUNT; kind++) {
        EntityState *entity = test_scene_add(test_scene, kind, SPOT);
        for (entity->variant = 0; entity->variant < entity_type_variant_count(kind);
             entity->variant++) {
            Album album = {{empty}, 1};
            for (entity->state = 0; entity->state < entity_type_state_count(kind);
                 entity->state++) {
                if (!album_add_new(&album, test_scene_shoot(test_scene))) {
                    fail_msg("%s %d has no look for state %d", entity_type_name(kind),
                             entity->variant, entity->state);
                }
            }
        }
        test_scene_remove(test_scene);
    }
}

static void every_kind_and_variant_looks_different(void **state)
{
    TestScene *test_scene = without_maze(state);
    Album album = {0};
    for (EntityType kind = 0; kind < ENTITY_TYPE_COUNT; kind++) {
        EntityState *entity = test_scene_add(test_scene, kind, SPOT);
        entity->progress = PROGRESS_FULL / 2;
        for (entity->variant = 0; entity->variant < entity_type_variant_count(kind);
             entity->variant++) {
            if (!album_add_new(&album, test_scene_shoot(test_scene))) {
                fail_msg("%s has no look for variant %d", entity_type_name(kind), entity->variant);
            }
        }
        test_scene_remove(test_scene);
    }
}

static void every_flag_and_facing_shows_on_a_player(void **state)
{
    TestScene *test_scene = without_maze(state);
    Album album = {0};
    EntityState *player = test_scene_add(test_scene, ENTITY_PLAYER, SPOT);
    test_scene->input.is_motion_reduced = true;
    for (player->aim = 0; player->aim < ANGLE_STEPS; player->aim += ANGLE_STEPS / 8) {
        assert_true(album_add_new(&album, test_scene_shoot(test_scene)));
    }
    player->aim = 0;
    for (player->flags = 1; player->flags < FLAGS_ALL; player->flags *= 2) {
        if (!(player->flags & (FLAG_TWIN | FLAG_GREAT | FLAG_SPOTTED))) {
            assert_true(album_add_new(&album, test_scene_shoot(test_scene)));
        }
    }
}

static void twins_great_lanterns_and_the_last_one_each_look_their_own(void **state)
{
    static const EntityState CASES[] = {
        {0},
        {.flags = FLAG_GREAT},
        {.flags = FLAG_TWIN},
        {.flags = FLAG_TWIN, .progress = 9},
        {.flags = FLAG_MARKED},
        {.flags = FLAG_MARKED, .progress = 9},
    };
    TestScene *test_scene = without_maze(state);
    Album album = {0};
    EntityState *lantern = test_scene_add(test_scene, ENTITY_LANTERN, SPOT);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        lantern->flags = CASES[i].flags;
        lantern->progress = CASES[i].progress;
        assert_true(album_add_new(&album, test_scene_shoot(test_scene)));
    }
    test_scene->view.status.mood = MOOD_CLIMAX;
    assert_true(album_add_new(&album, test_scene_shoot(test_scene)));
}

static void a_landmark_is_drawn_by_its_name_and_an_unknown_one_is_left_out(void **state)
{
    TestScene *test_scene = without_maze(state);
    Placement *placement = &test_scene->level->placements[0];
    Album album = {{test_scene_shoot(test_scene)}, 1};
    *placement = (Placement){.kind = "landmark", .tile = SPOT, .detail = "../icon"};
    assert_false(album_add_new(&album, test_scene_shoot(test_scene)));
    for (int i = 0; i < LANDMARK_PICTURES; i++) {
        TEXT_COPY(placement->detail, landmark_name(i));
        assert_true(album_add_new(&album, test_scene_shoot(test_scene)));
    }
}

static void the_teams_differ_in_shape(void **state)
{
    TestScene *test_scene = *state;
    Album album = {0};
    for (Team team = 0; team < TEAM_COUNT; team++) {
        const char *parts[] = {team_look(team)->hat, team_look(team)->lantern,
                               team_look(team)->emblem};
        for (int i = 0; i < COUNT_OF(parts); i++) {
            assert_true(album_add_new(&album, test_scene_silhouette(test_scene, parts[i])));
        }
    }
}

static void every_hat_and_lamp_shows_except_on_a_side(void **state)
{
    TestScene *test_scene = without_maze(state);
    EntityState *player = test_scene_add(test_scene, ENTITY_PLAYER, SPOT);
    Outfit *outfit = &test_scene->roster.members[player->slot].outfit;
    for (player->team = 0; player->team < TEAM_COUNT; player->team++) {
        *outfit = (Outfit){0};
        Album album = {{test_scene_shoot(test_scene)}, 1};
        for (int i = 1; i < HAT_COUNT + LAMP_COUNT - 1; i++) {
            *outfit = i < HAT_COUNT ? (Outfit){.hat = i} : (Outfit){.lamp = i - HAT_COUNT + 1};
            assert_int_equal(album_add_new(&album, test_scene_shoot(test_scene)),
                             player->team == TEAM_NONE);
        }
        *outfit = (Outfit){OUTFIT_ID_MAX, OUTFIT_ID_MAX};
        assert_int_equal(test_scene_shoot(test_scene), album.pictures[0]);
    }
}

static void every_event_has_an_effect(void **state)
{
    TestScene *test_scene = without_maze(state);
    uint64_t quiet = test_scene_shoot(test_scene);
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        view_add_event(&test_scene->view, &(Event){type, NO_SLOT, NO_SLOT, tile_centre(SPOT), 0});
        if (test_scene_shoot(test_scene) == quiet) {
            fail_msg("%s has no effect", event_name(type));
        }
    }
}

static void every_theme_looks_different_and_an_unknown_one_is_the_first(void **state)
{
    TestScene *test_scene = *state;
    Album album = {0};
    for (int i = 0; i < LEVEL_THEMES; i++) {
        snprintf(test_scene->level->info.theme, LEVEL_WORD_SIZE, "%s", level_theme_name(i));
        assert_true(album_add_new(&album, test_scene_shoot(test_scene)));
    }
    assert_true(album.count >= 3);
    snprintf(test_scene->level->info.theme, LEVEL_WORD_SIZE, "../moor");
    assert_true(test_scene_shoot(test_scene) == album.pictures[0]);
}

typedef struct {
    TestScene *test_scene;
    uint64_t blank;
    char names[1 << 13];
} Listing;

static void check_and_note(void *context, const char *name)
{
    Listing *listing = context;
    if (test_scene_silhouette(listing->test_scene, name) == listing->blank) {
        fail_msg("%s draws nothing", name);
    }
    size_t length = strlen(listing->names);
    snprintf(listing->names + length, sizeof listing->names - length, "/%s.svg\n", name);
}

// Menus and cut scenes have a few whole pictures of their own among these folders.
static bool is_for_menus(const char *file)
{
    for (int i = 0; i < entity_type_variant_count(ENTITY_GHOST); i++) {
        if (strcmp(file,
                   short_text("/ghost/%s.svg", entity_type_variant_name(ENTITY_GHOST, i)).text) ==
            0) {
            return true;
        }
    }
    return strcmp(file, "/player/lamplighter.svg") == 0 || strstr(file, "/story/") ||
           strstr(file, "/medal/");
}

static void the_list_of_art_is_the_art_on_disk_and_all_of_it_draws(void **state)
{
    Listing listing = {.test_scene = *state, .blank = test_scene_silhouette(*state, NULL)};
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
        TEST_SCENE_TEST(every_state_of_every_variant_looks_different_from_its_others),
        TEST_SCENE_TEST(every_kind_and_variant_looks_different),
        TEST_SCENE_TEST(every_flag_and_facing_shows_on_a_player),
        TEST_SCENE_TEST(twins_great_lanterns_and_the_last_one_each_look_their_own),
        TEST_SCENE_TEST(a_landmark_is_drawn_by_its_name_and_an_unknown_one_is_left_out),
        TEST_SCENE_TEST(the_teams_differ_in_shape),
        TEST_SCENE_TEST(every_hat_and_lamp_shows_except_on_a_side),
        TEST_SCENE_TEST(every_event_has_an_effect),
        TEST_SCENE_TEST(every_theme_looks_different_and_an_unknown_one_is_the_first),
        TEST_SCENE_TEST(the_list_of_art_is_the_art_on_disk_and_all_of_it_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
