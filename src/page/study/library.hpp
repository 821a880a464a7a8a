#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/notation/link.hpp"
#include "page/screen/host.hpp"
#include "page/study/calls.hpp"
#include "page/study/study.hpp"

namespace four::study {

/// The present player's studies, and their one sketch: the last few moves that they tried. In an
/// embedded page it stores nothing.
class Library {
 public:
  explicit Library(screen::Host& host) : host_(host) {}

  [[nodiscard]] std::optional<Study> find(const std::string& id) const;
  /// Nothing if the study is not stored.
  [[nodiscard]] std::optional<std::string> titleOf(const std::string& id) const;
  /// The stored study that the link names, or else the one that it holds.
  [[nodiscard]] Result<Study> open(const notation::Link& link) const;
  /// The sketch, and then the latest first.
  [[nodiscard]] std::vector<StudyRow> rows() const;

  /// Stores a change: as the sketch, or as a study, which it gives an id if it has none.
  void keep(Study& study);
  void rename(const std::string& id, const std::string& title);
  /// It can be undone.
  void remove(const std::string& id);

 private:
  [[nodiscard]] std::optional<Study> sketch() const;

  screen::Host& host_;
};

}  // namespace four::study
