// Errors in the language that a call asked for.
#pragma once

#include <tuple>

#include "api/options.hpp"
#include "api/wording/say.hpp"
#include "python/arguments.hpp"
#include "support/text/input_error.hpp"

namespace make24 {

/// `options` is a dict of keywords.
inline Voice voice_of(py::handle options) {
  Voice voice = kPythonVoice;
  PyObject* const lang = PyDict_GetItemString(options.ptr(), "lang");
  if (lang != nullptr && PyUnicode_Check(lang) != 0) {
    voice.language = language_named(text_from(lang).text).value_or(voice.language);
  }
  return voice;
}

/// `function`, whose last argument is its keywords, with an InputError worded as their `lang` says.
template <typename Result, typename... Parameters>
auto speaking(Result (*function)(Parameters...)) {
  return [function](Parameters... arguments) {
    try {
      return function(arguments...);
    } catch (const InputError& error) {
      const py::handle options = std::get<sizeof...(Parameters) - 1>(std::tie(arguments...));
      throw py::value_error(say(error.message(), voice_of(options)));
    }
  };
}

}  // namespace make24
