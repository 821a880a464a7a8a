// Stands in for the C library's strtod, which the JSON parser calls for a number that is not whole.
// That one works in 128 bits and would add 6 KB to each module's download; the browser has its own.

#include <emscripten/em_js.h>

#include <cstddef>
#include <cstring>

EM_JS_DEPS(strtod, "$UTF8ToString");
EM_JS(double, parseDecimal, (const char* text, std::size_t length),
      { return parseFloat(UTF8ToString(text, length)) || 0; });

// NOLINTBEGIN: the linker's --wrap chooses the name, and the C standard the parameters.
extern "C" double __wrap_strtod(const char* text, char** end) {
  const std::size_t length = std::strspn(text, "+-.0123456789eE");
  if (end != nullptr) {
    *end = const_cast<char*>(text + length);
  }
  return parseDecimal(text, length);
}
// NOLINTEND
