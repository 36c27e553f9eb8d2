#pragma once

#include "core/model/random.h"

#include <string>

namespace warren::fuzz {

/// Changes a value, a tile or a line of JSON or XML. Changes to bytes seldom get past the parser, and these mostly do.
void mutateText(std::string& text, Random& random);

} // namespace warren::fuzz
