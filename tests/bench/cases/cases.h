// The benchmark's cases. Those that have a size run at the usual one and at ten times that.
#pragma once

#include "tests/bench/bench.h"

enum { WIDE = 10, USUAL_ROOM = 16 };

// What a host pays: cost.c, floor.c, meet.c, people.c
void case_room16(Bench *bench);
void case_room64(Bench *bench);
void case_floor(Bench *bench);
void case_idle(Bench *bench);
void case_scale(Bench *bench);
void case_capacity(Bench *bench);
void case_websocket(Bench *bench);
void case_ghosts(Bench *bench);
void case_bots(Bench *bench);
void case_solo(Bench *bench);
void case_people(Bench *bench);
void case_meet(Bench *bench);

// What people wait for: waits.c, stored.c, client.c
void case_start(Bench *bench);
void case_level(Bench *bench);
void case_busy(Bench *bench);
void case_replay(Bench *bench);
void case_scores(Bench *bench);
void case_client(Bench *bench);

// How it feels over real UDP: feel.c, links.c
void case_far(Bench *bench);
void case_slow(Bench *bench);
void case_link(Bench *bench);
void case_outage(Bench *bench);
