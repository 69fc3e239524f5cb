// Following a text's offers in order, to keep the last one that the writer stands by.
#pragma once

#include <optional>

#include "verify/extract/offers.hpp"

namespace make24::prose {

class Choice {
 public:
  void consider(Offer offer);

  /// The offer that stands, or else something that was marked as an answer and is none.
  [[nodiscard]] const std::optional<Offer>& result() const {
    return standing_ || withdrawn_ ? standing_ : unreadable_;
  }
  [[nodiscard]] std::optional<Offer>& standing() { return standing_; }

  /// Whether the result is too firm or too long to be a remark on some earlier answer.
  [[nodiscard]] bool is_firm() const;
  /// Whether it has at least replaced another, which a remark does not.
  [[nodiscard]] bool is_settled() const;

 private:
  [[nodiscard]] bool replaces(const Offer& later) const;
  [[nodiscard]] bool replaces_calculation(const Offer& later) const;
  void add_number(Offer number);
  void take(Offer offer);

  std::optional<Offer> standing_;
  std::optional<Offer> unreadable_;
  bool doubted_ = false;    ///< since it was made
  bool is_latest_ = false;  ///< no calculation has come since
  bool withdrawn_ = false;
  std::size_t taken_ = 0;
};

}  // namespace make24::prose
