# The plugin kit: engine/sdk and the folders that it uses, as the CMake package Populace.
set(pending sdk)
set(kit_folders "")
while(pending)
    list(POP_FRONT pending folder)
    list(APPEND kit_folders ${folder})
    get_target_property(uses populace_${folder} INTERFACE_LINK_LIBRARIES)
    list(FILTER uses INCLUDE REGEX "^populace_")
    list(TRANSFORM uses REPLACE "^populace_" "")
    list(APPEND pending ${uses})
endwhile()
list(REMOVE_DUPLICATES kit_folders)

foreach(folder IN LISTS kit_folders)
    set_target_properties(populace_${folder} PROPERTIES EXPORT_NAME ${folder})
    install(TARGETS populace_${folder} EXPORT kit
        ARCHIVE DESTINATION lib/populace/kit COMPONENT kit
        INCLUDES DESTINATION include/populace)
    get_target_property(headers populace_${folder} POPULACE_FOLDER)
    install(DIRECTORY ${headers} DESTINATION include/populace
        COMPONENT kit FILES_MATCHING PATTERN "*.h")
endforeach()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(PopulaceConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT kit NAMESPACE Populace:: FILE PopulaceTargets.cmake
    DESTINATION lib/cmake/Populace COMPONENT kit)
install(FILES ${installer}/kit/PopulaceConfig.cmake ${PROJECT_BINARY_DIR}/PopulaceConfigVersion.cmake
    DESTINATION lib/cmake/Populace COMPONENT kit)
install(DIRECTORY ${installer}/kit/tutorial DESTINATION share/populace/kit COMPONENT kit)
install(FILES ${PROJECT_SOURCE_DIR}/docs/plugins.md DESTINATION share/populace/kit COMPONENT kit)
