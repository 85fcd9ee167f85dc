add_dependencies(examples_test first_route game_loop robots threads)
target_compile_definitions(examples_test PRIVATE TICKPATH_BUILT_EXAMPLES="$<TARGET_FILE_DIR:robots>")
