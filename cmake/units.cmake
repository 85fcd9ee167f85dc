# With TICKPATH_UNITY, each folder of the target is compiled as one unit, so private names must be unique
# within a folder. Library headers take most of the compiler's and the linter's time, and this reads them once.
function(tickpath_group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${TICKPATH_UNITY} UNITY_BUILD_MODE GROUP)
  # A name that is private to one file would seem to be shadowed in the next.
  target_compile_options(${target} PRIVATE $<$<BOOL:${TICKPATH_UNITY}>:-Wno-shadow>)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    # A vector kernel includes itself once for each instruction set.
    file(STRINGS ${source} includes_itself REGEX "hwy/foreach_target")
    if(NOT includes_itself)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      string(MAKE_C_IDENTIFIER ${folder} name)
      # Only under this name does Clang's analyser look into the files that a unit includes.
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP UnifiedSource_${name})
    endif()
  endforeach()
endfunction()
