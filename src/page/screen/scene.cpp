#include "page/screen/scene.hpp"

namespace four::screen {

SceneOf<std::string> inWords(const Scene& scene,
                             const std::function<std::string(const Message&)>& words) {
  SceneOf<std::string> worded{.game = scene.game,
                              .headline = words(scene.headline),
                              .acceptsDrop = scene.acceptsDrop,
                              .hintColumn = scene.hintColumn,
                              .marks = scene.marks,
                              .celebrate = scene.celebrate,
                              .rowNumbers = scene.rowNumbers};
  for (const ColumnValue& value : scene.values) {
    worded.values.push_back({words(value.top), words(value.bottom), value.best});
  }
  return worded;
}

}  // namespace four::screen
