# The toolchain for the browser: Debian's Emscripten. Its cache of system libraries is frozen, so it
# downloads and builds nothing. That cache has no LTO variants, so linking with -flto would fail.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)

# The linker needs Debian's Node.js modules, which a Node.js from elsewhere would not find.
set(CMAKE_C_LINKER_LAUNCHER env NODE_PATH=/usr/share/nodejs)
# Emscripten 3.1 mistakes a Node.js that has fetch() for a browser.
set(CMAKE_CROSSCOMPILING_EMULATOR node --no-experimental-fetch)

# SDL's audio calls these from inline JavaScript, where the linker does not see the need.
add_link_options(-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${CMAKE_CURRENT_LIST_DIR}/sdl-runtime.txt)
