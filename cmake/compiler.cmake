# The language, warnings and sanitizers of every target.
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Assertions guard our own invariants and stay on in every build.
set(CMAKE_C_FLAGS_RELEASE "-O2")

# The tick is many small functions in many files, so it gains from inlining across them.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT has_lto)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ${has_lto} CACHE BOOL "Optimise across files")
endif()

add_compile_definitions(_GNU_SOURCE GLOAM_VERSION="${PROJECT_VERSION}")
add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wundef -Wvla
  -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual
  -Wno-format-nonliteral $<$<C_COMPILER_ID:GNU>:-Wformat-truncation=0>)

# Emscripten has no stack guard, and MinGW links its own only when told.
if(NOT EMSCRIPTEN)
  add_compile_options(-fstack-protector-strong)
  add_link_options(-fstack-protector-strong)
endif()

# MinGW has a printf of its own that follows the standard, but checks formats by Microsoft's.
if(WIN32)
  add_compile_definitions(WIN32 _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN _POSIX_THREAD_SAFE_FUNCTIONS)
  add_compile_options("-Dformat(style,at,first)=format(gnu_printf,at,first)")
  # Its isfinite() trips this one.
  add_compile_options(-Wno-float-conversion)
endif()

if(GLOAM_WERROR)
  add_compile_options(-Werror)
endif()

if(GLOAM_SANITIZE)
  add_compile_options(-fsanitize=${GLOAM_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${GLOAM_SANITIZE})
endif()

if(GLOAM_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
