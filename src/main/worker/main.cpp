// The search worker's entry points that work from its first download on.

#include <emscripten/bind.h>

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "core/protocol/codec.hpp"
#include "engine/levels/characters.hpp"
#include "engine/levels/engine.hpp"
#include "main/worker/files.hpp"
#include "main/worker/server.hpp"

namespace four::worker {
namespace {

/// Serves the requests that `needs` lets through without the solver.
class MoveServer final : public Server {
 public:
  void start(const protocol::Request& request) override {
    const auto& move = std::get<protocol::MoveRequest>(request);
    thought_ = engine_.move(move.game, move.level, move.seed);
  }

  std::optional<protocol::Reply> step() override {
    const auto column = thought_ ? thought_->step() : std::nullopt;
    return column ? std::optional<protocol::Reply>(protocol::MoveReply{*column}) : std::nullopt;
  }

 private:
  levels::Engine engine_;
  std::optional<levels::Engine::Thought> thought_;
};

/// What must come before `start`, with spaces between: files, and "*" for `addSolver`.
std::string needs(const std::string& json) {
  const auto request = protocol::decodeRequest(json);
  if (!request) {
    return {};
  }
  const Board& board = boardOf(gameOf(*request).board());
  const auto* move = std::get_if<protocol::MoveRequest>(&*request);
  const bool searches = move == nullptr || levels::needsNetwork(move->level, move->game.position());
  if (!searches) {
    return {};
  }
  // The search of a board that is not narrow is downloaded with the solver.
  if (move == nullptr || move->level == Level::Perfect || !board.size.isNarrow()) {
    std::string files = "*";
    for (const std::string_view file : {board.network, board.ordering, board.repertoire}) {
      files.append(" ").append(file);
    }
    return files;
  }
  return std::string(board.network);
}

std::string start(const std::string& json) {
  const auto request = protocol::decodeRequest(json);
  if (!request) {
    return request.error().message.key;
  }
  server()->start(*request);
  return {};
}

std::string step() {
  const auto reply = server()->step();
  return reply ? encode(*reply) : std::string();
}

}  // namespace

std::unique_ptr<Server>& server() {
  static std::unique_ptr<Server> instance = std::make_unique<MoveServer>();
  return instance;
}

}  // namespace four::worker

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::function("needs", &four::worker::needs);
  emscripten::function("addFile", &four::worker::addFile);
  emscripten::function("start", &four::worker::start);
  emscripten::function("step", &four::worker::step);
}
