// From a row to the name of its group.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "batch/fields/field_reader.hpp"

namespace make24 {

/// What `@file`, `@size` and the like stand for. The last two differ between a row's samples.
enum class MadeField : std::uint8_t { file, size, level, puzzle, found_by, cut_off };

/// The fields of `model,@level`. A row's own field is always preferred, so one that is really named
/// `a,b` or `@size` keeps its meaning.
class GroupFields {
 public:
  using Maker = std::function<std::string(MadeField)>;

  /// `first` is the FieldIndex of the first of `paths`.
  GroupFields(std::string_view list, std::size_t first);
  /// The first that a row has of the usual names for a model, or else its file.
  static GroupFields usual_model(std::size_t first);

  /// To be read from each row.
  [[nodiscard]] std::span<const std::string> paths() const { return paths_; }
  [[nodiscard]] bool uses(MadeField field) const;
  /// Sizes, levels and pairs of values would be a jumble in the order in which they appear.
  [[nodiscard]] bool are_sorted(const FieldUsage& usage) const;
  /// Those that no row had.
  [[nodiscard]] std::vector<std::string> unknown(const FieldUsage& usage) const;

  void name_group(std::string& name, const RowFields& row, const Maker& make) const;

 private:
  [[nodiscard]] bool are_several() const { return !any_one_ && paths_.size() > 1; }
  void append_value(std::string& name, std::size_t at, const RowFields& row,
                    const Maker& make) const;

  std::vector<std::string> paths_;  ///< the whole list, and then its items if it has several
  std::size_t first_;
  bool any_one_ = false;
};

}  // namespace make24
