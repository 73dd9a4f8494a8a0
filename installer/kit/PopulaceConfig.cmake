include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(glm)
find_dependency(ICU COMPONENTS uc i18n)
find_dependency(zstd)
include(${CMAKE_CURRENT_LIST_DIR}/PopulaceTargets.cmake)

# populace_add_plugin(NAME SOURCE...) builds NAME.so. Begin the name with "formats" if it reads or
# writes files, and with anything else if it offers behaviour.
function(populace_add_plugin name)
    add_library(${name} MODULE ${ARGN})
    target_link_libraries(${name} PRIVATE Populace::sdk)
    target_compile_features(${name} PRIVATE cxx_std_20)
    # A fused multiply-add would make a run differ between processors.
    target_compile_options(${name} PRIVATE -ffp-contract=off -fno-math-errno)
    target_link_options(${name} PRIVATE LINKER:--no-undefined)
    set_target_properties(${name} PROPERTIES
        PREFIX ""
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
    install(TARGETS ${name} DESTINATION lib/populace/plugins)
endfunction()
