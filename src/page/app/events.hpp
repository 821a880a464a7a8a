#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/protocol/messages.hpp"
#include "page/border/call.hpp"
#include "page/profile/archive.hpp"
#include "page/screen/download.hpp"

/// All that can happen to the app. The references in an event need last only while it is handled.
namespace four::app::event {

/// The first screen is due, whether or not storage has opened. `slot` is the tab's own game, if it
/// had one before a reload.
struct Start {
  std::string_view slot;
};

// From the player.
struct Drop {
  int column;
};
struct Act {
  std::string_view id;
};
struct Seek {
  int index;
};
struct Back {};
/// Opens each link in turn: one that was followed, or the screens that a reload closed.
struct Open {
  std::vector<std::string> fragments;
};
/// From a dialog or a feature's script, which is given the answer.
struct Call {
  border::Call& call;
};
/// A file to import. The calls "import.preview" and "import.apply" follow.
struct Offer {
  std::string_view file;
};

// From the clock.
/// The pause that the screen asked for is over.
struct Tick {};
/// Time has passed: a disc may have landed, or the date changed.
struct Wake {};

/// From the worker. The answer is false if the reply cannot be that of the open request.
struct Answer {
  int id;
  const protocol::Reply& reply;
};
/// The worker will not answer the open request.
struct WorkerFailed {};
/// The player wants it tried again, or the network has come back.
struct RetryWorker {};
/// A download that `App::needs` named has ended.
struct Loaded {
  screen::Download download;
  bool arrived;
};

// From storage, and so from other tabs. `Archive` describes the steps and their answers.
struct Replay {
  std::string_view journal;
};
struct Exchange {
  profile::Files& files;
};
struct Saved {};
/// There is time for a slice of reading or counting a long history. The answer is whether to go on.
struct Idle {};

using Event = std::variant<Start, Drop, Act, Seek, Back, Open, Call, Offer, Tick, Wake, Answer,
                           WorkerFailed, RetryWorker, Loaded, Replay, Exchange, Saved, Idle>;

}  // namespace four::app::event
