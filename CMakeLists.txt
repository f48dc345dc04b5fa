cmake_minimum_required(VERSION 3.21)
project(gloam VERSION 0.2.0 LANGUAGES C
        DESCRIPTION "Light a dark maze against the clock while ghosts hunt you")

option(GLOAM_CLIENT "Build the SDL2 client" ON)
option(GLOAM_TESTS "Build the tests" OFF)
option(GLOAM_WERROR "Treat warnings as errors" OFF)
option(GLOAM_FUZZ "Instrument for libFuzzer; needs clang" OFF)
set(GLOAM_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/compiler.cmake)
include(cmake/hardening.cmake)
include(cmake/targets.cmake)
find_package(PkgConfig REQUIRED)

# Programs look for their data beside themselves.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/data SYMBOLIC)

add_subdirectory(common)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(client)
if(EMSCRIPTEN)
  add_subdirectory(tests/web EXCLUDE_FROM_ALL)
  return()
endif()
if(WIN32)
  include(cmake/windows/programs.cmake)
else()
  include(cmake/packaging.cmake)
endif()

if(GLOAM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# Benchmarks, the balance tool and the fuzzers declare themselves. Outside a test build they are
# built only when asked for.
add_custom_target(benchmarks)
file(GLOB tools CONFIGURE_DEPENDS tests/*/CMakeLists.txt)
if(WIN32)
  list(FILTER tools INCLUDE REGEX "/tests/(determinism|nat)/[^/]*$")
endif()
foreach(tool IN LISTS tools)
  cmake_path(GET tool PARENT_PATH folder)
  if(GLOAM_TESTS)
    add_subdirectory(${folder})
  else()
    add_subdirectory(${folder} EXCLUDE_FROM_ALL)
  endif()
endforeach()
