#include "client/play/deeds.h"

#include <assert.h>

static int own_events(const Moment *moment, int type)
{
    const View *view = moment->view;
    int count = 0;
    for (int i = 0; view && i < view->event_count; i++) {
        count += view->events[i].type == type && view->events[i].actor == view->viewer;
    }
    return count;
}

static int boss_falls(const Moment *moment, int kind)
{
    const View *view = moment->view;
    int count = 0;
    for (int i = 0; view && i < view->event_count; i++) {
        count += view->events[i].type == EVENT_BOSS_FELL && view->events[i].value == kind;
    }
    return count;
}

static int beats_a_boss_within_falls(const Moment *moment, int falls)
{
    int count = 0;
    for (int kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        count += boss_falls(moment, kind);
    }
    return moment->view && moment->view->status.falls <= falls ? count : 0;
}

static int ends_within_seconds(const Moment *moment, int seconds)
{
    const Status *status = moment->view ? &moment->view->status : NULL;
    return status && status->outcome == OUTCOME_ALL_LIT && status->seconds_total > 0 &&
           status->seconds_left <= seconds;
}

static int holds_charms(const Moment *moment, int count)
{
    return moment->run && charm_set_count(moment->run->runners[moment->runner].charms) >= count;
}

static int wins_at_depth(const Moment *moment, int depth)
{
    return moment->run && moment->run->phase == RUN_WON && moment->run->plan.depth >= depth;
}

static int wins_of_kind(const Moment *moment, int kind)
{
    return wins_at_depth(moment, 0) && moment->run->plan.kind == kind;
}

static const Deed DEEDS[] = {
    {"lamplighter",
     "Lamplighter",
     "Light five lanterns yourself in one level.",
     own_events,
     EVENT_LANTERN_LIT,
     5,
     {.lamp = LAMP_HONEY}},
    {"errand",
     "Errand Runner",
     "Finish one of the Keeper's errands.",
     own_events,
     EVENT_MISSION_DONE,
     1,
     {.hat = HAT_CANDLE}},
    {"friend",
     "Friend in Need",
     "Revive friends twice in one level.",
     own_events,
     EVENT_REVIVED,
     2,
     {.hat = HAT_BOBBLE}},
    {"catcher",
     "Ghost Catcher",
     "Catch four fleeing ghosts in one level.",
     own_events,
     EVENT_GHOST_CAUGHT,
     4,
     {.lamp = LAMP_JADE}},
    {"magpie",
     "Magpie",
     "Gather sixty embers in one level.",
     own_events,
     EVENT_EMBER,
     60,
     {.lamp = LAMP_EMBER}},
    {"whisker",
     "By a Whisker",
     "Complete a level with ten seconds or less on the clock.",
     ends_within_seconds,
     10,
     1,
     {.lamp = LAMP_ROSE}},
    {"collector",
     "Pockets Full",
     "Hold eight charms at once.",
     holds_charms,
     8,
     1,
     {.lamp = LAMP_GLOWWORM}},
    {"unbowed",
     "Unbowed",
     "Beat a boss without anyone being felled.",
     beats_a_boss_within_falls,
     0,
     1,
     {.hat = HAT_FEATHER}},
    {"thornking",
     "Bonfire",
     "Beat the boss of the Hedge Garden.",
     boss_falls,
     GHOST_THORNKING,
     1,
     {.hat = HAT_ANTLERS}},
    {"rimewraith",
     "Thaw",
     "Beat the boss of the Frozen Mere.",
     boss_falls,
     GHOST_RIMEWRAITH,
     1,
     {.hat = HAT_EARFLAPS}},
    {"glutton",
     "Just Deserts",
     "Beat the boss of the Drowned Crypt.",
     boss_falls,
     GHOST_GLUTTON,
     1,
     {.hat = HAT_TOADSTOOL}},
    {"lookingglass",
     "Seven Years",
     "Beat the boss of the Mirror Gallery.",
     boss_falls,
     GHOST_LOOKINGGLASS,
     1,
     {.hat = HAT_JESTER}},
    {"dawn",
     "Daybreak",
     "See the Long Night through to dawn.",
     wins_at_depth,
     0,
     1,
     {.hat = HAT_CROWN}},
    {"tonight",
     "This Very Night",
     "Win Tonight, the run of the day.",
     wins_of_kind,
     RUN_TONIGHT,
     1,
     {.lamp = LAMP_FROST}},
    {"deeper",
     "Deeper Still",
     "Win the third deeper night, or one beyond it.",
     wins_at_depth,
     3,
     1,
     {.lamp = LAMP_VIOLET}},
    {"deepest",
     "Darkest Hour",
     "Win the tenth deeper night.",
     wins_at_depth,
     DEPTH_MAX,
     1,
     {.lamp = LAMP_PEARL}},
};
static_assert(COUNT_OF(DEEDS) == DEED_COUNT, "DEED_COUNT counts the rows");

const Deed *deed_at(int deed)
{
    return &DEEDS[deed];
}

const Garment *deed_prize(const Deed *deed)
{
    return deed->prize.hat ? hat_at(deed->prize.hat) : lamp_at(deed->prize.lamp);
}

const Deed *deed_that_earns(Outfit prize)
{
    for (const Deed *deed = DEEDS; deed < DEEDS + DEED_COUNT; deed++) {
        if (deed->prize.hat == prize.hat && deed->prize.lamp == prize.lamp) {
            return deed;
        }
    }
    return NULL;
}
