make24_component(wording USES game)
make24_inline_freely(wording)
