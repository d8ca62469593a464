#pragma once

#include <mutex>
#include <optional>

#include "sim/http/loopback.hpp"
#include "sim/play/material.hpp"

namespace informer_sim {

// What `play` answers. A request picks among pages that are compiled in: it never names a file.
class PlaySite {
public:
    // `open` gives what the command line named, afresh for each visit. Without it the front page is the index.
    PlaySite(std::function<Material()> open, std::string client);

    http::Response answer(const http::Request& request);

private:
    std::optional<std::string> pageAt(const std::string& path);

    std::function<Material()> open_;
    std::optional<Material> opened_;
    std::string client_;
    std::mutex oneRunAtATime_;
};

}  // namespace informer_sim
