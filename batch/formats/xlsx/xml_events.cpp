#include "batch/formats/xlsx/xml_events.hpp"

#include <expat.h>

#include <exception>
#include <memory>

namespace make24 {
namespace {

struct ExpatRun {
  XmlListener& listener;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser{XML_ParserCreate(nullptr),
                                                                      XML_ParserFree};
  std::exception_ptr thrown;

  /// No exception may pass through Expat, which is C.
  template <typename Event>
  static void tell(void* self, const Event& event) {
    ExpatRun& run = *static_cast<ExpatRun*>(self);
    try {
      if (!run.thrown) event(run.listener);
    } catch (...) {
      run.thrown = std::current_exception();
      stop(self);
    }
  }

  static void stop(void* self) { XML_StopParser(static_cast<ExpatRun*>(self)->parser.get(), 0); }

  static void open(void* self, const char* name, const char** attributes) {
    tell(self, [&](XmlListener& to) {
      to.open(name);
      for (; *attributes != nullptr; attributes += 2) to.attribute(attributes[0], attributes[1]);
    });
  }
  static void text(void* self, const char* piece, int size) {
    tell(self, [&](XmlListener& to) { to.text({piece, piece + size}); });
  }
  static void close(void* self, const char* /*name*/) {
    tell(self, [](XmlListener& to) { to.close(); });
  }
};

}  // namespace

bool parse_xml(std::string_view xml, XmlListener& listener) {
  ExpatRun run{listener};
  XML_Parser parser = run.parser.get();
  if (parser == nullptr) throw std::bad_alloc();
  XML_SetUserData(parser, &run);
  XML_SetElementHandler(parser, ExpatRun::open, ExpatRun::close);
  XML_SetCharacterDataHandler(parser, ExpatRun::text);
  XML_SetStartDoctypeDeclHandler(
      parser, [](void* self, const char*, const char*, const char*, int) { ExpatRun::stop(self); });
  const XML_Status status = XML_Parse(parser, xml.data(), static_cast<int>(xml.size()), XML_TRUE);
  if (run.thrown) std::rethrow_exception(run.thrown);
  if (XML_GetErrorCode(parser) == XML_ERROR_NO_MEMORY) throw std::bad_alloc();
  return status == XML_STATUS_OK;
}

}  // namespace make24
