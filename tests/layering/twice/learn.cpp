// Defines again what review.cpp defines, in ways that a linker would accept.

namespace four::review {

struct Layout {};

int spoken() {
  return 1;
}

}  // namespace four::review
