# Brings catalogues into line with the code: new texts are added as unfinished, and old ones go.
#
#   cmake -DLUPDATE=<program> -DWORK=<scratch folder> -DCATALOGUES=<folder> -P update.cmake
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
set(copies ${WORK}/marked)
file(REMOVE_RECURSE ${copies})

# lupdate files a text under its class, and drops one that is in none, as many of the engine's are.
# So it reads copies in which every mark is a `tr` of one class. That also gives one English text
# one translation, unless it has a comment on its meaning.
set(mark "([^A-Za-z0-9_:])([A-Za-z]+::)?(tr|say|sayAs|sayCount|phrase|marked)\\(")
file(GLOB_RECURSE sources RELATIVE ${root} ${root}/editor/* ${root}/engine/* ${root}/plugins/*)
list(FILTER sources INCLUDE REGEX "\\.(cpp|h)$")
foreach(source ${sources})
    file(READ ${root}/${source} text)
    if(text MATCHES "${mark}")
        string(REGEX REPLACE "${mark}" "\\1;Populace::tr(" text "${text}")
        string(REGEX REPLACE "#include [^\n]*" "" text "${text}")
        file(WRITE ${copies}/${source} "class Populace { Q_OBJECT };${text}")
        list(APPEND marked ${copies}/${source})
    endif()
endforeach()

function(collect english)
    file(APPEND ${copies}/data.cpp "QT_TRANSLATE_NOOP(\"Populace\", R\"data(${english})data\");\n")
endfunction()

# The start page shows each template and sample by its name and the comment on its first line.
file(GLOB worlds ${root}/editor/templates/*.yaml ${root}/projects/*/world.yaml)
foreach(world ${worlds})
    file(READ ${world} text LIMIT 2000)
    foreach(caption "\nname: ([^\n]+)" "^# ([^\n]+)")
        if(text MATCHES "${caption}")
            collect("${CMAKE_MATCH_1}")
        endif()
    endforeach()
endforeach()

# The help of a ready-made force field is the comment on its definition.
file(READ ${root}/plugins/forces/notation/ready_made.cpp text)
while(text MATCHES "\ndefine [^\n]*// ([^\n]+)(.*)")
    set(text "${CMAKE_MATCH_2}")
    collect("${CMAKE_MATCH_1}")
endwhile()

file(GLOB catalogues ${CATALOGUES}/*.ts)
execute_process(COMMAND ${LUPDATE} -silent -locations none -no-obsolete
    -disable-heuristic number -disable-heuristic sametext -disable-heuristic similartext
    ${marked} ${copies}/data.cpp -ts ${catalogues} RESULT_VARIABLE status ERROR_VARIABLE remarks)
# It remarks on every class that the copies do not declare, which matters only if it then fails.
if(status)
    message(FATAL_ERROR "lupdate failed: ${status}\n${remarks}")
endif()
