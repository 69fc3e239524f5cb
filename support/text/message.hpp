// Something to say, before it is put into any language. api/wording/messages has the sentences.
#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace make24 {

template <typename Type>
concept Enumeration = std::is_enum_v<Type>;

/// A value of any enumeration. So each layer lists what it has to say, and needs no other's list.
class MessageKind {
 public:
  template <Enumeration Kind>
  constexpr MessageKind(Kind kind)  // NOLINT(google-explicit-constructor)
      : family_(&kFamily<Kind>), index_(static_cast<std::size_t>(kind)) {}

  [[nodiscard]] std::size_t hash() const {
    return reinterpret_cast<std::uintptr_t>(family_) * 257 + index_;
  }
  bool operator==(const MessageKind&) const = default;

 private:
  /// Its address tells one enumeration from another.
  template <typename Kind>
  static constexpr char kFamily = 0;

  const char* family_;
  std::size_t index_;
};

/// A kind with its values: `Message(DeckError::too_few_cards, deck.to_string(), size)`.
///
/// Hundreds of places make one, so all that allocates or frees is compiled once, in message.cpp.
class Message {
 public:
  /// A count, a text that reads the same in every language, a list of texts, or other messages.
  using Value =
      std::variant<std::uint64_t, std::string, std::vector<std::string>, std::vector<Message>>;

  template <Enumeration Kind, typename... Values>
  Message(Kind kind, Values&&... values)  // NOLINT(google-explicit-constructor)
      : Message(MessageKind(kind), sizeof...(values)) {
    (add(std::forward<Values>(values)), ...);
  }
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();

  [[nodiscard]] MessageKind kind() const { return kind_; }
  [[nodiscard]] const std::vector<Value>& values() const { return values_; }

 private:
  Message(MessageKind kind, std::size_t count_of_values);

  template <typename Given>
  void add(Given&& given) {
    using Type = std::remove_cvref_t<Given>;
    if constexpr (std::integral<Type>) {
      add_count(static_cast<std::uint64_t>(given));
    } else if constexpr (std::convertible_to<Given, std::string_view>) {
      add_text(given);
    } else if constexpr (Enumeration<Type> || std::same_as<Type, Message>) {
      add_message(std::forward<Given>(given));
    } else if constexpr (std::same_as<Type, Value>) {
      add_value(std::forward<Given>(given));
    } else if constexpr (requires { add_list(std::forward<Given>(given)); }) {
      add_list(std::forward<Given>(given));
    } else {
      add_list(std::vector<std::string>(std::begin(given), std::end(given)));
    }
  }
  void add_count(std::uint64_t count);
  void add_text(std::string_view text);
  void add_message(Message message);
  void add_value(Value value);
  void add_list(std::span<const std::string_view> texts);
  void add_list(std::vector<std::string> texts);
  void add_list(std::vector<Message> messages);

  MessageKind kind_;
  std::vector<Value> values_;
};

/// Sentences that any layer may need.
enum class Phrase : std::uint8_t {
  verbatim,  ///< a text as it is, such as the system's word for an error
  at_place,  ///< a place, and what is wrong there
};

}  // namespace make24
