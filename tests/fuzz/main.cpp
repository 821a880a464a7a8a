#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "fuzz/fuzz.hpp"

void four::fuzz::require(bool holds, std::source_location where) {
  if (!holds) {
    std::cerr << where.file_name() << ':' << where.line() << ": this does not hold\n";
    std::abort();
  }
}

/// Writes the seeds into the folder named by FOUR_FUZZ_SEEDS, before libFuzzer reads its corpus.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* folder = std::getenv("FOUR_FUZZ_SEEDS");
  if (folder == nullptr) {
    return 0;
  }
  int number = 0;
  for (const std::string& seed : four::fuzz::seeds()) {
    const std::string path = folder + ("/seed-" + std::to_string(++number));
    std::ofstream(path, std::ios::binary) << seed;
    // From a seed that is refused, the fuzzer would explore nothing but error messages.
    if (!four::fuzz::exercise(seed)) {
      std::cerr << path << " is refused\n";
      std::abort();
    }
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  four::fuzz::exercise({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
