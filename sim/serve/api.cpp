#include "sim/serve/api.hpp"

#include <fmt/format.h>

#include "core/object/json_text.hpp"
#include "sim/scenario/duration.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim::serve {
namespace {

// The release whose list and watch rules tests/interop holds this server to.
constexpr const char* versionDocument = R"({"major":"1","minor":"34","gitVersion":"v1.34.0+informer-sim"})";

http::Response jsonResponse(std::string body, int status = 200) {
    return {.status = status, .contentType = "application/json", .body = std::move(body)};
}

http::Response streamResponse(std::function<http::Chunk()> next) {
    return {.contentType = "application/json", .stream = std::move(next)};
}

// A watch that cannot start still gets 200: the failure is its one event.
http::Response failedWatch(const ReadRequest& read, const Status& status) {
    printNotice(fmt::format("  a watch on {} gets {}: {}", read.filter.kind.str(), status.code, status.message));
    return streamResponse([text = status.event()] { return http::Chunk{text, true}; });
}

// Turns what the script releases into the body of one watch.
struct WatchStream {
    Cluster& cluster;
    Encoder encoder;
    std::shared_ptr<Watch> watch;
    std::string initialEvents;
    Clock::time_point deadline;

    http::Chunk operator()() {
        constexpr std::chrono::milliseconds untilClientIsChecked{100};
        Lock lock(cluster.mutex);
        if (!watch->liveSince) {
            watch->liveSince = Clock::now();
            cluster.changed.notify_all();
            return {std::move(initialEvents)};
        }
        cluster.await(lock, untilClientIsChecked, [&] { return watch->ended || !watch->released.empty(); });
        watch->ended = watch->ended || Clock::now() >= deadline;
        const std::vector<WatchEvent> events = std::exchange(watch->released, {});
        const std::string error = watch->error ? watch->error->event() : "";
        http::Chunk chunk{.last = watch->ended};
        lock.unlock();

        for (const WatchEvent& event : events) chunk.text += encoder.event(event);
        chunk.text += error;
        return chunk;
    }
};

}  // namespace

http::Response Api::answer(const http::Request& request) {
    try {
        return route(request);
    } catch (const Status& status) {
        http::Response response = jsonResponse(status.document(), status.code);
        if (status.code == 405) response.headers["Allow"] = "GET";
        if (status.code == 429 || status.code == 504) response.headers["Retry-After"] = "1";
        return response;
    }
}

http::Response Api::route(const http::Request& request) {
    if (request.method != "GET") {
        printNotice(fmt::format("  refused {} {}: this server is read-only", request.method, request.path));
        throw Status{405, "MethodNotAllowed", "informer-sim serve is read-only: only its scenario writes"};
    }
    const std::string path = request.path.substr(0, request.path.find_last_not_of('/') + 1);
    if (path == "/healthz" || path == "/livez" || path == "/readyz") return {.body = "ok"};
    if (path == "/version") return jsonResponse(versionDocument);
    if (path == "/script") {
        const Lock lock(cluster_.mutex);
        return jsonResponse(fmt::format("{{\"step\":{},\"done\":{}}}\n", cluster_.step, cluster_.done));
    }
    if (const std::optional<std::string> document = catalog_.discovery(path)) return jsonResponse(*document + "\n");

    const ReadRequest read = parseReadRequest(request, catalog_);
    if (!read.name.empty()) return get(read);
    return read.watch ? watch(read) : list(read);
}

// Holds a request until its informer has started and is connected. An error in its place would make
// the real clients list again, which a refused connection does not.
Line& Api::admit(const ReadRequest& read, Lock& lock) {
    const auto isOpen = [&] {
        const Line& line = cluster_.lineFor(read.filter);
        const bool begun = read.name.empty() ? line.started : cluster_.step > 0 || cluster_.done;
        return begun && !line.outage;
    };
    if ((read.watch || !isOpen()) && heldRequests_ + cluster_.openWatchCount() >= mostLongRequests) {
        throw Status{429, "TooManyRequests",
                     fmt::format("this server keeps at most {} watches open", mostLongRequests)};
    }
    ++heldRequests_;
    cluster_.await(lock, longestDuration, [&] { return isOpen() || cluster_.done || cluster_.allDown(); });
    --heldRequests_;
    if (!isOpen()) throw Status{503, "ServiceUnavailable", "the scenario has disconnected this informer"};
    return cluster_.lineFor(read.filter);
}

void Api::checkNotFuture(const ReadRequest& read) const {
    if (read.version > cluster_.server.version()) throw Status::tooLarge(*read.version, cluster_.server.version());
}

std::shared_ptr<const ObjectList> Api::snapshot(const Filter& filter, Version version) {
    const std::tuple wanted(filter.kind, filter.space, filter.labels.text(), filter.fields.text(), version);
    if (std::exchange(lastListed_, wanted) != wanted)
        lastList_ = std::make_shared<ObjectList>(cluster_.server.list(filter, version));
    return lastList_;
}

http::Response Api::get(const ReadRequest& read) {
    Lock lock(cluster_.mutex);
    admit(read, lock);
    checkNotFuture(read);
    if (const Object object = cluster_.server.get(read.filter.kind, makeKey(read.filter.space.str(), read.name))) {
        return jsonResponse(read.encoder.object(object));
    }
    // kubectl blames a missing object on its namespace, unless it can get that.
    if (read.filter.kind == "Namespace" && catalog_.implies(read.name)) {
        std::string json = R"({"status":{"phase":"Active"},"metadata":{"name":)";
        appendQuoted(json, read.name);
        return jsonResponse(read.encoder.object(Object::parse(json + "}}")));
    }
    throw Status::notFound(read.encoder.resource, read.name);
}

http::Response Api::list(const ReadRequest& read) {
    Lock lock(cluster_.mutex);
    admit(read, lock);
    checkNotFuture(read);
    const Server& server = cluster_.server;
    const Continuation from = read.continuation.value_or(Continuation{read.exact ? read.version : std::nullopt, ""});
    const Version version = from.version.value_or(server.version());
    if (version > server.version()) throw Status::tooLarge(version, server.version());
    if (version < server.compactedAt()) {
        Status status = Status::expired(version, server.compactedAt());
        if (read.continuation) status.continuation = Continuation{std::nullopt, from.lastKey}.token();
        throw Status(status);
    }
    const std::shared_ptr<const ObjectList> all = snapshot(read.filter, version);
    lock.unlock();

    if (!read.continuation) printNotice(fmt::format("  a client lists {} at {}", read.filter.kind.str(), version));
    const auto isPast = [&](const Object& object) { return object.key().str() <= from.lastKey; };
    Page page{{std::partition_point(all->items.begin(), all->items.end(), isPast), all->items.end()}, version};
    if (read.limit > 0 && page.items.size() > read.limit) {
        if (read.filter.labels.empty() && read.filter.fields.empty()) page.remaining = page.items.size() - read.limit;
        page.items = page.items.first(read.limit);
        page.continuation = Continuation{version, page.items.back().key().str()}.token();
    }
    return jsonResponse(read.encoder.list(page));
}

http::Response Api::watch(const ReadRequest& read) {
    Lock lock(cluster_.mutex);
    Line& line = admit(read, lock);
    const Server& server = cluster_.server;
    if (read.streaming && read.version > server.version())
        return failedWatch(read, Status::tooLarge(*read.version, server.version()));
    const Version after = read.initialEvents || read.version.value_or(0) == 0 ? server.version() : *read.version;
    if (after < server.compactedAt()) return failedWatch(read, Status::expired(after, server.compactedAt()));

    const auto watch = std::make_shared<Watch>(Watch{read.filter, after, read.bookmarks});
    for (const Write& write : server.writesAfter(after)) watch->offer(write);
    line.watches.push_back(watch);
    cluster_.flow();
    const std::shared_ptr<const ObjectList> initial =
        read.initialEvents ? snapshot(read.filter, after) : std::make_shared<ObjectList>();
    printNotice(fmt::format("  a client {} {} from {}", read.initialEvents ? "lists and watches" : "watches",
                            read.filter.kind.str(), after));
    lock.unlock();

    constexpr std::uint64_t longestSeconds = longestDuration / std::chrono::seconds(1);
    const std::chrono::seconds life(read.timeoutSeconds == 0 ? longestSeconds
                                                             : std::min(read.timeoutSeconds, longestSeconds));
    WatchStream stream{cluster_, read.encoder, watch, "", Clock::now() + life};
    for (const Object& object : initial->items) stream.initialEvents += read.encoder.event({EventType::Added, object});
    if (read.streaming && read.bookmarks) stream.initialEvents += read.encoder.endOfList(after);
    return streamResponse(std::move(stream));
}

}  // namespace informer_sim::serve
