// Parsing XML. Expat does the work in the program, and saxes in the browser.
#pragma once

#include <string_view>

namespace make24 {

class XmlListener {
 public:
  virtual void open(std::string_view name) = 0;
  /// Of the element that has just been opened.
  virtual void attribute(std::string_view name, std::string_view value) = 0;
  virtual void text(std::string_view piece) = 0;
  virtual void close() = 0;

 protected:
  ~XmlListener() = default;
};

/// Returns false if the XML is damaged, or has a DOCTYPE, whose entities could unpack without end.
/// The listener may throw.
bool parse_xml(std::string_view xml, XmlListener& listener);

}  // namespace make24
