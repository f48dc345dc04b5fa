// Plays one headless client, by a bot's brain or by the load script, and tallies what it saw.
#pragma once

#include "client/bots/script.h"
#include "client/net/client.h"
#include "common/bots/bot.h"

// Sums over the samples taken, but for the hits, which are all counted.
typedef struct {
    uint64_t samples, running, alive, players_visible;
    uint64_t hits;
} BotCounts;

typedef struct {
    Client *client;
    bool is_scripted;
    BotScript script;
    Bot *bot;
    Level *level; // The one that `bot` knows.
    int frames;
    int restarted_round;
    BotCounts counts;
} Driver;

// Takes over the client.
void driver_init(Driver *driver, Client *client, bool is_scripted, uint64_t seed);
void driver_free(Driver *driver);

// One frame. A driver that owns its room starts the next game as soon as one ends.
void driver_update(Driver *driver, Micros now);
