find_package(Boost REQUIRED COMPONENTS locale)
find_package(CLI11 REQUIRED)
find_package(hwy REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenAL REQUIRED)
find_package(TBB REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(zstd REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET GLOBAL libenet)
pkg_check_modules(dxflib REQUIRED IMPORTED_TARGET dxflib)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)

add_library(recast INTERFACE)
find_path(RECAST_HEADERS Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST Recast REQUIRED)
target_include_directories(recast SYSTEM INTERFACE ${RECAST_HEADERS})
target_link_libraries(recast INTERFACE ${RECAST})

# In order: a library may use only those above it.
populace_library(foundation/core LIBRARIES ICU::i18n ICU::uc zstd::libzstd_shared)
target_link_libraries(populace_core PUBLIC glm::glm fmt::fmt)
set_source_files_properties(foundation/core/version.cpp PROPERTIES
    COMPILE_DEFINITIONS POPULACE_VERSION="${PROJECT_VERSION}")
populace_library(foundation/translation USES core LIBRARIES Boost::locale)
populace_library(foundation/schema USES core)
populace_library(foundation/expr USES core)
populace_library(foundation/vocabulary USES schema expr)
populace_library(foundation/asset USES core LIBRARIES ${STB_LIBRARY})
target_include_directories(populace_asset SYSTEM PRIVATE ${STB_INCLUDE_DIR})

populace_library(sdk USES vocabulary asset LIBRARIES ${CMAKE_DL_LIBS})

populace_library(document/world SMALL_BATCHES USES vocabulary asset)
populace_library(document/storage USES world LIBRARIES yaml-cpp)

populace_library(simulation/props USES world)
populace_library(simulation/levels USES props)
populace_library(simulation/spatial USES props)
populace_library(simulation/navigation USES spatial LIBRARIES recast TBB::tbb)
populace_library(simulation/tick USES world)
populace_library(simulation/sim USES navigation tick sdk LIBRARIES hwy::hwy TBB::tbb)
# The kernels keep vectors in structs and use operators on them, which scalable vectors forbid.
set(unused_simd "HWY_SSSE3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV")
if(POPULACE_QUICK_BUILD)
    string(APPEND unused_simd "|HWY_SSE4|HWY_AVX3")
endif()
target_compile_definitions(populace_sim PRIVATE "HWY_DISABLED_TARGETS=(${unused_simd})")
# Highway includes each kernel's file again for every instruction set, and the thread test links its
# own parallel.cpp in place of ours. So these are compiled one by one.
file(GLOB kernels simulation/sim/kernels/*.cpp)
set_source_files_properties(${kernels} simulation/sim/parallel.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)
# Copying and hashing a State instantiate the same templates, and take as long as a whole batch.
set_source_files_properties(simulation/sim/state.cpp simulation/sim/state_hash.cpp PROPERTIES
    UNITY_GROUP state)
populace_library(simulation/replay USES sim storage)

populace_library(animation/anim USES asset)
populace_library(animation/retarget USES anim world)
populace_library(animation/bodies USES retarget)
populace_library(animation/meshing USES spatial LIBRARIES meshoptimizer::meshoptimizer)
populace_library(animation/display USES bodies tick)

populace_library(network/session USES replay)
populace_library(network/net SMALL_BATCHES USES session LIBRARIES PkgConfig::enet PkgConfig::sodium)

populace_library(playback USES display session)
populace_library(animation/bake SMALL_BATCHES USES playback meshing)

populace_library(audio USES asset LIBRARIES OpenAL::OpenAL)
target_compile_definitions(populace_audio PRIVATE AL_ALEXT_PROTOTYPES)
populace_library(scenario USES session)

# These only parse the command line, and optimising CLI11 would take longer than any other file.
set_source_files_properties(apps/cli/main.cpp apps/cli/command_reference.cpp apps/server/main.cpp
    PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
populace_program(populace apps/cli SMALL_BATCHES
    USES bake scenario net translation levels
    LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::dxflib)
populace_program(populace-server apps/server
    USES net retarget
    LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json)

populace_optimise_less(-O1 populace populace-server populace_scenario populace_sdk
    populace_vocabulary)
populace_link_first(populace_sim populace_navigation populace_spatial populace_anim populace_retarget
    populace_bodies populace_display populace_meshing populace_playback populace_bake)

# These are long to compile, and the tests spend little of their time in them.
if(POPULACE_QUICK_BUILD)
    set_property(TARGET populace populace-server populace_audio populace_net populace_replay
        populace_scenario populace_sdk populace_session populace_storage populace_translation
        populace_vocabulary populace_world APPEND PROPERTY COMPILE_OPTIONS -Og)
    # Elsewhere the address sanitizer's checks are calls, which compile sooner and run slower.
    set_property(TARGET populace_navigation populace_sim populace_spatial APPEND PROPERTY
        COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:--param=asan-instrumentation-with-call-threshold=7000>)
endif()
