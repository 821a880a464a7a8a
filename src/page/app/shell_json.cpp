#include "page/app/shell_json.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <cstddef>

#include "core/json/lists.hpp"
#include "core/notation/moves.hpp"
#include "core/protocol/codec.hpp"
#include "core/text/message.hpp"

namespace four::app {
namespace {

void writeAction(Json& object, const screen::Action& action) {
  object["id"] = action.id;
  object["label"] = json::writeMessage(action.label);
  object["enabled"] = action.enabled;
  object["primary"] = action.primary;
}

void writePlate(Json& object, const screen::Plate& plate) {
  object["side"] = nameOf(plate.side);
  object["name"] = json::writeMessage(plate.name);
  object["detail"] = json::writeMessage(plate.detail);
  object["toMove"] = plate.toMove;
}

void writeGraph(Json& object, const screen::Graph& graph) {
  object["points"] =
      json::writeList(graph.points, [](Json& entry, const screen::Graph::Point& point) {
        if (point.lead) {
          entry["lead"] = *point.lead;
        }
        entry["mistake"] = point.mistake;
      });
  object["cursor"] = graph.cursor;
  object["description"] = json::writeMessage(graph.description);
}

/// What the canvas shows of a hole besides its disc, in words.
Message describeHole(const screen::Scene& scene, Cell cell) {
  const Position& position = scene.position();
  Message note = scene.game.lastCell() == cell ? say("hole.last") : Message();
  if ((position.winningDiscs() & position.size().bit(cell)) != 0) {
    note = joinSentences(note, say("hole.winning"));
  }
  for (const screen::Mark& mark : scene.marks) {
    if (mark.cell != cell) {
      continue;
    }
    const Message ring = say(mark.side == Side::Red ? "hole.ring.red" : "hole.ring.gold");
    note = joinSentences(
        note, mark.kind == screen::Mark::Kind::Label
                  ? verbatim(mark.label)
                  : (mark.kind == screen::Mark::Kind::Ghost ? say("hole.suggested") : ring));
  }
  return note;
}

Message describeColumn(const screen::Scene& scene, int column) {
  const int free = scene.position().size().rows - scene.position().height(column);
  if (free == 0) {
    return say("column.full", {{"column", column + 1}});
  }
  if (const auto index = static_cast<std::size_t>(column);
      index < scene.values.size() && !scene.values[index].top.empty()) {
    const screen::ColumnValue& value = scene.values[index];
    return say(value.best ? "column.best" : "column.value",
               {{"column", column + 1}, {"value", joinSentences(value.top, value.bottom)}});
  }
  return say(scene.hintColumn == column ? "column.suggested" : "column.free",
             {{"column", column + 1}, {"count", free}});
}

void writeBoard(Json& object, const screen::Scene& scene) {
  const BoardSize size = scene.position().size();
  object["moves"] = notation::formatMoves(scene.game);
  object["size"] = nameOf(size);
  object["acceptsDrop"] = scene.acceptsDrop;
  object["headline"] = json::writeMessage(scene.headline);
  for (int column = 0; column < size.columns; ++column) {
    object["columns"].push_back(json::writeMessage(describeColumn(scene, column)));
  }
  // A message for each hole would be most of the state, and would take most of a tap's time.
  Json& notes = object["notes"] = Json::array();
  for (int row = size.rows - 1; row >= 0; --row) {
    std::string discs;
    for (int column = 0; column < size.columns; ++column) {
      const auto side = scene.position().at({column, row});
      discs += side ? nameOf(*side).front() : '.';
      if (const Message text = describeHole(scene, {column, row}); !text.empty()) {
        Json& note = notes.emplace_back();
        note["column"] = column + 1;
        note["row"] = row + 1;
        note["text"] = json::writeMessage(text);
      }
    }
    object["rows"].push_back(discs);
  }
}

void writeScreen(Json& object, const screen::Screen& screen) {
  object["title"] = json::writeMessage(screen.title);
  if (screen.headerAction) {
    writeAction(object["headerAction"], *screen.headerAction);
  }
  object["plates"] = json::writeList(screen.plates, writePlate);
  if (screen.graph) {
    writeGraph(object["graph"], *screen.graph);
  }
  writeBoard(object["board"], screen.scene);
  Json& card = object["card"];
  card["title"] = json::writeMessage(screen.card.title);
  card["text"] = json::writeMessage(screen.card.text);
  card["actions"] = json::writeList(screen.card.actions, writeAction);
  object["actions"] = json::writeList(screen.actions, writeAction);
  object["shortcuts"] = json::writeList(screen.shortcuts, writeAction);
  if (!screen.panel.empty()) {
    object["panel"] = json::parseJson(screen.panel, 64).value_or(Json());
  }
  if (screen.tickAfterMs) {
    object["tickAfterMs"] = *screen.tickAfterMs;
  }
}

void writeEffects(Json& object, const Effects& effects) {
  constexpr std::array<std::string_view, 3> kCues{"", "win", "end"};
  object["announcement"] = json::writeMessage(effects.announcement);
  object["notice"] = json::writeMessage(effects.notice);
  object["refused"] = effects.refusedColumn.has_value();
  object["cue"] = kCues[static_cast<std::size_t>(effects.cue)];
  if (effects.ask) {
    object["ask"]["id"] = effects.ask->id;
    object["ask"]["request"] = encode(effects.ask->request);
  }
  object["cancel"] = effects.cancel;
  object["share"] = effects.share;
  object["dialog"] = effects.dialog;
  object["wentBack"] = effects.wentBack;
  object["movedOn"] = effects.movedOn;
  object["signals"] = json::writeList(effects.signals, [](Json& entry, const Signal& signal) {
    entry["name"] = signal.name;
    entry["details"] = json::parseJson(signal.details).value_or(Json());
  });
}

}  // namespace

std::string stateJson(const App& app, const Effects& effects) {
  const profile::Game& game = app.session().game();
  const auto level = game.seats.rival().level();
  Json state;
  writeScreen(state["screen"], app.screen());
  writeEffects(state["effects"], effects);
  state["settings"] = profile::Settings(app.profile()).all();
  state["opponent"] = json::writeMessage(level ? titleOf(*level) : say("play.twoPlayers.short"));
  state["underWay"] = game.underWay();
  state["hasHistory"] = app.profile().edition(profile::kHistory) > 0;
  state["slot"] = app.session().ownSlot();
  state["shownSlot"] = app.session().slot();
  state["fragments"] = app.fragments();
  state["depth"] = state["fragments"].size();
  state["holdsLink"] = app.holdsLink();
  state["needs"] = app.needs();
  if (const auto delay = app.wakeAfterMs()) {
    state["wakeAfterMs"] = static_cast<int>(*delay) + 1;
  }
  return json::formatJson(state);
}

}  // namespace four::app
