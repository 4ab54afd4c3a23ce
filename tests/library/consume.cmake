# Builds and runs the manual's library example as a separate project would, with Qt out of its reach.
# cmake -DWAY=find_package|FetchContent -DSOURCE=... -DBUILD=... -DCOMPILER=... -P consume.cmake
cmake_minimum_required(VERSION 3.25)

set(scratch ${BUILD}/consumers/${WAY})
file(REMOVE_RECURSE ${scratch})

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${scratch} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(READ ${SOURCE}/docs/library.md manual)
function(copy_example language word file)
    if(NOT manual MATCHES "```${language}\n([^`]*${word}[^`]*)```")
        message(FATAL_ERROR "docs/library.md has no ${language} example with ${word}")
    endif()
    file(WRITE ${scratch}/example/${file} "${CMAKE_MATCH_1}")
endfunction()
copy_example(cpp "int main" main.cpp)
copy_example(cmake ${WAY} CMakeLists.txt)

if(WAY STREQUAL "find_package")
    run(${CMAKE_COMMAND} --install ${BUILD} --component library --prefix first)
    file(RENAME ${scratch}/first ${scratch}/moved)
    set(where -DCMAKE_PREFIX_PATH=${scratch}/moved)
else()
    # A repository of its own, so that the files under test need not be committed.
    file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/core DESTINATION ${scratch}/origin)
    run(git -C origin init --quiet --initial-branch main)
    run(git -C origin add .)
    run(git -C origin -c user.name=test -c user.email= -c commit.gpgsign=false commit --quiet --message sources)
    set(where -DLIGHTCONE_URL=file://${scratch}/origin)
endif()

# In one batch, which takes a tenth of the time.
run(${CMAKE_COMMAND} -S example -B build -G Ninja -DCMAKE_CXX_COMPILER=${COMPILER} ${where}
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON --no-warn-unused-cli)
run(${CMAKE_COMMAND} --build build)
run(${scratch}/build/example)
