#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "page/profile/heirs.hpp"
#include "page/profile/long_file.hpp"
#include "page/profile/save_format.hpp"
#include "page/profile/store.hpp"

namespace four::profile {

/// The folder of save files.
class Files {
 public:
  virtual ~Files() = default;

  [[nodiscard]] virtual std::vector<std::string> names() const = 0;
  /// Changes whenever the file is written; 0 if there is no such file.
  [[nodiscard]] virtual double stamp(const std::string& name) const = 0;
  [[nodiscard]] virtual std::string read(const std::string& name) const = 0;
  virtual void write(const std::string& name, const std::string& content) = 0;
  virtual void remove(const std::string& name) = 0;
};

/// Keeps a store in step with storage: a journal that is written at once, and a file for each kind
/// of fact that follows.
///
/// Other tabs share the files, so a save is: lock, load the folder, `exchange`, flush the folder,
/// `confirm`, unlock. Facts merge, so a save can fail, or be repeated, at any point.
///
/// An exchange leaves a long file unread, as the profile's backlog.
class Archive final : private Backlog {
 public:
  /// The device's first person gets an id made from `random`, if storage knows of none.
  Archive(Store& store, std::uint64_t random) : store_(store), random_(random) {
    store.profile_.setBacklog(this);
  }
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;
  ~Archive() override { store_.profile_.setBacklog(nullptr); }

  /// Whether a save is due.
  [[nodiscard]] bool hasUnsaved() const {
    return store_.changes_ != confirmed_ || awaitsCopy_ || hasRead_;
  }
  /// Reads a slice of the backlog, of this kind or else of any. Returns whether there was one.
  bool readOn(std::string_view kind = {});

  /// All that storage may lack, if that has changed since the last call.
  std::optional<std::string> takeJournal();
  /// Takes in a journal that any tab left. False if it cannot be read.
  bool replay(std::string_view journal);

  /// Takes in what other tabs saved and writes this tab's changes. Returns whether a file changed.
  bool exchange(Files& files);
  /// The folder, as the last `exchange` left it, has reached storage.
  void confirm();

  /// Why something was set aside since the last call, if anything was.
  std::optional<SaveError::Cause> takeSetAside() { return std::exchange(setAside_, {}); }

 private:
  /// A file as it was last seen, and the edition of its kind that it held, if it held exactly that.
  struct Seen {
    double stamp = 0;
    std::optional<int> edition;
    /// Some of it cannot be read, and has no safe copy yet.
    bool spared = false;
    /// It cannot be read by its lines until it has been written again.
    bool irregular = false;
    /// If it is long. `edition` then plays no part.
    std::optional<LongFile> lines;
  };

  [[nodiscard]] bool holds(std::string_view kind) const override;
  void fetch(std::string_view kind, Id owner, std::string_view id) override;
  void fetchAll(std::string_view kind) override;
  bool read(std::string_view kind, std::size_t bytes);

  void readKind(Files& files, const std::string& kind);
  void writeKind(Files& files, const std::string& kind);
  bool patchKind(Files& files, const std::string& kind, LongFile& lines);
  void migrate(Files& files, const std::string& name);
  void retryKeptFile(Files& files, const std::string& name);
  bool setAside(Files& files, const std::string& name, const std::string& content,
                const Result<Save, SaveError>& read);
  void takeIn(Save save);
  void settleOwners();
  void replaceOwners(const Heirs& heirs);

  Store& store_;
  std::uint64_t random_;
  /// Facts of versions 1 and 2, until it is known who their owners 0 and 1 are.
  Profile unowned_;
  std::map<std::string, Seen, std::less<>> seen_;
  int journalled_ = 0;
  int exchanged_ = 0;
  int confirmed_ = 0;
  bool opened_ = false;
  bool wrote_ = false;
  bool awaitsCopy_ = false;
  /// A long file has been read to its end, and no exchange has looked at what it brought.
  bool hasRead_ = false;
  std::optional<SaveError::Cause> setAside_;
};

}  // namespace four::profile
