// A server on a fair seeded link for one test, and the steps that most tests start with.
#pragma once

#include "tests/support/sketch.h"
#include "tests/support/test.h"
#include "tests/support/testbed.h"

extern const LinkConditions FAIR;

// The fixture's state is a Testbed.
int testbed_setup(void **state);
int testbed_teardown(void **state);
#define TESTBED_TEST(name) cmocka_unit_test_setup_teardown(name, testbed_setup, testbed_teardown)

// Each waits until the client is in a room: the private one called "den", or any public one.
TestClient *enter(Testbed *testbed, const char *name, JoinRequest join);
TestClient *enter_private(Testbed *testbed, const char *name, int mode);
TestClient *enter_public(Testbed *testbed, const char *name, int mode);

// From the same address as `like`.
TestClient *enter_beside(const TestClient *like, const char *name, JoinRequest join);

// A coop level without ghosts, whose lantern is five seconds' walk to the right.
Level *corridor_level(void);
// Runs the private room of `owner` on `level`.
void play(TestClient *owner, Level *level);

// Makes the request and gives it time to be answered.
void ask(TestClient *test_client, RequestKind kind, int value);
// Waits for the choices before a stage of the Long Night, and makes them.
void choose_first_of_each(TestClient *test_client);
int room_state_of(const TestClient *test_client);
const Member *member_of(const TestClient *test_client, const TestClient *as_seen_by);
// Sends bytes inside the seal, as a modified client could.
void send_raw(TestClient *test_client, Channel channel, const void *bytes, size_t size);

// As the host's commands do, but with no database. `seconds` is 0 for ever.
Sanction impose(const TestClient *target, SanctionKind kind, int seconds);
void kick(Server *server, SessionId id);

void expect_problem(TestClient *test_client, ClientState state, const char *part);
// Reads all unread chat; true if a line held `part`.
bool has_heard(TestClient *test_client, const char *part);
