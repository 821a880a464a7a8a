#include "core/course/even_openings.hpp"

#include <cstddef>

#include "core/notation/moves.hpp"

namespace four::course {

std::vector<GameRecord> evenOpenings(BoardSize board) {
  std::vector<GameRecord> openings;
  std::string_view rest = evenOpeningFiles().front();
  for (std::size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
    const std::string_view line = rest.substr(0, end);
    rest.remove_prefix(end + 1);
    const auto game = notation::parseMoves(line.substr(0, line.find(' ')), board);
    if (game && line.ends_with(nameOf(board))) {
      openings.push_back(game->withStart(game->moveCount()));
    }
  }
  return openings;
}

bool hasEvenOpenings(BoardSize board) {
  return !evenOpenings(board).empty();
}

}  // namespace four::course
