#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/result.hpp"
#include "page/profile/arrivals.hpp"
#include "page/profile/heirs.hpp"
#include "page/profile/store.hpp"

namespace four::profile {

/// Half of the page's memory. An export is written there beside facts that take more room than it
/// does, so none can be larger.
inline constexpr int kMaxImportMegabytes = 256;
/// Far more than share any device, and few enough to compare with everyone here.
inline constexpr std::size_t kMaxImportPeople = 1000;

/// Refuses a file by its size alone, before it is read.
std::optional<Failure> checkImportSize(double bytes);

/// A file on its way in. It adds and brings back, and never removes or renames.
class Import {
 public:
  static Result<Import> read(std::string_view text, const Store& store);

  [[nodiscard]] const Profile& file() const { return file_; }
  [[nodiscard]] const std::vector<Arrival>& arrivals() const { return arrivals_; }
  /// How many of its entries cannot be read, and are left out.
  [[nodiscard]] std::size_t unreadable() const { return unreadable_; }
  /// The one who will play here, because nobody has yet.
  [[nodiscard]] std::optional<Id> newcomer() const { return newcomer_; }

  /// The person here that an arrival is, or none for someone new.
  [[nodiscard]] std::optional<Id> destinationOf(const Arrival& arrival) const;
  /// Whether the player has yet to say who this is.
  [[nodiscard]] bool isUndecided(const Arrival& arrival) const;
  /// The player's word on that. Anyone else who was to join `destination` no longer does.
  void send(Id person, std::optional<Id> destination);

  /// A sentence for each kind of change; none if the file holds nothing new.
  [[nodiscard]] std::vector<Message> changes(const Store& store) const;
  /// Does nothing while anyone is undecided. Returns the slots of the unfinished games it added.
  std::vector<std::string> apply(Store& store) &&;

 private:
  [[nodiscard]] Heirs heirs(const Store& store) const;
  [[nodiscard]] bool bringsSettings(const Store& store, const Heirs& heirs) const;
  /// What must be stored for each person to be here, and to be known again next time.
  [[nodiscard]] Profile welcomes(const Store& store, const Heirs& heirs) const;

  Profile file_;
  Id exportedBy_ = 0;
  std::size_t unreadable_ = 0;
  std::vector<Arrival> arrivals_;
  std::optional<Id> newcomer_;
  std::map<Id, std::optional<Id>> said_;
};

}  // namespace four::profile
