#include "page/profile/mistakes.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace four::profile {
namespace {

using json::field;

std::optional<Mistake> readMistake(const Json& object, Id game, const GameRecord& record) {
  const auto move = json::readInt(field(object, "move"), 1, record.moveCount());
  const auto best = json::readInt(field(object, "best"), 1, kMaxColumns);
  const auto reason = json::readName(field(object, "reason"), protocol::kReasons);
  const auto lesson = json::readString(field(object, "lesson"));
  if (!move || !best || !reason || !lesson || !record.prefix(*move - 1).canPlay(*best - 1)) {
    return std::nullopt;
  }
  return Mistake{game,    record.prefix(*move - 1), record.move(*move - 1), *best - 1,
                 *reason, std::string(*lesson)};
}

std::optional<GradedGame> readGradedGame(const Fact& fact) {
  const Json object = fact.value();
  const auto id = parseId(fact.id.substr(0, fact.id.find('.')));
  const auto record = json::readMoves(object);
  const auto mistakes = json::readArray(field(object, "mistakes"));
  if (!id || !record || !mistakes) {
    return std::nullopt;
  }
  GradedGame game{*id, {}};
  for (const Json& item : *mistakes) {
    if (auto mistake = readMistake(item, *id, *record)) {
      game.mistakes.push_back(*std::move(mistake));
    }
  }
  return game;
}

Json writeMistakes(const GameRecord& record, const std::vector<Mistake>& mistakes) {
  Json object;
  json::writeRecord(object, record);
  Json& list = object["mistakes"] = Json::array();
  for (const Mistake& mistake : mistakes) {
    Json item;
    item["move"] = mistake.before.moveCount() + 1;
    item["best"] = mistake.best + 1;
    item["reason"] = nameOf(mistake.reason);
    item["lesson"] = mistake.lesson;
    list.push_back(std::move(item));
  }
  return object;
}

}  // namespace

void recordMistakes(Store& store, Id owner, const GameRecord& record, const GradedGame& game) {
  store.add(kReviews, std::to_string(game.id), writeMistakes(record, game.mistakes), owner);
}

void addMistakes(Store& store, Id owner, const std::vector<Mistake>& mistakes) {
  for (const Mistake& mistake : mistakes) {
    if (!store.profile().total<Mistakes>(owner).holds(mistake)) {
      store.add(kReviews,
                std::to_string(mistake.game) + "." + std::to_string(mistake.before.moveCount()),
                writeMistakes(mistake.before.after(mistake.played), {mistake}), owner);
    }
  }
}

bool isGraded(const Profile& profile, Id owner, Id game) {
  return profile.trace(kReviews, owner, std::to_string(game)) != nullptr;
}

std::vector<GradedGame> gradedGamesOf(const Profile& profile, Id owner, std::size_t count) {
  const std::vector<const Fact*>& facts = profile.inOrder(kReviews, owner);
  std::vector<GradedGame> games;
  for (auto fact = facts.rbegin(); fact != facts.rend() && games.size() < count; ++fact) {
    if (auto game = parseId((*fact)->id) ? readGradedGame(**fact) : std::nullopt) {
      games.insert(games.begin(), *std::move(game));
    }
  }
  return games;
}

void Mistakes::add(const Fact& fact) {
  const GradedGame game = readGradedGame(fact).value_or(GradedGame());
  for (const Mistake& mistake : game.mistakes) {
    if (!holds(mistake)) {
      const Mistake* kept = &all_.emplace_back(mistake);
      byGame_.emplace(mistake.game, kept);
      latest_[mistake.before.position().key()] = kept;
    }
  }
}

std::vector<const Mistake*> Mistakes::in(Id game) const {
  std::vector<const Mistake*> found;
  for (auto [each, end] = byGame_.equal_range(game); each != end; ++each) {
    found.push_back(each->second);
  }
  return found;
}

bool Mistakes::holds(const Mistake& mistake) const {
  return std::ranges::any_of(in(mistake.game),
                             [&](const Mistake* each) { return each->before == mistake.before; });
}

bool Mistakes::isLatest(const Mistake& mistake) const {
  return latest_.find(mistake.before.position().key())->second == &mistake;
}

}  // namespace four::profile
