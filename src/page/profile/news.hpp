#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "page/profile/heirs.hpp"
#include "page/profile/store.hpp"

namespace four::profile {

/// Works out which of a file's facts are news here, given who its people are. The facts of anyone
/// without an heir are not, and nor are the device's settings unless `withSettings`.
class News {
 public:
  News(const Store& store, const Heirs& heirs, bool withSettings)
      : here_(store.profile()),
        heirs_(heirs),
        now_(store.nextOrder()),
        withSettings_(withSettings) {}

  /// Adds the fact to `additions` as it should be stored, if it is news.
  void gather(const std::string& kind, Fact fact, Profile& additions);
  /// The same, but only to say how much there is.
  void count(const std::string& kind, const Fact& fact);
  [[nodiscard]] std::vector<Message> sentences() const;

 private:
  [[nodiscard]] std::optional<Fact> asNews(const std::string& kind, Fact fact);
  [[nodiscard]] bool isNewGame(const Fact& fact) const;
  [[nodiscard]] std::int64_t keptPastGames() const;

  const Profile& here_;
  const Heirs& heirs_;
  Order now_;
  bool withSettings_;
  int games_ = 0;
  std::map<std::string, std::int64_t, std::less<>> counts_;
  Profile pastGames_;
};

}  // namespace four::profile
