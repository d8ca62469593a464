#include "core/history/journal/sqlite.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <filesystem>
#include <system_error>

namespace informer_sim::sql {
namespace {

[[noreturn]] void raise(sqlite3* database) {
    const int code = sqlite3_errcode(database);
    const int cause = sqlite3_system_errno(database);
    const bool fromSystem = (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && cause != 0;
    throw Error(fromSystem ? std::generic_category().message(cause) : sqlite3_errmsg(database));
}

// Every byte is escaped, so that no file name can pass for an option.
std::string uriOf(const std::string& path) {
    std::string uri = "file:";
    for (const char letter : std::filesystem::absolute(path).string()) {
        uri += fmt::format("%{:02x}", static_cast<unsigned char>(letter));
    }
    return uri;
}

}  // namespace

Statement::Statement(sqlite3_stmt* handle) : handle_(handle, sqlite3_finalize) {}

void Statement::bind(int place, std::uint64_t number) {
    sqlite3_bind_int64(handle_.get(), place, static_cast<sqlite3_int64>(number));
}

void Statement::bind(int place, std::string_view text) {
    sqlite3_bind_text64(handle_.get(), place, text.empty() ? "" : text.data(), text.size(), nullptr, SQLITE_UTF8);
}

void Statement::bind(int place, Blob blob) {
    sqlite3_bind_blob64(handle_.get(), place, blob.bytes.empty() ? "" : blob.bytes.data(), blob.bytes.size(), nullptr);
}

bool Statement::step() {
    const int result = sqlite3_step(handle_.get());
    if (result != SQLITE_ROW && result != SQLITE_DONE) raise(sqlite3_db_handle(handle_.get()));
    return result == SQLITE_ROW;
}

void Statement::reset() { sqlite3_reset(handle_.get()); }

std::uint64_t Statement::number(int column) const {
    return static_cast<std::uint64_t>(sqlite3_column_int64(handle_.get(), column));
}

std::string_view Statement::bytes(int column) const {
    const void* start = sqlite3_column_blob(handle_.get(), column);
    return {static_cast<const char*>(start), static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

Database::Database(const std::string& path, Access access) : handle_(nullptr, sqlite3_close_v2) {
    constexpr int patienceMs = 2000;
    const int mode = access == Access::Write ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY;
    const std::string uri = uriOf(path) + (access == Access::ReadFrozen ? "?immutable=1" : "");
    sqlite3* opened = nullptr;
    const int result = sqlite3_open_v2(uri.c_str(), &opened, mode | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(opened);
    if (result != SQLITE_OK) raise(opened);
    sqlite3_busy_timeout(opened, patienceMs);
    if (access == Access::Write) return;
    // SQLite's advice for a file from someone else.
    sqlite3_db_config(opened, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    execute("PRAGMA cell_size_check = ON");
}

void Database::execute(const std::string& statements) {
    if (sqlite3_exec(handle_.get(), statements.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) raise(handle_.get());
}

Statement Database::prepare(const std::string& statement) {
    sqlite3_stmt* prepared = nullptr;
    if (sqlite3_prepare_v2(handle_.get(), statement.c_str(), -1, &prepared, nullptr) != SQLITE_OK) {
        raise(handle_.get());
    }
    return Statement(prepared);
}

std::string Database::answer(const std::string& statement) {
    std::string text;
    prepare(statement).each([&](const Statement& row) { text = row.bytes(0); });
    return text;
}

}  // namespace informer_sim::sql
