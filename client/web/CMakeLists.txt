# The client as WebAssembly, and the page around it.
gloam_program(gloam SOURCES ../app/web/exports.c USES gloam_client)

# The two headers list the calls that cross between C and JavaScript.
function(declared_in header pattern result)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(READ ${header} text)
  string(REGEX MATCHALL "${pattern}[a-z_]+\\(" names "${text}")
  string(REPLACE "(" "" names "${names}")
  set(${result} ${names} PARENT_SCOPE)
endfunction()

declared_in(${PROJECT_SOURCE_DIR}/common/platform/web/page.h page_ imports)
list(TRANSFORM imports REPLACE ".+"
     "\\0: function() { return Module.page.\\0.apply(null, arguments) }")
list(JOIN imports ",\n" imports)
set(library ${CMAKE_CURRENT_BINARY_DIR}/imports.js)
file(GENERATE OUTPUT ${library} CONTENT "mergeInto(LibraryManager.library, {\n${imports}\n})\n")

declared_in(${PROJECT_SOURCE_DIR}/client/app/web/exports.h web_ exports)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)

target_link_options(gloam PRIVATE --no-entry "SHELL:--js-library '${library}'"
  -sMODULARIZE -sEXPORT_NAME=createProgram -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH
  -sINITIAL_MEMORY=64MB -sEXPORTED_FUNCTIONS=${exports},_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,ccall)
set_property(TARGET gloam APPEND PROPERTY LINK_DEPENDS ${library})

foreach(folder IN ITEMS art cutscenes levels sounds)
  set(data ${PROJECT_SOURCE_DIR}/data/${folder})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${data}/*)
  target_link_options(gloam PRIVATE "SHELL:--preload-file '${data}@/data/${folder}'")
  set_property(TARGET gloam APPEND PROPERTY LINK_DEPENDS ${files})
endforeach()

set(page ${PROJECT_SOURCE_DIR}/build/web)
file(GLOB page_sources CONFIGURE_DEPENDS *.js *.html bundle)
add_custom_command(OUTPUT ${page}/index.html DEPENDS gloam ${page_sources}
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/bundle ${PROJECT_BINARY_DIR}/gloam
          ${GLOAM_LIBRARIES}/licences ${page}
  VERBATIM)
add_custom_target(page ALL DEPENDS ${page}/index.html)
