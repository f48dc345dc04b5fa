// The log's first lines: how to join, and which port to forward.
#pragma once

#include "server/host/host.h"

void banner_log(const Host *host, const ServerKey *key);
