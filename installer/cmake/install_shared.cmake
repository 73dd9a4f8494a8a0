# Runs while installing, and copies one `component`'s part of the folder `shared`. Some of that
# folder is links into the checkout, which install(DIRECTORY) would copy as links.
file(GLOB_RECURSE files FOLLOW_SYMLINKS RELATIVE ${shared} ${shared}/*)
list(FILTER files EXCLUDE REGEX "\\.take$") # Left beside a sample by a scenario that failed.
if(component STREQUAL "common")
    list(FILTER files INCLUDE REGEX "^translations/")
else()
    list(FILTER files EXCLUDE REGEX "^translations/")
endif()

foreach(file IN LISTS files)
    file(REAL_PATH ${shared}/${file} source)
    cmake_path(GET file PARENT_PATH folder)
    cmake_path(GET file FILENAME name)
    file(INSTALL DESTINATION ${CMAKE_INSTALL_PREFIX}/share/populace/${folder}
        TYPE FILE RENAME ${name} FILES ${source})
endforeach()
