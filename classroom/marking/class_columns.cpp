#include "classroom/marking/class_columns.hpp"

#include <algorithm>
#include <set>

#include "classroom/marking/typed_text.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

/// As Google Forms, Microsoft Forms, 问卷星 and 腾讯问卷 head the columns that they add.
bool is_written_by_service(std::string_view wording) {
  return is_phrase(wording, {"id", "timestamp", "score", "total", "total score", "total points",
                             "quiz feedback", "序号", "编号", "时间戳记", "時間戳記", "总分",
                             "得分", "分数", "语言", "自定义字段", "ip", "ua", "referrer"}) ||
         ends_with_phrase(wording, {" time", "时间", "时长", "ip"}) ||
         starts_with_phrase(wording, {"来源", "地理位置", "清洗数据", "智能清洗"});
}

/// `2、…` or `2.…`, where the rest cannot be cards.
bool has_service_number(std::string_view name) {
  const std::size_t digits = name.find_first_not_of("0123456789");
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

/// Questions hold commas, so a row with other delimiters may pass for a header with many columns.
bool is_split_wrongly(std::span<const std::string_view> header) {
  return !header.empty() && header[0].find_first_of("\t;|") != std::string_view::npos;
}

bool is_about_marks(std::string_view wording) {
  return ends_with_phrase(wording, {"score", "[score]", "feedback", "[feedback]", "得分", "[得分]",
                                    "(得分)", "反馈", "[反馈]"}) ||
         starts_with_phrase(wording, {"points - ", "feedback - "}) ||
         is_phrase(wording, {"mark", "marks", "points"});
}

}  // namespace

ClassColumns::ClassColumns(std::span<const std::string_view> header, const ReadOptions& options) {
  if (is_split_wrongly(header)) return;
  const std::set<std::string_view> all(header.begin(), header.end());
  const bool service_numbers = std::ranges::any_of(header, [](std::string_view name) {
    return has_service_number(name) || is_phrase(name, {"提交答卷时间", "开始答题时间"});
  });
  for (std::size_t column = 0; column < header.size(); ++column) {
    const std::string_view name = header[column];
    if (name.empty() || is_about_another(name, all)) continue;
    if (equal_ignoring_case(name, options.name_field)) {
      names.push_back(column);
      continue;
    }
    QuestionText text = read_question(name, options.target, service_numbers);
    if (is_about_marks(text.wording)) {
      if (text.has_hand()) others.push_back(column);
      continue;
    }
    if (!text.has_hand() && !text.target.empty() && options.cards) {
      text.cards = print_hand(*options.cards);
    }
    const bool surely_asks = text.has_hand() && (text.says_question || !text.target.empty());
    if (!surely_asks && take_role(column, text, options)) continue;
    if (text.has_hand()) {
      with_hands.push_back({column, std::move(text)});
    } else if (text.unclear) {
      unclear.push_back(column);
    } else if (text.number && (text.says_question || !service_numbers)) {
      numbered.push_back({column, std::move(text)});
    } else {
      others.push_back(column);
    }
  }
  // Beside `Q1`, `5. Was it fun?` is not on the worksheet.
  const auto is_bare = [](const Question& each) { return !each.text.says_question; };
  if (std::ranges::all_of(numbered, is_bare)) return;
  for (const Question& each : numbered) {
    if (is_bare(each)) others.push_back(each.column);
  }
  std::erase_if(numbered, is_bare);
}

bool ClassColumns::take_role(std::size_t column, const QuestionText& text,
                             const ReadOptions& options) {
  const std::string_view wording = text.wording;
  const auto has = [&](Phrases phrases) { return has_phrase(wording, phrases); };
  const auto is = [&](Phrases phrases) { return is_phrase(wording, phrases); };
  if (wording.find('@') != std::string_view::npos) return false;  // an address, in a row of data
  const bool chosen = !options.name_field.empty();
  const bool of_pupil = has({"student", "pupil", "学生"});
  const bool has_name = has({"name", "姓名", "名字"});
  const bool has_number =
      has({"学号", "座号", "考号"}) || (of_pupil && has({"id", "number", "no", "code"}));
  if (has({"email", "e-mail", "username", "邮箱", "邮件", "電郵"}) || (has_number && !has_name)) {
    identities.push_back(column);
  } else if (has_name || is({"student", "pupil", "学生", "姓", "名", "surname"})) {
    const bool of_other =
        has({"teacher", "teacher's", "school", "file", "model", "老师", "家长"}) ||
        has({"class name", "team name", "group name"});
    if (chosen || of_other) return false;
    const bool part =
        (has({"first", "given", "last", "family", "surname"}) && !has({"and", "&"})) ||
        is({"姓", "名"});
    (part ? name_parts : names).push_back(column);
  } else if (has({"class", "班级"})) {
    classes.push_back(column);
  } else if (has({"version", "版本", "卷号"})) {
    version = column;
  } else if (has({"code", "编码", "代码"}) || is({"worksheet", "sheet"}) ||
             (has({"编号"}) && has({"卷", "练习", "题单"}))) {
    code = column;
  } else if (names_question(wording) || is({"q", "question number", "question no", "题号"})) {
    question_number = column;
  } else if (!text.says_question && !text.has_hand() && is_written_by_service(wording)) {
    from_service = true;
  } else {
    return false;
  }
  return true;
}

bool ClassColumns::are_form(const ReadOptions& options) const {
  const std::vector<Question>& questions =
      with_hands.empty() && use_worksheet(options) ? numbered : with_hands;
  if (tell_pupils() || from_service) return !questions.empty();
  const auto is_worded = [](const Question& each) {
    return each.text.says_question || !each.text.target.empty();
  };
  return std::ranges::count_if(questions, is_worded) > 1 || with_hands.size() > 2;
}

bool stands_for_nothing(std::string_view cell) {
  return is_phrase(cell, {"(空)", "(跳过)", "anonymous"});
}

std::string cell_at(const Record& record, std::optional<std::size_t> column) {
  if (!column || *column >= record.values.size()) return {};
  std::string storage;
  std::string text = tidied(record.values[*column].text(storage));
  return stands_for_nothing(text) ? "" : text;
}

bool names_question(std::string_view wording) {
  return is_phrase(wording, {"question", "problem", "题目", "題目", "问题", "题"});
}

bool names_hand(std::string_view wording) {
  return is_phrase(wording, {"牌", "手牌", "牌面", "纸牌", "扑克牌", "数字"});
}

bool names_target(std::string_view wording) { return is_phrase(wording, {"目标", "目标数"}); }

bool names_solution(std::string_view wording) {
  return is_phrase(wording, {"answer", "solution", "equation", "答案", "算式", "解答", "解法"});
}

bool names_pupils_answer(std::string_view wording) {
  return is_phrase(wording, {"your answer", "your solution", "my answer", "student answer",
                             "student's answer", "pupil answer", "pupil's answer", "你的答案",
                             "您的答案", "你的算式", "学生答案", "作答", "回答"});
}

}  // namespace make24
