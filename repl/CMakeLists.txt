pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

make24_component(repl
  SOURCES
    board.cpp
    coach.cpp
    command_line.cpp
    console.cpp
    dealing.cpp
    draw_cards.cpp
    keyboard.cpp
    layout.cpp
    line_editor.cpp
    match.cpp
    output.cpp
    plain_reader.cpp
    render_json.cpp
    render_text.cpp
    session.cpp
    terminal.cpp
    watch.cpp
  USES verify solver
  PRIVATE PkgConfig::libedit PkgConfig::utf8proc)
