#include "page/view/sdl/browser_text.hpp"

#include <emscripten/val.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

namespace four::view {

using emscripten::val;

std::string cssColour(std::uint32_t colour) {
  const auto channel = [&](int shift) { return std::to_string((colour >> shift) & 255); };
  return "rgb(" + channel(16) + "," + channel(8) + "," + channel(0) + ")";
}

void writeInBrowser(val pen, const Caption& caption) {
  const Lettering& lettering = caption.lettering;
  const val document = val::global("document");
  const val style = val::global("window").call<val>("getComputedStyle", document["body"]);
  const auto setSize = [&](double size) {
    pen.set("font", "700 " + std::to_string(static_cast<int>(size)) + "px " +
                        style["fontFamily"].as<std::string>());
  };
  // The language chooses between the Chinese and Japanese forms of one character.
  pen.set("lang", document["documentElement"]["lang"]);
  pen.set("direction", style["direction"]);
  pen.set("textAlign", "center");
  pen.set("fillStyle", cssColour(lettering.colour));
  setSize(lettering.size);
  const auto width = pen.call<val>("measureText", lettering.text)["width"].as<double>();
  const double size = std::max(1.0, lettering.size * std::min(1.0, lettering.maxWidth / width));
  setSize(size);
  pen.call<void>("fillText", lettering.text, caption.x, std::round(caption.y + 0.35 * size));
}

DrawnText drawInBrowser(const Lettering& lettering) {
  val canvas = val::global("document").call<val>("createElement", std::string("canvas"));
  // Room for the marks above and below the letters of Arabic and Devanagari.
  DrawnText drawn{lettering.maxWidth + 2, 2 * lettering.size};
  canvas.set("width", drawn.width);
  canvas.set("height", drawn.height);
  const val pen = canvas.call<val>("getContext", std::string("2d"));
  writeInBrowser(pen, {lettering, drawn.width / 2, lettering.size});

  drawn.pixels.resize(std::size_t{4} * static_cast<std::size_t>(drawn.width * drawn.height));
  const val image = pen.call<val>("getImageData", 0, 0, drawn.width, drawn.height);
  val(emscripten::typed_memory_view(drawn.pixels.size(), drawn.pixels.data()))
      .call<void>("set", image["data"]);
  return drawn;
}

}  // namespace four::view
