#include "engine/search/threads.hpp"

#ifndef __EMSCRIPTEN__
#include <system_error>
#include <thread>
#include <vector>
#endif

namespace four::search {

void runTogether(std::size_t count, const std::function<void(std::size_t)>& work) {
#ifndef __EMSCRIPTEN__
  std::vector<std::thread> threads;
  threads.reserve(count);
  try {
    for (; count > 1; --count) {
      threads.emplace_back(work, count - 1);
    }
  } catch (const std::system_error&) {
    // The calls that got no thread are made below.
  }
#endif
  for (std::size_t index = 0; index < count; ++index) {
    work(index);
  }
#ifndef __EMSCRIPTEN__
  for (std::thread& thread : threads) {
    thread.join();
  }
#endif
}

}  // namespace four::search
