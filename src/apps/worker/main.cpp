// The search worker's entry points. web/worker/engine.d.ts describes them.

#include <emscripten/bind.h>

#include <cstdint>
#include <span>
#include <string>
#include <utility>

#include "coach/service.hpp"
#include "protocol/codec.hpp"

namespace four {
namespace {

Service& service() {
  static Service instance;
  return instance;
}

std::string loadBook(const std::string& bytes) {
  auto book = Book::parse({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
  if (!book) {
    return book.error().message;
  }
  service().setBook(std::move(*book));
  return {};
}

bool lacksBookFor(const std::string& json) {
  const auto request = decodeRequest(json);
  return request && service().lacksBookFor(*request);
}

std::string start(const std::string& json) {
  const auto request = decodeRequest(json);
  if (!request) {
    return request.error().message;
  }
  service().start(*request);
  return {};
}

std::string step() {
  const auto reply = service().step();
  return reply ? encode(*reply) : std::string();
}

}  // namespace
}  // namespace four

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::function("loadBook", &four::loadBook);
  emscripten::function("lacksBookFor", &four::lacksBookFor);
  emscripten::function("start", &four::start);
  emscripten::function("step", &four::step);
}
