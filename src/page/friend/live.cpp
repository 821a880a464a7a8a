#include "page/friend/live.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "page/friend/identity.hpp"
#include "page/friend/wording.hpp"

namespace four::friends {
namespace {

/// Each needs a connection of its own.
constexpr std::size_t kMaxChannels = 8;
constexpr profile::Time kDay = profile::Time{24} * 3600 * 1000;
/// As long as the relay keeps a letter.
constexpr profile::Time kFollowFor = 30 * kDay;

}  // namespace

void Live::update(Correspondence& correspondence, const auto& change) {
  if (!correspondence.channel) {
    return;
  }
  const Connection last = correspondence.connection();
  const bool wasHere = correspondence.friendIsHere();
  change(*correspondence.channel);
  if (correspondence.address() != shown_) {
    return;
  }
  const Connection next = correspondence.connection();
  const bool here = correspondence.friendIsHere();
  if (next != last && (next == Connection::Offline || last == Connection::Offline)) {
    host_.announce(next == Connection::Offline ? adviceFor(correspondence)
                                               : say("friend.said.online"));
  } else if (here != wasHere && next == Connection::Online) {
    host_.announce(joinSentences(say(here ? "friend.said.here" : "friend.said.away",
                                     {{"name", titleOf(correspondence.rival())}}),
                                 asSentence(headlineOf(correspondence))));
  }
}

bool Live::serve(border::Call& call) {
  return call.serve(LiveCalls{}, [this](const auto& each) {
    correspondences_.refresh();
    return on(each);
  });
}

Traffic Live::on(const TakeTraffic& call) {
  shown_ = call.shown;
  for (Correspondence* earlier : std::exchange(followed_, worthFollowing())) {
    if (std::ranges::count(followed_, earlier) == 0) {
      earlier->channel.reset();
    }
  }
  Traffic traffic;
  for (Correspondence* each : followed_) {
    traffic.channels.push_back(
        {each->secret, pairFor(host_.store(), *each), each->channel.has_value(), {}});
    if (auto& channel = each->channel) {
      const bool present = !call.hidden && each->address() == shown_;
      const bool inDoubt = each->replica.seatInDoubt();
      traffic.channels.back().due = channel->takeDue(each->replica, present, call.now);
      if (inDoubt != each->replica.seatInDoubt()) {
        correspondences_.save(*each);
      }
      if (const auto time = channel->wakeAt()) {
        traffic.wakeAt = std::min(*time, traffic.wakeAt.value_or(*time));
      }
    }
  }
  return traffic;
}

Publication Live::on(const OpenChannel& call) {
  Correspondence* correspondence = followed(call.secret);
  return correspondence == nullptr ? Publication()
                                   : correspondence->channel.emplace(call.tab).will();
}

void Live::on(const ReportConnection& call) {
  if (Correspondence* correspondence = followed(call.secret)) {
    update(*correspondence, [&](Channel& channel) { channel.setConnection(call.connection); });
  }
}

FriendNews Live::on(const DeliverMessage& call) {
  Correspondence* correspondence = followed(call.secret);
  if (correspondence == nullptr) {
    return {};
  }
  if (call.topic == kHeartbeatTopic) {
    update(*correspondence,
           [&](Channel& channel) { channel.hear(call.from, call.text, call.now); });
    return {};
  }
  correspondences_.deliver(call.secret, call.from, call.text, correspondence);
  const bool wasFree = !correspondence->replica.letter.hasGuest();
  return {takeLetter(*correspondence, call.from, call.text), correspondence->address(),
          wasFree && correspondence->replica.letter.hasGuest()};
}

void Live::on(const WakeChannels& call) {
  for (Correspondence* each : followed_) {
    update(*each, [&](Channel& channel) { channel.expire(call.now); });
  }
}

void Live::on(const ProbeChannels& /*call*/) {
  for (Correspondence* each : followed_) {
    update(*each, [](Channel& channel) { channel.probe(); });
  }
}

std::vector<Correspondence*> Live::worthFollowing() {
  std::vector<Correspondence*> wanted;
  if (Correspondence* shown = correspondences_.findByAddress(shown_)) {
    wanted.push_back(shown);
  }
  for (Correspondence* each : correspondences_.list()) {
    // A finished game is followed for a while, in case of a rematch.
    const Replica& replica = each->replica;
    const bool settled =
        replica.letter.sheet.isOver() && !replica.letter.isBetweenGames() && replica.delivered();
    if (replica.role() && host_.now() - each->time < (settled ? kDay : kFollowFor) &&
        wanted.size() < kMaxChannels &&
        std::ranges::count(wanted, each->secret, &Correspondence::secret) == 0) {
      wanted.push_back(each);
    }
  }
  return wanted;
}

Correspondence* Live::followed(std::string_view secret) {
  const auto found = std::ranges::find(followed_, secret, &Correspondence::secret);
  return found == followed_.end() || (*found)->removed ? nullptr : *found;
}

Message Live::takeLetter(Correspondence& correspondence, std::string_view from,
                         std::string_view text) {
  const Letter before = correspondence.replica.letter;
  const Letter shown = correspondence.asShown().replica.letter;
  const auto stuck = [&] { return correspondence.outdated || correspondence.lags(); };
  const bool wasStuck = stuck();
  if (correspondence.receive(from, text) == Arrival::Latecomer && correspondence.channel) {
    correspondence.channel->repeat();
  }
  correspondences_.save(correspondence);
  if (correspondence.replica.letter == before && stuck() == wasStuck) {
    return {};
  }
  if (correspondence.address() == shown_) {
    // A friend who goes on to the next game does not disturb the last one's ending.
    if (const Correspondence now = correspondence.asShown();
        now.replica.letter != shown || stuck() != wasStuck) {
      host_.announce(describeChange(shown, now));
    }
    return {};
  }
  return from == correspondence.replica.key ? Message() : newsOf(before, correspondence);
}

}  // namespace four::friends
