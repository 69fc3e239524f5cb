// What batch/ gets from libraries that have no WebAssembly build. The script that loads the module
// does the zipping and parses XML: see `Host` in module.d.ts.
#include <emscripten/val.h>

#include "batch/bytes/decompress.hpp"
#include "batch/bytes/zip.hpp"
#include "batch/formats/messages.hpp"
#include "batch/formats/xlsx/xml_events.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// Valid until the module's memory grows.
emscripten::val byte_view(std::string_view bytes) {
  return emscripten::val(emscripten::typed_memory_view(
      bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

}  // namespace

std::unique_ptr<Source> decompress(Buffer /*bytes*/) {
  throw InputError(WorkbookError::packed_in_browser);
}

std::vector<ZipMember> unzip_xml(std::string_view bytes, std::size_t most_bytes) {
  using emscripten::val;
  const val found = val::module_property("unzipXml")(byte_view(bytes), most_bytes);
  if (found == val("too large")) throw InputError(WorkbookError::too_large, most_bytes >> 20U);
  if (!found.isArray()) throw InputError(WorkbookError::damaged_zip);
  std::vector<ZipMember> members;
  for (const val& member : emscripten::vecFromJSArray<val>(found)) {
    members.push_back({member[0].as<std::string>(), member[1].as<std::string>()});
  }
  return members;
}

std::string make_zip(std::span<const ZipMember> members) {
  using emscripten::val;
  val files = val::object();
  for (const ZipMember& member : members) {
    files.set(member.name, byte_view(member.content).call<val>("slice"));
  }
  return val::module_property("zip")(files).as<std::string>();
}

bool parse_xml(std::string_view xml, XmlListener& listener) {
  const emscripten::val found = emscripten::val::module_property("xmlEvents")(byte_view(xml));
  if (!found.isString()) return false;
  const auto events = found.as<std::string>();
  std::string_view rest = events;
  const auto take = [&rest] {
    const std::string_view piece = rest.substr(0, rest.find('\0'));
    rest.remove_prefix(piece.size() + 1);
    return piece;
  };
  while (!rest.empty()) {
    const std::string_view event = take();
    switch (event[0]) {
      case '<': listener.open(event.substr(1)); break;
      case '=': listener.attribute(event.substr(1), take()); break;
      case '>': listener.close(); break;
      default: listener.text(event.substr(1));
    }
  }
  return true;
}

}  // namespace make24
