#include "client/screens/chooser.h"

// New cards ignore presses for so long, which were meant for the last ones.
#define DEAF_TIME (300 * MILLISECOND)

Step chooser_step(const Run *run, int runner)
{
    if (runner == NO_RUNNER) {
        return STEP_WAY;
    }
    if (!run->runners[runner].is_armed) {
        return STEP_WEAPON;
    }
    return run_offer(run, runner).count > 0 ? STEP_CHARM : STEP_WAY;
}

ShortText chooser_prompt(const Run *run, int runner)
{
    if (runner == NO_RUNNER) {
        return (ShortText){"The Team Is Choosing"};
    }
    int owed = run_charms_owed(run, runner);
    switch (chooser_step(run, runner)) {
    case STEP_WEAPON:
        return (ShortText){"Take Up a Weapon"};
    case STEP_CHARM:
        return owed > 1 ? short_text("Take a Charm (%d to Go)", owed) : (ShortText){"Take a Charm"};
    default:
        if (run_has_chosen(run, runner)) {
            return (ShortText){"Waiting for the Others"};
        }
        return short_text("%s",
                          run_way_count(run) > 1 ? "Choose the Way On" : "Something Waits Ahead");
    }
}

bool chooser_follow(Chooser *chooser, const Runner *own, Micros now)
{
    int dealt = own->is_armed + own->picks + own->rerolls;
    bool is_new = dealt != chooser->dealt;
    if (is_new) {
        *chooser = (Chooser){.dealt = dealt, .deaf_until = now + DEAF_TIME};
    }
    return is_new;
}

void chooser_choose(Context *context, const Chooser *chooser, Client *client, Choice choice)
{
    static const Sound SOUNDS[CHOICE_KIND_COUNT] = {[CHOICE_CHARM] = SOUND_CHEST_OPENED,
                                                    [CHOICE_WAY] = SOUND_MISSION_STARTED,
                                                    [CHOICE_WEAPON] = SOUND_PICKUP,
                                                    [CHOICE_HEART] = SOUND_KEY,
                                                    [CHOICE_REROLL] = SOUND_KEY};
    int runner = client_runner(client);
    if (runner == NO_RUNNER || !run_allows(&client_run(client)->run, runner, choice)) {
        context->ui.feel = FEEL_REFUSE;
    } else if (context->now >= chooser->deaf_until) {
        audio_play(context->audio, SOUNDS[choice.kind]);
        client_choose(client, choice);
    }
}

bool chooser_is_offered(const Run *run, int runner, ChoiceKind purchase)
{
    if (runner == NO_RUNNER || run->stage == 0) {
        return false;
    }
    return purchase == CHOICE_HEART ? run->runners[runner].hearts < HEARTS_BOUGHT_MAX
                                    : chooser_step(run, runner) == STEP_CHARM;
}

const char *chooser_purchase_name(ChoiceKind purchase)
{
    return purchase == CHOICE_HEART ? "Buy a Heart" : "Fresh Offer";
}
