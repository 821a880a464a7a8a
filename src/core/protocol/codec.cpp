#include "core/protocol/codec.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <limits>
#include <utility>

#include "core/json/fields.hpp"

namespace four::protocol {
namespace {

/// In the order of the alternatives of both `Request` and `Reply`.
constexpr std::array<std::string_view, 4> kTypes{"move", "hint", "assess", "prove"};
constexpr int kMaxScore = kMaxCells / 2;

struct Range {
  int min;
  int max;
};

constexpr Range kColumnRange{0, kMaxColumns - 1};
constexpr Range kScoreRange{-kMaxScore, kMaxScore};
constexpr Range kBoundRange{-kMaxCells, kMaxCells};

// Each message lists its members once, for a Writer or a Reader to visit.

void members(auto& visit, MoveRequest& request) {
  visit(request.game);
  visit("level", request.level, kLevels);
  visit("seed", request.seed);
}

void members(auto& visit, HintRequest& request) {
  visit(request.game);
  visit("wholeLine", request.wholeLine);
  visit("instead", request.instead, kColumnRange);
}

void members(auto& visit, ScoreRange& range) {
  visit("low", range.low, kBoundRange);
  visit("high", range.high, Range{range.low, kBoundRange.max});
}

void members(auto& visit, AssessRequest& request) {
  visit(request.game);
  visit("played", request.played, kColumnRange);
  visit("everyColumn", request.everyColumn);
  visit("tacticsOnly", request.tacticsOnly);
  visit("strict", request.strict);
  visit("known", request.known);
}

void members(auto& visit, ProofRequest& request) {
  visit(request.game);
  visit("known", request.known);
  visit("round", request.round, Range{0, std::numeric_limits<int>::max()});
}

void members(auto& visit, MoveReply& reply) {
  visit("column", reply.column, kColumnRange);
  visit("guessed", reply.guessed);
}

void members(auto& visit, HoleMark& mark) {
  visit("column", mark.cell.column, kColumnRange);
  visit("row", mark.cell.row, Range{0, kMaxRows - 1});
  visit("side", mark.side, kSides);
}

void members(auto& visit, Alternative& alternative) {
  visit("column", alternative.column, kColumnRange);
  visit("text", alternative.text);
  visit("marks", alternative.marks);
  visit("reply", alternative.reply, kColumnRange);
}

void members(auto& visit, Hint& hint) {
  visit("column", hint.column, kColumnRange);
  visit("outcome", hint.outcome, kOutcomes);
  visit("score", hint.score, kScoreRange);
  visit("reason", hint.reason, kReasons);
  visit("title", hint.title);
  visit("text", hint.text);
  visit("marks", hint.marks);
  visit("line", hint.line, kColumnRange);
  visit("exact", hint.exact);
  visit("instead", hint.instead);
}

void members(auto& visit, Assessment& assessment) {
  visit("outcome", assessment.outcome, kOutcomes);
  visit("score", assessment.score, kScoreRange);
  visit("scores", assessment.scores, kScoreRange);
  visit("best", assessment.best, kColumnRange);
  visit("grade", assessment.grade, kGrades);
  visit("text", assessment.text);
  visit("marks", assessment.marks);
  visit("lesson", assessment.lesson);
  visit("mistake", assessment.mistake);
  visit("reason", assessment.reason, kReasons);
  visit("line", assessment.line, kColumnRange);
  visit("known", assessment.known);
}

void members(auto& visit, Proof& proof) {
  visit("known", proof.known);
}

class Writer {
 public:
  template <typename Record>
  static Json object(Record record) {
    Writer writer;
    members(writer, record);
    return std::move(writer.object_);
  }

  void operator()(const GameRecord& game) { json::writeRecord(object_, game); }
  void operator()(const char* key, const auto& member, const auto&... /*limits*/) {
    object_[key] = write(member);
  }

 private:
  template <typename T>
  static Json write(const T& plain) {
    if constexpr (std::is_enum_v<T>) {
      return nameOf(plain);
    } else {
      return plain;
    }
  }
  static Json write(const Message& message) { return json::writeMessage(message); }
  static Json write(const HoleMark& mark) { return object(mark); }
  static Json write(const Alternative& alternative) { return object(alternative); }
  static Json write(const ScoreRange& range) { return object(range); }
  template <typename T>
  static Json write(const std::optional<T>& maybe) {
    return maybe ? write(*maybe) : Json();
  }
  template <typename T>
  static Json write(const std::vector<T>& items) {
    Json array = Json::array();
    for (const T& item : items) {
      array.push_back(write(item));
    }
    return array;
  }

  Json object_ = Json::object();
};

class Reader {
 public:
  explicit Reader(const Json& object) : object_(object) {}

  void operator()(GameRecord& game) {
    note("moves", assign(game, json::readMoves(object_)) && !game.isOver());
  }
  void operator()(const char* key, auto& member, const auto&... limits) {
    note(key, read(json::field(object_, key), member, limits...));
  }

  /// The first member that could not be read, if any.
  [[nodiscard]] const char* fault() const { return fault_; }

 private:
  void note(const char* key, bool sound) {
    if (!sound && fault_ == nullptr) {
      fault_ = key;
    }
  }

  static bool assign(auto& member, const auto& value) {
    if (value) {
      member = *value;
    }
    return value.has_value();
  }

  /// A flag that is left out keeps its default.
  static bool read(const Json& value, bool& flag) {
    return value.is_null() || assign(flag, json::readBool(value));
  }
  static bool read(const Json& value, std::uint64_t& number) {
    return assign(number, json::readUint64(value));
  }
  static bool read(const Json& value, std::string& text) {
    return assign(text, json::readString(value));
  }
  static bool read(const Json& value, Message& message) {
    return assign(message, json::readMessage(value));
  }
  static bool read(const Json& value, int& number, Range range) {
    return assign(number, json::readInt(value, range.min, range.max));
  }
  template <typename T, std::size_t kCount>
  static bool read(const Json& value, T& choice, const std::array<T, kCount>& choices) {
    return assign(choice, json::readName(value, choices));
  }
  static bool readObject(const Json& value, auto& record) {
    Reader reader(value);
    members(reader, record);
    return reader.fault() == nullptr;
  }
  static bool read(const Json& value, HoleMark& mark) { return readObject(value, mark); }
  static bool read(const Json& value, Alternative& other) { return readObject(value, other); }
  static bool read(const Json& value, ScoreRange& range) { return readObject(value, range); }
  /// If they are left out, nothing is known.
  static bool read(const Json& value, std::vector<ScoreRange>& ranges) {
    return value.is_null() || read<ScoreRange>(value, ranges);
  }
  template <typename T>
  static bool read(const Json& value, std::optional<T>& maybe, const auto&... limits) {
    return value.is_null() || read(value, maybe.emplace(), limits...);
  }
  template <typename T>
  static bool read(const Json& value, std::vector<T>& items, const auto&... limits) {
    const auto array = json::readArray(value);
    if (!array || array->size() > kMaxCells) {
      return false;
    }
    for (const Json& item : *array) {
      if (!read(item, items.emplace_back(), limits...)) {
        return false;
      }
    }
    return true;
  }

  const Json& object_;
  const char* fault_ = nullptr;
};

Failure badMember(std::string_view key) {
  return {say("protocol.badMember", {{"member", key}})};
}

template <typename Variant>
std::string encodeVariant(const Variant& variant) {
  Json object = std::visit([](const auto& message) { return Writer::object(message); }, variant);
  object["type"] = kTypes[variant.index()];
  return json::formatJson(object);
}

template <typename Variant, std::size_t kIndex = 0>
Result<Variant> readVariant(const Json& object) {
  if constexpr (kIndex == kTypes.size()) {
    return badMember("type");
  } else {
    if (json::readString(json::field(object, "type")) != kTypes[kIndex]) {
      return readVariant<Variant, kIndex + 1>(object);
    }
    std::variant_alternative_t<kIndex, Variant> message;
    Reader reader(object);
    members(reader, message);
    if (reader.fault() != nullptr) {
      return badMember(reader.fault());
    }
    return Variant(std::move(message));
  }
}

template <typename Variant>
Result<Variant> decodeVariant(std::string_view text) {
  const auto object = json::parseJson(text);
  if (!object) {
    return Failure{say("protocol.notJson")};
  }
  return readVariant<Variant>(*object);
}

}  // namespace

std::string encode(const Request& request) {
  return encodeVariant(request);
}

std::string encode(const Reply& reply) {
  return encodeVariant(reply);
}

Result<Request> decodeRequest(std::string_view text) {
  auto request = decodeVariant<Request>(text);
  if (!request) {
    return request;
  }
  const auto* hint = std::get_if<HintRequest>(&*request);
  if (hint != nullptr && hint->instead && !hint->game.canPlay(*hint->instead)) {
    return badMember("instead");
  }
  const auto* assess = std::get_if<AssessRequest>(&*request);
  if (assess != nullptr && assess->played && !assess->game.canPlay(*assess->played)) {
    return badMember("played");
  }
  if (assess != nullptr && !assess->known.empty() &&
      std::ssize(assess->known) != assess->game.board().columns) {
    return badMember("known");
  }
  return request;
}

Result<Reply> decodeReply(std::string_view text) {
  return decodeVariant<Reply>(text);
}

}  // namespace four::protocol
