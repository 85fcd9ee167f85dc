cmake_minimum_required(VERSION 3.22)
project(tickpath VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "The earliest arrival on a grid that changes with the clock")

option(TICKPATH_CLI "Build the command" ${PROJECT_IS_TOP_LEVEL})
option(TICKPATH_TESTS "Build the tests and examples" OFF)
option(TICKPATH_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wshadow $<$<BOOL:${TICKPATH_WERROR}>:-Werror>)

add_subdirectory(src)
if(TICKPATH_CLI)
  add_subdirectory(cli)
endif()
if(TICKPATH_TESTS)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
