find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(zstd REQUIRED)

# In order: a folder may use only those above it.
populace_library(core)
target_link_libraries(populace_core PUBLIC glm::glm fmt::fmt)
set_source_files_properties(core/version.cpp PROPERTIES
    COMPILE_DEFINITIONS POPULACE_VERSION="${PROJECT_VERSION}")
populace_library(schema USES core)
populace_library(asset USES core LIBRARIES zstd::libzstd_shared)
populace_library(anim USES asset)
populace_library(world USES schema asset)
populace_library(storage USES world LIBRARIES yaml-cpp)
populace_library(sdk USES schema asset LIBRARIES ${CMAKE_DL_LIBS})
