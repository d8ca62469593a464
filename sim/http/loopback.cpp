#include "sim/http/loopback.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <atomic>
#include <future>
#include <thread>

#include "core/object/errors.hpp"
#include "core/object/text.hpp"
#include "sim/stop_signals.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim::http {
namespace {

constexpr const char* loopbackAddress = "127.0.0.1";
constexpr std::chrono::milliseconds stopCheckInterval{20};

// Any port will do, so that a forwarded one works. A name that merely resolves to 127.0.0.1 will not.
bool isForeign(const httplib::Request& request) {
    const std::string host = lowerCased(request.get_header_value("Host"));
    const std::string name = host.substr(0, host.rfind(':'));
    if (name != loopbackAddress && name != "localhost") return true;
    return request.has_header("Origin") && lowerCased(request.get_header_value("Origin")) != "http://" + host;
}

// Older releases of httplib cut `labelSelector=app=web` at the wrong `=`, so the later ones are escaped first.
httplib::Params queryOf(const std::string& target) {
    httplib::Params parameters;
    const std::size_t mark = target.find('?');
    if (mark == std::string::npos) return parameters;
    std::string query;
    bool inValue = false;
    for (const char letter : target.substr(mark + 1)) {
        query += letter == '=' && inValue ? std::string("%3D") : std::string(1, letter);
        inValue = letter != '&' && (inValue || letter == '=');
    }
    httplib::detail::parse_query_text(query, parameters);
    return parameters;
}

Response plainError(int status, std::string_view message) {
    return {.status = status, .body = fmt::format("{}\n", message)};
}

}  // namespace

std::string Request::parameter(std::string_view name) const {
    const auto found = query.find(name);
    return found == query.end() ? std::string() : found->second;
}

std::string Request::header(std::string_view lowerCaseName) const {
    const auto found = headers.find(lowerCaseName);
    return found == headers.end() ? std::string() : found->second;
}

struct LoopbackServer::Parts {
    Handler handler;
    httplib::Server server;
    int port = 0;
    int socket = -1;
    std::atomic<bool> stopAsked = false;
    std::atomic<bool> refusing = false;
    std::atomic<bool> bound = false;

    bool stopping() const { return stopSignalled() || stopAsked; }

    // All in one call, since httplib cuts a stream short between calls once the port has closed.
    bool pump(const std::function<Chunk()>& next, httplib::DataSink& sink) const {
        for (Chunk chunk; !chunk.last && !stopping();) {
            if (!sink.is_writable()) return false;
            chunk = next();
            if (!chunk.text.empty() && !sink.write(chunk.text.data(), chunk.text.size())) return false;
        }
        sink.done();
        return true;
    }

    void sendResponse(Response response, httplib::Response& to) const {
        to.status = response.status;
        to.set_header("X-Content-Type-Options", "nosniff");
        for (const auto& [name, value] : response.headers) to.set_header(name, value);
        if (!response.stream) return to.set_content(response.body, response.contentType);
        to.set_chunked_content_provider(
            response.contentType, [this, next = std::move(response.stream)](std::size_t, httplib::DataSink& sink) {
                return pump(next, sink);
            });
    }

    Response answer(const httplib::Request& from, std::string body) const {
        Request request{.method = from.method, .path = from.path, .body = std::move(body)};
        for (const auto& [name, value] : queryOf(from.target)) request.query.emplace(name, value);
        for (const auto& [name, value] : from.headers) request.headers.emplace(lowerCased(name), value);
        try {
            return handler(request);
        } catch (const InputError& error) {
            return plainError(400, error.what());
        } catch (const std::exception& error) {
            return plainError(500, error.what());
        }
    }

    // Runs before any body is read, and answers all but the acceptable requests that have one.
    httplib::Server::HandlerResponse screen(const httplib::Request& request, httplib::Response& response) const {
        // httplib has no switch for these: it would hold a stream's chunks back in its compressor, and cut bodies.
        auto& editable = const_cast<httplib::Request&>(request);
        editable.headers.erase("Accept-Encoding");
        editable.ranges.clear();

        const bool hasBody = request.has_header("Content-Length") || request.has_header("Transfer-Encoding");
        if (isForeign(request)) {
            sendResponse(plainError(403, "this server answers only to 127.0.0.1 and localhost"), response);
        } else if (request.is_multipart_form_data()) {
            sendResponse(plainError(415, "this server takes no forms"), response);
        } else if (!hasBody || request.method == "GET" || request.method == "HEAD") {
            sendResponse(answer(request, {}), response);
        } else {
            return httplib::Server::HandlerResponse::Unhandled;
        }
        return httplib::Server::HandlerResponse::Handled;
    }

    // The size is counted here too, since httplib's own limit misses a chunked or compressed body.
    Response answerWithBody(const httplib::Request& request, const httplib::ContentReader& read) const {
        std::string body;
        const bool whole =
            read([&](const char* data, std::size_t size) { return body.append(data, size).size() <= mostBodyBytes; });
        if (whole) return answer(request, std::move(body));
        return plainError(413, fmt::format("the body is cut short, or is over {} MiB", mostBodyBytes >> 20));
    }

    void configure() {
        server.new_task_queue = [] { return new httplib::ThreadPool(mostConnections); };
        // One request for each connection: an idle one holds no thread, and a refused body is never read as a request.
        server.set_keep_alive_max_count(1);
        server.set_payload_max_length(mostBodyBytes);
        server.set_tcp_nodelay(true);
        // The default, SO_REUSEPORT, would let two servers share a port in silence.
        server.set_socket_options([this](int made) {
            const int yes = 1;
            setsockopt(socket = made, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
        });
        server.set_pre_routing_handler(
            [this](const httplib::Request& request, httplib::Response& response) { return screen(request, response); });
        const httplib::Server::HandlerWithContentReader withBody =
            [this](const httplib::Request& request, httplib::Response& response, const httplib::ContentReader& read) {
                sendResponse(answerWithBody(request, read), response);
            };
        server.Post(".*", withBody).Put(".*", withBody).Patch(".*", withBody).Delete(".*", withBody);
    }

    void bind() {
        const int wanted = port;
        if (wanted == 0) port = server.bind_to_any_port(loopbackAddress);
        if (port < 0 || (wanted != 0 && !server.bind_to_port(loopbackAddress, wanted))) {
            throw EnvironmentError(
                fmt::format("cannot listen on {}:{}: the port is in use or not allowed; --port 0 picks a free one",
                            loopbackAddress, wanted));
        }
        listen(socket, SOMAXCONN);  // httplib's backlog of 5 makes a burst of clients wait a second
        bound = true;
    }

    void serveUntilClosed() {
        std::future<bool> served = std::async(std::launch::async, [&] { return server.listen_after_bind(); });
        while (served.wait_for(stopCheckInterval) == std::future_status::timeout) {
            if (!bound || !(stopping() || refusing) || !server.is_running()) continue;
            server.stop();
            bound = false;
        }
        if (!served.get()) throw EnvironmentError("the server can accept no more connections");
    }
};

LoopbackServer::LoopbackServer(std::uint64_t port, Handler handler) : parts_(std::make_unique<Parts>()) {
    if (port > UINT16_MAX) throw InputError(fmt::format("--port takes a number from 0 to {}", UINT16_MAX));
    parts_->handler = std::move(handler);
    parts_->port = static_cast<int>(port);
    parts_->configure();
    parts_->bind();
}

LoopbackServer::~LoopbackServer() = default;

std::string LoopbackServer::url() const { return fmt::format("http://{}:{}", loopbackAddress, parts_->port); }

void LoopbackServer::run(const std::function<void()>& listening) {
    catchStopSignals(SecondSignal::EndsTheProcess);
    print(url() + "\n");
    finishPrinting();
    if (listening) listening();
    while (!stopping()) {
        if (!parts_->bound && !parts_->refusing) parts_->bind();
        if (parts_->bound) {
            parts_->serveUntilClosed();
        } else {
            std::this_thread::sleep_for(stopCheckInterval);
        }
    }
}

void LoopbackServer::stop() { parts_->stopAsked = true; }

bool LoopbackServer::stopping() const { return parts_->stopping(); }

void LoopbackServer::refuseConnections(bool refusing) {
    parts_->refusing = refusing;
    while (refusing && parts_->bound && !stopping()) std::this_thread::sleep_for(stopCheckInterval);
}

}  // namespace informer_sim::http
