# gloam-bench measures the real programs. It drives them with the tests' helpers, so it needs cmocka.
pkg_check_modules(bench_cmocka QUIET IMPORTED_TARGET cmocka)
if(NOT bench_cmocka_FOUND)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c cases/*.c)
foreach(helper crowd feel guest posix/process posix/scratch relay scratch sim_net sim_pipe sim_wire
                       spy_transport test testbed)
  list(APPEND sources ../support/${helper}.c)
endforeach()
add_executable(gloam-bench ${sources})
target_link_libraries(gloam-bench PRIVATE gloam_headless gloam_dedicated PkgConfig::bench_cmocka)
target_compile_definitions(gloam-bench PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(gloam-bench gloam-server gloam-bots)
add_dependencies(benchmarks gloam-bench)

if(GLOAM_TESTS)
  add_test(NAME bench_runs COMMAND gloam-bench --json --seconds 3 room16)
  set_tests_properties(bench_runs PROPERTIES LABELS process)
endif()
