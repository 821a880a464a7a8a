#include "app/shell_json.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <cstddef>

#include "protocol/codec.hpp"
#include "protocol/json_fields.hpp"
#include "text/catalogue.hpp"

namespace four {
namespace {

// Members are assigned one by one throughout: braced lists compile to several times the code.

template <typename Items, typename Write>
Json listOf(const Items& items, Write write) {
  Json list = Json::array();
  for (const auto& item : items) {
    write(list.emplace_back(), item);
  }
  return list;
}

void writeAction(Json& object, const Action& action) {
  object["id"] = action.id;
  object["label"] = action.label;
  object["enabled"] = action.enabled;
  object["primary"] = action.primary;
}

void writePlate(Json& object, const Plate& plate) {
  object["side"] = nameOf(plate.side);
  object["name"] = plate.name;
  object["detail"] = plate.detail;
  object["toMove"] = plate.toMove;
}

void writeGraph(Json& object, const Graph& graph) {
  object["points"] = listOf(graph.points, [](Json& entry, const Graph::Point& point) {
    if (point.lead) {
      entry["lead"] = *point.lead;
    }
    entry["mistake"] = point.mistake;
  });
  object["cursor"] = graph.cursor;
  object["description"] = graph.description;
}

/// What the canvas shows of a hole besides its disc, in words.
std::string describeHole(const Scene& scene, Cell cell) {
  const Position& position = scene.position;
  std::string note = position.lastCell() == cell ? say("hole.last") : "";
  if ((position.winningDiscs() & position.size().bit(cell)) != 0) {
    note = joinSentences(note, say("hole.winning"));
  }
  for (const Mark& mark : scene.marks) {
    if (mark.cell != cell) {
      continue;
    }
    const std::string ring = std::string("hole.ring.").append(nameOf(mark.side));
    note = joinSentences(note, mark.kind == Mark::Kind::Label
                                   ? mark.label
                                   : say(mark.kind == Mark::Kind::Ghost ? "hole.suggested" : ring));
  }
  return note;
}

std::string describeColumn(const Scene& scene, int column) {
  const int free = scene.position.size().rows - scene.position.height(column);
  if (free == 0) {
    return say("column.full", {{"column", column + 1}});
  }
  if (const auto index = static_cast<std::size_t>(column);
      index < scene.values.size() && !scene.values[index].top.empty()) {
    const ColumnValue& value = scene.values[index];
    return say(value.best ? "column.best" : "column.value",
               {{"column", column + 1}, {"value", joinSentences(value.top, value.bottom)}});
  }
  return say(scene.hintColumn == column ? "column.suggested" : "column.free",
             {{"column", column + 1}, {"count", free}});
}

void writeBoard(Json& object, const Scene& scene) {
  const BoardSize size = scene.position.size();
  object["acceptsDrop"] = scene.acceptsDrop;
  object["headline"] = scene.headline;
  for (int column = 0; column < size.columns; ++column) {
    object["columns"].push_back(describeColumn(scene, column));
  }
  for (int row = size.rows - 1; row >= 0; --row) {
    Json& holes = object["rows"].emplace_back();
    for (int column = 0; column < size.columns; ++column) {
      const auto side = scene.position.at({column, row});
      Json& hole = holes.emplace_back();
      hole["label"] = say(std::string("hole.").append(side ? nameOf(*side) : "empty"),
                          {{"column", column + 1}, {"row", row + 1}});
      hole["note"] = describeHole(scene, {column, row});
    }
  }
}

void writeScreen(Json& object, const Screen& screen) {
  object["title"] = screen.title;
  if (screen.headerAction) {
    writeAction(object["headerAction"], *screen.headerAction);
  }
  object["plates"] = listOf(screen.plates, writePlate);
  if (screen.graph) {
    writeGraph(object["graph"], *screen.graph);
  }
  writeBoard(object["board"], screen.scene);
  Json& card = object["card"];
  card["title"] = screen.card.title;
  card["text"] = screen.card.text;
  card["actions"] = listOf(screen.card.actions, writeAction);
  object["actions"] = listOf(screen.actions, writeAction);
  if (screen.tickAfterMs) {
    object["tickAfterMs"] = *screen.tickAfterMs;
  }
}

void writeEffects(Json& object, const Effects& effects) {
  constexpr std::array<std::string_view, 3> kCues{"", "win", "end"};
  object["announcement"] = effects.announcement;
  object["notice"] = effects.notice;
  object["refused"] = effects.refusedColumn.has_value();
  object["cue"] = kCues[static_cast<std::size_t>(effects.cue)];
  if (effects.ask) {
    object["ask"]["id"] = effects.ask->id;
    object["ask"]["request"] = encode(effects.ask->request);
  }
  object["cancel"] = effects.cancel;
  object["share"] = effects.share;
  object["dialog"] = effects.dialog;
  object["wantsCourse"] = effects.wantsCourse;
}

std::string describePastGame(const PastGame& game) {
  if (const auto level = game.setup.level) {
    constexpr std::array<std::string_view, 3> kKeys{"history.loss", "history.draw", "history.win"};
    const Outcome outcome = outcomeFor(game.position, game.setup.side);
    return say(kKeys[static_cast<std::size_t>(outcome)], {{"level", titleOf(*level)}});
  }
  const auto winner = game.position.winner();
  return say(std::string("history.two.").append(winner ? nameOf(*winner) : "draw"));
}

}  // namespace

std::string stateJson(const App& app, const Screen& screen, const Effects& effects) {
  const auto level = app.game().setup.level;
  Json state;
  writeScreen(state["screen"], screen);
  writeEffects(state["effects"], effects);
  state["settings"] = app.profile().settings.all();
  state["opponent"] = level ? titleOf(*level) : say("play.twoPlayers.short");
  state["underWay"] = app.game().underWay();
  state["hasHistory"] = !app.profile().history.empty();
  state["depth"] = app.depth();
  state["fragment"] = app.fragment();
  state["practiceBoard"] = nameOf(app.practiceBoard());
  return formatJson(state);
}

std::string recordsJson(const Profile& profile) {
  Json boards;
  for (const BoardSize board : kBoards) {
    Json& rows = boards[std::string(nameOf(board))];
    for (const Level level : kLevels) {
      if (playsOn(level, board)) {
        const Record record = recordOf(profile.results, level, board);
        Json& row = rows.emplace_back();
        row["level"] = titleOf(level);
        row["counts"] = std::array{record.wins,   record.losses,     record.draws,
                                   record.streak, record.bestStreak, record.unaidedWins};
      }
    }
  }
  return formatJson(boards);
}

std::string historyJson(const Profile& profile) {
  const std::vector newestFirst(profile.history.rbegin(), profile.history.rend());
  return formatJson(listOf(newestFirst, [](Json& object, const PastGame& game) {
    object["id"] = game.id;
    object["time"] = game.time;
    object["title"] = describePastGame(game);
    object["board"] = nameOf(game.setup.board);
    object["moves"] = game.position.discCount();
  }));
}

std::string importJson(const Result<std::vector<std::string>>& preview) {
  Json object;
  object["changes"] = preview ? *preview : std::vector<std::string>{};
  object["error"] = preview ? "" : preview.error().message;
  return formatJson(object);
}

}  // namespace four
