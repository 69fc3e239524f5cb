// The report's line charts: pass@k over k, and accuracy over groups that are numbers.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "api/files/results/html_sections.hpp"
#include "api/files/results/score_text.hpp"
#include "api/files/results/score_wording.hpp"
#include "api/files/results/wording.hpp"
#include "support/text/ascii.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostCurves = 8;  // the style has a colour for each
constexpr std::size_t kMostCurvePoints = 500;

struct CurvePoint {
  double x;
  std::string label;
  Estimate estimate;
};

struct Curve {
  std::string name;
  std::vector<CurvePoint> points;  ///< rising in x
};

/// Where values lie in a picture of 560 by 300.
struct Plot {
  double least_x = HUGE_VAL;
  double most_x = -HUGE_VAL;
  double top = 0;

  [[nodiscard]] double left_of(double x) const {
    return 50 + 485 * (x - least_x) / (most_x - least_x);
  }
  [[nodiscard]] std::string across(double x) const { return fmt::format("{:.1f}", left_of(x)); }
  [[nodiscard]] std::string down(double share) const {
    return fmt::format("{:.1f}", 255 - 240 * share / top);
  }
};

/// The fifths of each are round percentages.
double round_top(double share) {
  for (const double top : {0.1, 0.25, 0.5, 0.75}) {
    if (share <= top) return top;
  }
  return 1;
}

void add_axes(Html& html, const Plot& plot, const Curve& longest, std::string_view x_name) {
  for (int fifth = 0; fifth <= 5; ++fifth) {
    const std::string y = plot.down(plot.top * fifth / 5);
    html.add(
        R"(<path class="grid" d="M44 {}H548"/><text x="38" y="{}" dy="4" text-anchor="end">{}%</text>)",
        y, y, fmt::format("{:.0f}", 20 * plot.top * fifth));
  }
  double free_up_to = HUGE_VAL;
  for (auto each = longest.points.rbegin(); each != longest.points.rend(); ++each) {
    const CurvePoint& point = *each;
    const double half_width = 8 + 4 * static_cast<double>(point.label.size());
    if (plot.left_of(point.x) + half_width > free_up_to) continue;
    free_up_to = plot.left_of(point.x) - half_width;
    html.add(R"(<text x="{}" y="274">{}</text>)", plot.across(point.x), point.label);
  }
  html.add(R"(<text x="292" y="295">{}</text>)", x_name);
}

void add_curve(Html& html, const Plot& plot, const Curve& curve, std::size_t colour) {
  std::string line;
  std::string band;
  for (const auto& [x, label, estimate] : curve.points) {
    const auto corner = [&, at = x](double y) {
      return plot.across(at) + ',' + plot.down(y) + ' ';
    };
    line += corner(estimate.share);
    band.insert(0, corner(estimate.interval.low)).append(corner(estimate.interval.high));
  }
  html.add(R"(<g class="c{}"><polygon points="{}"/><polyline points="{}"/>)",
           std::to_string(colour), band, line);
  for (const auto& [x, label, estimate] : curve.points) {
    html.add(R"(<circle cx="{}" cy="{}" r="{}"><title>{}: {}</title></circle>)", plot.across(x),
             plot.down(estimate.share), curve.points.size() > 40 ? "1.5" : "3", label,
             Message(ScoreText::with_interval, as_percent(estimate.share),
                     describe_range(estimate.interval)));
  }
  html.add("</g>\n");
}

void add_line_chart(Html& html, std::span<const Curve> curves, const Message& title,
                    std::string_view x_name, const Message& note) {
  Plot plot;
  for (const Curve& curve : curves) {
    for (const CurvePoint& point : curve.points) {
      plot = {std::min(plot.least_x, point.x), std::max(plot.most_x, point.x),
              std::max(plot.top, round_top(point.estimate.interval.high))};
    }
  }
  if (plot.least_x >= plot.most_x) return;
  html.add(R"(<section><h2>{}</h2><svg viewBox="0 0 560 300" aria-label="{}">)", title, title);
  add_axes(html, plot,
           *std::ranges::max_element(curves, {}, [](const Curve& c) { return c.points.size(); }),
           x_name);
  for (std::size_t at = 0; at < curves.size(); ++at) add_curve(html, plot, curves[at], at);
  html.add(R"(</svg><ul class="key">)");
  for (std::size_t at = 0; curves.size() > 1 && at < curves.size(); ++at)
    html.add(R"(<li class="c{}"><bdi>{}</bdi>)", std::to_string(at),
             abbreviate(curves[at].name, 72));
  html.add(R"(</ul><p class="note">{}</p></section>)", note);
}

/// Nothing unless the name is digits, with a point or not.
std::optional<double> number_named(std::string_view name) {
  const std::size_t point = std::min(name.find('.'), name.size());
  const std::string_view places = name.substr(std::min(point + 1, name.size()));
  const auto digits = to_integer<std::uint64_t>(std::string(name.substr(0, point)).append(places));
  if (!digits) return std::nullopt;
  return static_cast<double>(*digits) / std::pow(10, places.size());
}

/// At most `most` of them, evenly spaced from the first to the last.
std::vector<std::size_t> spread_over(const std::vector<std::size_t>& all, std::size_t most) {
  if (all.size() <= most) return all;
  std::vector<std::size_t> chosen(most);
  for (std::size_t at = 0; at < most; ++at) chosen[at] = all[at * (all.size() - 1) / (most - 1)];
  return chosen;
}

}  // namespace

std::vector<std::size_t> rising_order(const GroupTallies& groups) {
  std::vector<std::pair<double, std::size_t>> numbers;
  for (std::size_t at = 0; at < groups.size(); ++at) {
    const std::optional<double> number = number_named(groups.name(at));
    if (!number) return {};
    numbers.emplace_back(*number, at);
  }
  std::ranges::sort(numbers);
  std::vector<std::size_t> order(numbers.size());
  std::ranges::transform(numbers, order.begin(), [](const auto& each) { return each.second; });
  return order;
}

void add_pass_at_curve(Html& html, const Totals& totals, const VerifyOptions& options) {
  if (options.pass_at.size() < 2) return;
  std::vector<std::uint64_t> ks = options.pass_at;
  std::ranges::sort(ks);
  std::vector<Curve> curves;
  const auto add = [&](std::string_view name, const Tally& tally) {
    Curve& curve = curves.emplace_back(Curve{std::string(name)});
    for (const std::uint64_t k : ks) {
      if (const std::optional<Estimate> chance = pass_at(tally, k))
        curve.points.push_back({std::log(static_cast<double>(k)), std::to_string(k), *chance});
    }
  };
  const GroupTallies& groups = options.group_by.empty() ? totals.models : totals.groups;
  std::vector<std::size_t> order = rising_order(groups);
  for (std::size_t at = order.size(); at < groups.size(); ++at) order.push_back(at);
  Tally storage;
  for (const std::size_t at : spread_over(order, kMostCurves))
    add(groups.name(at), groups.tally(at, storage));
  add_line_chart(html, curves, ReportText::pass_at_curve, "k",
                 groups.size() > kMostCurves
                     ? Message(ReportText::some_curves, kMostCurves, groups.size())
                     : ReportText::bands);
}

void add_training_curve(Html& html, const Totals& totals, const VerifyOptions& options) {
  const GroupTallies& groups = totals.groups;
  Curve curve;
  Tally storage;
  for (const std::size_t at : spread_over(rising_order(groups), kMostCurvePoints)) {
    curve.points.push_back({number_named(groups.name(at)).value(), std::string(groups.name(at)),
                            accuracy(groups.tally(at, storage)).value()});
  }
  add_line_chart(html, {&curve, 1}, {ReportText::over_group, options.group_by}, options.group_by,
                 ReportText::bands);
}

}  // namespace make24
