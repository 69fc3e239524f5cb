# The core as the ES module web/generated/make24.js. scripts/web configures and builds it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(make24_web ${sources})
target_link_libraries(make24_web PRIVATE make24_api embind)
set_target_properties(make24_web PROPERTIES
  OUTPUT_NAME make24
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/web/generated)

# conda-forge's Binaryen is too old for the passes that a link at -O2 asks for, so its own
# optimiser is called afterwards.
target_link_options(make24_web PRIVATE
  -O1 -Wl,--strip-all -sASSERTIONS=0 -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sINCOMING_MODULE_JS_API=instantiateWasm)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
                OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(core ${PROJECT_SOURCE_DIR}/web/generated/make24.wasm)
add_custom_command(TARGET make24_web POST_BUILD
                   COMMAND ${binaryen}/bin/wasm-opt --detect-features -Os ${core} -o ${core})
