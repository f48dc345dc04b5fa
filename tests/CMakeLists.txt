# Each tests/LABEL/NAME_test.c is one cmocka program. A folder's other sources are its helpers.
gloam_library(gloam_test_support FOLDERS support USES gloam_headless gloam_dedicated PACKAGES cmocka>=1.1.5)
target_compile_definitions(gloam_test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")

# Like the programs, tests look for the data beside themselves.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${CMAKE_CURRENT_BINARY_DIR}/data SYMBOLIC)

function(gloam_tests label)
  file(GLOB programs CONFIGURE_DEPENDS ${label}/*_test.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${label}/*.c)
  list(FILTER helpers EXCLUDE REGEX "_test\\.c$")
  set(libraries gloam_test_support ${ARGN})
  if(helpers)
    add_library(${label}_helpers STATIC ${helpers})
    target_link_libraries(${label}_helpers PUBLIC ${libraries})
    set(libraries ${label}_helpers)
  endif()
  add_custom_target(${label}_tests)
  foreach(source IN LISTS programs)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${libraries})
    add_dependencies(${label}_tests ${name})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 600)
  endforeach()
endfunction()

gloam_tests(logic)
gloam_tests(protocol)
gloam_tests(server)
gloam_tests(netcode)
gloam_tests(process)
if(GLOAM_CLIENT)
  gloam_tests(client gloam_client)
endif()

# For tests/nat/run.
add_executable(link-delay nat/link_delay.c)
target_link_libraries(link-delay PRIVATE gloam_common)
