// Python's chats, as the core's chat reader sees them.
#pragma once

#include <pybind11/pybind11.h>

namespace make24 {

/// The model's words in a message, a list of them or a whole response, in UTF-8.
pybind11::bytes reply_in(pybind11::handle chat);

}  // namespace make24
