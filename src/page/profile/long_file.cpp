#include "page/profile/long_file.hpp"

#include <algorithm>
#include <utility>

#include "page/profile/save_format.hpp"

namespace four::profile {
namespace {

constexpr std::string_view kSeparator = ",\n";
constexpr std::string_view kClosing = "]}\n";
constexpr std::size_t kMostValuesKept = 4000;

/// The line that holds the character at `at`, without what joins it to the next.
std::string_view lineAround(std::string_view text, std::size_t at) {
  const std::size_t start = text.rfind('\n', at) + 1;
  const std::size_t end = std::min(text.find(kSeparator, at), text.size() - kClosing.size());
  return text.substr(start, end - start);
}

std::size_t hashOf(std::string_view text) {
  return std::hash<std::string_view>()(text);
}

}  // namespace

bool LongFile::suits(std::string_view kind, std::string_view text) {
  return isLong(text) && text.starts_with(openingOf(kind) + R"({"id":")") &&
         text.ends_with(kClosing);
}

void LongFile::open(std::string text) {
  const std::string_view view = text;
  const bool grew = end_ + kClosing.size() <= view.size() && end_ > 0 &&
                    (view.substr(end_).starts_with(kSeparator) || view.substr(end_) == kClosing) &&
                    (isRead() ? hashOf(view.substr(0, end_)) == hash_
                              : view.starts_with(std::string_view(text_).substr(0, end_)));
  if (!grew) {
    next_ = openingOf(kind_).size() - kSeparator.size();
    matches_ = 0;
    complete_ = profile_->inMemory(kind_).size() == unsaved_->inMemory(kind_).size();
  }
  end_ = text.size() - kClosing.size();
  text_ = std::move(text);
  fetched_.clear();
  profile_->expect(kind_);
  if (!isLong(std::string_view(text_).substr(next_))) {
    readOn();
  }
}

void LongFile::wrote(std::string_view text) {
  end_ = text.size() - kClosing.size();
  hash_ = hashOf(text.substr(0, end_));
  next_ = end_;
  complete_ = true;
}

void LongFile::readOn(std::size_t bytes) {
  if (isRead()) {
    return;
  }
  for (const std::size_t start = next_; next_ < end_ && next_ - start < bytes;) {
    const std::string_view line = lineAround(text_, next_ + kSeparator.size());
    auto fact = readLine(line);
    if (!fact) {
      salvage();
      break;
    }
    next_ += kSeparator.size() + line.size();
    take(*std::move(fact));
  }
  if (next_ >= end_) {
    hash_ = hashOf(std::string_view(text_).substr(0, end_));
    std::string().swap(text_);
    sound_.clear();
    complete_ = complete_ ||
                matches_ + unsaved_->inMemory(kind_).size() == profile_->inMemory(kind_).size();
  }
}

std::optional<Fact> LongFile::readLine(std::string_view line) {
  auto quick = splitFact(line);
  if (quick && sound_.contains(quick->text)) {
    return quick;
  }
  auto fact = decodeFact(kind_, line);
  if (fact && fact == quick && sound_.size() < kMostValuesKept) {
    sound_.insert(fact->text);
  }
  return fact;
}

void LongFile::take(Fact fact) {
  if (!complete_ && unsaved_->trace(kind_, fact.owner, fact.id) == nullptr) {
    const Profile::Shelf& shelf = profile_->inMemory(kind_);
    const auto known = shelf.find({fact.owner, fact.id});
    const bool same = known != shelf.end() && known->second == fact;
    matches_ += same || profile_->merge(kind_, std::move(fact)) ? 1U : 0U;
  } else {
    profile_->merge(kind_, std::move(fact));
  }
}

void LongFile::salvage() {
  faulty_ = true;
  next_ = end_;
  if (const auto save = decodeSave(text_)) {
    for (const auto& [key, fact] : save->facts.inMemory(kind_)) {
      profile_->merge(kind_, fact);
    }
  }
}

std::string_view LongFile::search(std::string_view text, Id owner, std::string_view id) {
  const std::string wanted = "\"id\":" + quoteId(id);
  const std::boyer_moore_horspool_searcher finder(wanted.begin(), wanted.end());
  for (auto at = text.begin(); (at = finder(at, text.end()).first) != text.end(); ++at) {
    const std::string_view line = lineAround(text, static_cast<std::size_t>(at - text.begin()));
    if (auto fact = readLine(line); fact && fact->owner == owner && fact->id == id) {
      profile_->merge(kind_, *std::move(fact));
      return line;
    }
  }
  return {};
}

void LongFile::fetch(Id owner, std::string_view id) {
  if (fetched_.size() >= kMostSearches) {
    readOn();
  }
  if (!isRead() && fetched_.insert(std::to_string(owner).append(" ").append(id)).second) {
    search(text_, owner, id);
  }
}

bool LongFile::patch(std::string& text) {
  bool changed = false;
  for (const auto& [key, unsaved] : unsaved_->inMemory(kind_)) {
    const std::string_view old = search(text, key.first, key.second);
    std::string line = old.empty() ? std::string(kSeparator) : "";
    writeFact(line, profile_->inMemory(kind_).find(key)->second);
    if (line != old) {
      const std::size_t at = old.empty() ? text.size() - kClosing.size()
                                         : static_cast<std::size_t>(old.data() - text.data());
      next_ += at < next_ ? line.size() - old.size() : 0;
      // Left to itself, a string would double its memory.
      text.reserve(text.size() + line.size());
      text.replace(at, old.size(), line);
      changed = true;
    }
  }
  if (changed && isRead()) {
    wrote(text);
  } else if (changed) {
    end_ = text.size() - kClosing.size();
    std::string(text).swap(text_);
  }
  return changed;
}

}  // namespace four::profile
