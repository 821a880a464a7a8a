// A module in miniature, whose early code reaches late code in each way but by name.

#include <emscripten/em_macros.h>

#include <functional>

namespace late {

struct Feature {
  [[nodiscard]] virtual int answer() const = 0;
};

template <int kAnswer>
struct Answering : Feature {
  [[nodiscard]] int answer() const override { return kAnswer; }
};

template <int kAnswer>
int answer() {
  return kAnswer;
}

const Answering<1> kLeaked;
const Answering<4> kGated;
const Feature* volatile leaked = &kLeaked;
int (*volatile pointer)() = answer<2>;
std::function<int()> callback = [] { return 3; };

[[gnu::noinline]] const Feature* makeFeature() {
  const Feature* volatile feature = &kGated;
  return feature;
}

[[gnu::noinline]] const char* makeFeatureWords() {
  const char* volatile words = "late and early";
  return words;
}

#ifdef GATE_AT_START
const Feature* volatile atStart = makeFeature();
#endif

}  // namespace late

extern "C" {

EMSCRIPTEN_KEEPALIVE int byVirtualCall() {
  return late::leaked->answer();
}

EMSCRIPTEN_KEEPALIVE int byPointer() {
  return late::pointer();
}

EMSCRIPTEN_KEEPALIVE int byCallback() {
  return late::callback();
}

EMSCRIPTEN_KEEPALIVE const char* earlyWords() {
  return "early";
}

EMSCRIPTEN_KEEPALIVE const char* lateWords() {
  return late::makeFeatureWords();
}

EMSCRIPTEN_KEEPALIVE int byGate() {
  return late::makeFeature()->answer();
}
}
