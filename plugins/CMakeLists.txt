populace_plugin(formats/bvh)
populace_plugin(formats/acclaim)

find_package(PkgConfig REQUIRED)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
populace_plugin(formats/sounds LIBRARIES PkgConfig::sndfile)

find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(gltf_codecs REQUIRED IMPORTED_TARGET GLOBAL draco libsodium libwebp)
populace_plugin(formats/models LIBRARIES assimp::assimp meshoptimizer::meshoptimizer
    nlohmann_json::nlohmann_json PkgConfig::gltf_codecs ${STB_LIBRARY})
target_include_directories(formats_models PRIVATE .)
target_include_directories(formats_models SYSTEM PRIVATE ${STB_INCLUDE_DIR})

find_package(TinyGLTF REQUIRED)
populace_plugin(formats/writers LIBRARIES TinyGLTF::TinyGLTF ${STB_LIBRARY})
target_include_directories(formats_writers SYSTEM PRIVATE ${STB_INCLUDE_DIR})

find_package(ZLIB REQUIRED)
include(${PROJECT_SOURCE_DIR}/installer/cmake/duktape.cmake)
populace_plugin(formats/vrml LIBRARIES duktape ZLIB::ZLIB ${STB_LIBRARY})
target_include_directories(formats_vrml PRIVATE .)
target_include_directories(formats_vrml SYSTEM PRIVATE ${STB_INCLUDE_DIR})
populace_embed_scripts(formats_vrml prelude.inc
    formats/vrml/execution/fields.js formats/vrml/execution/vectors.js
    formats/vrml/execution/matrix.js formats/vrml/execution/browser.js)

populace_plugin(forces)
target_include_directories(forces PRIVATE .)

populace_plugin(roles)
populace_plugin(activities)
populace_plugin(minds)
populace_plugin(fish)
target_include_directories(fish PRIVATE .)
