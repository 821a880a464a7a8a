#pragma once

#include "core/rules/board.hpp"
#include "page/view/viewport.hpp"

namespace four::view {

/// In cells. A disc is a little larger than its hole, so no gap shows round it.
inline constexpr float kDiscRadius = 0.43F;
inline constexpr float kHoleRadius = 0.415F;

/// A viewport in device pixels. Everything that is drawn from a texture sits on whole pixels, so
/// that it is copied and never resampled.
class Layout {
 public:
  Layout() = default;
  Layout(const Viewport& viewport, BoardSize size);

  [[nodiscard]] BoardSize size() const { return size_; }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  /// Device pixels in one CSS pixel.
  [[nodiscard]] float scale() const { return scale_; }
  /// The side of a cell, which need not be a whole number.
  [[nodiscard]] float cell() const { return cell_; }
  /// False while the page shows no board, or one too small to draw.
  [[nodiscard]] bool hasBoard() const { return cell_ >= 4; }

  /// The centre of a column or a row. Fractions, and places off the board, are for things in
  /// motion.
  [[nodiscard]] int x(float column) const;
  [[nodiscard]] int y(float row) const;
  [[nodiscard]] int x(int column) const { return x(static_cast<float>(column)); }
  [[nodiscard]] int y(int row) const { return y(static_cast<float>(row)); }

  /// From the centre of an outer hole to the edge of the board's face.
  [[nodiscard]] int faceReach() const { return faceReach_; }
  [[nodiscard]] int faceTop() const { return y(size_.rows - 1) - faceReach_; }
  [[nodiscard]] int faceHeight() const { return y(0) + faceReach_ - faceTop(); }

  /// A row's number is on a tag beside the board. On a phone there is no room for that, and so as
  /// not to move the board, it is printed on the face, in a corner of the row's first cell.
  [[nodiscard]] bool hasRowTags() const;
  [[nodiscard]] float rowTagRadius() const;
  [[nodiscard]] int rowTagX() const;

  /// The part of the strip that the face leaves free.
  [[nodiscard]] Box strip() const { return strip_; }
  [[nodiscard]] Box numbers() const { return numbers_; }
  [[nodiscard]] Box headline() const { return headline_; }

  /// The disc that waits above the board is as large as the others if the strip has room.
  [[nodiscard]] float waitingCell() const;
  [[nodiscard]] int waitingY() const;
  [[nodiscard]] int chipHeight() const;
  [[nodiscard]] int chipY() const;

  bool operator==(const Layout&) const = default;

 private:
  BoardSize size_;
  int width_ = 1;
  int height_ = 1;
  float scale_ = 1;
  float cell_ = 0;
  int faceReach_ = 0;
  Box board_;
  Box strip_;
  Box numbers_;
  Box headline_;
};

/// The nearest whole pixel.
int snap(float pixels);

}  // namespace four::view
