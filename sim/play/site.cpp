#include "sim/play/site.hpp"

#include <fmt/format.h>

#include "sim/play/course.hpp"
#include "sim/play/pages.hpp"

namespace informer_sim {

PlaySite::PlaySite(std::function<Material()> open, std::string client)
    : open_(std::move(open)), client_(std::move(client)) {
    // A scenario that cannot be played is the command's error, and not the first visitor's.
    pageAt("/");
}

http::Response PlaySite::answer(const http::Request& request) {
    constexpr std::size_t mostRequestBytes = std::size_t{1} << 20U;
    const std::scoped_lock lock(oneRunAtATime_);
    if (request.method == "POST" && request.path == "/run") {
        if (request.body.size() > mostRequestBytes) {
            return {.status = 413,
                    .body = fmt::format("the live player takes a scenario of up to {} MiB\n", mostRequestBytes >> 20U)};
        }
        return {.contentType = "application/json", .body = rerun(request.body, opened_ ? &*opened_ : nullptr)};
    }
    const std::optional<std::string> page =
        request.method == "GET" || request.method == "HEAD" ? pageAt(request.path) : std::nullopt;
    if (!page) return {.status = 404, .body = "there is no such page\n"};
    return {.contentType = "text/html; charset=utf-8",
            .body = *page,
            .headers = {{"Cache-Control", "no-store"}, {"X-Frame-Options", "DENY"}}};
}

std::optional<std::string> PlaySite::pageAt(const std::string& path) {
    if (path == "/" && open_) return livePage(opened_.emplace(open_()), client_);
    if (path == "/" || path == "/index.html") return liveIndex();
    for (const Material& material : builtInMaterial()) {
        if (path == "/" + material.path + ".html") return livePage(material, client_);
    }
    return std::nullopt;
}

}  // namespace informer_sim
