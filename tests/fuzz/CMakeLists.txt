# Only Clang can link the fuzzer. To run it for two minutes:
#
#   CXX=clang++ CXXFLAGS="-g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all" \
#     cmake -B build/fuzz -DTICKPATH_TESTS=ON
#   cmake --build build/fuzz --target fuzz_readers
#   mkdir -p build/fuzz/corpus
#   build/fuzz/tests/fuzz/fuzz_readers -max_total_time=120 build/fuzz/corpus tests/cases examples/worlds
add_library(fuzz_target OBJECT readers.cpp)
target_include_directories(fuzz_target PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fuzz_target PUBLIC tickpath)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  add_executable(fuzz_readers EXCLUDE_FROM_ALL)
  target_link_libraries(fuzz_readers PRIVATE fuzz_target)
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
endif()
