#pragma once

#include "page/app/calls.hpp"
#include "page/profile/import.hpp"

namespace four::app {

/// Who is in the file, where each will go, and what is then added.
ImportPreview previewOf(const profile::Import& import, const profile::Store& store);

}  // namespace four::app
