#include "page/view/captions.hpp"

#include <algorithm>
#include <string>

namespace four::view {
namespace {

/// Text smaller than this, in device pixels, is left out.
constexpr int kSmallestSize = 4;
constexpr std::uint32_t kInkOnFace = 0xffffff;
constexpr std::uint32_t kInkOnRed = 0xffffff;
constexpr std::uint32_t kInkOnGold = 0x2b1c00;

class Writer {
 public:
  Writer(const Layout& layout, const Palette& palette) : layout_(layout), palette_(palette) {}

  void headline(const std::string& text) {
    const Box box = layout_.headline();
    write(text, std::min(0.72F * box.height, sizeFor(0.5F, 26, 34)), box.width, palette_.text,
          snap(box.x + box.width / 2), snap(box.y + box.height / 2));
  }

  void number(int column, bool lit) {
    const Box box = layout_.numbers();
    // The face's margin takes a little off the top of the box.
    const float top = std::max(box.y, static_cast<float>(layout_.faceTop() + layout_.faceHeight()));
    const float size = sizeFor(0.29F, 14, 22);
    write(std::to_string(column + 1), std::min(size, 0.8F * box.height), layout_.cell(),
          lit || palette_.forcedColours ? palette_.text : palette_.quiet, layout_.x(column),
          snap((top + box.y + box.height) / 2));
  }

  void rowNumber(int row) {
    const std::string text = std::to_string(row + 1);
    if (layout_.hasRowTags()) {
      const float radius = layout_.rowTagRadius();
      write(text, 1.5F * radius, 2 * radius, palette_.text, layout_.rowTagX(), layout_.y(row));
      return;
    }
    // A face with no margin has room only in the cell's inner corner.
    const float cell = layout_.cell();
    const bool hasMargin = static_cast<float>(layout_.faceReach()) > 0.55F * cell;
    write(text, 0.26F * cell, cell, palette_.forcedColours ? palette_.text : kInkOnFace,
          layout_.x(hasMargin ? -0.42F : 0.5F), layout_.y(static_cast<float>(row) + 0.35F));
  }

  void value(int column, const ColumnValue& value) {
    const auto height = static_cast<float>(layout_.chipHeight());
    const float width = 0.78F * layout_.cell();
    const float size = std::min(0.4F * height, 0.3F * layout_.cell());
    const std::uint32_t onBest = palette_.forcedColours ? palette_.page : kBestChipInk;
    const std::uint32_t colour = value.best ? onBest : palette_.text;
    const int x = layout_.x(column);
    const int y = layout_.chipY();
    write(value.top, size, width, colour, x, value.bottom.empty() ? y : y - snap(0.52F * size));
    write(value.bottom, 0.88F * size, width, colour, x, y + snap(0.56F * size));
  }

  void label(const screen::Mark& mark, std::optional<Side> disc) {
    std::uint32_t colour = palette_.text;
    if (disc && palette_.forcedColours) {
      // Both discs are filled with the text's colour in the middle.
      colour = palette_.page;
    } else if (disc) {
      colour = disc == Side::Red ? kInkOnRed : kInkOnGold;
    }
    const float cell = layout_.cell();
    const bool small = mark.kind == screen::Mark::Kind::Planned;
    write(mark.label, (small ? 0.34F : 0.38F) * cell, (small ? 0.42F : 0.64F) * cell, colour,
          layout_.x(mark.cell.column), layout_.y(mark.cell.row));
  }

  std::vector<Caption> take() { return std::move(captions_); }

 private:
  /// A font size of so many cells, kept between two sizes in CSS pixels.
  [[nodiscard]] float sizeFor(float cells, float smallest, float largest) const {
    return std::clamp(cells * layout_.cell(), smallest * layout_.scale(),
                      largest * layout_.scale());
  }

  void write(const std::string& text, float size, float maxWidth, std::uint32_t colour, int x,
             int y) {
    if (!text.empty() && snap(size) >= kSmallestSize && snap(maxWidth) >= kSmallestSize) {
      captions_.push_back({{text, snap(size), snap(maxWidth), colour}, x, y});
    }
  }

  const Layout& layout_;
  const Palette& palette_;
  std::vector<Caption> captions_;
};

}  // namespace

std::vector<Caption> captionsFor(const Scene& scene, const Instant& instant, const Layout& layout,
                                 const Palette& palette) {
  Writer writer(layout, palette);
  writer.headline(scene.headline);
  const BoardSize size = scene.position().size();
  for (int column = 0; column < size.columns; ++column) {
    writer.number(column, instant.aim == column || scene.hintColumn == column);
    if (column < std::ssize(scene.values)) {
      writer.value(column, scene.values[static_cast<std::size_t>(column)]);
    }
  }
  for (int row = 0; scene.rowNumbers && row < size.rows; ++row) {
    writer.rowNumber(row);
  }
  for (const screen::Mark& mark : scene.marks) {
    if (size.contains(mark.cell)) {
      const bool planned = mark.kind == screen::Mark::Kind::Planned;
      writer.label(mark, planned ? mark.side : scene.position().at(mark.cell));
    }
  }
  return writer.take();
}

}  // namespace four::view
