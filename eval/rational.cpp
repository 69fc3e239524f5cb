#include "eval/rational.hpp"

#include <atomic>
#include <boost/multiprecision/cpp_int.hpp>
#include <stdexcept>

#include "eval/words.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

/// Expression templates would save few copies here, and are slow to compile.
using cpp_int = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

cpp_int power_of_ten(std::size_t exponent) {
  return boost::multiprecision::pow(cpp_int(10), static_cast<unsigned>(exponent));
}

/// By Euclid's step first, because Boost's own gcd is slow on operands of very unequal length.
cpp_int common_divisor(const cpp_int& a, const cpp_int& b) {
  if (a == 0 || b == 0) return abs(a + b);
  const bool a_is_longer = a.backend().size() > b.backend().size();
  const cpp_int& shorter = a_is_longer ? b : a;
  const cpp_int remainder = (a_is_longer ? a : b) % shorter;
  return gcd(abs(shorter), abs(remainder));
}

/// Rounded down. Newton's method comes down to it from the root of the upper half of the bits.
cpp_int floor_root(const cpp_int& number, unsigned degree) {
  const auto root_bits = static_cast<unsigned>(msb(number) / degree + 1);
  if (root_bits == 1) return 1;
  const unsigned low_bits = root_bits / 2;
  cpp_int root = (floor_root(number >> (low_bits * degree), degree) + 1) << low_bits;
  while (true) {
    cpp_int next = (root * (degree - 1) + number / pow(root, degree - 1)) / degree;
    if (next >= root) return root;
    root = std::move(next);
  }
}

std::optional<cpp_int> exact_root(const cpp_int& number, std::uint64_t degree) {
  if (number <= 1) return number;
  if (degree > msb(number)) return std::nullopt;  // it lies between 1 and 2
  cpp_int root = floor_root(number, static_cast<unsigned>(degree));
  if (pow(root, static_cast<unsigned>(degree)) != number) return std::nullopt;
  return root;
}

}  // namespace

/// Lowest terms, with a positive denominator. Sums and products cancel before they multiply, as in
/// Knuth's 4.5.1, so that no gcd is taken of two long results.
struct Rational::Big {
  cpp_int numerator;
  cpp_int denominator;
  mutable std::atomic<std::size_t> owners = 1;

  /// The terms of `value`, which are put in `spare` if they are held inline.
  static const Big& of(const Rational& value, Big& spare) {
    if (value.big_) return *value.big_;
    spare.numerator = value.terms_.numerator;
    spare.denominator = value.terms_.denominator;
    return spare;
  }

  static Rational from_lowest_terms(cpp_int top, cpp_int bottom) {
    Rational value;
    if (top <= kLargest && top >= -kLargest && bottom <= kLargest) {
      value.terms_ = {top.convert_to<std::int64_t>(), bottom.convert_to<std::int64_t>()};
    } else {
      value.terms_ = {top.sign(), bottom == 1 ? 1 : 2};
      value.big_ = new Big{std::move(top), std::move(bottom)};
    }
    return value;
  }

  static Rational from_terms(const cpp_int& top, const cpp_int& bottom) {
    const cpp_int common = common_divisor(top, bottom);
    return from_lowest_terms(top / common, bottom / common);
  }

  // These stay out of line, so that the quick paths which fall back on them need no large frame.

  [[gnu::noinline]] static Rational sum(const Rational& left, const Rational& right) {
    Big spare_a;
    Big spare_b;
    const Big& a = of(left, spare_a);
    const Big& b = of(right, spare_b);
    const cpp_int shared = common_divisor(a.denominator, b.denominator);
    const cpp_int a_only = a.denominator / shared;
    const cpp_int top = a.numerator * (b.denominator / shared) + b.numerator * a_only;
    const cpp_int common = common_divisor(top, shared);
    return from_lowest_terms(top / common, a_only * (b.denominator / common));
  }

  [[gnu::noinline]] static Rational product(const Rational& left, const Rational& right,
                                            bool by_reciprocal) {
    Big spare_a;
    Big spare_b;
    const Big& a = of(left, spare_a);
    const Big& b = of(right, spare_b);
    const cpp_int& top = by_reciprocal ? b.denominator : b.numerator;
    const cpp_int& bottom = by_reciprocal ? b.numerator : b.denominator;
    const cpp_int first = common_divisor(a.numerator, bottom) * bottom.sign();
    const cpp_int second = common_divisor(top, a.denominator);
    return from_lowest_terms((a.numerator / first) * (top / second),
                             (a.denominator / second) * (bottom / first));
  }

  [[gnu::noinline]] static int compare(const Rational& left, const Rational& right) {
    Big spare_a;
    Big spare_b;
    const Big& a = of(left, spare_a);
    const Big& b = of(right, spare_b);
    if (a.denominator == b.denominator) return a.numerator.compare(b.numerator);
    return (a.numerator * b.denominator).compare(b.numerator * a.denominator);
  }

  [[gnu::noinline, nodiscard]] Rational negative() const {
    return from_lowest_terms(-numerator, denominator);
  }

  [[gnu::noinline, nodiscard]] std::optional<Rational> root(std::uint64_t degree) const {
    std::optional<cpp_int> top = exact_root(numerator, degree);
    std::optional<cpp_int> bottom = top ? exact_root(denominator, degree) : std::nullopt;
    if (!top || !bottom) return std::nullopt;
    return from_lowest_terms(std::move(*top), std::move(*bottom));
  }
};

void Rational::retain(const Big* big) noexcept { ++big->owners; }

[[gnu::noinline]] void Rational::release(const Big* big) noexcept {
  if (--big->owners == 0) delete big;
}

[[gnu::noinline]] void Rational::set_wide(__int128_t whole) {
  *this = Big::from_lowest_terms(cpp_int(whole), 1);
}

Rational Rational::from_decimal(std::string_view digits) {
  std::string whole(digits);
  std::size_t places = 0;
  if (const std::size_t point = whole.find('.'); point != std::string::npos) {
    whole.erase(point, 1);
    places = whole.size() - point;
  }
  if (whole.size() <= std::numeric_limits<std::int64_t>::digits10) {
    std::int64_t top = 0;
    std::int64_t bottom = 1;
    for (const char digit : whole) top = 10 * top + (digit - '0');
    for (; places > 0; --places) bottom *= 10;
    words::cancel(top, bottom);
    return Rational(Terms{top, bottom});
  }
  // Boost reads a leading zero as octal.
  whole.erase(0, whole.find_first_not_of('0'));
  return whole.empty() ? Rational() : Big::from_terms(cpp_int(whole), power_of_ten(places));
}

Rational operator+(const Rational& a, const Rational& b) {
  const auto quick = a.big_ || b.big_ ? std::nullopt : words::sum(a.terms_, b.terms_);
  return quick ? Rational(*quick) : Rational::Big::sum(a, b);
}

Rational operator-(const Rational& a, const Rational& b) {
  const auto quick =
      a.big_ || b.big_ ? std::nullopt : words::sum(a.terms_, words::negative(b.terms_));
  return quick ? Rational(*quick) : Rational::Big::sum(a, -b);
}

Rational operator*(const Rational& a, const Rational& b) {
  const auto quick = a.big_ || b.big_ ? std::nullopt : words::product(a.terms_, b.terms_);
  return quick ? Rational(*quick) : Rational::Big::product(a, b, false);
}

Rational operator/(const Rational& a, const Rational& b) {
  if (b.is_zero()) throw std::domain_error("division by zero");
  const auto quick =
      a.big_ || b.big_ ? std::nullopt : words::product(a.terms_, words::reciprocal(b.terms_));
  return quick ? Rational(*quick) : Rational::Big::product(a, b, true);
}

int Rational::compare(const Rational& a, const Rational& b) {
  if (a.big_ || b.big_) return Big::compare(a, b);
  const words::Wide left = words::Wide{a.terms_.numerator} * b.terms_.denominator;
  const words::Wide right = words::Wide{b.terms_.numerator} * a.terms_.denominator;
  return static_cast<int>(left > right) - static_cast<int>(left < right);
}

Rational Rational::operator-() const {
  return big_ ? big_->negative() : Rational(words::negative(terms_));
}

Rational Rational::numerator() const {
  return big_ ? Big::from_lowest_terms(big_->numerator, 1) : Rational(terms_.numerator);
}

Rational Rational::denominator() const {
  return big_ ? Big::from_lowest_terms(big_->denominator, 1) : Rational(terms_.denominator);
}

std::optional<Rational> Rational::root(std::int64_t degree) const {
  assert(degree == 1 || (degree > 1 && sign() >= 0));
  if (degree == 1) return *this;
  if (big_) return big_->root(static_cast<std::uint64_t>(degree));
  const std::optional<Terms> root = words::root(terms_, degree);
  return root ? std::optional(Rational(*root)) : std::nullopt;
}

void Rational::write(TextWriter& out) const {
  if (big_) {
    out << big_->numerator.str();
    if (!is_integer()) out << '/' << big_->denominator.str();
    return;
  }
  if (sign() < 0) out << '-';
  out << static_cast<std::uint64_t>(std::abs(terms_.numerator));
  if (!is_integer()) out << '/' << static_cast<std::uint64_t>(terms_.denominator);
}

std::string Rational::to_string() const {
  std::string text;
  TextWriter out(text);
  write(out);
  out.flush();
  return text;
}

std::string Rational::to_decimal(unsigned places) const {
  if (is_integer()) return to_string();
  Big spare;
  const Big& value = Big::of(*this, spare);
  cpp_int scaled;
  cpp_int rest;
  divide_qr(boost::multiprecision::abs(value.numerator) * power_of_ten(places), value.denominator,
            scaled, rest);
  std::string text = scaled.str();
  if (text.size() <= places) text.insert(0, places + 1 - text.size(), '0');
  text.insert(text.size() - places, 1, '.');
  if (rest == 0) {
    text.erase(text.find_last_not_of('0') + 1);
  } else {
    text += "...";
  }
  return sign() < 0 ? '-' + text : text;
}

std::uint64_t Rational::big_hash() const {
  return mix(hash_value(big_->numerator), hash_value(big_->denominator));
}

std::size_t Rational::heap_bytes() const {
  if (!big_) return 0;
  constexpr std::size_t kAllocationOverhead = 64;
  const std::size_t limbs = big_->numerator.backend().size() + big_->denominator.backend().size();
  return sizeof(Big) + kAllocationOverhead + 2 * limbs * sizeof(boost::multiprecision::limb_type);
}

std::string brief(const Rational& value) {
  return value.terms() ? value.to_string() : abbreviate(value.to_string(), 60);
}

}  // namespace make24
