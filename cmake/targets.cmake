# How libraries and programs are declared. Sources are found by folder, so a new file needs no
# edit here.

# A folder inside another, such as common/platform/posix, may be for some platforms only.
if(EMSCRIPTEN)
  set(foreign_folders "posix|windows|native")
elseif(WIN32)
  set(foreign_folders "posix|web")
else()
  set(foreign_folders "windows|web")
endif()

# gloam_library(NAME FOLDERS folder... [USES target...] [PACKAGES pkg-config-name...])
function(gloam_library name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "FOLDERS;USES;PACKAGES")
  list(TRANSFORM ARG_FOLDERS APPEND "/*.c")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARG_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "(^|/)main\\.c$|[^.]/(${foreign_folders})/")
  list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARG_USES})
  if(ARG_PACKAGES)
    pkg_check_modules(${name}_packages REQUIRED IMPORTED_TARGET GLOBAL ${ARG_PACKAGES})
    target_link_libraries(${name} PUBLIC PkgConfig::${name}_packages)
  endif()
endfunction()

# Links a library for which only the cross builds have a pkg-config file, and Debian none.
function(gloam_link_bare target library package)
  if(CMAKE_CROSSCOMPILING)
    pkg_check_modules(${package} REQUIRED IMPORTED_TARGET GLOBAL ${package})
    target_link_libraries(${target} PUBLIC PkgConfig::${package})
  else()
    find_library(${library}_LIBRARY ${library} REQUIRED)
    target_link_libraries(${target} PUBLIC ${${library}_LIBRARY})
  endif()
endfunction()

# gloam_program(NAME SOURCES pattern... USES target...), placed directly in the build folder.
function(gloam_program name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;USES")
  file(GLOB sources CONFIGURE_DEPENDS ${ARG_SOURCES})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${ARG_USES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()
