#pragma once

#include "visualize/diagram/moment.hpp"

namespace informer_sim::diagram {

// One lifeline of a sequence diagram.
struct Party {
    enum class Is : std::uint8_t { Server, Reflector, Queue, Store, Handler, Code };
    Is is = Is::Server;
    Name informer{};
    Name handler{};

    bool operator==(const Party&) const = default;
};

// An arrow, or a note on one lifeline if both ends are the same.
struct Message {
    Party from;
    Party to;
    std::string text;
    Mark mark = Mark::Plain;
};

// A message and those that it set off at once, further down the pipeline.
using MessageRow = std::vector<Message>;

// What was said in one step. A long one keeps its first and last rows.
struct Exchange {
    std::uint64_t step = 0;
    std::string heading;
    std::vector<MessageRow> rows;
    std::size_t foldedAt = 0;  // the row before which some are left out
    std::string folded;        // what stands in for them, if any are

    std::size_t height() const { return 1 + rows.size() + (folded.empty() ? 0 : 1); }
};

Exchange exchangeOf(const History& history, std::uint64_t step, Seq last, const Focus& focus, std::size_t mostRows);

}  // namespace informer_sim::diagram
