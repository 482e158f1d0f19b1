// Runs the one call that its argument names, and reports what it returned or threw.
#include <cxxabi.h>

#include <sstream>
#include <string>
#include <typeinfo>

namespace puzzlegrade {
namespace {

const Call* calls = nullptr;

std::string& description() {
    static std::string text;
    return text;
}

std::ostringstream& printed() {
    static std::ostringstream stream;
    return stream;
}

void put_string(char kind, const std::string& text) { put_text(kind, text.data(), text.size()); }

}  // namespace

Call::Call(const char* its_id, void (*its_run)()) : id(its_id), run(its_run), next(calls) { calls = this; }

void put_text(char kind, const char* text, size_t size) {
    description() += kind + std::to_string(size) + ":";
    if (size > 0) description().append(text, size);
}

void put_whole(bool negative, unsigned long long magnitude) {
    put_string('i', (negative ? "-" : "") + std::to_string(magnitude));
}

void put_real(long double number, bool single) {
    char text[64];
    std::snprintf(text, sizeof text, "%.21Lg", number);
    put_string(single ? 'f' : 'd', text);
}

void begin_items(char kind) { description() += kind; }

void end_items() { description() += ']'; }

std::ostream& begin_printed() { return printed() = std::ostringstream(); }

void end_printed() { put_string('p', printed().str()); }

void note_returned() {
    const bool fits = description().size() <= (size_t{2} << 20U);
    send_report(fits ? "returned" : "too-large", description().data(), fits ? description().size() : 0);
}

void note_thrown(bool as_expected) {
    const std::type_info* type = abi::__cxa_current_exception_type();
    char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    const std::string shown = name != nullptr ? name : type->name();
    std::free(name);
    send_report(as_expected ? "threw" : "threw-another", shown.data(), shown.size());
}

}  // namespace puzzlegrade

int main(int argc, char** argv) {
    for (const auto* call = puzzlegrade::calls; argc == 2 && call != nullptr; call = call->next) {
        if (std::strcmp(call->id, argv[1]) != 0) continue;
        call->run();
        send_report("end", "", 0);
    }
    return 0;
}
