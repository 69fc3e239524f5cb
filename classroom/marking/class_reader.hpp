// From the rows of a class's table to its gradebook. The table is read whole before any answer is
// judged, since a later row may replace an earlier one.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "batch/fields/field_reader.hpp"
#include "batch/verify_options.hpp"
#include "classroom/marking/answer_filer.hpp"
#include "classroom/marking/class_columns.hpp"
#include "classroom/marking/gradebook.hpp"
#include "classroom/marking/pupil_finder.hpp"
#include "classroom/marking/worksheet_shelf.hpp"

namespace make24 {

/// Whether a file that starts with this row is a form's export, or has a teacher's headers. In any
/// other file, a name that comes again is another sample, and no repeated submission.
bool is_class_row(const Record& record, const ReadOptions& options);

/// What it is given must outlive it.
class ClassReader {
 public:
  ClassReader(const VerifyOptions& options, Repeats repeats, Hook hook, FieldUsage& usage,
              Gradebook& book);

  /// Returns false for a row of totals or units. Throws InputError if no column tells the pupils.
  bool add(const Record& record, std::uint64_t line);
  /// Completes the gradebook, and says how the table was read. Throws InputError if it holds marks.
  std::vector<Message> finish();

 private:
  /// The puzzle that an answer is to, or why there is none.
  struct Setting {
    const Exercise* exercise = nullptr;
    std::optional<fault::Unread> refusal;
  };
  struct FormColumn {
    std::size_t column;
    std::uint32_t question;
    unsigned number;
    std::optional<Setting> setting;  ///< unless a worksheet gives it
    bool has_target;
  };

  void study_header(const Record& record);
  void choose_names(const Record& record);
  void study_form(const Record& record);

  void add_form_row(const Record& record, const RowFields& row, std::uint32_t pupil);
  void add_single_answer(const Record& record, const RowFields& row, std::uint32_t pupil);
  bool add_numbered_answer(const Record& record, std::uint32_t pupil);
  Setting on_worksheet(const Record& record, unsigned number);
  template <typename Find>
  Setting setting_of(const Find& find);
  void add_answer(const Record& record, std::size_t column, ClassAnswer answer);

  const VerifyOptions& options_;
  FieldUsage& usage_;
  Gradebook& book_;
  FieldReader fields_;
  PupilFinder pupils_;
  AnswerFiler filer_;
  WorksheetShelf shelf_;

  // Of the header in hand.
  std::vector<std::string> header_;
  std::optional<ClassColumns> columns_;
  std::vector<FormColumn> form_;

  std::vector<std::string> left_alone_;
  std::set<std::uint64_t> codeless_lines_;
  bool used_worksheet_ = false;
  std::vector<Message> notes_;
};

}  // namespace make24
