#include "page/friend/channel.hpp"

#include <algorithm>

namespace four::friends {
namespace {

/// Someone who asks for the seat must not overwrite the letter of whoever has it.
std::string_view topicOf(const Replica& replica) {
  if (replica.role() == Role::Host) {
    return "host";
  }
  return replica.seatInDoubt() ? "claim" : "guest";
}

std::string_view takeWord(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find(' '));
  text.remove_prefix(std::min(word.size() + 1, text.size()));
  return word;
}

}  // namespace

bool Channel::isPresent(std::string_view key) const {
  return std::ranges::any_of(peers_, [&](const auto& peer) { return peer.second.key == key; });
}

std::optional<Milliseconds> Channel::wakeAt() const {
  if (connection_ != Connection::Online) {
    return std::nullopt;
  }
  Milliseconds first = std::min(nextHeartbeat_, answerAt_.value_or(nextHeartbeat_));
  for (const auto& [tab, peer] : peers_) {
    first = std::min(first, peer.until);
  }
  return first;
}

void Channel::setConnection(Connection connection) {
  connection_ = connection;
  justConnected_ = connection == Connection::Online;
  caughtUp_ = false;
  if (!justConnected_) {
    peers_.clear();
    answerAt_.reset();
  }
}

void Channel::hear(std::string_view from, std::string_view text, Milliseconds now) {
  const bool here = takeWord(text) == "here";
  const std::string tab(takeWord(text));
  const bool asks = !takeWord(text).empty();
  if (connection_ != Connection::Online) {
    return;
  }
  if (tab == tab_) {
    caughtUp_ = true;
    return;
  }
  if (here) {
    peers_[tab] = {std::string(from), now + kPresence};
  } else {
    peers_.erase(tab);
  }
  if (asks) {
    repeat();
  }
}

void Channel::repeat() {
  if (letter_ && !answerAt_) {
    answerAt_ = lastHeartbeat_ + kAnswerGap;
  }
}

void Channel::expire(Milliseconds now) {
  std::erase_if(peers_, [&](const auto& peer) { return peer.second.until <= now; });
}

std::vector<Publication> Channel::takeDue(Replica& replica, bool present, Milliseconds now) {
  if (connection_ != Connection::Online) {
    return {};
  }
  // An earlier claim may be waiting on the relay, and must be neither overwritten nor overruled.
  const bool listens = replica.seatInDoubt() && !caughtUp_;
  const auto letter = replica.role() && !listens ? std::optional(replica.letter) : std::nullopt;
  const bool delivered = !letter || replica.delivered();
  // The relay may have restarted empty, so each connection says everything again.
  const bool arrives = justConnected_ || (present && !present_);
  const bool timeToBeat = now >= nextHeartbeat_;
  const bool answers = answerAt_ && now >= *answerAt_;
  // Asking makes the others send their letters and heartbeats, which repairs any loss.
  const bool asks = arrives || (!delivered && (timeToBeat || !letter_));
  const bool beats = asks || timeToBeat || answers || present != present_;

  std::vector<Publication> due;
  if (letter && (asks || answers || letter != letter_ || topicOf(replica) != topic_)) {
    due.push_back({std::string(topicOf(replica)), writeLetter(*letter), true});
    replica.confirmSeat();
  }
  if (beats) {
    due.push_back(heartbeat(present, asks));
    lastHeartbeat_ = now;
  }
  if (answers) {
    answerAt_.reset();
  }
  justConnected_ = false;
  letter_ = letter;
  topic_ = topicOf(replica);
  present_ = present;
  if (std::exchange(delivered_, delivered) != delivered || beats) {
    schedule(now);
  }
  return due;
}

Publication Channel::heartbeat(bool present, bool asks) const {
  return {std::string(kHeartbeatTopic),
          (present ? "here " : "away ") + tab_ + (asks ? " ask" : "")};
}

void Channel::schedule(Milliseconds now) {
  // It counts from the last heartbeat, so that quick play cannot put the next off for ever.
  nextHeartbeat_ = lastHeartbeat_ + (present_ ? kHeartbeat : kSlowHeartbeat);
  if (!delivered_ && !peers_.empty()) {
    nextHeartbeat_ = std::min(nextHeartbeat_, now + kUrgentHeartbeat);
  }
}

}  // namespace four::friends
