#include "page/view/layout.hpp"

#include <algorithm>
#include <cmath>

namespace four::view {
namespace {

/// How far the face reaches beyond the cells, so that the outer holes do not crowd its edge.
constexpr float kFaceMargin = 0.07F;
/// The gap between the face and what stands above it, in cells.
constexpr float kStripGap = 0.07F;

Box scaled(const Box& box, float scale) {
  return {box.x * scale, box.y * scale, box.width * scale, box.height * scale};
}

}  // namespace

int snap(float pixels) {
  return static_cast<int>(std::floor(pixels + 0.5F));
}

Layout::Layout(const Viewport& viewport, BoardSize size)
    : size_(size),
      width_(std::max(1, snap(static_cast<float>(viewport.width) * viewport.pixelRatio))),
      height_(std::max(1, snap(static_cast<float>(viewport.height) * viewport.pixelRatio))),
      scale_(viewport.pixelRatio),
      board_(scaled(viewport.board, scale_)),
      strip_(scaled(viewport.strip, scale_)),
      numbers_(scaled(viewport.numbers, scale_)),
      headline_(scaled(viewport.headline, scale_)) {
  // A scene of another size can arrive before its viewport does; it must still fit the old box.
  cell_ = std::min(board_.width / static_cast<float>(size.columns),
                   board_.height / static_cast<float>(size.rows));
  const float room = std::min(board_.x, static_cast<float>(width_) - board_.x - board_.width);
  faceReach_ = snap(cell_ / 2 + std::clamp(room, 0.0F, std::max(0.0F, kFaceMargin * cell_)));

  const float stripBottom = static_cast<float>(faceTop()) - kStripGap * cell_;
  strip_.height = std::max(0.0F, std::min(strip_.height, stripBottom - strip_.y));
}

int Layout::x(float column) const {
  return snap(board_.x + (column + 0.5F) * cell_);
}

int Layout::y(float row) const {
  return snap(board_.y + (static_cast<float>(size_.rows) - row - 0.5F) * cell_);
}

float Layout::rowTagRadius() const {
  return std::min(std::clamp(0.17F * cell_, 8 * scale_, 12 * scale_), 0.3F * cell_);
}

int Layout::rowTagX() const {
  return x(0) - faceReach_ - snap(rowTagRadius()) - 1;
}

bool Layout::hasRowTags() const {
  return rowTagX() > snap(rowTagRadius());
}

float Layout::waitingCell() const {
  return std::min(cell_, strip_.height / (2 * kDiscRadius));
}

int Layout::waitingY() const {
  return snap(strip_.y + strip_.height - kDiscRadius * waitingCell());
}

int Layout::chipHeight() const {
  return static_cast<int>(std::min({strip_.height, 0.86F * cell_, 56 * scale_}));
}

int Layout::chipY() const {
  return snap(strip_.y + strip_.height - static_cast<float>(chipHeight()) / 2);
}

}  // namespace four::view
