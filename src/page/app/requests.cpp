#include "page/app/requests.hpp"

#include <utility>

namespace four::app {

void Requests::want(const std::optional<protocol::Request>& wanted, screen::Feature* background,
                    Effects& effects) {
  background_ = background;
  if (open_ ? open_->request == wanted : !wanted) {
    return;
  }
  held_.reset();
  failed_ = false;
  open_ = wanted ? std::optional(Question{++lastId_, *wanted}) : std::nullopt;
  effects.ask = open_;
  effects.cancel = !open_;
}

bool Requests::deliver(int id, const protocol::Reply& reply) {
  if (!open_ || open_->id != id) {
    return true;
  }
  if (!answers(reply, open_->request)) {
    return false;
  }
  held_ = reply;
  return true;
}

void Requests::passReply(screen::Activity& top) {
  const protocol::Reply reply = *std::exchange(held_, {});
  open_.reset();
  failed_ = false;
  background_ != nullptr ? background_->receive(reply) : top.receive(reply);
}

void Requests::retry() {
  if (std::exchange(failed_, false)) {
    open_.reset();
  }
}

const protocol::Request* Requests::missed() const {
  return failed_ && background_ == nullptr ? &open_->request : nullptr;
}

}  // namespace four::app
