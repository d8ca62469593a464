#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>

namespace informer_sim::http {

struct Request {
    std::string method;
    std::string path;  // decoded, without the query
    std::map<std::string, std::string, std::less<>> query;
    std::map<std::string, std::string, std::less<>> headers;  // names in lower case
    std::string body;

    // Both are empty if it was not sent.
    std::string parameter(std::string_view name) const;
    std::string header(std::string_view lowerCaseName) const;
};

struct Chunk {
    std::string text;
    bool last = false;
};

struct Response {
    int status = 200;
    std::string contentType = "text/plain; charset=utf-8";
    std::string body;
    std::map<std::string, std::string> headers;
    // Set in place of `body` to stream. It is called until it gives the last chunk, the client leaves or
    // the server stops, and is then destroyed. With nothing to send it should wait briefly and give no text.
    std::function<Chunk()> stream;
};

// An HTTP server that only this machine can reach, and that no other site's page can use through
// the browser: a request with a foreign Host or Origin never reaches the handler.
class LoopbackServer {
public:
    static constexpr std::size_t mostBodyBytes = std::size_t{8} << 20;
    static constexpr std::size_t mostConnections = 128;  // more wait their turn

    // Called on many threads at once. An InputError becomes a 400, and any other exception a 500.
    using Handler = std::function<Response(const Request&)>;

    // Binds 127.0.0.1; port 0 picks a free one. Throws InputError for a number that is no port, and
    // EnvironmentError if it cannot be had.
    LoopbackServer(std::uint64_t port, Handler handler);
    ~LoopbackServer();

    std::string url() const;  // http://127.0.0.1:PORT
    // Prints the URL as a line of standard output, calls `listening`, and serves until SIGINT, SIGTERM or `stop`.
    void run(const std::function<void()>& listening = {});

    // These three may be called from any thread.
    void stop();
    // A handler that blocks must look at this now and then, since `run` waits for it.
    bool stopping() const;
    // Closes the port, and returns once it is closed; open streams go on. With false it opens
    // again, as soon as those have ended.
    void refuseConnections(bool refusing);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace informer_sim::http
