#pragma once

#include "core/pipeline/generator.h"

#include <nlohmann/json.hpp>

namespace warren::test {

/// A route as one game for tests/data/egoventure/follow.gd, with what the playtest says must follow each click. On the
/// way it tries every shut door that it passes, and now and then saves and loads.
nlohmann::json clickScript(const Outcome& outcome, const Route& route, const std::string& folder, Size window);

} // namespace warren::test
