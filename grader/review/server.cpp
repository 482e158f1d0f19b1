#include "review/server.hpp"

#include <httplib.h>

#include <random>

#include "report/html.hpp"

namespace pg::inline review {
namespace {

constexpr Bytes largest_request = kib(256);

/// By name: the type and the text.
const std::map<std::string, std::pair<const char*, std::string_view>>& page_files() {
    static const std::map<std::string, std::pair<const char*, std::string_view>> files{
        {"",
         {
             "text/html",
#include "review/embedded/review.html.inc"
         }},
        {"page.css", {"text/css", page_style}},
        {"review.css",
         {
             "text/css",
#include "review/embedded/review.css.inc"
         }},
        {"api.js",
         {
             "text/javascript",
#include "review/embedded/api.js.inc"
         }},
        {"dom.js",
         {
             "text/javascript",
#include "review/embedded/dom.js.inc"
         }},
        {"ask.js",
         {
             "text/javascript",
#include "review/embedded/ask.js.inc"
         }},
        {"keys.js",
         {
             "text/javascript",
#include "review/embedded/keys.js.inc"
         }},
        {"list.js",
         {
             "text/javascript",
#include "review/embedded/list.js.inc"
         }},
        {"source.js",
         {
             "text/javascript",
#include "review/embedded/source.js.inc"
         }},
        {"panel.js",
         {
             "text/javascript",
#include "review/embedded/panel.js.inc"
         }},
        {"main.js",
         {
             "text/javascript",
#include "review/embedded/main.js.inc"
         }},
    };
    return files;
}

std::string random_token() {
    std::random_device random;
    Hasher hasher;
    for (int i = 0; i < 8; ++i) hasher.add(cat(random()));
    return hasher.finish().hex.substr(0, 32);
}

/// A forwarded port may have another number, so any is allowed. A name that an outsider controls is not,
/// since it could be made to resolve here.
bool is_from_our_page(const httplib::Request& request) {
    const std::string host = lower(request.get_header_value("Host"));
    const std::size_t colon = host.rfind(':');
    const bool has_port = colon != std::string::npos && !host.ends_with(']');
    if (!has(Strings{"127.0.0.1", "localhost", "[::1]"}, has_port ? host.substr(0, colon) : host))
        return false;
    if (request.has_header("Origin") && lower(request.get_header_value("Origin")) != "http://" + host)
        return false;
    // The link itself may be followed from anywhere, such as a terminal in a browser.
    return has(Strings{"", "none", "same-origin"}, request.get_header_value("Sec-Fetch-Site")) ||
           (request.method == "GET" && request.get_header_value("Sec-Fetch-Dest") == "document");
}

/// With a charset, the library does not compress it, which would cost more than it saves here.
void send_json(httplib::Response& response, int status, const Json& body) {
    response.status = status;
    response.set_content(body.dump(false), "application/json; charset=utf-8");
}

}  // namespace

struct ReviewServer::Running {
    ReviewSession& session;
    Follower& follower;
    std::string token = random_token();
    int port = 0;
    httplib::Server server{};
    std::thread thread{};

    Json overview() { return session.overview().set("files", encode(follower.status())); }

    void route(const std::string& name, const httplib::Request& request, httplib::Response& response) {
        const auto file = page_files().find(name);
        if (request.method == "POST" && name == "decide") {
            const DecisionRequest undo = session.save(parse_decision_request(request.body));
            follower.wake();
            send_json(response, 200, request_json(undo));
        } else if (request.method != "GET") {
            response.status = 405;
        } else if (name == "class") {
            send_json(response, 200, overview());
        } else if (name == "student") {
            send_json(response, 200, session.student(request.get_param_value("id")));
        } else if (file != page_files().end()) {
            response.set_content(std::string(file->second.second),
                                 cat(file->second.first, "; charset=utf-8"));
        } else {
            response.status = 404;
        }
    }

    void handle(const httplib::Request& request, httplib::Response& response) {
        const std::string prefix = cat("/", token, "/");
        // Digests are compared, so that the time that it takes tells nothing of the token.
        if (sha256(request.path.substr(0, prefix.size())) != sha256(prefix) || !is_from_our_page(request)) {
            response.status = 403;
            response.set_content("Open the whole link that `puzzlegrade review` printed.\n", "text/plain");
            return;
        }
        try {
            route(request.path.substr(prefix.size()), request, response);
        } catch (const InputError& error) {
            send_json(response, 409, Json::object().set("error", inert(error.what())));
        } catch (const std::exception& error) {
            send_json(response, 500, Json::object().set("error", inert(error.what())));
        }
    }
};

ReviewServer::ReviewServer(ReviewSession& session, Follower& follower, int port)
    : running_(new Running{session, follower}) {
    httplib::Server& server = running_->server;
    const auto handle = [this](const httplib::Request& request, httplib::Response& response) {
        running_->handle(request, response);
    };
    server.Get(".*", handle).Post(".*", httplib::Server::Handler(handle));
    server.set_default_headers(
        {{"Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
          "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
         {"Referrer-Policy", "same-origin"},
         {"X-Content-Type-Options", "nosniff"},
         {"Cache-Control", "no-store"}});
    server.set_payload_max_length(largest_request.count).set_keep_alive_timeout(1).set_tcp_nodelay(true);
    // The library's own options would let a second server share the port.
    server.set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    running_->port = port == 0                                ? server.bind_to_any_port("127.0.0.1")
                     : server.bind_to_port("127.0.0.1", port) ? port
                                                              : -1;
    if (running_->port < 0)
        throw InputError(
            cat("cannot listen on port ", port, ". Choose another with --port, or leave that out."));
    running_->thread = std::thread([&server] { server.listen_after_bind(); });
    // It cannot be stopped before it runs.
    while (!server.is_running()) std::this_thread::yield();
}

ReviewServer::~ReviewServer() {
    running_->server.stop();
    running_->thread.join();
}

int ReviewServer::port() const { return running_->port; }

std::string ReviewServer::link() const { return cat("http://127.0.0.1:", port(), "/", running_->token, "/"); }

}  // namespace pg::inline review
