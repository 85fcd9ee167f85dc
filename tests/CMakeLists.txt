find_package(GTest REQUIRED)

# One program for each folder of *_test.cpp files.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(folder ${folders})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(sources)
    add_executable(${folder}_test ${sources})
    target_include_directories(${folder}_test PRIVATE . ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(${folder}_test PRIVATE TICKPATH_CASES="${CMAKE_CURRENT_SOURCE_DIR}/cases")
    target_link_libraries(${folder}_test PRIVATE tickpath GTest::gmock_main)
    add_test(NAME ${folder} COMMAND ${folder}_test)
  endif()
endforeach()
