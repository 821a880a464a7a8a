#pragma once

#include <span>
#include <string>

#include "core/course/opening.hpp"
#include "engine/search/book.hpp"

namespace four::tools::openings {

/// A course that answers every reply of Master's while it draws lots, and any other line that has
/// at least `leastChance` of being met.
course::OpeningCourse makeCourse(Side side, double leastChance, const search::Book& book);

/// The text of assets/openings/openings.json.
std::string formatCourses(std::span<const course::OpeningCourse> courses);

}  // namespace four::tools::openings
