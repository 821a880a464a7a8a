#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/rules/game_record.hpp"
#include "core/text/result.hpp"

namespace four::notation {

inline constexpr std::size_t kMaxLinkLength = 8000;

/// What a link says of the whole page, whatever it opens.
struct PageOptions {
  /// The page is a board in another site's page, and keeps away from the player's storage.
  bool embedded = false;
  /// A tag such as "es-419", or nothing.
  std::string language;
};

/// The fields of the part of a link after `#`, such as `moves=4453&board=7x6`. What they mean is up
/// to whoever opens the link. Keys are compared without regard to capitals.
class Link {
 public:
  /// Undoes what chat apps do to a link: closing punctuation or spaces after it, `&amp;`, and
  /// percent-encoding of the whole.
  static Result<Link> parse(std::string_view fragment);
  /// These hold even for a link that is refused.
  static PageOptions pageOptions(std::string_view fragment);

  [[nodiscard]] bool has(std::string_view key) const { return text(key).has_value(); }
  [[nodiscard]] bool hasOnly(std::string_view key) const { return fields_.size() == 1 && has(key); }
  /// A value exactly as it was given to `escape`.
  [[nodiscard]] std::optional<std::string_view> text(std::string_view key) const;
  /// A value that cannot end in punctuation, without any that has stuck to it. Empty if it is
  /// absent.
  [[nodiscard]] std::string_view token(std::string_view key) const;
  /// The same in small letters, with "?" for anything but printable ASCII.
  [[nodiscard]] std::string word(std::string_view key) const;

  /// The field "board", if there is one.
  [[nodiscard]] Result<std::optional<BoardSize>> board() const;
  /// The fields "moves" and "board".
  [[nodiscard]] Result<GameRecord> moves() const;
  /// The same with an ending that the board does not show: the field "resigned".
  [[nodiscard]] Result<GameRecord> game() const;
  /// The message `messageKey`, with the start of a field's value as its `{value}`.
  [[nodiscard]] Failure refuse(MessageKey messageKey, std::string_view key) const;

 private:
  explicit Link(std::string_view fragment);

  std::vector<std::pair<std::string, std::string>> fields_;
};

/// The part after `#` of a link that shows `game`, which `Link::game` reads.
std::string linkTo(const GameRecord& game);

/// Percent-encodes all but letters, digits, "-" and "_", to make any text the value of a field.
std::string escape(std::string_view text);

}  // namespace four::notation
