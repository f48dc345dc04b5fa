# The same seed and commands must give the same world however common/ is compiled.
if(NOT GLOAM_TESTS)
  return()
endif()

get_target_property(sources gloam_common SOURCES)
get_target_property(libraries gloam_common LINK_LIBRARIES)
foreach(level IN ITEMS O0 O2)
  add_executable(play_${level} play.c ${sources})
  target_include_directories(play_${level} PRIVATE ${PROJECT_SOURCE_DIR})
  # The other tests run these sources under the sanitizers, which would hold the optimiser back.
  target_compile_options(play_${level} PRIVATE -${level} -g0 -fno-sanitize=all)
  target_link_libraries(play_${level} PRIVATE ${libraries})
  add_dependencies(logic_tests play_${level})
endforeach()

add_test(NAME determinism_test
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compare ${PROJECT_SOURCE_DIR}/data/levels
                 $<TARGET_FILE:play_O0> $<TARGET_FILE:play_O2>)
set_tests_properties(determinism_test PROPERTIES LABELS logic TIMEOUT 600)
