find_package(meshoptimizer REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGL OpenGLWidgets 3DCore 3DRender)

set(CMAKE_AUTOMOC ON)
add_compile_definitions(QT_NO_KEYWORDS)
populace_precompiled_headers(qt HEADERS ${POPULACE_QT_HEADERS} LIBRARIES Qt6::Widgets)
set(POPULACE_PCH qt)

# In order: a folder may use the engine's, and only those above it.
populace_library(importing USES translation)
target_link_libraries(populace_importing PUBLIC Qt6::Core)

populace_library(document USES sim storage importing levels)

populace_library(help USES translation)
target_link_libraries(populace_help PUBLIC Qt6::Widgets)
add_dependencies(populace_help translations)

populace_library(scene USES asset LIBRARIES Qt6::OpenGL Qt6::3DCore Qt6::3DRender)
target_link_libraries(populace_scene PUBLIC Qt6::Gui Qt6::OpenGLWidgets)
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} scene/shaders/*)
qt_add_resources(populace_scene shaders PREFIX / FILES ${shaders})

populace_library(figures USES scene display meshing LIBRARIES meshoptimizer::meshoptimizer)
populace_library(play USES figures session audio)
populace_library(film USES play playback)
populace_library(operations USES document display)
populace_library(tools USES operations play)
populace_library(overlays USES tools)
populace_library(workbench USES overlays)

include(${PROJECT_SOURCE_DIR}/installer/cmake/wayland.cmake)
populace_wayland_protocols(wayland_protocols pointer-constraints relative-pointer)
pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)
populace_library(pointer USES core
    LIBRARIES Qt6::Widgets Qt6::GuiPrivate PkgConfig::xcb wayland_protocols)

populace_library(launch USES help scene sim)
target_link_libraries(populace_launch PUBLIC Qt6::Widgets)

populace_library(player USES help play pointer net importing)
target_link_libraries(populace_player PUBLIC Qt6::Widgets)

populace_library(panels USES workbench pointer scenario net)
target_link_libraries(populace_panels PUBLIC Qt6::Widgets)

populace_library(shell USES panels bake launch)
file(GLOB templates CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} templates/*)
qt_add_resources(populace_shell templates PREFIX / FILES ${templates})

# Programs look for the samples and the manual in ../share/populace, counted from their own folder.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/populace)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/projects ${PROJECT_BINARY_DIR}/share/populace/projects SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/share/populace/docs SYMBOLIC)

populace_program(populace-player apps/player USES launch player)
add_dependencies(populace-player populace)
populace_program(populace-render apps/render USES film translation)
populace_program(populace-editor apps/editor USES launch shell)
add_dependencies(populace-editor populace populace-server populace-player populace-render)

populace_optimise_less(-O1 populace_document populace_film populace_operations populace_tools
    populace_workbench)
populace_optimise_less(-Og populace_help populace_launch populace_panels populace_player
    populace_shell populace-editor populace-player populace-render)
populace_link_first(populace_scene populace_figures populace_play)
