#include "page/profile/archive.hpp"

#include <algorithm>

#include "core/rules/random.hpp"
#include "page/profile/bin.hpp"
#include "page/profile/people.hpp"
#include "page/profile/records.hpp"
#include "page/profile/settings.hpp"
#include "page/profile/version1.hpp"

namespace four::profile {
namespace {

constexpr std::string_view kSuffix = ".v3.json";
constexpr std::string_view kKeptPrefix = "kept-";
/// A few milliseconds of reading.
constexpr std::size_t kSliceBytes = 16'000;

std::string fileFor(std::string_view kind) {
  return std::string(kind).append(kSuffix);
}

bool isOlderFile(std::string_view name) {
  const std::string_view stem = name.substr(0, name.find('.'));
  const std::string_view suffix = name.substr(stem.size());
  return suffix == ".json" ? std::ranges::count(kVersion1Sections, stem) != 0
                           : suffix == ".v2.json" && isKind(stem);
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
  auto save = decodeSave(journal);
  if (!save) {
    return false;
  }
  const bool whole = save->unreadable == 0;
  takeIn(std::move(*save));
  return whole;
}

bool Archive::exchange(Files& files) {
  wrote_ = false;
  awaitsCopy_ = false;
  hasRead_ = false;
  const bool opening = !std::exchange(opened_, true);
  const std::vector<std::string> names = files.names();
  for (const std::string& name : names) {
    const std::string kind = name.substr(0, name.find('.'));
    if (isKind(kind) && name == fileFor(kind)) {
      readKind(files, kind);
    }
  }
  for (const std::string& name : names) {
    if (isOlderFile(name)) {
      migrate(files, name);
    } else if (opening && name.starts_with(kKeptPrefix)) {
      retryKeptFile(files, name);
    }
  }
  settleOwners();
  Profile& profile = store_.profile_;
  if (!profile.awaits(kBin)) {
    forgetOldEntries(store_);
  }
  if (seen_[std::string(kHistory)].edition != profile.edition(kHistory)) {
    profile.keepLatest(kHistory, kHistoryLength);
  }
  for (const auto& [kind, shelf] : profile.inMemory()) {
    writeKind(files, kind);
  }
  exchanged_ = store_.changes_;
  return wrote_;
}

void Archive::confirm() {
  confirmed_ = exchanged_;
  // After a change made during the flush, the journal simply stays as it is until the next save.
  if (!hasUnsaved()) {
    store_.unsaved_ = {};
    store_.unjournalled_.clear();
  }
}

bool Archive::holds(std::string_view kind) const {
  return std::ranges::any_of(seen_, [&](const auto& file) {
    return file.second.lines && !file.second.lines->isRead() &&
           (kind.empty() || kind == file.first);
  });
}

void Archive::fetch(std::string_view kind, Id owner, std::string_view id) {
  const auto seen = seen_.find(kind);
  if (seen == seen_.end()) {
    return;
  }
  if (auto& lines = seen->second.lines; lines && !lines->isRead()) {
    lines->fetch(owner, id);
    hasRead_ = hasRead_ || lines->isRead();
  }
}

void Archive::fetchAll(std::string_view kind) {
  while (read(kind, std::string::npos)) {
  }
}

bool Archive::readOn(std::string_view kind) {
  return read(kind, kSliceBytes);
}

bool Archive::read(std::string_view kind, std::size_t bytes) {
  for (auto& [each, seen] : seen_) {
    if (seen.lines && !seen.lines->isRead() && (kind.empty() || kind == each)) {
      seen.lines->readOn(bytes);
      hasRead_ = hasRead_ || seen.lines->isRead();
      return true;
    }
  }
  return false;
}

void Archive::readKind(Files& files, const std::string& kind) {
  const std::string name = fileFor(kind);
  Seen& seen = seen_[kind];
  const bool faulty = seen.lines && seen.lines->isFaulty();
  if (files.stamp(name) == seen.stamp && !faulty) {
    return;
  }
  std::string content = files.read(name);
  const bool irregular = faulty || seen.irregular;
  // The past games are few enough, and say how late the order of the results has got.
  const bool isLong = kind != kHistory && LongFile::isLong(content);
  if (isLong && !irregular && LongFile::suits(kind, content)) {
    LongFile& lines =
        seen.lines ? *seen.lines : seen.lines.emplace(kind, store_.profile_, store_.unsaved_);
    lines.open(std::move(content));
    seen.stamp = files.stamp(name);
    seen.spared = false;
    return;
  }
  fetchAll(kind);
  auto stored = decodeSave(content);
  // The original stays until a later save finds that the copy has reached storage.
  const bool spared = setAside(files, name, content, stored);
  const bool whole = stored && stored->unreadable == 0 && !stored->cutShort;
  seen = {.stamp = whole ? files.stamp(name) : 0, .spared = spared, .irregular = irregular};
  if (stored && (whole || stored->facts.shelves().contains(kind))) {
    const Profile::Shelf& shelf = stored->facts.inMemory(kind);
    for (const auto& [key, fact] : shelf) {
      store_.profile_.merge(kind, fact);
    }
    if (whole && !isLong && store_.profile_.inMemory(kind) == shelf) {
      seen.edition = store_.profile_.edition(kind);
    }
  } else if (!whole && !spared && store_.profile_.edition(kind) == 0) {
    files.remove(name);
    wrote_ = true;
  }
}

void Archive::writeKind(Files& files, const std::string& kind) {
  const std::string name = fileFor(kind);
  const Profile& profile = store_.profile_;
  Seen& seen = seen_[kind];
  // A file that has gone is written again from what this tab remembers.
  if (files.stamp(name) != 0 &&
      (seen.lines ? patchKind(files, kind, *seen.lines)
                  : seen.spared || seen.edition == profile.edition(kind))) {
    return;
  }
  fetchAll(kind);
  if (seen.lines && seen.lines->isFaulty() && files.stamp(name) != 0) {
    hasRead_ = true;  // The next exchange sets the fault aside first.
    return;
  }
  const std::string text = encodeShelf(kind, profile.inMemory(kind));
  files.write(name, text);
  seen = {files.stamp(name), profile.edition(kind)};
  if (kind != kHistory && LongFile::isLong(text)) {
    seen.lines.emplace(kind, store_.profile_, store_.unsaved_).wrote(text);
  }
  wrote_ = true;
}

/// Saves a few changes to a long file. Returns false if it must be written whole instead.
bool Archive::patchKind(Files& files, const std::string& kind, LongFile& lines) {
  const std::size_t changes = store_.unsaved_.inMemory(kind).size();
  if (changes > LongFile::kMostSearches || store_.unjournalled_.contains(kind)) {
    return false;
  }
  if (changes > 0 && !lines.isComplete()) {
    fetchAll(kind);
  }
  if (lines.isFaulty() || (lines.isRead() && !lines.isComplete())) {
    return false;
  }
  const std::string name = fileFor(kind);
  if (std::string text = changes > 0 ? files.read(name) : ""; lines.patch(text)) {
    files.write(name, text);
    seen_[kind].stamp = files.stamp(name);
    wrote_ = true;
  }
  return true;
}

/// An older version's file goes in the same flush that brings its facts, so a migration that is cut
/// off starts again. While some file has no safe copy, not every kind can be written, and it stays.
void Archive::migrate(Files& files, const std::string& name) {
  const std::string content = files.read(name);
  auto old = decodeSave(content);
  setAside(files, name, content, old);
  if (old) {
    takeIn(std::move(*old));
  }
  if (!awaitsCopy_) {
    files.remove(name);
    wrote_ = true;
  }
}

/// Takes back whatever this release can read of what an earlier one set aside.
void Archive::retryKeptFile(Files& files, const std::string& name) {
  const std::string content = files.read(name);
  auto kept = decodeSave(content);
  if (!kept || kept->facts.size() == 0) {
    return;
  }
  if (kept->leftovers != content && !awaitsCopy_) {
    if (kept->leftovers.empty()) {
      files.remove(name);
    } else {
      files.write(name, kept->leftovers);
    }
    wrote_ = true;
  }
  takeIn(std::move(*kept));
}

void Archive::takeIn(Save save) {
  if (save.version == kSaveVersion) {
    store_.adopt(std::move(save.facts));
    return;
  }
  save.facts.drain(
      [&](const std::string& kind, Fact fact) { unowned_.merge(kind, std::move(fact)); });
  ++store_.changes_;
}

/// Gives real people all that was made before they were known. It runs under the lock, so that two
/// tabs do not each found the device.
void Archive::settleOwners() {
  const Profile& profile = store_.profile();
  if (profile.list(kFounders).empty()) {
    // It leaves room for the unnamed people who follow.
    const Id founder = 2 + static_cast<Id>(random_ % (kMaxId - 1'000'000));
    store_.add(kFounders, std::to_string(founder), {}, kNobody);
    enrol(store_, founder);
  }
  const Id founder = founderOf(profile);
  if (unowned_.size() > 0) {
    colourResults(unowned_);
    const Heirs heirs{{kFirstPerson, founder}, {kSecondPerson, founder + 1}};
    unowned_.drain([&](const std::string& kind, Fact fact) {
      store_.mergeUnjournalled(kind, handOver(kind, std::move(fact), heirs));
    });
    enrol(store_, founder);
    enrol(store_, founder + 1);
  }
  // A tab whose first save failed can have founded it too. The earliest stands.
  Heirs doubles;
  for (const Fact* fact : profile.list(kFounders)) {
    if (const Id other = parseId(fact->id).value_or(founder); other != founder) {
      doubles.insert({{other, founder}, {other + 1, founder + 1}});
    }
  }
  replaceOwners(doubles);
  const Settings settings(profile);
  replaceOwners({{kFirstPerson, settings.player()}, {kSecondPerson, settings.rival()}});
}

/// It leaves no deletions behind, since every tab would replace the same ones.
void Archive::replaceOwners(const Heirs& heirs) {
  const auto known = [&](const auto& heir) { return store_.profile_.knows(heir.first); };
  if (std::ranges::none_of(heirs, known)) {
    return;
  }
  store_.profile_.drain([&](const std::string& kind, Fact fact) {
    store_.mergeUnjournalled(kind, handOver(kind, std::move(fact), heirs));
  });
  store_.unsaved_.drain([&](const std::string& kind, Fact fact) {
    store_.unsaved_.merge(kind, handOver(kind, std::move(fact), heirs));
  });
}

/// Copies what could not be `read` of a file. Returns whether it had to, in which case another save
/// must follow.
bool Archive::setAside(Files& files, const std::string& name, const std::string& content,
                       const Result<Save, SaveError>& read) {
  if (read && read->unreadable == 0) {
    return false;
  }
  setAside_ = read ? SaveError::Cause::Damaged : read.error().cause;
  const std::string& unread = read ? read->leftovers : content;
  const std::string kept = keptName(name, unread);
  if (files.stamp(kept) != 0) {
    return false;
  }
  files.write(kept, unread);
  awaitsCopy_ = true;
  wrote_ = true;
  return true;
}

}  // namespace four::profile
