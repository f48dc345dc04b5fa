# Each NAME_fuzz.c is a libFuzzer program under the fuzz preset. In any other test build it is linked
# with a main that gives it its seeds, corpus/NAME/*, so that the targets keep working.
file(GLOB programs CONFIGURE_DEPENDS *_fuzz.c)
add_custom_target(fuzzers)
# Of the tests' support, only the simulated network: the rest needs cmocka.
file(GLOB sim_net CONFIGURE_DEPENDS ../support/sim_*.c)
add_library(fuzz_support STATIC conversation.c fuzz.c ${sim_net})
target_link_libraries(fuzz_support PUBLIC gloam_headless gloam_dedicated)
if(NOT GLOAM_FUZZ)
  target_sources(fuzz_support PRIVATE seeds_main.c)
  target_compile_definitions(fuzz_support PRIVATE GIVES_ONLY_SEEDS)
endif()

# The client reads its sounds and cut scenes without SDL, so they are fuzzed without it too.
file(GLOB readers CONFIGURE_DEPENDS
     ../../client/audio/sounds.c ../../client/audio/synth/*.c ../../client/cutscene/*.c)
list(FILTER readers EXCLUDE REGEX "/perform[.]c$")
target_sources(fuzz_support PRIVATE ${readers})
target_compile_definitions(fuzz_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# The settings reader takes the names of keys from SDL.
pkg_check_modules(fuzz_sdl QUIET IMPORTED_TARGET sdl2)
if(NOT fuzz_sdl_FOUND)
  list(FILTER programs EXCLUDE REGEX "/settings_fuzz[.]c$")
endif()

foreach(source IN LISTS programs)
  cmake_path(GET source STEM program)
  string(REGEX REPLACE "_fuzz$" "" name ${program})
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE fuzz_support)
  add_dependencies(fuzzers ${program})
  if(GLOAM_FUZZ)
    target_link_options(${program} PRIVATE -fsanitize=fuzzer)
  elseif(GLOAM_TESTS)
    file(GLOB seeds CONFIGURE_DEPENDS corpus/${name}/*)
    add_test(NAME ${program} COMMAND ${program} ${seeds})
    set_tests_properties(${program} PROPERTIES LABELS protocol)
    add_dependencies(protocol_tests ${program})
  endif()
endforeach()

if(TARGET settings_fuzz)
  target_sources(settings_fuzz PRIVATE
    ../../client/play/profile.c ../../client/play/bindings.c ../../client/play/bindings_json.c
    ../../client/play/progress.c ../../client/engine/control.c ../../client/engine/job.c)
  target_link_libraries(settings_fuzz PRIVATE PkgConfig::fuzz_sdl)
endif()

if(GLOAM_TESTS)
  gloam_program(record-seeds SOURCES record_seeds.c USES gloam_test_support)
endif()
