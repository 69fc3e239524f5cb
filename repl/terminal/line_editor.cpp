// libedit edits the line. Keys come to it from a Keyboard, which lets a deadline or a signal be
// turned into a key: Enter to leave the line, or one of two private keys to redraw or clear it.
#include <fmt/core.h>
#include <histedit.h>
#include <utf8proc.h>

#include <algorithm>
#include <utility>

#include "repl/terminal/escape_sequence.hpp"
#include "repl/terminal/history.hpp"
#include "repl/terminal/keyboard.hpp"
#include "repl/terminal/line_source.hpp"
#include "repl/terminal/terminal.hpp"

namespace make24 {
namespace {

using Clock = std::chrono::steady_clock;

// The terminal turns these two into signals, so they are never typed.
constexpr wchar_t kClearKey = L'\x03';
constexpr wchar_t kRedrawKey = L'\x1c';
/// Brackets the parts of a prompt that take no columns.
constexpr char kInvisible = '\x01';

std::string to_utf8(std::wstring_view text) {
  std::string out;
  for (const wchar_t character : text) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    out.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(character, bytes.data()));
  }
  return out;
}

class LineEditor : public LineSource {
 public:
  LineEditor(Completer completer, bool colour) : completer_(std::move(completer)), colour_(colour) {
    if (!editor_) throw std::bad_alloc();
    EditLine* editor = editor_.get();
    el_wset(editor, EL_HIST, history_w, history_.get());
    el_wset(editor, EL_CLIENTDATA, this);
    el_wset(editor, EL_GETCFN, on_read);
    el_set(editor, EL_PROMPT_ESC, on_prompt, kInvisible);
    el_wset(editor, EL_EDITOR, L"emacs");
    el_wset(editor, EL_ADDFN, L"make24-complete", L"Complete a command", on_tab);
    el_wset(editor, EL_ADDFN, L"make24-redraw", L"Redraw the clock", on_redraw);
    bind("^R", "em-inc-search-prev");
    bind("^W", "ed-delete-prev-word");
    bind("\\e[3~", "ed-delete-next-char");
    bind("\\e[1~", "ed-move-to-beg");
    bind("\\e[4~", "ed-move-to-end");
    bind("\\e[1;5C", "em-next-word");
    bind("\\e[1;5D", "ed-prev-word");
    el_source(editor, nullptr);
    // After the user's ~/.editrc, which may have replaced the whole key map.
    bind("^I", "make24-complete");
    for (const auto& [key, action] :
         {std::pair("^C", "em-kill-line"), {"\\034", "make24-redraw"}}) {
      bind(key, action);
      el_set(editor, EL_BIND, "-a", key, action, nullptr);
    }
  }

  TypedInput read(std::string_view prompt, Deadline deadline) override {
    label_ = prompt;
    deadline_ = deadline;
    while (true) {
      const std::optional<std::wstring> line = edit();
      if (cut_short_ == Keystroke::Kind::timeout) return {TypedInput::Kind::timeout};
      if (!line) {
        std::fputs("\n", stdout);
        std::fflush(stdout);
        return {TypedInput::Kind::end};
      }
      if (!cut_short_) {
        history_.remember(*line);
        return {TypedInput::Kind::line, to_utf8(*line)};
      }
      if (signal_ == SIGINT) return {TypedInput::Kind::interrupt};
      // The terminal is as it was found, so the signal may now end or suspend the program.
      std::raise(signal_);
      if (!line->empty()) el_wpush(editor_.get(), line->c_str());
    }
  }

 private:
  struct GivenKey {
    wchar_t key;
    std::ptrdiff_t line_length;  ///< before it
  };

  static LineEditor& self(EditLine* editor) {
    void* data = nullptr;
    el_wget(editor, EL_CLIENTDATA, &data);
    return *static_cast<LineEditor*>(data);
  }
  static int on_read(EditLine* editor, wchar_t* key) { return self(editor).next_key(*key) ? 1 : 0; }
  static char* on_prompt(EditLine* editor) { return self(editor).compose_prompt(); }
  static unsigned char on_tab(EditLine* editor, wint_t /*key*/) { return self(editor).complete(); }
  static unsigned char on_redraw(EditLine* /*editor*/, wint_t /*key*/) { return CC_REFRESH; }

  void bind(const char* key, const char* action) {
    el_set(editor_.get(), EL_BIND, key, action, nullptr);
  }

  /// Nothing at the end of input.
  std::optional<std::wstring> edit() {
    Keyboard keyboard;
    keyboard_ = &keyboard;
    cut_short_.reset();
    // Before the prompt shows, or the terminal would itself echo and edit the first quick keys.
    el_wset(editor_.get(), EL_PREP_TERM, 1);
    int length = 0;
    const wchar_t* text = el_wgets(editor_.get(), &length);
    keyboard_ = nullptr;
    if (text == nullptr || length <= 0 || cut_short_ == Keystroke::Kind::end) return std::nullopt;
    std::wstring line(text, length);
    if (line.ends_with(L'\n')) line.pop_back();
    return line;
  }

  [[nodiscard]] std::chrono::seconds seconds_left(Clock::time_point deadline) const {
    return std::max(std::chrono::ceil<std::chrono::seconds>(deadline - Clock::now()), {});
  }

  static std::ptrdiff_t length_of(const LineInfoW* line) { return line->lastchar - line->buffer; }

  /// libedit gives up halfway through an escape sequence that it does not know, and types the rest.
  /// Only it knows what ~/.editrc has bound, so we learn of that from the first character typed.
  bool take_back_stray_key() {
    const std::optional<GivenKey> given = std::exchange(last_of_sequence_, {});
    const LineInfoW* line = el_wline(editor_.get());
    if (!given || length_of(line) != given->line_length + 1 || line->cursor == line->buffer ||
        line->cursor[-1] != given->key) {
      return false;
    }
    el_deletestr(editor_.get(), 1);
    skipping_ = sequence_.is_open();
    return true;
  }

  /// Returns false at the end of input.
  bool next_key(wchar_t& key) {
    if (take_back_stray_key()) {
      key = kRedrawKey;
      return true;
    }
    // Enter is repeated until it counts: the first may only end a search or an escape sequence.
    key = L'\n';
    while (!cut_short_) {
      Deadline tick = deadline_;
      if (tick) {
        const std::chrono::seconds left = seconds_left(*tick);
        if (left.count() == 0) cut_short_ = Keystroke::Kind::timeout;
        if (cut_short_) break;
        *tick -= left - std::chrono::seconds(1);
      }
      const Keystroke stroke = keyboard_->next(tick);
      const LineInfoW* line = el_wline(editor_.get());
      if (stroke.kind == Keystroke::Kind::character) {
        const bool in_sequence = sequence_.take(stroke.character);
        skipping_ = skipping_ && sequence_.length() > 1;
        if (skipping_) continue;
        key = stroke.character;
        // The third character always reaches a key map, where it may recall a line that ends in it.
        if (in_sequence && sequence_.length() != 3) last_of_sequence_ = {key, length_of(line)};
      } else if (stroke.signal == SIGINT && line->lastchar != line->buffer) {
        key = kClearKey;
      } else if (stroke.kind == Keystroke::Kind::timeout || stroke.signal == SIGWINCH) {
        if (stroke.signal == SIGWINCH) resize();
        key = kRedrawKey;
      } else {
        cut_short_ = stroke.kind;
        signal_ = stroke.signal;
      }
      break;
    }
    return cut_short_ != Keystroke::Kind::end;
  }

  /// libedit then forgets what it has drawn, and draws again from where the cursor is.
  void resize() {
    el_resize(editor_.get());
    std::fputs("\r", stdout);
  }

  char* compose_prompt() {
    prompt_ = label_;
    if (deadline_) {
      const std::int64_t left = seconds_left(*deadline_).count();
      prompt_ = fmt::format("{}:{:02} {}", left / 60, left % 60, label_);
    }
    prompt_ += '>';
    if (colour_) prompt_ = fmt::format("{0}\x1b[36m{0}{1}{0}\x1b[0m{0}", kInvisible, prompt_);
    prompt_ += ' ';
    return prompt_.data();
  }

  unsigned char complete() {
    const LineInfoW* line = el_wline(editor_.get());
    const std::string typed = to_utf8({line->buffer, line->cursor});
    const std::vector<std::string> words = completer_(typed);
    if (words.empty()) return CC_REFRESH_BEEP;

    std::string shared = words.front() + ' ';
    for (const std::string& word : words) {
      shared.erase(std::ranges::mismatch(shared, word + ' ').in1, shared.end());
    }
    const std::size_t begun = typed.size() - (typed.find_last_of(" :") + 1);
    if (shared.size() > begun) {
      el_insertstr(editor_.get(), shared.c_str() + begun);
      return CC_REFRESH;
    }
    const std::string list = say({Phrase::verbatim, words});
    std::fputs(('\n' + Terminal::of_stdout().wrapped("", list, 2)).c_str(), stdout);
    return CC_REDISPLAY;
  }

  Completer completer_;
  bool colour_;
  LineHistory history_;
  std::unique_ptr<EditLine, decltype(&el_end)> editor_{el_init("make24", stdin, stdout, stderr),
                                                       el_end};
  // The line being read.
  std::string label_;
  std::string prompt_;
  Deadline deadline_;
  Keyboard* keyboard_ = nullptr;
  std::optional<Keystroke::Kind> cut_short_;  ///< what ended it, if not Enter
  int signal_ = 0;
  EscapeSequence sequence_;
  std::optional<GivenKey> last_of_sequence_;
  bool skipping_ = false;  ///< the rest of an unknown sequence
};

}  // namespace

std::unique_ptr<LineSource> open_line_editor(Completer completer, bool colour) {
  // Before libedit starts, which is when it learns which characters are printable.
  if (!adopt_character_set()) return nullptr;
  return std::make_unique<LineEditor>(std::move(completer), colour);
}

}  // namespace make24
