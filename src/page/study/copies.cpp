#include "page/study/copies.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "core/notation/moves.hpp"
#include "page/study/lines.hpp"

namespace four::study {
namespace {

/// The last change of each writer that a copy includes.
using Seen = std::map<std::string, profile::Order>;

Seen seenBy(const Json& copy) {
  Seen seen;
  for (const Json& entry :
       json::readArray(json::field(copy, "seen")).value_or(std::span<const Json>())) {
    const auto writer = json::readString(json::field(entry, "writer"));
    const auto change = json::readInt64(json::field(entry, "change"), 0, profile::kMaxTime);
    if (writer && change) {
      seen[std::string(*writer)] = *change;
    }
  }
  return seen;
}

bool supersedes(const Seen& later, const Seen& earlier) {
  return later != earlier && std::ranges::all_of(earlier, [&](const auto& entry) {
           const auto found = later.find(entry.first);
           return found != later.end() && found->second >= entry.second;
         });
}

std::optional<GameRecord> movesAt(const Json& object, std::string_view key, BoardSize board) {
  const auto game =
      notation::parseMoves(json::readString(json::field(object, key)).value_or("?"), board);
  return game ? std::optional(*game) : std::nullopt;
}

std::vector<NotedLine> linesIn(const Json& copy, BoardSize board) {
  std::vector<NotedLine> lines;
  for (const Json& line :
       json::readArray(json::field(copy, "lines")).value_or(std::span<const Json>())) {
    if (const auto game = movesAt(line, "moves", board)) {
      lines.push_back(
          {*game, std::string(json::readString(json::field(line, "note")).value_or(""))});
    }
  }
  return lines;
}

Json contentOf(const Study& study, const Seen& seen) {
  Json copy;
  json::writeRecord(copy, study.tree.start());
  copy["shown"] = notation::formatMoves(study.shown);
  for (const auto& [game, note] : linesOf(study.tree, study.tree.start())) {
    Json& line = copy["lines"].emplace_back();
    line["moves"] = notation::formatMoves(game);
    if (!note.empty()) {
      line["note"] = note;
    }
  }
  for (const auto& [writer, change] : seen) {
    Json& entry = copy["seen"].emplace_back();
    entry["writer"] = writer;
    entry["change"] = change;
  }
  return copy;
}

}  // namespace

std::string studyOf(const profile::Fact& copy) {
  return copy.id.substr(0, copy.id.find('-'));
}

std::vector<const profile::Fact*> copiesOf(const profile::Store& store, std::string_view id) {
  std::vector<const profile::Fact*> copies = store.profile().list(kCopies, store.player());
  std::erase_if(copies, [&](const profile::Fact* copy) { return studyOf(*copy) != id; });
  return copies;
}

std::optional<Study> readCopies(const profile::Store& store, const std::string& id) {
  std::vector<Json> copies;
  std::vector<Seen> seen;
  for (const profile::Fact* fact : copiesOf(store, id)) {
    if (Json copy = fact->value(); json::readMoves(copy)) {
      seen.push_back(seenBy(copy));
      copies.push_back(std::move(copy));
    }
  }
  std::optional<Study> study;
  // The latest goes first, and so chooses the main line.
  for (std::size_t index = copies.size(); index-- > 0;) {
    const auto start = json::readMoves(copies[index]);
    if (!start || std::ranges::any_of(
                      seen, [&](const Seen& other) { return supersedes(other, seen[index]); })) {
      continue;
    }
    if (!study) {
      study = Study{.tree = notation::MoveTree(*start),
                    .shown = movesAt(copies[index], "shown", start->board()).value_or(*start),
                    .id = id};
    }
    graft(study->tree, linesIn(copies[index], start->board()));
    study->shown = nearestIn(study->tree, study->shown);
  }
  return study;
}

void writeCopy(profile::Store& store, const Study& study) {
  const std::string id = study.id + "-" + study.writer;
  Seen seen;
  std::vector<profile::Fact> emptied;
  for (const profile::Fact* copy : copiesOf(store, study.id)) {
    for (const auto& [each, change] : seenBy(copy->value())) {
      seen[each] = std::max(seen[each], change);
    }
    if (copy->id != id && copy->text != "{}") {
      emptied.push_back(*copy);
    }
  }
  // A writer's revisions are at least two apart, and an emptied copy takes the one between. So it
  // replaces the version that was seen, and never a later one.
  const profile::Fact* last = store.profile().trace(kCopies, store.player(), id);
  const profile::Order revision =
      std::max(store.nextOrder(), last != nullptr ? last->revision + 2 : 0);
  seen[study.writer] = std::max(seen[study.writer] + 1, std::min(revision, profile::kMaxTime));
  store.adopt(kCopies, {.id = id,
                        .owner = store.player(),
                        .order = revision,
                        .revision = revision,
                        .time = store.now(),
                        .text = json::formatJson(contentOf(study, seen))});
  for (profile::Fact& copy : emptied) {
    ++copy.revision;
    copy.text = "{}";
    store.adopt(kCopies, copy);
  }
}

}  // namespace four::study
