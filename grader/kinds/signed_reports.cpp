#include "kinds/signed_reports.hpp"

#include <charconv>
#include <random>

#include "util/digest.hpp"

namespace pg::inline kinds {

const char* const reporting_source =
#include "kinds/embedded/reporting.hpp.inc"
    ;

const std::string& report_password() {
    static const std::string password = [] {
        std::random_device entropy;
        return sha256(cat(entropy(), "-", entropy(), "-", entropy())).hex.substr(0, 24);
    }();
    return password;
}

std::vector<SignedReport> signed_reports(std::string_view channel, std::string_view password) {
    std::vector<SignedReport> reports;
    for (std::size_t at = 0; (at = channel.find(password)) != std::string_view::npos;) {
        // "PASSWORD KIND SIZE", and then the text from the next line on.
        channel.remove_prefix(at + password.size());
        const std::string_view heading = trim(take_line(channel));
        const std::size_t space = std::min(heading.find(' '), heading.size());
        const std::string_view digits = trim(heading.substr(space));
        std::size_t size = 0;
        if (std::from_chars(digits.data(), digits.data() + digits.size(), size).ec != std::errc() ||
            size > channel.size())
            continue;
        reports.push_back({heading.substr(0, space), channel.substr(0, size)});
        channel.remove_prefix(size);
    }
    return reports;
}

}  // namespace pg::inline kinds
