#include <fmt/format.h>

#include <future>

#include "sim/cli/files.hpp"
#include "sim/cli/inputs.hpp"
#include "sim/scenario/duration.hpp"
#include "sim/serve/api.hpp"
#include "sim/serve/director.hpp"

namespace informer_sim {
namespace {

constexpr std::string_view kubeconfigMark = "# Written by informer-sim serve.\n";

// Someone's real kubeconfig holds credentials that they may not get back.
void writeKubeconfig(const Arguments& arguments, const std::string& url) {
    const std::string path = arguments.text("kubeconfig-out");
    refuseToOverwrite(path, arguments.operands);
    if (std::filesystem::is_regular_file(path) && !arguments.has("force")) {
        const std::string present = readFile(path);
        if (!present.empty() && !present.starts_with(kubeconfigMark)) {
            throw InputError(path + " is there already, and serve did not write it; --force replaces it");
        }
    }
    writeFile(path, fmt::format(R"({}apiVersion: v1
kind: Config
current-context: informer-sim
clusters:
  - name: informer-sim
    cluster:
      server: {}
contexts:
  - name: informer-sim
    context:
      cluster: informer-sim
      user: informer-sim
users:
  - name: informer-sim
    user: {{}}
)",
                                kubeconfigMark, url));
}

Duration durationOption(const Arguments& arguments, std::string_view name, Duration otherwise) {
    try {
        return arguments.has(name) ? parseDuration(arguments.text(name)) : otherwise;
    } catch (const InputError& error) {
        throw InputError(fmt::format("--{}: {}", name, error.what()));
    }
}

int serveScenario(const Arguments& arguments) {
    const serve::Pacing pacing{.clients = arguments.number("clients", 1),
                               .timeout = durationOption(arguments, "timeout", std::chrono::seconds(90)),
                               .pace = durationOption(arguments, "pace", std::chrono::milliseconds(20)),
                               .longestWait = durationOption(arguments, "max-wait", longestDuration)};
    if (pacing.clients > serve::Api::mostLongRequests) {
        throw InputError(fmt::format("--clients can be at most {}", serve::Api::mostLongRequests));
    }
    const Scenario scenario = loadScenario(arguments.operands.front());
    const serve::Script script = serve::serverSide(scenario, arguments.text("client"));

    std::optional<serve::Api> api;
    http::LoopbackServer server(arguments.number("port", 0),
                                [&](const http::Request& request) { return api->answer(request); });
    serve::Cluster cluster(scenario, [&] { return server.stopping(); });
    api.emplace(script.catalog, cluster);
    if (arguments.has("kubeconfig-out")) writeKubeconfig(arguments, server.url());

    // If either thread fails, the other must not be left waiting for it.
    const auto orStop = [&](const auto& work) {
        try {
            return work();
        } catch (...) {
            server.stop();
            throw;
        }
    };
    const auto play = [&] {
        return serve::direct(script, cluster, pacing, [&](bool on) { server.refuseConnections(on); });
    };
    std::future<bool> metEveryClient;
    orStop([&] { server.run([&] { metEveryClient = std::async(std::launch::async, orStop, play); }); });
    return metEveryClient.get() ? exit_code::Held : exit_code::Failed;
}

const Registration serveRegistration(140, [] {
    return Command{
        .name = "serve",
        .operands = "SCENARIO",
        .summary = "Play the server's side to real clients over HTTP",
        .details =
            "Listens on 127.0.0.1, read-only, and prints its URL. The script waits at start, reconnect and\n"
            "relist until the clients have their watch open, and skips client-side steps. It then serves\n"
            "until interrupted, and exits 1 if one of those waits timed out.",
        .examples = {"serve outage.yaml --kubeconfig-out sim.kubeconfig",
                     "serve outage.yaml --port 8001 --clients 2 --pace 1s"},
        .options = {{"port", "N", "the port (default 0, which picks a free one)"},
                    {"kubeconfig-out", "FILE", "write a kubeconfig for this server"},
                    {"clients", "N", "how many watches to wait for, for each informer (default 1)"},
                    {"timeout", "DURATION", "how long to wait for them (default 1m30s; 0 does not wait)"},
                    {"pace", "DURATION", "the pause after each step while a client watches (default 20ms)"},
                    {"max-wait", "DURATION", "cut longer wait steps to this (default: they take their real time)"},
                    {"client", "CLIENT", "whose `only` steps to play (default: the scenario's client)"},
                    option::force()},
        .run = serveScenario};
});

}  // namespace
}  // namespace informer_sim
