# One Debian package for each component of install.cmake, and one archive of them all.
set(CPACK_GENERATOR DEB TXZ)
set(CPACK_PACKAGE_NAME populace)
set(CPACK_PACKAGE_CONTACT "The Populace maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Populated virtual worlds")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME populace-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# NEEDS is what the linked libraries do not already say.
function(populace_package component name description)
    cmake_parse_arguments(PARSE_ARGV 3 ARG "" "" "NEEDS")
    if(NOT component STREQUAL "COMMON")
        list(PREPEND ARG_NEEDS "populace-common (= ${PROJECT_VERSION})")
    endif()
    list(JOIN ARG_NEEDS ", " needs)
    set(CPACK_DEBIAN_${component}_PACKAGE_NAME ${name} PARENT_SCOPE)
    set(CPACK_DEBIAN_${component}_PACKAGE_DEPENDS "${needs}" PARENT_SCOPE)
    set(CPACK_DEBIAN_${component}_DESCRIPTION "${description}" PARENT_SCOPE)
endfunction()

populace_packages_in(run loaded_by_qt)
list(REMOVE_ITEM loaded_by_qt ffmpeg fonts-noto-cjk xauth xvfb)
set(CPACK_DEBIAN_EDITOR_PACKAGE_RECOMMENDS "ffmpeg, fonts-noto-cjk, xvfb")

populace_package(COMMON populace-common
    "The behaviours and translations that the editor and the server share.")
populace_package(EDITOR populace
    "The editor, the player, the renderer and the command-line tool, with samples and a manual."
    NEEDS ${loaded_by_qt})
populace_package(SERVER populace-server
    "The server that hosts a published world. It needs no Qt and no display.")
populace_package(KIT populace-dev
    "Headers, libraries and a tutorial for writing plugins."
    NEEDS cmake g++ libfmt-dev libglm-dev libicu-dev libstb-dev libzstd-dev make)
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${installer}/server/postinst ${installer}/server/prerm)

include(CPack)
