namespace four::review {

struct Layout {
  int width;
};

inline int spoken() {
  return 2;
}

}  // namespace four::review
