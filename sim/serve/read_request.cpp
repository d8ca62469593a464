#include "sim/serve/read_request.hpp"

#include <fmt/format.h>

#include <boost/algorithm/hex.hpp>

#include "core/object/errors.hpp"
#include "core/object/text.hpp"

namespace informer_sim::serve {
namespace {

Status badRequest(std::string message) { return {400, "BadRequest", std::move(message)}; }

Status invalidOptions(std::string_view field, std::string_view cause) {
    return {422, "Invalid", fmt::format("ListOptions.meta.k8s.io \"\" is invalid: {}: Forbidden: {}", field, cause)};
}

std::optional<std::uint64_t> optionalNumber(std::string_view name, const std::string& text) {
    if (text.empty()) return std::nullopt;
    if (const auto value = parseNumber<std::uint64_t>(text)) return value;
    throw badRequest(fmt::format("invalid {}: \"{}\"", name, text));
}

// As in the API server, all but `0` and `false` is true.
bool isSwitchedOn(const http::Request& request, std::string_view name) {
    const std::string value = request.parameter(name);
    return request.query.contains(name) && value != "0" && value != "false" && value != "False" && value != "FALSE";
}

// /api/v1 or /apis/GROUP/VERSION, then [namespaces/NAMESPACE/]PLURAL[/NAME].
ReadRequest parseResourcePath(std::string_view path, const Catalog& catalog) {
    std::vector<std::string> parts;
    for (std::size_t slash = 0; slash < path.size();) {
        const std::size_t start = slash + 1;
        slash = path.find('/', start);
        parts.emplace_back(path.substr(start, slash - start));
    }
    const bool grouped = !parts.empty() && parts.front() == "apis";
    std::size_t plural = grouped ? 3 : 2;
    const bool inNamespace = parts.size() > plural + 2 && parts[plural] == "namespaces";
    plural += inNamespace ? 2 : 0;
    const Resource* resource = nullptr;
    if (parts.size() > plural && parts.size() <= plural + 2 && (grouped || parts.front() == "api")) {
        resource = catalog.find(grouped ? parts[1] + "/" + parts[2] : parts[1], parts[plural]);
    }
    if (resource == nullptr || (inNamespace && !resource->namespaced)) {
        throw Status{404, "NotFound", "the server could not find the requested resource"};
    }
    return {.encoder = {*resource},
            .filter = {.kind = resource->kind, .space = inNamespace ? parts[plural - 1] : ""},
            .name = parts.size() > plural + 1 ? parts.back() : ""};
}

Continuation parseContinuation(const std::string& token) {
    const std::size_t dot = token.find('.');
    try {
        return {optionalNumber("continue token", token.substr(0, dot)),
                boost::algorithm::unhex(dot == std::string::npos ? "?" : token.substr(dot + 1))};
    } catch (const boost::algorithm::hex_decode_error&) {
        throw badRequest("invalid continue token");
    }
}

void parseListOptions(const http::Request& request, ReadRequest& read) {
    const std::string match = request.parameter("resourceVersionMatch");
    const std::string token = request.parameter("continue");
    const auto forbid = [](std::string_view cause) { return invalidOptions("resourceVersionMatch", cause); };
    if (request.query.contains("sendInitialEvents"))
        throw invalidOptions("sendInitialEvents", "sendInitialEvents is forbidden for list");
    if (!match.empty() && !read.version)
        throw forbid("resourceVersionMatch is forbidden unless resourceVersion is provided");
    if (!match.empty() && !token.empty()) throw forbid("resourceVersionMatch is forbidden when continue is provided");
    if (!match.empty() && match != "Exact" && match != "NotOlderThan")
        throw forbid("the supported values are Exact and NotOlderThan");
    if (match == "Exact" && read.version == 0U)
        throw forbid("resourceVersionMatch \"exact\" is forbidden for resourceVersion \"0\"");
    if (!token.empty()) {
        if (read.version > 0U) throw badRequest("specifying resource version is not allowed when using continue");
        read.continuation = parseContinuation(token);
    }
    read.limit = optionalNumber("limit", request.parameter("limit")).value_or(0);
    if (read.version == 0U && token.empty()) read.limit = 0;  // the watch cache answers, and does not page
    read.exact = match == "Exact" || (match.empty() && read.version > 0U && read.limit > 0);
}

void parseWatchOptions(const http::Request& request, ReadRequest& read) {
    const std::string match = request.parameter("resourceVersionMatch");
    const bool chosen = request.query.contains("sendInitialEvents");
    if (chosen && match != "NotOlderThan") {
        throw invalidOptions("resourceVersionMatch",
                             "sendInitialEvents requires setting resourceVersionMatch to NotOlderThan");
    }
    if (!chosen && !match.empty()) {
        throw invalidOptions("resourceVersionMatch",
                             "resourceVersionMatch is forbidden for watch unless sendInitialEvents is provided");
    }
    read.bookmarks = isSwitchedOn(request, "allowWatchBookmarks");
    read.streaming = isSwitchedOn(request, "sendInitialEvents");
    read.initialEvents = chosen ? read.streaming : read.version.value_or(0) == 0;
    read.timeoutSeconds = optionalNumber("timeoutSeconds", request.parameter("timeoutSeconds")).value_or(0);
}

}  // namespace

std::string Continuation::token() const {
    return (version ? std::to_string(*version) : "") + "." + boost::algorithm::hex_lower(lastKey);
}

ReadRequest parseReadRequest(const http::Request& request, const Catalog& catalog) {
    ReadRequest read = parseResourcePath(
        request.path.ends_with('/') ? request.path.substr(0, request.path.size() - 1) : request.path, catalog);
    const std::string accepted = request.header("accept");
    const auto accepts = [&](std::string_view type) { return accepted.find(type) != std::string::npos; };
    if (!accepted.empty() && !accepts("application/json") && !accepts("/*")) {
        throw Status{406, "NotAcceptable", "only the following media types are accepted: application/json"};
    }
    read.encoder.metadataOnly = accepts("as=PartialObjectMetadata");
    read.version = optionalNumber("resource version", request.parameter("resourceVersion"));
    if (!read.name.empty()) return read;

    try {
        read.filter.labels = Selector::labels(request.parameter("labelSelector"));
        read.filter.fields = Selector::fields(request.parameter("fieldSelector"));
    } catch (const InputError& error) {
        throw badRequest(error.what());
    }
    read.watch = isSwitchedOn(request, "watch");
    (read.watch ? parseWatchOptions : parseListOptions)(request, read);
    return read;
}

}  // namespace informer_sim::serve
