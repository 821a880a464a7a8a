#pragma once

#include <memory>
#include <optional>

#include "core/protocol/messages.hpp"

namespace four::worker {

/// Answers requests in slices, as `coach::Service` does.
class Server {
 public:
  Server() = default;
  Server(const Server&) = delete;
  Server(Server&&) = delete;
  Server& operator=(const Server&) = delete;
  Server& operator=(Server&&) = delete;
  virtual ~Server() = default;

  virtual void start(const protocol::Request& request) = 0;
  virtual std::optional<protocol::Reply> step() = 0;
};

/// One that only plays moves, until `addSolver` replaces it.
std::unique_ptr<Server>& server();

}  // namespace four::worker
