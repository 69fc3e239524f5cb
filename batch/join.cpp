#include "batch/join.hpp"

#include <algorithm>

#include "batch/bytes/text_input.hpp"
#include "batch/fields/layout.hpp"
#include "batch/fields/names.hpp"
#include "batch/formats/detect.hpp"
#include "batch/messages.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

FieldValue find_key(const Record& record, std::string_view path, Scratch& scratch) {
  const std::optional<FieldPlace> place = find_path(record, path);
  return place ? place->in(record, scratch) : FieldValue();
}

/// The number 7, the text `7` and the `7.0` of a column with gaps are one key.
std::string key_text(const FieldValue& value) {
  std::string storage;
  std::string_view text = trim(value.text(storage));
  if (text.ends_with(".0") && std::ranges::all_of(text.substr(0, text.size() - 2), is_digit)) {
    text.remove_suffix(2);
  }
  return std::string(text);
}

Message no_key(const Record& record, std::string_view path) {
  const std::vector<std::string> names(record.names.begin(), record.names.end());
  return {FieldError::no_such_field, quoted_names(names), path};
}

}  // namespace

JoinTable::JoinTable(const ReadOptions& options, const ReadHook& hook)
    : name_(display_name(options.join_path)),
      own_key_(options.key_field),
      options_{.encoding = options.encoding,
               .with_answers = false,
               .cards_field = options.cards_path(),
               .key_field = options.partner_key_field,
               .is_partner = true} {
  in_file(name_, [&] {
    reader_ = open_rows(open_file(options.join_path, hook), options.join_path, options_);
  });
  std::unique_ptr<RecordParser> parser;
  Scratch scratch;
  while (const std::optional<RawRow> row = in_file(name_, [&] { return reader_->next(); })) {
    if (!parser) parser = reader_->parser();
    scratch.clear();
    in_file(name_ + ':' + std::to_string(row->line),
            [&] { add(*row, parser->parse(*row), scratch); });
  }
  if (!parser) throw InputError(Phrase::at_place, name_, FileError::nothing_to_join);
}

void JoinTable::add(const RawRow& row, const Record& record, Scratch& scratch) {
  if (record.refusal) throw InputError(record.refusal->why);
  std::string key = std::to_string(partners_.size());
  if (options_.key_field != kRowPosition) {
    FieldValue value = find_key(record, options_.key_field, scratch);
    // pandas leaves the column of its index without a name.
    if (!value.exists() && record.naming == Record::Naming::header && record.names[0].empty() &&
        names_index(options_.key_field)) {
      value = record.values[0];
    }
    if (!value.exists()) throw InputError(no_key(record, options_.key_field));
    key = key_text(value);
  }
  if (key.empty()) return;
  const auto [place, is_new] = partners_.try_emplace(key, Partner{std::string(row.text), row.line});
  if (!is_new && place->second.text != row.text) {
    throw InputError(FileError::repeated_key, key, place->second.line);
  }
}

std::vector<Message> JoinTable::notes() const {
  std::vector<Message> notes;
  for (const Message& note : reader_->notes()) notes.emplace_back(Phrase::at_place, name_, note);
  return notes;
}

const Record& Joiner::join(const Record& own) {
  if (own.refusal) return own;
  scratch_.clear();
  joined_ = own;
  if (own.naming == Record::Naming::header) joined_.naming = Record::Naming::joined;
  const FieldValue key = find_key(own, table_.own_key_, scratch_);
  const auto found = table_.partners_.find(key_text(key));
  if (found == table_.partners_.end()) {
    joined_.refusal = fault::Unread{Verdict::bad_row,
                                    key.exists() ? Message(FieldError::no_partner, table_.name_,
                                                           table_.options_.key_field, key_text(key))
                                                 : no_key(own, table_.own_key_)};
    return joined_;
  }
  const Record& partner = parser_->parse({found->second.text, found->second.line});
  if (partner.naming == Record::Naming::header) {
    joined_.naming = Record::Naming::joined;
    joined_.point_is_decimal =
        partner.point_is_decimal && (own.naming == Record::Naming::own || own.point_is_decimal);
  }
  for (std::size_t i = 0; i < partner.values.size(); ++i) {
    const std::string_view name = partner.naming != Record::Naming::none ? partner.names[i]
                                  : i == 0                               ? "cards"
                                                                         : "solution";
    const auto is_same = [&](std::string_view each) { return equal_ignoring_case(each, name); };
    if (std::ranges::any_of(own.names, is_same)) continue;
    joined_.names.push_back(name);
    joined_.values.push_back(partner.values[i]);
  }
  return joined_;
}

}  // namespace make24
