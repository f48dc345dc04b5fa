// What must hold of a server and its clients at every tick, whatever happens.
#pragma once

#include "tests/support/testbed.h"

// Keeps the first condition that fails in the local `fault`.
#define REQUIRE(condition) (fault = fault || (condition) ? fault : #condition)

// Each returns what is wrong, or NULL.
const char *server_fault(const Server *server);
const char *test_client_fault(const TestClient *test_client);
// Once the link has been calm for a while, a client also knows its room exactly.
const char *settled_test_client_fault(const TestClient *test_client);
