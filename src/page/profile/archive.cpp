#include "page/profile/archive.hpp"

#include <cstdint>

#include "core/rules/random.hpp"
#include "page/profile/records.hpp"
#include "page/profile/version1.hpp"

namespace four::profile {
namespace {

constexpr std::string_view kSuffix = ".v2.json";
constexpr std::string_view kKeptPrefix = "kept-";

std::string fileFor(std::string_view kind) {
  return std::string(kind).append(kSuffix);
}

/// Named after its content, so that nothing kept earlier is overwritten by something else.
std::string keptName(const std::string& name, std::string_view content) {
  std::uint64_t hash = 0;
  for (const char byte : content) {
    hash = mix(hash, static_cast<unsigned char>(byte));
  }
  return std::string(kKeptPrefix) + std::to_string(hash) + "-" + name;
}

}  // namespace

std::optional<std::string> Archive::takeJournal() {
  if (std::exchange(journalled_, store_.changes_) == store_.changes_ || !hasUnsaved()) {
    return std::nullopt;
  }
  return encodeSave(store_.unsaved_);
}

bool Archive::replay(std::string_view journal) {
  const auto facts = decodeSave(journal);
  if (!facts) {
    return false;
  }
  for (const auto& [kind, shelf] : facts->shelves()) {
    for (const auto& [key, fact] : shelf) {
      store_.adopt(kind, fact);
    }
  }
  return true;
}

bool Archive::exchange(Files& files) {
  wrote_ = false;
  awaitsCopy_ = false;
  for (const std::string& name : files.names()) {
    const std::string kind = name.substr(0, name.find('.'));
    if (isKind(kind) && name == fileFor(kind)) {
      readKind(files, kind);
    }
  }
  migrate(files);
  if (!std::exchange(opened_, true)) {
    adoptKeptFiles(files);
  }

  Profile& profile = store_.profile_;
  if (seen_[std::string(kHistory)].edition != profile.edition(kHistory)) {
    profile.keepLatest(kHistory, kHistoryLength);
  }
  for (const auto& shelf : profile.shelves()) {
    const std::string& kind = shelf.first;
    const std::string name = fileFor(kind);
    Seen& seen = seen_[kind];
    // A file that has gone is written again from what this tab remembers.
    if (files.stamp(name) == 0 || (!seen.spared && seen.edition != profile.edition(kind))) {
      files.write(name, encodeSave(profile, [&](auto each, const Fact&) { return each == kind; }));
      seen = {files.stamp(name), profile.edition(kind)};
      wrote_ = true;
    }
  }
  exchanged_ = store_.changes_;
  return wrote_;
}

void Archive::confirm() {
  confirmed_ = exchanged_;
  // After a change made during the flush, the journal simply stays as it is until the next save.
  if (!hasUnsaved()) {
    store_.unsaved_ = {};
  }
}

void Archive::readKind(Files& files, const std::string& kind) {
  const std::string name = fileFor(kind);
  Seen& seen = seen_[kind];
  if (files.stamp(name) == seen.stamp) {
    return;
  }
  const std::string content = files.read(name);
  const auto stored = decodeSave(content);
  if (!stored) {
    // The original stays until a later save finds that the copy has reached storage.
    const bool copied = keepAside(files, name, content, stored.error().cause);
    seen = {.spared = copied};
    if (!copied && store_.profile_.edition(kind) == 0) {
      files.remove(name);
      wrote_ = true;
    }
    return;
  }
  seen = {.stamp = files.stamp(name)};
  if (const auto shelf = stored->shelves().find(kind); shelf != stored->shelves().end()) {
    for (const auto& [key, fact] : shelf->second) {
      store_.profile_.merge(kind, fact);
    }
    if (store_.profile_.shelves().find(kind)->second == shelf->second) {
      seen.edition = store_.profile_.edition(kind);
    }
  }
}

/// A file of version 1 goes in the same flush that brings its facts, so a migration that is cut off
/// starts again. While some file has no safe copy, not every kind can be written, and it stays.
void Archive::migrate(Files& files) {
  for (const std::string_view section : kVersion1Sections) {
    const std::string name = std::string(section) + ".json";
    if (files.stamp(name) == 0) {
      continue;
    }
    const std::string content = files.read(name);
    if (auto old = decodeSave(content)) {
      colourResults(*old, store_.profile());
      for (const auto& [kind, shelf] : old->shelves()) {
        for (const auto& [key, fact] : shelf) {
          store_.profile_.merge(kind, fact);
        }
      }
    } else {
      keepAside(files, name, content, old.error().cause);
    }
    if (!awaitsCopy_) {
      files.remove(name);
      wrote_ = true;
    }
  }
}

/// Returns whether it had to make the copy, in which case another save must follow.
bool Archive::keepAside(Files& files, const std::string& name, const std::string& content,
                        SaveError::Cause cause) {
  setAside_ = cause;
  const std::string kept = keptName(name, content);
  if (files.stamp(kept) != 0) {
    return false;
  }
  files.write(kept, content);
  awaitsCopy_ = true;
  wrote_ = true;
  return true;
}

/// What an older release kept aside as too new is taken back once a release can read it.
void Archive::adoptKeptFiles(Files& files) {
  for (const std::string& name : files.names()) {
    if (!name.starts_with(kKeptPrefix)) {
      continue;
    }
    if (const auto kept = decodeSave(files.read(name))) {
      store_.adopt(*kept);
      files.remove(name);
      wrote_ = true;
    }
  }
}

}  // namespace four::profile
