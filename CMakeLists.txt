cmake_minimum_required(VERSION 3.25)
project(Lightcone VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "See time and causality in distributed systems")

option(LIGHTCONE_APP "Build the program, which needs Qt 6" ${PROJECT_IS_TOP_LEVEL})
option(LIGHTCONE_TESTS "Build the tests and benchmarks" OFF)

if(PROJECT_IS_TOP_LEVEL)
    include(GNUInstallDirs)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release)
    endif()
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wfloat-conversion -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers)
endif()

add_subdirectory(core)
if(LIGHTCONE_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Concurrent LinguistTools)
    find_package(simdjson REQUIRED)
    find_package(PkgConfig REQUIRED)
    # Lua built as C++ unwinds by exceptions, so its errors run the destructors on their way.
    pkg_check_modules(Lua REQUIRED IMPORTED_TARGET lua5.4-c++)
    # Given the compiler's own macros, Qt 6.4's moc reads on into C++20 standard headers that it cannot parse.
    set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
    add_subdirectory(app)
    add_subdirectory(packaging)
endif()
if(LIGHTCONE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
