#include "classroom/marking/headings.hpp"

#include <algorithm>
#include <set>

#include "batch/fields/names.hpp"
#include "classroom/marking/typed_text.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

constexpr std::string_view kDigits = "0123456789";

// ---- One heading

/// As the services head the columns that they add.
bool is_bookkeeping(std::string_view wording) {
  return is_phrase(wording, {"id",           "timestamp",  "date",      "日期",        "total",
                             "total points", "mark",       "marks",     "points",      "state",
                             "status",       "submitted",  "started",   "started on",  "completed",
                             "time taken",   "duration",   "n correct", "n incorrect", "序号",
                             "编号",         "时间戳记",   "時間戳記",  "总分",        "分数",
                             "语言",         "自定义字段", "ua",        "referrer"}) ||
         ends_with_phrase(wording, {" time", "score", "[score]", "时间", "时长", "ip", "得分",
                                    "[得分]", "(得分)"}) ||
         starts_with_phrase(wording,
                            {"grade/", "section_", "来源", "地理位置", "清洗数据", "智能清洗"});
}

Heading::Aside aside_of(std::string_view wording) {
  const auto has = [&](Phrases phrases) { return has_phrase(wording, phrases); };
  if (has({"how did", "comment", "comments", "feedback", "怎么想", "备注", "反馈"}) ||
      ends_with_phrase(wording, {"score", "[score]", "得分", "[得分]", "(得分)"})) {
    return Heading::Aside::surely;
  }
  const bool may_be = has({"key", "right answer", "correct answer", "model answer", "expected",
                           "reference", "why", "explain your", "explain how you", "正确答案",
                           "参考答案", "标准答案", "为什么", "思路"});
  return may_be ? Heading::Aside::perhaps : Heading::Aside::no;
}

std::optional<ColumnRole> role_about_pupil(std::string_view wording) {
  const auto has = [&](Phrases phrases) { return has_phrase(wording, phrases); };
  const bool has_name = has({"name", "姓名", "名字"});
  const bool has_number =
      has({"学号", "座号", "考号", "id number", "sis_id", "sisid"}) ||
      (has({"student", "pupil", "学生"}) && has({"id", "number", "no", "code"}));
  if (has({"section_", "teacher", "school", "parent", "partner", "file", "model", "team name",
           "group name", "老师", "家长"})) {
    return std::nullopt;
  }
  if (has({"email", "e-mail", "username", "邮箱", "邮件", "電郵"}) || (has_number && !has_name)) {
    return ColumnRole::id;
  }
  if (has({"class name"})) return ColumnRole::group;
  if (has_name || is_phrase(wording, {"student", "pupil", "surname", "学生", "姓", "名"})) {
    return ColumnRole::name;
  }
  if (has({"class", "班级"}) || wording == "section") return ColumnRole::group;
  if (wording == "attempt") return ColumnRole::attempt;
  return std::nullopt;
}

std::optional<ColumnRole> role_about_sheet(std::string_view wording) {
  const auto has = [&](Phrases phrases) { return has_phrase(wording, phrases); };
  if (has({"code", "编码", "代码"}) || is_phrase(wording, {"worksheet", "sheet"}) ||
      (has({"编号"}) && has({"卷", "练习", "题单"}))) {
    return ColumnRole::code;
  }
  if (has({"version", "版本", "卷号"})) return ColumnRole::version;
  return std::nullopt;
}

/// In a table with a row for each answer.
std::optional<ColumnRole> role_about_answer(std::string_view wording) {
  const std::optional<Standing> for_cards = standing_of(Role::cards, wording);
  if (for_cards == Standing::last ||
      is_phrase(wording, {"q", "question number", "question no", "题号"})) {
    return ColumnRole::question;
  }
  if (for_cards || number_after("card", wording)) return ColumnRole::cards;
  if (standing_of(Role::target, wording)) return ColumnRole::target;
  if (standing_of(Role::answer, wording)) return ColumnRole::answer;
  return std::nullopt;
}

// ---- Headings together

/// `2、…` or `2.…`, where the rest cannot be cards.
bool has_service_number(std::string_view name) {
  const std::size_t digits = name.find_first_not_of(kDigits);
  if (digits == 0 || digits == std::string_view::npos) return false;
  name.remove_prefix(digits);
  const std::size_t mark = name.starts_with("、") ? 3 : name.starts_with('.') ? 1 : 0;
  return mark > 0 && name.size() > mark + 1 &&
         (static_cast<unsigned char>(name[mark]) > 0x7F ||
          (is_letter(name[mark]) && (is_letter(name[mark + 1]) || is_digit(name[mark + 1]))));
}

/// A quiz adds `X [Score]`, `X [Feedback]` or `Points - X` to a question X, in the form's language.
bool is_about_another(std::string_view name, const std::set<std::string_view>& names) {
  const std::size_t bracket = name.rfind(" [");
  if (name.ends_with(']') && bracket != std::string_view::npos &&
      names.contains(trim(name.substr(0, bracket)))) {
    return true;
  }
  const std::size_t dash = name.find(" - ");
  return dash != std::string_view::npos && names.contains(trim(name.substr(dash + 3)));
}

/// Canvas puts its own number before each question, and heads the next column with its points. Its
/// `id` is the pupil's, where that of other services counts the rows.
Heading read_canvas_heading(std::string_view name, const ReadOptions& read) {
  if (equal_ignoring_case(name, "id")) return {.role = ColumnRole::id};
  if (name.find_first_not_of("0123456789.") == std::string_view::npos) {
    return {.role = ColumnRole::skip};
  }
  const std::size_t digits = name.find_first_not_of(kDigits);
  if (digits > 0 && name[digits] == ':') name.remove_prefix(digits + 1);
  return read_heading(name, read);
}

/// Questions hold commas, so a row with other delimiters may pass for a header with many columns.
bool is_split_wrongly(std::span<const std::string_view> names) {
  return names[0].find_first_of("\t;|") != std::string_view::npos;
}

}  // namespace

Heading read_heading(std::string_view name, const ReadOptions& read, bool numbered) {
  Heading heading{.text = read_question(name, read.target, numbered)};
  QuestionText& text = heading.text;
  const std::string_view wording = text.wording;
  if (!text.has_hand() && !text.unclear && !text.target.empty() && read.cards) {
    text.cards = print_hand(*read.cards);
  }
  heading.aside = aside_of(wording);
  const bool sets_puzzle = text.has_hand() || text.unclear;
  const bool is_address = wording.find('@') != std::string_view::npos;  // in a row of data
  if (is_address || (sets_puzzle && (text.says_question || !text.target.empty()))) return heading;

  if (!text.says_question) heading.role = role_about_answer(wording);
  if (!heading.role && !has_phrase(wording, {"answer", "solution", "答案", "算式"})) {
    heading.role = role_about_pupil(wording);
    if (!heading.role) heading.role = role_about_sheet(wording);
  }
  if (!heading.role && !text.says_question && !text.has_hand() && is_bookkeeping(wording)) {
    heading.role = ColumnRole::skip;
  }
  heading.is_pupils_answer = standing_of(Role::answer, wording) == Standing::preferred;
  heading.is_name_part = is_phrase(wording, {"姓", "名"}) ||
                         (has_phrase(wording, {"first", "given", "last", "family", "surname"}) &&
                          !has_phrase(wording, {"and", "&"}));
  return heading;
}

std::vector<Heading> read_headings(std::span<const std::string_view> names,
                                   const ReadOptions& read) {
  const std::set<std::string_view> all(names.begin(), names.end());
  const bool numbered = std::ranges::any_of(names, [](std::string_view name) {
    return has_service_number(name) || is_phrase(name, {"提交答卷时间", "开始答题时间"});
  });
  const bool is_canvas = all.contains("n correct") || all.contains("SISID");
  std::vector<Heading> headings;
  for (const std::string_view name : names) {
    if (is_about_another(name, all)) {
      headings.push_back({.role = ColumnRole::skip});
    } else {
      headings.push_back(is_canvas ? read_canvas_heading(name, read)
                                   : read_heading(name, read, numbered));
    }
  }
  return headings;
}

bool is_class_header(std::span<const std::string_view> names, const MarkingOptions& marking,
                     const ReadOptions& read) {
  const auto filled = std::ssize(names) - std::ranges::count(names, "");
  if (filled < 2 || names.size() > kMostClassColumns || is_split_wrongly(names)) return false;
  std::set<ColumnRole> roles;
  std::size_t hands = 0;
  std::size_t numbered = 0;
  std::size_t worded = 0;
  for (const Heading& heading : read_headings(names, read)) {
    const QuestionText& text = heading.text;
    if (heading.role) {
      // A title may say `Name: Ms Li`.
      if (text.wording.find(": ") == std::string::npos) roles.insert(*heading.role);
    } else if (text.has_hand() || (text.unclear && text.says_question)) {
      ++hands;
      if (text.says_question || !text.target.empty()) ++worded;
    } else if (heading.number()) {
      ++numbered;
    }
  }
  const bool tells_pupils = roles.contains(ColumnRole::name) || roles.contains(ColumnRole::id);
  const bool has_questions = (hands > 0 && (tells_pupils || roles.contains(ColumnRole::skip))) ||
                             worded > 1 || hands > 2 || (numbered > 0 && tells_pupils);
  const bool has_own_hands = roles.contains(ColumnRole::cards) ||
                             roles.contains(ColumnRole::question) || !read.cards_path().empty() ||
                             !read.puzzle_pattern.empty();
  if (!marking.as_class) {
    const bool has_own_answer = roles.contains(ColumnRole::answer);
    const bool is_data_set = (has_own_hands && (has_own_answer || hands == 0)) ||
                             (read.cards && has_own_answer && hands == 0);
    return has_questions && !is_data_set && read.answer_field.empty();
  }
  const auto is_chosen = [&](std::string_view name) {
    return !name.empty() && (equal_ignoring_case(name, marking.name_field) ||
                             std::ranges::count(marking.columns, name, &ColumnChoice::column) > 0);
  };
  const auto is_placed = [&](const ColumnChoice& choice) {
    return to_integer<std::size_t>(choice.column).value_or(SIZE_MAX) <= names.size();
  };
  // With nothing to look for, it is their full row that tells headings from a title.
  return has_questions || (tells_pupils && filled > 2) || numbered > 1 ||
         (has_own_hands && roles.contains(ColumnRole::answer)) ||
         std::ranges::any_of(names, is_chosen) ||
         (filled == std::ssize(names) && std::ranges::any_of(marking.columns, is_placed));
}

}  // namespace make24
