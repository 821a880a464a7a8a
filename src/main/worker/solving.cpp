// The worker's entry points that need the rest of its module and all of its data.

#include <emscripten/bind.h>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <utility>

#include "core/protocol/codec.hpp"
#include "engine/coach/service.hpp"
#include "main/worker/server.hpp"

namespace four::worker::solving {
namespace {

coach::Service& service() {
  static coach::Service instance;
  return instance;
}

class FullServer final : public Server {
 public:
  void start(const protocol::Request& request) override { service().start(request); }
  std::optional<protocol::Reply> step() override { return service().step(); }
};

/// Drops the request under way.
void addSolver() {
  server() = std::make_unique<FullServer>();
}

/// Drops the request under way, unless it returns why the book was refused.
std::string addBook(const std::string& bytes) {
  auto book =
      search::Book::parse({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
  if (!book) {
    return book.error().message.key;
  }
  service().setBook(std::move(*book));
  return {};
}

/// The board whose book the request should wait for, if any.
std::string missingBook(const std::string& json) {
  const auto request = protocol::decodeRequest(json);
  return request && service().lacksBookFor(*request) ? std::string(nameOf(gameOf(*request).board()))
                                                     : std::string();
}

}  // namespace
}  // namespace four::worker::solving

EMSCRIPTEN_BINDINGS(solving) {
  emscripten::function("addSolver", &four::worker::solving::addSolver);
  emscripten::function("addBook", &four::worker::solving::addBook);
  emscripten::function("missingBook", &four::worker::solving::missingBook);
}
