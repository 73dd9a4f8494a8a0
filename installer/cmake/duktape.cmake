# Debian's build of Duktape cannot stop a script that never ends. So the source that duktape-dev
# installs is compiled here, with hooks that plugins/formats/vrml/execution/js_engine.cpp defines.
find_path(DUKTAPE_SOURCE duktape.c PATHS /usr/share/duktape REQUIRED)
set(duktape_folder ${PROJECT_BINARY_DIR}/duktape)

set(duktape_overrides [[
/* As C++, so that a script's error runs the destructors that it passes. */
#define DUK_USE_CPP_EXCEPTIONS
#define DUK_USE_FASTINT
#define DUK_USE_INTERRUPT_COUNTER
bool duktapeIsLate(void* heap);
bool duktapeIsLateNow(void* heap);
double duktapeRandom(void* heap);
double duktapeMilliseconds(void* heap);
#define DUK_USE_EXEC_TIMEOUT_CHECK(heap) duktapeIsLateNow(heap)
/* The only check that is made inside a regular expression. */
#define DUK_USE_NATIVE_STACK_CHECK() duktapeIsLate(thr->heap->heap_udata)
#define DUK_USE_GET_RANDOM_DOUBLE(heap) duktapeRandom(heap)
#define DUK_USE_DATE_GET_NOW(thr) duktapeMilliseconds((thr)->heap->heap_udata)
]])
file(READ ${DUKTAPE_SOURCE}/duk_config.h duktape_config)
string(REPLACE "/* __OVERRIDE_DEFINES__ */" "${duktape_overrides}" duktape_config
    "${duktape_config}")
file(WRITE ${duktape_folder}/duk_config.new "${duktape_config}")
file(COPY_FILE ${duktape_folder}/duk_config.new ${duktape_folder}/duk_config.h ONLY_IF_DIFFERENT)
configure_file(${DUKTAPE_SOURCE}/duktape.h ${duktape_folder}/duktape.h COPYONLY)
configure_file(${DUKTAPE_SOURCE}/duktape.c ${duktape_folder}/duktape.cpp COPYONLY)

add_library(duktape STATIC ${duktape_folder}/duktape.cpp)
target_include_directories(duktape SYSTEM PUBLIC ${duktape_folder})
target_compile_options(duktape PRIVATE -w)

# Joins JavaScript files into one string literal, which the target can #include as <name>.
function(populace_embed_scripts target name)
    set(scripts "")
    foreach(file IN LISTS ARGN)
        file(READ ${file} script)
        string(APPEND scripts "${script}")
    endforeach()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_scripts)
    file(CONFIGURE OUTPUT ${folder}/${name} CONTENT "R\"script(@scripts@)script\"\n" @ONLY)
    target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()
