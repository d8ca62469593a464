#include "sim/cli/line_editor.hpp"

#include <histedit.h>

#include <clocale>
#include <cstdio>

#include "core/object/errors.hpp"

namespace informer_sim {

struct LineEditor::Library {
    std::unique_ptr<EditLine, decltype(&el_end)> editor{el_init("informer-sim", stdin, stdout, stderr), el_end};
    std::unique_ptr<::History, decltype(&history_end)> recall{history_init(), history_end};
    std::unique_ptr<::Tokenizer, decltype(&tok_end)> splitter{tok_init(nullptr), tok_end};
    std::string prompt;

    static char* promptOf(EditLine* editor) {
        void* self = nullptr;
        el_get(editor, EL_CLIENTDATA, &self);
        return static_cast<Library*>(self)->prompt.data();
    }
};

LineEditor::LineEditor() {
    constexpr int linesRecalled = 200;
    std::setlocale(LC_CTYPE, "");  // so that keys can be typed in any script
    library_ = std::make_unique<Library>();
    if (!library_->editor || !library_->recall || !library_->splitter) throw std::bad_alloc();
    HistEvent event{};
    ::history(library_->recall.get(), &event, H_SETSIZE, linesRecalled);
    EditLine* editor = library_->editor.get();
    el_set(editor, EL_CLIENTDATA, library_.get());
    el_set(editor, EL_PROMPT, &Library::promptOf);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_HIST, ::history, library_->recall.get());
}

LineEditor::~LineEditor() = default;

std::optional<std::vector<std::string>> LineEditor::read(std::string prompt) {
    library_->prompt = std::move(prompt);
    int count = 0;
    const char* line = el_gets(library_->editor.get(), &count);
    if (line == nullptr || count <= 0) return std::nullopt;
    HistEvent event{};
    if (count > 1) ::history(library_->recall.get(), &event, H_ENTER, line);

    const char** words = nullptr;
    tok_reset(library_->splitter.get());
    if (tok_str(library_->splitter.get(), line, &count, &words) != 0) throw InputError("a quote is not closed");
    return std::vector<std::string>(words, words + count);
}

}  // namespace informer_sim
