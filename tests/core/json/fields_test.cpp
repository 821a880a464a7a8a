#include "core/json/fields.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "core/rules/level.hpp"
#include "support/positions.hpp"

namespace four::json {
namespace {

using test::kBigBoard;

Json json(std::string_view text) {
  return parseJson(text).value_or(Json("not parsed"));
}

TEST_CASE("nesting is limited, and brackets in strings do not count") {
  CHECK(parseJson("[[1]]", 2).has_value());
  CHECK_FALSE(parseJson("[[[1]]]", 2).has_value());
  CHECK(parseJson(R"(["[[[\"[[["])", 1).has_value());
  CHECK_FALSE(parseJson(std::string(100000, '[') + std::string(100000, ']')).has_value());
  CHECK(parseJson("\xEF\xBB\xBF{}\r\n").has_value());
  CHECK_FALSE(parseJson("{").has_value());
}

TEST_CASE("numbers are read only when whole and in range") {
  CHECK(readInt(json("5"), 0, 5) == 5);
  CHECK(readInt(json("-5"), -5, 5) == -5);
  for (const char* text :
       {"6", "-6", "1.5", "\"1\"", "true", "null", "4294967297", "18446744073709551615", "1e400"}) {
    CHECK_FALSE(readInt(json(text), -5, 5).has_value());
  }
  CHECK(readUint64(json("18446744073709551615")) == ~std::uint64_t{0});
  CHECK_FALSE(readUint64(json("-1")).has_value());
}

TEST_CASE("a member that is absent or of another type reads as nothing") {
  const Json object = json(R"({"on":true,"level":"club","list":[1,2],"moves":"8","board":"8x7"})");
  CHECK(readBool(field(object, "on")) == true);
  CHECK(readName(field(object, "level"), kLevels) == Level::Club);
  CHECK(readArray(field(object, "list")).value_or(std::span<const Json>()).size() == 2);
  CHECK(readRecord(object) == test::game("8", kBigBoard));
  CHECK_FALSE(readBool(field(object, "off")).has_value());
  CHECK_FALSE(readString(field(object, "on")).has_value());
  CHECK_FALSE(readArray(object).has_value());
  CHECK(field(field(object, "list"), "on").is_null());
}

TEST_CASE("bytes that are not UTF-8 are written as replacement characters") {
  CHECK(formatJson(Json("a\xff")) == "\"a\xEF\xBF\xBD\"");
}

}  // namespace
}  // namespace four::json
