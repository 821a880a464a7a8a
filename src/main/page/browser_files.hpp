#pragma once

#include <emscripten/val.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "page/profile/archive.hpp"

namespace four::page {

/// The IDBFS folder, through the object that web/storage/folder.js makes.
class BrowserFiles final : public profile::Files {
 public:
  explicit BrowserFiles(emscripten::val folder) : folder_(std::move(folder)) {}

  [[nodiscard]] std::vector<std::string> names() const override {
    return emscripten::vecFromJSArray<std::string>(folder_.call<emscripten::val>("names"));
  }
  [[nodiscard]] double stamp(const std::string& name) const override {
    return folder_.call<double>("stamp", name);
  }
  [[nodiscard]] std::string read(const std::string& name) const override {
    // Letting the binding make the string would copy a long file twice, and byte by byte.
    const auto stored = folder_.call<emscripten::val>("read", name);
    std::string content(stored["length"].as<std::size_t>(), '\0');
    auto* bytes = reinterpret_cast<std::uint8_t*>(content.data());
    emscripten::val(emscripten::typed_memory_view(content.size(), bytes)).call<void>("set", stored);
    return content;
  }
  void write(const std::string& name, const std::string& content) override {
    // As bytes: a damaged file that is kept aside need not be UTF-8.
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(content.data());
    folder_.call<void>("write", name, emscripten::typed_memory_view(content.size(), bytes));
  }
  void remove(const std::string& name) override { folder_.call<void>("remove", name); }

 private:
  emscripten::val folder_;
};

}  // namespace four::page
