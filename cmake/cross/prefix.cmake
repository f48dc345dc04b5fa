# Read after project() in a cross build: pkg-config sees the target's libraries and no others.
if(NOT IS_DIRECTORY "${GLOAM_LIBRARIES}/pkgconfig")
  message(FATAL_ERROR "Set GLOAM_LIBRARIES to the folder that cmake/cross/libraries prints.")
endif()
set(ENV{PKG_CONFIG_LIBDIR} "${GLOAM_LIBRARIES}/pkgconfig")
unset(ENV{PKG_CONFIG_PATH})
list(APPEND CMAKE_FIND_ROOT_PATH "${GLOAM_LIBRARIES}")
