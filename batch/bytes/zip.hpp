// Zip files in memory. libzip does the work in the program, and fflate in the browser.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace make24 {

inline constexpr std::string_view kZipMagic = "PK\x03\x04";

struct ZipMember {
  std::string name;
  std::string content;
};

/// The members whose names end in `.xml` or `.rels`. Throws InputError if the file is damaged, and
/// before it unpacks anything if together they claim over `most_bytes`.
std::vector<ZipMember> unzip_xml(std::string_view bytes, std::size_t most_bytes);

/// In their order, and with no time of their own, so that the same members give the same bytes.
std::string make_zip(std::span<const ZipMember> members);

}  // namespace make24
