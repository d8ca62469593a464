#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace informer_sim::sql {

struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Blob {
    std::string_view bytes;
};

class Statement {
public:
    explicit Statement(sqlite3_stmt* handle);

    // Runs the statement with these parameters, and calls `visit(*this)` for each row. No lock outlasts the call.
    template <typename Visit, typename... Parameters>
    void each(const Visit& visit, const Parameters&... parameters) {
        const std::unique_ptr<Statement, void (*)(Statement*)> resetAtEnd(this, [](Statement* s) { s->reset(); });
        [[maybe_unused]] int place = 0;
        (bind(++place, parameters), ...);
        while (step()) visit(*this);
    }

    template <typename... Parameters>
    void run(const Parameters&... parameters) {
        each([](const Statement&) {}, parameters...);
    }

    std::uint64_t number(int column) const;
    std::string_view bytes(int column) const;  // of a text or blob, until the next row

private:
    void bind(int place, std::uint64_t number);
    void bind(int place, std::string_view text);
    void bind(int place, Blob blob);
    bool step();
    void reset();

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

// One connection, for one thread at a time.
class Database {
public:
    enum class Access : std::uint8_t {
        Write,
        Read,
        ReadFrozen,  // nobody is writing, so no lock or side file is needed
    };

    Database(const std::string& path, Access access);

    void execute(const std::string& statements);
    Statement prepare(const std::string& statement);
    // The first column of the last row, or "".
    std::string answer(const std::string& statement);

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace informer_sim::sql
