// What the shell must know of the address before it starts the app.

#include <emscripten/bind.h>

#include <string>

#include "core/notation/link.hpp"

namespace four::page {
namespace {

using notation::PageOptions;

PageOptions pageOptions(const std::string& fragment) {
  return notation::Link::pageOptions(fragment);
}

}  // namespace

EMSCRIPTEN_BINDINGS(address) {
  emscripten::value_object<PageOptions>("PageOptions")
      .field("embedded", &PageOptions::embedded)
      .field("language", &PageOptions::language);
  emscripten::function("pageOptions", &pageOptions);
}

}  // namespace four::page
