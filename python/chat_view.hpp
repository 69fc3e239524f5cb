// Python's answers and prompts, which may be chats, as the core reads them.
#pragma once

#include "python/arguments.hpp"
#include "verify/extract/extract.hpp"

namespace make24 {

struct ModelOutput {
  BorrowedText reply;
  OutputFacts facts;
};

/// Of a text, a number, a message, a list of them or a whole response. Anything else is an empty
/// reply: an answer never raises.
ModelOutput output_from(py::handle answer);

/// The reasoning that such an answer keeps apart from its reply.
std::string reasoning_from(py::handle answer);

/// Of a text or a chat.
bool prompt_opens_reasoning(py::handle prompt);

}  // namespace make24
