// Lists and dicts as Python prints them, which is how pandas writes them into a CSV file.
#pragma once

#include <string>
#include <string_view>

namespace make24 {

/// The same value in JSON's spelling. Whether the result is good JSON is for `scan_json` to say.
std::string python_to_json(std::string_view python);

}  // namespace make24
