// The thread that asks the router, against a router that answers only when the test lets it.
#include "server/router/port_mapping.h"

#include "common/platform/clock.h"
#include "common/platform/thread.h"
#include "tests/support/test.h"

enum { PATIENCE_MS = 20000 };

typedef struct {
    GatewayProtocol protocol;
    Semaphore *is_unmapping, *may_unmap;
    int maps, unmaps;
    bool was_let_go;
} Router;

static void *find(const GatewayProtocol *protocol)
{
    return (void *)(uintptr_t)protocol; // NOLINT(performance-no-int-to-ptr): it is the test's own.
}

static bool map(void *router, Lease *lease)
{
    ((Router *)router)->maps++;
    lease->outside = address_ipv4(0x0B000001, 4000);
    lease->seconds = LEASE_SECONDS;
    return true;
}

static void unmap(void *context, const Lease *lease)
{
    (void)lease;
    Router *router = context;
    semaphore_post(router->is_unmapping);
    router->was_let_go = semaphore_take(router->may_unmap, 2000);
    router->unmaps++;
}

static void forget(void *router)
{
    (void)router;
}

static void await_mapping(PortMapping *mapping)
{
    Micros end = clock_now() + PATIENCE_MS * MILLISECOND;
    while (port_mapping_status(mapping).state != MAPPING_MADE) {
        assert_true(clock_now() < end);
        clock_sleep_until(clock_now() + MILLISECOND);
    }
}

TEST(turning_it_off_and_on_waits_for_no_router_and_keeps_the_order)
{
    Router router = {{find, map, unmap, forget}, semaphore_new(), semaphore_new(), .maps = 0};
    PortMapping *mapping = port_mapping_start(
        &(MappingRequest){.port = 27415, .protocols = {&router.protocol, &router.protocol}});
    await_mapping(mapping);

    port_mapping_want(mapping, false);
    assert_int_equal(port_mapping_status(mapping).state, MAPPING_OFF);
    assert_true(semaphore_take(router.is_unmapping, PATIENCE_MS));
    port_mapping_want(mapping, true);
    assert_int_equal(port_mapping_status(mapping).state, MAPPING_ASKING);
    semaphore_post(router.may_unmap);
    await_mapping(mapping);
    assert_true(router.was_let_go);
    assert_int_equal(router.maps, 2);
    assert_int_equal(router.unmaps, 1);

    semaphore_post(router.may_unmap);
    port_mapping_stop(mapping);
    assert_int_equal(router.unmaps, 2);
    semaphore_free(router.is_unmapping);
    semaphore_free(router.may_unmap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turning_it_off_and_on_waits_for_no_router_and_keeps_the_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
