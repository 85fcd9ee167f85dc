# find_package(tickpath) gives tickpath::tickpath and tickpath::core.
# With COMPONENTS core it gives only the second, and looks for no other package.
include(CMakeFindDependencyMacro)
include("${CMAKE_CURRENT_LIST_DIR}/tickpath_core-targets.cmake")

if(NOT tickpath_FIND_COMPONENTS STREQUAL "core" AND EXISTS "${CMAKE_CURRENT_LIST_DIR}/tickpath-targets.cmake")
  find_dependency(fmt)
  find_dependency(Threads)
  include("${CMAKE_CURRENT_LIST_DIR}/tickpath-targets.cmake")
endif()

foreach(tickpath_component IN LISTS tickpath_FIND_COMPONENTS)
  if(tickpath_FIND_REQUIRED_${tickpath_component} AND NOT TARGET tickpath::${tickpath_component})
    set(tickpath_FOUND FALSE)
    set(tickpath_NOT_FOUND_MESSAGE "This installation has no component named ${tickpath_component}.")
  endif()
endforeach()
