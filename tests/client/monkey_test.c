// Seeded random presses, clicks, text and outages. Whatever they do, the client must carry on.
#include <stdlib.h>
#include <unistd.h>

#include "client/screens/flow.h"
#include "common/base/rng.h"
#include "tests/client/virtual_input.h"
#include "tests/support/namespace.h"

enum { STEPS = 1500, SCREENS_AT_LEAST = 12 };

static const Control CONTROLS[] = {
    KEY(UP),     KEY(DOWN), KEY(DOWN),   KEY(LEFT),      KEY(RIGHT),        KEY(RIGHT),
    KEY(RETURN), KEY(TAB),  KEY(ESCAPE), KEY(BACKSPACE), KEY(PAGEDOWN),     KEY(J),
    PAD(A),      PAD(B),    PAD(START),  PAD(X),         PAD(LEFTSHOULDER), MOUSE(LEFT),
};

static void meddle_with_the_server(Rig *rig, Rng *rng)
{
    rig->conditions.loss_percent = rng_percent(rng, 15) ? 100 : 0;
    if (rig->friend) {
        client_request(rig->friend, rng_below(rng, REQUEST_LEAVE), rng_below(rng, 3));
    }
    if (rig->context->session.plan.venue != VENUE_REMOTE && rng_percent(rng, 40)) {
        flow_start_session(rig->context,
                           (SessionPlan){.venue = VENUE_REMOTE,
                                         .address = FAR_SERVER,
                                         .is_browsing = rng_percent(rng, 50),
                                         .join = {.kind = JOIN_NAMED, .room = "Attic"}});
    }
    const ClientSession *session = &rig->context->session;
    rig_run(rig, session->embedded || session->solo ? 0 : rng_below(rng, 4) * SECOND);
}

static void step(Rig *rig, Rng *rng)
{
    const Ui *ui = &rig->context->ui;
    int roll = rng_below(rng, 100);
    if (roll < 4) {
        meddle_with_the_server(rig, rng);
    } else if (roll < 8) {
        send_text("é灯 %s");
    } else if (roll < 30 && ui->count > 0) {
        point_at(rig, box_centre(ui->widgets[rng_below(rng, ui->count)].box));
        rig_frame(rig);
        tap(rig, MOUSE(LEFT));
    } else {
        tap(rig, CONTROLS[rng_below(rng, COUNT_OF(CONTROLS))]);
    }
}

// GLOAM_MONKEY_SEED chooses another run.
static void random_input_never_breaks_the_client(void **state)
{
    Rig *rig = *state;
    // It may host, search or dial anything, so it gets a network that leads nowhere.
    close(namespace_enter_new());
    const char *seed = getenv("GLOAM_MONKEY_SEED");
    Rng rng = {seed ? strtoull(seed, NULL, 10) : 1};
    rig_open(rig);
    plug_in_pad(rig);
    rig_add_friend(rig, (JoinRequest){.kind = JOIN_CREATE, .room = "Attic", .stage = 7});

    uint64_t seen = 0;
    for (int i = 0; i < STEPS; i++) {
        step(rig, &rng);
        uint64_t screen = (uint64_t)1 << stack_top_id(&rig->app->stack);
        if (!(seen & screen) || i % 50 == 0) {
            app_draw(rig->app);
        }
        seen |= screen;
    }

    assert_in_range(__builtin_popcountll(seen), SCREENS_AT_LEAST, SCREEN_COUNT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(random_input_never_breaks_the_client)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
