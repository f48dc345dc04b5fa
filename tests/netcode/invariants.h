// What must hold of a server and its clients at every tick, whatever happens.
#pragma once

#include "tests/support/troupe.h"

// Keeps the first condition that fails in the local `fault`.
#define REQUIRE(condition) (fault = fault || (condition) ? fault : #condition)

// Each returns what is wrong, or NULL.
const char *server_fault(const Server *server);
const char *visitor_fault(const Visitor *visitor);
// Once the link has been calm for a while, a client also knows its room exactly.
const char *settled_visitor_fault(const Visitor *visitor);
