find_package(GTest REQUIRED)
find_package(Threads REQUIRED)
include(GoogleTest)
include(buildable.cmake)

# Tests spend their time in the libraries, so optimising their own code would only slow the build.
set(quick_to_compile $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# The generators and models need no Qt, and serve the library's tests and the program's alike.
set(models support/laws.cpp support/random_traces.cpp support/reachability.cpp)
set(built_models ${models})
keep_buildable(built_models)
add_library(test_models STATIC ${built_models})
target_include_directories(test_models PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_models PUBLIC Lightcone::core)
if(WIN32)
    # Unoptimised C++23 code defines type_info's comparison, and so does g++ 12's static library.
    target_link_options(test_models PUBLIC LINKER:--allow-multiple-definition)
else()
    find_package(rapidcheck REQUIRED)
    target_link_libraries(test_models PUBLIC rapidcheck)
endif()
target_compile_options(test_models PUBLIC ${quick_to_compile})

file(GLOB core_suites RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS core/*_test.cpp)
keep_buildable(core_suites)
add_executable(core_tests ${core_suites} core/stating.cpp)
target_link_libraries(core_tests PRIVATE test_models GTest::gtest_main)
gtest_discover_tests(core_tests TEST_PREFIX core/ DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)

# ThreadSanitizer needs a program of its own, and cannot be combined with AddressSanitizer.
if(NOT WIN32 AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    # The logger is compiled again, since only instrumented code is checked.
    file(GLOB logger ${PROJECT_SOURCE_DIR}/core/lightcone/logging/*.cpp)
    add_executable(clock_stress core/atomic_clock_stress.cpp ${logger})
    target_include_directories(clock_stress PRIVATE ${PROJECT_SOURCE_DIR}/core)
    target_link_libraries(clock_stress PRIVATE Threads::Threads)
    target_compile_options(clock_stress PRIVATE -fsanitize=thread -g)
    target_link_options(clock_stress PRIVATE -fsanitize=thread)
    # Older ThreadSanitizers fail to start under the address randomisation of newer kernels.
    find_program(SETARCH setarch)
    execute_process(COMMAND ${SETARCH} -R true RESULT_VARIABLE setarch_fails ERROR_QUIET)
    if(setarch_fails)
        add_test(NAME core/atomic_clock COMMAND clock_stress)
    else()
        add_test(NAME core/atomic_clock COMMAND ${SETARCH} -R $<TARGET_FILE:clock_stress>)
    endif()
endif()

# A sanitized library links only into sanitized programs.
if(NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    foreach(way find_package FetchContent)
        add_test(NAME library/${way}
                 COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
                         -DCOMPILER=${CMAKE_CXX_COMPILER} -P ${CMAKE_CURRENT_SOURCE_DIR}/library/consume.cmake)
    endforeach()
endif()

if(NOT LIGHTCONE_APP)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS support/*.cpp)
list(REMOVE_ITEM support ${models})
keep_buildable(support)
add_library(test_support OBJECT ${support})
target_link_libraries(test_support PUBLIC lightcone_cli Qt6::Test test_models)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM="$<TARGET_FILE:lightcone>")

# One program holds every suite; each file is a CTest test of its own.
file(GLOB suites RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER suites EXCLUDE REGEX "^core/")
keep_buildable(suites)
add_executable(tests ${suites})
target_link_libraries(tests PRIVATE test_support)
set_target_properties(tests PROPERTIES AUTOMOC ON)
add_executable(doomed_editor support/doomed/editor.cpp)
target_link_libraries(doomed_editor PRIVATE lightcone_window)
target_compile_definitions(tests PRIVATE DOOMED_EDITOR="$<TARGET_FILE:doomed_editor>")
add_dependencies(tests lightcone doomed_editor)
foreach(suite IN LISTS suites)
    string(REGEX REPLACE "_test.cpp$" "" name ${suite})
    add_test(NAME ${name} COMMAND tests ${suite})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()

if(WIN32)
    target_compile_options(tests PRIVATE -Wa,-mbig-obj)
    qt_import_plugins(tests INCLUDE Qt6::QOffscreenIntegrationPlugin)
    qt_import_plugins(doomed_editor INCLUDE Qt6::QOffscreenIntegrationPlugin)
    target_link_libraries(tests PRIVATE windows_resources)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Svg)
find_package(benchmark REQUIRED)
target_link_libraries(tests PRIVATE Qt6::Svg)

# Always compiled, so that it stays whole and linted; a program only where libFuzzer brings the main function.
add_library(fuzz_entry OBJECT fuzz/readers.cpp)
target_link_libraries(fuzz_entry PUBLIC lightcone_export)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer")
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzz_entry)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

file(GLOB measurements CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(benchmarks ${measurements})
target_include_directories(benchmarks PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(benchmarks PRIVATE lightcone_window benchmark::benchmark)
target_compile_definitions(benchmarks PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(benchmarks lightcone)
