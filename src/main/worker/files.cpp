#include "main/worker/files.hpp"

#include <forward_list>
#include <utility>

namespace four::worker {
namespace {

auto& files() {
  static std::forward_list<std::pair<std::string, std::string>> instance;
  return instance;
}

}  // namespace

std::string_view file(std::string_view name) {
  for (const auto& [each, bytes] : files()) {
    if (each == name) {
      return bytes;
    }
  }
  return {};
}

void addFile(const std::string& name, const std::string& bytes) {
  files().emplace_front(name, bytes);
}

}  // namespace four::worker
