# The playground's engine is plain C++, so the sanitizers and the linter can see it too.
set(engine ${PROJECT_SOURCE_DIR}/web/engine)
target_sources(render_test PRIVATE ${engine}/workbench.cpp)
target_include_directories(render_test PRIVATE ${engine})
