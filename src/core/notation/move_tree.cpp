#include "core/notation/move_tree.hpp"

#include <algorithm>

#include "core/notation/plain_text.hpp"

namespace four::notation {
namespace {

int movesAfter(const MoveTree::Node& node) {
  int count = 0;
  for (const MoveTree::Node& next : node.next) {
    count += 1 + movesAfter(next);
  }
  return count;
}

}  // namespace

int MoveTree::moveCount() const {
  return movesAfter(root_);
}

const MoveTree::Node* MoveTree::find(const GameRecord& game) const {
  const Node* node = game.startsWith(start_) ? &root_ : nullptr;
  for (int index = start_.moveCount(); node != nullptr && index < game.moveCount(); ++index) {
    const auto next = std::ranges::find(node->next, game.move(index), &Node::column);
    node = next == node->next.end() ? nullptr : &*next;
  }
  return node;
}

GameRecord MoveTree::endOfLine(GameRecord game) const {
  for (const Node* node = find(game); !node->next.empty(); node = node->next.data()) {
    game = game.after(node->next[0].column);
  }
  return game;
}

bool MoveTree::isMainLine(const GameRecord& game) const {
  return endOfLine(start_).startsWith(game);
}

MoveTree::Node& MoveTree::reach(const GameRecord& game, bool promoting) {
  Node* node = &root_;
  for (int index = start_.moveCount(); index < game.moveCount(); ++index) {
    std::vector<Node>& choices = node->next;
    auto next = std::ranges::find(choices, game.move(index), &Node::column);
    if (next == choices.end()) {
      choices.push_back({game.move(index)});
      next = choices.end() - 1;
    }
    for (; promoting && next != choices.begin(); --next) {
      std::iter_swap(next, next - 1);
    }
    node = &*next;
  }
  return *node;
}

void MoveTree::add(const GameRecord& game) {
  reach(game, false);
}

void MoveTree::promote(const GameRecord& game) {
  reach(game, true);
}

void MoveTree::remove(const GameRecord& game) {
  const int last = game.moveCount() - 1;
  std::erase_if(reach(game.prefix(last), false).next,
                [&](const Node& node) { return node.column == game.move(last); });
}

void MoveTree::setNote(const GameRecord& game, std::string_view note) {
  std::string lines;
  for (const std::string_view line : split(note, "\n")) {
    lines += oneLine(line, static_cast<int>(line.size())) + '\n';
  }
  reach(game, false).note = trimmed(lines, "\n");
}

}  // namespace four::notation
