#include "batch/fields/json_text.hpp"

#include <rapidjson/reader.h>

#include <cassert>
#include <cmath>

#include "support/text/ascii.hpp"
#include "support/text/byte_block.hpp"

namespace make24 {
namespace {

constexpr std::size_t kEscapeLength = sizeof("\\u0000") - 1;

/// The number in the `\uDXXX` that starts `text`, or 0.
unsigned escaped_unit(std::string_view text) {
  unsigned unit = 0;
  if (text.size() < kEscapeLength || !text.starts_with("\\u") || to_lower(text[2]) != 'd') return 0;
  std::from_chars(text.data() + 2, text.data() + kEscapeLength, unit, 16);
  return unit;
}

bool is_lone_surrogate(std::string_view text) {
  const auto is_half = [](unsigned unit, unsigned first) { return (unit & 0xFC00U) == first; };
  const unsigned unit = escaped_unit(text);
  return is_half(unit, 0xDC00) ||
         (is_half(unit, 0xD800) && !is_half(escaped_unit(text.substr(kEscapeLength)), 0xDC00));
}

/// What RapidJSON reads, and writes strings to. Left alone, it would take a string byte by byte,
/// refuse a lone surrogate, and refuse a number that no double holds.
class JsonStream {
 public:
  using Ch = char;

  JsonStream(std::string_view json, char* room)
      : begin_(json.data()), end_(begin_ + json.size()), out_(room) {
    move_to(begin_);
  }

  // NOLINTBEGIN(readability-identifier-naming): RapidJSON chose these names.
  [[nodiscard]] char Peek() const { return next_; }
  [[nodiscard]] std::size_t Tell() const { return at_ - begin_; }
  /// Only the form of a number is checked, so its first digit stands for the others.
  [[gnu::always_inline]] char Take() {
    const char c = next_;
    move_to(at_ + 1);
    if (c >= '1' && c <= '9' && !in_string_) {
      while (is_digit(next_)) move_to(at_ + 1);
    }
    return c;
  }

  char* PutBegin() {
    char* const begin = out_;
    in_string_ = true;
    pass_plain_text();
    return begin;
  }
  /// Takes the meaning of an escape, or the zero that ends a string.
  void Put(char c) {
    if (c != '\0') put_code_point(c);
  }
  std::size_t PutEnd(const char* begin) {
    in_string_ = false;
    return out_ - begin + 1;
  }
  /// RapidJSON prefers this to its own, and calls it before each name and value.
  [[gnu::always_inline]] friend void SkipWhitespace(JsonStream& stream) {
    while (is_blank(stream.next_)) stream.move_to(stream.at_ + 1);
    stream.token_ = stream.at_;
  }
  // NOLINTEND(readability-identifier-naming)

  void put_code_point(unsigned c) {
    std::array<char, 4> bytes{};
    rapidjson::InsituStringStream encoded(bytes.data());
    char* const begin = encoded.PutBegin();
    rapidjson::UTF8<>::Encode(encoded, c);
    for (const char byte : std::string_view(begin, encoded.PutEnd(begin))) write(byte);
    pass_plain_text();
  }

  /// The name, scalar or bracket that was just read, as it is written.
  [[nodiscard]] std::string_view token() const { return {token_, at_}; }

 private:
  static bool is_blank(char c) {
    return c <= ' ' && (c == ' ' || c == '\n' || c == '\r' || c == '\t');
  }

  void move_to(const char* at) {
    at_ = at;
    next_ = at < end_ ? *at : '\0';
  }

  void write(char c) {
    if (out_ != nullptr) *out_++ = c;
  }

  /// Goes on to the next thing in a string that is for RapidJSON.
  [[gnu::noinline]] void pass_plain_text() {
    while (true) {
      with_widest_block(end_ - at_, [this]<typename Block> { copy_lines<Block>(); });
      if (Peek() != '\\' || !is_lone_surrogate({at_, end_})) return;
      for (const char byte : std::string_view("\uFFFD")) write(byte);
      move_to(at_ + kEscapeLength);
    }
  }

  /// Most of a file is plain characters and `\n`, so they are taken a block at a time. No escape is
  /// shorter than its meaning, so wherever a whole block can be read, one can be written.
  template <typename Block>
  void copy_lines() {
    const auto is_special = [](auto byte) { return (byte < ' ') | (byte == '"') | (byte == '\\'); };
    const char* at = at_;
    char* out = out_;
    const char* const end = end_;
    while (end - at > static_cast<std::ptrdiff_t>(Block::kSize)) {
      const std::uint32_t hits = is_special(Block(at));
      const std::size_t plain = hits == 0 ? Block::kSize : std::countr_zero(hits);
      if (out != nullptr) out = static_cast<char*>(std::memcpy(out, at, Block::kSize)) + plain;
      at += plain;
      if (hits == 0) continue;
      if (std::memcmp(at, "\\n", 2) != 0) break;
      if (out != nullptr) *out++ = '\n';
      at += 2;
    }
    for (; at < end && !is_special(static_cast<unsigned char>(*at)); ++at) {
      if (out != nullptr) *out++ = *at;
    }
    move_to(at);
    out_ = out;
  }

  const char* begin_;
  const char* at_ = nullptr;
  const char* token_ = nullptr;
  const char* end_;
  char* out_;
  char next_ = '\0';  ///< RapidJSON peeks at each byte several times
  bool in_string_ = false;
};

struct JsonEncoding : rapidjson::UTF8<> {
  using UTF8::Encode;
  // NOLINTNEXTLINE(readability-identifier-naming)
  static void Encode(JsonStream& stream, unsigned c) { stream.put_code_point(c); }
};

/// Turns RapidJSON's events into the items at the top.
class JsonItems : public rapidjson::BaseReaderHandler<JsonEncoding, JsonItems> {
 public:
  JsonItems(const JsonStream& stream, JsonVisitor* visitor) : stream_(stream), visitor_(visitor) {}

  // NOLINTBEGIN(readability-identifier-naming)
  bool Default() { return end_value({stream_.token(), {}}); }
  bool String(const char* text, std::size_t size, bool /*copy*/) {
    content_ = {text, size};
    return end_value({stream_.token(), content_});
  }
  bool Key(const char* text, std::size_t size, bool /*copy*/) {
    if (depth_ == 1) name_ = {stream_.token(), {text, size}};
    return true;
  }
  /// RapidJSON would also take `Inf` and `-NaN`.
  bool Double(double value) {
    const std::string_view word = stream_.token();
    return (std::isfinite(value) || word.ends_with("Infinity") || word == "NaN") && Default();
  }
  bool StartObject() { return StartArray(); }
  bool EndObject(std::size_t count) { return EndArray(count); }
  bool StartArray() {
    if (depth_ == 1) opened_ = stream_.token().data();
    return ++depth_ <= kMaxJsonDepth;
  }
  bool EndArray(std::size_t /*count*/) {
    const std::string_view bracket = stream_.token();
    return --depth_ != 1 || end_value({{opened_, bracket.data() + bracket.size()}, {}});
  }
  // NOLINTEND(readability-identifier-naming)

  [[nodiscard]] bool too_deep() const { return depth_ > kMaxJsonDepth; }
  /// Of a string that is the whole value.
  [[nodiscard]] std::string_view content() const { return content_; }

 private:
  [[gnu::always_inline]] bool end_value(const JsonValue& value) {
    if (depth_ == 1 && visitor_ != nullptr) visitor_->visit(name_, value);
    return true;
  }

  const JsonStream& stream_;
  JsonVisitor* visitor_;
  const char* opened_ = nullptr;  ///< where the last list or object at the top starts
  JsonValue name_;
  std::string_view content_;
  std::size_t depth_ = 0;
};

std::optional<JsonError> parse_json(std::string_view json, JsonStream& stream, JsonItems& items) {
  rapidjson::GenericReader<JsonEncoding, JsonEncoding> reader;
  const rapidjson::ParseResult result =
      reader.Parse<rapidjson::kParseInsituFlag | rapidjson::kParseNanAndInfFlag>(stream, items);
  if (result.IsError()) return JsonError{result.Offset(), items.too_deep()};
  if (stream.Tell() < json.size()) return JsonError{stream.Tell(), false};  // at a zero byte
  return std::nullopt;
}

}  // namespace

std::optional<JsonError> scan_json(std::string_view json, JsonVisitor& visitor, char* room) {
  JsonStream stream(json, room);
  JsonItems items(stream, &visitor);
  return parse_json(json, stream, items);
}

std::optional<JsonError> find_json_error(std::string_view json) {
  return for_each_item(json, [](std::string_view /*name*/, std::string_view /*value*/) {});
}

std::string_view unescape_json(std::string_view string, std::string& storage) {
  assert(string.size() >= 2 && string.front() == '"' && string.back() == '"');
  if (string.find('\\') == std::string_view::npos) return string.substr(1, string.size() - 2);
  storage.resize(string.size());
  JsonStream stream(string, storage.data());
  JsonItems items(stream, nullptr);
  parse_json(string, stream, items);
  storage.resize(items.content().size());
  return storage;
}

}  // namespace make24
