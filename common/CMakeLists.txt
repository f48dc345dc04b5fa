gloam_library(gloam_common FOLDERS . USES m
              PACKAGES libcjson>=1.7.15 libsodium>=1.0.18 libutf8proc>=2.4 zlib>=1.2.11
                       libzstd>=1.4.8)

if(EMSCRIPTEN)
  # Emscripten imitates this much of POSIX.
  foreach(name IN ITEMS posix/clock posix/file posix/memory_stream native/socket_address)
    target_sources(gloam_common PRIVATE platform/${name}.c)
  endforeach()
else()
  # Only a desktop has maps that Tiled saved as XML, so the page is spared the library.
  pkg_check_modules(expat REQUIRED IMPORTED_TARGET GLOBAL expat>=2.4)
  target_link_libraries(gloam_common PUBLIC -pthread PkgConfig::expat)
endif()
