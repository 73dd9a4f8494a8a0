find_package(CLI11 REQUIRED)
find_package(hwy REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenAL REQUIRED)
find_package(TBB REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(zstd REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET GLOBAL libenet)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

add_library(recast INTERFACE)
find_path(RECAST_HEADERS Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST Recast REQUIRED)
find_library(DETOUR Detour REQUIRED)
target_include_directories(recast SYSTEM INTERFACE ${RECAST_HEADERS})
target_link_libraries(recast INTERFACE ${RECAST} ${DETOUR})

# In order: a folder may use only those above it.
populace_library(core LIBRARIES zstd::libzstd_shared)
target_link_libraries(populace_core PUBLIC glm::glm fmt::fmt)
set_source_files_properties(core/version.cpp PROPERTIES
    COMPILE_DEFINITIONS POPULACE_VERSION="${PROJECT_VERSION}")
populace_library(schema USES core)
populace_library(expr USES core)
populace_library(vocabulary USES schema expr)
populace_library(asset USES core)
populace_library(anim USES asset)
populace_library(retarget USES anim)
populace_library(bodies USES retarget vocabulary)
populace_library(audio USES asset LIBRARIES OpenAL::OpenAL)
target_compile_definitions(populace_audio PRIVATE AL_ALEXT_PROTOTYPES)
populace_library(world USES bodies)
populace_library(props USES world)
populace_library(storage USES world LIBRARIES yaml-cpp)
populace_library(spatial USES props LIBRARIES recast TBB::tbb)
populace_library(tick USES world vocabulary)
populace_library(sdk USES vocabulary expr asset LIBRARIES ${CMAKE_DL_LIBS})
populace_library(sim USES spatial tick sdk LIBRARIES hwy::hwy TBB::tbb)
# The kernels keep vectors in structs and use operators on them, which scalable vectors forbid.
target_compile_definitions(populace_sim PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
# Highway includes each kernel's file again for every instruction set.
# The thread test links its own parallel.cpp in place of this one.
file(GLOB kernels sim/kernels/*.cpp)
set_source_files_properties(${kernels} sim/parallel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
populace_library(replay USES sim storage)
populace_library(session USES replay)
populace_library(scenario USES session)
populace_library(net USES session LIBRARIES PkgConfig::enet PkgConfig::sodium)
populace_library(staging USES spatial tick LIBRARIES meshoptimizer::meshoptimizer)
populace_library(bake USES staging sim)

populace_program(populace apps/cli
    USES bake scenario net
    LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json)
populace_program(populace-server apps/server
    USES net
    LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json)
