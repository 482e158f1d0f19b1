// Ends a precompiled header. g++ leaves the templates that <string> itself uses to the end of every file, but
// constant evaluation instantiates them here, once. It adds no code to a program.
#if defined(_GLIBCXX_STRING) && __cpp_lib_constexpr_string >= 201907L
namespace puzzlegrade_warm_up {

template <class Char>
constexpr bool construct() {
    using String = std::basic_string<Char>;
    const Char text[] = {1, 0};
    String counted(text, 1);
    const String moved(static_cast<String&&>(counted));
    return String(text, text + 1).length() + String(1, text[0]).size() > 0 &&
           moved.data() != moved.c_str() + 1;
}

constexpr bool edit() {
    std::string text("a");
    const std::string copy(text);
    text = copy + copy + copy;
    text = copy;
    text += copy;
    text += 'b';
    return text.find('b') > 0 && text[0] == copy[0] && !text.empty() && copy.begin() != copy.end();
}

#ifndef __clang__  // It is given no precompiled header, and version 14 cannot evaluate these.
static_assert(construct<char>() && construct<wchar_t>() && construct<char16_t>() && construct<char32_t>() &&
              edit());
#ifdef __cpp_char8_t
static_assert(construct<char8_t>());
#endif
#endif

}  // namespace puzzlegrade_warm_up
#endif
