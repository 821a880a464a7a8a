// The JSON parser reads a fraction with strtod. The C library's would be 8 KB of the first
// download, and the browser has one.

#include <emscripten/val.h>

#include <cstring>
#include <string>

/// `text` is one number and nothing else, as the parser has checked.
// NOLINTNEXTLINE(readability-identifier-naming): the linker's --wrap gives it this name.
extern "C" double __wrap_strtod(char* text, char** end) {
  if (end != nullptr) {
    *end = text + std::strlen(text);
  }
  return emscripten::val::global("Number")(std::string(text)).as<double>();
}
