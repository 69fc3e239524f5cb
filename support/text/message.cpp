#include "support/text/message.hpp"

namespace make24 {

Message::Message(MessageKind kind, std::size_t count_of_values) : kind_(kind) {
  values_.reserve(count_of_values);
}

Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

void Message::add_count(std::uint64_t count) { values_.emplace_back(count); }
void Message::add_text(std::string_view text) {
  values_.emplace_back(std::in_place_type<std::string>, text);
}
void Message::add_value(Value value) { values_.push_back(std::move(value)); }

void Message::add_message(Message message) {
  std::vector<Message> one;
  one.push_back(std::move(message));
  add_list(std::move(one));
}

void Message::add_list(std::span<const std::string_view> texts) {
  add_list(std::vector<std::string>(texts.begin(), texts.end()));
}
void Message::add_list(std::vector<std::string> texts) { values_.emplace_back(std::move(texts)); }
void Message::add_list(std::vector<Message> messages) { values_.emplace_back(std::move(messages)); }

}  // namespace make24
