# Third-party libraries, pinned in libraries.txt and kept in the cache outside the checkout.

include(cmake/LibrarySource.cmake)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cmake/libraries.txt)

function(four_header_library name source_name include_folder)
  four_library_source(${source_name} source)
  add_library(four_${name} INTERFACE)
  target_include_directories(four_${name} SYSTEM INTERFACE "${source}/${include_folder}")
endfunction()

four_header_library(nlohmann json include)
four_header_library(doctest doctest .)

# Empty on the web, which has one thread.
add_library(four_threads INTERFACE)

if(NOT EMSCRIPTEN)
  four_header_library(cli11 cli11 include)

  find_package(Threads REQUIRED)
  target_link_libraries(four_threads INTERFACE Threads::Threads)
endif()
