find_package(benchmark REQUIRED)
find_library(DETOUR_CROWD DetourCrowd REQUIRED)

set(CMAKE_AUTOMOC OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)

add_executable(tick_bench tick_bench.cpp detour_bench.cpp)
target_link_libraries(tick_bench PRIVATE
    test_support benchmark::benchmark_main ${DETOUR_CROWD} recast)

add_executable(minds_bench minds_bench.cpp)
target_link_libraries(minds_bench PRIVATE test_support benchmark::benchmark_main)
add_dependencies(minds_bench plugins)

add_executable(forces_bench forces_bench.cpp)
target_link_libraries(forces_bench PRIVATE test_support benchmark::benchmark_main)
add_dependencies(forces_bench plugins)

add_executable(flow_bench flow_bench.cpp)
target_link_libraries(flow_bench PRIVATE test_support)

find_package(assimp REQUIRED)
add_executable(mocap_bench mocap_bench.cpp)
target_link_libraries(mocap_bench PRIVATE
    test_support populace_bake benchmark::benchmark_main assimp::assimp)
add_dependencies(mocap_bench plugins)

add_executable(snapshot_bench snapshot_bench.cpp)
target_link_libraries(snapshot_bench PRIVATE test_support populace_net)
add_dependencies(snapshot_bench plugins)

add_executable(take_bench take_bench.cpp)
target_link_libraries(take_bench PRIVATE test_support)
add_dependencies(take_bench plugins)
add_dependencies(tick_bench plugins)
add_dependencies(flow_bench plugins)

if(POPULACE_EDITOR)
    add_executable(picture_bench picture_bench.cpp)
    target_link_libraries(picture_bench PRIVATE test_support populace_play benchmark::benchmark)
    add_dependencies(picture_bench plugins)
    add_executable(edit_bench edit_bench.cpp)
    target_link_libraries(edit_bench PRIVATE test_support populace_shell benchmark::benchmark)
    add_dependencies(edit_bench plugins)
endif()
