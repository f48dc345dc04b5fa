#include "common/run/choices.h"

#include "common/base/hash.h"
#include "common/base/rng.h"
#include "common/bots/charm_choice.h"

// Each costs more for every one that was bought before.
enum { HEART_PRICE = 500, HEART_PRICE_RISE = 800, REROLL_PRICE = 60, REROLL_PRICE_RISE = 30 };

int run_charms_owed(const Run *run, int runner)
{
    return max_int(run->picks - run->runners[runner].picks, 0);
}

static int suitable_charms(const Runner *own, int charms[CHARM_COUNT])
{
    int count = 0;
    for (int charm = 0; charm < CHARM_COUNT; charm++) {
        charms[count] = charm;
        count += charm_suits(charm, own->charms, own->weapon, max_int(own->company, 1));
    }
    return count;
}

// Offers are dealt in turn from a shuffled deck, so that a fresh one repeats nothing of the last.
Offer run_offer(const Run *run, int runner)
{
    const Runner *own = &run->runners[runner];
    int deck[CHARM_COUNT];
    int count = run_charms_owed(run, runner) > 0 ? suitable_charms(own, deck) : 0;
    Rng rng = {hash_int(run_seed_for(run, "offer", runner), own->picks)};
    for (int i = count - 1; i > 0; i--) {
        int other = rng_below(&rng, i + 1);
        int charm = deck[other];
        deck[other] = deck[i];
        deck[i] = charm;
    }
    Offer offer = {.count = min_int(count, OFFER_SIZE)};
    for (int i = 0; i < count && i < OFFER_SIZE; i++) {
        offer.charms[i] = deck[(own->rerolls * OFFER_SIZE + i) % max_int(count, 1)];
    }
    return offer;
}

int run_price(const Run *run, int runner, ChoiceKind kind)
{
    const Runner *own = &run->runners[runner];
    return kind == CHOICE_HEART ? HEART_PRICE + own->hearts * HEART_PRICE_RISE
                                : REROLL_PRICE + own->rerolls * REROLL_PRICE_RISE;
}

bool run_allows(const Run *run, int runner, Choice choice)
{
    const Runner *own = &run->runners[runner];
    if (run->phase != RUN_CHOOSING || choice.value < 0) {
        return false;
    }
    switch (choice.kind) {
    case CHOICE_CHARM:
        return choice.value < run_offer(run, runner).count;
    case CHOICE_WAY:
        return choice.value < run_way_count(run);
    case CHOICE_WEAPON:
        return choice.value < WEAPON_COUNT && !own->is_armed;
    case CHOICE_HEART:
        return own->hearts < HEARTS_BOUGHT_MAX &&
               own->embers >= run_price(run, runner, CHOICE_HEART);
    case CHOICE_REROLL:
        return run_offer(run, runner).count == OFFER_SIZE &&
               own->embers >= run_price(run, runner, CHOICE_REROLL);
    default:
        return false;
    }
}

bool run_choose(Run *run, int runner, Choice choice)
{
    Runner *own = &run->runners[runner];
    if (!run_allows(run, runner, choice)) {
        return false;
    }
    switch (choice.kind) {
    case CHOICE_CHARM:
        own->charms = charm_set_with(own->charms, run_offer(run, runner).charms[choice.value]);
        own->picks++;
        own->is_armed = true;
        own->company = run_team_size(run);
        break;
    case CHOICE_WAY:
        own->vote = choice.value;
        break;
    case CHOICE_WEAPON:
        own->weapon = choice.value;
        own->is_armed = true;
        own->company = run_team_size(run);
        break;
    case CHOICE_HEART:
        own->embers -= run_price(run, runner, CHOICE_HEART);
        own->hearts++;
        break;
    default:
        own->embers -= run_price(run, runner, CHOICE_REROLL);
        own->rerolls++;
    }
    return true;
}

static Choice charm_as_bot(const Run *run, int runner)
{
    const Runner *own = &run->runners[runner];
    Offer offer = run_offer(run, runner);
    return (Choice){CHOICE_CHARM, bot_choose_charm(offer.charms, offer.count, own->charms,
                                                   own->weapon, run_team_size(run))};
}

bool run_next_as_bot(const Run *run, int runner, Choice *choice)
{
    Rng rng = {hash_int(run_seed_for(run, "vote", runner), run->stage)};
    const Choice in_turn[] = {{CHOICE_WEAPON, run->runners[runner].weapon},
                              charm_as_bot(run, runner),
                              {.kind = CHOICE_HEART},
                              {CHOICE_WAY, rng_below(&rng, run_way_count(run))}};
    for (int i = 0; i < COUNT_OF(in_turn) && !run_has_chosen(run, runner); i++) {
        if (run_allows(run, runner, in_turn[i])) {
            *choice = in_turn[i];
            return true;
        }
    }
    return false;
}

void run_choose_as_bot(Run *run, int runner)
{
    for (Choice choice; run_next_as_bot(run, runner, &choice);) {
        run_choose(run, runner, choice);
    }
}

CharmSet run_charms_in_play(const Run *run, int runner)
{
    Run trial = *run;
    trial.phase = RUN_CHOOSING;
    while (run_choose(&trial, runner, charm_as_bot(&trial, runner))) {
    }
    return trial.runners[runner].charms;
}

bool run_has_chosen(const Run *run, int runner)
{
    return run->runners[runner].vote != NO_WAY && run_offer(run, runner).count == 0;
}

int run_leading_way(const Run *run)
{
    int leads[2] = {0}; // Of the second way, among people and among bots.
    bool has_person_voted = false;
    for (int i = 0; i < RUN_PLAYERS_MAX; i++) {
        const Runner *runner = &run->runners[i];
        if (runner->vote != NO_WAY) {
            leads[runner->is_bot] += runner->vote ? 1 : -1;
            has_person_voted |= !runner->is_bot;
        }
    }
    int lead = leads[!has_person_voted];
    Rng rng = {run_seed_for(run, "tie", run->stage)};
    return lead ? lead > 0 : rng_below(&rng, run_way_count(run));
}

void run_set_out(Run *run)
{
    run->way = run_leading_way(run);
    for (int i = 0; i < RUN_PLAYERS_MAX; i++) {
        if (run->runners[i].player != NO_PLAYER) {
            run_choose(run, i, charm_as_bot(run, i));
        }
        run->runners[i].vote = NO_WAY;
    }
    run->phase = RUN_IN_STAGE;
}
