# The same seed and commands must give the same world however common/ is compiled, and the one that
# hashes.txt pins.
if(NOT GLOAM_TESTS)
  return()
endif()

if(WIN32)
  add_executable(play play.c)
  target_link_libraries(play PRIVATE gloam_common)
  add_dependencies(logic_tests play)
  return()
endif()

get_target_property(sources gloam_common SOURCES)
get_target_property(libraries gloam_common LINK_LIBRARIES)
foreach(level IN ITEMS O0 O2)
  add_library(common_${level} STATIC ${sources})
  target_include_directories(common_${level} PUBLIC ${PROJECT_SOURCE_DIR})
  # The other tests run these sources under the sanitizers, which would hold the optimiser back.
  target_compile_options(common_${level} PRIVATE -${level} -g0 -fno-sanitize=all)
  target_link_libraries(common_${level} PUBLIC ${libraries})
  # Or clang-tidy would check each of them three times.
  set_target_properties(common_${level} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

  add_executable(play_${level} play.c)
  target_link_libraries(play_${level} PRIVATE common_${level})
  add_dependencies(logic_tests play_${level})
endforeach()

add_test(NAME determinism_test
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compare ${PROJECT_SOURCE_DIR}/data/levels
                 ${CMAKE_CURRENT_SOURCE_DIR}/hashes.txt
                 $<TARGET_FILE:play_O0> $<TARGET_FILE:play_O2>)
set_tests_properties(determinism_test PROPERTIES LABELS logic TIMEOUT 600)
