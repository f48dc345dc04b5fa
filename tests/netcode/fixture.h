// A server on a fair seeded link for one test, and the steps that most tests start with.
#pragma once

#include "tests/support/sketch.h"
#include "tests/support/test.h"
#include "tests/support/troupe.h"

extern const NetWeather FAIR;

// The fixture's state is a Troupe.
int troupe_setup(void **state);
int troupe_teardown(void **state);
#define TROUPE_TEST(name) cmocka_unit_test_setup_teardown(name, troupe_setup, troupe_teardown)

// Each waits until the visitor is in a room: the private one called "den", or any public one.
Visitor *enter(Troupe *troupe, const char *name, JoinRequest join);
Visitor *enter_private(Troupe *troupe, const char *name, int mode);
Visitor *enter_public(Troupe *troupe, const char *name, int mode);

// From the same address as `like`.
Visitor *enter_beside(const Visitor *like, const char *name, JoinRequest join);

// A coop level without ghosts, whose lantern is five seconds' walk to the right.
Level *corridor_level(void);
// Runs the private room of `owner` on `level`.
void play(Visitor *owner, Level *level);

// Makes the request and gives it time to be answered.
void ask(Visitor *visitor, RequestKind kind, int value);
int room_state_of(const Visitor *visitor);
const Member *member_of(const Visitor *visitor, const Visitor *as_seen_by);
// Sends bytes inside the seal, as a modified client could.
void send_raw(Visitor *visitor, Channel channel, const void *bytes, size_t size);

void expect_problem(Visitor *visitor, ClientState state, const char *part);
// Reads all unread chat; true if a line held `part`.
bool has_heard(Visitor *visitor, const char *part);
