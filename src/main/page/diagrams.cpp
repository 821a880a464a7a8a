// Puts a diagram on a 2D canvas, as page/view/sdl puts the same stamps and captions on the game's.

#include <emscripten/bind.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "core/json/fields.hpp"
#include "page/view/art/art.hpp"
#include "page/view/damage.hpp"
#include "page/view/diagram.hpp"
#include "page/view/sdl/browser_text.hpp"

namespace four::page {
namespace {

using emscripten::val;

val penFor(val canvas, int width, int height) {
  canvas.set("width", width);
  canvas.set("height", height);
  return canvas.call<val>("getContext", val("2d"));
}

val canvasOf(const view::art::Image& image) {
  const val canvas = val::global("document").call<val>("createElement", val("canvas"));
  const val pen = penFor(canvas, image.width, image.height);
  const val data = pen.call<val>("createImageData", image.width, image.height);
  val::global("Uint32Array")
      .new_(data["data"]["buffer"])
      .call<void>("set", emscripten::typed_memory_view(image.pixels.size(), image.pixels.data()));
  pen.call<void>("putImageData", data, 0, 0);
  return canvas;
}

void drawStamps(val pen, const view::Diagram& diagram) {
  std::vector<std::pair<view::Sprite, val>> sprites;
  for (const view::Stamp& stamp : diagram.picture.stamps) {
    auto known = std::ranges::find(sprites, stamp.sprite, &std::pair<view::Sprite, val>::first);
    if (known == sprites.end()) {
      const auto image = view::art::paint(stamp.sprite, diagram.layout, diagram.palette);
      known = sprites.emplace(known, stamp.sprite, canvasOf(image));
    }
    const val& sprite = known->second;
    const int width = sprite["width"].as<int>();
    const view::Area area = view::areaOf(stamp, width, sprite["height"].as<int>());
    pen.set("globalAlpha", stamp.opacity);
    pen.call<void>("drawImage", sprite, width / 2 - (stamp.x - area.x), 0, area.width, area.height,
                   area.x, area.y, area.width, area.height);
  }
  pen.set("globalAlpha", 1);
}

}  // namespace

/// `game` is JSON, and its first `setUp` discs were set up. This is a gate of the split, so that
/// only the features' scripts may call it.
void drawDiagram(const val& canvas, const std::string& game, int setUp, view::DiagramStyle style,
                 const std::string& headline) {
  const GameRecord record =
      json::readRecord(json::parseJson(game).value_or(Json())).value_or(GameRecord());
  const view::Diagram diagram = view::composeDiagram(record.withStart(setUp), style, headline);
  val pen = penFor(canvas, diagram.layout.width(), diagram.layout.height());
  pen.set("fillStyle", view::cssColour(diagram.palette.page));
  pen.call<void>("fillRect", 0, 0, diagram.layout.width(), diagram.layout.height());
  drawStamps(pen, diagram);
  for (const view::Caption& caption : diagram.picture.captions) {
    view::writeInBrowser(pen, caption);
  }
}

EMSCRIPTEN_BINDINGS(diagrams) {
  using view::DiagramStyle;
  emscripten::enum_<DiagramStyle>("DiagramStyle")
      .value("colour", DiagramStyle::Colour)
      .value("paper", DiagramStyle::Paper)
      .value("numberedPaper", DiagramStyle::NumberedPaper);
  emscripten::function("drawDiagram", &drawDiagram);
}

}  // namespace four::page
